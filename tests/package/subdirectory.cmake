include(${CMAKE_CURRENT_LIST_DIR}/steps.cmake)

read_manual_block(in-a-game cmake project)
read_manual_block(in-a-game cmake fetching "include")
string(REGEX REPLACE "find_package\\([^)]*\\)" "${fetching}" project "${project}")
set(options -DFETCHCONTENT_SOURCE_DIR_CAROM=${SOURCE} -DCMAKE_UNITY_BUILD=ON -DCAROM_FEW_UNITS=ON)

# Configuring alone shows the last -O option of each unit: `engine` for the engine's, and `game` for the game's own.
function(check_optimisation engine game)
    file(WRITE ${WORK}/flags/CMakeLists.txt "${project}")
    file(TOUCH ${WORK}/flags/main.cpp)
    step(${CMAKE_COMMAND} -S flags -B flags/build -DCMAKE_CXX_COMPILER=${COMPILER} -DCMAKE_CXX_FLAGS=
        -DCMAKE_EXPORT_COMPILE_COMMANDS=ON ${options} ${ARGN})
    file(STRINGS ${WORK}/flags/build/compile_commands.json commands REGEX "\"command\".*(carom-core|drop)\\.dir")
    require_match("${commands}" "carom-core\\.dir")
    foreach(command IN LISTS commands)
        set(output none)
        if(command MATCHES ".* (-O.) ")
            set(output ${CMAKE_MATCH_1})
        endif()
        if(command MATCHES "drop\\.dir")
            require_output(${game})
        else()
            require_output(${engine})
        endif()
    endforeach()
endfunction()
check_optimisation(-O3 none -DCMAKE_BUILD_TYPE=)
check_optimisation(-O3 -O0 -DCMAKE_BUILD_TYPE=Debug -DCMAKE_CXX_FLAGS_DEBUG=-O0)
check_optimisation(-Os -Os -DCMAKE_BUILD_TYPE=MinSizeRel)
check_optimisation(-O0 -O0 -DCMAKE_BUILD_TYPE=Debug -DCAROM_ALWAYS_OPTIMIZE=OFF)

string(APPEND project "
add_executable(same-bits \"${SOURCE}/tests/package/same_bits.cpp\")
target_link_libraries(same-bits PRIVATE carom::core)
target_include_directories(same-bits PRIVATE \"${SOURCE}\")
target_compile_features(same-bits PRIVATE cxx_std_20)
target_compile_options(same-bits PRIVATE -fno-fast-math -ffp-contract=off)
target_compile_definitions(same-bits PRIVATE [[CAROM_SOURCE_DIR=\"${SOURCE}\"]])
")
# Unoptimised on purpose: it is built soonest, and the bits must not depend on that either.
check_manual_example("${project}" ${options} -DCMAKE_BUILD_TYPE=Debug -DCAROM_ALWAYS_OPTIMIZE=OFF
    "-DCMAKE_CXX_FLAGS_DEBUG=-O0 -D_GLIBCXX_ASSERTIONS" -DCMAKE_CXX_FLAGS=-ffast-math)
step(${WORK}/build/same-bits)

file(GLOB_RECURSE output ${WORK}/build/libcarom.so* ${WORK}/build/libcarom-core-stage.a)
require_output("")
