// SPDX-License-Identifier: MIT
#include "decoder/scan/filter.h"
#include "decoder/scan/sorter.h"
#include "decoder/scan/worker.h"
#include "decoder/support/pages.h"

struct scanner {
	const struct armspe_scan *scan;
	struct armspe_worker *workers;
	struct sorter *sorter; /* or NULL, for file order */
};

static bool needs_threads(const struct armspe_scan *scan)
{
	return !(scan->skip & ARMSPE_SKIP_THREADS) || spe_filter_needs_threads(scan->filter);
}

/* What the scan itself reads, whatever the consumer can do without. */
static unsigned int packets_in_use(const struct armspe_scan *scan)
{
	unsigned int packets = spe_filter_packets(scan->filter);

	if (scan->by_time)
		packets |= ARMSPE_HAS_TIME;
	if (needs_threads(scan))
		packets |= ARMSPE_HAS_TIME | ARMSPE_HAS_CONTEXT;
	if (!(scan->skip & ARMSPE_SKIP_DATA_SRC))
		packets |= ARMSPE_HAS_OP | ARMSPE_HAS_EVENTS | ARMSPE_HAS_SOURCE;
	return packets;
}

/* Once for each piece: a batch changes only what it sets anew. */
static void set_origin(struct armspe_record *records, size_t count, const struct work *work)
{
	const struct armspe_core *core = work->cpu->core;
	int32_t cpu = work->piece->buffer.cpu;

	for (struct armspe_record *record = records; record < records + count; record++) {
		record->data_src = 0;
		record->core = core;
		record->comm = NULL;
		record->cpu = cpu;
		record->pid = record->tid = -1;
	}
}

static enum armspe_status deliver(struct scanner *scanner, struct work *work, size_t count)
{
	const struct armspe_scan *scan = scanner->scan;
	struct armspe_worker *worker = &scanner->workers[work->thread];
	struct armspe_record *records = worker->records;

	count = spe_filter_by_packets(scan->filter, records, count);
	if (needs_threads(scan))
		TRY(spe_set_threads(worker, work, count));
	count = spe_filter_by_threads(scan->filter, records, count);
	if (!count)
		return ARMSPE_OK;
	worker->has_delivered = true;
	if (!(scan->skip & ARMSPE_SKIP_DATA_SRC))
		spe_set_data_src(&worker->data_srcs, work->cpu->core, records, count);
	if (scanner->sorter)
		return spe_sorter_add(scanner->sorter, work->thread, records, count);
	return scan->consume(scan->context,
			     &(struct armspe_batch){ records, count, work->thread, worker });
}

static enum armspe_status decode_piece(void *context, struct work *work)
{
	struct scanner *scanner = context;
	struct armspe_worker *worker = &scanner->workers[work->thread];
	size_t count;

	spe_refresh_worker(worker, work->generation);
	/* No record is shorter than a PC packet. */
	set_origin(worker->records, MIN(work->piece->size / sizeof(uint64_t), BATCH_SIZE), work);
	spe_decoder_start(&worker->decoder, work->trace, work->capture->clock,
			  work->piece->may_be_cut);
	while ((count = spe_decode(&worker->decoder, worker->records, BATCH_SIZE)))
		TRY(deliver(scanner, work, count));
	work->records = worker->decoder.records;
	return ARMSPE_OK;
}

static enum armspe_status commit_piece(void *context, unsigned int thread)
{
	struct scanner *scanner = context;

	if (scanner->sorter)
		return spe_sorter_commit(scanner->sorter, thread);
	return scanner->scan->commit(scanner->scan->context, thread);
}

static enum armspe_status deliver_sorted(void *context, const struct armspe_record *records,
					 size_t count)
{
	const struct scanner *scanner = context;
	const struct armspe_scan *scan = scanner->scan;

	TRY(scan->consume(scan->context,
			  &(struct armspe_batch){ records, count, 0, scanner->workers }));
	return scan->commit ? scan->commit(scan->context, 0) : ARMSPE_OK;
}

static enum armspe_status run_scan(struct armspe_recording *recording, struct scanner *scanner)
{
	const struct armspe_scan *scan = scanner->scan;
	const struct job job = {
		.scan = scan,
		.context = scanner,
		.process = decode_piece,
		.commit = scan->commit || scan->by_time ? commit_piece : NULL,
	};

	if (!scanner->workers || (scan->by_time && !scanner->sorter))
		return ARMSPE_E_MEMORY;
	for (unsigned int i = 0; i < spe_thread_count(scan); i++) {
		struct armspe_worker *worker = &scanner->workers[i];

		worker->recording = recording;
		worker->decoder.skipped_ops = scan->skip_ops | spe_filter_skipped_ops(scan->filter);
		worker->decoder.skipped_packets = scan->skip_packets & ~packets_in_use(scan);
	}
	TRY(spe_run_job(recording, &job));
	recording->filtered_to_nothing = scan->filter;
	for (unsigned int i = 0; i < spe_thread_count(scan); i++) {
		const struct decoder *decoder = &scanner->workers[i].decoder;

		recording->info.losses.bad_bytes += decoder->damage.bad_bytes;
		recording->info.losses.partial_records += decoder->damage.partial_records;
		recording->unknown_indexes |= decoder->unknown_indexes;
		recording->filtered_to_nothing &= !scanner->workers[i].has_delivered;
	}
	if (!scan->by_time)
		return ARMSPE_OK;
	spe_refresh_worker(scanner->workers, UINT64_MAX);
	return spe_sorter_finish(scanner->sorter, deliver_sorted, scanner);
}

enum armspe_status armspe_scan(struct armspe_recording *recording, const struct armspe_scan *scan,
			       struct armspe_error *error)
{
	size_t workers_size = spe_thread_count(scan) * sizeof(struct armspe_worker);
	struct scanner scanner = {
		.scan = scan,
		.workers = spe_pages_alloc(workers_size),
		.sorter = scan->by_time ? spe_sorter_new() : NULL,
	};
	enum armspe_status status = run_scan(recording, &scanner);

	if (scanner.sorter && spe_sorter_error(scanner.sorter)->status)
		recording->error = *spe_sorter_error(scanner.sorter);
	spe_sorter_free(scanner.sorter);
	spe_pages_free(scanner.workers, workers_size);
	return spe_conclude(recording, status, error);
}
