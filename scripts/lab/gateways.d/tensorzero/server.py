"""Starts the gateway inside TensorZero's Python package. It takes any free port, so port 4000 is relayed to it."""

import asyncio
from types import SimpleNamespace
from urllib.parse import urlsplit

import tensorzero


async def copy(reader, writer):
    try:
        while data := await reader.read(2**16):
            writer.write(data)
            await writer.drain()
    finally:
        writer.close()


async def relay(client_reader, client_writer):
    reader, writer = await asyncio.open_connection("127.0.0.1", urlsplit(str(client.base_url)).port)
    await asyncio.gather(copy(client_reader, writer), copy(reader, client_writer), return_exceptions=True)


async def main():
    await (await asyncio.start_server(relay, "127.0.0.1", 4000)).serve_forever()


client = tensorzero.patch_openai_client(SimpleNamespace(), config_file="config.toml", async_setup=False)
asyncio.run(main())
