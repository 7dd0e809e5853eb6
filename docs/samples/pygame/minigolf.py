"""Minigolf on Carom's own holes. Run it with: python3 minigolf.py"""
import os
from ctypes import byref, c_char, c_double, c_int32, c_int64

import pygame
from pygame.math import Vector2

import carom

SIZE = Vector2(900, 600)
FIRST_HOLE = "minigolf.carom"
# The speed of a putt, for each pixel of the drag.
STRENGTH = 3.0
ZONE_COLORS = {carom.GOAL: "#101010", carom.DRAIN: "#2b6fb5", carom.FIELD: "#7d9455"}


class Minigolf:
    def __init__(self) -> None:
        self.screen = pygame.display.set_mode((int(SIZE.x), int(SIZE.y)))
        self.font = pygame.font.Font(None, 28)
        self.grip: Vector2 | None = None
        self.start(FIRST_HOLE)

    def start(self, name: str) -> None:
        self.level = carom.new("level", "level_load", os.fsencode(carom.EXAMPLES / name))
        self.game = carom.new("game", "game_new", self.level)
        self.before_putts: list[bytes] = []
        self.objects = carom.array(carom.Object, "level_objects", self.level)
        self.outlines = {each.id: carom.array(carom.Vector, "level_outline", self.level, c_int64(each.id), 0.2)
                         for each in self.objects}
        points = [point for outline in self.outlines.values() for point in outline]
        low = Vector2(min(p.x for p in points), min(p.y for p in points))
        high = Vector2(max(p.x for p in points), max(p.y for p in points))
        self.scale = 0.8 * min(SIZE.x / (high.x - low.x), SIZE.y / (high.y - low.y))
        self.offset = SIZE / 2 - (low + high) / 2 * self.scale

    def outcome(self) -> int:
        return int(carom.get(carom.State, "game_state", self.game).outcome)

    def ball_to_putt(self) -> carom.Ball | None:
        balls = carom.array(carom.Ball, "game_balls", self.game)
        return balls[0] if balls and balls[0].resting and self.outcome() == carom.PLAYING else None

    def handle(self, event: pygame.event.Event) -> None:
        if event.type == pygame.MOUSEBUTTONDOWN:
            self.grip = Vector2(event.pos)
        elif event.type == pygame.MOUSEBUTTONUP and self.grip is not None:
            velocity, self.grip = (self.grip - Vector2(event.pos)) * STRENGTH, None
            if (ball := self.ball_to_putt()) and velocity.length() > 0:
                self.before_putts.append(bytes(carom.array(c_char, "game_save", self.game)))
                carom.call("game_putt", self.game, c_int64(ball.id), velocity.x, velocity.y, None)
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_u and self.before_putts:
            saved = self.before_putts.pop()
            self.game = carom.new("game", "game_restore", saved, len(saved))
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_RETURN and self.outcome() != carom.PLAYING:
            self.start(carom.get(carom.Info, "level_info", self.level).next.decode() or FIRST_HOLE)

    def pixel(self, point: carom.Vector) -> Vector2:
        return Vector2(point.x, point.y) * self.scale + self.offset

    def draw_object(self, thing: carom.Object) -> None:
        at = carom.get(carom.Placement, "game_placement", self.game, c_int64(thing.id))
        x_axis, y_axis = Vector2(at.x_axis.x, at.x_axis.y), Vector2(at.y_axis.x, at.y_axis.y)
        points = [self.pixel(at.origin) + (x_axis * p.x + y_axis * p.y) * self.scale for p in self.outlines[thing.id]]
        if thing.kind in ZONE_COLORS and len(points) > 2:
            pygame.draw.polygon(self.screen, ZONE_COLORS[thing.kind], points)
        elif thing.kind == carom.WALL:
            color, radius = thing.color.decode() or "white", max(thing.thickness * self.scale / 2, 1)
            for one, other in zip(points, points[1:] + points[-1:]):
                pygame.draw.circle(self.screen, color, one, radius)
                if one != other:
                    side = (other - one).normalize().rotate(90) * radius
                    pygame.draw.polygon(self.screen, color, [one + side, other + side, other - side, one - side])

    def draw_aim(self, ball: carom.Ball, pull: Vector2) -> None:
        deck = carom.get(c_int32, "game_deck", self.game, c_int64(ball.id))
        ray = carom.Ray(ball.position, carom.Vector(pull.x, pull.y), pull.length() / self.scale, ball.radius, deck)
        hit = carom.get(carom.RayHit, "game_cast", self.game, byref(ray))
        start = self.pixel(ball.position)
        pygame.draw.line(self.screen, "white", start, self.pixel(hit.position) if hit.object else start + pull, 2)

    def draw(self) -> None:
        self.screen.fill("#1f6b3a")
        for thing in sorted(self.objects, key=lambda each: int(each.kind), reverse=True):
            shown = carom.get(c_int32, "game_is_enabled", self.game, c_int64(thing.id)).value
            if shown and not carom.get(c_int32, "game_is_broken", self.game, c_int64(thing.id)).value:
                self.draw_object(thing)
        for each in carom.array(carom.Ball, "game_balls", self.game):
            pygame.draw.circle(self.screen, "white", self.pixel(each.position), each.radius * self.scale)
        if self.grip is not None and (ball := self.ball_to_putt()):
            if (pull := self.grip - Vector2(pygame.mouse.get_pos())).length() > 0:
                self.draw_aim(ball, pull)
        info = carom.get(carom.Info, "level_info", self.level)
        putts = carom.get(c_double, "game_counter", self.game, b"putts").value
        hint = "Drag back and let go to putt. U undoes a putt." if self.outcome() == carom.PLAYING else "Enter goes on."
        self.screen.blit(self.font.render(f"{info.title.decode()}    Par {info.par}    Putts {putts:.0f}", True,
                                          "white"), (20, 16))
        self.screen.blit(self.font.render(hint, True, "white"), (20, SIZE.y - 36))
        pygame.display.flip()

    def frame(self, seconds: float) -> bool:
        """False once the window is closed."""
        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                return False
            self.handle(event)
        carom.call("game_advance", self.game, min(seconds, 0.1))
        self.draw()
        return True


def main() -> None:
    pygame.init()
    pygame.display.set_caption("Minigolf")
    golf, clock = Minigolf(), pygame.time.Clock()
    while golf.frame(clock.tick(60) / 1000):
        pass


if __name__ == "__main__":
    main()
