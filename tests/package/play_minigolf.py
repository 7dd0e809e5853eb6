"""Plays the pygame sample without a window, as sample_games.cpp does, and prints how it stands after each move."""
from ctypes import c_double

import pygame

import carom
from minigolf import Minigolf


def after(golf: Minigolf, *events: pygame.event.Event) -> None:
    for event in events:
        pygame.event.post(event)
    for _ in range(50):
        golf.frame(0.1)
    putts = carom.get(c_double, "game_counter", golf.game, b"putts").value
    balls = carom.array(carom.Ball, "game_balls", golf.game)
    print(f"putts {putts:.0f} outcome {golf.outcome()}", *(f"{b.position.x:.17g} {b.position.y:.17g}" for b in balls))


def main() -> None:
    pygame.init()
    golf = Minigolf()
    grip = pygame.event.Event(pygame.MOUSEBUTTONDOWN, pos=(400, 300))
    after(golf, grip)
    after(golf, pygame.event.Event(pygame.MOUSEBUTTONUP, pos=(310, 350)))
    after(golf, pygame.event.Event(pygame.KEYDOWN, key=pygame.K_u))
    after(golf, grip, pygame.event.Event(pygame.MOUSEBUTTONUP, pos=(260, 300)))
    after(golf, pygame.event.Event(pygame.KEYDOWN, key=pygame.K_RETURN))


main()
