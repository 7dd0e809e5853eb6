# Each publishes games with carom-cli, and plays them in Chromium.
foreach(name examples page)
    add_test(NAME web.${name} COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/${name}_test.js)
    set_tests_properties(web.${name} PROPERTIES
        LABELS web TIMEOUT 900 COST 50 ENVIRONMENT CAROM_CLI=$<TARGET_FILE:carom-cli>)
endforeach()
