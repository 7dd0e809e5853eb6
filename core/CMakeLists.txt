find_package(nlohmann_json 3.11 REQUIRED)
find_package(Threads REQUIRED)
find_path(UTFCPP_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)

# The schema's visitors are slow to optimise and gain little by it, so they are built apart from the engine.
add_library(carom-core-model OBJECT)
carom_add_folders(carom-core-model text scene io look stage)
target_compile_options(carom-core-model PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-O2>)
target_include_directories(carom-core-model SYSTEM PRIVATE ${UTFCPP_INCLUDE_DIR})
target_link_libraries(carom-core-model PRIVATE nlohmann_json::nlohmann_json)

add_library(carom-core STATIC $<TARGET_OBJECTS:carom-core-model>)
add_library(carom::core ALIAS carom-core)
carom_add_folders(carom-core geometry sim sim/walls sim/flight sim/contacts sim/rules sim/timeline
    analysis analysis/check play)
# A bounce passes through these folders, and is quicker where the compiler can inline across them.
file(GLOB bounce_sources sim/walls/*.cpp sim/flight/*.cpp)
set_source_files_properties(${bounce_sources} PROPERTIES UNITY_GROUP sim)
# A game sees the public headers alone, and may be a shared library itself.
target_sources(carom-core PUBLIC FILE_SET HEADERS BASE_DIRS include FILES include/carom/game.h include/carom/level.h)
set_target_properties(carom-core PROPERTIES EXPORT_NAME core)
foreach(target carom-core carom-core-model)
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
endforeach()
carom_precompile(carom-core)
target_compile_options(carom-core PRIVATE ${CAROM_ENGINE_OPTIONS})
target_compile_features(carom-core PUBLIC cxx_std_17)
target_link_libraries(carom-core PRIVATE Threads::Threads)

# The same library with all its headers, for Carom's own programs.
add_library(carom-core-internal INTERFACE)
target_include_directories(carom-core-internal INTERFACE ${PROJECT_SOURCE_DIR})
target_link_libraries(carom-core-internal INTERFACE carom-core)
