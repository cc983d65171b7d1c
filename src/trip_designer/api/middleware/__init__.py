"""What every request passes through, in this order: observe, access, bodies, idempotency. All plain ASGI."""
