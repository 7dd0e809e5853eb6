include(${CMAKE_CURRENT_LIST_DIR}/steps.cmake)

install_and_move()
step(${BUILD}/bin/carom-sample-games pygame)
set(expected "${output}")
# The system's Python is the one that has its pygame.
step(${CMAKE_COMMAND} -E env SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy PYGAME_HIDE_SUPPORT_PROMPT=1
    PYTHONPATH=${prefix}/share/doc/carom/docs/samples/pygame /usr/bin/python3 ${CMAKE_CURRENT_LIST_DIR}/play_minigolf.py)
require_output("${expected}")
