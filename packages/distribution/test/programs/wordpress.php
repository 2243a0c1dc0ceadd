<?php
// Reads a post from standard input, and prints it as WordPress would show it. Usage: php wordpress.php WORDPRESS_DIR
// Only the files that the content filters need are loaded, so there is no database.

define('ABSPATH', $argv[1] . '/');
define('WPINC', 'wp-includes');
define('WP_CONTENT_DIR', ABSPATH . 'wp-content');
define('WP_DEBUG', false);

$files = [
  'compat', 'load', 'plugin', 'functions', 'formatting', 'kses', 'shortcodes', 'media', 'http', 'query', 'l10n',
  'pomo/translations', 'class-wpdb', 'class-wp-post', 'post', 'post-template', 'link-template', 'https-detection',
  'https-migration', 'class-wp-block-parser', 'class-wp-block-type-registry', 'class-wp-block-supports',
  'class-wp-block-list', 'class-wp-block', 'blocks', 'default-filters',
];
foreach ($files as $file) require_once ABSPATH . WPINC . "/$file.php";

// What the database of a new site would say.
$options = [
  'blog_charset' => 'UTF-8',
  'use_smilies' => '1',
  'https_migration_required' => '',
  'siteurl' => 'https://example.org',
  'home' => 'https://example.org',
];
foreach ($options as $name => $value) add_filter("pre_option_$name", fn() => $value);
// These give blocks a theme's styles, and there is no theme.
foreach (['render_block', 'render_block_data', 'render_block_context'] as $hook) remove_all_filters($hook);
smilies_init();

echo apply_filters('the_content', stream_get_contents(STDIN));
