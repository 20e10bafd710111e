// SPDX-License-Identifier: MIT
#include <stdlib.h>

#include "decoder/machine/machine.h"

struct thread {
	ARRAY_OF(struct thread_state) states; /* by time */
};

static int compare_states(const void *left, const void *right)
{
	const struct thread_state *a = left, *b = right;

	return a->time != b->time ? COMPARE(a->time, b->time) : COMPARE(a->sequence, b->sequence);
}

bool spe_add_thread_state(struct machine *machine, struct thread_state state)
{
	state.sequence = machine->sequence++;
	return array_push(&machine->new_states, state);
}

static struct thread *find_thread(const struct machine *machine, int32_t tid)
{
	return spe_dictionary_find(&machine->threads, &tid, sizeof(tid));
}

struct thread_state spe_thread_at(const struct machine *machine, int32_t tid, uint64_t time,
				  struct span *valid)
{
	const struct thread *thread = find_thread(machine, tid);
	struct thread_state unknown = { .pid = -1, .tid = tid };
	size_t rank;

	if (!thread || !thread->states.count)
		return unknown;
	rank = array_rank(&thread->states, time, time);
	if (rank < thread->states.count)
		span_stop_at(valid, time, thread->states.items[rank].time);
	if (!rank) {
		unknown.pid = thread->states.items[0].pid;
		return unknown;
	}
	span_stop_at(valid, time, thread->states.items[rank - 1].time);
	return thread->states.items[rank - 1];
}

static bool insert_state(struct machine *machine, const struct thread_state *state)
{
	struct thread *thread = spe_dictionary_get(&machine->threads, &state->tid,
						   sizeof(state->tid), sizeof(*thread));
	struct thread_state *place;
	size_t rank;

	if (!thread || !array_reserve(&thread->states, 1))
		return false;
	rank = array_rank(&thread->states, time, state->time);
	place = thread->states.items + rank;
	memmove(place + 1, place, (thread->states.count++ - rank) * sizeof(*place));
	*place = *state;
	return true;
}

static void inherit_name(struct machine *machine, const struct thread_state *fork)
{
	struct thread *child = find_thread(machine, fork->tid);
	struct span unused = WHOLE_SPAN;
	struct thread_state *state = bsearch(fork, child->states.items, child->states.count,
					     sizeof(*fork), compare_states);

	if (state)
		state->comm = spe_thread_at(machine, fork->parent_tid, fork->time, &unused).comm;
}

/* On a pipe, a parent's name can arrive a round after the fork, so forks are settled twice. */
bool spe_settle_threads(struct machine *machine)
{
	size_t old_forks = machine->recent_forks.count;

	array_sort(&machine->new_states, compare_states);
	for (size_t i = 0; i < machine->new_states.count; i++) {
		const struct thread_state *state = &machine->new_states.items[i];

		if (!insert_state(machine, state) ||
		    (state->parent_tid >= 0 && !array_push(&machine->recent_forks, *state)))
			return false;
	}
	for (size_t i = 0; i < machine->recent_forks.count; i++) {
		inherit_name(machine, &machine->recent_forks.items[i]);
		if (i >= old_forks)
			machine->recent_forks.items[i - old_forks] = machine->recent_forks.items[i];
	}
	machine->recent_forks.count -= old_forks;
	machine->new_states.count = 0;
	return true;
}

void spe_free_threads(struct machine *machine)
{
	for (size_t i = 0; i < machine->threads.objects.count; i++) {
		struct thread *thread = machine->threads.objects.items[i];

		free(thread->states.items);
	}
	free(machine->new_states.items);
	free(machine->recent_forks.items);
	spe_dictionary_free(&machine->threads);
	spe_dictionary_free(&machine->names);
}
