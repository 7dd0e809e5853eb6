# What the package tests share. Each gets SOURCE, BUILD, WORK and COMPILER.
file(REMOVE_RECURSE ${WORK})
file(MAKE_DIRECTORY ${WORK})

# Runs a command in WORK, and leaves what it printed in `output`.
function(step)
    execute_process(COMMAND ${ARGN} WORKING_DIRECTORY ${WORK}
        RESULT_VARIABLE status OUTPUT_VARIABLE printed ERROR_VARIABLE complaint)
    if(NOT status EQUAL 0)
        message(FATAL_ERROR "${ARGN}\nended with ${status}:\n${printed}${complaint}")
    endif()
    set(output "${printed}" PARENT_SCOPE)
endfunction()

function(require_match text pattern)
    if(NOT text MATCHES "${pattern}")
        message(FATAL_ERROR "Nothing matches \"${pattern}\" in:\n${text}")
    endif()
endfunction()

function(read_manual_block language result)
    file(READ ${SOURCE}/docs/in-a-game.md manual)
    if(NOT manual MATCHES "```${language}\n([^`]*)```")
        message(FATAL_ERROR "The manual has no ${language} block")
    endif()
    set(${result} "${CMAKE_MATCH_1}" PARENT_SCOPE)
endfunction()

# Builds the manual's example with this CMakeLists.txt and these options, and compares what it prints with the manual.
function(check_manual_example project)
    read_manual_block(cpp program)
    read_manual_block(json level)
    read_manual_block(text expected)
    file(WRITE ${WORK}/CMakeLists.txt "${project}")
    file(WRITE ${WORK}/main.cpp "${program}")
    file(WRITE ${WORK}/drop.carom "${level}")
    step(${CMAKE_COMMAND} -S . -B build -DCMAKE_CXX_COMPILER=${COMPILER} -DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON ${ARGN})
    step(${CMAKE_COMMAND} --build build)
    step(${WORK}/build/drop)
    if(NOT output STREQUAL expected)
        message(FATAL_ERROR "The example printed:\n${output}The manual says:\n${expected}")
    endif()
endfunction()
