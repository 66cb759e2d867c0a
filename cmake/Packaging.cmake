# What `cmake --install` and CPack deliver.
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/rulefuzz)
install(TARGETS rulefuzz_cases rulefuzz_reference rulefuzz_optimized rulefuzz_engine rulefuzz_generators rulefuzz_guided
  EXPORT rulefuzz INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT rulefuzz NAMESPACE rulefuzz:: FILE rulefuzzTargets.cmake DESTINATION ${package_folder})
write_basic_package_version_file(rulefuzzConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/rulefuzzConfig.cmake ${PROJECT_BINARY_DIR}/rulefuzzConfigVersion.cmake DESTINATION ${package_folder})

install(DIRECTORY reference/include/ optimized/include/ generators/include/ tools/engine/include/ TYPE INCLUDE)

if(TARGET rulefuzz)
  install(TARGETS rulefuzz)
  install(FILES tools/cli/completion.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME rulefuzz)
  install(DIRECTORY docs examples DESTINATION ${CMAKE_INSTALL_DOCDIR})
  install(FILES README.md LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR})
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The rulefuzz maintainers")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS bubblewrap)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "g++, python3")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "librapidcheck-dev, libgtest-dev, default-jdk-headless, nodejs, pypy3, kotlin, rustc, golang-go")
include(CPack)
