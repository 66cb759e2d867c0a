include(CMakeFindDependencyMacro)
find_dependency(Threads)
find_dependency(rapidcheck)
include(${CMAKE_CURRENT_LIST_DIR}/rulefuzzTargets.cmake)
