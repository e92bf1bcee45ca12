"""The MCP server, which needs the extra `mcp`."""
