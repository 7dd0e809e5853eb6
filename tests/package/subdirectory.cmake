include(${CMAKE_CURRENT_LIST_DIR}/steps.cmake)

read_manual_block(cmake project)
string(REGEX REPLACE "find_package\\([^)]*\\)" "add_subdirectory(\"${SOURCE}\" carom)" project "${project}")
check_manual_example("${project}" -DCMAKE_UNITY_BUILD=ON -DCMAKE_CXX_FLAGS=-ffast-math)
