"""Import, export and sharing."""

from fastapi import APIRouter

router = APIRouter()
