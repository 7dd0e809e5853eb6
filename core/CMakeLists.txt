find_package(nlohmann_json 3.11 REQUIRED)
find_package(Threads REQUIRED)
find_path(UTFCPP_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)

add_library(carom-core STATIC)
add_library(carom::core ALIAS carom-core)
carom_add_folders(carom-core text geometry scene sim sim/walls sim/flight sim/contacts sim/rules sim/timeline
    io analysis analysis/check play)
# A bounce passes through these folders, and is quicker where the compiler can inline across them.
file(GLOB bounce_sources sim/walls/*.cpp sim/flight/*.cpp)
set_source_files_properties(${bounce_sources} PROPERTIES UNITY_GROUP sim)
# A game sees the public headers alone, and may be a shared library itself.
target_sources(carom-core PUBLIC FILE_SET HEADERS BASE_DIRS include FILES include/carom/game.h include/carom/level.h)
set_target_properties(carom-core PROPERTIES EXPORT_NAME core POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)
carom_precompile(carom-core)
target_compile_options(carom-core PRIVATE ${CAROM_CORE_OPTIONS})
target_include_directories(carom-core PRIVATE ${PROJECT_SOURCE_DIR})
target_include_directories(carom-core SYSTEM PRIVATE ${UTFCPP_INCLUDE_DIR})
target_compile_features(carom-core PUBLIC cxx_std_17)
target_link_libraries(carom-core PRIVATE Threads::Threads $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

# The same library with all its headers, for Carom's own programs.
add_library(carom-core-internal INTERFACE)
target_include_directories(carom-core-internal INTERFACE ${PROJECT_SOURCE_DIR})
target_link_libraries(carom-core-internal INTERFACE carom-core)
