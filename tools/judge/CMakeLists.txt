rulefuzz_layer(judge COLD USES rulefuzz::support HIDES ${RULEFUZZ_LIBRARY_seccomp})
