rulefuzz_layer(fuzz COLD USES rulefuzz::search)
file(GLOB texts CONFIGURE_DEPENDS inside/*)
rulefuzz_embed(fuzz fuzzing ${texts})

# Embedded as text. This target only gives it the compiler's and the linter's checks.
add_library(impl_worker OBJECT inside/impl_worker.cpp)
rulefuzz_compile_options(impl_worker PLAIN)
