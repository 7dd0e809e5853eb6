# What the package tests share. Each gets SOURCE, BUILD, WORK, COMPILER and LIBDIR.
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

function(require_output expected)
    if(NOT output STREQUAL expected)
        message(FATAL_ERROR "It printed:\n${output}It should have printed:\n${expected}")
    endif()
endfunction()

# Installs Carom into `prefix`, and lets pkg-config find it. Nothing in it may depend on where it was first put.
function(install_and_move)
    step(${CMAKE_COMMAND} --install ${BUILD} --prefix ${WORK}/first)
    file(RENAME ${WORK}/first ${WORK}/moved)
    set(prefix ${WORK}/moved PARENT_SCOPE)
    set(ENV{PKG_CONFIG_PATH} ${WORK}/moved/${LIBDIR}/pkgconfig)
endfunction()

# The page's first block of code in this language that starts with what else is given.
function(read_manual_block page language result)
    file(READ ${SOURCE}/docs/${page}.md manual)
    if(NOT manual MATCHES "```${language}\n(${ARGN}[^`]*)```")
        message(FATAL_ERROR "${page}.md has no ${language} block ${ARGN}")
    endif()
    set(${result} "${CMAKE_MATCH_1}" PARENT_SCOPE)
endfunction()

# Builds the manual's example with this CMakeLists.txt and these options, and compares what it prints with the manual.
function(check_manual_example project)
    read_manual_block(in-a-game cpp program)
    read_manual_block(in-a-game json level)
    read_manual_block(in-a-game text expected)
    file(WRITE ${WORK}/CMakeLists.txt "${project}")
    file(WRITE ${WORK}/main.cpp "${program}")
    file(WRITE ${WORK}/drop.carom "${level}")
    step(${CMAKE_COMMAND} -S . -B build -DCMAKE_CXX_COMPILER=${COMPILER} -DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON ${ARGN})
    step(${CMAKE_COMMAND} --build build)
    step(${WORK}/build/drop)
    require_output("${expected}")
endfunction()
