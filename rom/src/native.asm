; What the native engine needs to know of the ROM, beyond memory.asm.
