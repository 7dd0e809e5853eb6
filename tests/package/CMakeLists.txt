set(cases subdirectory)
# A sanitized library does not link into a plain program.
if(CAROM_INSTALL AND NOT CAROM_SANITIZE)
    list(APPEND cases installed)
    find_program(DPKG_SHLIBDEPS dpkg-shlibdeps)
    if(CAROM_BUILD_APP AND DPKG_SHLIBDEPS)
        list(APPEND cases deb)
    endif()
endif()
foreach(case IN LISTS cases)
    add_test(NAME package.${case} COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DBUILD=${PROJECT_BINARY_DIR}
        -DWORK=${CMAKE_CURRENT_BINARY_DIR}/${case} -DCOMPILER=${CMAKE_CXX_COMPILER}
        -P ${CMAKE_CURRENT_SOURCE_DIR}/${case}.cmake)
    set_tests_properties(package.${case} PROPERTIES LABELS package TIMEOUT 900 COST 100)
endforeach()
