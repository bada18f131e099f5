/* A copy of an unsaved lecture, kept up to date on disk so that it outlives a crash. */
#pragma once

#include <gio/gio.h>

#include "io/lecture.h"

typedef struct StnBackup StnBackup;

StnBackup *stn_backup_new(void);
/* Removes the copy. */
void stn_backup_free(StnBackup *self);
/* Leaves the copy, to be offered again. */
void stn_backup_abandon(StnBackup *self);

/* Written on a thread of its own. `origin` is the lecture's file, or NULL. No bytes remove the copy. */
void stn_backup_store(StnBackup *self, GBytes *lecture, GFile *origin);

/* Takes over a copy whose program is no longer running, and that can be read. NULL if there is none. */
StnBackup *stn_backup_find_leftover(StnLecture **lecture, GFile **origin);
