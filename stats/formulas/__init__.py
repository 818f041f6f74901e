"""The formula language: text is parsed into a tree, and the tree is compiled into a function."""
