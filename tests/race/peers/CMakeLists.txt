add_executable(carom-race box2d_runner.cpp chipmunk_runner.cpp)
target_link_libraries(carom-race PRIVATE carom-race-course box2d::box2d chipmunk_static)

# The peers are built as their makers would release them, without our options for exact arithmetic.
set_directory_properties(PROPERTIES COMPILE_OPTIONS "")
set(CMAKE_UNITY_BUILD OFF)
set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)
enable_language(C)
include(CheckCSourceRuns)
check_c_source_runs("int main(void) { return !__builtin_cpu_supports(\"avx2\"); }" CAROM_HAS_AVX2)
set(BOX2D_AVX2 "${CAROM_HAS_AVX2}" CACHE BOOL "")
set(BUILD_DEMOS OFF)
set(BUILD_SHARED OFF)

include(FetchContent)
FetchContent_Declare(box2d URL https://github.com/erincatto/box2d/archive/refs/tags/v3.1.1.tar.gz
    DOWNLOAD_EXTRACT_TIMESTAMP ON)
FetchContent_Declare(chipmunk
    URL https://github.com/slembcke/Chipmunk2D/archive/f2f3d66220b8bb1568b8402c6d194d73d4e477d1.tar.gz
    DOWNLOAD_EXTRACT_TIMESTAMP ON)
foreach(peer box2d chipmunk)
    FetchContent_Populate(${peer})
    # Excluded, so that they are not installed with Carom.
    add_subdirectory(${${peer}_SOURCE_DIR} ${${peer}_BINARY_DIR} EXCLUDE_FROM_ALL SYSTEM)
endforeach()
target_include_directories(carom-race SYSTEM PRIVATE ${chipmunk_SOURCE_DIR}/include)
target_compile_definitions(carom-race PRIVATE NDEBUG)
