"""Improvements: runs that rewrite a prompt until its clips are more faithful."""
