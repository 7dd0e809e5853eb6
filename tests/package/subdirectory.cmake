include(${CMAKE_CURRENT_LIST_DIR}/steps.cmake)

read_manual_block(cmake project)
string(REGEX REPLACE "find_package\\([^)]*\\)" "add_subdirectory(\"${SOURCE}\" carom)" project "${project}")
string(APPEND project "
add_executable(same-bits \"${SOURCE}/tests/package/same_bits.cpp\")
target_link_libraries(same-bits PRIVATE carom-core-internal)
target_compile_features(same-bits PRIVATE cxx_std_20)
target_compile_options(same-bits PRIVATE -fno-fast-math -ffp-contract=off)
target_compile_definitions(same-bits PRIVATE [[CAROM_SOURCE_DIR=\"${SOURCE}\"]])
")
check_manual_example("${project}" -DCMAKE_UNITY_BUILD=ON -DCMAKE_BUILD_TYPE=Debug
    "-DCMAKE_CXX_FLAGS_DEBUG=-O0 -D_GLIBCXX_ASSERTIONS" -DCMAKE_CXX_FLAGS=-ffast-math)
step(${WORK}/build/same-bits)
