import { memoryStore } from '../../src/store/memory';
import { storeContract } from './contract';

storeContract(memoryStore);
