/** Example programs. As a module, they compile against the exported API alone. */
module org.slidingpuzzle.examples {
    requires org.slidingpuzzle.solver;
    requires static org.jspecify;
}
