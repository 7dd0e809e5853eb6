cmake_minimum_required(VERSION 3.25)
project(carom VERSION 0.1.0 DESCRIPTION "Level editor and exact simulator for 2D bounce games" LANGUAGES CXX)

option(CAROM_BUILD_APP "Build the editor and carom-cli (needs Qt 6)" ${PROJECT_IS_TOP_LEVEL})
option(CAROM_BUILD_TESTS "Build the tests (needs Qt 6)" ${PROJECT_IS_TOP_LEVEL})
option(CAROM_BUILD_BENCHMARKS "Build the benchmarks with the tests (needs Google Benchmark)" OFF)
option(CAROM_BUILD_FUZZERS "Build the libFuzzer programs with the tests (needs clang)" OFF)
option(CAROM_INSTALL "Give cmake --install and CPack their rules" ${PROJECT_IS_TOP_LEVEL})
option(CAROM_WARNINGS_AS_ERRORS "Fail on a compiler warning" OFF)
set(CAROM_ONLY_TESTS "." CACHE STRING "Build only the test classes whose LABEL.NAME matches this regular expression")
set(CAROM_ENGINE_OPTIONS "" CACHE STRING "Compiler options for the engine and its audit, such as -O1 in a debug build")
set(CAROM_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
# The moc of Qt 6.4 stumbles over some C++20 headers unless it has seen the library's macros first.
set(CMAKE_AUTOMOC_MOC_OPTIONS --include version)

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # Fused multiply-add, or a game's own -ffast-math, would make the simulation's bits depend on the compiler.
    add_compile_options(-fno-fast-math -ffp-contract=off -fno-math-errno -Wall -Wextra -Wpedantic -Wshadow)
    # g++ spends a sixth of its time on a unity unit in collecting its own garbage. This lets it use 1.5 GB first.
    if(CMAKE_UNITY_BUILD AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        add_compile_options(--param=ggc-min-heapsize=1500000)
    endif()
    if(CAROM_WARNINGS_AS_ERRORS)
        add_compile_options(-Werror)
    endif()
    if(CAROM_SANITIZE)
        add_compile_options(-fsanitize=${CAROM_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
        add_link_options(-fsanitize=${CAROM_SANITIZE})
    endif()
    if(CAROM_BUILD_FUZZERS)
        add_compile_options(-fsanitize=fuzzer-no-link)
    endif()
endif()

# Adds every source of the given folders to a target. A unity build compiles each folder as one unit.
function(carom_add_folders target)
    foreach(folder IN LISTS ARGN)
        file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
        string(MAKE_C_IDENTIFIER ${folder} group)
        set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
        target_sources(${target} PRIVATE ${sources})
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
endfunction()

set(carom_common_headers <algorithm> <array> <filesystem> <functional> <map> <memory> <optional> <set> <span>
    <stop_token> <string> <variant> <vector> ${PROJECT_SOURCE_DIR}/core/scene/edit.h)
set(carom_widget_headers <QApplication> <QBoxLayout> <QDir> <QFormLayout> <QGraphicsView> <QKeyEvent> <QLabel>
    <QLineEdit> <QMainWindow> <QMenu> <QPainter> <QPainterPath> <QPushButton> <QRegularExpression> <QTableView> <QTimer>)

# Parsing headers is half the work of a unit, so a unity build parses them once for `first` and the targets that SHARE
# them, which must have the same flags. Any other build goes without, and so finds a missing include.
function(carom_precompile first)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "HEADERS;SHARE")
    if(CMAKE_UNITY_BUILD AND PROJECT_IS_TOP_LEVEL)
        target_precompile_headers(${first} PRIVATE ${carom_common_headers} ${arg_HEADERS})
        foreach(target IN LISTS arg_SHARE)
            target_precompile_headers(${target} REUSE_FROM ${first})
        endforeach()
    endif()
endfunction()

add_subdirectory(core)
if(CAROM_BUILD_APP)
    add_subdirectory(app)
endif()
if(CAROM_INSTALL)
    add_subdirectory(resources)
endif()
if(CAROM_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
