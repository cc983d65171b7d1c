"""Planning a whole trip."""

from fastapi import APIRouter

router = APIRouter()
