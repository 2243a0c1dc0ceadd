// What runs inside the worker.
import './polyfills';
import { expose } from 'comlink';
import { nodeEndpoint, nodeThreads } from './node';
import { Service } from './service';

const port = 'importScripts' in globalThis ? undefined : nodeThreads()?.parentPort;
expose(new Service(), port ? nodeEndpoint(port) : undefined);
