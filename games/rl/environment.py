"""A match as a PettingZoo environment, in which agents and bots take turns."""

from collections.abc import Mapping, Sequence
from operator import index
from random import Random
from typing import Any, Literal, SupportsIndex, get_args

from gymnasium.spaces import Dict, Discrete
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from games.bots import Bot, Match
from games.bots.arena import find_bot
from games.engine import format_cards
from games.rl.actions import ACTION_COUNT, Draft
from games.rl.observations import Observation, observation_space, observe
from scoring.rules import Rules

Reward = Literal["win", "points"]


def env(*arguments: Any, **options: Any) -> AECEnv:
    """`YanivEnv`, with PettingZoo's check that it is reset before it is used."""
    return OrderEnforcingWrapper(YanivEnv(*arguments, **options))


class YanivEnv(AECEnv):  # type: ignore[misc]
    """The agents sit first, and then the bots. An episode is a match."""

    metadata = {"name": "yaniv_v0", "render_modes": ["ansi"], "is_parallelizable": False}

    def __init__(
        self,
        agents: int = 2,
        bots: Sequence[str | Bot] = (),
        rules: Rules | Mapping[str, Any] | None = None,
        reward: Reward = "win",
        render_mode: Literal["ansi"] | None = None,
    ) -> None:
        super().__init__()
        if agents < 1:
            raise ValueError("It takes at least one agent.")
        if reward not in get_args(Reward):
            raise ValueError(f"The reward is 'win' or 'points', not {reward!r}.")
        self.reward, self.render_mode = reward, render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(agents)]
        self.observation_spaces = {agent: observation_space() for agent in self.possible_agents}
        self.action_spaces = {each: Discrete(ACTION_COUNT) for each in self.possible_agents}
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self._bots = {
            seat: find_bot(bot) if isinstance(bot, str) else bot
            for seat, bot in enumerate(bots, start=agents)
        }
        self._seeds = Random()
        # Dealt now, so that a table that cannot be dealt is refused now.
        self.match = Match(
            agents + len(bots), rules if isinstance(rules, Rules) else Rules().changed(rules or {})
        )

    def observation_space(self, agent: str) -> Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Discrete[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: SupportsIndex | None = None, options: object = None) -> None:
        if seed is not None:
            self._seeds.seed(index(seed))
        self.agents = self.possible_agents.copy()
        self._start_match()
        # Bots can put an agent out before any has moved, and no episode may start that way.
        while not all(map(self._is_playing, self.agents)):
            self._start_match()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None
        self._hand_over()

    def observe(self, agent: str) -> Observation:
        """Nobody else sees the cards that a seat has thrown until its turn is whole."""
        seat = self._seats[agent]
        return observe(self._draft if seat == self.match.seat else Draft(self.match.position(seat)))

    def step(self, action: SupportsIndex) -> None:
        agent = self.agent_selection
        if self.terminations[agent]:
            self._was_dead_step(action)
            return
        move, totals = self._draft.add(action), self.match.totals
        self._cumulative_rewards[agent] = 0
        self._clear_rewards()
        if move is not None:
            self.match.play(move)
            self._let_bots_play()
            for each in self.agents:
                self.terminations[each] = not self._is_playing(each)
                self.rewards[each] = self._reward(each, totals)
            self._accumulate_rewards()
            self._hand_over()

    def render(self) -> str | None:
        """What a spectator sees."""
        if self.render_mode is None:
            return None
        state = self.match.state
        seats = [
            f"Seat {seat}: total {total}, {state.card_counts[seat]} cards"
            for seat, total in enumerate(self.match.totals)
        ]
        piles = f"Discard: {format_cards(state.discard)}. Stock: {len(state.stock)} cards."
        return "\n".join([*seats, piles])

    def close(self) -> None:
        """There is nothing to release."""

    def _start_match(self) -> None:
        self.match = Match(len(self.match.totals), self.match.rules, self._seeds.getrandbits(64))
        self._let_bots_play()

    def _is_playing(self, agent: str) -> bool:
        return not self.match.finished and self._seats[agent] in self.match.state.seats_in

    def _let_bots_play(self) -> None:
        while (seat := self.match.seat) in self._bots and any(map(self._is_playing, self.agents)):
            self.match.play(self._bots[seat](self.match.position()))

    def _reward(self, agent: str, totals_before: tuple[int, ...]) -> float:
        seat = self._seats[agent]
        if self.reward == "points":
            return totals_before[seat] - self.match.totals[seat]
        if self._is_playing(agent):
            return 0
        winners = self.match.sheet.winners
        return (1 / len(winners) if seat in winners else 0) - 1 / len(totals_before)

    def _hand_over(self) -> None:
        seat = self.match.seat
        if seat is not None and seat not in self._bots:
            self.agent_selection = self.possible_agents[seat]
            self._draft = Draft(self.match.position())
        self._deads_step_first()
