# Linking rulefuzz::guided instruments the target that links it. The hooks themselves are not instrumented.
add_library(rulefuzz_guided STATIC hooks.cpp)
add_library(rulefuzz::guided ALIAS rulefuzz_guided)
set_target_properties(rulefuzz_guided PROPERTIES EXPORT_NAME guided)
rulefuzz_compile_options(rulefuzz_guided PLAIN)
target_compile_options(rulefuzz_guided PRIVATE -O2)
target_link_libraries(rulefuzz_guided PUBLIC rulefuzz::generators)

# Texts are compared by these functions, so they must be called and not expanded in place.
foreach(function memcmp bcmp strcmp strncmp)
  target_compile_options(rulefuzz_guided INTERFACE -fno-builtin-${function})
  target_link_options(rulefuzz_guided INTERFACE LINKER:--wrap=${function})
endforeach()
target_compile_options(rulefuzz_guided INTERFACE -fsanitize-coverage=trace-pc,trace-cmp
  $<$<CXX_COMPILER_ID:GNU>:-fno-optimize-strlen>)
# The linker must take the hooks even where a sanitizer's own empty ones come first.
target_link_options(rulefuzz_guided INTERFACE LINKER:--undefined=__wrap_memcmp)
