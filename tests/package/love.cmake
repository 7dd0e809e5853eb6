include(${CMAKE_CURRENT_LIST_DIR}/steps.cmake)

install_and_move()
step(${BUILD}/bin/carom-sample-games love)
set(expected "${output}")
step(${CMAKE_COMMAND} -E env HOME=${WORK} XDG_DATA_HOME=${WORK} SAMPLE=${prefix}/share/doc/carom/docs/samples/love
    love ${CMAKE_CURRENT_LIST_DIR}/love)
require_output("${expected}")
