find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg LinguistTools)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(EXPAT 2.4 REQUIRED)
find_package(ZLIB REQUIRED)
find_package(zstd REQUIRED)
find_package(SDL2 REQUIRED)
find_package(SDL2_mixer 2.6 REQUIRED)
add_compile_definitions(CAROM_VERSION="${PROJECT_VERSION}" QT_NO_KEYWORDS)
# Widget code gains nothing from -O3 but a longer build.
add_compile_options($<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-O2>)

# Links a target to the given layers, and fails its build if it includes from any but `own`, those, and theirs.
function(carom_use_layers target own)
    if(CAROM_FEW_UNITS)
        if(NOT target STREQUAL carom-features)
            target_link_libraries(${target} PUBLIC carom-features)
        endif()
        return()
    endif()
    set(allowed ${own})
    foreach(layer IN LISTS ARGN)
        get_target_property(below carom-${layer} CAROM_LAYERS)
        list(APPEND allowed ${layer} ${below})
        target_link_libraries(${target} PUBLIC carom-${layer})
    endforeach()
    list(REMOVE_DUPLICATES allowed)
    set_target_properties(${target} PROPERTIES CAROM_LAYERS "${allowed}")

    get_target_property(sources ${target} SOURCES)
    set(stamp ${CMAKE_CURRENT_BINARY_DIR}/${target}.includes-checked)
    add_custom_command(OUTPUT ${stamp} DEPENDS ${sources} check_includes.cmake VERBATIM
        COMMENT "Checking the includes of ${target}"
        COMMAND ${CMAKE_COMMAND} "-DSOURCES=${sources}" "-DALLOWED=${allowed}"
            -P ${CMAKE_CURRENT_SOURCE_DIR}/check_includes.cmake
        COMMAND ${CMAKE_COMMAND} -E touch ${stamp})
    carom_make_first(${target} includes ${stamp})
endfunction()

# Qt's headers cost seconds in each unit, so a source includes its header's "moc_NAME.cpp" to save one.
set(moc AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)

add_library(carom-features STATIC)

# Makes the library carom-LAYER of the folder LAYER, and sets LAYER_target to the target that compiles it.
function(carom_add_layer layer)
    cmake_parse_arguments(PARSE_ARGV 1 arg MOC "" "SUBFOLDERS;USES;LIBRARIES")
    if(CAROM_FEW_UNITS)
        set(target carom-features)
        add_library(carom-${layer} ALIAS ${target})
    else()
        set(target carom-${layer})
        add_library(${target} STATIC)
    endif()
    set(${layer}_target ${target} PARENT_SCOPE)
    carom_add_unit(${target} ${layer} ${arg_SUBFOLDERS})
    carom_use_layers(${target} ${layer} ${arg_USES})
    target_link_libraries(${target} PUBLIC carom-core-internal Qt6::Core ${arg_LIBRARIES})
    if(arg_MOC)
        set_target_properties(${target} PROPERTIES ${moc})
    endif()
endfunction()

