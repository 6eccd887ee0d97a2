; What the native engine needs to know of the ROM, beyond memory.asm.

        export zero, next_char, graphics_page, graphics_start, graphics_end
        export LINE_NUMBER, FN_BODY, FN_PARAMETER
        export TOKEN_PLUS, TOKEN_MINUS
        export graphics_mode, row_bytes, foreground, background, colour_set
        export hook_describe, hook_print, hook_operand, hook_graphics
        export pia0_a_control, pia0_b, pia0_b_control, pia1_b, sam_video

; Where --big steps in, by breakpoints, to keep arrays and strings in the host.
subscript_call  equ find_element.evaluate ; jsr eval_index
clear_size_call equ cmd_clear.size        ; jsr eval_index
locate_element  equ find_element.locate   ; `rank` subscripts are on top of the stack
variable_located equ find_named.found     ; X is a simple variable's value

        export subscript_call, clear_size_call, locate_element, variable_located
        export eval_number, find_array, clear_variables, reset_stack
        export variable_name, variable_found, rank
        export lookup_mode, LOOKUP_DIM, LOOKUP_EXISTING
