include(GNUInstallDirs)

# The test subdirectory builds its own. This one tells the linter its flags.
add_executable(carom-same-bits EXCLUDE_FROM_ALL same_bits.cpp)
target_link_libraries(carom-same-bits PRIVATE carom-core-internal)

add_executable(carom-sample-games sample_games.cpp)
target_link_libraries(carom-sample-games PRIVATE carom::core)

set(cases subdirectory)
# A sanitized library does not link into a plain program.
if(CAROM_INSTALL AND NOT CAROM_SANITIZE)
    list(APPEND cases installed love pygame)
    find_program(DPKG_SHLIBDEPS dpkg-shlibdeps)
    if(CAROM_BUILD_APP AND DPKG_SHLIBDEPS)
        list(APPEND cases deb)
    endif()
endif()
# Where there is a second compiler, the core that a game builds for itself also shows that the two agree.
find_program(CAROM_OTHER_COMPILER clang++-22)
set(installed_compiler ${CMAKE_CXX_COMPILER})
set(subdirectory_compiler $<IF:$<BOOL:${CAROM_OTHER_COMPILER}>,${CAROM_OTHER_COMPILER},${CMAKE_CXX_COMPILER}>)
foreach(case IN LISTS cases)
    add_test(NAME package.${case} COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DBUILD=${PROJECT_BINARY_DIR}
        -DWORK=${CMAKE_CURRENT_BINARY_DIR}/${case} -DCOMPILER=${${case}_compiler} -DWEB=${CAROM_BUILD_WEB}
        -DLIBDIR=${CMAKE_INSTALL_LIBDIR}
        -P ${CMAKE_CURRENT_SOURCE_DIR}/${case}.cmake)
    set_tests_properties(package.${case} PROPERTIES LABELS package TIMEOUT 900 COST 100)
endforeach()
