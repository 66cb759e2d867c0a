/** LeetCode offers a Pair, which the JDK lacks. */
class Pair<K, V> extends java.util.AbstractMap.SimpleImmutableEntry<K, V> {
  private static final long serialVersionUID = 1;

  Pair(K key, V value) {
    super(key, value);
  }
}
