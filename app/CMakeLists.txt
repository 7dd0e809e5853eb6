find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg LinguistTools)
add_compile_definitions(CAROM_VERSION="${PROJECT_VERSION}" QT_NO_KEYWORDS)
# Widget code gains nothing from -O3 but a longer build.
add_compile_options($<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-O2>)

find_package(ZLIB REQUIRED)
find_package(zstd REQUIRED)
add_library(carom-exchange STATIC)
carom_add_folders(carom-exchange exchange exchange/svg exchange/tiled)
target_link_libraries(carom-exchange PUBLIC carom-core-internal Qt6::Core
    PRIVATE Qt6::Gui ZLIB::ZLIB $<IF:$<TARGET_EXISTS:zstd::libzstd_shared>,zstd::libzstd_shared,zstd::libzstd_static>)

add_library(carom-app STATIC)
carom_add_folders(carom-app document playback canvas picture tools game panels analysis editor)
set_target_properties(carom-app PROPERTIES AUTOMOC ON)
target_link_libraries(carom-app PUBLIC carom-exchange Qt6::Widgets Qt6::Svg)

file(GLOB resources CONFIGURE_DEPENDS
    ${PROJECT_SOURCE_DIR}/resources/icons/*.svg ${PROJECT_SOURCE_DIR}/resources/examples/*.carom)
qt_add_resources(carom-app resources PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${resources})

set(korean ${PROJECT_SOURCE_DIR}/resources/translations/carom_ko.ts)
set(compiled_korean ${CMAKE_CURRENT_BINARY_DIR}/carom_ko.qm)
add_custom_command(OUTPUT ${compiled_korean} DEPENDS ${korean} VERBATIM
    COMMAND Qt6::lrelease -silent -nounfinished ${korean} -qm ${compiled_korean})
qt_add_resources(carom-app translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled_korean})
add_custom_target(update-translations WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} VERBATIM
    COMMAND Qt6::lupdate -I . app -locations none -no-obsolete -ts ${korean})

add_executable(carom editor/main.cpp)
target_link_libraries(carom PRIVATE carom-app)

add_executable(carom-cli cli/main.cpp)
carom_add_folders(carom-cli cli)
target_link_libraries(carom-cli PRIVATE carom-app)
