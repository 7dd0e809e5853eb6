# The core as a WebAssembly module, for published games. Sets CAROM_MODULE to its file where the tools are there.
find_program(CAROM_WASM_COMPILER NAMES clang++-19 DOC "A clang++ that has a linker and libraries for wasm32-wasi")
set(target --target=wasm32-wasi)
if(CAROM_WASM_COMPILER AND NOT CAROM_WASM_COMPILER_WORKS)
    file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/probe.cpp "#include <cstdlib>\nint main() { return std::atoi(\"0\"); }\n")
    execute_process(COMMAND ${CAROM_WASM_COMPILER} ${target} probe.cpp -o probe.wasm
        WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} RESULT_VARIABLE status OUTPUT_QUIET ERROR_QUIET)
    string(COMPARE EQUAL "${status}" 0 works)
    set(CAROM_WASM_COMPILER_WORKS ${works} CACHE INTERNAL "")
endif()
if(NOT CAROM_WASM_COMPILER_WORKS)
    message(WARNING "There is no clang++-19 that builds for wasm32-wasi, so this Carom will not publish games. "
        "docs/building.md lists the packages.")
    return()
endif()

# The headers of these libraries are the same for any target, but lie among those of this system's C library.
set(libraries ${CMAKE_CURRENT_BINARY_DIR}/include)
find_path(JSON_INCLUDE_DIR nlohmann/json.hpp REQUIRED)
file(MAKE_DIRECTORY ${libraries})
foreach(header ${JSON_INCLUDE_DIR}/nlohmann ${UTFCPP_INCLUDE_DIR}/utf8.h ${UTFCPP_INCLUDE_DIR}/utf8)
    cmake_path(GET header FILENAME name)
    file(CREATE_LINK ${header} ${libraries}/${name} SYMBOLIC)
endforeach()

set(options ${target} -std=c++20 -DNDEBUG "-DCAROM_VERSION=\"${PROJECT_VERSION}\""
    -fignore-exceptions -fvisibility=hidden -mbulk-memory -mnontrapping-fptoint
    ${carom_exact_options} -Wall -Wextra $<$<BOOL:${CAROM_WARNINGS_AS_ERRORS}>:-Werror>
    -I${PROJECT_SOURCE_DIR} -I${PROJECT_SOURCE_DIR}/core/include -isystem ${libraries})

# Compiles the sources that match, below core, as one unit.
function(carom_add_wasm_unit name optimisation)
    list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/core/)
    file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
    list(FILTER sources EXCLUDE REGEX "/(executor|c_level_file)\\.cpp$")
    list(TRANSFORM sources REPLACE ".+" "#include \"\\0\"\n")
    list(JOIN sources "" includes)
    set(unit ${CMAKE_CURRENT_BINARY_DIR}/${name})
    file(CONFIGURE OUTPUT ${unit}.cpp CONTENT "#include \"core/wasm/wasi_gaps.h\"\n@includes@" @ONLY)
    add_custom_command(OUTPUT ${unit}.o DEPENDS ${unit}.cpp DEPFILE ${unit}.d COMMAND_EXPAND_LISTS VERBATIM
        COMMENT "Building ${name} for WebAssembly"
        COMMAND ${CMAKE_CXX_COMPILER_LAUNCHER} ${CAROM_WASM_COMPILER} ${options} ${optimisation}
            -MD -MF ${unit}.d -c ${unit}.cpp -o ${unit}.o)
    set(objects ${objects} ${unit}.o PARENT_SCOPE)
endfunction()

# Only the engine's speed counts. The rest is built to be small.
carom_add_wasm_unit(engine -O2 geometry/*.cpp sim/*.cpp sim/walls/*.cpp sim/flight/*.cpp sim/contacts/*.cpp
    sim/rules/*.cpp sim/timeline/wall_push.cpp)
carom_add_wasm_unit(model -Oz text/*.cpp scene/*.cpp io/*.cpp)
carom_add_wasm_unit(stage -Oz look/*.cpp stage/*.cpp play/*.cpp c/*.cpp wasm/*.cpp)

# The stack comes first, so that an overflow traps.
set(module ${CMAKE_CURRENT_BINARY_DIR}/carom.wasm)
add_custom_command(OUTPUT ${module} DEPENDS ${objects} exports.txt VERBATIM
    COMMENT "Linking the WebAssembly module"
    COMMAND ${CAROM_WASM_COMPILER} ${target} -mexec-model=reactor ${objects} -o ${module}
        -Wl,--strip-all,--compress-relocations,--stack-first,-z,stack-size=1048576
        -Wl,@${CMAKE_CURRENT_SOURCE_DIR}/exports.txt)
add_custom_target(carom-module DEPENDS ${module})
set(CAROM_MODULE ${module} PARENT_SCOPE)
