"""The pictures of the prologue and the ending.

The smallest window shows x from 160 to 800 and y from 60, and speech covers all below about 335.
"""
