/* Gives freed memory back to the system. */
#pragma once

/* Does so once it has not been called for a while. Only for the main thread. */
void stn_memory_trim_later(void);
