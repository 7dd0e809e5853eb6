find_package(nlohmann_json 3.11 REQUIRED)
find_package(Threads REQUIRED)
find_path(UTFCPP_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)

set(is_gnu_like $<CXX_COMPILER_ID:GNU,Clang,AppleClang>)
set(gets_release_flags $<CONFIG:Release>)
if(NOT PROJECT_IS_TOP_LEVEL)
    # Unoptimised, the engine is many times slower, and a game is debugged for its own code's sake.
    option(CAROM_ALWAYS_OPTIMIZE "Optimise Carom even where the game's build type does not" ON)
    if(CAROM_ALWAYS_OPTIMIZE)
        set(gets_release_flags $<NOT:$<CONFIG:RelWithDebInfo,MinSizeRel>>)
        add_compile_options($<$<AND:${gets_release_flags},${is_gnu_like}>:-O3>)
    endif()
endif()

# The schema's visitors are slow to optimise and gain little by it, so they are built apart from the engine.
add_library(carom-core-model OBJECT)
carom_add_unit(carom-core-model scene)
carom_add_unit(carom-core-model io text)

add_library(carom-core STATIC $<TARGET_OBJECTS:carom-core-model>)
add_library(carom::core ALIAS carom-core)
carom_add_unit(carom-core geometry)
# A bounce passes through these folders, and is quicker where the compiler can inline across them.
carom_add_unit(carom-core sim sim/walls sim/flight)
carom_add_unit(carom-core sim/contacts)
carom_add_unit(carom-core sim/rules)
carom_add_unit(carom-core analysis/check)
carom_add_unit(carom-core analysis sim/timeline play)
# A game sees the public headers alone, and may be a shared library itself.
target_sources(carom-core PUBLIC FILE_SET HEADERS BASE_DIRS include FILES include/carom/game.h include/carom/level.h)
set_target_properties(carom-core PROPERTIES EXPORT_NAME core)
carom_precompile(carom-core)
target_compile_options(carom-core PRIVATE ${CAROM_ENGINE_OPTIONS})
target_compile_features(carom-core PUBLIC cxx_std_17)
target_link_libraries(carom-core PRIVATE Threads::Threads)

# What is seen and heard. A game that draws for itself does without it.
add_library(carom-core-stage STATIC)
carom_add_unit(carom-core-stage look stage)
target_link_libraries(carom-core-stage PUBLIC carom-core)

# Automatic players, which only Carom's own programs use.
add_library(carom-core-players STATIC)
carom_add_unit(carom-core-players players)
target_compile_options(carom-core-players PRIVATE ${CAROM_ENGINE_OPTIONS})
target_link_libraries(carom-core-players PUBLIC carom-core-stage)

# libcarom: the C interface, around the same objects.
add_library(carom-c SHARED)
add_library(carom::c ALIAS carom-c)
carom_add_unit(carom-c c)
target_sources(carom-c PUBLIC FILE_SET HEADERS BASE_DIRS include FILES include/carom/carom.h include/carom/stage.h)
set_target_properties(carom-c PROPERTIES EXPORT_NAME c OUTPUT_NAME carom VERSION ${PROJECT_VERSION} SOVERSION 0)
target_compile_definitions(carom-c PRIVATE CAROM_VERSION="${PROJECT_VERSION}")
target_link_libraries(carom-c PRIVATE carom-core-stage)
if(LINUX)
    target_link_options(carom-c PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/c/exports.map)
    set_target_properties(carom-c PROPERTIES LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/c/exports.map)
endif()

foreach(target carom-core carom-core-model carom-core-stage carom-core-players carom-c)
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
endforeach()
foreach(target carom-core-model carom-core-stage carom-core-players carom-c)
    target_compile_options(${target} PRIVATE $<$<AND:${gets_release_flags},${is_gnu_like}>:-O2>)
    target_include_directories(${target} SYSTEM PRIVATE ${UTFCPP_INCLUDE_DIR})
    target_link_libraries(${target} PRIVATE nlohmann_json::nlohmann_json)
endforeach()
carom_precompile(carom-core-model SHARE carom-core-stage carom-c)
# Reading JSON is most of the time to open a level, and gains much from inlining the library's lexer.
set_source_files_properties(io/json_parser.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON
    COMPILE_OPTIONS $<$<AND:${gets_release_flags},${is_gnu_like}>:-O3>)
# A game compiles only what it links.
set_target_properties(carom-core-players PROPERTIES EXCLUDE_FROM_ALL ON)
if(NOT PROJECT_IS_TOP_LEVEL AND NOT CAROM_INSTALL)
    set_target_properties(carom-core-stage carom-c PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

# The same libraries with all their headers, for Carom's own programs.
add_library(carom-core-internal INTERFACE)
target_include_directories(carom-core-internal INTERFACE ${PROJECT_SOURCE_DIR})
target_link_libraries(carom-core-internal INTERFACE carom-core-players)