carom_add_layer(base MOC)
carom_add_layer(document MOC USES base LIBRARIES Qt6::Gui)
carom_add_layer(exchange SUBFOLDERS exchange/svg exchange/tiled USES base)
carom_add_layer(publish USES document)
carom_add_layer(playback MOC USES document)
carom_add_layer(canvas MOC USES playback LIBRARIES Qt6::Widgets Qt6::Svg)
carom_add_layer(picture USES canvas exchange)
carom_add_layer(widgets MOC USES canvas)
carom_add_layer(tools MOC USES canvas exchange)
carom_add_layer(shell MOC USES widgets tools)
target_link_libraries(${playback_target} PRIVATE SDL2::SDL2 SDL2_mixer::SDL2_mixer)
# SDL's headers define many macros, which stay out of the other sources.
set_source_files_properties(playback/speaker.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
target_link_libraries(${exchange_target}
    PRIVATE Qt6::Gui EXPAT::EXPAT ZLIB::ZLIB
        $<IF:$<TARGET_EXISTS:zstd::libzstd_shared>,zstd::libzstd_shared,zstd::libzstd_static>)

# Each features/NAME/NAME_feature.cpp is a feature. A unity build has a unit for each third of the alphabet.
file(GLOB entries CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} features/*/*_feature.cpp)
foreach(entry IN LISTS entries)
    cmake_path(GET entry PARENT_PATH folder)
    string(REGEX MATCH "^features/(.)(.*)" folder ${folder})
    string(TOUPPER ${CMAKE_MATCH_1} initial)
    string(APPEND declarations "void add${initial}${CMAKE_MATCH_2}Feature(Shell& shell);\n")
    string(APPEND functions "add${initial}${CMAKE_MATCH_2}Feature, ")
    list(APPEND feature_folders ${folder})
endforeach()
foreach(initials a-h i-p q-z)
    set(folders ${feature_folders})
    list(FILTER folders INCLUDE REGEX "/[${initials}]")
    carom_add_unit(carom-features ${folders})
endforeach()
carom_use_layers(carom-features "" picture publish shell)
set_target_properties(carom-features PROPERTIES ${moc})
configure_file(features/features.cpp.in features.cpp @ONLY)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/features.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_sources(carom-features PRIVATE features/features.h ${CMAKE_CURRENT_BINARY_DIR}/features.cpp)

file(GLOB resources CONFIGURE_DEPENDS
    ${PROJECT_SOURCE_DIR}/resources/icons/*.svg ${PROJECT_SOURCE_DIR}/resources/examples/*.carom
    ${PROJECT_SOURCE_DIR}/resources/parts/*.carom ${PROJECT_SOURCE_DIR}/resources/starters/*.carom)
qt_add_resources(${document_target} resources PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${resources})

file(GLOB page CONFIGURE_DEPENDS web/*.html web/*.css web/*.js)
qt_add_resources(${publish_target} page PREFIX /web BASE web FILES ${page})
if(CAROM_MODULE)
    cmake_path(GET CAROM_MODULE PARENT_PATH module_folder)
    set_source_files_properties(${CAROM_MODULE} PROPERTIES GENERATED ON)
    qt_add_resources(${publish_target} module PREFIX /web BASE ${module_folder} FILES ${CAROM_MODULE}
        OUTPUT_TARGETS embedder)
    add_dependencies(${embedder} carom-module)
endif()

# The README's table of pages gives the manual its order.
file(GLOB manual CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
    ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/images/*.png)
# As C++ its pictures would be 18 MB of source, so rcc writes them straight into an object file.
list(TRANSFORM manual REPLACE ".+" "<file alias=\"\\0\">${PROJECT_SOURCE_DIR}/\\0</file>\n")
list(JOIN manual "" manual)
file(CONFIGURE OUTPUT manual.qrc CONTENT "<RCC><qresource prefix=\"/manual\">\n@manual@</qresource></RCC>" @ONLY)
qt_add_big_resources(manual_object ${CMAKE_CURRENT_BINARY_DIR}/manual.qrc)
target_compile_options(rcc_object_manual PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-fno-lto>)
carom_make_first(carom-features manual ${manual_object})
target_link_libraries(carom-features INTERFACE ${manual_object})

set(korean ${PROJECT_SOURCE_DIR}/resources/translations/carom_ko.ts)
set(compiled_korean ${CMAKE_CURRENT_BINARY_DIR}/carom_ko.qm)
add_custom_command(OUTPUT ${compiled_korean} DEPENDS ${korean} VERBATIM
    COMMAND Qt6::lrelease -silent -nounfinished ${korean} -qm ${compiled_korean})
qt_add_resources(carom-features translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
    FILES ${compiled_korean})
qt_add_resources(${publish_target} words PREFIX /web BASE ${PROJECT_SOURCE_DIR}/resources/translations FILES ${korean})
add_custom_target(update-translations WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} VERBATIM
    COMMAND Qt6::lupdate -extensions cpp,h -I . app core -locations none -no-obsolete -ts ${korean})

add_executable(carom)
carom_add_unit(carom editor)
carom_use_layers(carom editor features)

add_executable(carom-cli)
carom_add_unit(carom-cli cli)
carom_use_layers(carom-cli cli picture publish)
target_link_libraries(carom-cli PRIVATE nlohmann_json::nlohmann_json)

carom_precompile(carom-document HEADERS <QColor> <QCoreApplication> <QDir> <QRegularExpression> <QTimer>
    SHARE carom-exchange carom-publish carom-playback)
carom_precompile(carom-canvas
    HEADERS <QApplication> <QBoxLayout> <QDir> <QFormLayout> <QGraphicsView> <QKeyEvent> <QLabel> <QLineEdit>
        <QMainWindow> <QMenu> <QPainter> <QPainterPath> <QPushButton> <QRegularExpression> <QTableView> <QTimer>
    SHARE carom-picture carom-widgets carom-tools carom-shell carom-features carom carom-cli)
