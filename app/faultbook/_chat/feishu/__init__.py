"""The Feishu and Lark bot."""
