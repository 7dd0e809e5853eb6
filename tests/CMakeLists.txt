find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
add_compile_definitions(CAROM_SOURCE_DIR="${PROJECT_SOURCE_DIR}" QT_NO_KEYWORDS)

add_library(carom-test-support STATIC)
carom_add_unit(carom-test-support support)
target_link_libraries(carom-test-support PUBLIC carom-core-internal Qt6::Test)

add_custom_target(carom-tests)

# One program holds the test classes of FOLDERS, and CTest runs each FOLDER/NAME_test.cpp as LABEL.NAME.
function(carom_add_test_program label)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;LIBRARIES")
    set(program carom-${label}-tests)
    add_executable(${program})
    carom_add_unit(${program} ${arg_FOLDERS} ${label})
    set(mocs ${CMAKE_CURRENT_BINARY_DIR}/${label}-moc)
    file(MAKE_DIRECTORY ${mocs})
    target_include_directories(${program} PRIVATE ${mocs})
    # Optimising test code costs more time than it saves.
    target_compile_options(${program} PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-O0>)
    target_link_libraries(${program} PRIVATE carom-test-support ${arg_LIBRARIES})
    # Of an inline function the linker keeps the first copy. The engine is to run its own, and not an unoptimised one.
    target_link_options(${program} PRIVATE $<FILTER:$<TARGET_OBJECTS:carom-core>,EXCLUDE,cmake_pch>)
    get_target_property(sources ${program} SOURCES)
    foreach(source IN LISTS sources)
        if(NOT source MATCHES "([^/]+)_test\\.cpp$")
            continue()
        endif()
        set(name ${CMAKE_MATCH_1})
        if("${label}.${name}" MATCHES "${CAROM_ONLY_TESTS}")
            add_dependencies(carom-tests ${program})
            # AUTOMOC would also read all that a test includes, which takes half a second each and tells it nothing.
            add_custom_command(OUTPUT ${mocs}/${name}_test.moc DEPENDS ${source} VERBATIM
                COMMAND Qt6::moc ${source} -o ${mocs}/${name}_test.moc)
            list(APPEND moc_files ${mocs}/${name}_test.moc)
            file(STRINGS ${source} starts_programs REGEX "applicationDirPath|cli_fixture")
            if(starts_programs)
                add_dependencies(${program} carom-ball-placer carom carom-cli)
            endif()
            add_test(NAME ${label}.${name} COMMAND ${program} ${name})
            set_tests_properties(${label}.${name} PROPERTIES
                LABELS ${label} TIMEOUT 600 ENVIRONMENT QT_QPA_PLATFORM=offscreen)
            # The longest start first, or one core would wait for them at the end.
            if(name MATCHES "^(rooms|random_use)$")
                set_tests_properties(${label}.${name} PROPERTIES COST 100)
            endif()
        else()
            set_source_files_properties(${source} PROPERTIES HEADER_FILE_ONLY ON)
        endif()
    endforeach()
    carom_make_first(${program} moc ${moc_files})
endfunction()

# The independent methods that check the engine are as much work as it is, so they are optimised as it is.
add_library(carom-test-audit STATIC)
carom_add_unit(carom-test-audit core/audit)
target_compile_options(carom-test-audit PRIVATE ${CAROM_ENGINE_OPTIONS})
target_link_libraries(carom-test-audit PUBLIC carom-test-support)

carom_add_test_program(core FOLDERS core/geometry core/scene core/sim core/io core/look core/stage core/analysis core/players
    core/play
    LIBRARIES carom-test-audit carom-c)
if(CAROM_BUILD_APP)
    find_package(ZLIB REQUIRED)
    carom_add_test_program(exchange FOLDERS exchange/common exchange/svg exchange/tiled
        LIBRARIES carom-exchange Qt6::Gui ZLIB::ZLIB)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets)
    add_library(carom-test-app-support STATIC)
    carom_add_unit(carom-test-app-support app/support)
    target_link_libraries(carom-test-app-support PUBLIC carom-features carom-test-support)
    carom_add_test_program(app LIBRARIES carom-test-app-support
        FOLDERS app/document app/playback app/canvas app/picture app/tools app/features app/editor app/cli)
    # Loaded into the real editor by the test that kills it.
    add_library(carom-ball-placer MODULE app/robot/ball_placer.cpp)
    set_target_properties(carom-ball-placer PROPERTIES
        AUTOMOC ON UNITY_BUILD OFF LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-plugins/generic)
    target_link_libraries(carom-ball-placer PRIVATE Qt6::Widgets Qt6::Test)
    add_subdirectory(fuzz)
    if(CAROM_BUILD_WEB)
        add_subdirectory(web)
    endif()

    add_executable(carom-pictures pictures/main.cpp)
    target_compile_options(carom-pictures PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
    target_link_libraries(carom-pictures PRIVATE carom-test-app-support)
endif()
add_subdirectory(package)

add_executable(carom-record-games)
carom_add_unit(carom-record-games record)
target_link_libraries(carom-record-games PRIVATE carom-core-internal)

if(CAROM_BUILD_BENCHMARKS)
    find_package(benchmark REQUIRED)
    add_executable(carom-benchmarks)
    carom_add_unit(carom-benchmarks benchmarks)
    target_link_libraries(carom-benchmarks PRIVATE carom-test-app-support benchmark::benchmark)

    add_library(carom-race-course OBJECT)
    carom_add_unit(carom-race-course race)
    target_link_libraries(carom-race-course PUBLIC carom-test-support)
    if(CAROM_BUILD_RACE)
        add_subdirectory(race/peers)
    endif()
endif()
