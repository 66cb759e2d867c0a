// What Kotlin gained after 1.3 and contest code uses. A line is appended to a submission that names its function.
fun readln(): String = readLine()!!
fun readlnOrNull(): String? = readLine()
fun Char.digitToInt(): Int = toString().toInt()
fun String.lowercase(): String = toLowerCase()
fun String.uppercase(): String = toUpperCase()
fun StringBuilder.appendLine(value: Any? = ""): StringBuilder = append(value).append('\n')
fun <T> MutableList<T>.removeFirst(): T = removeAt(0)
fun <T> MutableList<T>.removeLast(): T = removeAt(size - 1)
fun <T : Comparable<T>> Iterable<T>.maxOrNull(): T? = max()
fun <T : Comparable<T>> Iterable<T>.minOrNull(): T? = min()
fun IntArray.maxOrNull(): Int? = max()
fun IntArray.minOrNull(): Int? = min()
fun LongArray.maxOrNull(): Long? = max()
fun LongArray.minOrNull(): Long? = min()
inline fun <T, R : Comparable<R>> Iterable<T>.maxOf(key: (T) -> R): R = map(key).max()!!
inline fun <T, R : Comparable<R>> Iterable<T>.minOf(key: (T) -> R): R = map(key).min()!!
inline fun <T, R : Comparable<R>> Array<T>.maxOf(key: (T) -> R): R = map(key).max()!!
inline fun <T, R : Comparable<R>> Array<T>.minOf(key: (T) -> R): R = map(key).min()!!
inline fun <R : Comparable<R>> IntArray.maxOf(key: (Int) -> R): R = map(key).max()!!
inline fun <R : Comparable<R>> IntArray.minOf(key: (Int) -> R): R = map(key).min()!!
inline fun <T> Iterable<T>.sumOf(key: (T) -> Int): Int = sumBy(key)
inline fun <T> Array<T>.sumOf(key: (T) -> Int): Int = sumBy(key)
