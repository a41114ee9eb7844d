"""Terms for Chinese, English and identifiers; the glossary; bytes and terminals."""
