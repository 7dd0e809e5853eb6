cmake_minimum_required(VERSION 3.25)

# Fails where one of SOURCES includes a header of app/ from a folder that is not in ALLOWED, or from another feature.
# Includes are rooted at the project, so the compiler would find them all.
foreach(source IN LISTS SOURCES)
    file(RELATIVE_PATH name ${CMAKE_CURRENT_LIST_DIR}/.. ${source})
    string(REGEX MATCH "^app/features/[^/]+/" own_feature ${name})
    file(STRINGS ${source} lines REGEX "^[ \t]*#[ \t]*include")
    foreach(line IN LISTS lines)
        if(line MATCHES "[\"</]\\.\\.?/")
            message(SEND_ERROR "${name}: an include must start at the project's root: ${line}")
        elseif(line MATCHES "[\"<](app/([^/]+)/([^/]+/)?)")
            if(NOT CMAKE_MATCH_2 IN_LIST ALLOWED AND NOT CMAKE_MATCH_1 STREQUAL own_feature)
                message(SEND_ERROR "${name} may not use ${CMAKE_MATCH_1} (see docs/architecture.md): ${line}")
            endif()
        endif()
    endforeach()
endforeach()
