"""Turning files and text into plain values. Nothing here touches a database."""
