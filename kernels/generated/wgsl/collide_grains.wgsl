@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(20) var<uniform> materials_: array<vec4u, 96>;
@group(0) @binding(24) var<storage, read> collider_bvh_: array<vec4u>;
@group(0) @binding(26) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(28) var<storage, read> bodies_: array<vec2u>;
@group(0) @binding(30) var<storage, read_write> impulse_sums_: array<atomic<u32>>;
@group(0) @binding(32) var<storage, read> state_: array<vec4u>;
@group(0) @binding(35) var<storage, read> near_colliders_: array<u32>;
@group(0) @binding(36) var<storage, read> motion_before_: array<vec4u>;
@group(0) @binding(37) var<storage, read_write> point_: array<vec4u>;
@group(0) @binding(38) var<storage, read_write> motion_: array<vec4u>;
@group(0) @binding(39) var<storage, read_write> grain_: array<vec4u>;
@group(0) @binding(40) var<storage, read_write> nearby_: array<vec2u>;
@group(0) @binding(41) var<storage, read_write> contacts_: array<vec4u>;
@group(0) @binding(64) var<storage, read> pool_: array<u32>;
fn wide_from_float(x: f32) -> vec2u {
	let size = trunc(abs(x));
	let high = floor(size * 0x1p-32f);
	return negate_if(vec2u(u32(size - high * 0x1p32f), u32(high)), x < 0.0);
}
fn negate_if(x: vec2u, negates: bool) -> vec2u {
	return select(x, wide_add(~x, vec2u(1u, 0u)), negates);
}
fn wide_add(a: vec2u, b: vec2u) -> vec2u {
	return a + b + vec2u(0u, u32(a.x > ~b.x));
}
@compute @workgroup_size(128)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
	let block = group.x + group.y * 32768u;
	var local0: array<u32, 8>;
	var local1: array<u32, 3>;
	var local2: array<u32, 3>;
	var stack: array<u32, 128>;
	let v1 = signature_[0u].x;
	let v2 = ((v1 + 4294967295u) >> 7u);
	var v3 = u32();
	var v4 = true;
	if ((signature_[0u].y & 1u) != 0u) {
		v3 = (v2 - block);
		v4 = false;
	}
	var v5 = v3;
	if v4 {
		v5 = block;
	}
	let v6 = ((v5 << 7u) + lane);
	if ((v5 <= v2) & (v6 < v1)) {
		let v7 = signature_[16u].x;
		let v8 = state_[v7 + 1u];
		if (v6 < v8.y) {
			let v9 = signature_[17u].z;
			let v10 = (signature_[9u].x == 0u);
			let v11 = (!v10);
			let v12 = (signature_[9u].z == 0u);
			let v13 = select(v12, true, v10);
			let v14 = (!v13);
			let v15 = signature_[19u].x;
			let v16 = signature_[10u].x;
			let v17 = signature_[20u].x;
			let v18 = (signature_[20u].y != 0u);
			let v19 = signature_[20u].z;
			let v20 = signature_[16u].z;
			let v21 = signature_[18u].z;
			let v22 = signature_[19u].z;
			let v23 = u32((signature_[17u].x != 0u));
			let v24 = bitcast<f32>(signature_[0u].z);
			let v25 = (v24 * 0.0078125f);
			let v26 = signature_[13u].x;
			let v27 = (v24 * 0.008f);
			let v28 = signature_[14u].x;
			let v29 = bitcast<f32>(signature_[1u].x);
			let v30 = signature_[15u].x;
			let v31 = (v24 * 0.004f);
			let v32 = (v31 * 0.5f);
			let v33 = (v24 * 8f);
			let v34 = bitcast<f32>(signature_[1u].w);
			let v35 = bitcast<f32>(signature_[2u].x);
			let v36 = bitcast<f32>(signature_[2u].y);
			let v37 = (((v34 * v34) + (v35 * v35)) + (v36 * v36));
			let v38 = ((v24 * (v37 * 2f)) + 1e-30f);
			let v39 = (v24 * 3.2f);
			let v40 = (signature_[8u].z != 0u);
			let v41 = bitcast<f32>(signature_[1u].y);
			let v42 = (v29 + v41);
			let v43 = bitcast<f32>(signature_[6u].z);
			let v44 = bitcast<f32>(signature_[6u].w);
			let v45 = bitcast<f32>(signature_[7u].x);
			let v46 = (((v43 * v43) + (v44 * v44)) + (v45 * v45));
			let v47 = (!((abs(v42) * v46) < 1e-20f));
			let v48 = sqrt(v46);
			let v49 = (v48 * (-v42));
			let v50 = (1f / v48);
			let v51 = (v43 * v50);
			let v52 = (v44 * v50);
			let v53 = (v45 * v50);
			let v54 = (abs(v49) < 0.03f);
			let v55 = bitcast<f32>(signature_[2u].w);
			let v56 = bitcast<f32>(signature_[3u].x);
			let v57 = bitcast<f32>(signature_[3u].y);
			let v58 = ((v57 * v52) - (v56 * v53));
			let v59 = ((v55 * v53) - (v57 * v51));
			let v60 = ((v56 * v51) - (v55 * v52));
			let v61 = ((v52 * v60) - (v53 * v59));
			let v62 = ((v53 * v58) - (v51 * v60));
			let v63 = ((v51 * v59) - (v52 * v58));
			let v64 = bitcast<f32>(signature_[3u].z);
			let v65 = bitcast<f32>(signature_[3u].w);
			let v66 = bitcast<f32>(signature_[4u].x);
			let v67 = ((v52 * v66) - (v53 * v65));
			let v68 = ((v64 * v53) - (v51 * v66));
			let v69 = ((v51 * v65) - (v64 * v52));
			let v70 = ((v52 * v69) - (v53 * v68));
			let v71 = ((v53 * v67) - (v51 * v69));
			let v72 = ((v51 * v68) - (v52 * v67));
			let v73 = bitcast<f32>(signature_[4u].y);
			let v74 = bitcast<f32>(signature_[4u].z);
			let v75 = bitcast<f32>(signature_[4u].w);
			let v76 = ((v52 * v75) - (v53 * v74));
			let v77 = ((v53 * v73) - (v51 * v75));
			let v78 = ((v51 * v74) - (v52 * v73));
			let v79 = ((v52 * v78) - (v53 * v77));
			let v80 = ((v53 * v76) - (v51 * v78));
			let v81 = ((v51 * v77) - (v52 * v76));
			let v82 = bitcast<f32>(signature_[5u].x);
			let v83 = bitcast<f32>(signature_[5u].y);
			let v84 = bitcast<f32>(signature_[5u].z);
			let v85 = bitcast<f32>(signature_[5u].w);
			let v86 = bitcast<f32>(signature_[6u].x);
			let v87 = bitcast<f32>(signature_[6u].y);
			let v88 = (v82 - (v42 * v85));
			let v89 = (v83 - (v42 * v86));
			let v90 = (v84 - (v42 * v87));
			let v91 = bitcast<f32>(signature_[7u].y);
			let v92 = bitcast<f32>(signature_[7u].z);
			let v93 = bitcast<f32>(signature_[7u].w);
			let v94 = (v91 - v39);
			let v95 = (v92 - v39);
			let v96 = (v93 - v39);
			let v97 = (-v94);
			let v98 = (-v95);
			let v99 = (-v96);
			let v100 = bitcast<f32>(signature_[8u].y);
			let v101 = (v100 < 0f);
			let v102 = sqrt(v37);
			let v103 = (v24 * (v102 * 0.010000001f));
			let v104 = signature_[18u].x;
			let v105 = (v24 * 2f);
			let v106 = (v24 * 0.1f);
			let v107 = (!((abs(v41) * v46) < 1e-20f));
			let v108 = (v48 * (-v41));
			let v109 = (abs(v108) < 0.03f);
			let v110 = (v82 - (v41 * v85));
			let v111 = (v83 - (v41 * v86));
			let v112 = (v84 - (v41 * v87));
			let v113 = (v24 * 0.25f);
			let v114 = (signature_[13u].z != 0u);
			let v115 = bitcast<f32>(signature_[10u].z);
			let v116 = bitcast<f32>(signature_[10u].w);
			let v117 = bitcast<f32>(signature_[11u].x);
			let v118 = bitcast<f32>(signature_[11u].y);
			let v119 = bitcast<f32>(signature_[11u].z);
			let v120 = bitcast<f32>(signature_[11u].w);
			let v121 = signature_[12u].x;
			let v122 = (!(v10 & v12));
			let v123 = (v29 > 0f);
			let v124 = select(sin(v49), (v49 * (1f - ((v49 * v49) / 6f))), v54);
			let v125 = select((1f - cos(v49)), (v49 * (v124 * 0.5f)), v54);
			let v126 = ((v55 + (v58 * v124)) + (v61 * v125));
			let v127 = ((v56 + (v59 * v124)) + (v62 * v125));
			let v128 = ((v57 + (v60 * v124)) + (v63 * v125));
			let v129 = ((v64 + (v67 * v124)) + (v70 * v125));
			let v130 = ((v65 + (v68 * v124)) + (v71 * v125));
			let v131 = ((v66 + (v69 * v124)) + (v72 * v125));
			let v132 = ((v73 + (v124 * v76)) + (v125 * v79));
			let v133 = ((v74 + (v124 * v77)) + (v125 * v80));
			let v134 = ((v75 + (v124 * v78)) + (v125 * v81));
			let v135 = (1f / v29);
			let v136 = (signature_[21u].x != 0u);
			let v137 = (0.5f / v24);
			let v138 = (signature_[2u].z == 0u);
			let v139 = bitcast<f32>(signature_[1u].z);
			let v140 = (v24 * 0.16f);
			let v141 = (v24 * 1.5f);
			let v142 = (0.23f / v24);
			let v143 = select(sin(v108), (v108 * (1f - ((v108 * v108) / 6f))), v109);
			let v144 = select((1f - cos(v108)), (v108 * (v143 * 0.5f)), v109);
			let v145 = ((v55 + (v58 * v143)) + (v61 * v144));
			let v146 = ((v56 + (v59 * v143)) + (v62 * v144));
			let v147 = ((v57 + (v60 * v143)) + (v63 * v144));
			let v148 = ((v64 + (v67 * v143)) + (v70 * v144));
			let v149 = ((v65 + (v68 * v143)) + (v71 * v144));
			let v150 = ((v66 + (v69 * v143)) + (v72 * v144));
			let v151 = ((v73 + (v143 * v76)) + (v144 * v79));
			let v152 = ((v74 + (v143 * v77)) + (v144 * v80));
			let v153 = ((v75 + (v143 * v78)) + (v144 * v81));
			var v154 = v6;
			loop {
				let v155 = v154;
				let v156 = v9 * 4u + v155;
				let v157 = near_colliders_[v156];
				var v158 = v13;
				if v14 {
					let v159 = v15 + v157;
					let v160 = motion_[v159];
					let v161 = v16 + ((v160.w >> 24u) & 15u) * 6u;
					v158 = (materials_[v161 + 4u].x == 1u);
				}
				if v158 {
					var v162 = 0u;
					var v163 = 0f;
					var v164 = 0u;
					var v165 = 0u;
					if v18 {
						let v166 = v17 * 2u + v157;
						let v167 = v19 + v157 * 2u;
						let v168 = nearby_[v166];
						v162 = v168.x;
						v163 = bitcast<f32>(v168.y);
						v164 = v20;
						v165 = v167;
					}
					let v169 = v15 + v157;
					let v170 = motion_[v169];
					let v171 = v16 + ((v170.w >> 24u) & 15u) * 6u;
					let v172 = v21 + v157;
					let v173 = point_[v172];
					let v174 = bitcast<f32>(v173.x);
					let v175 = bitcast<f32>(v173.y);
					let v176 = bitcast<f32>(v173.z);
					let v177 = bitcast<f32>(v170.x);
					let v178 = bitcast<f32>(v170.y);
					let v179 = bitcast<f32>(v170.z);
					let v180 = v22 + v157;
					let v181 = grain_[v180];
					let v182 = bitcast<f32>(v181.x);
					let v183 = bitcast<f32>(v181.y);
					let v184 = bitcast<f32>(v181.z);
					let v185 = (v181.w & 255u);
					let v186 = (v181.w & 65280u);
					let v187 = (v181.w & 16711680u);
					let v188 = ((v181.w >> 24u) & 255u);
					let v189 = ((((v188 >> 3u) & 255u) | v23) & 255u);
					let v190 = (v25 * f32(v185));
					let v191 = (v162 != 0u);
					var v192 = 0u;
					var v193 = v179;
					var v194 = v178;
					var v195 = v177;
					if v191 {
						var v196 = 0u;
						var v197 = 0u;
						var v198 = v179;
						var v199 = v178;
						var v200 = v177;
						var v201 = u32();
						var v202 = f32();
						var v203 = f32();
						var v204 = f32();
						loop {
							let v205 = v196;
							let v206 = v197;
							let v207 = v198;
							let v208 = v199;
							let v209 = v200;
							let v210 = v165 + (v205 * v164) * 2u;
							let v211 = contacts_[v210];
							let v212 = bitcast<f32>(v211.x);
							let v213 = bitcast<f32>(v211.y);
							let v214 = bitcast<f32>(v211.z);
							let v215 = bitcast<f32>(v211.w);
							let v216 = contacts_[v210 + 1u];
							let v217 = (v216.w & 4095u);
							let v218 = v26 + v217 * 27u;
							let v219 = colliders_[v218 + 24u];
							var v220 = v206;
							var v221 = v207;
							var v222 = v208;
							var v223 = v209;
							if (v219.w != 4294967295u) {
								let v224 = ((v215 - v190) - v27);
								var v225 = v209;
								var v226 = v208;
								var v227 = v207;
								if (v224 <= 0f) {
									let v228 = v28 * 2u + v219.w * 77u;
									let v229 = bodies_[v228 + 71u];
									let v230 = bodies_[v228 + 72u];
									v225 = (v209 + ((bitcast<f32>(v229.y) * 2f) * 0.5f));
									v226 = (v208 + ((bitcast<f32>(v230.x) * 2f) * 0.5f));
									v227 = (v207 + ((bitcast<f32>(v230.y) * 2f) * 0.5f));
								}
								let v231 = colliders_[v218 + 22u];
								let v232 = colliders_[v218 + 23u];
								let v233 = bitcast<f32>(v232.y);
								let v234 = bitcast<f32>(v232.z);
								let v235 = bitcast<f32>(v232.w);
								let v236 = colliders_[v218 + 21u];
								let v237 = (v174 - bitcast<f32>(v236.w));
								let v238 = (v175 - bitcast<f32>(v231.x));
								let v239 = (v176 - bitcast<f32>(v231.y));
								let v240 = (bitcast<f32>(v231.z) + ((v234 * v239) - (v235 * v238)));
								let v241 = (bitcast<f32>(v231.w) + ((v235 * v237) - (v233 * v239)));
								let v242 = (bitcast<f32>(v232.x) + ((v233 * v238) - (v234 * v237)));
								let v243 = colliders_[v218 + 2u];
								var v244 = 0f;
								var v245 = 0f;
								var v246 = 0f;
								if (!(bitcast<f32>(v243.z) == 0f)) {
									let v247 = colliders_[v218 + 19u];
									let v248 = bitcast<f32>(v247.z);
									let v249 = bitcast<f32>(v247.w);
									let v250 = colliders_[v218 + 20u];
									let v251 = bitcast<f32>(v250.x);
									let v252 = (((v237 * v248) + (v238 * v249)) + (v239 * v251));
									let v253 = bitcast<f32>(v250.y);
									let v254 = bitcast<f32>(v250.z);
									let v255 = bitcast<f32>(v250.w);
									let v256 = (((v237 * v253) + (v238 * v254)) + (v239 * v255));
									let v257 = colliders_[v218 + 21u];
									let v258 = bitcast<f32>(v257.x);
									let v259 = bitcast<f32>(v257.y);
									let v260 = bitcast<f32>(v257.z);
									let v261 = (((v237 * v258) + (v238 * v259)) + (v239 * v260));
									let v262 = colliders_[v218 + 2u];
									let v263 = bitcast<f32>(v262.w);
									let v264 = colliders_[v218];
									let v265 = ((v216.w >> 12u) * 3u);
									let v266 = v264.z + v265;
									let v267 = pool_[v266 * 4u];
									let v268 = bitcast<f32>(v267);
									let v269 = pool_[v266 * 4u + 1u];
									let v270 = bitcast<f32>(v269);
									let v271 = pool_[v266 * 4u + 2u];
									let v272 = bitcast<f32>(v271);
									let v273 = pool_[v266 * 4u + 4u];
									let v274 = bitcast<f32>(v273);
									let v275 = pool_[v266 * 4u + 5u];
									let v276 = bitcast<f32>(v275);
									let v277 = pool_[v266 * 4u + 6u];
									let v278 = bitcast<f32>(v277);
									let v279 = pool_[v266 * 4u + 8u];
									let v280 = bitcast<f32>(v279);
									let v281 = pool_[v266 * 4u + 9u];
									let v282 = bitcast<f32>(v281);
									let v283 = pool_[v266 * 4u + 10u];
									let v284 = bitcast<f32>(v283);
									var v285 = v268;
									var v286 = v270;
									var v287 = v272;
									var v288 = v274;
									var v289 = v276;
									var v290 = v278;
									var v291 = v280;
									var v292 = v282;
									var v293 = v284;
									if (!(v263 == 0f)) {
										let v294 = colliders_[v218 + 2u];
										let v295 = v294.x + v265;
										let v296 = pool_[v295 * 4u];
										let v297 = pool_[v295 * 4u + 1u];
										let v298 = pool_[v295 * 4u + 2u];
										let v299 = pool_[v295 * 4u + 4u];
										let v300 = pool_[v295 * 4u + 5u];
										let v301 = pool_[v295 * 4u + 6u];
										let v302 = pool_[v295 * 4u + 8u];
										let v303 = pool_[v295 * 4u + 9u];
										let v304 = pool_[v295 * 4u + 10u];
										v285 = (v268 - (v263 * bitcast<f32>(v296)));
										v286 = (v270 - (v263 * bitcast<f32>(v297)));
										v287 = (v272 - (v263 * bitcast<f32>(v298)));
										v288 = (v274 - (v263 * bitcast<f32>(v299)));
										v289 = (v276 - (v263 * bitcast<f32>(v300)));
										v290 = (v278 - (v263 * bitcast<f32>(v301)));
										v291 = (v280 - (v263 * bitcast<f32>(v302)));
										v292 = (v282 - (v263 * bitcast<f32>(v303)));
										v293 = (v284 - (v263 * bitcast<f32>(v304)));
									}
									let v305 = colliders_[v218 + 7u];
									let v306 = colliders_[v218 + 8u];
									let v307 = colliders_[v218 + 9u];
									let v308 = (((v252 * bitcast<f32>(v305.y)) + (v256 * bitcast<f32>(v306.x))) + (v261 * bitcast<f32>(v306.w)));
									let v309 = (((v252 * bitcast<f32>(v305.z)) + (v256 * bitcast<f32>(v306.y))) + (v261 * bitcast<f32>(v307.x)));
									let v310 = (((v252 * bitcast<f32>(v305.w)) + (v256 * bitcast<f32>(v306.z))) + (v261 * bitcast<f32>(v307.y)));
									let v311 = (v288 - v285);
									let v312 = (v289 - v286);
									let v313 = (v290 - v287);
									let v314 = (v291 - v285);
									let v315 = (v292 - v286);
									let v316 = (v293 - v287);
									let v317 = ((v312 * v316) - (v313 * v315));
									let v318 = ((v313 * v314) - (v311 * v316));
									let v319 = ((v311 * v315) - (v312 * v314));
									let v320 = (v285 - v308);
									let v321 = (v286 - v309);
									let v322 = (v287 - v310);
									let v323 = (v288 - v308);
									let v324 = (v289 - v309);
									let v325 = (v290 - v310);
									let v326 = (v291 - v308);
									let v327 = (v292 - v309);
									let v328 = (v293 - v310);
									let v329 = max(((v319 * ((v323 * v327) - (v326 * v324))) + ((v317 * ((v324 * v328) - (v327 * v325))) + (v318 * ((v326 * v325) - (v323 * v328))))), 1e-30f);
									let v330 = max(((v319 * ((v326 * v321) - (v320 * v327))) + ((v317 * ((v327 * v322) - (v321 * v328))) + (v318 * ((v320 * v328) - (v326 * v322))))), 1e-30f);
									let v331 = max(((v319 * ((v320 * v324) - (v323 * v321))) + ((v317 * ((v321 * v325) - (v324 * v322))) + (v318 * ((v323 * v322) - (v320 * v325))))), 1e-30f);
									let v332 = (1f / (v331 + (v329 + v330)));
									let v333 = (v329 * v332);
									let v334 = (v330 * v332);
									let v335 = (v331 * v332);
									let v336 = colliders_[v218 + 2u];
									let v337 = v336.x + v265;
									let v338 = pool_[v337 * 4u];
									let v339 = pool_[v337 * 4u + 1u];
									let v340 = pool_[v337 * 4u + 2u];
									let v341 = pool_[v337 * 4u + 4u];
									let v342 = pool_[v337 * 4u + 5u];
									let v343 = pool_[v337 * 4u + 6u];
									let v344 = pool_[v337 * 4u + 8u];
									let v345 = pool_[v337 * 4u + 9u];
									let v346 = pool_[v337 * 4u + 10u];
									let v347 = ((bitcast<f32>(v344) * v335) + ((bitcast<f32>(v338) * v333) + (bitcast<f32>(v341) * v334)));
									let v348 = ((bitcast<f32>(v345) * v335) + ((bitcast<f32>(v339) * v333) + (bitcast<f32>(v342) * v334)));
									let v349 = ((bitcast<f32>(v346) * v335) + ((bitcast<f32>(v340) * v333) + (bitcast<f32>(v343) * v334)));
									let v350 = colliders_[v218 + 5u];
									let v351 = colliders_[v218 + 6u];
									let v352 = (((bitcast<f32>(v350.x) * v347) + (bitcast<f32>(v350.w) * v348)) + (v349 * bitcast<f32>(v351.z)));
									let v353 = (((bitcast<f32>(v350.y) * v347) + (bitcast<f32>(v351.x) * v348)) + (v349 * bitcast<f32>(v351.w)));
									let v354 = (((bitcast<f32>(v350.z) * v347) + (bitcast<f32>(v351.y) * v348)) + (v349 * bitcast<f32>(v305.x)));
									v244 = (((v251 * v352) + (v255 * v353)) + (v260 * v354));
									v245 = (((v249 * v352) + (v254 * v353)) + (v259 * v354));
									v246 = (((v248 * v352) + (v253 * v353)) + (v258 * v354));
								}
								if (!(v224 > (v29 * max((-(((v212 * (v225 - (v240 + v246))) + (v213 * (v226 - (v241 + v245)))) + (v214 * (v227 - (v242 + v244))))), 0f)))) {
									let v355 = (bitcast<f32>(materials_[v171 + 1u].x) * 2f);
									let v356 = v28 * 2u + v219.w * 77u;
									let v357 = bodies_[v356 + 4u];
									let v358 = bodies_[v356 + 5u];
									let v359 = (v174 - bitcast<f32>(v357.y));
									let v360 = (v175 - bitcast<f32>(v358.x));
									let v361 = (v176 - bitcast<f32>(v358.y));
									let v362 = ((v214 * v360) - (v213 * v361));
									let v363 = ((v212 * v361) - (v214 * v359));
									let v364 = ((v213 * v359) - (v212 * v360));
									let v365 = bodies_[v356 + 66u];
									let v366 = bodies_[v356 + 67u];
									let v367 = bodies_[v356 + 68u];
									let v368 = bodies_[v356 + 69u];
									let v369 = bodies_[v356 + 70u];
									let v370 = ((v362 * (((bitcast<f32>(v365.y) * v362) + (v363 * bitcast<f32>(v367.x))) + (v364 * bitcast<f32>(v368.y)))) + (v363 * (((bitcast<f32>(v366.x) * v362) + (v363 * bitcast<f32>(v367.y))) + (v364 * bitcast<f32>(v369.x)))));
									let v371 = v30 * 2u + v217 * 31u;
									let v372 = ((v355 * (bitcast<f32>(v365.x) + (v370 + (v364 * (((v362 * bitcast<f32>(v366.y)) + (v363 * bitcast<f32>(v368.x))) + (v364 * bitcast<f32>(v369.y))))))) * 16777216f);
									let v373 = wide_from_float(min(max(v372, (-1e+15f)), 1e+15f));
									let v374 = u32(atomicAdd(&impulse_sums_[v371 * 2u + 12u], u32(v373.x)));
									let v375 = (u32((v374 > (v373.x ^ 4294967295u))) + vec2u(v373.y >> 0u, 0u).x);
									if (v375 != 0u) {
										atomicAdd(&impulse_sums_[v371 * 2u + 13u], u32(v375));
									}
									let v376 = wide_from_float(min(max((v355 * 16777216f), (-1e+15f)), 1e+15f));
									let v377 = u32(atomicAdd(&impulse_sums_[v371 * 2u + 14u], u32(v376.x)));
									let v378 = (u32((v377 > (v376.x ^ 4294967295u))) + vec2u(v376.y >> 0u, 0u).x);
									if (v378 != 0u) {
										atomicAdd(&impulse_sums_[v371 * 2u + 15u], u32(v378));
									}
									let v379 = colliders_[v218 + 24u];
									if (v379.w != 4294967295u) {
										let v380 = (v215 / v24);
										let v381 = wide_from_float(min(max(((v380 * (v380 * v355)) * 16777216f), (-1e+15f)), 1e+15f));
										let v382 = u32(atomicAdd(&impulse_sums_[v371 * 2u + 52u], u32(v381.x)));
										let v383 = (u32((v382 > (v381.x ^ 4294967295u))) + vec2u(v381.y >> 0u, 0u).x);
										if (v383 != 0u) {
											atomicAdd(&impulse_sums_[v371 * 2u + 53u], u32(v383));
										}
									}
								}
								v220 = 1u;
								v221 = v227;
								v222 = v226;
								v223 = v225;
							}
							let v384 = (v205 + 1u);
							if (v384 == v162) {
								v201 = v220;
								v202 = v221;
								v203 = v222;
								v204 = v223;
								break;
							}
							else {
								v196 = v384;
								v197 = v220;
								v198 = v221;
								v199 = v222;
								v200 = v223;
								continue;
							}
						}
						v192 = v201;
						v193 = v202;
						v194 = v203;
						v195 = v204;
					}
					let v385 = ((v192 & 1u) != 0u);
					let v386 = select(4u, 2u, (v162 < 2u));
					let v387 = (v190 * 0.4f);
					let v388 = (1f / v387);
					let v389 = (v174 - v88);
					let v390 = (v175 - v89);
					let v391 = (v176 - v90);
					let v392 = (v85 + ((v44 * v391) - (v45 * v390)));
					let v393 = (v86 + ((v45 * v389) - (v43 * v391)));
					let v394 = (v87 + ((v43 * v390) - (v44 * v389)));
					let v395 = u32((((v394 * v394) + ((v392 * v392) + (v393 * v393))) > 0f));
					var v396 = ((v192 ^ 1u) & 255u);
					var v397 = (((v188 & 16u) & 255u) != 0u);
					var v398 = v189;
					var v399 = v184;
					var v400 = v183;
					var v401 = v182;
					var v402 = v193;
					var v403 = v194;
					var v404 = v195;
					var v405 = bool();
					var v406 = u32();
					var v407 = f32();
					var v408 = f32();
					var v409 = f32();
					var v410 = f32();
					var v411 = f32();
					var v412 = f32();
					loop {
						let v413 = v396;
						let v414 = v397;
						let v415 = v398;
						let v416 = v399;
						let v417 = v400;
						let v418 = v401;
						let v419 = v402;
						let v420 = v403;
						let v421 = v404;
						var v422 = v414;
						var v423 = v416;
						var v424 = v417;
						var v425 = v418;
						var v426 = v419;
						var v427 = v420;
						var v428 = v421;
						if v191 {
							let v429 = (v413 == 0u);
							let v430 = (!v429);
							let v431 = (v413 <= 1u);
							var v432 = 0u;
							var v433 = v414;
							var v434 = v416;
							var v435 = v417;
							var v436 = v418;
							var v437 = v419;
							var v438 = v420;
							var v439 = v421;
							var v440 = bool();
							var v441 = f32();
							var v442 = f32();
							var v443 = f32();
							var v444 = f32();
							var v445 = f32();
							var v446 = f32();
							loop {
								let v447 = v432;
								let v448 = v433;
								let v449 = v434;
								let v450 = v435;
								let v451 = v436;
								let v452 = v437;
								let v453 = v438;
								let v454 = v439;
								let v455 = v165 + (v447 * v164) * 2u;
								let v456 = contacts_[v455];
								let v457 = bitcast<f32>(v456.x);
								let v458 = bitcast<f32>(v456.y);
								let v459 = bitcast<f32>(v456.z);
								let v460 = bitcast<f32>(v456.w);
								let v461 = contacts_[v455 + 1u];
								let v462 = (v461.w & 4095u);
								let v463 = v26 + v462 * 27u;
								var v464 = v430;
								if v429 {
									let v465 = colliders_[v463 + 24u];
									v464 = (v465.w == 4294967295u);
								}
								var v466 = v448;
								var v467 = v449;
								var v468 = v450;
								var v469 = v451;
								var v470 = v452;
								var v471 = v453;
								var v472 = v454;
								if v464 {
									let v473 = colliders_[v463 + 22u];
									let v474 = colliders_[v463 + 23u];
									let v475 = bitcast<f32>(v474.y);
									let v476 = bitcast<f32>(v474.z);
									let v477 = bitcast<f32>(v474.w);
									let v478 = colliders_[v463 + 21u];
									let v479 = (v174 - bitcast<f32>(v478.w));
									let v480 = (v175 - bitcast<f32>(v473.x));
									let v481 = (v176 - bitcast<f32>(v473.y));
									let v482 = (bitcast<f32>(v473.z) + ((v476 * v481) - (v477 * v480)));
									let v483 = (bitcast<f32>(v473.w) + ((v477 * v479) - (v475 * v481)));
									let v484 = (bitcast<f32>(v474.x) + ((v475 * v480) - (v476 * v479)));
									let v485 = colliders_[v463 + 2u];
									var v486 = 0f;
									var v487 = 0f;
									var v488 = 0f;
									if (!(bitcast<f32>(v485.z) == 0f)) {
										let v489 = colliders_[v463 + 19u];
										let v490 = bitcast<f32>(v489.z);
										let v491 = bitcast<f32>(v489.w);
										let v492 = colliders_[v463 + 20u];
										let v493 = bitcast<f32>(v492.x);
										let v494 = (((v479 * v490) + (v480 * v491)) + (v481 * v493));
										let v495 = bitcast<f32>(v492.y);
										let v496 = bitcast<f32>(v492.z);
										let v497 = bitcast<f32>(v492.w);
										let v498 = (((v479 * v495) + (v480 * v496)) + (v481 * v497));
										let v499 = colliders_[v463 + 21u];
										let v500 = bitcast<f32>(v499.x);
										let v501 = bitcast<f32>(v499.y);
										let v502 = bitcast<f32>(v499.z);
										let v503 = (((v479 * v500) + (v480 * v501)) + (v481 * v502));
										let v504 = colliders_[v463 + 2u];
										let v505 = bitcast<f32>(v504.w);
										let v506 = colliders_[v463];
										let v507 = ((v461.w >> 12u) * 3u);
										let v508 = v506.z + v507;
										let v509 = pool_[v508 * 4u];
										let v510 = bitcast<f32>(v509);
										let v511 = pool_[v508 * 4u + 1u];
										let v512 = bitcast<f32>(v511);
										let v513 = pool_[v508 * 4u + 2u];
										let v514 = bitcast<f32>(v513);
										let v515 = pool_[v508 * 4u + 4u];
										let v516 = bitcast<f32>(v515);
										let v517 = pool_[v508 * 4u + 5u];
										let v518 = bitcast<f32>(v517);
										let v519 = pool_[v508 * 4u + 6u];
										let v520 = bitcast<f32>(v519);
										let v521 = pool_[v508 * 4u + 8u];
										let v522 = bitcast<f32>(v521);
										let v523 = pool_[v508 * 4u + 9u];
										let v524 = bitcast<f32>(v523);
										let v525 = pool_[v508 * 4u + 10u];
										let v526 = bitcast<f32>(v525);
										var v527 = v510;
										var v528 = v512;
										var v529 = v514;
										var v530 = v516;
										var v531 = v518;
										var v532 = v520;
										var v533 = v522;
										var v534 = v524;
										var v535 = v526;
										if (!(v505 == 0f)) {
											let v536 = colliders_[v463 + 2u];
											let v537 = v536.x + v507;
											let v538 = pool_[v537 * 4u];
											let v539 = pool_[v537 * 4u + 1u];
											let v540 = pool_[v537 * 4u + 2u];
											let v541 = pool_[v537 * 4u + 4u];
											let v542 = pool_[v537 * 4u + 5u];
											let v543 = pool_[v537 * 4u + 6u];
											let v544 = pool_[v537 * 4u + 8u];
											let v545 = pool_[v537 * 4u + 9u];
											let v546 = pool_[v537 * 4u + 10u];
											v527 = (v510 - (v505 * bitcast<f32>(v538)));
											v528 = (v512 - (v505 * bitcast<f32>(v539)));
											v529 = (v514 - (v505 * bitcast<f32>(v540)));
											v530 = (v516 - (v505 * bitcast<f32>(v541)));
											v531 = (v518 - (v505 * bitcast<f32>(v542)));
											v532 = (v520 - (v505 * bitcast<f32>(v543)));
											v533 = (v522 - (v505 * bitcast<f32>(v544)));
											v534 = (v524 - (v505 * bitcast<f32>(v545)));
											v535 = (v526 - (v505 * bitcast<f32>(v546)));
										}
										let v547 = colliders_[v463 + 7u];
										let v548 = colliders_[v463 + 8u];
										let v549 = colliders_[v463 + 9u];
										let v550 = (((v494 * bitcast<f32>(v547.y)) + (v498 * bitcast<f32>(v548.x))) + (v503 * bitcast<f32>(v548.w)));
										let v551 = (((v494 * bitcast<f32>(v547.z)) + (v498 * bitcast<f32>(v548.y))) + (v503 * bitcast<f32>(v549.x)));
										let v552 = (((v494 * bitcast<f32>(v547.w)) + (v498 * bitcast<f32>(v548.z))) + (v503 * bitcast<f32>(v549.y)));
										let v553 = (v530 - v527);
										let v554 = (v531 - v528);
										let v555 = (v532 - v529);
										let v556 = (v533 - v527);
										let v557 = (v534 - v528);
										let v558 = (v535 - v529);
										let v559 = ((v554 * v558) - (v555 * v557));
										let v560 = ((v555 * v556) - (v553 * v558));
										let v561 = ((v553 * v557) - (v554 * v556));
										let v562 = (v527 - v550);
										let v563 = (v528 - v551);
										let v564 = (v529 - v552);
										let v565 = (v530 - v550);
										let v566 = (v531 - v551);
										let v567 = (v532 - v552);
										let v568 = (v533 - v550);
										let v569 = (v534 - v551);
										let v570 = (v535 - v552);
										let v571 = max(((v561 * ((v565 * v569) - (v568 * v566))) + ((v559 * ((v566 * v570) - (v569 * v567))) + (v560 * ((v568 * v567) - (v565 * v570))))), 1e-30f);
										let v572 = max(((v561 * ((v568 * v563) - (v562 * v569))) + ((v559 * ((v569 * v564) - (v563 * v570))) + (v560 * ((v562 * v570) - (v568 * v564))))), 1e-30f);
										let v573 = max(((v561 * ((v562 * v566) - (v565 * v563))) + ((v559 * ((v563 * v567) - (v566 * v564))) + (v560 * ((v565 * v564) - (v562 * v567))))), 1e-30f);
										let v574 = (1f / (v573 + (v571 + v572)));
										let v575 = (v571 * v574);
										let v576 = (v572 * v574);
										let v577 = (v573 * v574);
										let v578 = colliders_[v463 + 2u];
										let v579 = v578.x + v507;
										let v580 = pool_[v579 * 4u];
										let v581 = pool_[v579 * 4u + 1u];
										let v582 = pool_[v579 * 4u + 2u];
										let v583 = pool_[v579 * 4u + 4u];
										let v584 = pool_[v579 * 4u + 5u];
										let v585 = pool_[v579 * 4u + 6u];
										let v586 = pool_[v579 * 4u + 8u];
										let v587 = pool_[v579 * 4u + 9u];
										let v588 = pool_[v579 * 4u + 10u];
										let v589 = ((bitcast<f32>(v586) * v577) + ((bitcast<f32>(v580) * v575) + (bitcast<f32>(v583) * v576)));
										let v590 = ((bitcast<f32>(v587) * v577) + ((bitcast<f32>(v581) * v575) + (bitcast<f32>(v584) * v576)));
										let v591 = ((bitcast<f32>(v588) * v577) + ((bitcast<f32>(v582) * v575) + (bitcast<f32>(v585) * v576)));
										let v592 = colliders_[v463 + 5u];
										let v593 = colliders_[v463 + 6u];
										let v594 = (((bitcast<f32>(v592.x) * v589) + (bitcast<f32>(v592.w) * v590)) + (v591 * bitcast<f32>(v593.z)));
										let v595 = (((bitcast<f32>(v592.y) * v589) + (bitcast<f32>(v593.x) * v590)) + (v591 * bitcast<f32>(v593.w)));
										let v596 = (((bitcast<f32>(v592.z) * v589) + (bitcast<f32>(v593.y) * v590)) + (v591 * bitcast<f32>(v547.x)));
										v486 = (((v493 * v594) + (v497 * v595)) + (v502 * v596));
										v487 = (((v491 * v594) + (v496 * v595)) + (v501 * v596));
										v488 = (((v490 * v594) + (v495 * v595)) + (v500 * v596));
									}
									let v597 = (v454 - (v482 + v488));
									let v598 = (v453 - (v483 + v487));
									let v599 = (v452 - (v484 + v486));
									let v600 = (v460 - v190);
									let v601 = (((v457 * v597) + (v458 * v598)) + (v459 * v599));
									let v602 = select(v600, 0f, (abs(v600) < v31));
									let v603 = (min(((-select(v602, ((v32 + v602) * 0.1f), (v385 & (v602 < 0f)))) / v29), v33) - v601);
									var v604 = 0f;
									var v605 = 0f;
									var v606 = 0f;
									var v607 = v448;
									var v608 = v449;
									var v609 = v450;
									var v610 = v451;
									var v611 = v452;
									var v612 = v453;
									var v613 = v454;
									if (!(v603 <= 0f)) {
										let v614 = (-v601);
										let v615 = colliders_[v463 + 24u];
										let v616 = bitcast<f32>(v615.y);
										let v617 = bitcast<f32>(v615.x);
										let v618 = select(v603, max(v603, ((v616 + 1f) * v614)), ((v616 > 0f) & ((v29 * v614) > v31)));
										let v619 = (v597 - (v457 * v601));
										let v620 = (v598 - (v458 * v601));
										let v621 = (v599 - (v459 * v601));
										let v622 = (v190 * (v451 - v475));
										let v623 = (v190 * (v450 - v476));
										let v624 = (v190 * (v449 - v477));
										var v625 = v617;
										if (v617 < 0f) {
											let v626 = (max((-(((v34 * v457) + (v35 * v458)) + (v36 * v459))), 0f) * ((v621 * v621) + ((v619 * v619) + (v620 * v620))));
											v625 = ((((v626 * 2f) / (v38 + v626)) + 1f) * bitcast<f32>(materials_[v171 + 3u].x));
										}
										let v627 = bitcast<f32>(materials_[v171 + 3u].y);
										let v628 = (v622 * 0.4f);
										let v629 = (v623 * 0.4f);
										let v630 = (v624 * 0.4f);
										let v631 = (((v459 * v620) - (v458 * v621)) - v628);
										let v632 = (((v457 * v621) - (v459 * v619)) - v629);
										let v633 = (((v458 * v619) - (v457 * v620)) - v630);
										let v634 = (v618 * select(v627, v625, (v627 < 0f)));
										let v635 = ((v633 * v633) + ((v631 * v631) + (v632 * v632)));
										let v636 = (v634 * v634);
										var v637 = v631;
										var v638 = v632;
										var v639 = v633;
										if (v635 > v636) {
											let v640 = (v634 * inverseSqrt(v635));
											v637 = (v631 * v640);
											v638 = (v632 * v640);
											v639 = (v633 * v640);
										}
										let v641 = (v622 + (v637 * 2.5f));
										let v642 = (v623 + (v638 * 2.5f));
										let v643 = (v624 + (v639 * 2.5f));
										let v644 = ((v619 - ((v459 * v642) - (v458 * v643))) * (-0.2857143f));
										let v645 = ((v620 - ((v457 * v643) - (v459 * v641))) * (-0.2857143f));
										let v646 = ((v621 - ((v458 * v641) - (v457 * v642))) * (-0.2857143f));
										let v647 = (v618 * v625);
										let v648 = ((v646 * v646) + ((v644 * v644) + (v645 * v645)));
										var v649 = v644;
										var v650 = v645;
										var v651 = v646;
										if (v648 > (v647 * v647)) {
											let v652 = (v647 * inverseSqrt(v648));
											v649 = (v644 * v652);
											v650 = (v645 * v652);
											v651 = (v646 * v652);
										}
										let v653 = ((v458 * v651) - (v459 * v650));
										let v654 = ((v459 * v649) - (v457 * v651));
										let v655 = ((v457 * v650) - (v458 * v649));
										let v656 = (v653 - v628);
										let v657 = (v654 - v629);
										let v658 = (v655 - v630);
										let v659 = ((v658 * v658) + ((v656 * v656) + (v657 * v657)));
										var v660 = v656;
										var v661 = v657;
										var v662 = v658;
										if (v659 > v636) {
											let v663 = (v634 * inverseSqrt(v659));
											v660 = (v656 * v663);
											v661 = (v657 * v663);
											v662 = (v658 * v663);
										}
										let v664 = ((v457 * v618) + v649);
										let v665 = ((v458 * v618) + v650);
										let v666 = ((v459 * v618) + v651);
										v604 = v666;
										v605 = v665;
										v606 = v664;
										v607 = true;
										v608 = (v449 + (v388 * (v662 - v655)));
										v609 = (v450 + (v388 * (v661 - v654)));
										v610 = (v451 + (v388 * (v660 - v653)));
										v611 = (v452 + v666);
										v612 = (v453 + v665);
										v613 = (v454 + v664);
									}
									let v667 = bitcast<f32>(materials_[v171 + 1u].x);
									var v668 = true;
									if v431 {
										let v669 = (v606 * v667);
										let v670 = (v605 * v667);
										let v671 = (v604 * v667);
										let v672 = colliders_[v463 + 24u];
										let v673 = bitcast<f32>(v672.z);
										if (!(v673 == 0f)) {
											if (!(((v671 * v671) + ((v669 * v669) + (v670 * v670))) == 0f)) {
												let v674 = (1f / v673);
												let v675 = (v674 * ((v481 * v670) - (v480 * v671)));
												let v676 = (v674 * ((v479 * v671) - (v481 * v669)));
												let v677 = (v674 * ((v480 * v669) - (v479 * v670)));
												let v678 = v30 * 2u + v462 * 31u;
												let v679 = wide_from_float(min(max((v669 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v680 = u32(atomicAdd(&impulse_sums_[v678 * 2u], u32(v679.x)));
												let v681 = (u32((v680 > (v679.x ^ 4294967295u))) + vec2u(v679.y >> 0u, 0u).x);
												if (v681 != 0u) {
													atomicAdd(&impulse_sums_[v678 * 2u + 1u], u32(v681));
												}
												let v682 = wide_from_float(min(max((v670 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v683 = u32(atomicAdd(&impulse_sums_[v678 * 2u + 2u], u32(v682.x)));
												let v684 = (u32((v683 > (v682.x ^ 4294967295u))) + vec2u(v682.y >> 0u, 0u).x);
												if (v684 != 0u) {
													atomicAdd(&impulse_sums_[v678 * 2u + 3u], u32(v684));
												}
												let v685 = wide_from_float(min(max((v671 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v686 = u32(atomicAdd(&impulse_sums_[v678 * 2u + 4u], u32(v685.x)));
												let v687 = (u32((v686 > (v685.x ^ 4294967295u))) + vec2u(v685.y >> 0u, 0u).x);
												if (v687 != 0u) {
													atomicAdd(&impulse_sums_[v678 * 2u + 5u], u32(v687));
												}
												let v688 = wide_from_float(min(max((v675 * 16777216f), (-1e+15f)), 1e+15f));
												let v689 = u32(atomicAdd(&impulse_sums_[v678 * 2u + 6u], u32(v688.x)));
												let v690 = (u32((v689 > (v688.x ^ 4294967295u))) + vec2u(v688.y >> 0u, 0u).x);
												if (v690 != 0u) {
													atomicAdd(&impulse_sums_[v678 * 2u + 7u], u32(v690));
												}
												let v691 = wide_from_float(min(max((v676 * 16777216f), (-1e+15f)), 1e+15f));
												let v692 = u32(atomicAdd(&impulse_sums_[v678 * 2u + 8u], u32(v691.x)));
												let v693 = (u32((v692 > (v691.x ^ 4294967295u))) + vec2u(v691.y >> 0u, 0u).x);
												if (v693 != 0u) {
													atomicAdd(&impulse_sums_[v678 * 2u + 9u], u32(v693));
												}
												let v694 = wide_from_float(min(max((v677 * 16777216f), (-1e+15f)), 1e+15f));
												let v695 = u32(atomicAdd(&impulse_sums_[v678 * 2u + 10u], u32(v694.x)));
												let v696 = (u32((v695 > (v694.x ^ 4294967295u))) + vec2u(v694.y >> 0u, 0u).x);
												if (v696 != 0u) {
													atomicAdd(&impulse_sums_[v678 * 2u + 11u], u32(v696));
												}
											}
										}
										v668 = false;
									}
									if v668 {
										let v697 = (((v606 * v606) + (v605 * v605)) + (v604 * v604));
										if (!(v697 == 0f)) {
											let v698 = (v606 * v667);
											let v699 = (v605 * v667);
											let v700 = (v604 * v667);
											let v701 = colliders_[v463 + 24u];
											let v702 = bitcast<f32>(v701.z);
											if (!(v702 == 0f)) {
												if (!(((v700 * v700) + ((v698 * v698) + (v699 * v699))) == 0f)) {
													let v703 = (1f / v702);
													let v704 = (((v481 * v699) - (v480 * v700)) * v703);
													let v705 = (((v479 * v700) - (v481 * v698)) * v703);
													let v706 = (((v480 * v698) - (v479 * v699)) * v703);
													let v707 = v30 * 2u + v462 * 31u;
													let v708 = wide_from_float(min(max((v698 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v709 = u32(atomicAdd(&impulse_sums_[v707 * 2u], u32(v708.x)));
													let v710 = (u32((v709 > (v708.x ^ 4294967295u))) + vec2u(v708.y >> 0u, 0u).x);
													if (v710 != 0u) {
														atomicAdd(&impulse_sums_[v707 * 2u + 1u], u32(v710));
													}
													let v711 = wide_from_float(min(max((v699 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v712 = u32(atomicAdd(&impulse_sums_[v707 * 2u + 2u], u32(v711.x)));
													let v713 = (u32((v712 > (v711.x ^ 4294967295u))) + vec2u(v711.y >> 0u, 0u).x);
													if (v713 != 0u) {
														atomicAdd(&impulse_sums_[v707 * 2u + 3u], u32(v713));
													}
													let v714 = wide_from_float(min(max((v700 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v715 = u32(atomicAdd(&impulse_sums_[v707 * 2u + 4u], u32(v714.x)));
													let v716 = (u32((v715 > (v714.x ^ 4294967295u))) + vec2u(v714.y >> 0u, 0u).x);
													if (v716 != 0u) {
														atomicAdd(&impulse_sums_[v707 * 2u + 5u], u32(v716));
													}
													let v717 = wide_from_float(min(max((v704 * 16777216f), (-1e+15f)), 1e+15f));
													let v718 = u32(atomicAdd(&impulse_sums_[v707 * 2u + 6u], u32(v717.x)));
													let v719 = (u32((v718 > (v717.x ^ 4294967295u))) + vec2u(v717.y >> 0u, 0u).x);
													if (v719 != 0u) {
														atomicAdd(&impulse_sums_[v707 * 2u + 7u], u32(v719));
													}
													let v720 = wide_from_float(min(max((v705 * 16777216f), (-1e+15f)), 1e+15f));
													let v721 = u32(atomicAdd(&impulse_sums_[v707 * 2u + 8u], u32(v720.x)));
													let v722 = (u32((v721 > (v720.x ^ 4294967295u))) + vec2u(v720.y >> 0u, 0u).x);
													if (v722 != 0u) {
														atomicAdd(&impulse_sums_[v707 * 2u + 9u], u32(v722));
													}
													let v723 = wide_from_float(min(max((v706 * 16777216f), (-1e+15f)), 1e+15f));
													let v724 = u32(atomicAdd(&impulse_sums_[v707 * 2u + 10u], u32(v723.x)));
													let v725 = (u32((v724 > (v723.x ^ 4294967295u))) + vec2u(v723.y >> 0u, 0u).x);
													if (v725 != 0u) {
														atomicAdd(&impulse_sums_[v707 * 2u + 11u], u32(v725));
													}
												}
											}
											let v726 = inverseSqrt((v697 + 1e-30f));
											let v727 = colliders_[v463 + 24u];
											if (v727.w != 4294967295u) {
												let v728 = (v604 * v726);
												let v729 = (v605 * v726);
												let v730 = (v606 * v726);
												let v731 = v28 * 2u + v727.w * 77u;
												let v732 = bodies_[v731 + 4u];
												let v733 = bodies_[v731 + 5u];
												let v734 = (v174 - bitcast<f32>(v732.y));
												let v735 = (v175 - bitcast<f32>(v733.x));
												let v736 = (v176 - bitcast<f32>(v733.y));
												let v737 = ((v728 * v735) - (v729 * v736));
												let v738 = ((v730 * v736) - (v728 * v734));
												let v739 = ((v729 * v734) - (v730 * v735));
												let v740 = bodies_[v731 + 66u];
												let v741 = bodies_[v731 + 67u];
												let v742 = bodies_[v731 + 68u];
												let v743 = bodies_[v731 + 69u];
												let v744 = bodies_[v731 + 70u];
												let v745 = ((v737 * (((bitcast<f32>(v740.y) * v737) + (v738 * bitcast<f32>(v742.x))) + (v739 * bitcast<f32>(v743.y)))) + (v738 * (((bitcast<f32>(v741.x) * v737) + (v738 * bitcast<f32>(v742.y))) + (v739 * bitcast<f32>(v744.x)))));
												let v746 = v30 * 2u + v462 * 31u;
												let v747 = ((v667 * (bitcast<f32>(v740.x) + (v745 + (v739 * (((v737 * bitcast<f32>(v741.y)) + (v738 * bitcast<f32>(v743.x))) + (v739 * bitcast<f32>(v744.y))))))) * 16777216f);
												let v748 = wide_from_float(min(max(v747, (-1e+15f)), 1e+15f));
												let v749 = u32(atomicAdd(&impulse_sums_[v746 * 2u + 12u], u32(v748.x)));
												let v750 = (u32((v749 > (v748.x ^ 4294967295u))) + vec2u(v748.y >> 0u, 0u).x);
												if (v750 != 0u) {
													atomicAdd(&impulse_sums_[v746 * 2u + 13u], u32(v750));
												}
											}
										}
									}
									v466 = v607;
									v467 = v608;
									v468 = v609;
									v469 = v610;
									v470 = v611;
									v471 = v612;
									v472 = v613;
								}
								let v751 = (v447 + 1u);
								if (v751 == v162) {
									v440 = v466;
									v441 = v467;
									v442 = v468;
									v443 = v469;
									v444 = v470;
									v445 = v471;
									v446 = v472;
									break;
								}
								else {
									v432 = v751;
									v433 = v466;
									v434 = v467;
									v435 = v468;
									v436 = v469;
									v437 = v470;
									v438 = v471;
									v439 = v472;
									continue;
								}
							}
							v422 = v440;
							v423 = v441;
							v424 = v442;
							v425 = v443;
							v426 = v444;
							v427 = v445;
							v428 = v446;
						}
						var v752 = 0u;
						if v40 {
							var v753 = v57;
							var v754 = v56;
							var v755 = v55;
							var v756 = v64;
							var v757 = v65;
							var v758 = v66;
							var v759 = v73;
							var v760 = v74;
							var v761 = v75;
							if v47 {
								v753 = v128;
								v754 = v127;
								v755 = v126;
								v756 = v129;
								v757 = v130;
								v758 = v131;
								v759 = v132;
								v760 = v133;
								v761 = v134;
							}
							let v762 = ((v391 * v753) + ((v390 * v754) + (v389 * v755)));
							let v763 = (((v389 * v756) + (v390 * v757)) + (v391 * v758));
							let v764 = (((v389 * v759) + (v390 * v760)) + (v391 * v761));
							var v765 = 0u;
							if (max(max((abs(v762) - v94), (abs(v763) - v95)), (abs(v764) - v96)) > 0f) {
								let v766 = (((select(0u, 2u, (v764 > v96)) | u32((v764 < v99))) << 4u) | (((select(0u, 2u, (v763 > v95)) | u32((v763 < v98))) << 2u) | (select(0u, 2u, (v762 > v94)) | u32((v762 < v97)))));
								v765 = v766;
							}
							v752 = v765;
						}
						var v767 = v422;
						var v768 = v415;
						var v769 = v423;
						var v770 = v424;
						var v771 = v425;
						var v772 = v426;
						var v773 = v427;
						var v774 = v428;
						if (v752 != 0u) {
							var v775 = v57;
							var v776 = v56;
							var v777 = v55;
							var v778 = v64;
							var v779 = v65;
							var v780 = v66;
							var v781 = v73;
							var v782 = v74;
							var v783 = v75;
							if v47 {
								v775 = v128;
								v776 = v127;
								v777 = v126;
								v778 = v129;
								v779 = v130;
								v780 = v131;
								v781 = v132;
								v782 = v133;
								v783 = v134;
							}
							let v784 = ((v391 * v775) + ((v390 * v776) + (v389 * v777)));
							let v785 = (((v389 * v778) + (v390 * v779)) + (v391 * v780));
							let v786 = (((v389 * v781) + (v390 * v782)) + (v391 * v783));
							var v787 = v752;
							var v788 = v422;
							var v789 = v423;
							var v790 = v424;
							var v791 = v425;
							var v792 = v426;
							var v793 = v427;
							var v794 = v428;
							var v795 = bool();
							var v796 = f32();
							var v797 = f32();
							var v798 = f32();
							var v799 = f32();
							var v800 = f32();
							var v801 = f32();
							loop {
								let v802 = v787;
								let v803 = v788;
								let v804 = v789;
								let v805 = v790;
								let v806 = v791;
								let v807 = v792;
								let v808 = v793;
								let v809 = v794;
								let v810 = countTrailingZeros(v802);
								let v811 = select(0f, 1f, (v810 < 2u));
								let v812 = select(0f, 1f, ((v810 & 30u) == 2u));
								let v813 = select(0f, 1f, (v810 > 3u));
								let v814 = ((v810 & 1u) == 0u);
								let v815 = select((-v813), v813, v814);
								let v816 = select((-v812), v812, v814);
								let v817 = select((-v811), v811, v814);
								let v818 = ((v781 * v815) + ((v777 * v817) + (v778 * v816)));
								let v819 = ((v782 * v815) + ((v776 * v817) + (v779 * v816)));
								let v820 = ((v783 * v815) + ((v775 * v817) + (v780 * v816)));
								let v821 = (v809 - v392);
								let v822 = (v808 - v393);
								let v823 = (v807 - v394);
								let v824 = ((((v93 * v813) + ((v91 * v811) + (v92 * v812))) + ((v786 * v815) + ((v784 * v817) + (v785 * v816)))) - v190);
								let v825 = ((v823 * v820) + ((v821 * v818) + (v822 * v819)));
								let v826 = select(v824, 0f, (abs(v824) < v31));
								let v827 = (min(((-select(v826, ((v32 + v826) * 0.1f), (v385 & (v826 < 0f)))) / v29), v33) - v825);
								var v828 = v803;
								var v829 = v804;
								var v830 = v805;
								var v831 = v806;
								var v832 = v807;
								var v833 = v808;
								var v834 = v809;
								if (!(v827 <= 0f)) {
									let v835 = (v821 - (v818 * v825));
									let v836 = (v822 - (v819 * v825));
									let v837 = (v823 - (v820 * v825));
									let v838 = (v190 * (v806 - v43));
									let v839 = (v190 * (v805 - v44));
									let v840 = (v190 * (v804 - v45));
									var v841 = v100;
									if v101 {
										let v842 = (max((-((v36 * v820) + ((v34 * v818) + (v35 * v819)))), 0f) * ((v837 * v837) + ((v835 * v835) + (v836 * v836))));
										v841 = ((((v842 * 2f) / (v38 + v842)) + 1f) * bitcast<f32>(materials_[v171 + 3u].x));
									}
									let v843 = bitcast<f32>(materials_[v171 + 3u].y);
									let v844 = (v838 * 0.4f);
									let v845 = (v839 * 0.4f);
									let v846 = (v840 * 0.4f);
									let v847 = (((v820 * v836) - (v819 * v837)) - v844);
									let v848 = (((v818 * v837) - (v820 * v835)) - v845);
									let v849 = (((v819 * v835) - (v818 * v836)) - v846);
									let v850 = (v827 * select(v843, v841, (v843 < 0f)));
									let v851 = ((v849 * v849) + ((v848 * v848) + (v847 * v847)));
									let v852 = (v850 * v850);
									var v853 = v847;
									var v854 = v848;
									var v855 = v849;
									if (v851 > v852) {
										let v856 = (v850 * inverseSqrt(v851));
										v853 = (v847 * v856);
										v854 = (v848 * v856);
										v855 = (v849 * v856);
									}
									let v857 = (v838 + (v853 * 2.5f));
									let v858 = (v839 + (v854 * 2.5f));
									let v859 = (v840 + (v855 * 2.5f));
									let v860 = ((v835 - ((v820 * v858) - (v819 * v859))) * (-0.2857143f));
									let v861 = ((v836 - ((v818 * v859) - (v820 * v857))) * (-0.2857143f));
									let v862 = ((v837 - ((v819 * v857) - (v818 * v858))) * (-0.2857143f));
									let v863 = (v827 * v841);
									let v864 = ((v862 * v862) + ((v860 * v860) + (v861 * v861)));
									var v865 = v860;
									var v866 = v861;
									var v867 = v862;
									if (v864 > (v863 * v863)) {
										let v868 = (v863 * inverseSqrt(v864));
										v865 = (v860 * v868);
										v866 = (v861 * v868);
										v867 = (v862 * v868);
									}
									let v869 = ((v819 * v867) - (v820 * v866));
									let v870 = ((v820 * v865) - (v818 * v867));
									let v871 = ((v818 * v866) - (v819 * v865));
									let v872 = (v869 - v844);
									let v873 = (v870 - v845);
									let v874 = (v871 - v846);
									let v875 = ((v874 * v874) + ((v872 * v872) + (v873 * v873)));
									var v876 = v872;
									var v877 = v873;
									var v878 = v874;
									if (v875 > v852) {
										let v879 = (v850 * inverseSqrt(v875));
										v876 = (v872 * v879);
										v877 = (v873 * v879);
										v878 = (v874 * v879);
									}
									v828 = true;
									v829 = (v804 + (v388 * (v878 - v871)));
									v830 = (v805 + (v388 * (v877 - v870)));
									v831 = (v806 + (v388 * (v876 - v869)));
									v832 = (v807 + ((v820 * v827) + v867));
									v833 = (v808 + ((v819 * v827) + v866));
									v834 = (v809 + ((v818 * v827) + v865));
								}
								let v880 = ((v802 + 4294967295u) & v802);
								if (v880 == 0u) {
									v795 = v828;
									v796 = v829;
									v797 = v830;
									v798 = v831;
									v799 = v832;
									v800 = v833;
									v801 = v834;
									break;
								}
								else {
									v787 = v880;
									v788 = v828;
									v789 = v829;
									v790 = v830;
									v791 = v831;
									v792 = v832;
									v793 = v833;
									v794 = v834;
									continue;
								}
							}
							v767 = v795;
							v768 = ((v415 | v395) & 255u);
							v769 = v796;
							v770 = v797;
							v771 = v798;
							v772 = v799;
							v773 = v800;
							v774 = v801;
						}
						let v881 = (v413 + 1u);
						if (v881 == v386) {
							v405 = v767;
							v406 = v768;
							v407 = v769;
							v408 = v770;
							v409 = v771;
							v410 = v772;
							v411 = v773;
							v412 = v774;
							break;
						}
						else {
							v396 = v881;
							v397 = v767;
							v398 = v768;
							v399 = v769;
							v400 = v770;
							v401 = v771;
							v402 = v772;
							v403 = v773;
							v404 = v774;
							continue;
						}
					}
					let v882 = ((v406 & 1u) != 0u);
					let v883 = sqrt(((((v412 * v412) + (v411 * v411)) + (v410 * v410)) + ((v190 * v387) * (((v409 * v409) + (v408 * v408)) + (v407 * v407)))));
					let v884 = ((v181.w & 50331648u) == 0u);
					var v885 = 1f;
					if ((v405 & (((v188 & 4u) & 255u) == 0u)) & ((v883 * v883) <= v103)) {
						let v886 = (v29 * (v102 * select(0.028f, 0.02f, v884)));
						var v887 = 0f;
						if (v883 > (v886 * 1.25f)) {
							v887 = (1f - (v886 / v883));
						}
						v885 = v887;
					}
					let v888 = (v170.w > 3221225471u);
					var v889 = min(max((v412 * v885), (-1e+15f)), 1e+15f);
					var v890 = min(max((v411 * v885), (-1e+15f)), 1e+15f);
					var v891 = min(max((v410 * v885), (-1e+15f)), 1e+15f);
					var v892 = min(max((v409 * v885), (-1e+15f)), 1e+15f);
					var v893 = min(max((v408 * v885), (-1e+15f)), 1e+15f);
					var v894 = min(max((v407 * v885), (-1e+15f)), 1e+15f);
					var v895 = v185;
					var v896 = v186;
					var v897 = v187;
					var v898 = select(select(33554432u, 16777216u, select(v884, true, v882)), 0u, (v885 > 0f));
					if v888 {
						let v899 = v104 + v157;
						let v900 = motion_before_[v899];
						v889 = bitcast<f32>(v900.x);
						v890 = bitcast<f32>(v900.y);
						v891 = bitcast<f32>(v900.z);
						v892 = 0f;
						v893 = 0f;
						v894 = 0f;
						v895 = 0u;
						v896 = 0u;
						v897 = 0u;
						v898 = 0u;
					}
					let v901 = (v174 + (v29 * v889));
					let v902 = (v175 + (v29 * v890));
					let v903 = (v176 + (v29 * v891));
					let v904 = bitcast<f32>(materials_[v171 + 1u].x);
					let v905 = min(v162, 2u);
					var v906 = f32();
					var v907 = f32();
					var v908 = f32();
					var v909 = f32();
					var v910 = f32();
					var v911 = f32();
					var v912 = f32();
					var v913 = true;
					if v191 {
						let v914 = (v190 * 0.8f);
						var v915 = 0u;
						var v916 = v891;
						var v917 = v890;
						var v918 = v889;
						var v919 = v903;
						var v920 = v902;
						var v921 = v901;
						var v922 = f32();
						var v923 = f32();
						var v924 = f32();
						var v925 = f32();
						var v926 = f32();
						var v927 = f32();
						loop {
							let v928 = v915;
							let v929 = v916;
							let v930 = v917;
							let v931 = v918;
							let v932 = v919;
							let v933 = v920;
							let v934 = v921;
							var v935 = 0u;
							var v936 = v929;
							var v937 = v930;
							var v938 = v931;
							var v939 = v932;
							var v940 = v933;
							var v941 = v934;
							var v942 = f32();
							var v943 = f32();
							var v944 = f32();
							var v945 = f32();
							var v946 = f32();
							var v947 = f32();
							loop {
								let v948 = v935;
								let v949 = v936;
								let v950 = v937;
								let v951 = v938;
								let v952 = v939;
								let v953 = v940;
								let v954 = v941;
								let v955 = v165 + (v948 * v164) * 2u;
								let v956 = contacts_[v955];
								let v957 = bitcast<f32>(v956.x);
								let v958 = bitcast<f32>(v956.y);
								let v959 = bitcast<f32>(v956.z);
								let v960 = bitcast<f32>(v956.w);
								let v961 = contacts_[v955 + 1u];
								var v962 = v954;
								var v963 = v953;
								var v964 = v952;
								var v965 = v951;
								var v966 = v950;
								var v967 = v949;
								if (!(v960 > v105)) {
									let v968 = contacts_[v955 + 1u];
									let v969 = bitcast<f32>(v968.z);
									let v970 = bitcast<f32>(v968.y);
									let v971 = bitcast<f32>(v968.x);
									let v972 = (((v969 * v969) + ((v970 * v970) + (v971 * v971))) > 0f);
									var v973 = false;
									var v974 = (!v972);
									if v972 {
										let v975 = contacts_[v165];
										v973 = true;
										v974 = (!(v960 > bitcast<f32>(v975.w)));
									}
									var v976 = false;
									var v977 = v973;
									if v974 {
										v976 = (!(v960 < 0f));
										v977 = false;
									}
									var v978 = v976;
									if v977 {
										let v979 = contacts_[v165];
										v978 = (!((v960 < 0f) | ((((v957 * bitcast<f32>(v979.x)) + (v958 * bitcast<f32>(v979.y))) + (v959 * bitcast<f32>(v979.z))) > 0.48f)));
									}
									var v980 = v949;
									var v981 = v950;
									var v982 = v951;
									var v983 = v952;
									var v984 = v953;
									var v985 = v954;
									if v978 {
										let v986 = (v961.w & 4095u);
										let v987 = v26 + v986 * 27u;
										let v988 = colliders_[v987 + 16u];
										let v989 = colliders_[v987 + 17u];
										let v990 = (((v957 * bitcast<f32>(v988.z)) + (v958 * bitcast<f32>(v988.w))) + (v959 * bitcast<f32>(v989.x)));
										let v991 = (((v957 * bitcast<f32>(v989.y)) + (v958 * bitcast<f32>(v989.z))) + (v959 * bitcast<f32>(v989.w)));
										let v992 = colliders_[v987 + 18u];
										let v993 = (((v957 * bitcast<f32>(v992.x)) + (v958 * bitcast<f32>(v992.y))) + (v959 * bitcast<f32>(v992.z)));
										let v994 = colliders_[v987 + 19u];
										let v995 = bitcast<f32>(v994.z);
										let v996 = bitcast<f32>(v994.w);
										let v997 = colliders_[v987 + 20u];
										let v998 = bitcast<f32>(v997.x);
										let v999 = bitcast<f32>(v997.y);
										let v1000 = bitcast<f32>(v997.z);
										let v1001 = bitcast<f32>(v997.w);
										let v1002 = colliders_[v987 + 21u];
										let v1003 = bitcast<f32>(v1002.x);
										let v1004 = bitcast<f32>(v1002.y);
										let v1005 = bitcast<f32>(v1002.z);
										let v1006 = (((v990 * v995) + (v991 * v999)) + (v993 * v1003));
										let v1007 = (((v990 * v996) + (v991 * v1000)) + (v993 * v1004));
										let v1008 = (((v990 * v998) + (v991 * v1001)) + (v993 * v1005));
										let v1009 = colliders_[v987 + 2u];
										let v1010 = (!(bitcast<f32>(v1009.z) == 0f));
										var v1011 = 0f;
										var v1012 = 0f;
										var v1013 = 0f;
										if v1010 {
											let v1014 = colliders_[v987 + 21u];
											let v1015 = colliders_[v987 + 22u];
											let v1016 = (v954 - bitcast<f32>(v1014.w));
											let v1017 = (v953 - bitcast<f32>(v1015.x));
											let v1018 = (v952 - bitcast<f32>(v1015.y));
											let v1019 = (((v995 * v1016) + (v996 * v1017)) + (v998 * v1018));
											let v1020 = (((v999 * v1016) + (v1000 * v1017)) + (v1001 * v1018));
											let v1021 = (((v1003 * v1016) + (v1004 * v1017)) + (v1005 * v1018));
											let v1022 = colliders_[v987 + 2u];
											let v1023 = bitcast<f32>(v1022.w);
											let v1024 = colliders_[v987];
											let v1025 = ((v961.w >> 12u) * 3u);
											let v1026 = v1024.z + v1025;
											let v1027 = pool_[v1026 * 4u];
											let v1028 = bitcast<f32>(v1027);
											let v1029 = pool_[v1026 * 4u + 1u];
											let v1030 = bitcast<f32>(v1029);
											let v1031 = pool_[v1026 * 4u + 2u];
											let v1032 = bitcast<f32>(v1031);
											let v1033 = pool_[v1026 * 4u + 4u];
											let v1034 = bitcast<f32>(v1033);
											let v1035 = pool_[v1026 * 4u + 5u];
											let v1036 = bitcast<f32>(v1035);
											let v1037 = pool_[v1026 * 4u + 6u];
											let v1038 = bitcast<f32>(v1037);
											let v1039 = pool_[v1026 * 4u + 8u];
											let v1040 = bitcast<f32>(v1039);
											let v1041 = pool_[v1026 * 4u + 9u];
											let v1042 = bitcast<f32>(v1041);
											let v1043 = pool_[v1026 * 4u + 10u];
											let v1044 = bitcast<f32>(v1043);
											var v1045 = v1028;
											var v1046 = v1030;
											var v1047 = v1032;
											var v1048 = v1034;
											var v1049 = v1036;
											var v1050 = v1038;
											var v1051 = v1040;
											var v1052 = v1042;
											var v1053 = v1044;
											if (!(v1023 == 0f)) {
												let v1054 = colliders_[v987 + 2u];
												let v1055 = v1054.x + v1025;
												let v1056 = pool_[v1055 * 4u];
												let v1057 = pool_[v1055 * 4u + 1u];
												let v1058 = pool_[v1055 * 4u + 2u];
												let v1059 = pool_[v1055 * 4u + 4u];
												let v1060 = pool_[v1055 * 4u + 5u];
												let v1061 = pool_[v1055 * 4u + 6u];
												let v1062 = pool_[v1055 * 4u + 8u];
												let v1063 = pool_[v1055 * 4u + 9u];
												let v1064 = pool_[v1055 * 4u + 10u];
												v1045 = (v1028 - (v1023 * bitcast<f32>(v1056)));
												v1046 = (v1030 - (v1023 * bitcast<f32>(v1057)));
												v1047 = (v1032 - (v1023 * bitcast<f32>(v1058)));
												v1048 = (v1034 - (v1023 * bitcast<f32>(v1059)));
												v1049 = (v1036 - (v1023 * bitcast<f32>(v1060)));
												v1050 = (v1038 - (v1023 * bitcast<f32>(v1061)));
												v1051 = (v1040 - (v1023 * bitcast<f32>(v1062)));
												v1052 = (v1042 - (v1023 * bitcast<f32>(v1063)));
												v1053 = (v1044 - (v1023 * bitcast<f32>(v1064)));
											}
											let v1065 = colliders_[v987 + 7u];
											let v1066 = colliders_[v987 + 8u];
											let v1067 = colliders_[v987 + 9u];
											let v1068 = (((v1019 * bitcast<f32>(v1065.y)) + (v1020 * bitcast<f32>(v1066.x))) + (v1021 * bitcast<f32>(v1066.w)));
											let v1069 = (((v1019 * bitcast<f32>(v1065.z)) + (v1020 * bitcast<f32>(v1066.y))) + (v1021 * bitcast<f32>(v1067.x)));
											let v1070 = (((v1019 * bitcast<f32>(v1065.w)) + (v1020 * bitcast<f32>(v1066.z))) + (v1021 * bitcast<f32>(v1067.y)));
											let v1071 = (v1048 - v1045);
											let v1072 = (v1049 - v1046);
											let v1073 = (v1050 - v1047);
											let v1074 = (v1051 - v1045);
											let v1075 = (v1052 - v1046);
											let v1076 = (v1053 - v1047);
											let v1077 = ((v1072 * v1076) - (v1073 * v1075));
											let v1078 = ((v1073 * v1074) - (v1071 * v1076));
											let v1079 = ((v1071 * v1075) - (v1072 * v1074));
											let v1080 = (v1045 - v1068);
											let v1081 = (v1046 - v1069);
											let v1082 = (v1047 - v1070);
											let v1083 = (v1048 - v1068);
											let v1084 = (v1049 - v1069);
											let v1085 = (v1050 - v1070);
											let v1086 = (v1051 - v1068);
											let v1087 = (v1052 - v1069);
											let v1088 = (v1053 - v1070);
											let v1089 = max(((v1079 * ((v1083 * v1087) - (v1086 * v1084))) + ((v1077 * ((v1084 * v1088) - (v1087 * v1085))) + (v1078 * ((v1086 * v1085) - (v1083 * v1088))))), 1e-30f);
											let v1090 = max(((v1079 * ((v1086 * v1081) - (v1080 * v1087))) + ((v1077 * ((v1087 * v1082) - (v1081 * v1088))) + (v1078 * ((v1080 * v1088) - (v1086 * v1082))))), 1e-30f);
											let v1091 = max(((v1079 * ((v1080 * v1084) - (v1083 * v1081))) + ((v1077 * ((v1081 * v1085) - (v1084 * v1082))) + (v1078 * ((v1083 * v1082) - (v1080 * v1085))))), 1e-30f);
											let v1092 = (1f / (v1091 + (v1089 + v1090)));
											let v1093 = (v1089 * v1092);
											let v1094 = (v1090 * v1092);
											let v1095 = (v1091 * v1092);
											let v1096 = colliders_[v987 + 2u];
											let v1097 = v1096.x + v1025;
											let v1098 = pool_[v1097 * 4u];
											let v1099 = pool_[v1097 * 4u + 1u];
											let v1100 = pool_[v1097 * 4u + 2u];
											let v1101 = pool_[v1097 * 4u + 4u];
											let v1102 = pool_[v1097 * 4u + 5u];
											let v1103 = pool_[v1097 * 4u + 6u];
											let v1104 = pool_[v1097 * 4u + 8u];
											let v1105 = pool_[v1097 * 4u + 9u];
											let v1106 = pool_[v1097 * 4u + 10u];
											let v1107 = ((bitcast<f32>(v1104) * v1095) + ((bitcast<f32>(v1098) * v1093) + (bitcast<f32>(v1101) * v1094)));
											let v1108 = ((bitcast<f32>(v1105) * v1095) + ((bitcast<f32>(v1099) * v1093) + (bitcast<f32>(v1102) * v1094)));
											let v1109 = ((bitcast<f32>(v1106) * v1095) + ((bitcast<f32>(v1100) * v1093) + (bitcast<f32>(v1103) * v1094)));
											let v1110 = colliders_[v987 + 5u];
											let v1111 = colliders_[v987 + 6u];
											let v1112 = (((bitcast<f32>(v1110.x) * v1107) + (bitcast<f32>(v1110.w) * v1108)) + (v1109 * bitcast<f32>(v1111.z)));
											let v1113 = (((bitcast<f32>(v1110.y) * v1107) + (bitcast<f32>(v1111.x) * v1108)) + (v1109 * bitcast<f32>(v1111.w)));
											let v1114 = (((bitcast<f32>(v1110.z) * v1107) + (bitcast<f32>(v1111.y) * v1108)) + (v1109 * bitcast<f32>(v1065.x)));
											v1011 = (((v998 * v1112) + (v1001 * v1113)) + (v1005 * v1114));
											v1012 = (((v996 * v1112) + (v1000 * v1113)) + (v1004 * v1114));
											v1013 = (((v995 * v1112) + (v999 * v1113)) + (v1003 * v1114));
										}
										let v1115 = colliders_[v987 + 18u];
										let v1116 = bitcast<f32>(v1115.w);
										let v1117 = colliders_[v987 + 19u];
										let v1118 = bitcast<f32>(v1117.x);
										let v1119 = bitcast<f32>(v1117.y);
										let v1120 = (((v1008 * ((v952 - v176) - (v29 * v1011))) + ((v1006 * ((v954 - v174) - (v29 * v1013))) + (v1007 * ((v953 - v175) - (v29 * v1012))))) + ((((v1006 - v957) * (v174 - v1116)) + ((v1007 - v958) * (v175 - v1118))) + ((v1008 - v959) * (v176 - v1119))));
										let v1121 = colliders_[v987 + 21u];
										let v1122 = bitcast<f32>(v1121.w);
										let v1123 = colliders_[v987 + 22u];
										let v1124 = bitcast<f32>(v1123.x);
										let v1125 = bitcast<f32>(v1123.y);
										let v1126 = ((v914 - v960) - (v1120 - (((v1006 * (v1122 - v1116)) + (v1007 * (v1124 - v1118))) + (v1008 * (v1125 - v1119)))));
										var v1127 = v949;
										var v1128 = v950;
										var v1129 = v951;
										var v1130 = v952;
										var v1131 = v953;
										var v1132 = v954;
										if (!(v1126 <= 0f)) {
											let v1133 = (v954 + (v1006 * v1126));
											let v1134 = (v953 + (v1007 * v1126));
											let v1135 = (v952 + (v1008 * v1126));
											let v1136 = colliders_[v987 + 22u];
											let v1137 = colliders_[v987 + 23u];
											let v1138 = bitcast<f32>(v1137.y);
											let v1139 = bitcast<f32>(v1137.z);
											let v1140 = bitcast<f32>(v1137.w);
											let v1141 = (v1133 - v1122);
											let v1142 = (v1134 - v1124);
											let v1143 = (v1135 - v1125);
											let v1144 = (bitcast<f32>(v1136.z) + ((v1143 * v1139) - (v1142 * v1140)));
											let v1145 = (bitcast<f32>(v1136.w) + ((v1141 * v1140) - (v1143 * v1138)));
											let v1146 = (bitcast<f32>(v1137.x) + ((v1142 * v1138) - (v1141 * v1139)));
											var v1147 = 0f;
											var v1148 = 0f;
											var v1149 = 0f;
											if v1010 {
												let v1150 = ((v998 * v1143) + ((v995 * v1141) + (v996 * v1142)));
												let v1151 = ((v1001 * v1143) + ((v999 * v1141) + (v1000 * v1142)));
												let v1152 = ((v1005 * v1143) + ((v1003 * v1141) + (v1004 * v1142)));
												let v1153 = colliders_[v987 + 2u];
												let v1154 = bitcast<f32>(v1153.w);
												let v1155 = colliders_[v987];
												let v1156 = ((v961.w >> 12u) * 3u);
												let v1157 = v1155.z + v1156;
												let v1158 = pool_[v1157 * 4u];
												let v1159 = bitcast<f32>(v1158);
												let v1160 = pool_[v1157 * 4u + 1u];
												let v1161 = bitcast<f32>(v1160);
												let v1162 = pool_[v1157 * 4u + 2u];
												let v1163 = bitcast<f32>(v1162);
												let v1164 = pool_[v1157 * 4u + 4u];
												let v1165 = bitcast<f32>(v1164);
												let v1166 = pool_[v1157 * 4u + 5u];
												let v1167 = bitcast<f32>(v1166);
												let v1168 = pool_[v1157 * 4u + 6u];
												let v1169 = bitcast<f32>(v1168);
												let v1170 = pool_[v1157 * 4u + 8u];
												let v1171 = bitcast<f32>(v1170);
												let v1172 = pool_[v1157 * 4u + 9u];
												let v1173 = bitcast<f32>(v1172);
												let v1174 = pool_[v1157 * 4u + 10u];
												let v1175 = bitcast<f32>(v1174);
												var v1176 = v1159;
												var v1177 = v1161;
												var v1178 = v1163;
												var v1179 = v1165;
												var v1180 = v1167;
												var v1181 = v1169;
												var v1182 = v1171;
												var v1183 = v1173;
												var v1184 = v1175;
												if (!(v1154 == 0f)) {
													let v1185 = colliders_[v987 + 2u];
													let v1186 = v1185.x + v1156;
													let v1187 = pool_[v1186 * 4u];
													let v1188 = pool_[v1186 * 4u + 1u];
													let v1189 = pool_[v1186 * 4u + 2u];
													let v1190 = pool_[v1186 * 4u + 4u];
													let v1191 = pool_[v1186 * 4u + 5u];
													let v1192 = pool_[v1186 * 4u + 6u];
													let v1193 = pool_[v1186 * 4u + 8u];
													let v1194 = pool_[v1186 * 4u + 9u];
													let v1195 = pool_[v1186 * 4u + 10u];
													v1176 = (v1159 - (v1154 * bitcast<f32>(v1187)));
													v1177 = (v1161 - (v1154 * bitcast<f32>(v1188)));
													v1178 = (v1163 - (v1154 * bitcast<f32>(v1189)));
													v1179 = (v1165 - (v1154 * bitcast<f32>(v1190)));
													v1180 = (v1167 - (v1154 * bitcast<f32>(v1191)));
													v1181 = (v1169 - (v1154 * bitcast<f32>(v1192)));
													v1182 = (v1171 - (v1154 * bitcast<f32>(v1193)));
													v1183 = (v1173 - (v1154 * bitcast<f32>(v1194)));
													v1184 = (v1175 - (v1154 * bitcast<f32>(v1195)));
												}
												let v1196 = colliders_[v987 + 7u];
												let v1197 = colliders_[v987 + 8u];
												let v1198 = colliders_[v987 + 9u];
												let v1199 = (((v1150 * bitcast<f32>(v1196.y)) + (v1151 * bitcast<f32>(v1197.x))) + (v1152 * bitcast<f32>(v1197.w)));
												let v1200 = (((v1150 * bitcast<f32>(v1196.z)) + (v1151 * bitcast<f32>(v1197.y))) + (v1152 * bitcast<f32>(v1198.x)));
												let v1201 = (((v1150 * bitcast<f32>(v1196.w)) + (v1151 * bitcast<f32>(v1197.z))) + (v1152 * bitcast<f32>(v1198.y)));
												let v1202 = (v1179 - v1176);
												let v1203 = (v1180 - v1177);
												let v1204 = (v1181 - v1178);
												let v1205 = (v1182 - v1176);
												let v1206 = (v1183 - v1177);
												let v1207 = (v1184 - v1178);
												let v1208 = ((v1203 * v1207) - (v1204 * v1206));
												let v1209 = ((v1204 * v1205) - (v1202 * v1207));
												let v1210 = ((v1202 * v1206) - (v1203 * v1205));
												let v1211 = (v1176 - v1199);
												let v1212 = (v1177 - v1200);
												let v1213 = (v1178 - v1201);
												let v1214 = (v1179 - v1199);
												let v1215 = (v1180 - v1200);
												let v1216 = (v1181 - v1201);
												let v1217 = (v1182 - v1199);
												let v1218 = (v1183 - v1200);
												let v1219 = (v1184 - v1201);
												let v1220 = max(((v1210 * ((v1214 * v1218) - (v1217 * v1215))) + ((v1208 * ((v1215 * v1219) - (v1218 * v1216))) + (v1209 * ((v1217 * v1216) - (v1214 * v1219))))), 1e-30f);
												let v1221 = max(((v1210 * ((v1217 * v1212) - (v1211 * v1218))) + ((v1208 * ((v1218 * v1213) - (v1212 * v1219))) + (v1209 * ((v1211 * v1219) - (v1217 * v1213))))), 1e-30f);
												let v1222 = max(((v1210 * ((v1211 * v1215) - (v1214 * v1212))) + ((v1208 * ((v1212 * v1216) - (v1215 * v1213))) + (v1209 * ((v1214 * v1213) - (v1211 * v1216))))), 1e-30f);
												let v1223 = (1f / (v1222 + (v1220 + v1221)));
												let v1224 = (v1220 * v1223);
												let v1225 = (v1221 * v1223);
												let v1226 = (v1222 * v1223);
												let v1227 = colliders_[v987 + 2u];
												let v1228 = v1227.x + v1156;
												let v1229 = pool_[v1228 * 4u];
												let v1230 = pool_[v1228 * 4u + 1u];
												let v1231 = pool_[v1228 * 4u + 2u];
												let v1232 = pool_[v1228 * 4u + 4u];
												let v1233 = pool_[v1228 * 4u + 5u];
												let v1234 = pool_[v1228 * 4u + 6u];
												let v1235 = pool_[v1228 * 4u + 8u];
												let v1236 = pool_[v1228 * 4u + 9u];
												let v1237 = pool_[v1228 * 4u + 10u];
												let v1238 = ((bitcast<f32>(v1235) * v1226) + ((bitcast<f32>(v1229) * v1224) + (bitcast<f32>(v1232) * v1225)));
												let v1239 = ((bitcast<f32>(v1236) * v1226) + ((bitcast<f32>(v1230) * v1224) + (bitcast<f32>(v1233) * v1225)));
												let v1240 = ((bitcast<f32>(v1237) * v1226) + ((bitcast<f32>(v1231) * v1224) + (bitcast<f32>(v1234) * v1225)));
												let v1241 = colliders_[v987 + 5u];
												let v1242 = colliders_[v987 + 6u];
												let v1243 = (((bitcast<f32>(v1241.x) * v1238) + (bitcast<f32>(v1241.w) * v1239)) + (v1240 * bitcast<f32>(v1242.z)));
												let v1244 = (((bitcast<f32>(v1241.y) * v1238) + (bitcast<f32>(v1242.x) * v1239)) + (v1240 * bitcast<f32>(v1242.w)));
												let v1245 = (((bitcast<f32>(v1241.z) * v1238) + (bitcast<f32>(v1242.y) * v1239)) + (v1240 * bitcast<f32>(v1196.x)));
												v1147 = (((v998 * v1243) + (v1001 * v1244)) + (v1005 * v1245));
												v1148 = (((v996 * v1243) + (v1000 * v1244)) + (v1004 * v1245));
												v1149 = (((v995 * v1243) + (v999 * v1244)) + (v1003 * v1245));
											}
											let v1246 = (v951 - (v1144 + v1149));
											let v1247 = (v950 - (v1145 + v1148));
											let v1248 = (v949 - (v1146 + v1147));
											let v1249 = (((v1006 * v1246) + (v1007 * v1247)) + (v1008 * v1248));
											var v1250 = 0f;
											var v1251 = 0f;
											var v1252 = 0f;
											var v1253 = v949;
											var v1254 = v950;
											var v1255 = v951;
											if (!(v1249 >= 0f)) {
												let v1256 = colliders_[v987 + 24u];
												let v1257 = ((max(bitcast<f32>(v1256.y), 0f) + 1f) * (-v1249));
												let v1258 = (v1246 - (v1006 * v1249));
												let v1259 = (v1247 - (v1007 * v1249));
												let v1260 = (v1248 - (v1008 * v1249));
												let v1261 = (max(bitcast<f32>(v1256.x), 0f) * v1257);
												let v1262 = ((v1260 * v1260) + ((v1258 * v1258) + (v1259 * v1259)));
												var v1263 = v1258;
												var v1264 = v1259;
												var v1265 = v1260;
												if (v1262 > (v1261 * v1261)) {
													let v1266 = (v1261 * inverseSqrt(v1262));
													v1263 = (v1258 * v1266);
													v1264 = (v1259 * v1266);
													v1265 = (v1260 * v1266);
												}
												let v1267 = ((v1006 * v1257) - v1263);
												let v1268 = ((v1007 * v1257) - v1264);
												let v1269 = ((v1008 * v1257) - v1265);
												let v1270 = (v951 + v1267);
												let v1271 = (v950 + v1268);
												let v1272 = (v949 + v1269);
												let v1273 = (((v1267 * v1267) + (v1268 * v1268)) + (v1269 * v1269));
												if (!(v1273 == 0f)) {
													let v1274 = (v904 * v1267);
													let v1275 = (v904 * v1268);
													let v1276 = (v904 * v1269);
													let v1277 = colliders_[v987 + 24u];
													let v1278 = bitcast<f32>(v1277.z);
													if (!(v1278 == 0f)) {
														if (!((((v1274 * v1274) + (v1275 * v1275)) + (v1276 * v1276)) == 0f)) {
															let v1279 = (1f / v1278);
															let v1280 = (((v1143 * v1275) - (v1142 * v1276)) * v1279);
															let v1281 = (((v1141 * v1276) - (v1143 * v1274)) * v1279);
															let v1282 = (((v1142 * v1274) - (v1141 * v1275)) * v1279);
															let v1283 = v30 * 2u + v986 * 31u;
															let v1284 = wide_from_float(min(max((v1274 * (-16777216f)), (-1e+15f)), 1e+15f));
															let v1285 = u32(atomicAdd(&impulse_sums_[v1283 * 2u], u32(v1284.x)));
															let v1286 = (u32((v1285 > (v1284.x ^ 4294967295u))) + vec2u(v1284.y >> 0u, 0u).x);
															if (v1286 != 0u) {
																atomicAdd(&impulse_sums_[v1283 * 2u + 1u], u32(v1286));
															}
															let v1287 = wide_from_float(min(max((v1275 * (-16777216f)), (-1e+15f)), 1e+15f));
															let v1288 = u32(atomicAdd(&impulse_sums_[v1283 * 2u + 2u], u32(v1287.x)));
															let v1289 = (u32((v1288 > (v1287.x ^ 4294967295u))) + vec2u(v1287.y >> 0u, 0u).x);
															if (v1289 != 0u) {
																atomicAdd(&impulse_sums_[v1283 * 2u + 3u], u32(v1289));
															}
															let v1290 = wide_from_float(min(max((v1276 * (-16777216f)), (-1e+15f)), 1e+15f));
															let v1291 = u32(atomicAdd(&impulse_sums_[v1283 * 2u + 4u], u32(v1290.x)));
															let v1292 = (u32((v1291 > (v1290.x ^ 4294967295u))) + vec2u(v1290.y >> 0u, 0u).x);
															if (v1292 != 0u) {
																atomicAdd(&impulse_sums_[v1283 * 2u + 5u], u32(v1292));
															}
															let v1293 = wide_from_float(min(max((v1280 * 16777216f), (-1e+15f)), 1e+15f));
															let v1294 = u32(atomicAdd(&impulse_sums_[v1283 * 2u + 6u], u32(v1293.x)));
															let v1295 = (u32((v1294 > (v1293.x ^ 4294967295u))) + vec2u(v1293.y >> 0u, 0u).x);
															if (v1295 != 0u) {
																atomicAdd(&impulse_sums_[v1283 * 2u + 7u], u32(v1295));
															}
															let v1296 = wide_from_float(min(max((v1281 * 16777216f), (-1e+15f)), 1e+15f));
															let v1297 = u32(atomicAdd(&impulse_sums_[v1283 * 2u + 8u], u32(v1296.x)));
															let v1298 = (u32((v1297 > (v1296.x ^ 4294967295u))) + vec2u(v1296.y >> 0u, 0u).x);
															if (v1298 != 0u) {
																atomicAdd(&impulse_sums_[v1283 * 2u + 9u], u32(v1298));
															}
															let v1299 = wide_from_float(min(max((v1282 * 16777216f), (-1e+15f)), 1e+15f));
															let v1300 = u32(atomicAdd(&impulse_sums_[v1283 * 2u + 10u], u32(v1299.x)));
															let v1301 = (u32((v1300 > (v1299.x ^ 4294967295u))) + vec2u(v1299.y >> 0u, 0u).x);
															if (v1301 != 0u) {
																atomicAdd(&impulse_sums_[v1283 * 2u + 11u], u32(v1301));
															}
														}
													}
													let v1302 = inverseSqrt((v1273 + 1e-30f));
													let v1303 = colliders_[v987 + 24u];
													if (v1303.w != 4294967295u) {
														let v1304 = (v1269 * v1302);
														let v1305 = (v1268 * v1302);
														let v1306 = (v1267 * v1302);
														let v1307 = v28 * 2u + v1303.w * 77u;
														let v1308 = bodies_[v1307 + 4u];
														let v1309 = bodies_[v1307 + 5u];
														let v1310 = (v1133 - bitcast<f32>(v1308.y));
														let v1311 = (v1134 - bitcast<f32>(v1309.x));
														let v1312 = (v1135 - bitcast<f32>(v1309.y));
														let v1313 = ((v1304 * v1311) - (v1305 * v1312));
														let v1314 = ((v1306 * v1312) - (v1304 * v1310));
														let v1315 = ((v1305 * v1310) - (v1306 * v1311));
														let v1316 = bodies_[v1307 + 66u];
														let v1317 = bodies_[v1307 + 67u];
														let v1318 = bodies_[v1307 + 68u];
														let v1319 = bodies_[v1307 + 69u];
														let v1320 = bodies_[v1307 + 70u];
														let v1321 = ((v1313 * (((bitcast<f32>(v1316.y) * v1313) + (v1314 * bitcast<f32>(v1318.x))) + (v1315 * bitcast<f32>(v1319.y)))) + (v1314 * (((bitcast<f32>(v1317.x) * v1313) + (v1314 * bitcast<f32>(v1318.y))) + (v1315 * bitcast<f32>(v1320.x)))));
														let v1322 = v30 * 2u + v986 * 31u;
														let v1323 = ((v904 * (bitcast<f32>(v1316.x) + (v1321 + (v1315 * (((v1313 * bitcast<f32>(v1317.y)) + (v1314 * bitcast<f32>(v1319.x))) + (v1315 * bitcast<f32>(v1320.y))))))) * 16777216f);
														let v1324 = wide_from_float(min(max(v1323, (-1e+15f)), 1e+15f));
														let v1325 = u32(atomicAdd(&impulse_sums_[v1322 * 2u + 12u], u32(v1324.x)));
														let v1326 = (u32((v1325 > (v1324.x ^ 4294967295u))) + vec2u(v1324.y >> 0u, 0u).x);
														if (v1326 != 0u) {
															atomicAdd(&impulse_sums_[v1322 * 2u + 13u], u32(v1326));
														}
													}
												}
												v1250 = v1265;
												v1251 = v1264;
												v1252 = v1263;
												v1253 = v1272;
												v1254 = v1271;
												v1255 = v1270;
											}
											v1127 = v1253;
											v1128 = v1254;
											v1129 = v1255;
											v1130 = (v1135 - (v29 * v1250));
											v1131 = (v1134 - (v29 * v1251));
											v1132 = (v1133 - (v29 * v1252));
										}
										v980 = v1127;
										v981 = v1128;
										v982 = v1129;
										v983 = v1130;
										v984 = v1131;
										v985 = v1132;
									}
									v962 = v985;
									v963 = v984;
									v964 = v983;
									v965 = v982;
									v966 = v981;
									v967 = v980;
								}
								let v1327 = (v948 + 1u);
								if (v1327 == v162) {
									v942 = v962;
									v943 = v963;
									v944 = v964;
									v945 = v965;
									v946 = v966;
									v947 = v967;
									break;
								}
								else {
									v935 = v1327;
									v936 = v967;
									v937 = v966;
									v938 = v965;
									v939 = v964;
									v940 = v963;
									v941 = v962;
									continue;
								}
							}
							let v1328 = (v928 + 1u);
							if (v1328 == v905) {
								v922 = v942;
								v923 = v943;
								v924 = v944;
								v925 = v945;
								v926 = v946;
								v927 = v947;
								break;
							}
							else {
								v915 = v1328;
								v916 = v947;
								v917 = v946;
								v918 = v945;
								v919 = v944;
								v920 = v943;
								v921 = v942;
								continue;
							}
						}
						v906 = v927;
						v907 = v926;
						v908 = v925;
						v909 = v924;
						v910 = v923;
						v911 = v922;
						v912 = v914;
						v913 = false;
					}
					var v1329 = v912;
					var v1330 = v911;
					var v1331 = v910;
					var v1332 = v909;
					var v1333 = v908;
					var v1334 = v907;
					var v1335 = v906;
					if v913 {
						v1329 = (v190 * 0.8f);
						v1330 = v901;
						v1331 = v902;
						v1332 = v903;
						v1333 = v889;
						v1334 = v890;
						v1335 = v891;
					}
					let v1336 = select(v1329, v106, v888);
					var v1337 = v1335;
					var v1338 = v1334;
					var v1339 = v1333;
					var v1340 = v1332;
					var v1341 = v1331;
					var v1342 = v1330;
					if v40 {
						var v1343 = v57;
						var v1344 = v56;
						var v1345 = v55;
						var v1346 = v64;
						var v1347 = v65;
						var v1348 = v66;
						var v1349 = v73;
						var v1350 = v74;
						var v1351 = v75;
						if v107 {
							v1343 = v147;
							v1344 = v146;
							v1345 = v145;
							v1346 = v148;
							v1347 = v149;
							v1348 = v150;
							v1349 = v151;
							v1350 = v152;
							v1351 = v153;
						}
						let v1352 = (v1330 - v110);
						let v1353 = (v1331 - v111);
						let v1354 = (v1332 - v112);
						let v1355 = ((v1354 * v1343) + ((v1353 * v1344) + (v1352 * v1345)));
						let v1356 = (((v1352 * v1346) + (v1353 * v1347)) + (v1354 * v1348));
						let v1357 = (((v1352 * v1349) + (v1353 * v1350)) + (v1354 * v1351));
						let v1358 = max((v91 - v1336), 0f);
						let v1359 = max((v92 - v1336), 0f);
						let v1360 = max((v93 - v1336), 0f);
						var v1361 = v1335;
						var v1362 = v1334;
						var v1363 = v1333;
						var v1364 = v1332;
						var v1365 = v1331;
						var v1366 = v1330;
						if (((!(abs(v1355) <= v1358)) | (!(abs(v1356) <= v1359))) | (!(abs(v1357) <= v1360))) {
							let v1367 = min(max(v1355, (-v1358)), v1358);
							let v1368 = min(max(v1356, (-v1359)), v1359);
							let v1369 = min(max(v1357, (-v1360)), v1360);
							let v1370 = (((v1345 * v1367) + (v1346 * v1368)) + (v1349 * v1369));
							let v1371 = (((v1344 * v1367) + (v1347 * v1368)) + (v1350 * v1369));
							let v1372 = (((v1343 * v1367) + (v1348 * v1368)) + (v1351 * v1369));
							let v1373 = (v85 + ((v44 * v1372) - (v45 * v1371)));
							let v1374 = (v86 + ((v45 * v1370) - (v43 * v1372)));
							let v1375 = (v87 + ((v43 * v1371) - (v44 * v1370)));
							let v1376 = (v1333 - v1373);
							let v1377 = (v1334 - v1374);
							let v1378 = (v1335 - v1375);
							let v1379 = (select((-0f), 1f, (v1367 == v1355)) * ((v1343 * v1378) + ((v1345 * v1376) + (v1344 * v1377))));
							let v1380 = (select((-0f), 1f, (v1368 == v1356)) * ((v1348 * v1378) + ((v1346 * v1376) + (v1347 * v1377))));
							let v1381 = (select((-0f), 1f, (v1369 == v1357)) * ((v1351 * v1378) + ((v1349 * v1376) + (v1350 * v1377))));
							v1361 = (v1375 + ((v1351 * v1381) + ((v1343 * v1379) + (v1348 * v1380))));
							v1362 = (v1374 + ((v1350 * v1381) + ((v1344 * v1379) + (v1347 * v1380))));
							v1363 = (v1373 + ((v1349 * v1381) + ((v1345 * v1379) + (v1346 * v1380))));
							v1364 = (v112 + v1372);
							v1365 = (v111 + v1371);
							v1366 = (v110 + v1370);
						}
						v1337 = v1361;
						v1338 = v1362;
						v1339 = v1363;
						v1340 = v1364;
						v1341 = v1365;
						v1342 = v1366;
					}
					let v1382 = bitcast<f32>(materials_[v171 + 1u].x);
					let v1383 = (v1342 - v174);
					let v1384 = (v1341 - v175);
					let v1385 = (v1340 - v176);
					var v1386 = v1337;
					var v1387 = v1338;
					var v1388 = v1339;
					var v1389 = v1340;
					var v1390 = v1341;
					var v1391 = v1342;
					if (sqrt((((v1383 * v1383) + (v1384 * v1384)) + (v1385 * v1385))) > (v163 - v113)) {
						let v1392 = (v24 * select(0.25f, 0.1f, v888));
						let v1393 = (v1392 * v1392);
						let v1394 = (v1392 * 2f);
						let v1395 = (v1392 * 0.99f);
						var v1396 = 0u;
						var v1397 = v1337;
						var v1398 = v1338;
						var v1399 = v1339;
						var v1400 = v1340;
						var v1401 = v1341;
						var v1402 = v1342;
						var v1403 = 4294967295u;
						var v1404 = u32();
						var v1405 = f32();
						var v1406 = f32();
						var v1407 = f32();
						var v1408 = f32();
						var v1409 = f32();
						var v1410 = f32();
						var v1411 = u32();
						loop {
							let v1412 = v1396;
							let v1413 = v1397;
							let v1414 = v1398;
							let v1415 = v1399;
							let v1416 = v1400;
							let v1417 = v1401;
							let v1418 = v1402;
							let v1419 = v1403;
							let v1420 = min(v174, v1418);
							let v1421 = min(v175, v1417);
							let v1422 = min(v176, v1416);
							let v1423 = max(v174, v1418);
							let v1424 = max(v175, v1417);
							let v1425 = max(v176, v1416);
							var v1426 = 4294967295u;
							var v1427 = 0f;
							var v1428 = 0f;
							var v1429 = 0f;
							var v1430 = v1418;
							var v1431 = v1417;
							var v1432 = v1416;
							var v1433 = 3145725u;
							if v114 {
								let v1434 = max(max((v115 - v1423), ((v1420 - v118) + 0f)), 0f);
								let v1435 = max(max((v116 - v1424), ((v1421 - v119) + 0f)), 0f);
								let v1436 = max(max((v117 - v1425), ((v1422 - v120) + 0f)), 0f);
								var v1437 = 3145725u;
								var v1438 = v1416;
								var v1439 = v1417;
								var v1440 = v1418;
								var v1441 = 0f;
								var v1442 = 0f;
								var v1443 = 0f;
								var v1444 = 4294967295u;
								if (!(((v1436 * v1436) + ((v1435 * v1435) + (v1434 * v1434))) >= v1393)) {
									let v1445 = collider_bvh_[v121];
									let v1446 = collider_bvh_[v121 + 1u];
									let v1447 = max(max((bitcast<f32>(v1445.x) - v1423), ((v1420 - bitcast<f32>(v1446.x)) + 0f)), 0f);
									let v1448 = max(max((bitcast<f32>(v1445.y) - v1424), ((v1421 - bitcast<f32>(v1446.y)) + 0f)), 0f);
									let v1449 = max(max((bitcast<f32>(v1445.z) - v1425), ((v1422 - bitcast<f32>(v1446.z)) + 0f)), 0f);
									let v1450 = (v1419 != 4294967295u);
									let v1451 = v26 + v1419 * 27u;
									let v1452 = (v1412 != 3u);
									var v1453 = 4294967295u;
									var v1454 = 1f;
									var v1455 = 0f;
									var v1456 = 0f;
									var v1457 = 0f;
									var v1458 = v1418;
									var v1459 = v1417;
									var v1460 = v1416;
									var v1461 = 0u;
									var v1462 = (((v1447 * v1447) + (v1448 * v1448)) + (v1449 * v1449));
									var v1463 = (v1446.w | (v1445.w << 3u));
									var v1464 = 0u;
									var v1465 = u32();
									var v1466 = f32();
									var v1467 = f32();
									var v1468 = f32();
									var v1469 = f32();
									var v1470 = f32();
									var v1471 = f32();
									var v1472 = u32();
									loop {
										let v1473 = v1453;
										let v1474 = v1454;
										let v1475 = v1455;
										let v1476 = v1456;
										let v1477 = v1457;
										let v1478 = v1458;
										let v1479 = v1459;
										let v1480 = v1460;
										let v1481 = v1461;
										let v1482 = v1462;
										let v1483 = v1463;
										let v1484 = v1464;
										let v1485 = (v1482 < v1393);
										let v1486 = (v1483 & 7u);
										var v1487 = v1483;
										var v1488 = v1484;
										var v1489 = v1485;
										var v1490 = v1486;
										if (v1485 & (v1486 == 0u)) {
											var v1491 = v1484;
											var v1492 = v1483;
											var v1493 = u32();
											var v1494 = bool();
											var v1495 = u32();
											var v1496 = u32();
											loop {
												let v1497 = v1491;
												let v1498 = v1492;
												let v1499 = v121 + (v1498 >> 3u) * 2u;
												let v1500 = collider_bvh_[v1499];
												let v1501 = collider_bvh_[v1499 + 1u];
												let v1502 = (v1501.w | (v1500.w << 3u));
												let v1503 = max(max((bitcast<f32>(v1500.x) - v1423), ((v1420 - bitcast<f32>(v1501.x)) + 0f)), 0f);
												let v1504 = max(max((bitcast<f32>(v1500.y) - v1424), ((v1421 - bitcast<f32>(v1501.y)) + 0f)), 0f);
												let v1505 = max(max((bitcast<f32>(v1500.z) - v1425), ((v1422 - bitcast<f32>(v1501.z)) + 0f)), 0f);
												let v1506 = (((v1503 * v1503) + (v1504 * v1504)) + (v1505 * v1505));
												let v1507 = collider_bvh_[v1499 + 2u];
												let v1508 = collider_bvh_[v1499 + 3u];
												let v1509 = (v1508.w | (v1507.w << 3u));
												let v1510 = max(max((bitcast<f32>(v1507.x) - v1423), ((v1420 - bitcast<f32>(v1508.x)) + 0f)), 0f);
												let v1511 = max(max((bitcast<f32>(v1507.y) - v1424), ((v1421 - bitcast<f32>(v1508.y)) + 0f)), 0f);
												let v1512 = max(max((bitcast<f32>(v1507.z) - v1425), ((v1422 - bitcast<f32>(v1508.z)) + 0f)), 0f);
												let v1513 = (((v1510 * v1510) + (v1511 * v1511)) + (v1512 * v1512));
												let v1514 = (v1506 <= v1513);
												let v1515 = select(v1506, v1513, v1514);
												let v1516 = select(v1509, v1502, v1514);
												let v1517 = select(v1513, v1506, v1514);
												var v1518 = v1497;
												if (v1515 < v1393) {
													stack[v1497 * 2u + 64u] = select(v1502, v1509, v1514);
													stack[v1497 * 2u + 65u] = bitcast<u32>(v1515);
													v1518 = (v1497 + 1u);
												}
												let v1519 = (v1517 < v1393);
												let v1520 = (v1516 & 7u);
												if (!(v1519 & (v1520 == 0u))) {
													v1493 = v1518;
													v1494 = v1519;
													v1495 = v1520;
													v1496 = v1516;
													break;
												}
												else {
													v1491 = v1518;
													v1492 = v1516;
													continue;
												}
											}
											v1487 = v1496;
											v1488 = v1493;
											v1489 = v1494;
											v1490 = v1495;
										}
										var v1521 = v1481;
										var v1522 = v1480;
										var v1523 = v1479;
										var v1524 = v1478;
										var v1525 = v1477;
										var v1526 = v1476;
										var v1527 = v1475;
										var v1528 = v1474;
										var v1529 = v1473;
										if (v1489 & (v1490 != 0u)) {
											let v1530 = (v1487 >> 3u);
											var v1531 = 0u;
											var v1532 = v1481;
											var v1533 = v1480;
											var v1534 = v1479;
											var v1535 = v1478;
											var v1536 = v1477;
											var v1537 = v1476;
											var v1538 = v1475;
											var v1539 = v1474;
											var v1540 = v1473;
											var v1541 = u32();
											var v1542 = f32();
											var v1543 = f32();
											var v1544 = f32();
											var v1545 = f32();
											var v1546 = f32();
											var v1547 = f32();
											var v1548 = f32();
											var v1549 = u32();
											loop {
												let v1550 = v1531;
												let v1551 = v1532;
												let v1552 = v1533;
												let v1553 = v1534;
												let v1554 = v1535;
												let v1555 = v1536;
												let v1556 = v1537;
												let v1557 = v1538;
												let v1558 = v1539;
												let v1559 = v1540;
												let v1560 = (v1550 + v1530);
												var v1561 = true;
												if v1450 {
													var v1562 = false;
													if (v1560 != v1419) {
														let v1563 = v26 + v1560 * 27u;
														let v1564 = colliders_[v1563 + 22u];
														let v1565 = bitcast<f32>(v1564.z);
														let v1566 = bitcast<f32>(v1564.w);
														let v1567 = colliders_[v1563 + 23u];
														let v1568 = bitcast<f32>(v1567.x);
														let v1569 = bitcast<f32>(v1567.y);
														let v1570 = bitcast<f32>(v1567.z);
														let v1571 = bitcast<f32>(v1567.w);
														let v1572 = colliders_[v1563 + 2u];
														let v1573 = colliders_[v1563 + 24u];
														let v1574 = ((v1573.w == 4294967295u) & ((bitcast<f32>(v1572.z) + ((((v1565 * v1565) + (v1566 * v1566)) + (v1568 * v1568)) + (((v1569 * v1569) + (v1570 * v1570)) + (v1571 * v1571)))) == 0f));
														var v1575 = 3e+38f;
														if (!v1574) {
															let v1576 = colliders_[v1563 + 26u];
															let v1577 = bitcast<f32>(v1576.y);
															let v1578 = bitcast<f32>(v1576.z);
															let v1579 = bitcast<f32>(v1576.w);
															let v1580 = (((v1577 * v1577) + (v1578 * v1578)) + (v1579 * v1579));
															v1575 = select(1.5e+38f, sqrt(v1580), (v1580 > 0f));
														}
														let v1581 = colliders_[v1451 + 22u];
														let v1582 = bitcast<f32>(v1581.z);
														let v1583 = bitcast<f32>(v1581.w);
														let v1584 = colliders_[v1451 + 23u];
														let v1585 = bitcast<f32>(v1584.x);
														let v1586 = bitcast<f32>(v1584.y);
														let v1587 = bitcast<f32>(v1584.z);
														let v1588 = bitcast<f32>(v1584.w);
														let v1589 = colliders_[v1451 + 2u];
														let v1590 = colliders_[v1451 + 24u];
														let v1591 = ((v1590.w == 4294967295u) & ((bitcast<f32>(v1589.z) + ((((v1582 * v1582) + (v1583 * v1583)) + (v1585 * v1585)) + (((v1586 * v1586) + (v1587 * v1587)) + (v1588 * v1588)))) == 0f));
														var v1592 = 3e+38f;
														if (!v1591) {
															let v1593 = colliders_[v1451 + 26u];
															let v1594 = bitcast<f32>(v1593.y);
															let v1595 = bitcast<f32>(v1593.z);
															let v1596 = bitcast<f32>(v1593.w);
															let v1597 = (((v1594 * v1594) + (v1595 * v1595)) + (v1596 * v1596));
															v1592 = select(1.5e+38f, sqrt(v1597), (v1597 > 0f));
														}
														v1562 = (!(v1575 < v1592));
													}
													v1561 = v1562;
												}
												var v1598 = v1559;
												var v1599 = v1558;
												var v1600 = v1557;
												var v1601 = v1556;
												var v1602 = v1555;
												var v1603 = v1554;
												var v1604 = v1553;
												var v1605 = v1552;
												var v1606 = v1551;
												if v1561 {
													let v1607 = v26 + v1560 * 27u;
													var v1608 = bool();
													var v1609 = bool();
													var v1610 = false;
													var v1611 = false;
													var v1612 = false;
													var v1613 = true;
													if v122 {
														let v1614 = colliders_[v1607 + 25u];
														var v1615 = false;
														var v1616 = false;
														var v1617 = true;
														if (!(bitcast<f32>(v1614.y) > 0f)) {
															v1615 = true;
															v1616 = v888;
															v1617 = false;
														}
														var v1618 = bool();
														var v1619 = bool();
														var v1620 = false;
														if v1617 {
															let v1621 = select((materials_[v171 + 4u].w == 2u), true, (materials_[v171 + 4u].x != 0u));
															v1618 = v1621;
															v1619 = v1621;
															v1620 = true;
														}
														v1608 = v1618;
														v1609 = v1619;
														v1610 = v1615;
														v1611 = v1616;
														v1612 = v1620;
														v1613 = false;
													}
													var v1622 = v1608;
													var v1623 = v1609;
													var v1624 = v1612;
													if v1613 {
														let v1625 = colliders_[v1607 + 25u];
														let v1626 = (v1625.x != 0u);
														v1622 = v1626;
														v1623 = v1626;
														v1624 = true;
													}
													var v1627 = v1622;
													var v1628 = false;
													var v1629 = v1611;
													if v1624 {
														v1627 = v1623;
														v1628 = true;
														v1629 = (v888 & v1623);
													}
													var v1630 = v1627;
													var v1631 = v1610;
													var v1632 = v1628;
													if v1629 {
														let v1633 = colliders_[v1607 + 18u];
														let v1634 = colliders_[v1607 + 19u];
														let v1635 = (v174 - bitcast<f32>(v1633.w));
														let v1636 = (v175 - bitcast<f32>(v1634.x));
														let v1637 = (v176 - bitcast<f32>(v1634.y));
														let v1638 = colliders_[v1607 + 16u];
														let v1639 = colliders_[v1607 + 17u];
														let v1640 = (((v1635 * bitcast<f32>(v1638.z)) + (v1636 * bitcast<f32>(v1638.w))) + (v1637 * bitcast<f32>(v1639.x)));
														let v1641 = (((v1635 * bitcast<f32>(v1639.y)) + (v1636 * bitcast<f32>(v1639.z))) + (v1637 * bitcast<f32>(v1639.w)));
														let v1642 = (((v1635 * bitcast<f32>(v1633.x)) + (v1636 * bitcast<f32>(v1633.y))) + (v1637 * bitcast<f32>(v1633.z)));
														let v1643 = colliders_[v1607 + 21u];
														let v1644 = bitcast<f32>(v1643.w);
														let v1645 = colliders_[v1607 + 22u];
														let v1646 = bitcast<f32>(v1645.x);
														let v1647 = bitcast<f32>(v1645.y);
														let v1648 = bitcast<f32>(v1634.z);
														let v1649 = bitcast<f32>(v1634.w);
														let v1650 = colliders_[v1607 + 20u];
														let v1651 = bitcast<f32>(v1650.x);
														let v1652 = bitcast<f32>(v1650.y);
														let v1653 = bitcast<f32>(v1650.z);
														let v1654 = bitcast<f32>(v1650.w);
														let v1655 = bitcast<f32>(v1643.x);
														let v1656 = bitcast<f32>(v1643.y);
														let v1657 = bitcast<f32>(v1643.z);
														let v1658 = (v1644 + (((v1640 * v1648) + (v1641 * v1652)) + (v1642 * v1655)));
														let v1659 = (v1646 + (((v1640 * v1649) + (v1641 * v1653)) + (v1642 * v1656)));
														let v1660 = (v1647 + (((v1640 * v1651) + (v1641 * v1654)) + (v1642 * v1657)));
														let v1661 = colliders_[v1607 + 4u];
														var v1662 = bool();
														var v1663 = true;
														if (v1661.x != 5u) {
															let v1664 = (v1658 - v1644);
															let v1665 = (v1659 - v1646);
															let v1666 = (v1660 - v1647);
															let v1667 = (((v1648 * v1664) + (v1649 * v1665)) + (v1651 * v1666));
															let v1668 = (((v1652 * v1664) + (v1653 * v1665)) + (v1654 * v1666));
															let v1669 = (((v1655 * v1664) + (v1656 * v1665)) + (v1657 * v1666));
															let v1670 = colliders_[v1607 + 4u];
															let v1671 = bitcast<f32>(v1670.y);
															let v1672 = bitcast<f32>(v1670.z);
															let v1673 = bitcast<f32>(v1670.w);
															var v1674 = f32();
															var v1675 = false;
															var v1676 = true;
															if (i32(v1661.x) >= i32(2u)) {
																var v1677 = f32();
																var v1678 = false;
																var v1679 = true;
																if (i32(v1661.x) >= i32(3u)) {
																	var v1680 = f32();
																	var v1681 = true;
																	if (v1661.x == 3u) {
																		let v1682 = (v1668 - min(max(v1668, (v1671 - v1672)), (v1672 - v1671)));
																		v1680 = (sqrt(((v1669 * v1669) + ((v1667 * v1667) + (v1682 * v1682)))) - v1671);
																		v1681 = false;
																	}
																	v1677 = v1680;
																	v1678 = v1681;
																	v1679 = false;
																}
																var v1683 = v1677;
																if v1679 {
																	let v1684 = (abs(sqrt(((v1667 * v1667) + (v1669 * v1669)))) - v1671);
																	let v1685 = (abs(v1668) - v1672);
																	let v1686 = max(v1684, 0f);
																	let v1687 = max(v1685, 0f);
																	let v1688 = sqrt(((v1686 * v1686) + (v1687 * v1687)));
																	var v1689 = v1688;
																	if (!(v1688 > 1e-12f)) {
																		v1689 = select(v1685, select((-1e+30f), v1684, (v1684 >= (-1e+30f))), ((!(v1685 >= v1684)) | (!(v1685 >= (-1e+30f)))));
																	}
																	v1683 = v1689;
																}
																v1674 = v1683;
																v1675 = v1678;
																v1676 = false;
															}
															var v1690 = v1674;
															var v1691 = false;
															var v1692 = v1675;
															if v1676 {
																var v1693 = f32();
																var v1694 = true;
																if (i32(v1661.x) >= i32(1u)) {
																	let v1695 = (abs(v1667) - v1671);
																	let v1696 = (abs(v1668) - v1672);
																	let v1697 = (abs(v1669) - v1673);
																	let v1698 = max(v1695, 0f);
																	let v1699 = max(v1696, 0f);
																	let v1700 = max(v1697, 0f);
																	let v1701 = sqrt((((v1698 * v1698) + (v1699 * v1699)) + (v1700 * v1700)));
																	var v1702 = v1701;
																	if (!(v1701 > 1e-12f)) {
																		v1702 = select(v1696, select(v1697, v1695, (v1695 >= v1697)), select((!(v1696 >= v1697)), true, (!(v1696 >= v1695))));
																	}
																	v1693 = v1702;
																	v1694 = false;
																}
																var v1703 = false;
																var v1704 = v1675;
																if v1694 {
																	v1703 = true;
																	v1704 = (v1661.x != 0u);
																}
																v1690 = v1693;
																v1691 = v1703;
																v1692 = v1704;
															}
															var v1705 = v1690;
															var v1706 = v1691;
															if v1692 {
																v1705 = (((v1667 * v1671) + (v1668 * v1672)) + (v1669 * v1673));
																v1706 = false;
															}
															var v1707 = v1705;
															if v1706 {
																v1707 = (sqrt(((v1669 * v1669) + ((v1667 * v1667) + (v1668 * v1668)))) - v1671);
															}
															v1662 = (v1707 <= 0f);
															v1663 = false;
														}
														var v1708 = v1662;
														if v1663 {
															let v1709 = colliders_[v1607 + 10u];
															let v1710 = (v1709.y == 0u);
															var v1711 = (!v1710);
															if v1710 {
																let v1712 = colliders_[v1607 + 15u];
																v1711 = (v1712.w == 1u);
															}
															var v1713 = false;
															if v1711 {
																var v1714 = v1560;
																var v1715 = 0f;
																var v1716 = f32();
																loop {
																	let v1717 = v1714;
																	let v1718 = v1715;
																	let v1719 = v26 + v1717 * 27u;
																	let v1720 = colliders_[v1719 + 21u];
																	let v1721 = colliders_[v1719 + 22u];
																	let v1722 = (v1658 - bitcast<f32>(v1720.w));
																	let v1723 = (v1659 - bitcast<f32>(v1721.x));
																	let v1724 = (v1660 - bitcast<f32>(v1721.y));
																	let v1725 = colliders_[v1719 + 19u];
																	let v1726 = bitcast<f32>(v1725.z);
																	let v1727 = bitcast<f32>(v1725.w);
																	let v1728 = colliders_[v1719 + 20u];
																	let v1729 = bitcast<f32>(v1728.x);
																	let v1730 = (((v1722 * v1726) + (v1723 * v1727)) + (v1724 * v1729));
																	let v1731 = bitcast<f32>(v1728.y);
																	let v1732 = bitcast<f32>(v1728.z);
																	let v1733 = bitcast<f32>(v1728.w);
																	let v1734 = (((v1722 * v1731) + (v1723 * v1732)) + (v1724 * v1733));
																	let v1735 = bitcast<f32>(v1720.x);
																	let v1736 = bitcast<f32>(v1720.y);
																	let v1737 = bitcast<f32>(v1720.z);
																	let v1738 = (((v1722 * v1735) + (v1723 * v1736)) + (v1724 * v1737));
																	let v1739 = colliders_[v1719 + 7u];
																	let v1740 = bitcast<f32>(v1739.y);
																	let v1741 = bitcast<f32>(v1739.z);
																	let v1742 = bitcast<f32>(v1739.w);
																	let v1743 = colliders_[v1719 + 8u];
																	let v1744 = bitcast<f32>(v1743.x);
																	let v1745 = bitcast<f32>(v1743.y);
																	let v1746 = bitcast<f32>(v1743.z);
																	let v1747 = bitcast<f32>(v1743.w);
																	let v1748 = colliders_[v1719 + 9u];
																	let v1749 = bitcast<f32>(v1748.x);
																	let v1750 = bitcast<f32>(v1748.y);
																	let v1751 = (((v1730 * v1740) + (v1734 * v1744)) + (v1738 * v1747));
																	let v1752 = (((v1730 * v1741) + (v1734 * v1745)) + (v1738 * v1749));
																	let v1753 = (((v1730 * v1742) + (v1734 * v1746)) + (v1738 * v1750));
																	let v1754 = (((v1726 * 0.1373f) + v1727) + (v1729 * 0.2718f));
																	let v1755 = (((v1731 * 0.1373f) + v1732) + (v1733 * 0.2718f));
																	let v1756 = (((v1735 * 0.1373f) + v1736) + (v1737 * 0.2718f));
																	let v1757 = (((v1754 * v1740) + (v1755 * v1744)) + (v1756 * v1747));
																	let v1758 = (((v1754 * v1741) + (v1755 * v1745)) + (v1756 * v1749));
																	let v1759 = (((v1754 * v1742) + (v1755 * v1746)) + (v1756 * v1750));
																	let v1760 = colliders_[v1719 + 2u];
																	let v1761 = select(0f, (v29 + bitcast<f32>(v1760.w)), (bitcast<f32>(v1760.z) > 0f));
																	let v1762 = (select(1f, (-1f), (v1757 < 0f)) / max(abs(v1757), 1e-12f));
																	let v1763 = (select(1f, (-1f), (v1758 < 0f)) / max(abs(v1758), 1e-12f));
																	let v1764 = (select(1f, (-1f), (v1759 < 0f)) / max(abs(v1759), 1e-12f));
																	let v1765 = inverseSqrt(((((v1757 * v1757) + (v1758 * v1758)) + (v1759 * v1759)) + 1e-30f));
																	let v1766 = (v1757 * v1765);
																	let v1767 = (v1758 * v1765);
																	let v1768 = (v1759 * v1765);
																	let v1769 = (abs(v1768) < 0.7f);
																	let v1770 = select(1f, 0f, v1769);
																	let v1771 = select(0f, 1f, v1769);
																	let v1772 = ((v1767 * v1771) - (v1768 * 0f));
																	let v1773 = ((v1768 * v1770) - (v1766 * v1771));
																	let v1774 = ((v1766 * 0f) - (v1767 * v1770));
																	let v1775 = inverseSqrt((((v1774 * v1774) + ((v1772 * v1772) + (v1773 * v1773))) + 1e-30f));
																	let v1776 = (v1775 * v1772);
																	let v1777 = (v1775 * v1773);
																	let v1778 = (v1775 * v1774);
																	let v1779 = ((v1768 * v1777) - (v1767 * v1778));
																	let v1780 = ((v1766 * v1778) - (v1768 * v1776));
																	let v1781 = ((v1767 * v1776) - (v1766 * v1777));
																	let v1782 = colliders_[v1719 + 3u];
																	let v1783 = colliders_[v1719];
																	let v1784 = v1783.x + (v1782.x * u32(min(max((v1761 * bitcast<f32>(v1782.y)), 0f), 7f))) * 2u;
																	let v1785 = pool_[v1784 * 4u];
																	let v1786 = pool_[v1784 * 4u + 1u];
																	let v1787 = pool_[v1784 * 4u + 2u];
																	let v1788 = pool_[v1784 * 4u + 3u];
																	let v1789 = pool_[v1784 * 4u + 4u];
																	let v1790 = pool_[v1784 * 4u + 5u];
																	let v1791 = pool_[v1784 * 4u + 6u];
																	let v1792 = pool_[v1784 * 4u + 7u];
																	let v1793 = (v1762 * (bitcast<f32>(v1785) - v1751));
																	let v1794 = (v1763 * (bitcast<f32>(v1786) - v1752));
																	let v1795 = (v1764 * (bitcast<f32>(v1787) - v1753));
																	let v1796 = (v1762 * (bitcast<f32>(v1789) - v1751));
																	let v1797 = (v1763 * (bitcast<f32>(v1790) - v1752));
																	let v1798 = (v1764 * (bitcast<f32>(v1791) - v1753));
																	let v1799 = max(max(min(v1793, v1796), min(v1794, v1797)), max(min(v1795, v1798), 0f));
																	let v1800 = (!(v1761 == 0f));
																	var v1801 = 0u;
																	var v1802 = select(3e+38f, v1799, (v1799 <= (min(min(max(v1793, v1796), max(v1794, v1797)), max(v1795, v1798)) * 1.0001f)));
																	var v1803 = (v1792 | (v1788 << 3u));
																	var v1804 = 0u;
																	var v1805 = u32();
																	loop {
																		let v1806 = v1801;
																		let v1807 = v1802;
																		let v1808 = v1803;
																		let v1809 = v1804;
																		let v1810 = (v1807 < 3e+38f);
																		let v1811 = (v1808 & 7u);
																		var v1812 = v1808;
																		var v1813 = v1809;
																		var v1814 = v1810;
																		var v1815 = v1811;
																		if (v1810 & (v1811 == 0u)) {
																			var v1816 = v1809;
																			var v1817 = v1808;
																			var v1818 = u32();
																			var v1819 = bool();
																			var v1820 = u32();
																			var v1821 = u32();
																			loop {
																				let v1822 = v1816;
																				let v1823 = v1817;
																				let v1824 = v1784 + (v1823 >> 3u) * 2u;
																				let v1825 = pool_[v1824 * 4u];
																				let v1826 = pool_[v1824 * 4u + 1u];
																				let v1827 = pool_[v1824 * 4u + 2u];
																				let v1828 = pool_[v1824 * 4u + 3u];
																				let v1829 = pool_[v1824 * 4u + 4u];
																				let v1830 = pool_[v1824 * 4u + 5u];
																				let v1831 = pool_[v1824 * 4u + 6u];
																				let v1832 = pool_[v1824 * 4u + 7u];
																				let v1833 = (v1832 | (v1828 << 3u));
																				let v1834 = (v1762 * (bitcast<f32>(v1825) - v1751));
																				let v1835 = (v1763 * (bitcast<f32>(v1826) - v1752));
																				let v1836 = (v1764 * (bitcast<f32>(v1827) - v1753));
																				let v1837 = (v1762 * (bitcast<f32>(v1829) - v1751));
																				let v1838 = (v1763 * (bitcast<f32>(v1830) - v1752));
																				let v1839 = (v1764 * (bitcast<f32>(v1831) - v1753));
																				let v1840 = max(max(min(v1834, v1837), min(v1835, v1838)), max(min(v1836, v1839), 0f));
																				let v1841 = select(3e+38f, v1840, (v1840 <= (min(min(max(v1834, v1837), max(v1835, v1838)), max(v1836, v1839)) * 1.0001f)));
																				let v1842 = pool_[v1824 * 4u + 8u];
																				let v1843 = pool_[v1824 * 4u + 9u];
																				let v1844 = pool_[v1824 * 4u + 10u];
																				let v1845 = pool_[v1824 * 4u + 11u];
																				let v1846 = pool_[v1824 * 4u + 12u];
																				let v1847 = pool_[v1824 * 4u + 13u];
																				let v1848 = pool_[v1824 * 4u + 14u];
																				let v1849 = pool_[v1824 * 4u + 15u];
																				let v1850 = (v1849 | (v1845 << 3u));
																				let v1851 = (v1762 * (bitcast<f32>(v1842) - v1751));
																				let v1852 = (v1763 * (bitcast<f32>(v1843) - v1752));
																				let v1853 = (v1764 * (bitcast<f32>(v1844) - v1753));
																				let v1854 = (v1762 * (bitcast<f32>(v1846) - v1751));
																				let v1855 = (v1763 * (bitcast<f32>(v1847) - v1752));
																				let v1856 = (v1764 * (bitcast<f32>(v1848) - v1753));
																				let v1857 = max(max(min(v1851, v1854), min(v1852, v1855)), max(min(v1853, v1856), 0f));
																				let v1858 = select(3e+38f, v1857, (v1857 <= (min(min(max(v1851, v1854), max(v1852, v1855)), max(v1853, v1856)) * 1.0001f)));
																				let v1859 = (v1841 <= v1858);
																				let v1860 = select(v1841, v1858, v1859);
																				let v1861 = select(v1850, v1833, v1859);
																				let v1862 = select(v1858, v1841, v1859);
																				var v1863 = v1822;
																				if (v1860 < 3e+38f) {
																					stack[v1822 * 2u] = select(v1833, v1850, v1859);
																					stack[v1822 * 2u + 1u] = bitcast<u32>(v1860);
																					v1863 = (v1822 + 1u);
																				}
																				let v1864 = (v1862 < 3e+38f);
																				let v1865 = (v1861 & 7u);
																				if (!(v1864 & (v1865 == 0u))) {
																					v1818 = v1863;
																					v1819 = v1864;
																					v1820 = v1865;
																					v1821 = v1861;
																					break;
																				}
																				else {
																					v1816 = v1863;
																					v1817 = v1861;
																					continue;
																				}
																			}
																			v1812 = v1821;
																			v1813 = v1818;
																			v1814 = v1819;
																			v1815 = v1820;
																		}
																		var v1866 = v1806;
																		if (v1814 & (v1815 != 0u)) {
																			let v1867 = (v1812 >> 3u);
																			let v1868 = colliders_[v1719];
																			var v1869 = 0u;
																			var v1870 = v1806;
																			var v1871 = u32();
																			loop {
																				let v1872 = v1869;
																				let v1873 = v1870;
																				let v1874 = ((v1872 + v1867) * 3u);
																				let v1875 = v1868.z + v1874;
																				let v1876 = pool_[v1875 * 4u];
																				let v1877 = bitcast<f32>(v1876);
																				let v1878 = pool_[v1875 * 4u + 1u];
																				let v1879 = bitcast<f32>(v1878);
																				let v1880 = pool_[v1875 * 4u + 2u];
																				let v1881 = bitcast<f32>(v1880);
																				let v1882 = pool_[v1875 * 4u + 4u];
																				let v1883 = bitcast<f32>(v1882);
																				let v1884 = pool_[v1875 * 4u + 5u];
																				let v1885 = bitcast<f32>(v1884);
																				let v1886 = pool_[v1875 * 4u + 6u];
																				let v1887 = bitcast<f32>(v1886);
																				let v1888 = pool_[v1875 * 4u + 8u];
																				let v1889 = bitcast<f32>(v1888);
																				let v1890 = pool_[v1875 * 4u + 9u];
																				let v1891 = bitcast<f32>(v1890);
																				let v1892 = pool_[v1875 * 4u + 10u];
																				let v1893 = bitcast<f32>(v1892);
																				var v1894 = v1877;
																				var v1895 = v1879;
																				var v1896 = v1881;
																				var v1897 = v1883;
																				var v1898 = v1885;
																				var v1899 = v1887;
																				var v1900 = v1889;
																				var v1901 = v1891;
																				var v1902 = v1893;
																				if v1800 {
																					let v1903 = colliders_[v1719 + 2u];
																					let v1904 = v1903.x + v1874;
																					let v1905 = pool_[v1904 * 4u];
																					let v1906 = pool_[v1904 * 4u + 1u];
																					let v1907 = pool_[v1904 * 4u + 2u];
																					let v1908 = pool_[v1904 * 4u + 4u];
																					let v1909 = pool_[v1904 * 4u + 5u];
																					let v1910 = pool_[v1904 * 4u + 6u];
																					let v1911 = pool_[v1904 * 4u + 8u];
																					let v1912 = pool_[v1904 * 4u + 9u];
																					let v1913 = pool_[v1904 * 4u + 10u];
																					v1894 = (v1877 - (v1761 * bitcast<f32>(v1905)));
																					v1895 = (v1879 - (v1761 * bitcast<f32>(v1906)));
																					v1896 = (v1881 - (v1761 * bitcast<f32>(v1907)));
																					v1897 = (v1883 - (v1761 * bitcast<f32>(v1908)));
																					v1898 = (v1885 - (v1761 * bitcast<f32>(v1909)));
																					v1899 = (v1887 - (v1761 * bitcast<f32>(v1910)));
																					v1900 = (v1889 - (v1761 * bitcast<f32>(v1911)));
																					v1901 = (v1891 - (v1761 * bitcast<f32>(v1912)));
																					v1902 = (v1893 - (v1761 * bitcast<f32>(v1913)));
																				}
																				let v1914 = (v1894 - v1751);
																				let v1915 = (v1895 - v1752);
																				let v1916 = (v1896 - v1753);
																				let v1917 = (((v1776 * v1914) + (v1777 * v1915)) + (v1778 * v1916));
																				let v1918 = (((v1766 * v1914) + (v1767 * v1915)) + (v1768 * v1916));
																				let v1919 = (((v1779 * v1914) + (v1780 * v1915)) + (v1781 * v1916));
																				let v1920 = (v1897 - v1751);
																				let v1921 = (v1898 - v1752);
																				let v1922 = (v1899 - v1753);
																				let v1923 = (((v1776 * v1920) + (v1777 * v1921)) + (v1778 * v1922));
																				let v1924 = (((v1766 * v1920) + (v1767 * v1921)) + (v1768 * v1922));
																				let v1925 = (((v1779 * v1920) + (v1780 * v1921)) + (v1781 * v1922));
																				let v1926 = (v1900 - v1751);
																				let v1927 = (v1901 - v1752);
																				let v1928 = (v1902 - v1753);
																				let v1929 = (((v1776 * v1926) + (v1777 * v1927)) + (v1778 * v1928));
																				let v1930 = (((v1766 * v1926) + (v1767 * v1927)) + (v1768 * v1928));
																				let v1931 = (((v1779 * v1926) + (v1780 * v1927)) + (v1781 * v1928));
																				var v1932 = true;
																				if (!(v1917 > v1923)) {
																					v1932 = ((v1917 == v1923) & (v1919 > v1925));
																				}
																				let v1933 = (v1932 != ((select(v1919, v1925, v1932) * select(v1923, v1917, v1932)) > (select(v1917, v1923, v1932) * select(v1925, v1919, v1932))));
																				var v1934 = true;
																				if (!(v1923 > v1929)) {
																					v1934 = ((v1923 == v1929) & (v1925 > v1931));
																				}
																				var v1935 = v1873;
																				if (!(v1933 != (v1934 != ((select(v1925, v1931, v1934) * select(v1929, v1923, v1934)) > (select(v1923, v1929, v1934) * select(v1931, v1925, v1934)))))) {
																					var v1936 = true;
																					if (!(v1929 > v1917)) {
																						v1936 = ((v1929 == v1917) & (v1931 > v1919));
																					}
																					var v1937 = v1873;
																					if (!(v1933 != (v1936 != ((select(v1931, v1919, v1936) * select(v1917, v1929, v1936)) > (select(v1929, v1917, v1936) * select(v1919, v1931, v1936)))))) {
																						let v1938 = (v1923 - v1917);
																						let v1939 = (v1924 - v1918);
																						let v1940 = (v1925 - v1919);
																						let v1941 = (v1929 - v1917);
																						let v1942 = (v1930 - v1918);
																						let v1943 = (v1931 - v1919);
																						let v1944 = ((!(((v1919 * ((v1938 * v1942) - (v1939 * v1941))) + ((v1917 * ((v1939 * v1943) - (v1940 * v1942))) + (v1918 * ((v1940 * v1941) - (v1938 * v1943))))) > 0f)) != v1933);
																						v1937 = (select(0u, select(4294967295u, 1u, v1933), v1944) + v1873);
																					}
																					v1935 = v1937;
																				}
																				let v1945 = (v1872 + 1u);
																				if (v1945 == v1815) {
																					v1871 = v1935;
																					break;
																				}
																				else {
																					v1869 = v1945;
																					v1870 = v1935;
																					continue;
																				}
																			}
																			v1866 = v1871;
																		}
																		var v1946 = u32();
																		var v1947 = u32();
																		var v1948 = f32();
																		var v1949 = true;
																		if (v1813 != 0u) {
																			let v1950 = (v1813 + 4294967295u);
																			let v1951 = stack[v1950 * 2u];
																			let v1952 = stack[v1950 * 2u + 1u];
																			v1946 = v1950;
																			v1947 = v1951;
																			v1948 = bitcast<f32>(v1952);
																			v1949 = false;
																		}
																		if v1949 {
																			v1805 = v1866;
																			break;
																		}
																		else {
																			v1801 = v1866;
																			v1802 = v1948;
																			v1803 = v1947;
																			v1804 = v1946;
																			continue;
																		}
																	}
																	let v1953 = (v1718 + f32(i32(v1805)));
																	let v1954 = colliders_[v1719 + 16u];
																	if (v1954.x == v1560) {
																		v1716 = v1953;
																		break;
																	}
																	else {
																		v1714 = v1954.x;
																		v1715 = v1953;
																		continue;
																	}
																}
																v1713 = (v1716 > 0.5f);
															}
															v1708 = v1713;
														}
														v1630 = (!v1708);
														v1631 = false;
														v1632 = true;
													}
													var v1955 = v1631;
													if v1632 {
														v1955 = v1630;
													}
													var v1956 = v1551;
													var v1957 = v1552;
													var v1958 = v1553;
													var v1959 = v1554;
													var v1960 = v1555;
													var v1961 = v1556;
													var v1962 = v1557;
													var v1963 = v1558;
													var v1964 = v1559;
													if v1955 {
														var v1965 = f32();
														var v1966 = false;
														var v1967 = true;
														if v1452 {
															let v1968 = colliders_[v1607 + 2u];
															v1965 = bitcast<f32>(v1968.z);
															v1966 = true;
															v1967 = false;
														}
														var v1969 = v1965;
														var v1970 = v1966;
														if v1967 {
															let v1971 = colliders_[v1607 + 22u];
															let v1972 = bitcast<f32>(v1971.z);
															let v1973 = bitcast<f32>(v1971.w);
															let v1974 = colliders_[v1607 + 23u];
															let v1975 = bitcast<f32>(v1974.x);
															let v1976 = bitcast<f32>(v1974.y);
															let v1977 = bitcast<f32>(v1974.z);
															let v1978 = bitcast<f32>(v1974.w);
															let v1979 = colliders_[v1607 + 2u];
															let v1980 = bitcast<f32>(v1979.z);
															let v1981 = colliders_[v1607 + 24u];
															let v1982 = ((v1981.w == 4294967295u) & ((v1980 + ((((v1972 * v1972) + (v1973 * v1973)) + (v1975 * v1975)) + (((v1976 * v1976) + (v1977 * v1977)) + (v1978 * v1978)))) == 0f));
															var v1983 = v1982;
															if (!v1982) {
																let v1984 = colliders_[v1607 + 26u];
																let v1985 = bitcast<f32>(v1984.y);
																let v1986 = bitcast<f32>(v1984.z);
																let v1987 = bitcast<f32>(v1984.w);
																let v1988 = (((v1985 * v1985) + (v1986 * v1986)) + (v1987 * v1987));
																v1983 = (!((!(v1988 > 0f)) | (sqrt(v1988) < 3e+38f)));
															}
															v1969 = v1980;
															v1970 = v1983;
														}
														var v1989 = v1551;
														var v1990 = v1552;
														var v1991 = v1553;
														var v1992 = v1554;
														var v1993 = v1555;
														var v1994 = v1556;
														var v1995 = v1557;
														var v1996 = v1558;
														var v1997 = v1559;
														if v1970 {
															let v1998 = colliders_[v1607 + 18u];
															let v1999 = colliders_[v1607 + 19u];
															let v2000 = (v174 - bitcast<f32>(v1998.w));
															let v2001 = (v175 - bitcast<f32>(v1999.x));
															let v2002 = (v176 - bitcast<f32>(v1999.y));
															let v2003 = colliders_[v1607 + 16u];
															let v2004 = colliders_[v1607 + 17u];
															let v2005 = (((v2000 * bitcast<f32>(v2003.z)) + (v2001 * bitcast<f32>(v2003.w))) + (v2002 * bitcast<f32>(v2004.x)));
															let v2006 = (((v2000 * bitcast<f32>(v2004.y)) + (v2001 * bitcast<f32>(v2004.z))) + (v2002 * bitcast<f32>(v2004.w)));
															let v2007 = (((v2000 * bitcast<f32>(v1998.x)) + (v2001 * bitcast<f32>(v1998.y))) + (v2002 * bitcast<f32>(v1998.z)));
															let v2008 = colliders_[v1607 + 21u];
															let v2009 = bitcast<f32>(v2008.w);
															let v2010 = colliders_[v1607 + 22u];
															let v2011 = bitcast<f32>(v2010.x);
															let v2012 = bitcast<f32>(v2010.y);
															let v2013 = (v1418 - v2009);
															let v2014 = (v1417 - v2011);
															let v2015 = (v1416 - v2012);
															let v2016 = bitcast<f32>(v1999.z);
															let v2017 = bitcast<f32>(v1999.w);
															let v2018 = colliders_[v1607 + 20u];
															let v2019 = bitcast<f32>(v2018.x);
															let v2020 = (((v2013 * v2016) + (v2014 * v2017)) + (v2015 * v2019));
															let v2021 = bitcast<f32>(v2018.y);
															let v2022 = bitcast<f32>(v2018.z);
															let v2023 = bitcast<f32>(v2018.w);
															let v2024 = (((v2013 * v2021) + (v2014 * v2022)) + (v2015 * v2023));
															let v2025 = bitcast<f32>(v2008.x);
															let v2026 = bitcast<f32>(v2008.y);
															let v2027 = bitcast<f32>(v2008.z);
															let v2028 = (((v2013 * v2025) + (v2014 * v2026)) + (v2015 * v2027));
															let v2029 = select(0f, (v29 * v1969), v123);
															let v2030 = (v2020 - v2005);
															let v2031 = (v2024 - v2006);
															let v2032 = (v2028 - v2007);
															let v2033 = (v2029 + sqrt((((v2030 * v2030) + (v2031 * v2031)) + (v2032 * v2032))));
															let v2034 = colliders_[v1607 + 4u];
															let v2035 = (v2034.x != 5u);
															let v2036 = (v1969 > 0f);
															var v2037 = 0u;
															var v2038 = 0f;
															var v2039 = 0f;
															var v2040 = 0f;
															var v2041 = f32();
															var v2042 = f32();
															var v2043 = f32();
															var v2044 = f32();
															var v2045 = bool();
															var v2046 = f32();
															var v2047 = f32();
															var v2048 = f32();
															var v2049 = f32();
															var v2050 = f32();
															var v2051 = u32();
															var v2052 = f32();
															var v2053 = f32();
															var v2054 = f32();
															var v2055 = f32();
															loop {
																let v2056 = v2037;
																let v2057 = v2038;
																let v2058 = v2039;
																let v2059 = v2040;
																let v2060 = v2041;
																let v2061 = v2042;
																let v2062 = v2043;
																let v2063 = (1f - v2058);
																let v2064 = (v2033 * v2063);
																let v2065 = (v2005 + (v2030 * v2058));
																let v2066 = (v2006 + (v2031 * v2058));
																let v2067 = (v2007 + (v2032 * v2058));
																let v2068 = (v1394 + v2064);
																var v2069 = f32();
																var v2070 = f32();
																var v2071 = f32();
																var v2072 = f32();
																var v2073 = true;
																if v2035 {
																	let v2074 = colliders_[v1607 + 4u];
																	let v2075 = bitcast<f32>(v2074.y);
																	let v2076 = bitcast<f32>(v2074.z);
																	let v2077 = bitcast<f32>(v2074.w);
																	var v2078 = f32();
																	var v2079 = f32();
																	var v2080 = f32();
																	var v2081 = f32();
																	var v2082 = false;
																	var v2083 = true;
																	if (i32(v2034.x) >= i32(2u)) {
																		var v2084 = f32();
																		var v2085 = f32();
																		var v2086 = f32();
																		var v2087 = f32();
																		var v2088 = false;
																		var v2089 = true;
																		if (i32(v2034.x) >= i32(3u)) {
																			var v2090 = f32();
																			var v2091 = f32();
																			var v2092 = f32();
																			var v2093 = f32();
																			var v2094 = true;
																			if (v2034.x == 3u) {
																				let v2095 = (v2066 - min(max(v2066, (v2075 - v2076)), (v2076 - v2075)));
																				let v2096 = sqrt(((v2067 * v2067) + ((v2065 * v2065) + (v2095 * v2095))));
																				let v2097 = (v2096 > 1e-12f);
																				let v2098 = (1f / v2096);
																				v2090 = select(0f, (v2067 * v2098), v2097);
																				v2091 = select(1f, (v2095 * v2098), v2097);
																				v2092 = select(0f, (v2065 * v2098), v2097);
																				v2093 = (v2096 - v2075);
																				v2094 = false;
																			}
																			v2084 = v2090;
																			v2085 = v2091;
																			v2086 = v2092;
																			v2087 = v2093;
																			v2088 = v2094;
																			v2089 = false;
																		}
																		var v2099 = v2084;
																		var v2100 = v2085;
																		var v2101 = v2086;
																		var v2102 = v2087;
																		if v2089 {
																			let v2103 = sqrt(((v2065 * v2065) + (v2067 * v2067)));
																			var v2104 = 1f;
																			var v2105 = 0f;
																			if (v2103 > 1e-12f) {
																				v2104 = (v2065 / v2103);
																				v2105 = (v2067 / v2103);
																			}
																			let v2106 = select(1f, (-1f), (v2066 < 0f));
																			let v2107 = (abs(v2103) - v2075);
																			let v2108 = (abs(v2066) - v2076);
																			let v2109 = max(v2107, 0f);
																			let v2110 = max(v2108, 0f);
																			let v2111 = sqrt(((v2109 * v2109) + (v2110 * v2110)));
																			var v2112 = f32();
																			var v2113 = f32();
																			var v2114 = f32();
																			var v2115 = true;
																			if (!(v2111 > 1e-12f)) {
																				var v2116 = v2106;
																				var v2117 = 0f;
																				var v2118 = v2108;
																				if ((!(v2108 >= v2107)) | (!(v2108 >= (-1e+30f)))) {
																					let v2119 = (!(v2107 >= (-1e+30f)));
																					v2116 = 0f;
																					v2117 = select(1f, 0f, v2119);
																					v2118 = select(v2107, (-1e+30f), v2119);
																				}
																				v2112 = v2116;
																				v2113 = v2117;
																				v2114 = v2118;
																				v2115 = false;
																			}
																			var v2120 = v2114;
																			var v2121 = v2113;
																			var v2122 = v2112;
																			if v2115 {
																				let v2123 = (1f / v2111);
																				v2120 = v2111;
																				v2121 = (v2109 * v2123);
																				v2122 = ((v2106 * v2110) * v2123);
																			}
																			v2099 = ((v2105 * v2121) + 0f);
																			v2100 = ((v2121 * 0f) + v2122);
																			v2101 = ((v2104 * v2121) + 0f);
																			v2102 = v2120;
																		}
																		v2078 = v2099;
																		v2079 = v2100;
																		v2080 = v2101;
																		v2081 = v2102;
																		v2082 = v2088;
																		v2083 = false;
																	}
																	var v2124 = v2078;
																	var v2125 = v2079;
																	var v2126 = v2080;
																	var v2127 = v2081;
																	var v2128 = false;
																	var v2129 = v2082;
																	if v2083 {
																		var v2130 = f32();
																		var v2131 = f32();
																		var v2132 = f32();
																		var v2133 = f32();
																		var v2134 = true;
																		if (i32(v2034.x) >= i32(1u)) {
																			let v2135 = select(1f, (-1f), (v2065 < 0f));
																			let v2136 = select(1f, (-1f), (v2066 < 0f));
																			let v2137 = select(1f, (-1f), (v2067 < 0f));
																			let v2138 = (abs(v2065) - v2075);
																			let v2139 = (abs(v2066) - v2076);
																			let v2140 = (abs(v2067) - v2077);
																			let v2141 = max(v2138, 0f);
																			let v2142 = max(v2139, 0f);
																			let v2143 = max(v2140, 0f);
																			let v2144 = sqrt((((v2141 * v2141) + (v2142 * v2142)) + (v2143 * v2143)));
																			var v2145 = f32();
																			var v2146 = f32();
																			var v2147 = f32();
																			var v2148 = f32();
																			var v2149 = true;
																			if (!(v2144 > 1e-12f)) {
																				var v2150 = 0f;
																				var v2151 = v2136;
																				var v2152 = 0f;
																				var v2153 = v2139;
																				if select((!(v2139 >= v2140)), true, (!(v2139 >= v2138))) {
																					let v2154 = (!(v2138 >= v2140));
																					v2150 = select(0f, v2137, v2154);
																					v2151 = 0f;
																					v2152 = select(v2135, 0f, v2154);
																					v2153 = select(v2138, v2140, v2154);
																				}
																				v2145 = v2150;
																				v2146 = v2151;
																				v2147 = v2152;
																				v2148 = v2153;
																				v2149 = false;
																			}
																			var v2155 = v2145;
																			var v2156 = v2146;
																			var v2157 = v2147;
																			var v2158 = v2148;
																			if v2149 {
																				let v2159 = (1f / v2144);
																				v2155 = ((v2137 * v2143) * v2159);
																				v2156 = ((v2136 * v2142) * v2159);
																				v2157 = ((v2135 * v2141) * v2159);
																				v2158 = v2144;
																			}
																			v2130 = v2155;
																			v2131 = v2156;
																			v2132 = v2157;
																			v2133 = v2158;
																			v2134 = false;
																		}
																		var v2160 = false;
																		var v2161 = v2082;
																		if v2134 {
																			v2160 = true;
																			v2161 = (v2034.x != 0u);
																		}
																		v2124 = v2130;
																		v2125 = v2131;
																		v2126 = v2132;
																		v2127 = v2133;
																		v2128 = v2160;
																		v2129 = v2161;
																	}
																	var v2162 = v2124;
																	var v2163 = v2125;
																	var v2164 = v2126;
																	var v2165 = v2127;
																	var v2166 = v2128;
																	if v2129 {
																		v2162 = v2077;
																		v2163 = v2076;
																		v2164 = v2075;
																		v2165 = (((v2065 * v2075) + (v2066 * v2076)) + (v2067 * v2077));
																		v2166 = false;
																	}
																	var v2167 = v2162;
																	var v2168 = v2163;
																	var v2169 = v2164;
																	var v2170 = v2165;
																	if v2166 {
																		let v2171 = sqrt(((v2067 * v2067) + ((v2065 * v2065) + (v2066 * v2066))));
																		let v2172 = (v2171 > 1e-12f);
																		let v2173 = (1f / v2171);
																		v2167 = select(0f, (v2067 * v2173), v2172);
																		v2168 = select(1f, (v2066 * v2173), v2172);
																		v2169 = select(0f, (v2065 * v2173), v2172);
																		v2170 = (v2171 - v2075);
																	}
																	v2069 = v2167;
																	v2070 = v2168;
																	v2071 = v2169;
																	v2072 = v2170;
																	v2073 = false;
																}
																var v2174 = 0u;
																var v2175 = v2069;
																var v2176 = v2070;
																var v2177 = v2071;
																var v2178 = v2072;
																if v2073 {
																	let v2179 = colliders_[v1607 + 5u];
																	let v2180 = bitcast<f32>(v2179.x);
																	let v2181 = bitcast<f32>(v2179.y);
																	let v2182 = bitcast<f32>(v2179.z);
																	let v2183 = bitcast<f32>(v2179.w);
																	let v2184 = colliders_[v1607 + 6u];
																	let v2185 = bitcast<f32>(v2184.x);
																	let v2186 = bitcast<f32>(v2184.y);
																	let v2187 = bitcast<f32>(v2184.z);
																	let v2188 = bitcast<f32>(v2184.w);
																	let v2189 = colliders_[v1607 + 7u];
																	let v2190 = bitcast<f32>(v2189.x);
																	let v2191 = colliders_[v1607 + 9u];
																	let v2192 = bitcast<f32>(v2191.z);
																	let v2193 = bitcast<f32>(v2191.w);
																	let v2194 = colliders_[v1607 + 10u];
																	let v2195 = bitcast<f32>(v2194.x);
																	let v2196 = colliders_[v1607 + 8u];
																	let v2197 = colliders_[v1607 + 2u];
																	let v2198 = select(0f, (select(0f, (v29 * v2063), v123) + bitcast<f32>(v2197.w)), v2036);
																	let v2199 = ((v2067 * bitcast<f32>(v2196.w)) + ((v2066 * bitcast<f32>(v2196.x)) + (v2065 * bitcast<f32>(v2189.y))));
																	let v2200 = ((v2067 * bitcast<f32>(v2191.x)) + ((v2066 * bitcast<f32>(v2196.y)) + (v2065 * bitcast<f32>(v2189.z))));
																	let v2201 = ((v2067 * bitcast<f32>(v2191.y)) + ((v2066 * bitcast<f32>(v2196.z)) + (v2065 * bitcast<f32>(v2189.w))));
																	let v2202 = colliders_[v1607 + 3u];
																	let v2203 = colliders_[v1607];
																	let v2204 = v2203.x + (v2202.x * u32(min(max((bitcast<f32>(v2202.y) * v2198), 0f), 7f))) * 2u;
																	let v2205 = pool_[v2204 * 4u];
																	let v2206 = pool_[v2204 * 4u + 1u];
																	let v2207 = pool_[v2204 * 4u + 2u];
																	let v2208 = pool_[v2204 * 4u + 3u];
																	let v2209 = pool_[v2204 * 4u + 4u];
																	let v2210 = pool_[v2204 * 4u + 5u];
																	let v2211 = pool_[v2204 * 4u + 6u];
																	let v2212 = pool_[v2204 * 4u + 7u];
																	let v2213 = (v2192 * max(max((bitcast<f32>(v2205) - v2199), ((v2199 - bitcast<f32>(v2209)) + 0f)), 0f));
																	let v2214 = (v2193 * max(max((bitcast<f32>(v2206) - v2200), ((v2200 - bitcast<f32>(v2210)) + 0f)), 0f));
																	let v2215 = (v2195 * max(max((bitcast<f32>(v2207) - v2201), ((v2201 - bitcast<f32>(v2211)) + 0f)), 0f));
																	let v2216 = (!(v2198 == 0f));
																	var v2217 = 0u;
																	var v2218 = false;
																	var v2219 = 0f;
																	var v2220 = 0f;
																	var v2221 = 0f;
																	var v2222 = (v2068 * v2068);
																	var v2223 = false;
																	var v2224 = (((v2213 * v2213) + (v2214 * v2214)) + (v2215 * v2215));
																	var v2225 = (v2212 | (v2208 << 3u));
																	var v2226 = 3e+38f;
																	var v2227 = 0u;
																	var v2228 = u32();
																	var v2229 = bool();
																	var v2230 = f32();
																	var v2231 = f32();
																	var v2232 = f32();
																	var v2233 = f32();
																	var v2234 = bool();
																	var v2235 = f32();
																	loop {
																		let v2236 = v2217;
																		let v2237 = v2218;
																		let v2238 = v2219;
																		let v2239 = v2220;
																		let v2240 = v2221;
																		let v2241 = v2222;
																		let v2242 = v2223;
																		let v2243 = v2224;
																		let v2244 = v2225;
																		let v2245 = v2226;
																		let v2246 = v2227;
																		let v2247 = (v2243 < v2241);
																		let v2248 = (v2244 & 7u);
																		var v2249 = v2243;
																		var v2250 = v2244;
																		var v2251 = v2245;
																		var v2252 = v2246;
																		var v2253 = v2247;
																		var v2254 = v2248;
																		if (v2247 & (v2248 == 0u)) {
																			var v2255 = v2246;
																			var v2256 = v2245;
																			var v2257 = v2244;
																			var v2258 = f32();
																			var v2259 = u32();
																			var v2260 = bool();
																			var v2261 = u32();
																			var v2262 = u32();
																			var v2263 = f32();
																			loop {
																				let v2264 = v2255;
																				let v2265 = v2256;
																				let v2266 = v2257;
																				let v2267 = v2204 + (v2266 >> 3u) * 2u;
																				let v2268 = pool_[v2267 * 4u];
																				let v2269 = pool_[v2267 * 4u + 1u];
																				let v2270 = pool_[v2267 * 4u + 2u];
																				let v2271 = pool_[v2267 * 4u + 3u];
																				let v2272 = pool_[v2267 * 4u + 4u];
																				let v2273 = pool_[v2267 * 4u + 5u];
																				let v2274 = pool_[v2267 * 4u + 6u];
																				let v2275 = pool_[v2267 * 4u + 7u];
																				let v2276 = (v2275 | (v2271 << 3u));
																				let v2277 = (v2192 * max(max((bitcast<f32>(v2268) - v2199), ((v2199 - bitcast<f32>(v2272)) + 0f)), 0f));
																				let v2278 = (v2193 * max(max((bitcast<f32>(v2269) - v2200), ((v2200 - bitcast<f32>(v2273)) + 0f)), 0f));
																				let v2279 = (v2195 * max(max((bitcast<f32>(v2270) - v2201), ((v2201 - bitcast<f32>(v2274)) + 0f)), 0f));
																				let v2280 = (((v2277 * v2277) + (v2278 * v2278)) + (v2279 * v2279));
																				let v2281 = pool_[v2267 * 4u + 8u];
																				let v2282 = pool_[v2267 * 4u + 9u];
																				let v2283 = pool_[v2267 * 4u + 10u];
																				let v2284 = pool_[v2267 * 4u + 11u];
																				let v2285 = pool_[v2267 * 4u + 12u];
																				let v2286 = pool_[v2267 * 4u + 13u];
																				let v2287 = pool_[v2267 * 4u + 14u];
																				let v2288 = pool_[v2267 * 4u + 15u];
																				let v2289 = (v2288 | (v2284 << 3u));
																				let v2290 = (v2192 * max(max((bitcast<f32>(v2281) - v2199), ((v2199 - bitcast<f32>(v2285)) + 0f)), 0f));
																				let v2291 = (v2193 * max(max((bitcast<f32>(v2282) - v2200), ((v2200 - bitcast<f32>(v2286)) + 0f)), 0f));
																				let v2292 = (v2195 * max(max((bitcast<f32>(v2283) - v2201), ((v2201 - bitcast<f32>(v2287)) + 0f)), 0f));
																				let v2293 = (((v2290 * v2290) + (v2291 * v2291)) + (v2292 * v2292));
																				let v2294 = (v2280 <= v2293);
																				let v2295 = select(v2280, v2293, v2294);
																				let v2296 = select(v2289, v2276, v2294);
																				let v2297 = select(v2293, v2280, v2294);
																				var v2298 = f32();
																				var v2299 = true;
																				if (!(v2295 < v2241)) {
																					v2298 = min(v2295, v2265);
																					v2299 = false;
																				}
																				var v2300 = v2298;
																				var v2301 = v2264;
																				if v2299 {
																					stack[v2264 * 2u] = select(v2276, v2289, v2294);
																					stack[v2264 * 2u + 1u] = bitcast<u32>(v2295);
																					v2300 = v2265;
																					v2301 = (v2264 + 1u);
																				}
																				let v2302 = (v2297 < v2241);
																				let v2303 = (v2296 & 7u);
																				if (!(v2302 & (v2303 == 0u))) {
																					v2258 = v2300;
																					v2259 = v2301;
																					v2260 = v2302;
																					v2261 = v2303;
																					v2262 = v2296;
																					v2263 = v2297;
																					break;
																				}
																				else {
																					v2255 = v2301;
																					v2256 = v2300;
																					v2257 = v2296;
																					continue;
																				}
																			}
																			v2249 = v2263;
																			v2250 = v2262;
																			v2251 = v2258;
																			v2252 = v2259;
																			v2253 = v2260;
																			v2254 = v2261;
																		}
																		var v2304 = f32();
																		var v2305 = true;
																		if (!v2253) {
																			v2304 = min(v2249, v2251);
																			v2305 = false;
																		}
																		var v2306 = v2236;
																		var v2307 = v2237;
																		var v2308 = v2238;
																		var v2309 = v2239;
																		var v2310 = v2240;
																		var v2311 = v2241;
																		var v2312 = v2242;
																		var v2313 = v2304;
																		if v2305 {
																			var v2314 = v2242;
																			var v2315 = v2241;
																			var v2316 = v2240;
																			var v2317 = v2239;
																			var v2318 = v2238;
																			var v2319 = v2237;
																			var v2320 = v2236;
																			if (v2254 != 0u) {
																				let v2321 = (v2250 >> 3u);
																				let v2322 = colliders_[v1607];
																				var v2323 = 0u;
																				var v2324 = v2241;
																				var v2325 = v2240;
																				var v2326 = v2239;
																				var v2327 = v2238;
																				var v2328 = v2237;
																				var v2329 = v2236;
																				var v2330 = u32();
																				var v2331 = bool();
																				var v2332 = f32();
																				var v2333 = f32();
																				var v2334 = f32();
																				var v2335 = f32();
																				loop {
																					let v2336 = v2323;
																					let v2337 = v2324;
																					let v2338 = v2325;
																					let v2339 = v2326;
																					let v2340 = v2327;
																					let v2341 = v2328;
																					let v2342 = v2329;
																					let v2343 = (v2336 + v2321);
																					let v2344 = (v2343 * 3u);
																					let v2345 = v2322.z + v2344;
																					let v2346 = pool_[v2345 * 4u];
																					let v2347 = bitcast<f32>(v2346);
																					let v2348 = pool_[v2345 * 4u + 1u];
																					let v2349 = bitcast<f32>(v2348);
																					let v2350 = pool_[v2345 * 4u + 2u];
																					let v2351 = bitcast<f32>(v2350);
																					let v2352 = pool_[v2345 * 4u + 4u];
																					let v2353 = bitcast<f32>(v2352);
																					let v2354 = pool_[v2345 * 4u + 5u];
																					let v2355 = bitcast<f32>(v2354);
																					let v2356 = pool_[v2345 * 4u + 6u];
																					let v2357 = bitcast<f32>(v2356);
																					let v2358 = pool_[v2345 * 4u + 8u];
																					let v2359 = bitcast<f32>(v2358);
																					let v2360 = pool_[v2345 * 4u + 9u];
																					let v2361 = bitcast<f32>(v2360);
																					let v2362 = pool_[v2345 * 4u + 10u];
																					let v2363 = bitcast<f32>(v2362);
																					var v2364 = v2347;
																					var v2365 = v2349;
																					var v2366 = v2351;
																					var v2367 = v2353;
																					var v2368 = v2355;
																					var v2369 = v2357;
																					var v2370 = v2359;
																					var v2371 = v2361;
																					var v2372 = v2363;
																					if v2216 {
																						let v2373 = colliders_[v1607 + 2u];
																						let v2374 = v2373.x + v2344;
																						let v2375 = pool_[v2374 * 4u];
																						let v2376 = pool_[v2374 * 4u + 1u];
																						let v2377 = pool_[v2374 * 4u + 2u];
																						let v2378 = pool_[v2374 * 4u + 4u];
																						let v2379 = pool_[v2374 * 4u + 5u];
																						let v2380 = pool_[v2374 * 4u + 6u];
																						let v2381 = pool_[v2374 * 4u + 8u];
																						let v2382 = pool_[v2374 * 4u + 9u];
																						let v2383 = pool_[v2374 * 4u + 10u];
																						v2364 = (v2347 - (v2198 * bitcast<f32>(v2375)));
																						v2365 = (v2349 - (v2198 * bitcast<f32>(v2376)));
																						v2366 = (v2351 - (v2198 * bitcast<f32>(v2377)));
																						v2367 = (v2353 - (v2198 * bitcast<f32>(v2378)));
																						v2368 = (v2355 - (v2198 * bitcast<f32>(v2379)));
																						v2369 = (v2357 - (v2198 * bitcast<f32>(v2380)));
																						v2370 = (v2359 - (v2198 * bitcast<f32>(v2381)));
																						v2371 = (v2361 - (v2198 * bitcast<f32>(v2382)));
																						v2372 = (v2363 - (v2198 * bitcast<f32>(v2383)));
																					}
																					let v2384 = (v2364 - v2199);
																					let v2385 = (v2365 - v2200);
																					let v2386 = (v2366 - v2201);
																					let v2387 = (v2367 - v2199);
																					let v2388 = (v2368 - v2200);
																					let v2389 = (v2369 - v2201);
																					let v2390 = (v2370 - v2199);
																					let v2391 = (v2371 - v2200);
																					let v2392 = (v2372 - v2201);
																					let v2393 = (v2192 * max(max(min(min(v2384, v2387), v2390), (0f - max(max(v2384, v2387), v2390))), 0f));
																					let v2394 = (v2193 * max(max(min(min(v2385, v2388), v2391), (0f - max(max(v2385, v2388), v2391))), 0f));
																					let v2395 = (v2195 * max(max(min(min(v2386, v2389), v2392), (0f - max(max(v2386, v2389), v2392))), 0f));
																					var v2396 = v2342;
																					var v2397 = v2341;
																					var v2398 = v2340;
																					var v2399 = v2339;
																					var v2400 = v2338;
																					var v2401 = v2337;
																					if (!((((v2393 * v2393) + (v2394 * v2394)) + (v2395 * v2395)) >= v2337)) {
																						let v2402 = (((v2180 * v2384) + (v2183 * v2385)) + (v2187 * v2386));
																						let v2403 = (((v2181 * v2384) + (v2185 * v2385)) + (v2188 * v2386));
																						let v2404 = (((v2182 * v2384) + (v2186 * v2385)) + (v2190 * v2386));
																						let v2405 = (((v2180 * v2387) + (v2183 * v2388)) + (v2187 * v2389));
																						let v2406 = (((v2181 * v2387) + (v2185 * v2388)) + (v2188 * v2389));
																						let v2407 = (((v2182 * v2387) + (v2186 * v2388)) + (v2190 * v2389));
																						let v2408 = (((v2180 * v2390) + (v2183 * v2391)) + (v2187 * v2392));
																						let v2409 = (((v2181 * v2390) + (v2185 * v2391)) + (v2188 * v2392));
																						let v2410 = (((v2182 * v2390) + (v2186 * v2391)) + (v2190 * v2392));
																						let v2411 = (v2405 - v2402);
																						let v2412 = (v2406 - v2403);
																						let v2413 = (v2407 - v2404);
																						let v2414 = (v2408 - v2405);
																						let v2415 = (v2409 - v2406);
																						let v2416 = (v2410 - v2407);
																						let v2417 = (v2402 - v2408);
																						let v2418 = (v2403 - v2409);
																						let v2419 = (v2404 - v2410);
																						let v2420 = ((v2412 * v2416) - (v2413 * v2415));
																						let v2421 = ((v2413 * v2414) - (v2411 * v2416));
																						let v2422 = ((v2411 * v2415) - (v2412 * v2414));
																						let v2423 = inverseSqrt((((v2422 * v2422) + ((v2420 * v2420) + (v2421 * v2421))) + 1e-30f));
																						let v2424 = (v2420 * v2423);
																						let v2425 = (v2421 * v2423);
																						let v2426 = (v2422 * v2423);
																						let v2427 = ((v2404 * v2426) + ((v2402 * v2424) + (v2403 * v2425)));
																						let v2428 = (-v2427);
																						var v2429 = v2337;
																						var v2430 = v2338;
																						var v2431 = v2339;
																						var v2432 = v2340;
																						var v2433 = v2341;
																						var v2434 = v2342;
																						if (!((v2427 * v2427) >= v2337)) {
																							let v2435 = ((((((v2402 * v2412) - (v2403 * v2411)) * v2426) + ((((v2403 * v2413) - (v2404 * v2412)) * v2424) + (((v2404 * v2411) - (v2402 * v2413)) * v2425))) > 0f) & (((((v2405 * v2415) - (v2406 * v2414)) * v2426) + ((((v2406 * v2416) - (v2407 * v2415)) * v2424) + (((v2407 * v2414) - (v2405 * v2416)) * v2425))) > 0f));
																							let v2436 = ((((((v2408 * v2418) - (v2409 * v2417)) * v2426) + ((((v2409 * v2419) - (v2410 * v2418)) * v2424) + (((v2410 * v2417) - (v2408 * v2419)) * v2425))) > 0f) & v2435);
																							var v2437 = f32();
																							var v2438 = f32();
																							var v2439 = f32();
																							var v2440 = false;
																							var v2441 = true;
																							if (!v2436) {
																								let v2442 = min(max(((-((v2404 * v2413) + ((v2402 * v2411) + (v2403 * v2412)))) / (((v2413 * v2413) + ((v2411 * v2411) + (v2412 * v2412))) + 1e-36f)), 0f), 1f);
																								let v2443 = (v2402 + (v2411 * v2442));
																								let v2444 = (v2403 + (v2412 * v2442));
																								let v2445 = (v2404 + (v2413 * v2442));
																								let v2446 = min(max(((-((v2407 * v2416) + ((v2405 * v2414) + (v2406 * v2415)))) / (((v2416 * v2416) + ((v2414 * v2414) + (v2415 * v2415))) + 1e-36f)), 0f), 1f);
																								let v2447 = (v2405 + (v2414 * v2446));
																								let v2448 = (v2406 + (v2415 * v2446));
																								let v2449 = (v2407 + (v2416 * v2446));
																								let v2450 = (((v2445 * v2445) + ((v2443 * v2443) + (v2444 * v2444))) < ((v2449 * v2449) + ((v2447 * v2447) + (v2448 * v2448))));
																								let v2451 = select(v2447, v2443, v2450);
																								let v2452 = select(v2448, v2444, v2450);
																								let v2453 = select(v2449, v2445, v2450);
																								let v2454 = min(max(((-((v2410 * v2419) + ((v2408 * v2417) + (v2409 * v2418)))) / (((v2419 * v2419) + ((v2417 * v2417) + (v2418 * v2418))) + 1e-36f)), 0f), 1f);
																								let v2455 = (v2408 + (v2417 * v2454));
																								let v2456 = (v2409 + (v2418 * v2454));
																								let v2457 = (v2410 + (v2419 * v2454));
																								let v2458 = (((v2453 * v2453) + ((v2451 * v2451) + (v2452 * v2452))) < ((v2457 * v2457) + ((v2455 * v2455) + (v2456 * v2456))));
																								let v2459 = select(v2455, v2451, v2458);
																								let v2460 = select(v2456, v2452, v2458);
																								let v2461 = select(v2457, v2453, v2458);
																								v2437 = (-v2461);
																								v2438 = (-v2460);
																								v2439 = (-v2459);
																								v2440 = (((v2461 * v2461) + ((v2459 * v2459) + (v2460 * v2460))) < v2337);
																								v2441 = false;
																							}
																							var v2462 = v2437;
																							var v2463 = v2438;
																							var v2464 = v2439;
																							var v2465 = v2440;
																							if v2441 {
																								v2462 = (v2426 * v2428);
																								v2463 = (v2425 * v2428);
																								v2464 = (v2424 * v2428);
																								v2465 = true;
																							}
																							var v2466 = v2337;
																							var v2467 = v2338;
																							var v2468 = v2339;
																							var v2469 = v2340;
																							var v2470 = v2341;
																							var v2471 = v2342;
																							if v2465 {
																								let v2472 = (((v2464 * v2464) + (v2463 * v2463)) + (v2462 * v2462));
																								let v2473 = (v2472 > 1e-24f);
																								v2466 = v2472;
																								v2467 = select(v2424, v2464, v2473);
																								v2468 = select(v2425, v2463, v2473);
																								v2469 = select(v2426, v2462, v2473);
																								v2470 = true;
																								v2471 = v2343;
																							}
																							v2429 = v2466;
																							v2430 = v2467;
																							v2431 = v2468;
																							v2432 = v2469;
																							v2433 = v2470;
																							v2434 = v2471;
																						}
																						v2396 = v2434;
																						v2397 = v2433;
																						v2398 = v2432;
																						v2399 = v2431;
																						v2400 = v2430;
																						v2401 = v2429;
																					}
																					let v2474 = (v2336 + 1u);
																					if (v2474 == v2254) {
																						v2330 = v2396;
																						v2331 = v2397;
																						v2332 = v2398;
																						v2333 = v2399;
																						v2334 = v2400;
																						v2335 = v2401;
																						break;
																					}
																					else {
																						v2323 = v2474;
																						v2324 = v2401;
																						v2325 = v2400;
																						v2326 = v2399;
																						v2327 = v2398;
																						v2328 = v2397;
																						v2329 = v2396;
																						continue;
																					}
																				}
																				v2314 = true;
																				v2315 = v2335;
																				v2316 = v2334;
																				v2317 = v2333;
																				v2318 = v2332;
																				v2319 = v2331;
																				v2320 = v2330;
																			}
																			v2306 = v2320;
																			v2307 = v2319;
																			v2308 = v2318;
																			v2309 = v2317;
																			v2310 = v2316;
																			v2311 = v2315;
																			v2312 = v2314;
																			v2313 = v2251;
																		}
																		var v2475 = u32();
																		var v2476 = u32();
																		var v2477 = f32();
																		var v2478 = true;
																		if (v2252 != 0u) {
																			let v2479 = (v2252 + 4294967295u);
																			let v2480 = stack[v2479 * 2u];
																			let v2481 = stack[v2479 * 2u + 1u];
																			v2475 = v2479;
																			v2476 = v2480;
																			v2477 = bitcast<f32>(v2481);
																			v2478 = false;
																		}
																		if v2478 {
																			v2228 = v2306;
																			v2229 = v2307;
																			v2230 = v2308;
																			v2231 = v2309;
																			v2232 = v2310;
																			v2233 = v2311;
																			v2234 = v2312;
																			v2235 = v2313;
																			break;
																		}
																		else {
																			v2217 = v2306;
																			v2218 = v2307;
																			v2219 = v2308;
																			v2220 = v2309;
																			v2221 = v2310;
																			v2222 = v2311;
																			v2223 = v2312;
																			v2224 = v2477;
																			v2225 = v2476;
																			v2226 = v2313;
																			v2227 = v2475;
																			continue;
																		}
																	}
																	let v2482 = inverseSqrt((((v2230 * v2230) + ((v2231 * v2231) + (v2232 * v2232))) + 1e-30f));
																	v2174 = v2228;
																	v2175 = (v2230 * v2482);
																	v2176 = (v2231 * v2482);
																	v2177 = (v2232 * v2482);
																	v2178 = select(select(max(sqrt(v2235), v2068), v2068, v2234), sqrt(v2233), v2229);
																}
																var v2483 = v2057;
																var v2484 = false;
																var v2485 = false;
																var v2486 = v2058;
																var v2487 = v2059;
																var v2488 = v2020;
																var v2489 = v2024;
																var v2490 = v2028;
																if (!((v2056 == 0u) & (v2178 <= 0f))) {
																	var v2491 = v2062;
																	var v2492 = v2061;
																	var v2493 = v2060;
																	var v2494 = v2059;
																	var v2495 = v2058;
																	var v2496 = true;
																	var v2497 = false;
																	var v2498 = v2057;
																	if (!(v2178 < min(v1395, v2057))) {
																		let v2499 = (v2178 - v1392);
																		var v2500 = v2028;
																		var v2501 = v2024;
																		var v2502 = v2020;
																		var v2503 = v2059;
																		var v2504 = v2058;
																		var v2505 = false;
																		var v2506 = false;
																		if (!(v2064 <= max(v2499, 0f))) {
																			var v2507 = v2058;
																			var v2508 = true;
																			var v2509 = false;
																			if (v2056 != 47u) {
																				v2507 = min((v2058 + (max(v2499, (v2178 * 0.5f)) / v2033)), 1f);
																				v2508 = false;
																				v2509 = true;
																			}
																			v2500 = v2062;
																			v2501 = v2061;
																			v2502 = v2060;
																			v2503 = v2058;
																			v2504 = v2507;
																			v2505 = v2508;
																			v2506 = v2509;
																		}
																		v2491 = v2500;
																		v2492 = v2501;
																		v2493 = v2502;
																		v2494 = v2503;
																		v2495 = v2504;
																		v2496 = v2505;
																		v2497 = v2506;
																		v2498 = v2178;
																	}
																	v2483 = v2498;
																	v2484 = v2497;
																	v2485 = v2496;
																	v2486 = v2495;
																	v2487 = v2494;
																	v2488 = v2493;
																	v2489 = v2492;
																	v2490 = v2491;
																}
																if (!v2484) {
																	v2044 = v2483;
																	v2045 = v2485;
																	v2046 = v2486;
																	v2047 = v2487;
																	v2048 = v2488;
																	v2049 = v2489;
																	v2050 = v2490;
																	v2051 = v2174;
																	v2052 = v2175;
																	v2053 = v2176;
																	v2054 = v2177;
																	v2055 = v2178;
																	break;
																}
																else {
																	v2037 = (v2056 + 1u);
																	v2038 = v2483;
																	v2039 = v2486;
																	v2040 = v2487;
																	v2041 = v2488;
																	v2042 = v2489;
																	v2043 = v2490;
																	continue;
																}
															}
															var v2510 = 1f;
															var v2511 = 0f;
															var v2512 = 0f;
															var v2513 = 0f;
															var v2514 = v2048;
															var v2515 = v2049;
															var v2516 = v2050;
															var v2517 = 0u;
															if v2045 {
																var v2518 = f32();
																var v2519 = f32();
																var v2520 = f32();
																var v2521 = f32();
																var v2522 = f32();
																var v2523 = f32();
																var v2524 = true;
																if (!(v2029 == 0f)) {
																	let v2525 = (v29 * (1f - v2046));
																	let v2526 = ((v2005 + (v2030 * v2046)) - (v2055 * v2054));
																	let v2527 = ((v2006 + (v2031 * v2046)) - (v2055 * v2053));
																	let v2528 = ((v2007 + (v2032 * v2046)) - (v2055 * v2052));
																	let v2529 = colliders_[v1607 + 2u];
																	let v2530 = bitcast<f32>(v2529.w);
																	let v2531 = (v2525 + v2530);
																	let v2532 = colliders_[v1607];
																	let v2533 = (v2051 * 3u);
																	let v2534 = v2532.z + v2533;
																	let v2535 = pool_[v2534 * 4u];
																	let v2536 = bitcast<f32>(v2535);
																	let v2537 = pool_[v2534 * 4u + 1u];
																	let v2538 = bitcast<f32>(v2537);
																	let v2539 = pool_[v2534 * 4u + 2u];
																	let v2540 = bitcast<f32>(v2539);
																	let v2541 = pool_[v2534 * 4u + 4u];
																	let v2542 = bitcast<f32>(v2541);
																	let v2543 = pool_[v2534 * 4u + 5u];
																	let v2544 = bitcast<f32>(v2543);
																	let v2545 = pool_[v2534 * 4u + 6u];
																	let v2546 = bitcast<f32>(v2545);
																	let v2547 = pool_[v2534 * 4u + 8u];
																	let v2548 = bitcast<f32>(v2547);
																	let v2549 = pool_[v2534 * 4u + 9u];
																	let v2550 = bitcast<f32>(v2549);
																	let v2551 = pool_[v2534 * 4u + 10u];
																	let v2552 = bitcast<f32>(v2551);
																	let v2553 = (!(v2531 == 0f));
																	var v2554 = v2536;
																	var v2555 = v2538;
																	var v2556 = v2540;
																	var v2557 = v2542;
																	var v2558 = v2544;
																	var v2559 = v2546;
																	var v2560 = v2548;
																	var v2561 = v2550;
																	var v2562 = v2552;
																	if v2553 {
																		let v2563 = colliders_[v1607 + 2u];
																		let v2564 = v2563.x + v2533;
																		let v2565 = pool_[v2564 * 4u];
																		let v2566 = pool_[v2564 * 4u + 1u];
																		let v2567 = pool_[v2564 * 4u + 2u];
																		let v2568 = pool_[v2564 * 4u + 4u];
																		let v2569 = pool_[v2564 * 4u + 5u];
																		let v2570 = pool_[v2564 * 4u + 6u];
																		let v2571 = pool_[v2564 * 4u + 8u];
																		let v2572 = pool_[v2564 * 4u + 9u];
																		let v2573 = pool_[v2564 * 4u + 10u];
																		v2554 = (v2536 - (v2531 * bitcast<f32>(v2565)));
																		v2555 = (v2538 - (v2531 * bitcast<f32>(v2566)));
																		v2556 = (v2540 - (v2531 * bitcast<f32>(v2567)));
																		v2557 = (v2542 - (v2531 * bitcast<f32>(v2568)));
																		v2558 = (v2544 - (v2531 * bitcast<f32>(v2569)));
																		v2559 = (v2546 - (v2531 * bitcast<f32>(v2570)));
																		v2560 = (v2548 - (v2531 * bitcast<f32>(v2571)));
																		v2561 = (v2550 - (v2531 * bitcast<f32>(v2572)));
																		v2562 = (v2552 - (v2531 * bitcast<f32>(v2573)));
																	}
																	let v2574 = colliders_[v1607 + 7u];
																	let v2575 = bitcast<f32>(v2574.y);
																	let v2576 = bitcast<f32>(v2574.z);
																	let v2577 = bitcast<f32>(v2574.w);
																	let v2578 = colliders_[v1607 + 8u];
																	let v2579 = bitcast<f32>(v2578.x);
																	let v2580 = bitcast<f32>(v2578.y);
																	let v2581 = bitcast<f32>(v2578.z);
																	let v2582 = bitcast<f32>(v2578.w);
																	let v2583 = colliders_[v1607 + 9u];
																	let v2584 = bitcast<f32>(v2583.x);
																	let v2585 = bitcast<f32>(v2583.y);
																	let v2586 = (((v2526 * v2575) + (v2527 * v2579)) + (v2528 * v2582));
																	let v2587 = (((v2526 * v2576) + (v2527 * v2580)) + (v2528 * v2584));
																	let v2588 = (((v2526 * v2577) + (v2527 * v2581)) + (v2528 * v2585));
																	let v2589 = (v2557 - v2554);
																	let v2590 = (v2558 - v2555);
																	let v2591 = (v2559 - v2556);
																	let v2592 = (v2560 - v2554);
																	let v2593 = (v2561 - v2555);
																	let v2594 = (v2562 - v2556);
																	let v2595 = ((v2590 * v2594) - (v2591 * v2593));
																	let v2596 = ((v2591 * v2592) - (v2589 * v2594));
																	let v2597 = ((v2589 * v2593) - (v2590 * v2592));
																	let v2598 = (v2554 - v2586);
																	let v2599 = (v2555 - v2587);
																	let v2600 = (v2556 - v2588);
																	let v2601 = (v2557 - v2586);
																	let v2602 = (v2558 - v2587);
																	let v2603 = (v2559 - v2588);
																	let v2604 = (v2560 - v2586);
																	let v2605 = (v2561 - v2587);
																	let v2606 = (v2562 - v2588);
																	let v2607 = max(((v2597 * ((v2601 * v2605) - (v2604 * v2602))) + ((v2595 * ((v2602 * v2606) - (v2605 * v2603))) + (v2596 * ((v2604 * v2603) - (v2601 * v2606))))), 1e-30f);
																	let v2608 = max(((v2597 * ((v2604 * v2599) - (v2598 * v2605))) + ((v2595 * ((v2605 * v2600) - (v2599 * v2606))) + (v2596 * ((v2598 * v2606) - (v2604 * v2600))))), 1e-30f);
																	let v2609 = max(((v2597 * ((v2598 * v2602) - (v2601 * v2599))) + ((v2595 * ((v2599 * v2603) - (v2602 * v2600))) + (v2596 * ((v2601 * v2600) - (v2598 * v2603))))), 1e-30f);
																	let v2610 = (1f / (v2609 + (v2607 + v2608)));
																	let v2611 = (v2607 * v2610);
																	let v2612 = (v2608 * v2610);
																	let v2613 = (v2609 * v2610);
																	let v2614 = colliders_[v1607 + 2u];
																	let v2615 = v2614.x + v2533;
																	let v2616 = pool_[v2615 * 4u];
																	let v2617 = bitcast<f32>(v2616);
																	let v2618 = pool_[v2615 * 4u + 1u];
																	let v2619 = bitcast<f32>(v2618);
																	let v2620 = pool_[v2615 * 4u + 2u];
																	let v2621 = bitcast<f32>(v2620);
																	let v2622 = pool_[v2615 * 4u + 4u];
																	let v2623 = bitcast<f32>(v2622);
																	let v2624 = pool_[v2615 * 4u + 5u];
																	let v2625 = bitcast<f32>(v2624);
																	let v2626 = pool_[v2615 * 4u + 6u];
																	let v2627 = bitcast<f32>(v2626);
																	let v2628 = pool_[v2615 * 4u + 8u];
																	let v2629 = bitcast<f32>(v2628);
																	let v2630 = pool_[v2615 * 4u + 9u];
																	let v2631 = bitcast<f32>(v2630);
																	let v2632 = pool_[v2615 * 4u + 10u];
																	let v2633 = bitcast<f32>(v2632);
																	let v2634 = ((v2629 * v2613) + ((v2617 * v2611) + (v2623 * v2612)));
																	let v2635 = ((v2631 * v2613) + ((v2619 * v2611) + (v2625 * v2612)));
																	let v2636 = ((v2633 * v2613) + ((v2621 * v2611) + (v2627 * v2612)));
																	let v2637 = colliders_[v1607 + 5u];
																	let v2638 = colliders_[v1607 + 6u];
																	let v2639 = (v2526 + (v2525 * (((bitcast<f32>(v2637.x) * v2634) + (bitcast<f32>(v2637.w) * v2635)) + (v2636 * bitcast<f32>(v2638.z)))));
																	let v2640 = (v2527 + (v2525 * (((bitcast<f32>(v2637.y) * v2634) + (bitcast<f32>(v2638.x) * v2635)) + (v2636 * bitcast<f32>(v2638.w)))));
																	let v2641 = (v2528 + (v2525 * (((bitcast<f32>(v2637.z) * v2634) + (bitcast<f32>(v2638.y) * v2635)) + (v2636 * bitcast<f32>(v2574.x)))));
																	var v2642 = v2536;
																	var v2643 = v2538;
																	var v2644 = v2540;
																	var v2645 = v2542;
																	var v2646 = v2544;
																	var v2647 = v2546;
																	var v2648 = v2548;
																	var v2649 = v2550;
																	var v2650 = v2552;
																	if v2553 {
																		v2642 = (v2536 - (v2531 * v2617));
																		v2643 = (v2538 - (v2531 * v2619));
																		v2644 = (v2540 - (v2531 * v2621));
																		v2645 = (v2542 - (v2531 * v2623));
																		v2646 = (v2544 - (v2531 * v2625));
																		v2647 = (v2546 - (v2531 * v2627));
																		v2648 = (v2548 - (v2531 * v2629));
																		v2649 = (v2550 - (v2531 * v2631));
																		v2650 = (v2552 - (v2531 * v2633));
																	}
																	let v2651 = (v2645 - v2642);
																	let v2652 = (v2646 - v2643);
																	let v2653 = (v2647 - v2644);
																	let v2654 = (v2648 - v2642);
																	let v2655 = (v2649 - v2643);
																	let v2656 = (v2650 - v2644);
																	let v2657 = ((v2652 * v2656) - (v2653 * v2655));
																	let v2658 = ((v2653 * v2654) - (v2651 * v2656));
																	let v2659 = ((v2651 * v2655) - (v2652 * v2654));
																	let v2660 = ((v2577 * v2659) + ((v2575 * v2657) + (v2576 * v2658)));
																	let v2661 = ((v2581 * v2659) + ((v2579 * v2657) + (v2580 * v2658)));
																	let v2662 = ((v2585 * v2659) + ((v2582 * v2657) + (v2584 * v2658)));
																	let v2663 = inverseSqrt((((v2662 * v2662) + ((v2660 * v2660) + (v2661 * v2661))) + 1e-30f));
																	let v2664 = (v2663 * v2660);
																	let v2665 = (v2663 * v2661);
																	let v2666 = (v2663 * v2662);
																	var v2667 = v2536;
																	var v2668 = v2538;
																	var v2669 = v2540;
																	var v2670 = v2542;
																	var v2671 = v2544;
																	var v2672 = v2546;
																	var v2673 = v2548;
																	var v2674 = v2550;
																	var v2675 = v2552;
																	if (!(v2530 == 0f)) {
																		v2667 = (v2536 - (v2530 * v2617));
																		v2668 = (v2538 - (v2530 * v2619));
																		v2669 = (v2540 - (v2530 * v2621));
																		v2670 = (v2542 - (v2530 * v2623));
																		v2671 = (v2544 - (v2530 * v2625));
																		v2672 = (v2546 - (v2530 * v2627));
																		v2673 = (v2548 - (v2530 * v2629));
																		v2674 = (v2550 - (v2530 * v2631));
																		v2675 = (v2552 - (v2530 * v2633));
																	}
																	let v2676 = (v2670 - v2667);
																	let v2677 = (v2671 - v2668);
																	let v2678 = (v2672 - v2669);
																	let v2679 = (v2673 - v2667);
																	let v2680 = (v2674 - v2668);
																	let v2681 = (v2675 - v2669);
																	let v2682 = ((v2677 * v2681) - (v2678 * v2680));
																	let v2683 = ((v2678 * v2679) - (v2676 * v2681));
																	let v2684 = ((v2676 * v2680) - (v2677 * v2679));
																	let v2685 = ((v2577 * v2684) + ((v2575 * v2682) + (v2576 * v2683)));
																	let v2686 = ((v2581 * v2684) + ((v2579 * v2682) + (v2580 * v2683)));
																	let v2687 = ((v2585 * v2684) + ((v2582 * v2682) + (v2584 * v2683)));
																	let v2688 = inverseSqrt((((v2687 * v2687) + ((v2685 * v2685) + (v2686 * v2686))) + 1e-30f));
																	let v2689 = (v2688 * v2685);
																	let v2690 = (v2688 * v2686);
																	let v2691 = (v2688 * v2687);
																	let v2692 = ((v2665 * v2691) - (v2666 * v2690));
																	let v2693 = ((v2666 * v2689) - (v2664 * v2691));
																	let v2694 = ((v2664 * v2690) - (v2665 * v2689));
																	let v2695 = ((v2052 * v2693) - (v2053 * v2694));
																	let v2696 = ((v2054 * v2694) - (v2052 * v2692));
																	let v2697 = ((v2053 * v2692) - (v2054 * v2693));
																	let v2698 = (1f / max((((v2666 * v2691) + ((v2664 * v2689) + (v2665 * v2690))) + 1f), 0.001f));
																	let v2699 = ((v2054 + v2695) + (((v2693 * v2697) - (v2694 * v2696)) * v2698));
																	let v2700 = ((v2053 + v2696) + (((v2694 * v2695) - (v2692 * v2697)) * v2698));
																	let v2701 = ((v2052 + v2697) + (((v2692 * v2696) - (v2693 * v2695)) * v2698));
																	let v2702 = inverseSqrt((((v2701 * v2701) + ((v2699 * v2699) + (v2700 * v2700))) + 1e-30f));
																	let v2703 = (v2702 * v2699);
																	let v2704 = (v2702 * v2700);
																	let v2705 = (v2702 * v2701);
																	let v2706 = max(min(v1392, v2044), v2055);
																	v2518 = (v2641 + (v2706 * v2705));
																	v2519 = (v2640 + (v2706 * v2704));
																	v2520 = (v2639 + (v2706 * v2703));
																	v2521 = v2705;
																	v2522 = v2704;
																	v2523 = v2703;
																	v2524 = false;
																}
																var v2707 = v2518;
																var v2708 = v2519;
																var v2709 = v2520;
																var v2710 = v2521;
																var v2711 = v2522;
																var v2712 = v2523;
																if v2524 {
																	let v2713 = (v2055 < v2044);
																	v2707 = (v2007 + (v2032 * v2047));
																	v2708 = (v2006 + (v2031 * v2047));
																	v2709 = (v2005 + (v2030 * v2047));
																	v2710 = select(0f, v2052, v2713);
																	v2711 = select(0f, v2053, v2713);
																	v2712 = select(0f, v2054, v2713);
																}
																v2510 = v2047;
																v2511 = v2712;
																v2512 = v2711;
																v2513 = v2710;
																v2514 = v2709;
																v2515 = v2708;
																v2516 = v2707;
																v2517 = v2051;
															}
															var v2714 = v1551;
															var v2715 = v1552;
															var v2716 = v1553;
															var v2717 = v1554;
															var v2718 = v1555;
															var v2719 = v1556;
															var v2720 = v1557;
															var v2721 = v1558;
															var v2722 = v1559;
															if (!(v2510 >= v1558)) {
																v2714 = v2517;
																v2715 = (v2012 + (((v2019 * v2514) + (v2023 * v2515)) + (v2027 * v2516)));
																v2716 = (v2011 + (((v2017 * v2514) + (v2022 * v2515)) + (v2026 * v2516)));
																v2717 = (v2009 + (((v2016 * v2514) + (v2021 * v2515)) + (v2025 * v2516)));
																v2718 = (((v2019 * v2511) + (v2023 * v2512)) + (v2027 * v2513));
																v2719 = (((v2017 * v2511) + (v2022 * v2512)) + (v2026 * v2513));
																v2720 = (((v2016 * v2511) + (v2021 * v2512)) + (v2025 * v2513));
																v2721 = v2510;
																v2722 = v1560;
															}
															v1989 = v2714;
															v1990 = v2715;
															v1991 = v2716;
															v1992 = v2717;
															v1993 = v2718;
															v1994 = v2719;
															v1995 = v2720;
															v1996 = v2721;
															v1997 = v2722;
														}
														v1956 = v1989;
														v1957 = v1990;
														v1958 = v1991;
														v1959 = v1992;
														v1960 = v1993;
														v1961 = v1994;
														v1962 = v1995;
														v1963 = v1996;
														v1964 = v1997;
													}
													v1598 = v1964;
													v1599 = v1963;
													v1600 = v1962;
													v1601 = v1961;
													v1602 = v1960;
													v1603 = v1959;
													v1604 = v1958;
													v1605 = v1957;
													v1606 = v1956;
												}
												let v2723 = (v1550 + 1u);
												if (v2723 == v1490) {
													v1541 = v1598;
													v1542 = v1599;
													v1543 = v1600;
													v1544 = v1601;
													v1545 = v1602;
													v1546 = v1603;
													v1547 = v1604;
													v1548 = v1605;
													v1549 = v1606;
													break;
												}
												else {
													v1531 = v2723;
													v1532 = v1606;
													v1533 = v1605;
													v1534 = v1604;
													v1535 = v1603;
													v1536 = v1602;
													v1537 = v1601;
													v1538 = v1600;
													v1539 = v1599;
													v1540 = v1598;
													continue;
												}
											}
											v1521 = v1549;
											v1522 = v1548;
											v1523 = v1547;
											v1524 = v1546;
											v1525 = v1545;
											v1526 = v1544;
											v1527 = v1543;
											v1528 = v1542;
											v1529 = v1541;
										}
										var v2724 = u32();
										var v2725 = u32();
										var v2726 = f32();
										var v2727 = true;
										if (v1488 != 0u) {
											let v2728 = (v1488 + 4294967295u);
											let v2729 = stack[v2728 * 2u + 64u];
											let v2730 = stack[v2728 * 2u + 65u];
											v2724 = v2728;
											v2725 = v2729;
											v2726 = bitcast<f32>(v2730);
											v2727 = false;
										}
										if v2727 {
											v1465 = v1521;
											v1466 = v1522;
											v1467 = v1523;
											v1468 = v1524;
											v1469 = v1525;
											v1470 = v1526;
											v1471 = v1527;
											v1472 = v1529;
											break;
										}
										else {
											v1453 = v1529;
											v1454 = v1528;
											v1455 = v1527;
											v1456 = v1526;
											v1457 = v1525;
											v1458 = v1524;
											v1459 = v1523;
											v1460 = v1522;
											v1461 = v1521;
											v1462 = v2726;
											v1463 = v2725;
											v1464 = v2724;
											continue;
										}
									}
									v1437 = ((((v1465 << 12u) | v1472) >> 12u) * 3u);
									v1438 = v1466;
									v1439 = v1467;
									v1440 = v1468;
									v1441 = v1469;
									v1442 = v1470;
									v1443 = v1471;
									v1444 = v1472;
								}
								v1426 = v1444;
								v1427 = v1443;
								v1428 = v1442;
								v1429 = v1441;
								v1430 = v1440;
								v1431 = v1439;
								v1432 = v1438;
								v1433 = v1437;
							}
							var v2731 = 2u;
							var v2732 = false;
							var v2733 = v1413;
							var v2734 = v1414;
							var v2735 = v1415;
							var v2736 = v1416;
							var v2737 = v1417;
							var v2738 = v1418;
							var v2739 = v1419;
							if (v1426 != 4294967295u) {
								let v2740 = (v1426 & 4095u);
								let v2741 = v26 + v2740 * 27u;
								let v2742 = colliders_[v2741 + 22u];
								let v2743 = colliders_[v2741 + 23u];
								let v2744 = bitcast<f32>(v2743.y);
								let v2745 = bitcast<f32>(v2743.z);
								let v2746 = bitcast<f32>(v2743.w);
								let v2747 = colliders_[v2741 + 21u];
								let v2748 = (v1430 - bitcast<f32>(v2747.w));
								let v2749 = (v1431 - bitcast<f32>(v2742.x));
								let v2750 = (v1432 - bitcast<f32>(v2742.y));
								let v2751 = (bitcast<f32>(v2742.z) + ((v2745 * v2750) - (v2746 * v2749)));
								let v2752 = (bitcast<f32>(v2742.w) + ((v2746 * v2748) - (v2744 * v2750)));
								let v2753 = (bitcast<f32>(v2743.x) + ((v2744 * v2749) - (v2745 * v2748)));
								let v2754 = colliders_[v2741 + 2u];
								var v2755 = 0f;
								var v2756 = 0f;
								var v2757 = 0f;
								if (!(bitcast<f32>(v2754.z) == 0f)) {
									let v2758 = colliders_[v2741 + 19u];
									let v2759 = bitcast<f32>(v2758.z);
									let v2760 = bitcast<f32>(v2758.w);
									let v2761 = colliders_[v2741 + 20u];
									let v2762 = bitcast<f32>(v2761.x);
									let v2763 = (((v2748 * v2759) + (v2749 * v2760)) + (v2750 * v2762));
									let v2764 = bitcast<f32>(v2761.y);
									let v2765 = bitcast<f32>(v2761.z);
									let v2766 = bitcast<f32>(v2761.w);
									let v2767 = (((v2748 * v2764) + (v2749 * v2765)) + (v2750 * v2766));
									let v2768 = colliders_[v2741 + 21u];
									let v2769 = bitcast<f32>(v2768.x);
									let v2770 = bitcast<f32>(v2768.y);
									let v2771 = bitcast<f32>(v2768.z);
									let v2772 = (((v2748 * v2769) + (v2749 * v2770)) + (v2750 * v2771));
									let v2773 = colliders_[v2741 + 2u];
									let v2774 = bitcast<f32>(v2773.w);
									let v2775 = colliders_[v2741];
									let v2776 = v2775.z + v1433;
									let v2777 = pool_[v2776 * 4u];
									let v2778 = bitcast<f32>(v2777);
									let v2779 = pool_[v2776 * 4u + 1u];
									let v2780 = bitcast<f32>(v2779);
									let v2781 = pool_[v2776 * 4u + 2u];
									let v2782 = bitcast<f32>(v2781);
									let v2783 = pool_[v2776 * 4u + 4u];
									let v2784 = bitcast<f32>(v2783);
									let v2785 = pool_[v2776 * 4u + 5u];
									let v2786 = bitcast<f32>(v2785);
									let v2787 = pool_[v2776 * 4u + 6u];
									let v2788 = bitcast<f32>(v2787);
									let v2789 = pool_[v2776 * 4u + 8u];
									let v2790 = bitcast<f32>(v2789);
									let v2791 = pool_[v2776 * 4u + 9u];
									let v2792 = bitcast<f32>(v2791);
									let v2793 = pool_[v2776 * 4u + 10u];
									let v2794 = bitcast<f32>(v2793);
									var v2795 = v2778;
									var v2796 = v2780;
									var v2797 = v2782;
									var v2798 = v2784;
									var v2799 = v2786;
									var v2800 = v2788;
									var v2801 = v2790;
									var v2802 = v2792;
									var v2803 = v2794;
									if (!(v2774 == 0f)) {
										let v2804 = colliders_[v2741 + 2u];
										let v2805 = v2804.x + v1433;
										let v2806 = pool_[v2805 * 4u];
										let v2807 = pool_[v2805 * 4u + 1u];
										let v2808 = pool_[v2805 * 4u + 2u];
										let v2809 = pool_[v2805 * 4u + 4u];
										let v2810 = pool_[v2805 * 4u + 5u];
										let v2811 = pool_[v2805 * 4u + 6u];
										let v2812 = pool_[v2805 * 4u + 8u];
										let v2813 = pool_[v2805 * 4u + 9u];
										let v2814 = pool_[v2805 * 4u + 10u];
										v2795 = (v2778 - (v2774 * bitcast<f32>(v2806)));
										v2796 = (v2780 - (v2774 * bitcast<f32>(v2807)));
										v2797 = (v2782 - (v2774 * bitcast<f32>(v2808)));
										v2798 = (v2784 - (v2774 * bitcast<f32>(v2809)));
										v2799 = (v2786 - (v2774 * bitcast<f32>(v2810)));
										v2800 = (v2788 - (v2774 * bitcast<f32>(v2811)));
										v2801 = (v2790 - (v2774 * bitcast<f32>(v2812)));
										v2802 = (v2792 - (v2774 * bitcast<f32>(v2813)));
										v2803 = (v2794 - (v2774 * bitcast<f32>(v2814)));
									}
									let v2815 = colliders_[v2741 + 7u];
									let v2816 = colliders_[v2741 + 8u];
									let v2817 = colliders_[v2741 + 9u];
									let v2818 = (((v2763 * bitcast<f32>(v2815.y)) + (v2767 * bitcast<f32>(v2816.x))) + (v2772 * bitcast<f32>(v2816.w)));
									let v2819 = (((v2763 * bitcast<f32>(v2815.z)) + (v2767 * bitcast<f32>(v2816.y))) + (v2772 * bitcast<f32>(v2817.x)));
									let v2820 = (((v2763 * bitcast<f32>(v2815.w)) + (v2767 * bitcast<f32>(v2816.z))) + (v2772 * bitcast<f32>(v2817.y)));
									let v2821 = (v2798 - v2795);
									let v2822 = (v2799 - v2796);
									let v2823 = (v2800 - v2797);
									let v2824 = (v2801 - v2795);
									let v2825 = (v2802 - v2796);
									let v2826 = (v2803 - v2797);
									let v2827 = ((v2822 * v2826) - (v2823 * v2825));
									let v2828 = ((v2823 * v2824) - (v2821 * v2826));
									let v2829 = ((v2821 * v2825) - (v2822 * v2824));
									let v2830 = (v2795 - v2818);
									let v2831 = (v2796 - v2819);
									let v2832 = (v2797 - v2820);
									let v2833 = (v2798 - v2818);
									let v2834 = (v2799 - v2819);
									let v2835 = (v2800 - v2820);
									let v2836 = (v2801 - v2818);
									let v2837 = (v2802 - v2819);
									let v2838 = (v2803 - v2820);
									let v2839 = max(((v2829 * ((v2833 * v2837) - (v2836 * v2834))) + ((v2827 * ((v2834 * v2838) - (v2837 * v2835))) + (v2828 * ((v2836 * v2835) - (v2833 * v2838))))), 1e-30f);
									let v2840 = max(((v2829 * ((v2836 * v2831) - (v2830 * v2837))) + ((v2827 * ((v2837 * v2832) - (v2831 * v2838))) + (v2828 * ((v2830 * v2838) - (v2836 * v2832))))), 1e-30f);
									let v2841 = max(((v2829 * ((v2830 * v2834) - (v2833 * v2831))) + ((v2827 * ((v2831 * v2835) - (v2834 * v2832))) + (v2828 * ((v2833 * v2832) - (v2830 * v2835))))), 1e-30f);
									let v2842 = (1f / (v2841 + (v2839 + v2840)));
									let v2843 = (v2839 * v2842);
									let v2844 = (v2840 * v2842);
									let v2845 = (v2841 * v2842);
									let v2846 = colliders_[v2741 + 2u];
									let v2847 = v2846.x + v1433;
									let v2848 = pool_[v2847 * 4u];
									let v2849 = pool_[v2847 * 4u + 1u];
									let v2850 = pool_[v2847 * 4u + 2u];
									let v2851 = pool_[v2847 * 4u + 4u];
									let v2852 = pool_[v2847 * 4u + 5u];
									let v2853 = pool_[v2847 * 4u + 6u];
									let v2854 = pool_[v2847 * 4u + 8u];
									let v2855 = pool_[v2847 * 4u + 9u];
									let v2856 = pool_[v2847 * 4u + 10u];
									let v2857 = ((bitcast<f32>(v2854) * v2845) + ((bitcast<f32>(v2848) * v2843) + (bitcast<f32>(v2851) * v2844)));
									let v2858 = ((bitcast<f32>(v2855) * v2845) + ((bitcast<f32>(v2849) * v2843) + (bitcast<f32>(v2852) * v2844)));
									let v2859 = ((bitcast<f32>(v2856) * v2845) + ((bitcast<f32>(v2850) * v2843) + (bitcast<f32>(v2853) * v2844)));
									let v2860 = colliders_[v2741 + 5u];
									let v2861 = colliders_[v2741 + 6u];
									let v2862 = (((bitcast<f32>(v2860.x) * v2857) + (bitcast<f32>(v2860.w) * v2858)) + (v2859 * bitcast<f32>(v2861.z)));
									let v2863 = (((bitcast<f32>(v2860.y) * v2857) + (bitcast<f32>(v2861.x) * v2858)) + (v2859 * bitcast<f32>(v2861.w)));
									let v2864 = (((bitcast<f32>(v2860.z) * v2857) + (bitcast<f32>(v2861.y) * v2858)) + (v2859 * bitcast<f32>(v2815.x)));
									v2755 = (((v2762 * v2862) + (v2766 * v2863)) + (v2771 * v2864));
									v2756 = (((v2760 * v2862) + (v2765 * v2863)) + (v2770 * v2864));
									v2757 = (((v2759 * v2862) + (v2764 * v2863)) + (v2769 * v2864));
								}
								let v2865 = (v1415 - (v2751 + v2757));
								let v2866 = (v1414 - (v2752 + v2756));
								let v2867 = (v1413 - (v2753 + v2755));
								let v2868 = (((v1427 * v2865) + (v1428 * v2866)) + (v1429 * v2867));
								var v2869 = v1413;
								var v2870 = v1414;
								var v2871 = v1415;
								if (!(v2868 >= 0f)) {
									let v2872 = colliders_[v2741 + 24u];
									let v2873 = ((max(bitcast<f32>(v2872.y), 0f) + 1f) * (-v2868));
									let v2874 = (v2865 - (v1427 * v2868));
									let v2875 = (v2866 - (v1428 * v2868));
									let v2876 = (v2867 - (v1429 * v2868));
									let v2877 = (max(bitcast<f32>(v2872.x), 0f) * v2873);
									let v2878 = ((v2876 * v2876) + ((v2874 * v2874) + (v2875 * v2875)));
									var v2879 = v2874;
									var v2880 = v2875;
									var v2881 = v2876;
									if (v2878 > (v2877 * v2877)) {
										let v2882 = (v2877 * inverseSqrt(v2878));
										v2879 = (v2874 * v2882);
										v2880 = (v2875 * v2882);
										v2881 = (v2876 * v2882);
									}
									let v2883 = ((v1427 * v2873) - v2879);
									let v2884 = ((v1428 * v2873) - v2880);
									let v2885 = ((v1429 * v2873) - v2881);
									let v2886 = (v1415 + v2883);
									let v2887 = (v1414 + v2884);
									let v2888 = (v1413 + v2885);
									let v2889 = (((v2883 * v2883) + (v2884 * v2884)) + (v2885 * v2885));
									if (!(v2889 == 0f)) {
										let v2890 = (v1382 * v2883);
										let v2891 = (v1382 * v2884);
										let v2892 = (v1382 * v2885);
										let v2893 = colliders_[v2741 + 24u];
										let v2894 = bitcast<f32>(v2893.z);
										if (!(v2894 == 0f)) {
											if (!((((v2890 * v2890) + (v2891 * v2891)) + (v2892 * v2892)) == 0f)) {
												let v2895 = (1f / v2894);
												let v2896 = (((v2750 * v2891) - (v2749 * v2892)) * v2895);
												let v2897 = (((v2748 * v2892) - (v2750 * v2890)) * v2895);
												let v2898 = (((v2749 * v2890) - (v2748 * v2891)) * v2895);
												let v2899 = v30 * 2u + v2740 * 31u;
												let v2900 = wide_from_float(min(max((v2890 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v2901 = u32(atomicAdd(&impulse_sums_[v2899 * 2u], u32(v2900.x)));
												let v2902 = (u32((v2901 > (v2900.x ^ 4294967295u))) + vec2u(v2900.y >> 0u, 0u).x);
												if (v2902 != 0u) {
													atomicAdd(&impulse_sums_[v2899 * 2u + 1u], u32(v2902));
												}
												let v2903 = wide_from_float(min(max((v2891 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v2904 = u32(atomicAdd(&impulse_sums_[v2899 * 2u + 2u], u32(v2903.x)));
												let v2905 = (u32((v2904 > (v2903.x ^ 4294967295u))) + vec2u(v2903.y >> 0u, 0u).x);
												if (v2905 != 0u) {
													atomicAdd(&impulse_sums_[v2899 * 2u + 3u], u32(v2905));
												}
												let v2906 = wide_from_float(min(max((v2892 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v2907 = u32(atomicAdd(&impulse_sums_[v2899 * 2u + 4u], u32(v2906.x)));
												let v2908 = (u32((v2907 > (v2906.x ^ 4294967295u))) + vec2u(v2906.y >> 0u, 0u).x);
												if (v2908 != 0u) {
													atomicAdd(&impulse_sums_[v2899 * 2u + 5u], u32(v2908));
												}
												let v2909 = wide_from_float(min(max((v2896 * 16777216f), (-1e+15f)), 1e+15f));
												let v2910 = u32(atomicAdd(&impulse_sums_[v2899 * 2u + 6u], u32(v2909.x)));
												let v2911 = (u32((v2910 > (v2909.x ^ 4294967295u))) + vec2u(v2909.y >> 0u, 0u).x);
												if (v2911 != 0u) {
													atomicAdd(&impulse_sums_[v2899 * 2u + 7u], u32(v2911));
												}
												let v2912 = wide_from_float(min(max((v2897 * 16777216f), (-1e+15f)), 1e+15f));
												let v2913 = u32(atomicAdd(&impulse_sums_[v2899 * 2u + 8u], u32(v2912.x)));
												let v2914 = (u32((v2913 > (v2912.x ^ 4294967295u))) + vec2u(v2912.y >> 0u, 0u).x);
												if (v2914 != 0u) {
													atomicAdd(&impulse_sums_[v2899 * 2u + 9u], u32(v2914));
												}
												let v2915 = wide_from_float(min(max((v2898 * 16777216f), (-1e+15f)), 1e+15f));
												let v2916 = u32(atomicAdd(&impulse_sums_[v2899 * 2u + 10u], u32(v2915.x)));
												let v2917 = (u32((v2916 > (v2915.x ^ 4294967295u))) + vec2u(v2915.y >> 0u, 0u).x);
												if (v2917 != 0u) {
													atomicAdd(&impulse_sums_[v2899 * 2u + 11u], u32(v2917));
												}
											}
										}
										let v2918 = inverseSqrt((v2889 + 1e-30f));
										let v2919 = colliders_[v2741 + 24u];
										if (v2919.w != 4294967295u) {
											let v2920 = (v2885 * v2918);
											let v2921 = (v2884 * v2918);
											let v2922 = (v2883 * v2918);
											let v2923 = v28 * 2u + v2919.w * 77u;
											let v2924 = bodies_[v2923 + 4u];
											let v2925 = bodies_[v2923 + 5u];
											let v2926 = (v1430 - bitcast<f32>(v2924.y));
											let v2927 = (v1431 - bitcast<f32>(v2925.x));
											let v2928 = (v1432 - bitcast<f32>(v2925.y));
											let v2929 = ((v2920 * v2927) - (v2921 * v2928));
											let v2930 = ((v2922 * v2928) - (v2920 * v2926));
											let v2931 = ((v2921 * v2926) - (v2922 * v2927));
											let v2932 = bodies_[v2923 + 66u];
											let v2933 = bodies_[v2923 + 67u];
											let v2934 = bodies_[v2923 + 68u];
											let v2935 = bodies_[v2923 + 69u];
											let v2936 = bodies_[v2923 + 70u];
											let v2937 = ((v2929 * (((bitcast<f32>(v2932.y) * v2929) + (v2930 * bitcast<f32>(v2934.x))) + (v2931 * bitcast<f32>(v2935.y)))) + (v2930 * (((bitcast<f32>(v2933.x) * v2929) + (v2930 * bitcast<f32>(v2934.y))) + (v2931 * bitcast<f32>(v2936.x)))));
											let v2938 = v30 * 2u + v2740 * 31u;
											let v2939 = ((v1382 * (bitcast<f32>(v2932.x) + (v2937 + (v2931 * (((v2929 * bitcast<f32>(v2933.y)) + (v2930 * bitcast<f32>(v2935.x))) + (v2931 * bitcast<f32>(v2936.y))))))) * 16777216f);
											let v2940 = wide_from_float(min(max(v2939, (-1e+15f)), 1e+15f));
											let v2941 = u32(atomicAdd(&impulse_sums_[v2938 * 2u + 12u], u32(v2940.x)));
											let v2942 = (u32((v2941 > (v2940.x ^ 4294967295u))) + vec2u(v2940.y >> 0u, 0u).x);
											if (v2942 != 0u) {
												atomicAdd(&impulse_sums_[v2938 * 2u + 13u], u32(v2942));
											}
										}
									}
									v2869 = v2888;
									v2870 = v2887;
									v2871 = v2886;
								}
								let v2943 = v26 + v1426 * 27u;
								let v2944 = colliders_[v2943 + 22u];
								let v2945 = bitcast<f32>(v2944.z);
								let v2946 = bitcast<f32>(v2944.w);
								let v2947 = colliders_[v2943 + 23u];
								let v2948 = bitcast<f32>(v2947.x);
								let v2949 = bitcast<f32>(v2947.y);
								let v2950 = bitcast<f32>(v2947.z);
								let v2951 = bitcast<f32>(v2947.w);
								let v2952 = colliders_[v2943 + 2u];
								let v2953 = colliders_[v2943 + 24u];
								let v2954 = ((v2953.w == 4294967295u) & ((bitcast<f32>(v2952.z) + ((((v2945 * v2945) + (v2946 * v2946)) + (v2948 * v2948)) + (((v2949 * v2949) + (v2950 * v2950)) + (v2951 * v2951)))) == 0f));
								var v2955 = 1u;
								var v2956 = false;
								var v2957 = v1419;
								if (!v2954) {
									let v2958 = colliders_[v2943 + 26u];
									let v2959 = bitcast<f32>(v2958.y);
									let v2960 = bitcast<f32>(v2958.z);
									let v2961 = bitcast<f32>(v2958.w);
									let v2962 = (((v2959 * v2959) + (v2960 * v2960)) + (v2961 * v2961));
									var v2963 = 1u;
									var v2964 = false;
									var v2965 = v1419;
									if (!((v2962 > 0f) & (sqrt(v2962) == 3e+38f))) {
										v2963 = 0u;
										v2964 = true;
										v2965 = v1426;
									}
									v2955 = v2963;
									v2956 = v2964;
									v2957 = v2965;
								}
								v2731 = v2955;
								v2732 = v2956;
								v2733 = v2869;
								v2734 = v2870;
								v2735 = v2871;
								v2736 = v1432;
								v2737 = v1431;
								v2738 = v1430;
								v2739 = v2957;
							}
							var v2966 = u32();
							var v2967 = v2731;
							var v2968 = true;
							if v2732 {
								let v2969 = (v1412 + 1u);
								v2966 = v2969;
								v2967 = 2u;
								v2968 = (v2969 == 4u);
							}
							if v2968 {
								v1404 = v2967;
								v1405 = v2733;
								v1406 = v2734;
								v1407 = v2735;
								v1408 = v2736;
								v1409 = v2737;
								v1410 = v2738;
								v1411 = v2739;
								break;
							}
							else {
								v1396 = v2966;
								v1397 = v2733;
								v1398 = v2734;
								v1399 = v2735;
								v1400 = v2736;
								v1401 = v2737;
								v1402 = v2738;
								v1403 = v2739;
								continue;
							}
						}
						var v2970 = v1405;
						var v2971 = v1406;
						var v2972 = v1407;
						var v2973 = v1408;
						var v2974 = v1409;
						var v2975 = v1410;
						if (!select((v1411 == 4294967295u), true, (v1404 != 2u))) {
							var v2976 = v1405;
							var v2977 = v1406;
							var v2978 = v1407;
							var v2979 = v1408;
							var v2980 = v1409;
							var v2981 = v1410;
							if v40 {
								var v2982 = v57;
								var v2983 = v56;
								var v2984 = v55;
								var v2985 = v64;
								var v2986 = v65;
								var v2987 = v66;
								var v2988 = v73;
								var v2989 = v74;
								var v2990 = v75;
								if v107 {
									v2982 = v147;
									v2983 = v146;
									v2984 = v145;
									v2985 = v148;
									v2986 = v149;
									v2987 = v150;
									v2988 = v151;
									v2989 = v152;
									v2990 = v153;
								}
								let v2991 = (v1410 - v110);
								let v2992 = (v1409 - v111);
								let v2993 = (v1408 - v112);
								let v2994 = ((v2993 * v2982) + ((v2992 * v2983) + (v2991 * v2984)));
								let v2995 = (((v2991 * v2985) + (v2992 * v2986)) + (v2993 * v2987));
								let v2996 = (((v2991 * v2988) + (v2992 * v2989)) + (v2993 * v2990));
								let v2997 = max((v91 - v1392), 0f);
								let v2998 = max((v92 - v1392), 0f);
								let v2999 = max((v93 - v1392), 0f);
								var v3000 = v1405;
								var v3001 = v1406;
								var v3002 = v1407;
								var v3003 = v1408;
								var v3004 = v1409;
								var v3005 = v1410;
								if (((!(abs(v2994) <= v2997)) | (!(abs(v2995) <= v2998))) | (!(abs(v2996) <= v2999))) {
									let v3006 = min(max(v2994, (-v2997)), v2997);
									let v3007 = min(max(v2995, (-v2998)), v2998);
									let v3008 = min(max(v2996, (-v2999)), v2999);
									let v3009 = (((v2984 * v3006) + (v2985 * v3007)) + (v2988 * v3008));
									let v3010 = (((v2983 * v3006) + (v2986 * v3007)) + (v2989 * v3008));
									let v3011 = (((v2982 * v3006) + (v2987 * v3007)) + (v2990 * v3008));
									let v3012 = (v85 + ((v44 * v3011) - (v45 * v3010)));
									let v3013 = (v86 + ((v45 * v3009) - (v43 * v3011)));
									let v3014 = (v87 + ((v43 * v3010) - (v44 * v3009)));
									let v3015 = (v1407 - v3012);
									let v3016 = (v1406 - v3013);
									let v3017 = (v1405 - v3014);
									let v3018 = (select((-0f), 1f, (v3006 == v2994)) * ((v2982 * v3017) + ((v2984 * v3015) + (v2983 * v3016))));
									let v3019 = (select((-0f), 1f, (v3007 == v2995)) * ((v2987 * v3017) + ((v2985 * v3015) + (v2986 * v3016))));
									let v3020 = (select((-0f), 1f, (v3008 == v2996)) * ((v2990 * v3017) + ((v2988 * v3015) + (v2989 * v3016))));
									v3000 = (v3014 + ((v2990 * v3020) + ((v2982 * v3018) + (v2987 * v3019))));
									v3001 = (v3013 + ((v2989 * v3020) + ((v2983 * v3018) + (v2986 * v3019))));
									v3002 = (v3012 + ((v2988 * v3020) + ((v2984 * v3018) + (v2985 * v3019))));
									v3003 = (v112 + v3011);
									v3004 = (v111 + v3010);
									v3005 = (v110 + v3009);
								}
								v2976 = v3000;
								v2977 = v3001;
								v2978 = v3002;
								v2979 = v3003;
								v2980 = v3004;
								v2981 = v3005;
							}
							v2970 = v2976;
							v2971 = v2977;
							v2972 = v2978;
							v2973 = v2979;
							v2974 = v2980;
							v2975 = v2981;
						}
						v1386 = v2970;
						v1387 = v2971;
						v1388 = v2972;
						v1389 = v2973;
						v1390 = v2974;
						v1391 = v2975;
					}
					let v3021 = (v1329 * 1.1f);
					var v3022 = v1388;
					var v3023 = v1387;
					var v3024 = v1386;
					if v191 {
						let v3025 = contacts_[v165];
						var v3026 = v1386;
						var v3027 = v1387;
						var v3028 = v1388;
						if (!(bitcast<f32>(v3025.w) > v3021)) {
							var v3029 = 0u;
							if v40 {
								var v3030 = v57;
								var v3031 = v56;
								var v3032 = v55;
								var v3033 = v64;
								var v3034 = v65;
								var v3035 = v66;
								var v3036 = v73;
								var v3037 = v74;
								var v3038 = v75;
								if v47 {
									v3030 = v128;
									v3031 = v127;
									v3032 = v126;
									v3033 = v129;
									v3034 = v130;
									v3035 = v131;
									v3036 = v132;
									v3037 = v133;
									v3038 = v134;
								}
								let v3039 = ((v391 * v3030) + ((v390 * v3031) + (v389 * v3032)));
								let v3040 = (((v389 * v3033) + (v390 * v3034)) + (v391 * v3035));
								let v3041 = (((v389 * v3036) + (v390 * v3037)) + (v391 * v3038));
								let v3042 = (v91 - v3021);
								let v3043 = (v92 - v3021);
								let v3044 = (v93 - v3021);
								var v3045 = 0u;
								if (max(max((abs(v3039) - v3042), (abs(v3040) - v3043)), (abs(v3041) - v3044)) > 0f) {
									let v3046 = (((select(0u, 2u, (v3041 > v3044)) | u32((v3041 < (-v3044)))) << 4u) | (((select(0u, 2u, (v3040 > v3043)) | u32((v3040 < (-v3043)))) << 2u) | (select(0u, 2u, (v3039 > v3042)) | u32((v3039 < (-v3042))))));
									v3045 = v3046;
								}
								v3029 = v3045;
							}
							let v3047 = (v3029 != 0u);
							var v3048 = 0u;
							var v3049 = false;
							var v3050 = 0u;
							var v3051 = u32();
							var v3052 = bool();
							loop {
								let v3053 = v3048;
								let v3054 = v3049;
								let v3055 = v3050;
								let v3056 = v165 + (v3053 * v164) * 2u;
								let v3057 = contacts_[v3056];
								let v3058 = bitcast<f32>(v3057.x);
								let v3059 = bitcast<f32>(v3057.y);
								let v3060 = bitcast<f32>(v3057.z);
								let v3061 = bitcast<f32>(v3057.w);
								let v3062 = contacts_[v3056 + 1u];
								var v3063 = v3055;
								var v3064 = v3054;
								if v3047 {
									var v3065 = v57;
									var v3066 = v56;
									var v3067 = v55;
									var v3068 = v64;
									var v3069 = v65;
									var v3070 = v66;
									var v3071 = v73;
									var v3072 = v74;
									var v3073 = v75;
									if v47 {
										v3065 = v128;
										v3066 = v127;
										v3067 = v126;
										v3068 = v129;
										v3069 = v130;
										v3070 = v131;
										v3071 = v132;
										v3072 = v133;
										v3073 = v134;
									}
									let v3074 = ((v391 * v3065) + ((v390 * v3066) + (v389 * v3067)));
									let v3075 = (((v389 * v3068) + (v390 * v3069)) + (v391 * v3070));
									let v3076 = (((v389 * v3071) + (v390 * v3072)) + (v391 * v3073));
									var v3077 = v3029;
									var v3078 = v3054;
									var v3079 = v3055;
									var v3080 = u32();
									var v3081 = bool();
									loop {
										let v3082 = v3077;
										let v3083 = v3078;
										let v3084 = v3079;
										let v3085 = countTrailingZeros(v3082);
										let v3086 = select(0f, 1f, (v3085 < 2u));
										let v3087 = select(0f, 1f, ((v3085 & 30u) == 2u));
										let v3088 = select(0f, 1f, (v3085 > 3u));
										let v3089 = ((v3085 & 1u) == 0u);
										let v3090 = select((-v3088), v3088, v3089);
										let v3091 = select((-v3087), v3087, v3089);
										let v3092 = select((-v3086), v3086, v3089);
										let v3093 = ((v3060 * ((v3073 * v3090) + ((v3065 * v3092) + (v3070 * v3091)))) + ((v3058 * ((v3071 * v3090) + ((v3067 * v3092) + (v3068 * v3091)))) + (v3059 * ((v3072 * v3090) + ((v3066 * v3092) + (v3069 * v3091))))));
										let v3094 = ((v3093 < (-0.05f)) & (max(v3061, (((v93 * v3088) + ((v91 * v3086) + (v92 * v3087))) + ((v3076 * v3090) + ((v3074 * v3092) + (v3075 * v3091))))) < v3021));
										let v3095 = select(v3084, v3062.w, v3094);
										let v3096 = select(v3083, true, v3094);
										let v3097 = ((v3082 + 4294967295u) & v3082);
										if (v3097 == 0u) {
											v3080 = v3095;
											v3081 = v3096;
											break;
										}
										else {
											v3077 = v3097;
											v3078 = v3096;
											v3079 = v3095;
											continue;
										}
									}
									v3063 = v3080;
									v3064 = v3081;
								}
								var v3098 = 0u;
								var v3099 = v3064;
								var v3100 = v3063;
								var v3101 = u32();
								var v3102 = bool();
								loop {
									let v3103 = v3098;
									let v3104 = v3099;
									let v3105 = v3100;
									let v3106 = v165 + (v3103 * v164) * 2u;
									let v3107 = contacts_[v3106];
									let v3108 = (((((v3058 * bitcast<f32>(v3107.x)) + (v3059 * bitcast<f32>(v3107.y))) + (v3060 * bitcast<f32>(v3107.z))) < (-0.05f)) & (max(v3061, bitcast<f32>(v3107.w)) < v3021));
									let v3109 = select(v3105, v3062.w, v3108);
									let v3110 = select(v3104, true, v3108);
									let v3111 = (v3103 + 1u);
									if (v3111 == v162) {
										v3101 = v3109;
										v3102 = v3110;
										break;
									}
									else {
										v3098 = v3111;
										v3099 = v3110;
										v3100 = v3109;
										continue;
									}
								}
								let v3112 = (v3053 + 1u);
								if (v3112 == v162) {
									v3051 = v3101;
									v3052 = v3102;
									break;
								}
								else {
									v3048 = v3112;
									v3049 = v3102;
									v3050 = v3101;
									continue;
								}
							}
							var v3113 = v1386;
							var v3114 = v1387;
							var v3115 = v1388;
							if v3052 {
								let v3116 = (v3051 & 4095u);
								let v3117 = v26 + v3116 * 27u;
								let v3118 = colliders_[v3117 + 22u];
								let v3119 = colliders_[v3117 + 23u];
								let v3120 = bitcast<f32>(v3119.y);
								let v3121 = bitcast<f32>(v3119.z);
								let v3122 = bitcast<f32>(v3119.w);
								let v3123 = colliders_[v3117 + 21u];
								let v3124 = bitcast<f32>(v3123.w);
								let v3125 = bitcast<f32>(v3118.x);
								let v3126 = bitcast<f32>(v3118.y);
								let v3127 = (v174 - v3124);
								let v3128 = (v175 - v3125);
								let v3129 = (v176 - v3126);
								let v3130 = (bitcast<f32>(v3118.z) + ((v3121 * v3129) - (v3122 * v3128)));
								let v3131 = (bitcast<f32>(v3118.w) + ((v3122 * v3127) - (v3120 * v3129)));
								let v3132 = (bitcast<f32>(v3119.x) + ((v3120 * v3128) - (v3121 * v3127)));
								let v3133 = colliders_[v3117 + 2u];
								var v3134 = 0f;
								var v3135 = 0f;
								var v3136 = 0f;
								if (!(bitcast<f32>(v3133.z) == 0f)) {
									let v3137 = colliders_[v3117 + 19u];
									let v3138 = bitcast<f32>(v3137.z);
									let v3139 = bitcast<f32>(v3137.w);
									let v3140 = colliders_[v3117 + 20u];
									let v3141 = bitcast<f32>(v3140.x);
									let v3142 = (((v3127 * v3138) + (v3128 * v3139)) + (v3129 * v3141));
									let v3143 = bitcast<f32>(v3140.y);
									let v3144 = bitcast<f32>(v3140.z);
									let v3145 = bitcast<f32>(v3140.w);
									let v3146 = (((v3127 * v3143) + (v3128 * v3144)) + (v3129 * v3145));
									let v3147 = colliders_[v3117 + 21u];
									let v3148 = bitcast<f32>(v3147.x);
									let v3149 = bitcast<f32>(v3147.y);
									let v3150 = bitcast<f32>(v3147.z);
									let v3151 = (((v3127 * v3148) + (v3128 * v3149)) + (v3129 * v3150));
									let v3152 = colliders_[v3117 + 2u];
									let v3153 = bitcast<f32>(v3152.w);
									let v3154 = colliders_[v3117];
									let v3155 = ((v3051 >> 12u) * 3u);
									let v3156 = v3154.z + v3155;
									let v3157 = pool_[v3156 * 4u];
									let v3158 = bitcast<f32>(v3157);
									let v3159 = pool_[v3156 * 4u + 1u];
									let v3160 = bitcast<f32>(v3159);
									let v3161 = pool_[v3156 * 4u + 2u];
									let v3162 = bitcast<f32>(v3161);
									let v3163 = pool_[v3156 * 4u + 4u];
									let v3164 = bitcast<f32>(v3163);
									let v3165 = pool_[v3156 * 4u + 5u];
									let v3166 = bitcast<f32>(v3165);
									let v3167 = pool_[v3156 * 4u + 6u];
									let v3168 = bitcast<f32>(v3167);
									let v3169 = pool_[v3156 * 4u + 8u];
									let v3170 = bitcast<f32>(v3169);
									let v3171 = pool_[v3156 * 4u + 9u];
									let v3172 = bitcast<f32>(v3171);
									let v3173 = pool_[v3156 * 4u + 10u];
									let v3174 = bitcast<f32>(v3173);
									var v3175 = v3158;
									var v3176 = v3160;
									var v3177 = v3162;
									var v3178 = v3164;
									var v3179 = v3166;
									var v3180 = v3168;
									var v3181 = v3170;
									var v3182 = v3172;
									var v3183 = v3174;
									if (!(v3153 == 0f)) {
										let v3184 = colliders_[v3117 + 2u];
										let v3185 = v3184.x + v3155;
										let v3186 = pool_[v3185 * 4u];
										let v3187 = pool_[v3185 * 4u + 1u];
										let v3188 = pool_[v3185 * 4u + 2u];
										let v3189 = pool_[v3185 * 4u + 4u];
										let v3190 = pool_[v3185 * 4u + 5u];
										let v3191 = pool_[v3185 * 4u + 6u];
										let v3192 = pool_[v3185 * 4u + 8u];
										let v3193 = pool_[v3185 * 4u + 9u];
										let v3194 = pool_[v3185 * 4u + 10u];
										v3175 = (v3158 - (v3153 * bitcast<f32>(v3186)));
										v3176 = (v3160 - (v3153 * bitcast<f32>(v3187)));
										v3177 = (v3162 - (v3153 * bitcast<f32>(v3188)));
										v3178 = (v3164 - (v3153 * bitcast<f32>(v3189)));
										v3179 = (v3166 - (v3153 * bitcast<f32>(v3190)));
										v3180 = (v3168 - (v3153 * bitcast<f32>(v3191)));
										v3181 = (v3170 - (v3153 * bitcast<f32>(v3192)));
										v3182 = (v3172 - (v3153 * bitcast<f32>(v3193)));
										v3183 = (v3174 - (v3153 * bitcast<f32>(v3194)));
									}
									let v3195 = colliders_[v3117 + 7u];
									let v3196 = colliders_[v3117 + 8u];
									let v3197 = colliders_[v3117 + 9u];
									let v3198 = (((v3142 * bitcast<f32>(v3195.y)) + (v3146 * bitcast<f32>(v3196.x))) + (v3151 * bitcast<f32>(v3196.w)));
									let v3199 = (((v3142 * bitcast<f32>(v3195.z)) + (v3146 * bitcast<f32>(v3196.y))) + (v3151 * bitcast<f32>(v3197.x)));
									let v3200 = (((v3142 * bitcast<f32>(v3195.w)) + (v3146 * bitcast<f32>(v3196.z))) + (v3151 * bitcast<f32>(v3197.y)));
									let v3201 = (v3178 - v3175);
									let v3202 = (v3179 - v3176);
									let v3203 = (v3180 - v3177);
									let v3204 = (v3181 - v3175);
									let v3205 = (v3182 - v3176);
									let v3206 = (v3183 - v3177);
									let v3207 = ((v3202 * v3206) - (v3203 * v3205));
									let v3208 = ((v3203 * v3204) - (v3201 * v3206));
									let v3209 = ((v3201 * v3205) - (v3202 * v3204));
									let v3210 = (v3175 - v3198);
									let v3211 = (v3176 - v3199);
									let v3212 = (v3177 - v3200);
									let v3213 = (v3178 - v3198);
									let v3214 = (v3179 - v3199);
									let v3215 = (v3180 - v3200);
									let v3216 = (v3181 - v3198);
									let v3217 = (v3182 - v3199);
									let v3218 = (v3183 - v3200);
									let v3219 = max(((v3209 * ((v3213 * v3217) - (v3216 * v3214))) + ((v3207 * ((v3214 * v3218) - (v3217 * v3215))) + (v3208 * ((v3216 * v3215) - (v3213 * v3218))))), 1e-30f);
									let v3220 = max(((v3209 * ((v3216 * v3211) - (v3210 * v3217))) + ((v3207 * ((v3217 * v3212) - (v3211 * v3218))) + (v3208 * ((v3210 * v3218) - (v3216 * v3212))))), 1e-30f);
									let v3221 = max(((v3209 * ((v3210 * v3214) - (v3213 * v3211))) + ((v3207 * ((v3211 * v3215) - (v3214 * v3212))) + (v3208 * ((v3213 * v3212) - (v3210 * v3215))))), 1e-30f);
									let v3222 = (1f / (v3221 + (v3219 + v3220)));
									let v3223 = (v3219 * v3222);
									let v3224 = (v3220 * v3222);
									let v3225 = (v3221 * v3222);
									let v3226 = colliders_[v3117 + 2u];
									let v3227 = v3226.x + v3155;
									let v3228 = pool_[v3227 * 4u];
									let v3229 = pool_[v3227 * 4u + 1u];
									let v3230 = pool_[v3227 * 4u + 2u];
									let v3231 = pool_[v3227 * 4u + 4u];
									let v3232 = pool_[v3227 * 4u + 5u];
									let v3233 = pool_[v3227 * 4u + 6u];
									let v3234 = pool_[v3227 * 4u + 8u];
									let v3235 = pool_[v3227 * 4u + 9u];
									let v3236 = pool_[v3227 * 4u + 10u];
									let v3237 = ((bitcast<f32>(v3234) * v3225) + ((bitcast<f32>(v3228) * v3223) + (bitcast<f32>(v3231) * v3224)));
									let v3238 = ((bitcast<f32>(v3235) * v3225) + ((bitcast<f32>(v3229) * v3223) + (bitcast<f32>(v3232) * v3224)));
									let v3239 = ((bitcast<f32>(v3236) * v3225) + ((bitcast<f32>(v3230) * v3223) + (bitcast<f32>(v3233) * v3224)));
									let v3240 = colliders_[v3117 + 5u];
									let v3241 = colliders_[v3117 + 6u];
									let v3242 = (((bitcast<f32>(v3240.x) * v3237) + (bitcast<f32>(v3240.w) * v3238)) + (v3239 * bitcast<f32>(v3241.z)));
									let v3243 = (((bitcast<f32>(v3240.y) * v3237) + (bitcast<f32>(v3241.x) * v3238)) + (v3239 * bitcast<f32>(v3241.w)));
									let v3244 = (((bitcast<f32>(v3240.z) * v3237) + (bitcast<f32>(v3241.y) * v3238)) + (v3239 * bitcast<f32>(v3195.x)));
									v3134 = (((v3141 * v3242) + (v3145 * v3243)) + (v3150 * v3244));
									v3135 = (((v3139 * v3242) + (v3144 * v3243)) + (v3149 * v3244));
									v3136 = (((v3138 * v3242) + (v3143 * v3243)) + (v3148 * v3244));
								}
								let v3245 = (v3130 + v3136);
								let v3246 = (v3131 + v3135);
								let v3247 = (v3132 + v3134);
								let v3248 = (v1388 - v3245);
								let v3249 = (v1387 - v3246);
								let v3250 = (v1386 - v3247);
								let v3251 = (((v3250 * ((v135 * (v1389 - v176)) - v3247)) + ((v3248 * ((v135 * (v1391 - v174)) - v3245)) + (v3249 * ((v135 * (v1390 - v175)) - v3246)))) / ((((v3248 * v3248) + (v3249 * v3249)) + (v3250 * v3250)) + 1e-20f));
								let v3252 = (min(max(v3251, 0f), 1f) + (-1f));
								let v3253 = (v3248 * v3252);
								let v3254 = (v3249 * v3252);
								let v3255 = (v3250 * v3252);
								let v3256 = (v1388 + v3253);
								let v3257 = (v1387 + v3254);
								let v3258 = (v1386 + v3255);
								let v3259 = ((v3255 * v3255) + ((v3253 * v3253) + (v3254 * v3254)));
								if (!(v3259 == 0f)) {
									let v3260 = (v1382 * v3253);
									let v3261 = (v1382 * v3254);
									let v3262 = (v1382 * v3255);
									let v3263 = colliders_[v3117 + 24u];
									let v3264 = bitcast<f32>(v3263.z);
									if (!(v3264 == 0f)) {
										if (!(((v3262 * v3262) + ((v3260 * v3260) + (v3261 * v3261))) == 0f)) {
											let v3265 = (v1391 - v3124);
											let v3266 = (v1390 - v3125);
											let v3267 = (v1389 - v3126);
											let v3268 = (1f / v3264);
											let v3269 = (((v3267 * v3261) - (v3266 * v3262)) * v3268);
											let v3270 = (((v3265 * v3262) - (v3267 * v3260)) * v3268);
											let v3271 = (((v3266 * v3260) - (v3265 * v3261)) * v3268);
											let v3272 = v30 * 2u + v3116 * 31u;
											let v3273 = wide_from_float(min(max((v3260 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v3274 = u32(atomicAdd(&impulse_sums_[v3272 * 2u], u32(v3273.x)));
											let v3275 = (u32((v3274 > (v3273.x ^ 4294967295u))) + vec2u(v3273.y >> 0u, 0u).x);
											if (v3275 != 0u) {
												atomicAdd(&impulse_sums_[v3272 * 2u + 1u], u32(v3275));
											}
											let v3276 = wide_from_float(min(max((v3261 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v3277 = u32(atomicAdd(&impulse_sums_[v3272 * 2u + 2u], u32(v3276.x)));
											let v3278 = (u32((v3277 > (v3276.x ^ 4294967295u))) + vec2u(v3276.y >> 0u, 0u).x);
											if (v3278 != 0u) {
												atomicAdd(&impulse_sums_[v3272 * 2u + 3u], u32(v3278));
											}
											let v3279 = wide_from_float(min(max((v3262 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v3280 = u32(atomicAdd(&impulse_sums_[v3272 * 2u + 4u], u32(v3279.x)));
											let v3281 = (u32((v3280 > (v3279.x ^ 4294967295u))) + vec2u(v3279.y >> 0u, 0u).x);
											if (v3281 != 0u) {
												atomicAdd(&impulse_sums_[v3272 * 2u + 5u], u32(v3281));
											}
											let v3282 = wide_from_float(min(max((v3269 * 16777216f), (-1e+15f)), 1e+15f));
											let v3283 = u32(atomicAdd(&impulse_sums_[v3272 * 2u + 6u], u32(v3282.x)));
											let v3284 = (u32((v3283 > (v3282.x ^ 4294967295u))) + vec2u(v3282.y >> 0u, 0u).x);
											if (v3284 != 0u) {
												atomicAdd(&impulse_sums_[v3272 * 2u + 7u], u32(v3284));
											}
											let v3285 = wide_from_float(min(max((v3270 * 16777216f), (-1e+15f)), 1e+15f));
											let v3286 = u32(atomicAdd(&impulse_sums_[v3272 * 2u + 8u], u32(v3285.x)));
											let v3287 = (u32((v3286 > (v3285.x ^ 4294967295u))) + vec2u(v3285.y >> 0u, 0u).x);
											if (v3287 != 0u) {
												atomicAdd(&impulse_sums_[v3272 * 2u + 9u], u32(v3287));
											}
											let v3288 = wide_from_float(min(max((v3271 * 16777216f), (-1e+15f)), 1e+15f));
											let v3289 = u32(atomicAdd(&impulse_sums_[v3272 * 2u + 10u], u32(v3288.x)));
											let v3290 = (u32((v3289 > (v3288.x ^ 4294967295u))) + vec2u(v3288.y >> 0u, 0u).x);
											if (v3290 != 0u) {
												atomicAdd(&impulse_sums_[v3272 * 2u + 11u], u32(v3290));
											}
										}
									}
									let v3291 = inverseSqrt((v3259 + 1e-30f));
									let v3292 = colliders_[v3117 + 24u];
									if (v3292.w != 4294967295u) {
										let v3293 = (v3255 * v3291);
										let v3294 = (v3254 * v3291);
										let v3295 = (v3253 * v3291);
										let v3296 = v28 * 2u + v3292.w * 77u;
										let v3297 = bodies_[v3296 + 4u];
										let v3298 = bodies_[v3296 + 5u];
										let v3299 = (v1391 - bitcast<f32>(v3297.y));
										let v3300 = (v1390 - bitcast<f32>(v3298.x));
										let v3301 = (v1389 - bitcast<f32>(v3298.y));
										let v3302 = ((v3293 * v3300) - (v3294 * v3301));
										let v3303 = ((v3295 * v3301) - (v3293 * v3299));
										let v3304 = ((v3294 * v3299) - (v3295 * v3300));
										let v3305 = bodies_[v3296 + 66u];
										let v3306 = bodies_[v3296 + 67u];
										let v3307 = bodies_[v3296 + 68u];
										let v3308 = bodies_[v3296 + 69u];
										let v3309 = bodies_[v3296 + 70u];
										let v3310 = ((v3302 * (((bitcast<f32>(v3305.y) * v3302) + (v3303 * bitcast<f32>(v3307.x))) + (v3304 * bitcast<f32>(v3308.y)))) + (v3303 * (((bitcast<f32>(v3306.x) * v3302) + (v3303 * bitcast<f32>(v3307.y))) + (v3304 * bitcast<f32>(v3309.x)))));
										let v3311 = v30 * 2u + v3116 * 31u;
										let v3312 = ((v1382 * (bitcast<f32>(v3305.x) + (v3310 + (v3304 * (((v3302 * bitcast<f32>(v3306.y)) + (v3303 * bitcast<f32>(v3308.x))) + (v3304 * bitcast<f32>(v3309.y))))))) * 16777216f);
										let v3313 = wide_from_float(min(max(v3312, (-1e+15f)), 1e+15f));
										let v3314 = u32(atomicAdd(&impulse_sums_[v3311 * 2u + 12u], u32(v3313.x)));
										let v3315 = (u32((v3314 > (v3313.x ^ 4294967295u))) + vec2u(v3313.y >> 0u, 0u).x);
										if (v3315 != 0u) {
											atomicAdd(&impulse_sums_[v3311 * 2u + 13u], u32(v3315));
										}
									}
								}
								v3113 = v3258;
								v3114 = v3257;
								v3115 = v3256;
							}
							v3026 = v3113;
							v3027 = v3114;
							v3028 = v3115;
						}
						v3022 = v3028;
						v3023 = v3027;
						v3024 = v3026;
					}
					point_[v172].x = bitcast<u32>(v1391);
					point_[v172].y = bitcast<u32>(v1390);
					point_[v172].z = bitcast<u32>(v1389);
					motion_[v169].x = bitcast<u32>(v3022);
					motion_[v169].y = bitcast<u32>(v3023);
					motion_[v169].z = bitcast<u32>(v3024);
					grain_[v180] = vec4u(bitcast<u32>(v892), bitcast<u32>(v893), bitcast<u32>(v894), (((v896 | v895) | v897) | v898));
					if v136 {
						let v3316 = state_[v7];
						if (v157 < v3316.x) {
							let v3317 = motion_[v169];
							var v3318 = true;
							if (v3317.w <= 3221225471u) {
								var v3319 = 2.5f;
								var v3320 = false;
								if v11 {
									let v3321 = v16 + ((v3317.w >> 24u) & 15u) * 6u;
									v3319 = 3.2f;
									v3320 = ((materials_[v3321 + 4u].x == 0u) & (materials_[v3321 + 4u].w != 2u));
								}
								let v3322 = (!v3320);
								let v3323 = point_[v172];
								let v3324 = bitcast<f32>(v3323.x);
								let v3325 = bitcast<f32>(v3323.y);
								let v3326 = bitcast<f32>(v3323.z);
								let v3327 = (v24 * v3319);
								let v3328 = (v3327 * v3327);
								let v3329 = max(max((v115 - v3324), ((v3324 - v118) + 0f)), 0f);
								let v3330 = max(max((v116 - v3325), ((v3325 - v119) + 0f)), 0f);
								let v3331 = max(max((v117 - v3326), ((v3326 - v120) + 0f)), 0f);
								let v3332 = (((v3329 * v3329) + (v3330 * v3330)) + (v3331 * v3331));
								let v3333 = (!(v3332 >= v3328));
								let v3334 = sqrt(v3332);
								var v3335 = 0u;
								var v3336 = 3e+38f;
								var v3337 = 0u;
								var v3338 = v3327;
								var v3339 = 0u;
								var v3340 = f32();
								var v3341 = u32();
								var v3342 = f32();
								var v3343 = f32();
								loop {
									let v3344 = v3335;
									let v3345 = v3336;
									let v3346 = v3337;
									let v3347 = v3338;
									let v3348 = v3339;
									var v3349 = v3345;
									var v3350 = v3346;
									var v3351 = v3347;
									var v3352 = 0u;
									var v3353 = 3e+38f;
									if v114 {
										var v3354 = v3334;
										var v3355 = 0u;
										var v3356 = v3347;
										var v3357 = v3346;
										var v3358 = v3345;
										if v3333 {
											let v3359 = collider_bvh_[v121];
											let v3360 = collider_bvh_[v121 + 1u];
											let v3361 = max(max((bitcast<f32>(v3359.x) - v3324), ((v3324 - bitcast<f32>(v3360.x)) + 0f)), 0f);
											let v3362 = max(max((bitcast<f32>(v3359.y) - v3325), ((v3325 - bitcast<f32>(v3360.y)) + 0f)), 0f);
											let v3363 = max(max((bitcast<f32>(v3359.z) - v3326), ((v3326 - bitcast<f32>(v3360.z)) + 0f)), 0f);
											let v3364 = (v3348 == 0u);
											var v3365 = v3345;
											var v3366 = v3346;
											var v3367 = v3347;
											var v3368 = 0u;
											var v3369 = (((v3361 * v3361) + (v3362 * v3362)) + (v3363 * v3363));
											var v3370 = (v3360.w | (v3359.w << 3u));
											var v3371 = 3e+38f;
											var v3372 = 0u;
											var v3373 = f32();
											var v3374 = u32();
											var v3375 = f32();
											var v3376 = u32();
											var v3377 = f32();
											loop {
												let v3378 = v3365;
												let v3379 = v3366;
												let v3380 = v3367;
												let v3381 = v3368;
												let v3382 = v3369;
												let v3383 = v3370;
												let v3384 = v3371;
												let v3385 = v3372;
												let v3386 = (v3382 < v3328);
												let v3387 = (v3383 & 7u);
												var v3388 = v3382;
												var v3389 = v3383;
												var v3390 = v3384;
												var v3391 = v3385;
												var v3392 = v3386;
												var v3393 = v3387;
												if (v3386 & (v3387 == 0u)) {
													var v3394 = v3385;
													var v3395 = v3384;
													var v3396 = v3383;
													var v3397 = f32();
													var v3398 = u32();
													var v3399 = bool();
													var v3400 = u32();
													var v3401 = u32();
													var v3402 = f32();
													loop {
														let v3403 = v3394;
														let v3404 = v3395;
														let v3405 = v3396;
														let v3406 = v121 + (v3405 >> 3u) * 2u;
														let v3407 = collider_bvh_[v3406];
														let v3408 = collider_bvh_[v3406 + 1u];
														let v3409 = (v3408.w | (v3407.w << 3u));
														let v3410 = max(max((bitcast<f32>(v3407.x) - v3324), ((v3324 - bitcast<f32>(v3408.x)) + 0f)), 0f);
														let v3411 = max(max((bitcast<f32>(v3407.y) - v3325), ((v3325 - bitcast<f32>(v3408.y)) + 0f)), 0f);
														let v3412 = max(max((bitcast<f32>(v3407.z) - v3326), ((v3326 - bitcast<f32>(v3408.z)) + 0f)), 0f);
														let v3413 = (((v3410 * v3410) + (v3411 * v3411)) + (v3412 * v3412));
														let v3414 = collider_bvh_[v3406 + 2u];
														let v3415 = collider_bvh_[v3406 + 3u];
														let v3416 = (v3415.w | (v3414.w << 3u));
														let v3417 = max(max((bitcast<f32>(v3414.x) - v3324), ((v3324 - bitcast<f32>(v3415.x)) + 0f)), 0f);
														let v3418 = max(max((bitcast<f32>(v3414.y) - v3325), ((v3325 - bitcast<f32>(v3415.y)) + 0f)), 0f);
														let v3419 = max(max((bitcast<f32>(v3414.z) - v3326), ((v3326 - bitcast<f32>(v3415.z)) + 0f)), 0f);
														let v3420 = (((v3417 * v3417) + (v3418 * v3418)) + (v3419 * v3419));
														let v3421 = (v3413 <= v3420);
														let v3422 = select(v3413, v3420, v3421);
														let v3423 = select(v3416, v3409, v3421);
														let v3424 = select(v3420, v3413, v3421);
														var v3425 = f32();
														var v3426 = true;
														if (!(v3422 < v3328)) {
															v3425 = min(v3422, v3404);
															v3426 = false;
														}
														var v3427 = v3425;
														var v3428 = v3403;
														if v3426 {
															stack[v3403 * 2u] = select(v3409, v3416, v3421);
															stack[v3403 * 2u + 1u] = bitcast<u32>(v3422);
															v3427 = v3404;
															v3428 = (v3403 + 1u);
														}
														let v3429 = (v3424 < v3328);
														let v3430 = (v3423 & 7u);
														if (!(v3429 & (v3430 == 0u))) {
															v3397 = v3427;
															v3398 = v3428;
															v3399 = v3429;
															v3400 = v3430;
															v3401 = v3423;
															v3402 = v3424;
															break;
														}
														else {
															v3394 = v3428;
															v3395 = v3427;
															v3396 = v3423;
															continue;
														}
													}
													v3388 = v3402;
													v3389 = v3401;
													v3390 = v3397;
													v3391 = v3398;
													v3392 = v3399;
													v3393 = v3400;
												}
												var v3431 = f32();
												var v3432 = true;
												if (!v3392) {
													v3431 = min(v3388, v3390);
													v3432 = false;
												}
												var v3433 = v3378;
												var v3434 = v3379;
												var v3435 = v3380;
												var v3436 = v3381;
												var v3437 = v3431;
												if v3432 {
													var v3438 = v3381;
													var v3439 = v3380;
													var v3440 = v3379;
													var v3441 = v3378;
													if (v3393 != 0u) {
														let v3442 = (v3389 >> 3u);
														var v3443 = 0u;
														var v3444 = v3381;
														var v3445 = v3380;
														var v3446 = v3379;
														var v3447 = v3378;
														var v3448 = f32();
														var v3449 = u32();
														var v3450 = f32();
														var v3451 = u32();
														loop {
															let v3452 = v3443;
															let v3453 = v3444;
															let v3454 = v3445;
															let v3455 = v3446;
															let v3456 = v3447;
															let v3457 = (v3452 + v3442);
															let v3458 = v26 + v3457 * 27u;
															let v3459 = colliders_[v3458 + 4u];
															var v3460 = f32();
															var v3461 = u32();
															var v3462 = f32();
															var v3463 = true;
															if (v3459.x != 5u) {
																var v3464 = v3454;
																var v3465 = v3455;
																var v3466 = v3456;
																if v3364 {
																	let v3467 = colliders_[v3458 + 21u];
																	let v3468 = colliders_[v3458 + 22u];
																	let v3469 = (v3324 - bitcast<f32>(v3467.w));
																	let v3470 = (v3325 - bitcast<f32>(v3468.x));
																	let v3471 = (v3326 - bitcast<f32>(v3468.y));
																	let v3472 = colliders_[v3458 + 19u];
																	let v3473 = bitcast<f32>(v3472.z);
																	let v3474 = bitcast<f32>(v3472.w);
																	let v3475 = colliders_[v3458 + 20u];
																	let v3476 = bitcast<f32>(v3475.x);
																	let v3477 = (((v3469 * v3473) + (v3470 * v3474)) + (v3471 * v3476));
																	let v3478 = bitcast<f32>(v3475.y);
																	let v3479 = bitcast<f32>(v3475.z);
																	let v3480 = bitcast<f32>(v3475.w);
																	let v3481 = (((v3469 * v3478) + (v3470 * v3479)) + (v3471 * v3480));
																	let v3482 = bitcast<f32>(v3467.x);
																	let v3483 = bitcast<f32>(v3467.y);
																	let v3484 = bitcast<f32>(v3467.z);
																	let v3485 = (((v3469 * v3482) + (v3470 * v3483)) + (v3471 * v3484));
																	let v3486 = colliders_[v3458 + 4u];
																	let v3487 = bitcast<f32>(v3486.y);
																	let v3488 = bitcast<f32>(v3486.z);
																	let v3489 = bitcast<f32>(v3486.w);
																	var v3490 = f32();
																	var v3491 = f32();
																	var v3492 = f32();
																	var v3493 = f32();
																	var v3494 = false;
																	var v3495 = true;
																	if (i32(v3459.x) >= i32(2u)) {
																		var v3496 = f32();
																		var v3497 = f32();
																		var v3498 = f32();
																		var v3499 = f32();
																		var v3500 = false;
																		var v3501 = true;
																		if (i32(v3459.x) >= i32(3u)) {
																			var v3502 = f32();
																			var v3503 = f32();
																			var v3504 = f32();
																			var v3505 = f32();
																			var v3506 = true;
																			if (v3459.x == 3u) {
																				let v3507 = (v3481 - min(max(v3481, (v3487 - v3488)), (v3488 - v3487)));
																				let v3508 = sqrt(((v3485 * v3485) + ((v3477 * v3477) + (v3507 * v3507))));
																				let v3509 = (v3508 > 1e-12f);
																				let v3510 = (1f / v3508);
																				v3502 = select(0f, (v3485 * v3510), v3509);
																				v3503 = select(1f, (v3507 * v3510), v3509);
																				v3504 = select(0f, (v3477 * v3510), v3509);
																				v3505 = (v3508 - v3487);
																				v3506 = false;
																			}
																			v3496 = v3502;
																			v3497 = v3503;
																			v3498 = v3504;
																			v3499 = v3505;
																			v3500 = v3506;
																			v3501 = false;
																		}
																		var v3511 = v3496;
																		var v3512 = v3497;
																		var v3513 = v3498;
																		var v3514 = v3499;
																		if v3501 {
																			let v3515 = sqrt(((v3477 * v3477) + (v3485 * v3485)));
																			var v3516 = 1f;
																			var v3517 = 0f;
																			if (v3515 > 1e-12f) {
																				v3516 = (v3477 / v3515);
																				v3517 = (v3485 / v3515);
																			}
																			let v3518 = select(1f, (-1f), (v3481 < 0f));
																			let v3519 = (abs(v3515) - v3487);
																			let v3520 = (abs(v3481) - v3488);
																			let v3521 = max(v3519, 0f);
																			let v3522 = max(v3520, 0f);
																			let v3523 = sqrt(((v3522 * v3522) + (v3521 * v3521)));
																			var v3524 = f32();
																			var v3525 = f32();
																			var v3526 = f32();
																			var v3527 = true;
																			if (!(v3523 > 1e-12f)) {
																				var v3528 = v3518;
																				var v3529 = 0f;
																				var v3530 = v3520;
																				if ((!(v3520 >= (-1e+30f))) | (!(v3520 >= v3519))) {
																					let v3531 = (!(v3519 >= (-1e+30f)));
																					v3528 = 0f;
																					v3529 = select(1f, 0f, v3531);
																					v3530 = select(v3519, (-1e+30f), v3531);
																				}
																				v3524 = v3528;
																				v3525 = v3529;
																				v3526 = v3530;
																				v3527 = false;
																			}
																			var v3532 = v3526;
																			var v3533 = v3525;
																			var v3534 = v3524;
																			if v3527 {
																				let v3535 = (1f / v3523);
																				v3532 = v3523;
																				v3533 = (v3521 * v3535);
																				v3534 = ((v3518 * v3522) * v3535);
																			}
																			v3511 = ((v3517 * v3533) + 0f);
																			v3512 = ((v3533 * 0f) + v3534);
																			v3513 = ((v3516 * v3533) + 0f);
																			v3514 = v3532;
																		}
																		v3490 = v3511;
																		v3491 = v3512;
																		v3492 = v3513;
																		v3493 = v3514;
																		v3494 = v3500;
																		v3495 = false;
																	}
																	var v3536 = v3490;
																	var v3537 = v3491;
																	var v3538 = v3492;
																	var v3539 = v3493;
																	var v3540 = false;
																	var v3541 = v3494;
																	if v3495 {
																		var v3542 = f32();
																		var v3543 = f32();
																		var v3544 = f32();
																		var v3545 = f32();
																		var v3546 = true;
																		if (i32(v3459.x) >= i32(1u)) {
																			let v3547 = select(1f, (-1f), (v3477 < 0f));
																			let v3548 = select(1f, (-1f), (v3481 < 0f));
																			let v3549 = select(1f, (-1f), (v3485 < 0f));
																			let v3550 = (abs(v3477) - v3487);
																			let v3551 = (abs(v3481) - v3488);
																			let v3552 = (abs(v3485) - v3489);
																			let v3553 = max(v3550, 0f);
																			let v3554 = max(v3551, 0f);
																			let v3555 = max(v3552, 0f);
																			let v3556 = sqrt((((v3553 * v3553) + (v3554 * v3554)) + (v3555 * v3555)));
																			var v3557 = f32();
																			var v3558 = f32();
																			var v3559 = f32();
																			var v3560 = f32();
																			var v3561 = true;
																			if (!(v3556 > 1e-12f)) {
																				var v3562 = 0f;
																				var v3563 = v3548;
																				var v3564 = 0f;
																				var v3565 = v3551;
																				if select((!(v3551 >= v3552)), true, (!(v3551 >= v3550))) {
																					let v3566 = (!(v3550 >= v3552));
																					v3562 = select(0f, v3549, v3566);
																					v3563 = 0f;
																					v3564 = select(v3547, 0f, v3566);
																					v3565 = select(v3550, v3552, v3566);
																				}
																				v3557 = v3562;
																				v3558 = v3563;
																				v3559 = v3564;
																				v3560 = v3565;
																				v3561 = false;
																			}
																			var v3567 = v3557;
																			var v3568 = v3558;
																			var v3569 = v3559;
																			var v3570 = v3560;
																			if v3561 {
																				let v3571 = (1f / v3556);
																				v3567 = ((v3549 * v3555) * v3571);
																				v3568 = ((v3548 * v3554) * v3571);
																				v3569 = ((v3547 * v3553) * v3571);
																				v3570 = v3556;
																			}
																			v3542 = v3567;
																			v3543 = v3568;
																			v3544 = v3569;
																			v3545 = v3570;
																			v3546 = false;
																		}
																		var v3572 = false;
																		var v3573 = v3494;
																		if v3546 {
																			v3572 = true;
																			v3573 = (v3459.x != 0u);
																		}
																		v3536 = v3542;
																		v3537 = v3543;
																		v3538 = v3544;
																		v3539 = v3545;
																		v3540 = v3572;
																		v3541 = v3573;
																	}
																	var v3574 = v3536;
																	var v3575 = v3537;
																	var v3576 = v3538;
																	var v3577 = v3539;
																	var v3578 = v3540;
																	if v3541 {
																		v3574 = v3489;
																		v3575 = v3488;
																		v3576 = v3487;
																		v3577 = (((v3477 * v3487) + (v3481 * v3488)) + (v3485 * v3489));
																		v3578 = false;
																	}
																	var v3579 = v3577;
																	var v3580 = v3576;
																	var v3581 = v3575;
																	var v3582 = v3574;
																	if v3578 {
																		let v3583 = sqrt((((v3477 * v3477) + (v3481 * v3481)) + (v3485 * v3485)));
																		let v3584 = (v3583 > 1e-12f);
																		let v3585 = (1f / v3583);
																		v3579 = (v3583 - v3487);
																		v3580 = select(0f, (v3477 * v3585), v3584);
																		v3581 = select(1f, (v3481 * v3585), v3584);
																		v3582 = select(0f, (v3485 * v3585), v3584);
																	}
																	var v3586 = v3455;
																	if (v3579 < v3327) {
																		var v3587 = 0f;
																		var v3588 = 0f;
																		var v3589 = 0f;
																		if v3320 {
																			let v3590 = inverseSqrt(max(v3579, 1e-09f));
																			let v3591 = inverseSqrt(max((v3487 + v3579), 1e-09f));
																			var v3592 = false;
																			var v3593 = true;
																			if (i32(v3459.x) >= i32(4u)) {
																				v3592 = (v3459.x != 4u);
																				v3593 = false;
																			}
																			var v3594 = false;
																			var v3595 = v3592;
																			if v3593 {
																				v3594 = true;
																				v3595 = (v3459.x != 1u);
																			}
																			var v3596 = 0f;
																			var v3597 = 0f;
																			var v3598 = 0f;
																			var v3599 = v3594;
																			if v3595 {
																				let v3600 = (v3581 * 0f);
																				let v3601 = (v3600 - v3582);
																				let v3602 = ((v3582 * 0f) - (v3580 * 0f));
																				let v3603 = (v3580 - v3600);
																				let v3604 = inverseSqrt((((v3603 * v3603) + ((v3601 * v3601) + (v3602 * v3602))) + 1e-30f));
																				let v3605 = (v3601 * v3604);
																				let v3606 = (v3602 * v3604);
																				let v3607 = (v3603 * v3604);
																				var v3608 = f32();
																				var v3609 = f32();
																				var v3610 = f32();
																				var v3611 = true;
																				if (!((v3459.x != 0u) & (v3581 == 0f))) {
																					var v3612 = f32();
																					var v3613 = f32();
																					var v3614 = f32();
																					var v3615 = true;
																					if (v3459.x != 2u) {
																						v3612 = (v3582 * v3591);
																						v3613 = (v3581 * v3591);
																						v3614 = (v3580 * v3591);
																						v3615 = false;
																					}
																					var v3616 = v3612;
																					var v3617 = v3613;
																					var v3618 = v3614;
																					if v3615 {
																						v3616 = (v3590 * ((v3580 * v3606) - (v3581 * v3605)));
																						v3617 = (v3590 * ((v3582 * v3605) - (v3580 * v3607)));
																						v3618 = (v3590 * ((v3581 * v3607) - (v3582 * v3606)));
																					}
																					v3608 = v3616;
																					v3609 = v3617;
																					v3610 = v3618;
																					v3611 = false;
																				}
																				var v3619 = v3608;
																				var v3620 = v3609;
																				var v3621 = v3610;
																				if v3611 {
																					v3619 = (v3591 * v3607);
																					v3620 = (v3591 * v3606);
																					v3621 = (v3591 * v3605);
																				}
																				v3596 = v3619;
																				v3597 = v3620;
																				v3598 = v3621;
																				v3599 = false;
																			}
																			var v3622 = v3596;
																			var v3623 = v3597;
																			var v3624 = v3598;
																			if v3599 {
																				let v3625 = select(0f, 1f, (v3580 == 0f));
																				let v3626 = select(0f, 1f, (v3581 == 0f));
																				let v3627 = select(0f, 1f, (v3582 == 0f));
																				let v3628 = ((v3625 + v3626) + v3627);
																				var v3629 = f32();
																				var v3630 = f32();
																				var v3631 = f32();
																				var v3632 = true;
																				if (!(v3628 == 0f)) {
																					var v3633 = 0f;
																					var v3634 = 0f;
																					var v3635 = 0f;
																					if (v3628 == 1f) {
																						v3633 = (((v3580 * v3626) - (v3581 * v3625)) * v3590);
																						v3634 = (((v3582 * v3625) - (v3580 * v3627)) * v3590);
																						v3635 = (((v3581 * v3627) - (v3582 * v3626)) * v3590);
																					}
																					v3629 = v3633;
																					v3630 = v3634;
																					v3631 = v3635;
																					v3632 = false;
																				}
																				var v3636 = v3629;
																				var v3637 = v3630;
																				var v3638 = v3631;
																				if v3632 {
																					v3636 = (v3582 * v3590);
																					v3637 = (v3581 * v3590);
																					v3638 = (v3580 * v3590);
																				}
																				v3622 = v3636;
																				v3623 = v3637;
																				v3624 = v3638;
																			}
																			v3587 = v3622;
																			v3588 = v3623;
																			v3589 = v3624;
																		}
																		var v3639 = v3579;
																		var v3640 = true;
																		if v3320 {
																			let v3641 = colliders_[v3458 + 25u];
																			var v3642 = f32();
																			var v3643 = false;
																			if (!(bitcast<f32>(v3641.y) > 0f)) {
																				let v3644 = colliders_[v3458 + 26u];
																				let v3645 = (v137 * bitcast<f32>(v3644.y));
																				let v3646 = (v137 * bitcast<f32>(v3644.z));
																				let v3647 = (v137 * bitcast<f32>(v3644.w));
																				let v3648 = select((v3647 * 1e+06f), v3647, v138);
																				v3642 = (v3579 + (v105 * min((((((v3645 + v3646) + v3648) * 0.7853982f) / (((v3645 * v3648) + ((v3645 * v3646) + (v3646 * v3648))) + 1e-20f)) * 0.03f), 0.1f)));
																				v3643 = true;
																			}
																			v3639 = v3642;
																			v3640 = v3643;
																		}
																		var v3649 = v3455;
																		if v3640 {
																			let v3650 = (((v3473 * v3580) + (v3478 * v3581)) + (v3482 * v3582));
																			let v3651 = (((v3474 * v3580) + (v3479 * v3581)) + (v3483 * v3582));
																			let v3652 = (((v3476 * v3580) + (v3480 * v3581)) + (v3484 * v3582));
																			let v3653 = (((v3473 * v3589) + (v3478 * v3588)) + (v3482 * v3587));
																			let v3654 = (((v3474 * v3589) + (v3479 * v3588)) + (v3483 * v3587));
																			let v3655 = (((v3476 * v3589) + (v3480 * v3588)) + (v3484 * v3587));
																			var v3656 = 0u;
																			var v3657 = true;
																			if (v3455 != 0u) {
																				let v3658 = (v3650 * v3639);
																				let v3659 = (v3651 * v3639);
																				let v3660 = (v3652 * v3639);
																				let v3661 = (!(v3320 & (((v3655 * v3655) + ((v3653 * v3653) + (v3654 * v3654))) == 0f)));
																				var v3662 = 0u;
																				var v3663 = bool();
																				var v3664 = u32();
																				loop {
																					let v3665 = v3662;
																					let v3666 = v3665 * 2u;
																					let v3667 = stack[v3666 * 4u + 67u];
																					let v3668 = bitcast<f32>(v3667);
																					var v3669 = u32();
																					var v3670 = true;
																					var v3671 = v3665;
																					var v3672 = true;
																					if (v3668 <= v3639) {
																						let v3673 = stack[v3666 * 4u + 64u];
																						let v3674 = bitcast<f32>(v3673);
																						let v3675 = stack[v3666 * 4u + 65u];
																						let v3676 = bitcast<f32>(v3675);
																						let v3677 = stack[v3666 * 4u + 66u];
																						let v3678 = bitcast<f32>(v3677);
																						let v3679 = (((v3650 * v3674) + (v3651 * v3676)) + (v3652 * v3678));
																						let v3680 = (v3320 & (v3679 > 0.42f));
																						var v3681 = false;
																						var v3682 = (!v3680);
																						if v3680 {
																							v3681 = true;
																							v3682 = (!((v3639 - v3668) < (v3668 * (1f - v3679))));
																						}
																						var v3683 = true;
																						var v3684 = v3681;
																						if v3682 {
																							var v3685 = bool();
																							var v3686 = false;
																							var v3687 = true;
																							if v3661 {
																								var v3688 = bool();
																								var v3689 = false;
																								if (!(v3320 & (v3679 > 0.48f))) {
																									v3688 = ((v3668 - ((v3660 * v3678) + ((v3658 * v3674) + (v3659 * v3676)))) <= (abs(v3668) * 0.3f));
																									v3689 = true;
																								}
																								v3685 = v3688;
																								v3686 = v3689;
																								v3687 = false;
																							}
																							var v3690 = v3685;
																							var v3691 = v3686;
																							if v3687 {
																								v3690 = (v3679 > 0.95f);
																								v3691 = true;
																							}
																							var v3692 = v3687;
																							var v3693 = false;
																							if v3691 {
																								v3692 = false;
																								v3693 = (!v3690);
																							}
																							v3683 = v3692;
																							v3684 = v3693;
																						}
																						var v3694 = u32();
																						var v3695 = v3683;
																						var v3696 = true;
																						if v3684 {
																							let v3697 = (v3665 + 1u);
																							v3694 = v3697;
																							v3695 = true;
																							v3696 = (v3697 == v3455);
																						}
																						v3669 = v3694;
																						v3670 = v3695;
																						v3671 = v3455;
																						v3672 = v3696;
																					}
																					if v3672 {
																						v3663 = v3670;
																						v3664 = v3671;
																						break;
																					}
																					else {
																						v3662 = v3669;
																						continue;
																					}
																				}
																				v3656 = v3664;
																				v3657 = v3663;
																			}
																			var v3698 = v3455;
																			if v3657 {
																				var v3699 = v3656;
																				var v3700 = v3457;
																				var v3701 = v3655;
																				var v3702 = v3654;
																				var v3703 = v3653;
																				var v3704 = v3639;
																				var v3705 = v3652;
																				var v3706 = v3651;
																				var v3707 = v3650;
																				if (v3656 < v3455) {
																					let v3708 = (abs(v3639) * 0.3f);
																					var v3709 = v3656;
																					var v3710 = v3656;
																					var v3711 = v3457;
																					var v3712 = v3655;
																					var v3713 = v3654;
																					var v3714 = v3653;
																					var v3715 = v3639;
																					var v3716 = v3652;
																					var v3717 = v3651;
																					var v3718 = v3650;
																					var v3719 = f32();
																					var v3720 = f32();
																					var v3721 = f32();
																					var v3722 = f32();
																					var v3723 = f32();
																					var v3724 = f32();
																					var v3725 = f32();
																					var v3726 = u32();
																					var v3727 = u32();
																					loop {
																						let v3728 = v3709;
																						let v3729 = v3710;
																						let v3730 = v3711;
																						let v3731 = v3712;
																						let v3732 = v3713;
																						let v3733 = v3714;
																						let v3734 = v3715;
																						let v3735 = v3716;
																						let v3736 = v3717;
																						let v3737 = v3718;
																						let v3738 = v3728 * 2u;
																						let v3739 = stack[v3738 * 4u + 64u];
																						let v3740 = bitcast<f32>(v3739);
																						let v3741 = stack[v3738 * 4u + 65u];
																						let v3742 = bitcast<f32>(v3741);
																						let v3743 = stack[v3738 * 4u + 66u];
																						let v3744 = bitcast<f32>(v3743);
																						let v3745 = stack[v3738 * 4u + 67u];
																						let v3746 = bitcast<f32>(v3745);
																						let v3747 = stack[v3738 * 4u + 68u];
																						let v3748 = bitcast<f32>(v3747);
																						let v3749 = stack[v3738 * 4u + 69u];
																						let v3750 = bitcast<f32>(v3749);
																						let v3751 = stack[v3738 * 4u + 70u];
																						let v3752 = bitcast<f32>(v3751);
																						let v3753 = stack[v3738 * 4u + 71u];
																						let v3754 = (((v3650 * v3740) + (v3651 * v3742)) + (v3652 * v3744));
																						let v3755 = (v3320 & (v3754 > 0.42f));
																						var v3756 = false;
																						var v3757 = (!v3755);
																						if v3755 {
																							v3756 = true;
																							v3757 = (!((v3746 - v3639) < (v3639 * (1f - v3754))));
																						}
																						var v3758 = v3756;
																						if v3757 {
																							var v3759 = false;
																							var v3760 = v3322;
																							if v3320 {
																								v3759 = true;
																								v3760 = (!((((v3748 * v3748) + (v3750 * v3750)) + (v3752 * v3752)) == 0f));
																							}
																							var v3761 = bool();
																							var v3762 = false;
																							var v3763 = v3759;
																							if v3760 {
																								var v3764 = bool();
																								var v3765 = false;
																								if (!(v3320 & (v3754 > 0.48f))) {
																									v3764 = ((v3639 - ((v3652 * (v3744 * v3746)) + ((v3650 * (v3740 * v3746)) + (v3651 * (v3742 * v3746))))) <= v3708);
																									v3765 = true;
																								}
																								v3761 = v3764;
																								v3762 = v3765;
																								v3763 = false;
																							}
																							var v3766 = v3761;
																							var v3767 = v3762;
																							if v3763 {
																								v3766 = (v3754 > 0.95f);
																								v3767 = true;
																							}
																							var v3768 = false;
																							if v3767 {
																								v3768 = (!v3766);
																							}
																							v3758 = v3768;
																						}
																						var v3769 = v3737;
																						var v3770 = v3736;
																						var v3771 = v3735;
																						var v3772 = v3734;
																						var v3773 = v3733;
																						var v3774 = v3732;
																						var v3775 = v3731;
																						var v3776 = v3730;
																						var v3777 = v3729;
																						if v3758 {
																							let v3778 = v3729 * 2u;
																							stack[v3778 * 4u + 64u] = bitcast<u32>(v3737);
																							stack[v3778 * 4u + 65u] = bitcast<u32>(v3736);
																							stack[v3778 * 4u + 66u] = bitcast<u32>(v3735);
																							stack[v3778 * 4u + 67u] = bitcast<u32>(v3734);
																							stack[v3778 * 4u + 68u] = bitcast<u32>(v3733);
																							stack[v3778 * 4u + 69u] = bitcast<u32>(v3732);
																							stack[v3778 * 4u + 70u] = bitcast<u32>(v3731);
																							stack[v3778 * 4u + 71u] = v3730;
																							v3769 = v3740;
																							v3770 = v3742;
																							v3771 = v3744;
																							v3772 = v3746;
																							v3773 = v3748;
																							v3774 = v3750;
																							v3775 = v3752;
																							v3776 = v3753;
																							v3777 = (v3729 + 1u);
																						}
																						let v3779 = (v3728 + 1u);
																						if (v3779 == v3455) {
																							v3719 = v3769;
																							v3720 = v3770;
																							v3721 = v3771;
																							v3722 = v3772;
																							v3723 = v3773;
																							v3724 = v3774;
																							v3725 = v3775;
																							v3726 = v3776;
																							v3727 = v3777;
																							break;
																						}
																						else {
																							v3709 = v3779;
																							v3710 = v3777;
																							v3711 = v3776;
																							v3712 = v3775;
																							v3713 = v3774;
																							v3714 = v3773;
																							v3715 = v3772;
																							v3716 = v3771;
																							v3717 = v3770;
																							v3718 = v3769;
																							continue;
																						}
																					}
																					v3699 = v3727;
																					v3700 = v3726;
																					v3701 = v3725;
																					v3702 = v3724;
																					v3703 = v3723;
																					v3704 = v3722;
																					v3705 = v3721;
																					v3706 = v3720;
																					v3707 = v3719;
																				}
																				var v3780 = v3699;
																				if (v3699 < 4u) {
																					let v3781 = v3699 * 2u;
																					stack[v3781 * 4u + 64u] = bitcast<u32>(v3707);
																					stack[v3781 * 4u + 65u] = bitcast<u32>(v3706);
																					stack[v3781 * 4u + 66u] = bitcast<u32>(v3705);
																					stack[v3781 * 4u + 67u] = bitcast<u32>(v3704);
																					stack[v3781 * 4u + 68u] = bitcast<u32>(v3703);
																					stack[v3781 * 4u + 69u] = bitcast<u32>(v3702);
																					stack[v3781 * 4u + 70u] = bitcast<u32>(v3701);
																					stack[v3781 * 4u + 71u] = v3700;
																					v3780 = (v3699 + 1u);
																				}
																				v3698 = v3780;
																			}
																			v3649 = v3698;
																		}
																		v3586 = v3649;
																	}
																	let v3782 = colliders_[v3458 + 22u];
																	let v3783 = colliders_[v3458 + 23u];
																	let v3784 = bitcast<f32>(v3783.y);
																	let v3785 = bitcast<f32>(v3783.z);
																	let v3786 = bitcast<f32>(v3783.w);
																	let v3787 = colliders_[v3458 + 21u];
																	let v3788 = (v3324 - bitcast<f32>(v3787.w));
																	let v3789 = (v3325 - bitcast<f32>(v3782.x));
																	let v3790 = (v3326 - bitcast<f32>(v3782.y));
																	let v3791 = (bitcast<f32>(v3782.z) + ((v3785 * v3790) - (v3786 * v3789)));
																	let v3792 = (bitcast<f32>(v3782.w) + ((v3786 * v3788) - (v3784 * v3790)));
																	let v3793 = (bitcast<f32>(v3783.x) + ((v3784 * v3789) - (v3785 * v3788)));
																	let v3794 = colliders_[v3458 + 2u];
																	let v3795 = (bitcast<f32>(v3794.z) + (sqrt(((v3793 * v3793) + ((v3791 * v3791) + (v3792 * v3792)))) * 2f));
																	let v3796 = colliders_[v3458 + 24u];
																	let v3797 = (v3579 - (v29 * v3795));
																	v3464 = min(v3454, v3797);
																	v3465 = v3586;
																	v3466 = min(v3456, (v3797 - select(3e+38f, (v139 * v3795), (v3796.w == 4294967295u))));
																}
																v3460 = v3464;
																v3461 = v3465;
																v3462 = v3466;
																v3463 = false;
															}
															var v3798 = v3462;
															var v3799 = v3461;
															var v3800 = v3460;
															var v3801 = v3453;
															if v3463 {
																let v3802 = (v3453 + 1u);
																let v3803 = (v3453 - v3348);
																if (v3803 < 8u) {
																	local0[v3803] = v3457;
																}
																v3798 = v3456;
																v3799 = v3455;
																v3800 = v3454;
																v3801 = v3802;
															}
															let v3804 = (v3452 + 1u);
															if (v3804 == v3393) {
																v3448 = v3798;
																v3449 = v3799;
																v3450 = v3800;
																v3451 = v3801;
																break;
															}
															else {
																v3443 = v3804;
																v3444 = v3801;
																v3445 = v3800;
																v3446 = v3799;
																v3447 = v3798;
																continue;
															}
														}
														v3438 = v3451;
														v3439 = v3450;
														v3440 = v3449;
														v3441 = v3448;
													}
													v3433 = v3441;
													v3434 = v3440;
													v3435 = v3439;
													v3436 = v3438;
													v3437 = v3390;
												}
												var v3805 = u32();
												var v3806 = u32();
												var v3807 = f32();
												var v3808 = true;
												if (v3391 != 0u) {
													let v3809 = (v3391 + 4294967295u);
													let v3810 = stack[v3809 * 2u];
													let v3811 = stack[v3809 * 2u + 1u];
													v3805 = v3809;
													v3806 = v3810;
													v3807 = bitcast<f32>(v3811);
													v3808 = false;
												}
												if v3808 {
													v3373 = v3433;
													v3374 = v3434;
													v3375 = v3435;
													v3376 = v3436;
													v3377 = v3437;
													break;
												}
												else {
													v3365 = v3433;
													v3366 = v3434;
													v3367 = v3435;
													v3368 = v3436;
													v3369 = v3807;
													v3370 = v3806;
													v3371 = v3437;
													v3372 = v3805;
													continue;
												}
											}
											v3354 = sqrt(v3377);
											v3355 = v3376;
											v3356 = v3375;
											v3357 = v3374;
											v3358 = v3373;
										}
										v3349 = v3358;
										v3350 = v3357;
										v3351 = v3356;
										v3352 = v3355;
										v3353 = v3354;
									}
									var v3812 = v3351;
									var v3813 = v3350;
									var v3814 = v3349;
									if (v3352 != v3348) {
										let v3815 = min(max((v3352 + v3344), 1u), 8u);
										var v3816 = 0u;
										var v3817 = v3351;
										var v3818 = v3350;
										var v3819 = v3349;
										var v3820 = f32();
										var v3821 = f32();
										var v3822 = u32();
										loop {
											let v3823 = v3816;
											let v3824 = v3817;
											let v3825 = v3818;
											let v3826 = v3819;
											let v3827 = local0[v3823];
											let v3828 = v26 + v3827 * 27u;
											let v3829 = colliders_[v3828 + 21u];
											let v3830 = colliders_[v3828 + 22u];
											let v3831 = colliders_[v3828 + 19u];
											let v3832 = bitcast<f32>(v3831.z);
											let v3833 = bitcast<f32>(v3831.w);
											let v3834 = colliders_[v3828 + 20u];
											let v3835 = bitcast<f32>(v3834.x);
											let v3836 = bitcast<f32>(v3834.y);
											let v3837 = bitcast<f32>(v3834.z);
											let v3838 = bitcast<f32>(v3834.w);
											let v3839 = bitcast<f32>(v3829.x);
											let v3840 = bitcast<f32>(v3829.y);
											let v3841 = bitcast<f32>(v3829.z);
											let v3842 = colliders_[v3828 + 5u];
											let v3843 = bitcast<f32>(v3842.x);
											let v3844 = bitcast<f32>(v3842.y);
											let v3845 = bitcast<f32>(v3842.z);
											let v3846 = bitcast<f32>(v3842.w);
											let v3847 = colliders_[v3828 + 6u];
											let v3848 = bitcast<f32>(v3847.x);
											let v3849 = bitcast<f32>(v3847.y);
											let v3850 = bitcast<f32>(v3847.z);
											let v3851 = bitcast<f32>(v3847.w);
											let v3852 = colliders_[v3828 + 7u];
											let v3853 = bitcast<f32>(v3852.x);
											let v3854 = colliders_[v3828 + 2u];
											let v3855 = bitcast<f32>(v3852.y);
											let v3856 = bitcast<f32>(v3852.z);
											let v3857 = bitcast<f32>(v3852.w);
											let v3858 = colliders_[v3828 + 8u];
											let v3859 = bitcast<f32>(v3858.x);
											let v3860 = bitcast<f32>(v3858.y);
											let v3861 = bitcast<f32>(v3858.z);
											let v3862 = bitcast<f32>(v3858.w);
											let v3863 = colliders_[v3828 + 9u];
											let v3864 = bitcast<f32>(v3863.x);
											let v3865 = bitcast<f32>(v3863.y);
											let v3866 = bitcast<f32>(v3863.z);
											let v3867 = bitcast<f32>(v3863.w);
											let v3868 = colliders_[v3828 + 10u];
											let v3869 = bitcast<f32>(v3868.x);
											let v3870 = (v3324 - bitcast<f32>(v3829.w));
											let v3871 = (v3325 - bitcast<f32>(v3830.x));
											let v3872 = (v3326 - bitcast<f32>(v3830.y));
											let v3873 = (((v3870 * v3832) + (v3871 * v3833)) + (v3872 * v3835));
											let v3874 = (((v3870 * v3836) + (v3871 * v3837)) + (v3872 * v3838));
											let v3875 = (((v3870 * v3839) + (v3871 * v3840)) + (v3872 * v3841));
											let v3876 = select(0f, (bitcast<f32>(v3854.w) + 0f), (bitcast<f32>(v3854.z) > 0f));
											let v3877 = (((v3873 * v3855) + (v3874 * v3859)) + (v3875 * v3862));
											let v3878 = (((v3873 * v3856) + (v3874 * v3860)) + (v3875 * v3864));
											let v3879 = (((v3873 * v3857) + (v3874 * v3861)) + (v3875 * v3865));
											let v3880 = colliders_[v3828 + 3u];
											let v3881 = colliders_[v3828];
											let v3882 = v3881.x + (v3880.x * u32(min(max((bitcast<f32>(v3880.y) * v3876), 0f), 7f))) * 2u;
											let v3883 = pool_[v3882 * 4u];
											let v3884 = pool_[v3882 * 4u + 1u];
											let v3885 = pool_[v3882 * 4u + 2u];
											let v3886 = pool_[v3882 * 4u + 3u];
											let v3887 = pool_[v3882 * 4u + 4u];
											let v3888 = pool_[v3882 * 4u + 5u];
											let v3889 = pool_[v3882 * 4u + 6u];
											let v3890 = pool_[v3882 * 4u + 7u];
											let v3891 = (v3866 * max(max((bitcast<f32>(v3883) - v3877), ((v3877 - bitcast<f32>(v3887)) + 0f)), 0f));
											let v3892 = (v3867 * max(max((bitcast<f32>(v3884) - v3878), ((v3878 - bitcast<f32>(v3888)) + 0f)), 0f));
											let v3893 = (v3869 * max(max((bitcast<f32>(v3885) - v3879), ((v3879 - bitcast<f32>(v3889)) + 0f)), 0f));
											let v3894 = (!(v3876 == 0f));
											let v3895 = (!((((v3850 * ((v3844 * v3849) - (v3845 * v3848))) + (((v3845 * v3846) - (v3843 * v3849)) * v3851)) + (((v3843 * v3848) - (v3844 * v3846)) * v3853)) > 0f));
											var v3896 = 0f;
											var v3897 = false;
											var v3898 = 0u;
											var v3899 = false;
											var v3900 = 0f;
											var v3901 = 0f;
											var v3902 = 0f;
											var v3903 = v3328;
											var v3904 = false;
											var v3905 = (((v3891 * v3891) + (v3892 * v3892)) + (v3893 * v3893));
											var v3906 = (v3890 | (v3886 << 3u));
											var v3907 = 3e+38f;
											var v3908 = 0u;
											var v3909 = f32();
											var v3910 = bool();
											var v3911 = u32();
											var v3912 = bool();
											var v3913 = f32();
											var v3914 = f32();
											var v3915 = f32();
											var v3916 = f32();
											var v3917 = bool();
											var v3918 = f32();
											var v3919 = bool();
											loop {
												let v3920 = v3896;
												let v3921 = v3897;
												let v3922 = v3898;
												let v3923 = v3899;
												let v3924 = v3900;
												let v3925 = v3901;
												let v3926 = v3902;
												let v3927 = v3903;
												let v3928 = v3904;
												let v3929 = v3905;
												let v3930 = v3906;
												let v3931 = v3907;
												let v3932 = v3908;
												let v3933 = (v3929 < v3927);
												let v3934 = (v3930 & 7u);
												var v3935 = v3929;
												var v3936 = v3930;
												var v3937 = v3931;
												var v3938 = v3932;
												var v3939 = v3933;
												var v3940 = v3934;
												if (v3933 & (v3934 == 0u)) {
													var v3941 = v3932;
													var v3942 = v3931;
													var v3943 = v3930;
													var v3944 = f32();
													var v3945 = u32();
													var v3946 = bool();
													var v3947 = u32();
													var v3948 = u32();
													var v3949 = f32();
													loop {
														let v3950 = v3941;
														let v3951 = v3942;
														let v3952 = v3943;
														let v3953 = v3882 + (v3952 >> 3u) * 2u;
														let v3954 = pool_[v3953 * 4u];
														let v3955 = pool_[v3953 * 4u + 1u];
														let v3956 = pool_[v3953 * 4u + 2u];
														let v3957 = pool_[v3953 * 4u + 3u];
														let v3958 = pool_[v3953 * 4u + 4u];
														let v3959 = pool_[v3953 * 4u + 5u];
														let v3960 = pool_[v3953 * 4u + 6u];
														let v3961 = pool_[v3953 * 4u + 7u];
														let v3962 = (v3961 | (v3957 << 3u));
														let v3963 = (v3866 * max(max((bitcast<f32>(v3954) - v3877), ((v3877 - bitcast<f32>(v3958)) + 0f)), 0f));
														let v3964 = (v3867 * max(max((bitcast<f32>(v3955) - v3878), ((v3878 - bitcast<f32>(v3959)) + 0f)), 0f));
														let v3965 = (v3869 * max(max((bitcast<f32>(v3956) - v3879), ((v3879 - bitcast<f32>(v3960)) + 0f)), 0f));
														let v3966 = (((v3963 * v3963) + (v3964 * v3964)) + (v3965 * v3965));
														let v3967 = pool_[v3953 * 4u + 8u];
														let v3968 = pool_[v3953 * 4u + 9u];
														let v3969 = pool_[v3953 * 4u + 10u];
														let v3970 = pool_[v3953 * 4u + 11u];
														let v3971 = pool_[v3953 * 4u + 12u];
														let v3972 = pool_[v3953 * 4u + 13u];
														let v3973 = pool_[v3953 * 4u + 14u];
														let v3974 = pool_[v3953 * 4u + 15u];
														let v3975 = (v3974 | (v3970 << 3u));
														let v3976 = (v3866 * max(max((bitcast<f32>(v3967) - v3877), ((v3877 - bitcast<f32>(v3971)) + 0f)), 0f));
														let v3977 = (v3867 * max(max((bitcast<f32>(v3968) - v3878), ((v3878 - bitcast<f32>(v3972)) + 0f)), 0f));
														let v3978 = (v3869 * max(max((bitcast<f32>(v3969) - v3879), ((v3879 - bitcast<f32>(v3973)) + 0f)), 0f));
														let v3979 = (((v3976 * v3976) + (v3977 * v3977)) + (v3978 * v3978));
														let v3980 = (v3966 <= v3979);
														let v3981 = select(v3966, v3979, v3980);
														let v3982 = select(v3975, v3962, v3980);
														let v3983 = select(v3979, v3966, v3980);
														var v3984 = f32();
														var v3985 = true;
														if (!(v3981 < v3927)) {
															v3984 = min(v3981, v3951);
															v3985 = false;
														}
														var v3986 = v3984;
														var v3987 = v3950;
														if v3985 {
															stack[v3950 * 2u] = select(v3962, v3975, v3980);
															stack[v3950 * 2u + 1u] = bitcast<u32>(v3981);
															v3986 = v3951;
															v3987 = (v3950 + 1u);
														}
														let v3988 = (v3983 < v3927);
														let v3989 = (v3982 & 7u);
														if (!(v3988 & (v3989 == 0u))) {
															v3944 = v3986;
															v3945 = v3987;
															v3946 = v3988;
															v3947 = v3989;
															v3948 = v3982;
															v3949 = v3983;
															break;
														}
														else {
															v3941 = v3987;
															v3942 = v3986;
															v3943 = v3982;
															continue;
														}
													}
													v3935 = v3949;
													v3936 = v3948;
													v3937 = v3944;
													v3938 = v3945;
													v3939 = v3946;
													v3940 = v3947;
												}
												var v3990 = f32();
												var v3991 = true;
												if (!v3939) {
													v3990 = min(v3935, v3937);
													v3991 = false;
												}
												var v3992 = v3920;
												var v3993 = v3921;
												var v3994 = v3922;
												var v3995 = v3923;
												var v3996 = v3924;
												var v3997 = v3925;
												var v3998 = v3926;
												var v3999 = v3927;
												var v4000 = v3928;
												var v4001 = v3990;
												if v3991 {
													var v4002 = v3928;
													var v4003 = v3927;
													var v4004 = v3926;
													var v4005 = v3925;
													var v4006 = v3924;
													var v4007 = v3923;
													var v4008 = v3922;
													var v4009 = v3921;
													var v4010 = v3920;
													if (v3940 != 0u) {
														let v4011 = (v3936 >> 3u);
														let v4012 = colliders_[v3828];
														var v4013 = 0u;
														var v4014 = v3927;
														var v4015 = v3926;
														var v4016 = v3925;
														var v4017 = v3924;
														var v4018 = v3923;
														var v4019 = v3922;
														var v4020 = v3921;
														var v4021 = v3920;
														var v4022 = f32();
														var v4023 = bool();
														var v4024 = u32();
														var v4025 = bool();
														var v4026 = f32();
														var v4027 = f32();
														var v4028 = f32();
														var v4029 = f32();
														loop {
															let v4030 = v4013;
															let v4031 = v4014;
															let v4032 = v4015;
															let v4033 = v4016;
															let v4034 = v4017;
															let v4035 = v4018;
															let v4036 = v4019;
															let v4037 = v4020;
															let v4038 = v4021;
															let v4039 = (v4030 + v4011);
															let v4040 = (v4039 * 3u);
															let v4041 = v4012.z + v4040;
															let v4042 = pool_[v4041 * 4u];
															let v4043 = bitcast<f32>(v4042);
															let v4044 = pool_[v4041 * 4u + 1u];
															let v4045 = bitcast<f32>(v4044);
															let v4046 = pool_[v4041 * 4u + 2u];
															let v4047 = bitcast<f32>(v4046);
															let v4048 = pool_[v4041 * 4u + 4u];
															let v4049 = bitcast<f32>(v4048);
															let v4050 = pool_[v4041 * 4u + 5u];
															let v4051 = bitcast<f32>(v4050);
															let v4052 = pool_[v4041 * 4u + 6u];
															let v4053 = bitcast<f32>(v4052);
															let v4054 = pool_[v4041 * 4u + 8u];
															let v4055 = bitcast<f32>(v4054);
															let v4056 = pool_[v4041 * 4u + 9u];
															let v4057 = bitcast<f32>(v4056);
															let v4058 = pool_[v4041 * 4u + 10u];
															let v4059 = bitcast<f32>(v4058);
															var v4060 = v4043;
															var v4061 = v4045;
															var v4062 = v4047;
															var v4063 = v4049;
															var v4064 = v4051;
															var v4065 = v4053;
															var v4066 = v4055;
															var v4067 = v4057;
															var v4068 = v4059;
															if v3894 {
																let v4069 = colliders_[v3828 + 2u];
																let v4070 = v4069.x + v4040;
																let v4071 = pool_[v4070 * 4u];
																let v4072 = pool_[v4070 * 4u + 1u];
																let v4073 = pool_[v4070 * 4u + 2u];
																let v4074 = pool_[v4070 * 4u + 4u];
																let v4075 = pool_[v4070 * 4u + 5u];
																let v4076 = pool_[v4070 * 4u + 6u];
																let v4077 = pool_[v4070 * 4u + 8u];
																let v4078 = pool_[v4070 * 4u + 9u];
																let v4079 = pool_[v4070 * 4u + 10u];
																v4060 = (v4043 - (v3876 * bitcast<f32>(v4071)));
																v4061 = (v4045 - (v3876 * bitcast<f32>(v4072)));
																v4062 = (v4047 - (v3876 * bitcast<f32>(v4073)));
																v4063 = (v4049 - (v3876 * bitcast<f32>(v4074)));
																v4064 = (v4051 - (v3876 * bitcast<f32>(v4075)));
																v4065 = (v4053 - (v3876 * bitcast<f32>(v4076)));
																v4066 = (v4055 - (v3876 * bitcast<f32>(v4077)));
																v4067 = (v4057 - (v3876 * bitcast<f32>(v4078)));
																v4068 = (v4059 - (v3876 * bitcast<f32>(v4079)));
															}
															let v4080 = (v4060 - v3877);
															let v4081 = (v4061 - v3878);
															let v4082 = (v4062 - v3879);
															let v4083 = (v4063 - v3877);
															let v4084 = (v4064 - v3878);
															let v4085 = (v4065 - v3879);
															let v4086 = (v4066 - v3877);
															let v4087 = (v4067 - v3878);
															let v4088 = (v4068 - v3879);
															let v4089 = (v3866 * max(max(min(min(v4080, v4083), v4086), (0f - max(max(v4080, v4083), v4086))), 0f));
															let v4090 = (v3867 * max(max(min(min(v4081, v4084), v4087), (0f - max(max(v4081, v4084), v4087))), 0f));
															let v4091 = (v3869 * max(max(min(min(v4082, v4085), v4088), (0f - max(max(v4082, v4085), v4088))), 0f));
															var v4092 = v4038;
															var v4093 = v4037;
															var v4094 = v4036;
															var v4095 = v4035;
															var v4096 = v4034;
															var v4097 = v4033;
															var v4098 = v4032;
															var v4099 = v4031;
															if (!((((v4089 * v4089) + (v4090 * v4090)) + (v4091 * v4091)) >= v4031)) {
																let v4100 = (((v3843 * v4080) + (v3846 * v4081)) + (v3850 * v4082));
																let v4101 = (((v3844 * v4080) + (v3848 * v4081)) + (v3851 * v4082));
																let v4102 = (((v3845 * v4080) + (v3849 * v4081)) + (v3853 * v4082));
																let v4103 = (((v3843 * v4083) + (v3846 * v4084)) + (v3850 * v4085));
																let v4104 = (((v3844 * v4083) + (v3848 * v4084)) + (v3851 * v4085));
																let v4105 = (((v3845 * v4083) + (v3849 * v4084)) + (v3853 * v4085));
																let v4106 = (((v3843 * v4086) + (v3846 * v4087)) + (v3850 * v4088));
																let v4107 = (((v3844 * v4086) + (v3848 * v4087)) + (v3851 * v4088));
																let v4108 = (((v3845 * v4086) + (v3849 * v4087)) + (v3853 * v4088));
																let v4109 = (v4103 - v4100);
																let v4110 = (v4104 - v4101);
																let v4111 = (v4105 - v4102);
																let v4112 = (v4106 - v4103);
																let v4113 = (v4107 - v4104);
																let v4114 = (v4108 - v4105);
																let v4115 = (v4100 - v4106);
																let v4116 = (v4101 - v4107);
																let v4117 = (v4102 - v4108);
																let v4118 = ((v4110 * v4114) - (v4111 * v4113));
																let v4119 = ((v4111 * v4112) - (v4109 * v4114));
																let v4120 = ((v4109 * v4113) - (v4110 * v4112));
																let v4121 = inverseSqrt((((v4120 * v4120) + ((v4118 * v4118) + (v4119 * v4119))) + 1e-30f));
																let v4122 = (v4118 * v4121);
																let v4123 = (v4119 * v4121);
																let v4124 = (v4120 * v4121);
																let v4125 = ((v4102 * v4124) + ((v4100 * v4122) + (v4101 * v4123)));
																let v4126 = (-v4125);
																var v4127 = v4031;
																var v4128 = v4032;
																var v4129 = v4033;
																var v4130 = v4034;
																var v4131 = v4035;
																var v4132 = v4036;
																var v4133 = v4037;
																var v4134 = v4038;
																if (!((v4125 * v4125) >= v4031)) {
																	let v4135 = ((((((v4100 * v4110) - (v4101 * v4109)) * v4124) + ((((v4101 * v4111) - (v4102 * v4110)) * v4122) + (((v4102 * v4109) - (v4100 * v4111)) * v4123))) > 0f) & (((((v4103 * v4113) - (v4104 * v4112)) * v4124) + ((((v4104 * v4114) - (v4105 * v4113)) * v4122) + (((v4105 * v4112) - (v4103 * v4114)) * v4123))) > 0f));
																	let v4136 = ((((((v4106 * v4116) - (v4107 * v4115)) * v4124) + ((((v4107 * v4117) - (v4108 * v4116)) * v4122) + (((v4108 * v4115) - (v4106 * v4117)) * v4123))) > 0f) & v4135);
																	var v4137 = f32();
																	var v4138 = f32();
																	var v4139 = f32();
																	var v4140 = false;
																	var v4141 = true;
																	if (!v4136) {
																		let v4142 = min(max(((-((v4102 * v4111) + ((v4100 * v4109) + (v4101 * v4110)))) / (((v4111 * v4111) + ((v4109 * v4109) + (v4110 * v4110))) + 1e-36f)), 0f), 1f);
																		let v4143 = (v4100 + (v4109 * v4142));
																		let v4144 = (v4101 + (v4110 * v4142));
																		let v4145 = (v4102 + (v4111 * v4142));
																		let v4146 = min(max(((-((v4105 * v4114) + ((v4103 * v4112) + (v4104 * v4113)))) / (((v4114 * v4114) + ((v4112 * v4112) + (v4113 * v4113))) + 1e-36f)), 0f), 1f);
																		let v4147 = (v4103 + (v4112 * v4146));
																		let v4148 = (v4104 + (v4113 * v4146));
																		let v4149 = (v4105 + (v4114 * v4146));
																		let v4150 = (((v4145 * v4145) + ((v4143 * v4143) + (v4144 * v4144))) < ((v4149 * v4149) + ((v4147 * v4147) + (v4148 * v4148))));
																		let v4151 = select(v4147, v4143, v4150);
																		let v4152 = select(v4148, v4144, v4150);
																		let v4153 = select(v4149, v4145, v4150);
																		let v4154 = min(max(((-((v4108 * v4117) + ((v4106 * v4115) + (v4107 * v4116)))) / (((v4117 * v4117) + ((v4115 * v4115) + (v4116 * v4116))) + 1e-36f)), 0f), 1f);
																		let v4155 = (v4106 + (v4115 * v4154));
																		let v4156 = (v4107 + (v4116 * v4154));
																		let v4157 = (v4108 + (v4117 * v4154));
																		let v4158 = (((v4153 * v4153) + ((v4151 * v4151) + (v4152 * v4152))) < ((v4157 * v4157) + ((v4155 * v4155) + (v4156 * v4156))));
																		let v4159 = select(v4155, v4151, v4158);
																		let v4160 = select(v4156, v4152, v4158);
																		let v4161 = select(v4157, v4153, v4158);
																		v4137 = (-v4161);
																		v4138 = (-v4160);
																		v4139 = (-v4159);
																		v4140 = (((v4161 * v4161) + ((v4159 * v4159) + (v4160 * v4160))) < v4031);
																		v4141 = false;
																	}
																	var v4162 = v4137;
																	var v4163 = v4138;
																	var v4164 = v4139;
																	var v4165 = v4140;
																	if v4141 {
																		v4162 = (v4124 * v4126);
																		v4163 = (v4123 * v4126);
																		v4164 = (v4122 * v4126);
																		v4165 = true;
																	}
																	var v4166 = v4031;
																	var v4167 = v4032;
																	var v4168 = v4033;
																	var v4169 = v4034;
																	var v4170 = v4035;
																	var v4171 = v4036;
																	var v4172 = v4037;
																	var v4173 = v4038;
																	if v4165 {
																		let v4174 = (((v4122 * v4164) + (v4123 * v4163)) + (v4124 * v4162));
																		let v4175 = (((v4164 * v4164) + (v4163 * v4163)) + (v4162 * v4162));
																		let v4176 = (v4175 > 1e-24f);
																		let v4177 = select(v4122, v4164, v4176);
																		let v4178 = select(v4123, v4163, v4176);
																		let v4179 = select(v4124, v4162, v4176);
																		let v4180 = (v4174 * v4174);
																		let v4181 = (v4180 < (v4175 * 0.9999f));
																		var v4182 = 0f;
																		if (v4180 > (v4175 * 0.9f)) {
																			let v4183 = v4041 + u32((v3895 != (!(v4174 > 0f))));
																			let v4184 = pool_[v4183 * 4u + 3u];
																			v4182 = bitcast<f32>(v4184);
																		}
																		v4166 = v4175;
																		v4167 = v4177;
																		v4168 = v4178;
																		v4169 = v4179;
																		v4170 = true;
																		v4171 = v4039;
																		v4172 = v4181;
																		v4173 = v4182;
																	}
																	v4127 = v4166;
																	v4128 = v4167;
																	v4129 = v4168;
																	v4130 = v4169;
																	v4131 = v4170;
																	v4132 = v4171;
																	v4133 = v4172;
																	v4134 = v4173;
																}
																v4092 = v4134;
																v4093 = v4133;
																v4094 = v4132;
																v4095 = v4131;
																v4096 = v4130;
																v4097 = v4129;
																v4098 = v4128;
																v4099 = v4127;
															}
															let v4185 = (v4030 + 1u);
															if (v4185 == v3940) {
																v4022 = v4092;
																v4023 = v4093;
																v4024 = v4094;
																v4025 = v4095;
																v4026 = v4096;
																v4027 = v4097;
																v4028 = v4098;
																v4029 = v4099;
																break;
															}
															else {
																v4013 = v4185;
																v4014 = v4099;
																v4015 = v4098;
																v4016 = v4097;
																v4017 = v4096;
																v4018 = v4095;
																v4019 = v4094;
																v4020 = v4093;
																v4021 = v4092;
																continue;
															}
														}
														v4002 = true;
														v4003 = v4029;
														v4004 = v4028;
														v4005 = v4027;
														v4006 = v4026;
														v4007 = v4025;
														v4008 = v4024;
														v4009 = v4023;
														v4010 = v4022;
													}
													v3992 = v4010;
													v3993 = v4009;
													v3994 = v4008;
													v3995 = v4007;
													v3996 = v4006;
													v3997 = v4005;
													v3998 = v4004;
													v3999 = v4003;
													v4000 = v4002;
													v4001 = v3937;
												}
												let v4186 = (!v3993);
												var v4187 = u32();
												var v4188 = u32();
												var v4189 = f32();
												var v4190 = true;
												if (v3938 != 0u) {
													let v4191 = (v3938 + 4294967295u);
													let v4192 = stack[v4191 * 2u];
													let v4193 = stack[v4191 * 2u + 1u];
													v4187 = v4191;
													v4188 = v4192;
													v4189 = bitcast<f32>(v4193);
													v4190 = false;
												}
												if v4190 {
													v3909 = v3992;
													v3910 = v3993;
													v3911 = v3994;
													v3912 = v3995;
													v3913 = v3996;
													v3914 = v3997;
													v3915 = v3998;
													v3916 = v3999;
													v3917 = v4000;
													v3918 = v4001;
													v3919 = v4186;
													break;
												}
												else {
													v3896 = v3992;
													v3897 = v3993;
													v3898 = v3994;
													v3899 = v3995;
													v3900 = v3996;
													v3901 = v3997;
													v3902 = v3998;
													v3903 = v3999;
													v3904 = v4000;
													v3905 = v4189;
													v3906 = v4188;
													v3907 = v4001;
													v3908 = v4187;
													continue;
												}
											}
											let v4194 = select(select(max(sqrt(v3918), v3327), v3327, v3917), sqrt(v3916), v3912);
											let v4195 = inverseSqrt((((v3913 * v3913) + ((v3914 * v3914) + (v3915 * v3915))) + 1e-30f));
											let v4196 = (v3915 * v4195);
											let v4197 = (v3914 * v4195);
											let v4198 = (v3913 * v4195);
											let v4199 = min(min(v3866, v3867), v3869);
											let v4200 = max(max((((v3843 * v3843) + (v3844 * v3844)) + (v3845 * v3845)), (((v3846 * v3846) + (v3848 * v3848)) + (v3849 * v3849))), (((v3850 * v3850) + (v3851 * v3851)) + (v3853 * v3853)));
											let v4201 = select(0f, v4199, ((v4199 * v4199) > (v4200 * 0.6f)));
											let v4202 = (v4201 * v3909);
											var v4203 = v3825;
											if (v4194 < v3327) {
												var v4204 = u32();
												var v4205 = f32();
												var v4206 = f32();
												var v4207 = f32();
												var v4208 = f32();
												var v4209 = f32();
												var v4210 = f32();
												var v4211 = f32();
												var v4212 = u32();
												var v4213 = u32();
												var v4214 = false;
												var v4215 = true;
												if v3322 {
													let v4216 = ((v3839 * v4198) + ((v3832 * v4196) + (v3836 * v4197)));
													let v4217 = ((v3840 * v4198) + ((v3833 * v4196) + (v3837 * v4197)));
													let v4218 = ((v3841 * v4198) + ((v3835 * v4196) + (v3838 * v4197)));
													let v4219 = (((v3832 * 0f) + (v3836 * 0f)) + (v3839 * 0f));
													let v4220 = (((v3833 * 0f) + (v3837 * 0f)) + (v3840 * 0f));
													let v4221 = (((v3835 * 0f) + (v3838 * 0f)) + (v3841 * 0f));
													let v4222 = ((v3911 << 12u) | v3827);
													var v4223 = 0u;
													var v4224 = true;
													if (v3825 != 0u) {
														let v4225 = (v4194 * v4216);
														let v4226 = (v4194 * v4217);
														let v4227 = (v4194 * v4218);
														var v4228 = 0u;
														var v4229 = bool();
														var v4230 = u32();
														loop {
															let v4231 = v4228;
															let v4232 = v4231 * 2u;
															let v4233 = stack[v4232 * 4u + 67u];
															let v4234 = bitcast<f32>(v4233);
															var v4235 = u32();
															var v4236 = true;
															var v4237 = v4231;
															var v4238 = true;
															if (v4234 <= v4194) {
																let v4239 = stack[v4232 * 4u + 64u];
																let v4240 = stack[v4232 * 4u + 65u];
																let v4241 = stack[v4232 * 4u + 66u];
																var v4242 = u32();
																var v4243 = false;
																var v4244 = true;
																if (!((v4234 - ((v4227 * bitcast<f32>(v4241)) + ((v4225 * bitcast<f32>(v4239)) + (v4226 * bitcast<f32>(v4240))))) <= (abs(v4234) * 0.3f))) {
																	let v4245 = (v4231 + 1u);
																	v4242 = v4245;
																	v4243 = true;
																	v4244 = (v4245 == v3825);
																}
																v4235 = v4242;
																v4236 = v4243;
																v4237 = v3825;
																v4238 = v4244;
															}
															if v4238 {
																v4229 = v4236;
																v4230 = v4237;
																break;
															}
															else {
																v4228 = v4235;
																continue;
															}
														}
														v4223 = v4230;
														v4224 = v4229;
													}
													var v4246 = u32();
													var v4247 = f32();
													var v4248 = f32();
													var v4249 = f32();
													var v4250 = f32();
													var v4251 = f32();
													var v4252 = f32();
													var v4253 = f32();
													var v4254 = u32();
													var v4255 = v3825;
													var v4256 = false;
													if v4224 {
														var v4257 = v4223;
														var v4258 = v4222;
														var v4259 = v4221;
														var v4260 = v4220;
														var v4261 = v4219;
														var v4262 = v4194;
														var v4263 = v4218;
														var v4264 = v4217;
														var v4265 = v4216;
														if (v4223 < v3825) {
															let v4266 = (abs(v4194) * 0.3f);
															var v4267 = v4223;
															var v4268 = v4223;
															var v4269 = v4222;
															var v4270 = v4221;
															var v4271 = v4220;
															var v4272 = v4219;
															var v4273 = v4194;
															var v4274 = v4218;
															var v4275 = v4217;
															var v4276 = v4216;
															var v4277 = f32();
															var v4278 = f32();
															var v4279 = f32();
															var v4280 = f32();
															var v4281 = f32();
															var v4282 = f32();
															var v4283 = f32();
															var v4284 = u32();
															var v4285 = u32();
															loop {
																let v4286 = v4267;
																let v4287 = v4268;
																let v4288 = v4269;
																let v4289 = v4270;
																let v4290 = v4271;
																let v4291 = v4272;
																let v4292 = v4273;
																let v4293 = v4274;
																let v4294 = v4275;
																let v4295 = v4276;
																let v4296 = v4286 * 2u;
																let v4297 = stack[v4296 * 4u + 64u];
																let v4298 = bitcast<f32>(v4297);
																let v4299 = stack[v4296 * 4u + 65u];
																let v4300 = bitcast<f32>(v4299);
																let v4301 = stack[v4296 * 4u + 66u];
																let v4302 = bitcast<f32>(v4301);
																let v4303 = stack[v4296 * 4u + 67u];
																let v4304 = bitcast<f32>(v4303);
																var v4305 = v4295;
																var v4306 = v4294;
																var v4307 = v4293;
																var v4308 = v4292;
																var v4309 = v4291;
																var v4310 = v4290;
																var v4311 = v4289;
																var v4312 = v4288;
																var v4313 = v4287;
																if (!((v4194 - ((v4218 * (v4302 * v4304)) + ((v4216 * (v4298 * v4304)) + (v4217 * (v4300 * v4304))))) <= v4266)) {
																	let v4314 = stack[v4296 * 4u + 71u];
																	let v4315 = stack[v4296 * 4u + 70u];
																	let v4316 = stack[v4296 * 4u + 69u];
																	let v4317 = stack[v4296 * 4u + 68u];
																	let v4318 = v4287 * 2u;
																	stack[v4318 * 4u + 64u] = bitcast<u32>(v4295);
																	stack[v4318 * 4u + 65u] = bitcast<u32>(v4294);
																	stack[v4318 * 4u + 66u] = bitcast<u32>(v4293);
																	stack[v4318 * 4u + 67u] = bitcast<u32>(v4292);
																	stack[v4318 * 4u + 68u] = bitcast<u32>(v4291);
																	stack[v4318 * 4u + 69u] = bitcast<u32>(v4290);
																	stack[v4318 * 4u + 70u] = bitcast<u32>(v4289);
																	stack[v4318 * 4u + 71u] = v4288;
																	v4305 = v4298;
																	v4306 = v4300;
																	v4307 = v4302;
																	v4308 = v4304;
																	v4309 = bitcast<f32>(v4317);
																	v4310 = bitcast<f32>(v4316);
																	v4311 = bitcast<f32>(v4315);
																	v4312 = v4314;
																	v4313 = (v4287 + 1u);
																}
																let v4319 = (v4286 + 1u);
																if (v4319 == v3825) {
																	v4277 = v4305;
																	v4278 = v4306;
																	v4279 = v4307;
																	v4280 = v4308;
																	v4281 = v4309;
																	v4282 = v4310;
																	v4283 = v4311;
																	v4284 = v4312;
																	v4285 = v4313;
																	break;
																}
																else {
																	v4267 = v4319;
																	v4268 = v4313;
																	v4269 = v4312;
																	v4270 = v4311;
																	v4271 = v4310;
																	v4272 = v4309;
																	v4273 = v4308;
																	v4274 = v4307;
																	v4275 = v4306;
																	v4276 = v4305;
																	continue;
																}
															}
															v4257 = v4285;
															v4258 = v4284;
															v4259 = v4283;
															v4260 = v4282;
															v4261 = v4281;
															v4262 = v4280;
															v4263 = v4279;
															v4264 = v4278;
															v4265 = v4277;
														}
														v4246 = v4258;
														v4247 = v4259;
														v4248 = v4260;
														v4249 = v4261;
														v4250 = v4262;
														v4251 = v4263;
														v4252 = v4264;
														v4253 = v4265;
														v4254 = v4257;
														v4255 = v4257;
														v4256 = (v4257 < 4u);
													}
													v4204 = v4246;
													v4205 = v4247;
													v4206 = v4248;
													v4207 = v4249;
													v4208 = v4250;
													v4209 = v4251;
													v4210 = v4252;
													v4211 = v4253;
													v4212 = v4254;
													v4213 = v4255;
													v4214 = v4256;
													v4215 = false;
												}
												var v4320 = v4204;
												var v4321 = v4205;
												var v4322 = v4206;
												var v4323 = v4207;
												var v4324 = v4208;
												var v4325 = v4209;
												var v4326 = v4210;
												var v4327 = v4211;
												var v4328 = v4212;
												var v4329 = v4213;
												var v4330 = v4214;
												if v4215 {
													let v4331 = colliders_[v3828 + 1u];
													let v4332 = (v3911 * 3u);
													let v4333 = v4331.x * 4u + v4332;
													let v4334 = pool_[v4333];
													let v4335 = pool_[v4333 + 1u];
													let v4336 = pool_[v4333 + 2u];
													let v4337 = ((v4335 | v4334) | v4336);
													var v4338 = v4198;
													var v4339 = v4197;
													var v4340 = v4196;
													var v4341 = v4194;
													if ((v4337 & 1073741823u) != 0u) {
														let v4342 = colliders_[v3828];
														let v4343 = (v3875 - (v4194 * v4198));
														let v4344 = (v3874 - (v4194 * v4197));
														let v4345 = (v3873 - (v4194 * v4196));
														let v4346 = v4342.z + v4332;
														let v4347 = pool_[v4346 * 4u];
														let v4348 = bitcast<f32>(v4347);
														let v4349 = pool_[v4346 * 4u + 1u];
														let v4350 = bitcast<f32>(v4349);
														let v4351 = pool_[v4346 * 4u + 2u];
														let v4352 = bitcast<f32>(v4351);
														let v4353 = ((((v3843 * v4348) + (v3846 * v4350)) + (v3850 * v4352)) - v4345);
														let v4354 = ((((v3844 * v4348) + (v3848 * v4350)) + (v3851 * v4352)) - v4344);
														let v4355 = ((((v3845 * v4348) + (v3849 * v4350)) + (v3853 * v4352)) - v4343);
														stack[0u] = bitcast<u32>(v4353);
														stack[1u] = bitcast<u32>(v4354);
														stack[2u] = bitcast<u32>(v4355);
														let v4356 = pool_[v4346 * 4u + 4u];
														let v4357 = bitcast<f32>(v4356);
														let v4358 = pool_[v4346 * 4u + 5u];
														let v4359 = bitcast<f32>(v4358);
														let v4360 = pool_[v4346 * 4u + 6u];
														let v4361 = bitcast<f32>(v4360);
														let v4362 = ((((v3843 * v4357) + (v3846 * v4359)) + (v3850 * v4361)) - v4345);
														let v4363 = ((((v3844 * v4357) + (v3848 * v4359)) + (v3851 * v4361)) - v4344);
														let v4364 = ((((v3845 * v4357) + (v3849 * v4359)) + (v3853 * v4361)) - v4343);
														stack[3u] = bitcast<u32>(v4362);
														stack[4u] = bitcast<u32>(v4363);
														stack[5u] = bitcast<u32>(v4364);
														let v4365 = pool_[v4346 * 4u + 8u];
														let v4366 = bitcast<f32>(v4365);
														let v4367 = pool_[v4346 * 4u + 9u];
														let v4368 = bitcast<f32>(v4367);
														let v4369 = pool_[v4346 * 4u + 10u];
														let v4370 = bitcast<f32>(v4369);
														let v4371 = ((((v3843 * v4366) + (v3846 * v4368)) + (v3850 * v4370)) - v4345);
														let v4372 = ((((v3844 * v4366) + (v3848 * v4368)) + (v3851 * v4370)) - v4344);
														let v4373 = ((((v3845 * v4366) + (v3849 * v4368)) + (v3853 * v4370)) - v4343);
														stack[6u] = bitcast<u32>(v4371);
														stack[7u] = bitcast<u32>(v4372);
														stack[8u] = bitcast<u32>(v4373);
														let v4374 = (v4362 - v4353);
														let v4375 = (v4363 - v4354);
														let v4376 = (v4364 - v4355);
														let v4377 = (v4371 - v4353);
														let v4378 = (v4372 - v4354);
														let v4379 = (v4373 - v4355);
														let v4380 = ((v4375 * v4379) - (v4376 * v4378));
														let v4381 = ((v4376 * v4377) - (v4374 * v4379));
														let v4382 = ((v4374 * v4378) - (v4375 * v4377));
														var v4383 = 1f;
														if v3910 {
															let v4384 = inverseSqrt((((v4382 * v4382) + ((v4380 * v4380) + (v4381 * v4381))) + 1e-30f));
															v4383 = ((v4198 * (v4382 * v4384)) + ((v4196 * (v4380 * v4384)) + (v4197 * (v4381 * v4384))));
														}
														var v4385 = v4196;
														var v4386 = v4197;
														var v4387 = v4198;
														if v3910 {
															let v4388 = inverseSqrt((((v4382 * v4382) + ((v4380 * v4380) + (v4381 * v4381))) + 1e-30f));
															let v4389 = select(1f, (-1f), (v4383 < 0f));
															v4385 = (v4389 * (v4380 * v4388));
															v4386 = (v4389 * (v4381 * v4388));
															v4387 = (v4389 * (v4382 * v4388));
														}
														let v4390 = (((v3843 * v4385) + (v3844 * v4386)) + (v3845 * v4387));
														let v4391 = (((v3846 * v4385) + (v3848 * v4386)) + (v3849 * v4387));
														let v4392 = (((v3850 * v4385) + (v3851 * v4386)) + (v3853 * v4387));
														let v4393 = (v4357 - v4348);
														let v4394 = (v4359 - v4350);
														let v4395 = (v4361 - v4352);
														let v4396 = (v4366 - v4348);
														let v4397 = (v4368 - v4350);
														let v4398 = (v4370 - v4352);
														let v4399 = sqrt(((v4392 * v4392) + ((v4390 * v4390) + (v4391 * v4391))));
														let v4400 = select(v4399, (-v4399), (((((v4393 * v4397) - (v4394 * v4396)) * v4392) + ((((v4394 * v4398) - (v4395 * v4397)) * v4390) + (((v4395 * v4396) - (v4393 * v4398)) * v4391))) < 0f));
														let v4401 = (v4400 * 0.001953125f);
														let v4402 = (!(v4201 == 0f));
														let v4403 = (1f / (((v4380 * v4385) + (v4381 * v4386)) + (v4382 * v4387)));
														var v4404 = 0u;
														var v4405 = f32();
														var v4406 = f32();
														var v4407 = f32();
														var v4408 = f32();
														var v4409 = f32();
														var v4410 = f32();
														var v4411 = f32();
														var v4412 = f32();
														var v4413 = u32();
														loop {
															let v4414 = v4404;
															let v4415 = v4405;
															let v4416 = v4406;
															let v4417 = v4407;
															let v4418 = v4408;
															var v4419 = u32();
															var v4420 = v4418;
															var v4421 = v4417;
															var v4422 = v4416;
															var v4423 = v4415;
															var v4424 = true;
															if (v4414 != 3u) {
																let v4425 = (v4414 + 1u);
																let v4426 = v4333 + v4414;
																let v4427 = pool_[v4426];
																let v4428 = f32(i32(u32(i32((v4427 << 22u)) >> 22u)));
																let v4429 = f32(i32(u32(i32((v4427 << 12u)) >> 22u)));
																let v4430 = f32(i32(u32(i32((v4427 << 2u)) >> 22u)));
																let v4431 = (v4401 * ((v3857 * v4430) + ((v3855 * v4428) + (v3856 * v4429))));
																let v4432 = (v4401 * ((v3861 * v4430) + ((v3859 * v4428) + (v3860 * v4429))));
																let v4433 = (v4401 * ((v3865 * v4430) + ((v3862 * v4428) + (v3864 * v4429))));
																let v4434 = v4414 * 3u;
																stack[v4434 + 9u] = bitcast<u32>(v4431);
																stack[v4434 + 10u] = bitcast<u32>(v4432);
																stack[v4434 + 11u] = bitcast<u32>(v4433);
																let v4435 = (v4402 | (!(((v4433 * v4433) + ((v4431 * v4431) + (v4432 * v4432))) > 0.09f)));
																let v4436 = (!v4435);
																var v4437 = v4194;
																var v4438 = v4196;
																var v4439 = v4197;
																var v4440 = v4198;
																if v4435 {
																	let v4441 = ((v4414 + 2u) % 3u) * 3u;
																	let v4442 = stack[v4441];
																	let v4443 = stack[v4441 + 1u];
																	let v4444 = stack[v4441 + 2u];
																	let v4445 = select(v4425, 0u, (v4425 == 3u)) * 3u;
																	let v4446 = stack[v4445];
																	let v4447 = bitcast<f32>(v4446);
																	let v4448 = stack[v4445 + 1u];
																	let v4449 = bitcast<f32>(v4448);
																	let v4450 = stack[v4445 + 2u];
																	let v4451 = bitcast<f32>(v4450);
																	let v4452 = (bitcast<f32>(v4442) - v4447);
																	let v4453 = (bitcast<f32>(v4443) - v4449);
																	let v4454 = (bitcast<f32>(v4444) - v4451);
																	let v4455 = (v4403 * ((v4386 * v4454) - (v4387 * v4453)));
																	let v4456 = (v4403 * ((v4387 * v4452) - (v4385 * v4454)));
																	let v4457 = (v4403 * ((v4385 * v4453) - (v4386 * v4452)));
																	let v4458 = v4414 * 3u;
																	stack[v4458 + 18u] = bitcast<u32>(v4455);
																	stack[v4458 + 19u] = bitcast<u32>(v4456);
																	stack[v4458 + 20u] = bitcast<u32>(v4457);
																	local2[v4414] = bitcast<u32>((-((v4451 * v4457) + ((v4447 * v4455) + (v4449 * v4456)))));
																	v4437 = v4415;
																	v4438 = v4416;
																	v4439 = v4417;
																	v4440 = v4418;
																}
																v4419 = v4425;
																v4420 = v4440;
																v4421 = v4439;
																v4422 = v4438;
																v4423 = v4437;
																v4424 = v4436;
															}
															if v4424 {
																v4409 = v4420;
																v4410 = v4421;
																v4411 = v4422;
																v4412 = v4423;
																v4413 = v4414;
																break;
															}
															else {
																v4404 = v4419;
																v4405 = v4423;
																v4406 = v4422;
																v4407 = v4421;
																v4408 = v4420;
																continue;
															}
														}
														var v4459 = v4409;
														var v4460 = v4410;
														var v4461 = v4411;
														var v4462 = v4412;
														if (v4413 > 2u) {
															var v4463 = 0u;
															var v4464 = 0f;
															var v4465 = 0f;
															var v4466 = 0f;
															var v4467 = 0f;
															var v4468 = f32();
															var v4469 = f32();
															var v4470 = f32();
															var v4471 = f32();
															loop {
																let v4472 = v4463;
																let v4473 = v4464;
																let v4474 = v4465;
																let v4475 = v4466;
																let v4476 = v4467;
																let v4477 = (v4472 + 1u);
																let v4478 = (v4477 == 3u);
																let v4479 = select(v4477, 0u, v4478);
																let v4480 = v4472 * 3u;
																let v4481 = stack[v4480];
																let v4482 = stack[v4480 + 1u];
																let v4483 = stack[v4480 + 2u];
																let v4484 = v4479 * 3u;
																let v4485 = stack[v4484];
																let v4486 = stack[v4484 + 1u];
																let v4487 = stack[v4484 + 2u];
																let v4488 = (bitcast<f32>(v4481) - bitcast<f32>(v4485));
																let v4489 = (bitcast<f32>(v4482) - bitcast<f32>(v4486));
																let v4490 = (bitcast<f32>(v4483) - bitcast<f32>(v4487));
																let v4491 = v4472 * 3u;
																let v4492 = stack[v4491 + 9u];
																let v4493 = stack[v4491 + 10u];
																let v4494 = stack[v4491 + 11u];
																let v4495 = v4479 * 3u;
																let v4496 = stack[v4495 + 9u];
																let v4497 = stack[v4495 + 10u];
																let v4498 = stack[v4495 + 11u];
																let v4499 = (((v4488 * (bitcast<f32>(v4492) - bitcast<f32>(v4496))) + (v4489 * (bitcast<f32>(v4493) - bitcast<f32>(v4497)))) + (v4490 * (bitcast<f32>(v4494) - bitcast<f32>(v4498))));
																let v4500 = ((v4499 * 0.5f) * min(max((4f - ((abs(v4499) * 4f) / (sqrt((((v4488 * v4488) + (v4489 * v4489)) + (v4490 * v4490))) * 0.7f))), 0f), 1f));
																let v4501 = local2[v4472];
																let v4502 = bitcast<f32>(v4501);
																let v4503 = local2[v4479];
																let v4504 = bitcast<f32>(v4503);
																let v4505 = (v4473 + ((v4502 * v4504) * v4500));
																let v4506 = v4472 * 3u;
																let v4507 = stack[v4506 + 18u];
																let v4508 = stack[v4506 + 19u];
																let v4509 = stack[v4506 + 20u];
																let v4510 = v4479 * 3u;
																let v4511 = stack[v4510 + 18u];
																let v4512 = stack[v4510 + 19u];
																let v4513 = stack[v4510 + 20u];
																let v4514 = (v4474 + (((v4504 * bitcast<f32>(v4507)) + (v4502 * bitcast<f32>(v4511))) * v4500));
																let v4515 = (v4475 + (((v4504 * bitcast<f32>(v4508)) + (v4502 * bitcast<f32>(v4512))) * v4500));
																let v4516 = (v4476 + (((v4504 * bitcast<f32>(v4509)) + (v4502 * bitcast<f32>(v4513))) * v4500));
																if v4478 {
																	v4468 = v4505;
																	v4469 = v4514;
																	v4470 = v4515;
																	v4471 = v4516;
																	break;
																}
																else {
																	v4463 = v4477;
																	v4464 = v4505;
																	v4465 = v4514;
																	v4466 = v4515;
																	v4467 = v4516;
																	continue;
																}
															}
															var v4517 = v4198;
															var v4518 = v4197;
															var v4519 = v4196;
															var v4520 = v4194;
															if (!(v4468 >= 0f)) {
																let v4521 = min(max((((v4468 * 2f) / v140) + 2f), 0f), 1f);
																let v4522 = ((v4387 * v4471) + ((v4386 * v4470) + (v4385 * v4469)));
																let v4523 = (v4385 - ((v4469 - (v4385 * v4522)) * v4521));
																let v4524 = (v4386 - ((v4470 - (v4386 * v4522)) * v4521));
																let v4525 = (v4387 - ((v4471 - (v4387 * v4522)) * v4521));
																let v4526 = inverseSqrt((((v4525 * v4525) + ((v4523 * v4523) + (v4524 * v4524))) + 1e-30f));
																v4517 = (v4525 * v4526);
																v4518 = (v4524 * v4526);
																v4519 = (v4523 * v4526);
																v4520 = (v4194 + (abs(v4383) * min((-v4468), v140)));
															}
															v4459 = v4517;
															v4460 = v4518;
															v4461 = v4519;
															v4462 = v4520;
														}
														v4338 = v4459;
														v4339 = v4460;
														v4340 = v4461;
														v4341 = v4462;
													}
													var v4527 = u32();
													var v4528 = f32();
													var v4529 = f32();
													var v4530 = f32();
													var v4531 = f32();
													var v4532 = f32();
													var v4533 = f32();
													var v4534 = f32();
													var v4535 = u32();
													var v4536 = u32();
													var v4537 = v4214;
													var v4538 = true;
													if v3919 {
														let v4539 = colliders_[v3828];
														let v4540 = v4539.z + v4332;
														let v4541 = ((v3845 * v4198) + ((v3843 * v4196) + (v3844 * v4197)));
														let v4542 = ((v3849 * v4198) + ((v3846 * v4196) + (v3848 * v4197)));
														let v4543 = ((v3853 * v4198) + ((v3850 * v4196) + (v3851 * v4197)));
														let v4544 = pool_[v4540 * 4u];
														let v4545 = bitcast<f32>(v4544);
														let v4546 = pool_[v4540 * 4u + 1u];
														let v4547 = bitcast<f32>(v4546);
														let v4548 = pool_[v4540 * 4u + 2u];
														let v4549 = bitcast<f32>(v4548);
														let v4550 = pool_[v4540 * 4u + 4u];
														let v4551 = pool_[v4540 * 4u + 5u];
														let v4552 = pool_[v4540 * 4u + 6u];
														let v4553 = (bitcast<f32>(v4550) - v4545);
														let v4554 = (bitcast<f32>(v4551) - v4547);
														let v4555 = (bitcast<f32>(v4552) - v4549);
														let v4556 = pool_[v4540 * 4u + 8u];
														let v4557 = pool_[v4540 * 4u + 9u];
														let v4558 = pool_[v4540 * 4u + 10u];
														let v4559 = (bitcast<f32>(v4556) - v4545);
														let v4560 = (bitcast<f32>(v4557) - v4547);
														let v4561 = (bitcast<f32>(v4558) - v4549);
														let v4562 = (((v4543 * ((v4553 * v4560) - (v4554 * v4559))) + ((v4541 * ((v4554 * v4561) - (v4555 * v4560))) + (v4542 * ((v4555 * v4559) - (v4553 * v4561))))) < 0f);
														var v4563 = 0f;
														var v4564 = 0u;
														var v4565 = f32();
														loop {
															let v4566 = v4563;
															let v4567 = v4564;
															let v4568 = (v4567 + v4332);
															let v4569 = (v4567 + 1u);
															let v4570 = (v4569 == 3u);
															let v4571 = (select(v4569, 0u, v4570) + v4332);
															let v4572 = v4539.z + v4571;
															let v4573 = pool_[v4572 * 4u];
															let v4574 = pool_[v4572 * 4u + 1u];
															let v4575 = pool_[v4572 * 4u + 2u];
															let v4576 = v4539.z + v4568;
															let v4577 = pool_[v4576 * 4u];
															let v4578 = pool_[v4576 * 4u + 1u];
															let v4579 = pool_[v4576 * 4u + 2u];
															let v4580 = (bitcast<f32>(v4573) - bitcast<f32>(v4577));
															let v4581 = (bitcast<f32>(v4574) - bitcast<f32>(v4578));
															let v4582 = (bitcast<f32>(v4575) - bitcast<f32>(v4579));
															let v4583 = v4331.x * 4u + v4568;
															let v4584 = pool_[v4583];
															let v4585 = v4331.x * 4u + v4571;
															let v4586 = pool_[v4585];
															let v4587 = ((v4580 * f32(i32((u32(i32((v4584 << 22u)) >> 22u) - u32(i32((v4586 << 22u)) >> 22u))))) + (v4581 * f32(i32((u32(i32((v4584 << 12u)) >> 22u) - u32(i32((v4586 << 12u)) >> 22u))))));
															let v4588 = ((v4582 * f32(i32((u32(i32((v4584 << 2u)) >> 22u) - u32(i32((v4586 << 2u)) >> 22u))))) + v4587);
															let v4589 = max(v4566, (select(v4588, (-v4588), v4562) / (((((v4580 * v4580) + (v4581 * v4581)) + (v4582 * v4582)) * 512f) + 1e-36f)));
															if v4570 {
																v4565 = v4589;
																break;
															}
															else {
																v4563 = v4589;
																v4564 = v4569;
																continue;
															}
														}
														let v4590 = colliders_[v3828 + 25u];
														var v4591 = u32();
														var v4592 = f32();
														var v4593 = f32();
														var v4594 = f32();
														var v4595 = f32();
														var v4596 = f32();
														var v4597 = f32();
														var v4598 = f32();
														var v4599 = u32();
														var v4600 = v3825;
														var v4601 = v4214;
														if (!(bitcast<f32>(v4590.y) > 0f)) {
															let v4602 = (v4565 / sqrt(((v4543 * v4543) + ((v4541 * v4541) + (v4542 * v4542)))));
															let v4603 = select(0f, (-sqrt(v4602)), ((v105 * v4602) > 0.25f));
															let v4604 = (v4198 * v4603);
															let v4605 = (v4197 * v4603);
															let v4606 = (v4196 * v4603);
															let v4607 = colliders_[v3828 + 26u];
															let v4608 = (v137 * bitcast<f32>(v4607.y));
															let v4609 = (v137 * bitcast<f32>(v4607.z));
															let v4610 = (v137 * bitcast<f32>(v4607.w));
															let v4611 = select((v4610 * 1e+06f), v4610, v138);
															let v4612 = (v4341 + (v105 * min((((((v4608 + v4609) + v4611) * 0.7853982f) / (((v4608 * v4611) + ((v4608 * v4609) + (v4609 * v4611))) + 1e-20f)) * 0.03f), 0.1f)));
															let v4613 = (((v3832 * v4340) + (v3836 * v4339)) + (v3839 * v4338));
															let v4614 = (((v3833 * v4340) + (v3837 * v4339)) + (v3840 * v4338));
															let v4615 = (((v3835 * v4340) + (v3838 * v4339)) + (v3841 * v4338));
															let v4616 = ((v3839 * v4604) + ((v3832 * v4606) + (v3836 * v4605)));
															let v4617 = ((v3840 * v4604) + ((v3833 * v4606) + (v3837 * v4605)));
															let v4618 = ((v3841 * v4604) + ((v3835 * v4606) + (v3838 * v4605)));
															let v4619 = ((v3911 << 12u) | v3827);
															var v4620 = 0u;
															var v4621 = true;
															if (v3825 != 0u) {
																let v4622 = (!(((v4618 * v4618) + ((v4616 * v4616) + (v4617 * v4617))) == 0f));
																let v4623 = (v4613 * v4612);
																let v4624 = (v4614 * v4612);
																let v4625 = (v4615 * v4612);
																var v4626 = 0u;
																var v4627 = bool();
																var v4628 = u32();
																loop {
																	let v4629 = v4626;
																	let v4630 = v4629 * 2u;
																	let v4631 = stack[v4630 * 4u + 67u];
																	let v4632 = bitcast<f32>(v4631);
																	var v4633 = u32();
																	var v4634 = true;
																	var v4635 = v4629;
																	var v4636 = true;
																	if (v4632 <= v4612) {
																		let v4637 = stack[v4630 * 4u + 64u];
																		let v4638 = bitcast<f32>(v4637);
																		let v4639 = stack[v4630 * 4u + 65u];
																		let v4640 = bitcast<f32>(v4639);
																		let v4641 = stack[v4630 * 4u + 66u];
																		let v4642 = bitcast<f32>(v4641);
																		let v4643 = (((v4613 * v4638) + (v4614 * v4640)) + (v4615 * v4642));
																		let v4644 = (v4643 > 0.42f);
																		var v4645 = false;
																		var v4646 = (!v4644);
																		if v4644 {
																			v4645 = true;
																			v4646 = (!((v4612 - v4632) < (v4632 * (1f - v4643))));
																		}
																		var v4647 = true;
																		var v4648 = v4645;
																		if v4646 {
																			var v4649 = bool();
																			var v4650 = false;
																			var v4651 = true;
																			if v4622 {
																				var v4652 = bool();
																				var v4653 = false;
																				if (!(v4643 > 0.48f)) {
																					v4652 = ((v4632 - ((v4625 * v4642) + ((v4623 * v4638) + (v4624 * v4640)))) <= (abs(v4632) * 0.3f));
																					v4653 = true;
																				}
																				v4649 = v4652;
																				v4650 = v4653;
																				v4651 = false;
																			}
																			var v4654 = v4649;
																			var v4655 = v4650;
																			if v4651 {
																				v4654 = (v4643 > 0.95f);
																				v4655 = true;
																			}
																			var v4656 = v4651;
																			var v4657 = false;
																			if v4655 {
																				v4656 = false;
																				v4657 = (!v4654);
																			}
																			v4647 = v4656;
																			v4648 = v4657;
																		}
																		var v4658 = u32();
																		var v4659 = v4647;
																		var v4660 = true;
																		if v4648 {
																			let v4661 = (v4629 + 1u);
																			v4658 = v4661;
																			v4659 = true;
																			v4660 = (v4661 == v3825);
																		}
																		v4633 = v4658;
																		v4634 = v4659;
																		v4635 = v3825;
																		v4636 = v4660;
																	}
																	if v4636 {
																		v4627 = v4634;
																		v4628 = v4635;
																		break;
																	}
																	else {
																		v4626 = v4633;
																		continue;
																	}
																}
																v4620 = v4628;
																v4621 = v4627;
															}
															var v4662 = u32();
															var v4663 = f32();
															var v4664 = f32();
															var v4665 = f32();
															var v4666 = f32();
															var v4667 = f32();
															var v4668 = f32();
															var v4669 = f32();
															var v4670 = u32();
															var v4671 = v3825;
															var v4672 = v4214;
															if v4621 {
																var v4673 = v4620;
																var v4674 = v4619;
																var v4675 = v4618;
																var v4676 = v4617;
																var v4677 = v4616;
																var v4678 = v4612;
																var v4679 = v4615;
																var v4680 = v4614;
																var v4681 = v4613;
																if (v4620 < v3825) {
																	let v4682 = (abs(v4612) * 0.3f);
																	var v4683 = v4620;
																	var v4684 = v4620;
																	var v4685 = v4619;
																	var v4686 = v4618;
																	var v4687 = v4617;
																	var v4688 = v4616;
																	var v4689 = v4612;
																	var v4690 = v4615;
																	var v4691 = v4614;
																	var v4692 = v4613;
																	var v4693 = f32();
																	var v4694 = f32();
																	var v4695 = f32();
																	var v4696 = f32();
																	var v4697 = f32();
																	var v4698 = f32();
																	var v4699 = f32();
																	var v4700 = u32();
																	var v4701 = u32();
																	loop {
																		let v4702 = v4683;
																		let v4703 = v4684;
																		let v4704 = v4685;
																		let v4705 = v4686;
																		let v4706 = v4687;
																		let v4707 = v4688;
																		let v4708 = v4689;
																		let v4709 = v4690;
																		let v4710 = v4691;
																		let v4711 = v4692;
																		let v4712 = v4702 * 2u;
																		let v4713 = stack[v4712 * 4u + 64u];
																		let v4714 = bitcast<f32>(v4713);
																		let v4715 = stack[v4712 * 4u + 65u];
																		let v4716 = bitcast<f32>(v4715);
																		let v4717 = stack[v4712 * 4u + 66u];
																		let v4718 = bitcast<f32>(v4717);
																		let v4719 = stack[v4712 * 4u + 67u];
																		let v4720 = bitcast<f32>(v4719);
																		let v4721 = stack[v4712 * 4u + 68u];
																		let v4722 = bitcast<f32>(v4721);
																		let v4723 = stack[v4712 * 4u + 69u];
																		let v4724 = bitcast<f32>(v4723);
																		let v4725 = stack[v4712 * 4u + 70u];
																		let v4726 = bitcast<f32>(v4725);
																		let v4727 = stack[v4712 * 4u + 71u];
																		let v4728 = (((v4613 * v4714) + (v4614 * v4716)) + (v4615 * v4718));
																		let v4729 = (v4728 > 0.42f);
																		var v4730 = false;
																		var v4731 = (!v4729);
																		if v4729 {
																			v4730 = true;
																			v4731 = (!((v4720 - v4612) < (v4612 * (1f - v4728))));
																		}
																		var v4732 = v4730;
																		if v4731 {
																			var v4733 = bool();
																			var v4734 = false;
																			var v4735 = true;
																			if (!((((v4722 * v4722) + (v4724 * v4724)) + (v4726 * v4726)) == 0f)) {
																				var v4736 = bool();
																				var v4737 = false;
																				if (!(v4728 > 0.48f)) {
																					v4736 = ((v4612 - ((v4615 * (v4718 * v4720)) + ((v4613 * (v4714 * v4720)) + (v4614 * (v4716 * v4720))))) <= v4682);
																					v4737 = true;
																				}
																				v4733 = v4736;
																				v4734 = v4737;
																				v4735 = false;
																			}
																			var v4738 = v4733;
																			var v4739 = v4734;
																			if v4735 {
																				v4738 = (v4728 > 0.95f);
																				v4739 = true;
																			}
																			var v4740 = false;
																			if v4739 {
																				v4740 = (!v4738);
																			}
																			v4732 = v4740;
																		}
																		var v4741 = v4711;
																		var v4742 = v4710;
																		var v4743 = v4709;
																		var v4744 = v4708;
																		var v4745 = v4707;
																		var v4746 = v4706;
																		var v4747 = v4705;
																		var v4748 = v4704;
																		var v4749 = v4703;
																		if v4732 {
																			let v4750 = v4703 * 2u;
																			stack[v4750 * 4u + 64u] = bitcast<u32>(v4711);
																			stack[v4750 * 4u + 65u] = bitcast<u32>(v4710);
																			stack[v4750 * 4u + 66u] = bitcast<u32>(v4709);
																			stack[v4750 * 4u + 67u] = bitcast<u32>(v4708);
																			stack[v4750 * 4u + 68u] = bitcast<u32>(v4707);
																			stack[v4750 * 4u + 69u] = bitcast<u32>(v4706);
																			stack[v4750 * 4u + 70u] = bitcast<u32>(v4705);
																			stack[v4750 * 4u + 71u] = v4704;
																			v4741 = v4714;
																			v4742 = v4716;
																			v4743 = v4718;
																			v4744 = v4720;
																			v4745 = v4722;
																			v4746 = v4724;
																			v4747 = v4726;
																			v4748 = v4727;
																			v4749 = (v4703 + 1u);
																		}
																		let v4751 = (v4702 + 1u);
																		if (v4751 == v3825) {
																			v4693 = v4741;
																			v4694 = v4742;
																			v4695 = v4743;
																			v4696 = v4744;
																			v4697 = v4745;
																			v4698 = v4746;
																			v4699 = v4747;
																			v4700 = v4748;
																			v4701 = v4749;
																			break;
																		}
																		else {
																			v4683 = v4751;
																			v4684 = v4749;
																			v4685 = v4748;
																			v4686 = v4747;
																			v4687 = v4746;
																			v4688 = v4745;
																			v4689 = v4744;
																			v4690 = v4743;
																			v4691 = v4742;
																			v4692 = v4741;
																			continue;
																		}
																	}
																	v4673 = v4701;
																	v4674 = v4700;
																	v4675 = v4699;
																	v4676 = v4698;
																	v4677 = v4697;
																	v4678 = v4696;
																	v4679 = v4695;
																	v4680 = v4694;
																	v4681 = v4693;
																}
																v4662 = v4674;
																v4663 = v4675;
																v4664 = v4676;
																v4665 = v4677;
																v4666 = v4678;
																v4667 = v4679;
																v4668 = v4680;
																v4669 = v4681;
																v4670 = v4673;
																v4671 = v4673;
																v4672 = (v4673 < 4u);
															}
															v4591 = v4662;
															v4592 = v4663;
															v4593 = v4664;
															v4594 = v4665;
															v4595 = v4666;
															v4596 = v4667;
															v4597 = v4668;
															v4598 = v4669;
															v4599 = v4670;
															v4600 = v4671;
															v4601 = v4672;
														}
														v4527 = v4591;
														v4528 = v4592;
														v4529 = v4593;
														v4530 = v4594;
														v4531 = v4595;
														v4532 = v4596;
														v4533 = v4597;
														v4534 = v4598;
														v4535 = v4599;
														v4536 = v4600;
														v4537 = v4601;
														v4538 = false;
													}
													var v4752 = v4527;
													var v4753 = v4528;
													var v4754 = v4529;
													var v4755 = v4530;
													var v4756 = v4531;
													var v4757 = v4532;
													var v4758 = v4533;
													var v4759 = v4534;
													var v4760 = v4535;
													var v4761 = v4536;
													var v4762 = v4537;
													if v4538 {
														let v4763 = colliders_[v3828];
														var v4764 = f32();
														var v4765 = f32();
														var v4766 = f32();
														var v4767 = f32();
														var v4768 = f32();
														var v4769 = f32();
														var v4770 = f32();
														var v4771 = f32();
														var v4772 = f32();
														var v4773 = f32();
														var v4774 = f32();
														var v4775 = f32();
														var v4776 = f32();
														var v4777 = true;
														if ((v4337 & 1073741824u) != 0u) {
															let v4778 = (v4194 * v4196);
															let v4779 = (v4194 * v4197);
															let v4780 = (v4194 * v4198);
															let v4781 = v4763.z + v4332;
															let v4782 = pool_[v4781 * 4u];
															let v4783 = bitcast<f32>(v4782);
															let v4784 = pool_[v4781 * 4u + 1u];
															let v4785 = bitcast<f32>(v4784);
															let v4786 = pool_[v4781 * 4u + 2u];
															let v4787 = bitcast<f32>(v4786);
															let v4788 = pool_[v4781 * 4u + 4u];
															let v4789 = bitcast<f32>(v4788);
															let v4790 = pool_[v4781 * 4u + 5u];
															let v4791 = bitcast<f32>(v4790);
															let v4792 = pool_[v4781 * 4u + 6u];
															let v4793 = bitcast<f32>(v4792);
															let v4794 = pool_[v4781 * 4u + 8u];
															let v4795 = bitcast<f32>(v4794);
															let v4796 = pool_[v4781 * 4u + 9u];
															let v4797 = bitcast<f32>(v4796);
															let v4798 = pool_[v4781 * 4u + 10u];
															let v4799 = bitcast<f32>(v4798);
															var v4800 = v4783;
															var v4801 = v4785;
															var v4802 = v4787;
															var v4803 = v4789;
															var v4804 = v4791;
															var v4805 = v4793;
															var v4806 = v4795;
															var v4807 = v4797;
															var v4808 = v4799;
															if v3894 {
																let v4809 = colliders_[v3828 + 2u];
																let v4810 = v4809.x + v4332;
																let v4811 = pool_[v4810 * 4u];
																let v4812 = pool_[v4810 * 4u + 1u];
																let v4813 = pool_[v4810 * 4u + 2u];
																let v4814 = pool_[v4810 * 4u + 4u];
																let v4815 = pool_[v4810 * 4u + 5u];
																let v4816 = pool_[v4810 * 4u + 6u];
																let v4817 = pool_[v4810 * 4u + 8u];
																let v4818 = pool_[v4810 * 4u + 9u];
																let v4819 = pool_[v4810 * 4u + 10u];
																v4800 = (v4783 - (v3876 * bitcast<f32>(v4811)));
																v4801 = (v4785 - (v3876 * bitcast<f32>(v4812)));
																v4802 = (v4787 - (v3876 * bitcast<f32>(v4813)));
																v4803 = (v4789 - (v3876 * bitcast<f32>(v4814)));
																v4804 = (v4791 - (v3876 * bitcast<f32>(v4815)));
																v4805 = (v4793 - (v3876 * bitcast<f32>(v4816)));
																v4806 = (v4795 - (v3876 * bitcast<f32>(v4817)));
																v4807 = (v4797 - (v3876 * bitcast<f32>(v4818)));
																v4808 = (v4799 - (v3876 * bitcast<f32>(v4819)));
															}
															let v4820 = (v3875 - v4780);
															let v4821 = (v3874 - v4779);
															let v4822 = (v3873 - v4778);
															let v4823 = ((((v3843 * v4800) + (v3846 * v4801)) + (v3850 * v4802)) - v4822);
															let v4824 = ((((v3844 * v4800) + (v3848 * v4801)) + (v3851 * v4802)) - v4821);
															let v4825 = ((((v3845 * v4800) + (v3849 * v4801)) + (v3853 * v4802)) - v4820);
															let v4826 = ((((v3843 * v4803) + (v3846 * v4804)) + (v3850 * v4805)) - v4822);
															let v4827 = ((((v3844 * v4803) + (v3848 * v4804)) + (v3851 * v4805)) - v4821);
															let v4828 = ((((v3845 * v4803) + (v3849 * v4804)) + (v3853 * v4805)) - v4820);
															let v4829 = ((((v3843 * v4806) + (v3846 * v4807)) + (v3850 * v4808)) - v4822);
															let v4830 = ((((v3844 * v4806) + (v3848 * v4807)) + (v3851 * v4808)) - v4821);
															let v4831 = ((((v3845 * v4806) + (v3849 * v4807)) + (v3853 * v4808)) - v4820);
															let v4832 = (v4194 * 0.01f);
															var v4833 = v4825;
															var v4834 = v4824;
															var v4835 = v4823;
															if (i32(v4334) <= i32(4294967295u)) {
																let v4836 = (v4826 - v4823);
																let v4837 = (v4827 - v4824);
																let v4838 = (v4828 - v4825);
																let v4839 = inverseSqrt((((v4838 * v4838) + ((v4836 * v4836) + (v4837 * v4837))) + 1e-30f));
																let v4840 = (v4836 * v4839);
																let v4841 = (v4837 * v4839);
																let v4842 = (v4838 * v4839);
																v4833 = ((v4823 * v4841) - (v4824 * v4840));
																v4834 = ((v4825 * v4840) - (v4823 * v4842));
																v4835 = ((v4824 * v4842) - (v4825 * v4841));
															}
															var v4843 = 0u;
															if ((v4334 & 1073741824u) != 0u) {
																v4843 = u32((sqrt(((v4833 * v4833) + ((v4834 * v4834) + (v4835 * v4835)))) < v4832));
															}
															var v4844 = v4828;
															var v4845 = v4827;
															var v4846 = v4826;
															if (i32(v4335) <= i32(4294967295u)) {
																let v4847 = (v4829 - v4826);
																let v4848 = (v4830 - v4827);
																let v4849 = (v4831 - v4828);
																let v4850 = inverseSqrt((((v4849 * v4849) + ((v4847 * v4847) + (v4848 * v4848))) + 1e-30f));
																let v4851 = (v4847 * v4850);
																let v4852 = (v4848 * v4850);
																let v4853 = (v4849 * v4850);
																v4844 = ((v4826 * v4852) - (v4827 * v4851));
																v4845 = ((v4828 * v4851) - (v4826 * v4853));
																v4846 = ((v4827 * v4853) - (v4828 * v4852));
															}
															var v4854 = v4843;
															if ((v4335 & 1073741824u) != 0u) {
																v4854 = (v4843 | u32((sqrt(((v4844 * v4844) + ((v4845 * v4845) + (v4846 * v4846)))) < v4832)));
															}
															var v4855 = v4831;
															var v4856 = v4830;
															var v4857 = v4829;
															if (i32(v4336) <= i32(4294967295u)) {
																let v4858 = (v4823 - v4829);
																let v4859 = (v4824 - v4830);
																let v4860 = (v4825 - v4831);
																let v4861 = inverseSqrt((((v4860 * v4860) + ((v4858 * v4858) + (v4859 * v4859))) + 1e-30f));
																let v4862 = (v4858 * v4861);
																let v4863 = (v4859 * v4861);
																let v4864 = (v4860 * v4861);
																v4855 = ((v4829 * v4863) - (v4830 * v4862));
																v4856 = ((v4831 * v4862) - (v4829 * v4864));
																v4857 = ((v4830 * v4864) - (v4831 * v4863));
															}
															var v4865 = v4854;
															if ((v4336 & 1073741824u) != 0u) {
																v4865 = (v4854 | u32((sqrt(((v4855 * v4855) + ((v4856 * v4856) + (v4857 * v4857)))) < v4832)));
															}
															var v4866 = v4198;
															var v4867 = v4197;
															var v4868 = v4196;
															var v4869 = v4194;
															if (v4865 != 0u) {
																let v4870 = (v4826 - v4823);
																let v4871 = (v4827 - v4824);
																let v4872 = (v4828 - v4825);
																let v4873 = (v4829 - v4823);
																let v4874 = (v4830 - v4824);
																let v4875 = (v4831 - v4825);
																let v4876 = ((v4871 * v4875) - (v4872 * v4874));
																let v4877 = ((v4872 * v4873) - (v4870 * v4875));
																let v4878 = ((v4870 * v4874) - (v4871 * v4873));
																let v4879 = inverseSqrt((((v4878 * v4878) + ((v4876 * v4876) + (v4877 * v4877))) + 1e-30f));
																let v4880 = (v4876 * v4879);
																let v4881 = (v4877 * v4879);
																let v4882 = (v4878 * v4879);
																let v4883 = ((v4780 * v4882) + ((v4778 * v4880) + (v4779 * v4881)));
																let v4884 = (v4778 - (v4880 * v4883));
																let v4885 = (v4779 - (v4881 * v4883));
																let v4886 = (v4780 - (v4882 * v4883));
																let v4887 = (v4778 + (v4884 * 2f));
																let v4888 = (v4779 + (v4885 * 2f));
																let v4889 = (v4780 + (v4886 * 2f));
																let v4890 = (v4778 + (v4884 * 8f));
																let v4891 = (v4779 + (v4885 * 8f));
																let v4892 = (v4780 + (v4886 * 8f));
																let v4893 = inverseSqrt((((v4892 * v4892) + ((v4890 * v4890) + (v4891 * v4891))) + 1e-30f));
																v4866 = (v4893 * v4892);
																v4867 = (v4893 * v4891);
																v4868 = (v4893 * v4890);
																v4869 = sqrt(((v4889 * v4889) + ((v4887 * v4887) + (v4888 * v4888))));
															}
															v4764 = v4866;
															v4765 = v4867;
															v4766 = v4868;
															v4767 = v4869;
															v4768 = v4783;
															v4769 = v4785;
															v4770 = v4787;
															v4771 = v4789;
															v4772 = v4791;
															v4773 = v4793;
															v4774 = v4795;
															v4775 = v4797;
															v4776 = v4799;
															v4777 = false;
														}
														var v4894 = v4776;
														var v4895 = v4775;
														var v4896 = v4774;
														var v4897 = v4773;
														var v4898 = v4772;
														var v4899 = v4771;
														var v4900 = v4770;
														var v4901 = v4769;
														var v4902 = v4768;
														var v4903 = v4767;
														var v4904 = v4766;
														var v4905 = v4765;
														var v4906 = v4764;
														if v4777 {
															let v4907 = v4763.z + v4332;
															let v4908 = pool_[v4907 * 4u];
															let v4909 = pool_[v4907 * 4u + 1u];
															let v4910 = pool_[v4907 * 4u + 2u];
															let v4911 = pool_[v4907 * 4u + 4u];
															let v4912 = pool_[v4907 * 4u + 5u];
															let v4913 = pool_[v4907 * 4u + 6u];
															let v4914 = pool_[v4907 * 4u + 8u];
															let v4915 = pool_[v4907 * 4u + 9u];
															let v4916 = pool_[v4907 * 4u + 10u];
															v4894 = bitcast<f32>(v4916);
															v4895 = bitcast<f32>(v4915);
															v4896 = bitcast<f32>(v4914);
															v4897 = bitcast<f32>(v4913);
															v4898 = bitcast<f32>(v4912);
															v4899 = bitcast<f32>(v4911);
															v4900 = bitcast<f32>(v4910);
															v4901 = bitcast<f32>(v4909);
															v4902 = bitcast<f32>(v4908);
															v4903 = v4194;
															v4904 = v4196;
															v4905 = v4197;
															v4906 = v4198;
														}
														let v4917 = ((v4341 - v4194) + v4903);
														var v4918 = v4902;
														var v4919 = v4901;
														var v4920 = v4900;
														var v4921 = v4899;
														var v4922 = v4898;
														var v4923 = v4897;
														var v4924 = v4896;
														var v4925 = v4895;
														var v4926 = v4894;
														if v3894 {
															let v4927 = colliders_[v3828 + 2u];
															let v4928 = v4927.x + v4332;
															let v4929 = pool_[v4928 * 4u];
															let v4930 = pool_[v4928 * 4u + 1u];
															let v4931 = pool_[v4928 * 4u + 2u];
															let v4932 = pool_[v4928 * 4u + 4u];
															let v4933 = pool_[v4928 * 4u + 5u];
															let v4934 = pool_[v4928 * 4u + 6u];
															let v4935 = pool_[v4928 * 4u + 8u];
															let v4936 = pool_[v4928 * 4u + 9u];
															let v4937 = pool_[v4928 * 4u + 10u];
															v4918 = (v4902 - (v3876 * bitcast<f32>(v4929)));
															v4919 = (v4901 - (v3876 * bitcast<f32>(v4930)));
															v4920 = (v4900 - (v3876 * bitcast<f32>(v4931)));
															v4921 = (v4899 - (v3876 * bitcast<f32>(v4932)));
															v4922 = (v4898 - (v3876 * bitcast<f32>(v4933)));
															v4923 = (v4897 - (v3876 * bitcast<f32>(v4934)));
															v4924 = (v4896 - (v3876 * bitcast<f32>(v4935)));
															v4925 = (v4895 - (v3876 * bitcast<f32>(v4936)));
															v4926 = (v4894 - (v3876 * bitcast<f32>(v4937)));
														}
														let v4938 = (v4921 - v4918);
														let v4939 = (v4922 - v4919);
														let v4940 = (v4923 - v4920);
														let v4941 = (v4924 - v4921);
														let v4942 = (v4925 - v4922);
														let v4943 = (v4926 - v4923);
														let v4944 = (v4918 - v4924);
														let v4945 = (v4919 - v4925);
														let v4946 = (v4920 - v4926);
														let v4947 = (((v3843 * v4938) + (v3846 * v4939)) + (v3850 * v4940));
														let v4948 = (((v3844 * v4938) + (v3848 * v4939)) + (v3851 * v4940));
														let v4949 = (((v3845 * v4938) + (v3849 * v4939)) + (v3853 * v4940));
														let v4950 = inverseSqrt((((v4949 * v4949) + ((v4947 * v4947) + (v4948 * v4948))) + 1e-30f));
														let v4951 = (v4950 * v4947);
														let v4952 = (v4950 * v4948);
														let v4953 = (v4950 * v4949);
														var v4954 = v4196;
														var v4955 = v4197;
														var v4956 = v4198;
														if (abs(((v4198 * v4953) + ((v4196 * v4951) + (v4197 * v4952)))) < 0.001f) {
															v4954 = ((v4197 * v4953) - (v4198 * v4952));
															v4955 = ((v4198 * v4951) - (v4196 * v4953));
															v4956 = ((v4196 * v4952) - (v4197 * v4951));
														}
														let v4957 = (((v3843 * v4941) + (v3846 * v4942)) + (v3850 * v4943));
														let v4958 = (((v3844 * v4941) + (v3848 * v4942)) + (v3851 * v4943));
														let v4959 = (((v3845 * v4941) + (v3849 * v4942)) + (v3853 * v4943));
														let v4960 = inverseSqrt((((v4959 * v4959) + ((v4957 * v4957) + (v4958 * v4958))) + 1e-30f));
														let v4961 = (v4960 * v4957);
														let v4962 = (v4960 * v4958);
														let v4963 = (v4960 * v4959);
														var v4964 = v4954;
														var v4965 = v4955;
														var v4966 = v4956;
														if (abs(((v4198 * v4963) + ((v4196 * v4961) + (v4197 * v4962)))) < 0.001f) {
															v4964 = ((v4197 * v4963) - (v4198 * v4962));
															v4965 = ((v4198 * v4961) - (v4196 * v4963));
															v4966 = ((v4196 * v4962) - (v4197 * v4961));
														}
														let v4967 = (((v3843 * v4944) + (v3846 * v4945)) + (v3850 * v4946));
														let v4968 = (((v3844 * v4944) + (v3848 * v4945)) + (v3851 * v4946));
														let v4969 = (((v3845 * v4944) + (v3849 * v4945)) + (v3853 * v4946));
														let v4970 = inverseSqrt((((v4969 * v4969) + ((v4967 * v4967) + (v4968 * v4968))) + 1e-30f));
														let v4971 = (v4970 * v4967);
														let v4972 = (v4970 * v4968);
														let v4973 = (v4970 * v4969);
														var v4974 = v4964;
														var v4975 = v4965;
														var v4976 = v4966;
														if (abs(((v4198 * v4973) + ((v4196 * v4971) + (v4197 * v4972)))) < 0.001f) {
															v4974 = ((v4197 * v4973) - (v4198 * v4972));
															v4975 = ((v4198 * v4971) - (v4196 * v4973));
															v4976 = ((v4196 * v4972) - (v4197 * v4971));
														}
														let v4977 = inverseSqrt(max(v4194, 1e-09f));
														let v4978 = colliders_[v3828 + 25u];
														var v4979 = u32();
														var v4980 = f32();
														var v4981 = f32();
														var v4982 = f32();
														var v4983 = f32();
														var v4984 = f32();
														var v4985 = f32();
														var v4986 = f32();
														var v4987 = u32();
														var v4988 = v3825;
														var v4989 = v4537;
														if (!(bitcast<f32>(v4978.y) > 0f)) {
															let v4990 = (v4976 * v4977);
															let v4991 = (v4975 * v4977);
															let v4992 = (v4974 * v4977);
															let v4993 = colliders_[v3828 + 26u];
															let v4994 = (v137 * bitcast<f32>(v4993.y));
															let v4995 = (v137 * bitcast<f32>(v4993.z));
															let v4996 = (v137 * bitcast<f32>(v4993.w));
															let v4997 = select((v4996 * 1e+06f), v4996, v138);
															let v4998 = (v4917 + (v105 * min((((((v4994 + v4995) + v4997) * 0.7853982f) / (((v4994 * v4997) + ((v4994 * v4995) + (v4995 * v4997))) + 1e-20f)) * 0.03f), 0.1f)));
															let v4999 = (((v3832 * v4904) + (v3836 * v4905)) + (v3839 * v4906));
															let v5000 = (((v3833 * v4904) + (v3837 * v4905)) + (v3840 * v4906));
															let v5001 = (((v3835 * v4904) + (v3838 * v4905)) + (v3841 * v4906));
															let v5002 = ((v3839 * v4990) + ((v3832 * v4992) + (v3836 * v4991)));
															let v5003 = ((v3840 * v4990) + ((v3833 * v4992) + (v3837 * v4991)));
															let v5004 = ((v3841 * v4990) + ((v3835 * v4992) + (v3838 * v4991)));
															let v5005 = ((v3911 << 12u) | v3827);
															var v5006 = 0u;
															var v5007 = true;
															if (v3825 != 0u) {
																let v5008 = (!(((v5004 * v5004) + ((v5002 * v5002) + (v5003 * v5003))) == 0f));
																let v5009 = (v4999 * v4998);
																let v5010 = (v5000 * v4998);
																let v5011 = (v5001 * v4998);
																var v5012 = 0u;
																var v5013 = bool();
																var v5014 = u32();
																loop {
																	let v5015 = v5012;
																	let v5016 = v5015 * 2u;
																	let v5017 = stack[v5016 * 4u + 67u];
																	let v5018 = bitcast<f32>(v5017);
																	var v5019 = u32();
																	var v5020 = true;
																	var v5021 = v5015;
																	var v5022 = true;
																	if (v5018 <= v4998) {
																		let v5023 = stack[v5016 * 4u + 64u];
																		let v5024 = bitcast<f32>(v5023);
																		let v5025 = stack[v5016 * 4u + 65u];
																		let v5026 = bitcast<f32>(v5025);
																		let v5027 = stack[v5016 * 4u + 66u];
																		let v5028 = bitcast<f32>(v5027);
																		let v5029 = (((v4999 * v5024) + (v5000 * v5026)) + (v5001 * v5028));
																		let v5030 = (v5029 > 0.42f);
																		var v5031 = false;
																		var v5032 = (!v5030);
																		if v5030 {
																			v5031 = true;
																			v5032 = (!((v4998 - v5018) < (v5018 * (1f - v5029))));
																		}
																		var v5033 = true;
																		var v5034 = v5031;
																		if v5032 {
																			var v5035 = bool();
																			var v5036 = false;
																			var v5037 = true;
																			if v5008 {
																				var v5038 = bool();
																				var v5039 = false;
																				if (!(v5029 > 0.48f)) {
																					v5038 = ((v5018 - ((v5011 * v5028) + ((v5009 * v5024) + (v5010 * v5026)))) <= (abs(v5018) * 0.3f));
																					v5039 = true;
																				}
																				v5035 = v5038;
																				v5036 = v5039;
																				v5037 = false;
																			}
																			var v5040 = v5035;
																			var v5041 = v5036;
																			if v5037 {
																				v5040 = (v5029 > 0.95f);
																				v5041 = true;
																			}
																			var v5042 = v5037;
																			var v5043 = false;
																			if v5041 {
																				v5042 = false;
																				v5043 = (!v5040);
																			}
																			v5033 = v5042;
																			v5034 = v5043;
																		}
																		var v5044 = u32();
																		var v5045 = v5033;
																		var v5046 = true;
																		if v5034 {
																			let v5047 = (v5015 + 1u);
																			v5044 = v5047;
																			v5045 = true;
																			v5046 = (v5047 == v3825);
																		}
																		v5019 = v5044;
																		v5020 = v5045;
																		v5021 = v3825;
																		v5022 = v5046;
																	}
																	if v5022 {
																		v5013 = v5020;
																		v5014 = v5021;
																		break;
																	}
																	else {
																		v5012 = v5019;
																		continue;
																	}
																}
																v5006 = v5014;
																v5007 = v5013;
															}
															var v5048 = u32();
															var v5049 = f32();
															var v5050 = f32();
															var v5051 = f32();
															var v5052 = f32();
															var v5053 = f32();
															var v5054 = f32();
															var v5055 = f32();
															var v5056 = u32();
															var v5057 = v3825;
															var v5058 = v4537;
															if v5007 {
																var v5059 = v5006;
																var v5060 = v5005;
																var v5061 = v5004;
																var v5062 = v5003;
																var v5063 = v5002;
																var v5064 = v4998;
																var v5065 = v5001;
																var v5066 = v5000;
																var v5067 = v4999;
																if (v5006 < v3825) {
																	let v5068 = (abs(v4998) * 0.3f);
																	var v5069 = v5006;
																	var v5070 = v5006;
																	var v5071 = v5005;
																	var v5072 = v5004;
																	var v5073 = v5003;
																	var v5074 = v5002;
																	var v5075 = v4998;
																	var v5076 = v5001;
																	var v5077 = v5000;
																	var v5078 = v4999;
																	var v5079 = f32();
																	var v5080 = f32();
																	var v5081 = f32();
																	var v5082 = f32();
																	var v5083 = f32();
																	var v5084 = f32();
																	var v5085 = f32();
																	var v5086 = u32();
																	var v5087 = u32();
																	loop {
																		let v5088 = v5069;
																		let v5089 = v5070;
																		let v5090 = v5071;
																		let v5091 = v5072;
																		let v5092 = v5073;
																		let v5093 = v5074;
																		let v5094 = v5075;
																		let v5095 = v5076;
																		let v5096 = v5077;
																		let v5097 = v5078;
																		let v5098 = v5088 * 2u;
																		let v5099 = stack[v5098 * 4u + 64u];
																		let v5100 = bitcast<f32>(v5099);
																		let v5101 = stack[v5098 * 4u + 65u];
																		let v5102 = bitcast<f32>(v5101);
																		let v5103 = stack[v5098 * 4u + 66u];
																		let v5104 = bitcast<f32>(v5103);
																		let v5105 = stack[v5098 * 4u + 67u];
																		let v5106 = bitcast<f32>(v5105);
																		let v5107 = stack[v5098 * 4u + 68u];
																		let v5108 = bitcast<f32>(v5107);
																		let v5109 = stack[v5098 * 4u + 69u];
																		let v5110 = bitcast<f32>(v5109);
																		let v5111 = stack[v5098 * 4u + 70u];
																		let v5112 = bitcast<f32>(v5111);
																		let v5113 = stack[v5098 * 4u + 71u];
																		let v5114 = (((v4999 * v5100) + (v5000 * v5102)) + (v5001 * v5104));
																		let v5115 = (v5114 > 0.42f);
																		var v5116 = false;
																		var v5117 = (!v5115);
																		if v5115 {
																			v5116 = true;
																			v5117 = (!((v5106 - v4998) < (v4998 * (1f - v5114))));
																		}
																		var v5118 = v5116;
																		if v5117 {
																			var v5119 = bool();
																			var v5120 = false;
																			var v5121 = true;
																			if (!((((v5108 * v5108) + (v5110 * v5110)) + (v5112 * v5112)) == 0f)) {
																				var v5122 = bool();
																				var v5123 = false;
																				if (!(v5114 > 0.48f)) {
																					v5122 = ((v4998 - ((v5001 * (v5104 * v5106)) + ((v4999 * (v5100 * v5106)) + (v5000 * (v5102 * v5106))))) <= v5068);
																					v5123 = true;
																				}
																				v5119 = v5122;
																				v5120 = v5123;
																				v5121 = false;
																			}
																			var v5124 = v5119;
																			var v5125 = v5120;
																			if v5121 {
																				v5124 = (v5114 > 0.95f);
																				v5125 = true;
																			}
																			var v5126 = false;
																			if v5125 {
																				v5126 = (!v5124);
																			}
																			v5118 = v5126;
																		}
																		var v5127 = v5097;
																		var v5128 = v5096;
																		var v5129 = v5095;
																		var v5130 = v5094;
																		var v5131 = v5093;
																		var v5132 = v5092;
																		var v5133 = v5091;
																		var v5134 = v5090;
																		var v5135 = v5089;
																		if v5118 {
																			let v5136 = v5089 * 2u;
																			stack[v5136 * 4u + 64u] = bitcast<u32>(v5097);
																			stack[v5136 * 4u + 65u] = bitcast<u32>(v5096);
																			stack[v5136 * 4u + 66u] = bitcast<u32>(v5095);
																			stack[v5136 * 4u + 67u] = bitcast<u32>(v5094);
																			stack[v5136 * 4u + 68u] = bitcast<u32>(v5093);
																			stack[v5136 * 4u + 69u] = bitcast<u32>(v5092);
																			stack[v5136 * 4u + 70u] = bitcast<u32>(v5091);
																			stack[v5136 * 4u + 71u] = v5090;
																			v5127 = v5100;
																			v5128 = v5102;
																			v5129 = v5104;
																			v5130 = v5106;
																			v5131 = v5108;
																			v5132 = v5110;
																			v5133 = v5112;
																			v5134 = v5113;
																			v5135 = (v5089 + 1u);
																		}
																		let v5137 = (v5088 + 1u);
																		if (v5137 == v3825) {
																			v5079 = v5127;
																			v5080 = v5128;
																			v5081 = v5129;
																			v5082 = v5130;
																			v5083 = v5131;
																			v5084 = v5132;
																			v5085 = v5133;
																			v5086 = v5134;
																			v5087 = v5135;
																			break;
																		}
																		else {
																			v5069 = v5137;
																			v5070 = v5135;
																			v5071 = v5134;
																			v5072 = v5133;
																			v5073 = v5132;
																			v5074 = v5131;
																			v5075 = v5130;
																			v5076 = v5129;
																			v5077 = v5128;
																			v5078 = v5127;
																			continue;
																		}
																	}
																	v5059 = v5087;
																	v5060 = v5086;
																	v5061 = v5085;
																	v5062 = v5084;
																	v5063 = v5083;
																	v5064 = v5082;
																	v5065 = v5081;
																	v5066 = v5080;
																	v5067 = v5079;
																}
																v5048 = v5060;
																v5049 = v5061;
																v5050 = v5062;
																v5051 = v5063;
																v5052 = v5064;
																v5053 = v5065;
																v5054 = v5066;
																v5055 = v5067;
																v5056 = v5059;
																v5057 = v5059;
																v5058 = (v5059 < 4u);
															}
															v4979 = v5048;
															v4980 = v5049;
															v4981 = v5050;
															v4982 = v5051;
															v4983 = v5052;
															v4984 = v5053;
															v4985 = v5054;
															v4986 = v5055;
															v4987 = v5056;
															v4988 = v5057;
															v4989 = v5058;
														}
														v4752 = v4979;
														v4753 = v4980;
														v4754 = v4981;
														v4755 = v4982;
														v4756 = v4983;
														v4757 = v4984;
														v4758 = v4985;
														v4759 = v4986;
														v4760 = v4987;
														v4761 = v4988;
														v4762 = v4989;
													}
													v4320 = v4752;
													v4321 = v4753;
													v4322 = v4754;
													v4323 = v4755;
													v4324 = v4756;
													v4325 = v4757;
													v4326 = v4758;
													v4327 = v4759;
													v4328 = v4760;
													v4329 = v4761;
													v4330 = v4762;
												}
												var v5138 = v4329;
												if v4330 {
													let v5139 = v4328 * 2u;
													stack[v5139 * 4u + 64u] = bitcast<u32>(v4327);
													stack[v5139 * 4u + 65u] = bitcast<u32>(v4326);
													stack[v5139 * 4u + 66u] = bitcast<u32>(v4325);
													stack[v5139 * 4u + 67u] = bitcast<u32>(v4324);
													stack[v5139 * 4u + 68u] = bitcast<u32>(v4323);
													stack[v5139 * 4u + 69u] = bitcast<u32>(v4322);
													stack[v5139 * 4u + 70u] = bitcast<u32>(v4321);
													stack[v5139 * 4u + 71u] = v4320;
													v5138 = (v4328 + 1u);
												}
												let v5140 = colliders_[v3828 + 3u];
												let v5141 = bitcast<f32>(v5140.z);
												let v5142 = max((v5141 * 2f), v141);
												let v5143 = ((!(v5141 > 0f)) | (!(v5142 < v3327)));
												let v5144 = select(v5142, v3327, v5143);
												var v5145 = v5138;
												if (!select((v4202 > (v4194 + v5144)), true, (v4194 >= v5144))) {
													let v5146 = select(0f, v142, (v3320 & v5143));
													let v5147 = (v5146 > 0f);
													var v5148 = false;
													if v5147 {
														let v5149 = colliders_[v3828];
														let v5150 = (v3911 * 3u);
														let v5151 = v5149.z + v5150;
														let v5152 = colliders_[v3828 + 5u];
														let v5153 = (((v4196 * bitcast<f32>(v5152.x)) + (v4197 * bitcast<f32>(v5152.y))) + (v4198 * bitcast<f32>(v5152.z)));
														let v5154 = colliders_[v3828 + 6u];
														let v5155 = (((v4196 * bitcast<f32>(v5152.w)) + (v4197 * bitcast<f32>(v5154.x))) + (v4198 * bitcast<f32>(v5154.y)));
														let v5156 = colliders_[v3828 + 7u];
														let v5157 = (((v4196 * bitcast<f32>(v5154.z)) + (v4197 * bitcast<f32>(v5154.w))) + (v4198 * bitcast<f32>(v5156.x)));
														let v5158 = pool_[v5151 * 4u];
														let v5159 = bitcast<f32>(v5158);
														let v5160 = pool_[v5151 * 4u + 1u];
														let v5161 = bitcast<f32>(v5160);
														let v5162 = pool_[v5151 * 4u + 2u];
														let v5163 = bitcast<f32>(v5162);
														let v5164 = pool_[v5151 * 4u + 4u];
														let v5165 = pool_[v5151 * 4u + 5u];
														let v5166 = pool_[v5151 * 4u + 6u];
														let v5167 = (bitcast<f32>(v5164) - v5159);
														let v5168 = (bitcast<f32>(v5165) - v5161);
														let v5169 = (bitcast<f32>(v5166) - v5163);
														let v5170 = pool_[v5151 * 4u + 8u];
														let v5171 = pool_[v5151 * 4u + 9u];
														let v5172 = pool_[v5151 * 4u + 10u];
														let v5173 = (bitcast<f32>(v5170) - v5159);
														let v5174 = (bitcast<f32>(v5171) - v5161);
														let v5175 = (bitcast<f32>(v5172) - v5163);
														let v5176 = (((v5157 * ((v5167 * v5174) - (v5168 * v5173))) + ((v5153 * ((v5168 * v5175) - (v5169 * v5174))) + (v5155 * ((v5169 * v5173) - (v5167 * v5175))))) < 0f);
														let v5177 = colliders_[v3828 + 1u];
														var v5178 = 0f;
														var v5179 = 0u;
														var v5180 = f32();
														loop {
															let v5181 = v5178;
															let v5182 = v5179;
															let v5183 = (v5182 + v5150);
															let v5184 = (v5182 + 1u);
															let v5185 = (v5184 == 3u);
															let v5186 = (select(v5184, 0u, v5185) + v5150);
															let v5187 = v5149.z + v5186;
															let v5188 = pool_[v5187 * 4u];
															let v5189 = pool_[v5187 * 4u + 1u];
															let v5190 = pool_[v5187 * 4u + 2u];
															let v5191 = v5149.z + v5183;
															let v5192 = pool_[v5191 * 4u];
															let v5193 = pool_[v5191 * 4u + 1u];
															let v5194 = pool_[v5191 * 4u + 2u];
															let v5195 = (bitcast<f32>(v5188) - bitcast<f32>(v5192));
															let v5196 = (bitcast<f32>(v5189) - bitcast<f32>(v5193));
															let v5197 = (bitcast<f32>(v5190) - bitcast<f32>(v5194));
															let v5198 = v5177.x * 4u + v5183;
															let v5199 = pool_[v5198];
															let v5200 = v5177.x * 4u + v5186;
															let v5201 = pool_[v5200];
															let v5202 = ((v5195 * f32(i32((u32(i32((v5199 << 22u)) >> 22u) - u32(i32((v5201 << 22u)) >> 22u))))) + (v5196 * f32(i32((u32(i32((v5199 << 12u)) >> 22u) - u32(i32((v5201 << 12u)) >> 22u))))));
															let v5203 = ((v5197 * f32(i32((u32(i32((v5199 << 2u)) >> 22u) - u32(i32((v5201 << 2u)) >> 22u))))) + v5202);
															let v5204 = max(v5181, (select(v5203, (-v5203), v5176) / (((((v5195 * v5195) + (v5196 * v5196)) + (v5197 * v5197)) * 512f) + 1e-36f)));
															if v5185 {
																v5180 = v5204;
																break;
															}
															else {
																v5178 = v5204;
																v5179 = v5184;
																continue;
															}
														}
														let v5205 = (v5180 / sqrt((((v5153 * v5153) + (v5155 * v5155)) + (v5157 * v5157))));
														let v5206 = select(0f, (-sqrt(v5205)), ((v105 * v5205) > 0.25f));
														let v5207 = (v4196 * v5206);
														let v5208 = (v4197 * v5206);
														let v5209 = (v4198 * v5206);
														v5148 = (!(((v5209 * v5209) + ((v5207 * v5207) + (v5208 * v5208))) > 0f));
													}
													let v5210 = (v5144 * v5144);
													let v5211 = select(0.3f, 0.050000012f, v5148);
													let v5212 = select(0.85f, 0.95f, v5148);
													let v5213 = (v5211 + (-1f));
													let v5214 = (v4194 * v5213);
													let v5215 = (abs(v4194) * v5211);
													let v5216 = (v4194 * v4196);
													let v5217 = (v4194 * v4197);
													let v5218 = (v4194 * v4198);
													var v5219 = v4198;
													var v5220 = v4197;
													var v5221 = v4196;
													var v5222 = v4194;
													var v5223 = v4198;
													var v5224 = v4197;
													var v5225 = v4196;
													var v5226 = v4194;
													var v5227 = 1u;
													var v5228 = v5138;
													var v5229 = u32();
													loop {
														let v5230 = v5219;
														let v5231 = v5220;
														let v5232 = v5221;
														let v5233 = v5222;
														let v5234 = v5223;
														let v5235 = v5224;
														let v5236 = v5225;
														let v5237 = v5226;
														let v5238 = v5227;
														let v5239 = v5228;
														let v5240 = colliders_[v3828 + 5u];
														let v5241 = bitcast<f32>(v5240.x);
														let v5242 = bitcast<f32>(v5240.y);
														let v5243 = bitcast<f32>(v5240.z);
														let v5244 = bitcast<f32>(v5240.w);
														let v5245 = colliders_[v3828 + 6u];
														let v5246 = bitcast<f32>(v5245.x);
														let v5247 = bitcast<f32>(v5245.y);
														let v5248 = bitcast<f32>(v5245.z);
														let v5249 = bitcast<f32>(v5245.w);
														let v5250 = colliders_[v3828 + 7u];
														let v5251 = bitcast<f32>(v5250.x);
														let v5252 = bitcast<f32>(v5250.y);
														let v5253 = bitcast<f32>(v5250.z);
														let v5254 = bitcast<f32>(v5250.w);
														let v5255 = colliders_[v3828 + 8u];
														let v5256 = bitcast<f32>(v5255.x);
														let v5257 = bitcast<f32>(v5255.y);
														let v5258 = bitcast<f32>(v5255.z);
														let v5259 = bitcast<f32>(v5255.w);
														let v5260 = colliders_[v3828 + 9u];
														let v5261 = bitcast<f32>(v5260.x);
														let v5262 = bitcast<f32>(v5260.y);
														let v5263 = bitcast<f32>(v5260.z);
														let v5264 = bitcast<f32>(v5260.w);
														let v5265 = colliders_[v3828 + 10u];
														let v5266 = bitcast<f32>(v5265.x);
														let v5267 = colliders_[v3828 + 2u];
														let v5268 = (((v4196 * v5241) + (v4197 * v5242)) + (v4198 * v5243));
														let v5269 = (((v4196 * v5244) + (v4197 * v5246)) + (v4198 * v5247));
														let v5270 = (((v4196 * v5248) + (v4197 * v5249)) + (v4198 * v5251));
														let v5271 = (((v5236 * v5241) + (v5235 * v5242)) + (v5234 * v5243));
														let v5272 = (((v5236 * v5244) + (v5235 * v5246)) + (v5234 * v5247));
														let v5273 = (((v5236 * v5248) + (v5235 * v5249)) + (v5234 * v5251));
														let v5274 = (((v5232 * v5241) + (v5231 * v5242)) + (v5230 * v5243));
														let v5275 = (((v5232 * v5244) + (v5231 * v5246)) + (v5230 * v5247));
														let v5276 = (((v5232 * v5248) + (v5231 * v5249)) + (v5230 * v5251));
														let v5277 = select(0f, (bitcast<f32>(v5267.w) + 0f), (bitcast<f32>(v5267.z) > 0f));
														let v5278 = (((v3873 * v5252) + (v3874 * v5256)) + (v3875 * v5259));
														let v5279 = (((v3873 * v5253) + (v3874 * v5257)) + (v3875 * v5261));
														let v5280 = (((v3873 * v5254) + (v3874 * v5258)) + (v3875 * v5262));
														let v5281 = colliders_[v3828 + 3u];
														let v5282 = colliders_[v3828];
														let v5283 = v5282.x + (v5281.x * u32(min(max((bitcast<f32>(v5281.y) * v5277), 0f), 7f))) * 2u;
														let v5284 = pool_[v5283 * 4u];
														let v5285 = bitcast<f32>(v5284);
														let v5286 = pool_[v5283 * 4u + 1u];
														let v5287 = bitcast<f32>(v5286);
														let v5288 = pool_[v5283 * 4u + 2u];
														let v5289 = bitcast<f32>(v5288);
														let v5290 = pool_[v5283 * 4u + 3u];
														let v5291 = pool_[v5283 * 4u + 4u];
														let v5292 = bitcast<f32>(v5291);
														let v5293 = pool_[v5283 * 4u + 5u];
														let v5294 = bitcast<f32>(v5293);
														let v5295 = pool_[v5283 * 4u + 6u];
														let v5296 = bitcast<f32>(v5295);
														let v5297 = pool_[v5283 * 4u + 7u];
														let v5298 = (v5297 | (v5290 << 3u));
														let v5299 = (v5285 - v5278);
														let v5300 = (v5287 - v5279);
														let v5301 = (v5289 - v5280);
														let v5302 = (v5292 - v5278);
														let v5303 = (v5294 - v5279);
														let v5304 = (v5296 - v5280);
														var v5305 = 3e+38f;
														if (!(((max((v5268 * v5299), (v5268 * v5302)) + max((v5269 * v5300), (v5269 * v5303))) + max((v5270 * v5301), (v5270 * v5304))) <= v5214)) {
															let v5306 = (v5238 > 1u);
															var v5307 = (!v5306);
															if v5306 {
																v5307 = (!(((max((v5271 * v5299), (v5271 * v5302)) + max((v5272 * v5300), (v5272 * v5303))) + max((v5273 * v5301), (v5273 * v5304))) <= (v5213 * v5237)));
															}
															var v5308 = 3e+38f;
															if v5307 {
																let v5309 = (v5238 > 2u);
																var v5310 = (!v5309);
																if v5309 {
																	v5310 = (!(((max((v5274 * v5299), (v5274 * v5302)) + max((v5275 * v5300), (v5275 * v5303))) + max((v5276 * v5301), (v5276 * v5304))) <= (v5213 * v5233)));
																}
																var v5311 = 3e+38f;
																if v5310 {
																	let v5312 = (v5263 * max(max(v5299, ((v5278 - v5292) + 0f)), 0f));
																	let v5313 = (v5264 * max(max(v5300, ((v5279 - v5294) + 0f)), 0f));
																	let v5314 = (v5266 * max(max(v5301, ((v5280 - v5296) + 0f)), 0f));
																	v5311 = (((v5312 * v5312) + (v5313 * v5313)) + (v5314 * v5314));
																}
																v5308 = v5311;
															}
															v5305 = v5308;
														}
														let v5315 = (!(v5277 == 0f));
														let v5316 = (!((((v5248 * ((v5242 * v5247) - (v5243 * v5246))) + (((v5243 * v5244) - (v5241 * v5247)) * v5249)) + (((v5241 * v5246) - (v5242 * v5244)) * v5251)) > 0f));
														let v5317 = (v5238 > 1u);
														let v5318 = (!v5317);
														let v5319 = (v5213 * v5237);
														let v5320 = (v5238 > 2u);
														let v5321 = (!v5320);
														let v5322 = (v5213 * v5233);
														let v5323 = (v5211 * abs(v5237));
														let v5324 = (v5211 * abs(v5233));
														let v5325 = (v5236 * v5237);
														let v5326 = (v5235 * v5237);
														let v5327 = (v5234 * v5237);
														let v5328 = (v5232 * v5233);
														let v5329 = (v5231 * v5233);
														let v5330 = (v5230 * v5233);
														var v5331 = false;
														var v5332 = 0u;
														var v5333 = false;
														var v5334 = 0f;
														var v5335 = 0f;
														var v5336 = 0f;
														var v5337 = v5210;
														var v5338 = false;
														var v5339 = v5305;
														var v5340 = v5298;
														var v5341 = 3e+38f;
														var v5342 = 0u;
														var v5343 = bool();
														var v5344 = u32();
														var v5345 = bool();
														var v5346 = f32();
														var v5347 = f32();
														var v5348 = f32();
														var v5349 = f32();
														var v5350 = bool();
														var v5351 = f32();
														var v5352 = bool();
														loop {
															let v5353 = v5331;
															let v5354 = v5332;
															let v5355 = v5333;
															let v5356 = v5334;
															let v5357 = v5335;
															let v5358 = v5336;
															let v5359 = v5337;
															let v5360 = v5338;
															let v5361 = v5339;
															let v5362 = v5340;
															let v5363 = v5341;
															let v5364 = v5342;
															let v5365 = (v5361 < v5359);
															let v5366 = (v5362 & 7u);
															var v5367 = v5361;
															var v5368 = v5362;
															var v5369 = v5363;
															var v5370 = v5364;
															var v5371 = v5365;
															var v5372 = v5366;
															if (v5365 & (v5366 == 0u)) {
																var v5373 = v5364;
																var v5374 = v5363;
																var v5375 = v5362;
																var v5376 = f32();
																var v5377 = u32();
																var v5378 = bool();
																var v5379 = u32();
																var v5380 = u32();
																var v5381 = f32();
																loop {
																	let v5382 = v5373;
																	let v5383 = v5374;
																	let v5384 = v5375;
																	let v5385 = v5283 + (v5384 >> 3u) * 2u;
																	let v5386 = pool_[v5385 * 4u];
																	let v5387 = pool_[v5385 * 4u + 1u];
																	let v5388 = pool_[v5385 * 4u + 2u];
																	let v5389 = pool_[v5385 * 4u + 3u];
																	let v5390 = pool_[v5385 * 4u + 4u];
																	let v5391 = bitcast<f32>(v5390);
																	let v5392 = pool_[v5385 * 4u + 5u];
																	let v5393 = bitcast<f32>(v5392);
																	let v5394 = pool_[v5385 * 4u + 6u];
																	let v5395 = bitcast<f32>(v5394);
																	let v5396 = pool_[v5385 * 4u + 7u];
																	let v5397 = (v5396 | (v5389 << 3u));
																	let v5398 = (bitcast<f32>(v5386) - v5278);
																	let v5399 = (bitcast<f32>(v5387) - v5279);
																	let v5400 = (bitcast<f32>(v5388) - v5280);
																	let v5401 = (v5391 - v5278);
																	let v5402 = (v5393 - v5279);
																	let v5403 = (v5395 - v5280);
																	var v5404 = 3e+38f;
																	if (!(((max((v5268 * v5398), (v5268 * v5401)) + max((v5269 * v5399), (v5269 * v5402))) + max((v5270 * v5400), (v5270 * v5403))) <= v5214)) {
																		var v5405 = v5318;
																		if v5317 {
																			v5405 = (!(((max((v5271 * v5398), (v5271 * v5401)) + max((v5272 * v5399), (v5272 * v5402))) + max((v5273 * v5400), (v5273 * v5403))) <= v5319));
																		}
																		var v5406 = 3e+38f;
																		if v5405 {
																			var v5407 = v5321;
																			if v5320 {
																				v5407 = (!(((max((v5274 * v5398), (v5274 * v5401)) + max((v5275 * v5399), (v5275 * v5402))) + max((v5276 * v5400), (v5276 * v5403))) <= v5322));
																			}
																			var v5408 = 3e+38f;
																			if v5407 {
																				let v5409 = (v5263 * max(max(v5398, ((v5278 - v5391) + 0f)), 0f));
																				let v5410 = (v5264 * max(max(v5399, ((v5279 - v5393) + 0f)), 0f));
																				let v5411 = (v5266 * max(max(v5400, ((v5280 - v5395) + 0f)), 0f));
																				v5408 = (((v5409 * v5409) + (v5410 * v5410)) + (v5411 * v5411));
																			}
																			v5406 = v5408;
																		}
																		v5404 = v5406;
																	}
																	let v5412 = pool_[v5385 * 4u + 8u];
																	let v5413 = pool_[v5385 * 4u + 9u];
																	let v5414 = pool_[v5385 * 4u + 10u];
																	let v5415 = pool_[v5385 * 4u + 11u];
																	let v5416 = pool_[v5385 * 4u + 12u];
																	let v5417 = bitcast<f32>(v5416);
																	let v5418 = pool_[v5385 * 4u + 13u];
																	let v5419 = bitcast<f32>(v5418);
																	let v5420 = pool_[v5385 * 4u + 14u];
																	let v5421 = bitcast<f32>(v5420);
																	let v5422 = pool_[v5385 * 4u + 15u];
																	let v5423 = (v5422 | (v5415 << 3u));
																	let v5424 = (bitcast<f32>(v5412) - v5278);
																	let v5425 = (bitcast<f32>(v5413) - v5279);
																	let v5426 = (bitcast<f32>(v5414) - v5280);
																	let v5427 = (v5417 - v5278);
																	let v5428 = (v5419 - v5279);
																	let v5429 = (v5421 - v5280);
																	var v5430 = 3e+38f;
																	if (!(((max((v5268 * v5424), (v5268 * v5427)) + max((v5269 * v5425), (v5269 * v5428))) + max((v5270 * v5426), (v5270 * v5429))) <= v5214)) {
																		var v5431 = v5318;
																		if v5317 {
																			v5431 = (!(((max((v5271 * v5424), (v5271 * v5427)) + max((v5272 * v5425), (v5272 * v5428))) + max((v5273 * v5426), (v5273 * v5429))) <= v5319));
																		}
																		var v5432 = 3e+38f;
																		if v5431 {
																			var v5433 = v5321;
																			if v5320 {
																				v5433 = (!(((max((v5274 * v5424), (v5274 * v5427)) + max((v5275 * v5425), (v5275 * v5428))) + max((v5276 * v5426), (v5276 * v5429))) <= v5322));
																			}
																			var v5434 = 3e+38f;
																			if v5433 {
																				let v5435 = (v5263 * max(max(v5424, ((v5278 - v5417) + 0f)), 0f));
																				let v5436 = (v5264 * max(max(v5425, ((v5279 - v5419) + 0f)), 0f));
																				let v5437 = (v5266 * max(max(v5426, ((v5280 - v5421) + 0f)), 0f));
																				v5434 = (((v5435 * v5435) + (v5436 * v5436)) + (v5437 * v5437));
																			}
																			v5432 = v5434;
																		}
																		v5430 = v5432;
																	}
																	let v5438 = (v5404 <= v5430);
																	let v5439 = select(v5404, v5430, v5438);
																	let v5440 = select(v5423, v5397, v5438);
																	let v5441 = select(v5430, v5404, v5438);
																	var v5442 = f32();
																	var v5443 = true;
																	if (!(v5439 < v5359)) {
																		v5442 = min(v5439, v5383);
																		v5443 = false;
																	}
																	var v5444 = v5442;
																	var v5445 = v5382;
																	if v5443 {
																		stack[v5382 * 2u] = select(v5397, v5423, v5438);
																		stack[v5382 * 2u + 1u] = bitcast<u32>(v5439);
																		v5444 = v5383;
																		v5445 = (v5382 + 1u);
																	}
																	let v5446 = (v5441 < v5359);
																	let v5447 = (v5440 & 7u);
																	if (!(v5446 & (v5447 == 0u))) {
																		v5376 = v5444;
																		v5377 = v5445;
																		v5378 = v5446;
																		v5379 = v5447;
																		v5380 = v5440;
																		v5381 = v5441;
																		break;
																	}
																	else {
																		v5373 = v5445;
																		v5374 = v5444;
																		v5375 = v5440;
																		continue;
																	}
																}
																v5367 = v5381;
																v5368 = v5380;
																v5369 = v5376;
																v5370 = v5377;
																v5371 = v5378;
																v5372 = v5379;
															}
															var v5448 = f32();
															var v5449 = true;
															if (!v5371) {
																v5448 = min(v5367, v5369);
																v5449 = false;
															}
															var v5450 = v5353;
															var v5451 = v5354;
															var v5452 = v5355;
															var v5453 = v5356;
															var v5454 = v5357;
															var v5455 = v5358;
															var v5456 = v5359;
															var v5457 = v5360;
															var v5458 = v5448;
															if v5449 {
																var v5459 = v5360;
																var v5460 = v5359;
																var v5461 = v5358;
																var v5462 = v5357;
																var v5463 = v5356;
																var v5464 = v5355;
																var v5465 = v5354;
																var v5466 = v5353;
																if (v5372 != 0u) {
																	let v5467 = (v5368 >> 3u);
																	let v5468 = colliders_[v3828];
																	var v5469 = 0u;
																	var v5470 = v5359;
																	var v5471 = v5358;
																	var v5472 = v5357;
																	var v5473 = v5356;
																	var v5474 = v5355;
																	var v5475 = v5354;
																	var v5476 = v5353;
																	var v5477 = bool();
																	var v5478 = u32();
																	var v5479 = bool();
																	var v5480 = f32();
																	var v5481 = f32();
																	var v5482 = f32();
																	var v5483 = f32();
																	loop {
																		let v5484 = v5469;
																		let v5485 = v5470;
																		let v5486 = v5471;
																		let v5487 = v5472;
																		let v5488 = v5473;
																		let v5489 = v5474;
																		let v5490 = v5475;
																		let v5491 = v5476;
																		let v5492 = (v5484 + v5467);
																		let v5493 = (v5492 * 3u);
																		let v5494 = v5468.z + v5493;
																		let v5495 = pool_[v5494 * 4u];
																		let v5496 = bitcast<f32>(v5495);
																		let v5497 = pool_[v5494 * 4u + 1u];
																		let v5498 = bitcast<f32>(v5497);
																		let v5499 = pool_[v5494 * 4u + 2u];
																		let v5500 = bitcast<f32>(v5499);
																		let v5501 = pool_[v5494 * 4u + 4u];
																		let v5502 = bitcast<f32>(v5501);
																		let v5503 = pool_[v5494 * 4u + 5u];
																		let v5504 = bitcast<f32>(v5503);
																		let v5505 = pool_[v5494 * 4u + 6u];
																		let v5506 = bitcast<f32>(v5505);
																		let v5507 = pool_[v5494 * 4u + 8u];
																		let v5508 = bitcast<f32>(v5507);
																		let v5509 = pool_[v5494 * 4u + 9u];
																		let v5510 = bitcast<f32>(v5509);
																		let v5511 = pool_[v5494 * 4u + 10u];
																		let v5512 = bitcast<f32>(v5511);
																		var v5513 = v5496;
																		var v5514 = v5498;
																		var v5515 = v5500;
																		var v5516 = v5502;
																		var v5517 = v5504;
																		var v5518 = v5506;
																		var v5519 = v5508;
																		var v5520 = v5510;
																		var v5521 = v5512;
																		if v5315 {
																			let v5522 = colliders_[v3828 + 2u];
																			let v5523 = v5522.x + v5493;
																			let v5524 = pool_[v5523 * 4u];
																			let v5525 = pool_[v5523 * 4u + 1u];
																			let v5526 = pool_[v5523 * 4u + 2u];
																			let v5527 = pool_[v5523 * 4u + 4u];
																			let v5528 = pool_[v5523 * 4u + 5u];
																			let v5529 = pool_[v5523 * 4u + 6u];
																			let v5530 = pool_[v5523 * 4u + 8u];
																			let v5531 = pool_[v5523 * 4u + 9u];
																			let v5532 = pool_[v5523 * 4u + 10u];
																			v5513 = (v5496 - (v5277 * bitcast<f32>(v5524)));
																			v5514 = (v5498 - (v5277 * bitcast<f32>(v5525)));
																			v5515 = (v5500 - (v5277 * bitcast<f32>(v5526)));
																			v5516 = (v5502 - (v5277 * bitcast<f32>(v5527)));
																			v5517 = (v5504 - (v5277 * bitcast<f32>(v5528)));
																			v5518 = (v5506 - (v5277 * bitcast<f32>(v5529)));
																			v5519 = (v5508 - (v5277 * bitcast<f32>(v5530)));
																			v5520 = (v5510 - (v5277 * bitcast<f32>(v5531)));
																			v5521 = (v5512 - (v5277 * bitcast<f32>(v5532)));
																		}
																		let v5533 = (v5513 - v5278);
																		let v5534 = (v5514 - v5279);
																		let v5535 = (v5515 - v5280);
																		let v5536 = (v5516 - v5278);
																		let v5537 = (v5517 - v5279);
																		let v5538 = (v5518 - v5280);
																		let v5539 = (v5519 - v5278);
																		let v5540 = (v5520 - v5279);
																		let v5541 = (v5521 - v5280);
																		let v5542 = max(max((((v5268 * v5533) + (v5269 * v5534)) + (v5270 * v5535)), (((v5268 * v5536) + (v5269 * v5537)) + (v5270 * v5538))), (((v5268 * v5539) + (v5269 * v5540)) + (v5270 * v5541)));
																		var v5543 = v5491;
																		var v5544 = v5490;
																		var v5545 = v5489;
																		var v5546 = v5488;
																		var v5547 = v5487;
																		var v5548 = v5486;
																		var v5549 = v5485;
																		if (!(v5542 <= v5214)) {
																			var v5550 = v5318;
																			if v5317 {
																				let v5551 = max(max((((v5271 * v5533) + (v5272 * v5534)) + (v5273 * v5535)), (((v5271 * v5536) + (v5272 * v5537)) + (v5273 * v5538))), (((v5271 * v5539) + (v5272 * v5540)) + (v5273 * v5541)));
																				v5550 = (!(v5551 <= v5319));
																			}
																			var v5552 = v5485;
																			var v5553 = v5486;
																			var v5554 = v5487;
																			var v5555 = v5488;
																			var v5556 = v5489;
																			var v5557 = v5490;
																			var v5558 = v5491;
																			if v5550 {
																				var v5559 = v5321;
																				if v5320 {
																					let v5560 = max(max((((v5274 * v5533) + (v5275 * v5534)) + (v5276 * v5535)), (((v5274 * v5536) + (v5275 * v5537)) + (v5276 * v5538))), (((v5274 * v5539) + (v5275 * v5540)) + (v5276 * v5541)));
																					v5559 = (!(v5560 <= v5322));
																				}
																				var v5561 = v5485;
																				var v5562 = v5486;
																				var v5563 = v5487;
																				var v5564 = v5488;
																				var v5565 = v5489;
																				var v5566 = v5490;
																				var v5567 = v5491;
																				if v5559 {
																					let v5568 = (v5263 * max(max(min(min(v5533, v5536), v5539), (0f - max(max(v5533, v5536), v5539))), 0f));
																					let v5569 = (v5264 * max(max(min(min(v5534, v5537), v5540), (0f - max(max(v5534, v5537), v5540))), 0f));
																					let v5570 = (v5266 * max(max(min(min(v5535, v5538), v5541), (0f - max(max(v5535, v5538), v5541))), 0f));
																					var v5571 = v5485;
																					var v5572 = v5486;
																					var v5573 = v5487;
																					var v5574 = v5488;
																					var v5575 = v5489;
																					var v5576 = v5490;
																					var v5577 = v5491;
																					if (!((((v5568 * v5568) + (v5569 * v5569)) + (v5570 * v5570)) >= v5485)) {
																						let v5578 = (((v5241 * v5533) + (v5244 * v5534)) + (v5248 * v5535));
																						let v5579 = (((v5242 * v5533) + (v5246 * v5534)) + (v5249 * v5535));
																						let v5580 = (((v5243 * v5533) + (v5247 * v5534)) + (v5251 * v5535));
																						let v5581 = (((v5241 * v5536) + (v5244 * v5537)) + (v5248 * v5538));
																						let v5582 = (((v5242 * v5536) + (v5246 * v5537)) + (v5249 * v5538));
																						let v5583 = (((v5243 * v5536) + (v5247 * v5537)) + (v5251 * v5538));
																						let v5584 = (((v5241 * v5539) + (v5244 * v5540)) + (v5248 * v5541));
																						let v5585 = (((v5242 * v5539) + (v5246 * v5540)) + (v5249 * v5541));
																						let v5586 = (((v5243 * v5539) + (v5247 * v5540)) + (v5251 * v5541));
																						let v5587 = (v5581 - v5578);
																						let v5588 = (v5582 - v5579);
																						let v5589 = (v5583 - v5580);
																						let v5590 = (v5584 - v5581);
																						let v5591 = (v5585 - v5582);
																						let v5592 = (v5586 - v5583);
																						let v5593 = (v5578 - v5584);
																						let v5594 = (v5579 - v5585);
																						let v5595 = (v5580 - v5586);
																						let v5596 = ((v5588 * v5592) - (v5589 * v5591));
																						let v5597 = ((v5589 * v5590) - (v5587 * v5592));
																						let v5598 = ((v5587 * v5591) - (v5588 * v5590));
																						let v5599 = inverseSqrt((((v5598 * v5598) + ((v5596 * v5596) + (v5597 * v5597))) + 1e-30f));
																						let v5600 = (v5596 * v5599);
																						let v5601 = (v5597 * v5599);
																						let v5602 = (v5598 * v5599);
																						let v5603 = ((v5580 * v5602) + ((v5578 * v5600) + (v5579 * v5601)));
																						let v5604 = (-v5603);
																						var v5605 = v5485;
																						var v5606 = v5486;
																						var v5607 = v5487;
																						var v5608 = v5488;
																						var v5609 = v5489;
																						var v5610 = v5490;
																						var v5611 = v5491;
																						if (!((v5603 * v5603) >= v5485)) {
																							let v5612 = ((((((v5578 * v5588) - (v5579 * v5587)) * v5602) + ((((v5579 * v5589) - (v5580 * v5588)) * v5600) + (((v5580 * v5587) - (v5578 * v5589)) * v5601))) > 0f) & (((((v5581 * v5591) - (v5582 * v5590)) * v5602) + ((((v5582 * v5592) - (v5583 * v5591)) * v5600) + (((v5583 * v5590) - (v5581 * v5592)) * v5601))) > 0f));
																							let v5613 = ((((((v5584 * v5594) - (v5585 * v5593)) * v5602) + ((((v5585 * v5595) - (v5586 * v5594)) * v5600) + (((v5586 * v5593) - (v5584 * v5595)) * v5601))) > 0f) & v5612);
																							var v5614 = f32();
																							var v5615 = f32();
																							var v5616 = f32();
																							var v5617 = false;
																							var v5618 = true;
																							if (!v5613) {
																								let v5619 = min(max(((-((v5580 * v5589) + ((v5578 * v5587) + (v5579 * v5588)))) / (((v5589 * v5589) + ((v5587 * v5587) + (v5588 * v5588))) + 1e-36f)), 0f), 1f);
																								let v5620 = (v5578 + (v5587 * v5619));
																								let v5621 = (v5579 + (v5588 * v5619));
																								let v5622 = (v5580 + (v5589 * v5619));
																								let v5623 = min(max(((-((v5583 * v5592) + ((v5581 * v5590) + (v5582 * v5591)))) / (((v5592 * v5592) + ((v5590 * v5590) + (v5591 * v5591))) + 1e-36f)), 0f), 1f);
																								let v5624 = (v5581 + (v5590 * v5623));
																								let v5625 = (v5582 + (v5591 * v5623));
																								let v5626 = (v5583 + (v5592 * v5623));
																								let v5627 = (((v5622 * v5622) + ((v5620 * v5620) + (v5621 * v5621))) < ((v5626 * v5626) + ((v5624 * v5624) + (v5625 * v5625))));
																								let v5628 = select(v5624, v5620, v5627);
																								let v5629 = select(v5625, v5621, v5627);
																								let v5630 = select(v5626, v5622, v5627);
																								let v5631 = min(max(((-((v5586 * v5595) + ((v5584 * v5593) + (v5585 * v5594)))) / (((v5595 * v5595) + ((v5593 * v5593) + (v5594 * v5594))) + 1e-36f)), 0f), 1f);
																								let v5632 = (v5584 + (v5593 * v5631));
																								let v5633 = (v5585 + (v5594 * v5631));
																								let v5634 = (v5586 + (v5595 * v5631));
																								let v5635 = (((v5630 * v5630) + ((v5628 * v5628) + (v5629 * v5629))) < ((v5634 * v5634) + ((v5632 * v5632) + (v5633 * v5633))));
																								let v5636 = select(v5632, v5628, v5635);
																								let v5637 = select(v5633, v5629, v5635);
																								let v5638 = select(v5634, v5630, v5635);
																								v5614 = (-v5638);
																								v5615 = (-v5637);
																								v5616 = (-v5636);
																								v5617 = (((v5638 * v5638) + ((v5636 * v5636) + (v5637 * v5637))) < v5485);
																								v5618 = false;
																							}
																							var v5639 = v5614;
																							var v5640 = v5615;
																							var v5641 = v5616;
																							var v5642 = v5617;
																							if v5618 {
																								v5639 = (v5602 * v5604);
																								v5640 = (v5601 * v5604);
																								v5641 = (v5600 * v5604);
																								v5642 = true;
																							}
																							var v5643 = v5485;
																							var v5644 = v5486;
																							var v5645 = v5487;
																							var v5646 = v5488;
																							var v5647 = v5489;
																							var v5648 = v5490;
																							var v5649 = v5491;
																							if v5642 {
																								var v5650 = v5485;
																								var v5651 = v5486;
																								var v5652 = v5487;
																								var v5653 = v5488;
																								var v5654 = v5489;
																								var v5655 = v5490;
																								var v5656 = v5491;
																								if (!((v4194 - (((v4196 * v5641) + (v4197 * v5640)) + (v4198 * v5639))) <= v5215)) {
																									var v5657 = v5318;
																									if v5317 {
																										v5657 = (!((v5237 - (((v5236 * v5641) + (v5235 * v5640)) + (v5234 * v5639))) <= v5323));
																									}
																									var v5658 = v5485;
																									var v5659 = v5486;
																									var v5660 = v5487;
																									var v5661 = v5488;
																									var v5662 = v5489;
																									var v5663 = v5490;
																									var v5664 = v5491;
																									if v5657 {
																										var v5665 = v5321;
																										if v5320 {
																											v5665 = (!((v5233 - (((v5232 * v5641) + (v5231 * v5640)) + (v5230 * v5639))) <= v5324));
																										}
																										var v5666 = v5485;
																										var v5667 = v5486;
																										var v5668 = v5487;
																										var v5669 = v5488;
																										var v5670 = v5489;
																										var v5671 = v5490;
																										var v5672 = v5491;
																										if v5665 {
																											let v5673 = (((v5600 * v5641) + (v5601 * v5640)) + (v5602 * v5639));
																											var v5674 = 0f;
																											if v5147 {
																												let v5675 = (v5316 != (v5673 > 0f));
																												let v5676 = colliders_[v3828 + 1u];
																												var v5677 = 0f;
																												var v5678 = 0u;
																												var v5679 = f32();
																												loop {
																													let v5680 = v5677;
																													let v5681 = v5678;
																													let v5682 = (v5681 + v5493);
																													let v5683 = (v5681 + 1u);
																													let v5684 = (v5683 == 3u);
																													let v5685 = (select(v5683, 0u, v5684) + v5493);
																													let v5686 = v5468.z + v5685;
																													let v5687 = pool_[v5686 * 4u];
																													let v5688 = pool_[v5686 * 4u + 1u];
																													let v5689 = pool_[v5686 * 4u + 2u];
																													let v5690 = v5468.z + v5682;
																													let v5691 = pool_[v5690 * 4u];
																													let v5692 = pool_[v5690 * 4u + 1u];
																													let v5693 = pool_[v5690 * 4u + 2u];
																													let v5694 = (bitcast<f32>(v5687) - bitcast<f32>(v5691));
																													let v5695 = (bitcast<f32>(v5688) - bitcast<f32>(v5692));
																													let v5696 = (bitcast<f32>(v5689) - bitcast<f32>(v5693));
																													let v5697 = v5676.x * 4u + v5682;
																													let v5698 = pool_[v5697];
																													let v5699 = v5676.x * 4u + v5685;
																													let v5700 = pool_[v5699];
																													let v5701 = ((v5694 * f32(i32((u32(i32((v5698 << 22u)) >> 22u) - u32(i32((v5700 << 22u)) >> 22u))))) + (v5695 * f32(i32((u32(i32((v5698 << 12u)) >> 22u) - u32(i32((v5700 << 12u)) >> 22u))))));
																													let v5702 = ((v5696 * f32(i32((u32(i32((v5698 << 2u)) >> 22u) - u32(i32((v5700 << 2u)) >> 22u))))) + v5701);
																													let v5703 = max(v5680, (select((-v5702), v5702, v5675) / (((((v5694 * v5694) + (v5695 * v5695)) + (v5696 * v5696)) * 512f) + 1e-36f)));
																													if v5684 {
																														v5679 = v5703;
																														break;
																													}
																													else {
																														v5677 = v5703;
																														v5678 = v5683;
																														continue;
																													}
																												}
																												v5674 = v5679;
																											}
																											let v5704 = ((v5243 * v5602) + ((v5241 * v5600) + (v5242 * v5601)));
																											let v5705 = ((v5247 * v5602) + ((v5244 * v5600) + (v5246 * v5601)));
																											let v5706 = ((v5251 * v5602) + ((v5248 * v5600) + (v5249 * v5601)));
																											let v5707 = (v5673 < 0f);
																											let v5708 = abs(v5673);
																											let v5709 = select(0f, (v5674 * 2f), (!(v5674 <= (v5146 * sqrt(((v5706 * v5706) + ((v5704 * v5704) + (v5705 * v5705))))))));
																											let v5710 = ((v4198 * v5602) + ((v4196 * v5600) + (v4197 * v5601)));
																											let v5711 = select(v5710, (-v5710), v5707);
																											var v5712 = v5485;
																											var v5713 = v5486;
																											var v5714 = v5487;
																											var v5715 = v5488;
																											var v5716 = v5489;
																											var v5717 = v5490;
																											var v5718 = v5491;
																											if select((!(v5708 >= v4194)), true, (!(v5711 > v5212))) {
																												let v5719 = (v5216 - v5641);
																												let v5720 = (v5217 - v5640);
																												let v5721 = (v5218 - v5639);
																												let v5722 = ((((v5254 * v5719) + (v5258 * v5720)) + (v5262 * v5721)) * v5709);
																												let v5723 = ((((v5253 * v5719) + (v5257 * v5720)) + (v5261 * v5721)) * v5709);
																												let v5724 = ((((v5252 * v5719) + (v5256 * v5720)) + (v5259 * v5721)) * v5709);
																												var v5725 = v5485;
																												var v5726 = v5486;
																												var v5727 = v5487;
																												var v5728 = v5488;
																												var v5729 = v5489;
																												var v5730 = v5490;
																												var v5731 = v5491;
																												if (!((2f - (v5711 * 2f)) < ((v5722 * v5722) + ((v5724 * v5724) + (v5723 * v5723))))) {
																													var v5732 = true;
																													if v5317 {
																														let v5733 = ((v5234 * v5602) + ((v5236 * v5600) + (v5235 * v5601)));
																														let v5734 = select(v5733, (-v5733), v5707);
																														var v5735 = false;
																														if select((!(v5708 >= v5237)), true, (!(v5734 > v5212))) {
																															let v5736 = (v5325 - v5641);
																															let v5737 = (v5326 - v5640);
																															let v5738 = (v5327 - v5639);
																															let v5739 = ((((v5254 * v5736) + (v5258 * v5737)) + (v5262 * v5738)) * v5709);
																															let v5740 = ((((v5253 * v5736) + (v5257 * v5737)) + (v5261 * v5738)) * v5709);
																															let v5741 = ((((v5252 * v5736) + (v5256 * v5737)) + (v5259 * v5738)) * v5709);
																															v5735 = (!((2f - (v5734 * 2f)) < ((v5739 * v5739) + ((v5741 * v5741) + (v5740 * v5740)))));
																														}
																														v5732 = v5735;
																													}
																													var v5742 = v5485;
																													var v5743 = v5486;
																													var v5744 = v5487;
																													var v5745 = v5488;
																													var v5746 = v5489;
																													var v5747 = v5490;
																													var v5748 = v5491;
																													if v5732 {
																														var v5749 = true;
																														if v5320 {
																															let v5750 = ((v5230 * v5602) + ((v5232 * v5600) + (v5231 * v5601)));
																															let v5751 = select(v5750, (-v5750), v5707);
																															var v5752 = false;
																															if select((!(v5708 >= v5233)), true, (!(v5751 > v5212))) {
																																let v5753 = (v5328 - v5641);
																																let v5754 = (v5329 - v5640);
																																let v5755 = (v5330 - v5639);
																																let v5756 = ((((v5254 * v5753) + (v5258 * v5754)) + (v5262 * v5755)) * v5709);
																																let v5757 = ((((v5253 * v5753) + (v5257 * v5754)) + (v5261 * v5755)) * v5709);
																																let v5758 = ((((v5252 * v5753) + (v5256 * v5754)) + (v5259 * v5755)) * v5709);
																																v5752 = (!((2f - (v5751 * 2f)) < ((v5756 * v5756) + ((v5758 * v5758) + (v5757 * v5757)))));
																															}
																															v5749 = v5752;
																														}
																														var v5759 = v5485;
																														var v5760 = v5486;
																														var v5761 = v5487;
																														var v5762 = v5488;
																														var v5763 = v5489;
																														var v5764 = v5490;
																														var v5765 = v5491;
																														if v5749 {
																															let v5766 = (((v5641 * v5641) + (v5640 * v5640)) + (v5639 * v5639));
																															let v5767 = (v5766 > 1e-24f);
																															v5759 = v5766;
																															v5760 = select(v5600, v5641, v5767);
																															v5761 = select(v5601, v5640, v5767);
																															v5762 = select(v5602, v5639, v5767);
																															v5763 = true;
																															v5764 = v5492;
																															v5765 = ((v5673 * v5673) < (v5766 * 0.9999f));
																														}
																														v5742 = v5759;
																														v5743 = v5760;
																														v5744 = v5761;
																														v5745 = v5762;
																														v5746 = v5763;
																														v5747 = v5764;
																														v5748 = v5765;
																													}
																													v5725 = v5742;
																													v5726 = v5743;
																													v5727 = v5744;
																													v5728 = v5745;
																													v5729 = v5746;
																													v5730 = v5747;
																													v5731 = v5748;
																												}
																												v5712 = v5725;
																												v5713 = v5726;
																												v5714 = v5727;
																												v5715 = v5728;
																												v5716 = v5729;
																												v5717 = v5730;
																												v5718 = v5731;
																											}
																											v5666 = v5712;
																											v5667 = v5713;
																											v5668 = v5714;
																											v5669 = v5715;
																											v5670 = v5716;
																											v5671 = v5717;
																											v5672 = v5718;
																										}
																										v5658 = v5666;
																										v5659 = v5667;
																										v5660 = v5668;
																										v5661 = v5669;
																										v5662 = v5670;
																										v5663 = v5671;
																										v5664 = v5672;
																									}
																									v5650 = v5658;
																									v5651 = v5659;
																									v5652 = v5660;
																									v5653 = v5661;
																									v5654 = v5662;
																									v5655 = v5663;
																									v5656 = v5664;
																								}
																								v5643 = v5650;
																								v5644 = v5651;
																								v5645 = v5652;
																								v5646 = v5653;
																								v5647 = v5654;
																								v5648 = v5655;
																								v5649 = v5656;
																							}
																							v5605 = v5643;
																							v5606 = v5644;
																							v5607 = v5645;
																							v5608 = v5646;
																							v5609 = v5647;
																							v5610 = v5648;
																							v5611 = v5649;
																						}
																						v5571 = v5605;
																						v5572 = v5606;
																						v5573 = v5607;
																						v5574 = v5608;
																						v5575 = v5609;
																						v5576 = v5610;
																						v5577 = v5611;
																					}
																					v5561 = v5571;
																					v5562 = v5572;
																					v5563 = v5573;
																					v5564 = v5574;
																					v5565 = v5575;
																					v5566 = v5576;
																					v5567 = v5577;
																				}
																				v5552 = v5561;
																				v5553 = v5562;
																				v5554 = v5563;
																				v5555 = v5564;
																				v5556 = v5565;
																				v5557 = v5566;
																				v5558 = v5567;
																			}
																			v5543 = v5558;
																			v5544 = v5557;
																			v5545 = v5556;
																			v5546 = v5555;
																			v5547 = v5554;
																			v5548 = v5553;
																			v5549 = v5552;
																		}
																		let v5768 = (v5484 + 1u);
																		if (v5768 == v5372) {
																			v5477 = v5543;
																			v5478 = v5544;
																			v5479 = v5545;
																			v5480 = v5546;
																			v5481 = v5547;
																			v5482 = v5548;
																			v5483 = v5549;
																			break;
																		}
																		else {
																			v5469 = v5768;
																			v5470 = v5549;
																			v5471 = v5548;
																			v5472 = v5547;
																			v5473 = v5546;
																			v5474 = v5545;
																			v5475 = v5544;
																			v5476 = v5543;
																			continue;
																		}
																	}
																	v5459 = true;
																	v5460 = v5483;
																	v5461 = v5482;
																	v5462 = v5481;
																	v5463 = v5480;
																	v5464 = v5479;
																	v5465 = v5478;
																	v5466 = v5477;
																}
																v5450 = v5466;
																v5451 = v5465;
																v5452 = v5464;
																v5453 = v5463;
																v5454 = v5462;
																v5455 = v5461;
																v5456 = v5460;
																v5457 = v5459;
																v5458 = v5369;
															}
															let v5769 = (!v5450);
															var v5770 = u32();
															var v5771 = u32();
															var v5772 = f32();
															var v5773 = true;
															if (v5370 != 0u) {
																let v5774 = (v5370 + 4294967295u);
																let v5775 = stack[v5774 * 2u];
																let v5776 = stack[v5774 * 2u + 1u];
																v5770 = v5774;
																v5771 = v5775;
																v5772 = bitcast<f32>(v5776);
																v5773 = false;
															}
															if v5773 {
																v5343 = v5450;
																v5344 = v5451;
																v5345 = v5452;
																v5346 = v5453;
																v5347 = v5454;
																v5348 = v5455;
																v5349 = v5456;
																v5350 = v5457;
																v5351 = v5458;
																v5352 = v5769;
																break;
															}
															else {
																v5331 = v5450;
																v5332 = v5451;
																v5333 = v5452;
																v5334 = v5453;
																v5335 = v5454;
																v5336 = v5455;
																v5337 = v5456;
																v5338 = v5457;
																v5339 = v5772;
																v5340 = v5771;
																v5341 = v5458;
																v5342 = v5770;
																continue;
															}
														}
														let v5777 = select(select(max(sqrt(v5351), v5144), v5144, v5350), sqrt(v5349), v5345);
														let v5778 = inverseSqrt((((v5346 * v5346) + ((v5347 * v5347) + (v5348 * v5348))) + 1e-30f));
														let v5779 = (v5348 * v5778);
														let v5780 = (v5347 * v5778);
														let v5781 = (v5346 * v5778);
														var v5782 = v5239;
														var v5783 = u32();
														var v5784 = f32();
														var v5785 = f32();
														var v5786 = f32();
														var v5787 = f32();
														var v5788 = true;
														if (v5777 < v5144) {
															var v5789 = true;
															if (v5148 & v5343) {
																let v5790 = (v5777 * 0.25f);
																let v5791 = (v5777 - v5790);
																let v5792 = (v3873 - (v5791 * v5779));
																let v5793 = (v3874 - (v5791 * v5780));
																let v5794 = (v3875 - (v5791 * v5781));
																let v5795 = (v5790 * 0.95f);
																let v5796 = ((v5259 * v5794) + ((v5252 * v5792) + (v5256 * v5793)));
																let v5797 = ((v5261 * v5794) + ((v5253 * v5792) + (v5257 * v5793)));
																let v5798 = ((v5262 * v5794) + ((v5254 * v5792) + (v5258 * v5793)));
																let v5799 = (v5263 * max(max((v5285 - v5796), ((v5796 - v5292) + 0f)), 0f));
																let v5800 = (v5264 * max(max((v5287 - v5797), ((v5797 - v5294) + 0f)), 0f));
																let v5801 = (v5266 * max(max((v5289 - v5798), ((v5798 - v5296) + 0f)), 0f));
																var v5802 = false;
																var v5803 = (v5795 * v5795);
																var v5804 = false;
																var v5805 = ((v5801 * v5801) + ((v5799 * v5799) + (v5800 * v5800)));
																var v5806 = v5298;
																var v5807 = 3e+38f;
																var v5808 = 0u;
																var v5809 = bool();
																var v5810 = f32();
																var v5811 = bool();
																var v5812 = f32();
																loop {
																	let v5813 = v5802;
																	let v5814 = v5803;
																	let v5815 = v5804;
																	let v5816 = v5805;
																	let v5817 = v5806;
																	let v5818 = v5807;
																	let v5819 = v5808;
																	let v5820 = (v5816 < v5814);
																	let v5821 = (v5817 & 7u);
																	var v5822 = v5816;
																	var v5823 = v5817;
																	var v5824 = v5818;
																	var v5825 = v5819;
																	var v5826 = v5820;
																	var v5827 = v5821;
																	if (v5820 & (v5821 == 0u)) {
																		var v5828 = v5819;
																		var v5829 = v5818;
																		var v5830 = v5817;
																		var v5831 = f32();
																		var v5832 = u32();
																		var v5833 = bool();
																		var v5834 = u32();
																		var v5835 = u32();
																		var v5836 = f32();
																		loop {
																			let v5837 = v5828;
																			let v5838 = v5829;
																			let v5839 = v5830;
																			let v5840 = v5283 + (v5839 >> 3u) * 2u;
																			let v5841 = pool_[v5840 * 4u];
																			let v5842 = pool_[v5840 * 4u + 1u];
																			let v5843 = pool_[v5840 * 4u + 2u];
																			let v5844 = pool_[v5840 * 4u + 3u];
																			let v5845 = pool_[v5840 * 4u + 4u];
																			let v5846 = pool_[v5840 * 4u + 5u];
																			let v5847 = pool_[v5840 * 4u + 6u];
																			let v5848 = pool_[v5840 * 4u + 7u];
																			let v5849 = (v5848 | (v5844 << 3u));
																			let v5850 = (v5263 * max(max((bitcast<f32>(v5841) - v5796), ((v5796 - bitcast<f32>(v5845)) + 0f)), 0f));
																			let v5851 = (v5264 * max(max((bitcast<f32>(v5842) - v5797), ((v5797 - bitcast<f32>(v5846)) + 0f)), 0f));
																			let v5852 = (v5266 * max(max((bitcast<f32>(v5843) - v5798), ((v5798 - bitcast<f32>(v5847)) + 0f)), 0f));
																			let v5853 = (((v5850 * v5850) + (v5851 * v5851)) + (v5852 * v5852));
																			let v5854 = pool_[v5840 * 4u + 8u];
																			let v5855 = pool_[v5840 * 4u + 9u];
																			let v5856 = pool_[v5840 * 4u + 10u];
																			let v5857 = pool_[v5840 * 4u + 11u];
																			let v5858 = pool_[v5840 * 4u + 12u];
																			let v5859 = pool_[v5840 * 4u + 13u];
																			let v5860 = pool_[v5840 * 4u + 14u];
																			let v5861 = pool_[v5840 * 4u + 15u];
																			let v5862 = (v5861 | (v5857 << 3u));
																			let v5863 = (v5263 * max(max((bitcast<f32>(v5854) - v5796), ((v5796 - bitcast<f32>(v5858)) + 0f)), 0f));
																			let v5864 = (v5264 * max(max((bitcast<f32>(v5855) - v5797), ((v5797 - bitcast<f32>(v5859)) + 0f)), 0f));
																			let v5865 = (v5266 * max(max((bitcast<f32>(v5856) - v5798), ((v5798 - bitcast<f32>(v5860)) + 0f)), 0f));
																			let v5866 = (((v5863 * v5863) + (v5864 * v5864)) + (v5865 * v5865));
																			let v5867 = (v5853 <= v5866);
																			let v5868 = select(v5853, v5866, v5867);
																			let v5869 = select(v5862, v5849, v5867);
																			let v5870 = select(v5866, v5853, v5867);
																			var v5871 = f32();
																			var v5872 = true;
																			if (!(v5868 < v5814)) {
																				v5871 = min(v5868, v5838);
																				v5872 = false;
																			}
																			var v5873 = v5871;
																			var v5874 = v5837;
																			if v5872 {
																				stack[v5837 * 2u] = select(v5849, v5862, v5867);
																				stack[v5837 * 2u + 1u] = bitcast<u32>(v5868);
																				v5873 = v5838;
																				v5874 = (v5837 + 1u);
																			}
																			let v5875 = (v5870 < v5814);
																			let v5876 = (v5869 & 7u);
																			if (!(v5875 & (v5876 == 0u))) {
																				v5831 = v5873;
																				v5832 = v5874;
																				v5833 = v5875;
																				v5834 = v5876;
																				v5835 = v5869;
																				v5836 = v5870;
																				break;
																			}
																			else {
																				v5828 = v5874;
																				v5829 = v5873;
																				v5830 = v5869;
																				continue;
																			}
																		}
																		v5822 = v5836;
																		v5823 = v5835;
																		v5824 = v5831;
																		v5825 = v5832;
																		v5826 = v5833;
																		v5827 = v5834;
																	}
																	var v5877 = f32();
																	var v5878 = true;
																	if (!v5826) {
																		v5877 = min(v5822, v5824);
																		v5878 = false;
																	}
																	var v5879 = v5813;
																	var v5880 = v5814;
																	var v5881 = v5815;
																	var v5882 = v5877;
																	if v5878 {
																		var v5883 = v5815;
																		var v5884 = v5814;
																		var v5885 = v5813;
																		if (v5827 != 0u) {
																			let v5886 = (v5823 >> 3u);
																			let v5887 = colliders_[v3828];
																			var v5888 = 0u;
																			var v5889 = v5814;
																			var v5890 = v5813;
																			var v5891 = bool();
																			var v5892 = f32();
																			loop {
																				let v5893 = v5888;
																				let v5894 = v5889;
																				let v5895 = v5890;
																				let v5896 = ((v5893 + v5886) * 3u);
																				let v5897 = v5887.z + v5896;
																				let v5898 = pool_[v5897 * 4u];
																				let v5899 = bitcast<f32>(v5898);
																				let v5900 = pool_[v5897 * 4u + 1u];
																				let v5901 = bitcast<f32>(v5900);
																				let v5902 = pool_[v5897 * 4u + 2u];
																				let v5903 = bitcast<f32>(v5902);
																				let v5904 = pool_[v5897 * 4u + 4u];
																				let v5905 = bitcast<f32>(v5904);
																				let v5906 = pool_[v5897 * 4u + 5u];
																				let v5907 = bitcast<f32>(v5906);
																				let v5908 = pool_[v5897 * 4u + 6u];
																				let v5909 = bitcast<f32>(v5908);
																				let v5910 = pool_[v5897 * 4u + 8u];
																				let v5911 = bitcast<f32>(v5910);
																				let v5912 = pool_[v5897 * 4u + 9u];
																				let v5913 = bitcast<f32>(v5912);
																				let v5914 = pool_[v5897 * 4u + 10u];
																				let v5915 = bitcast<f32>(v5914);
																				var v5916 = v5899;
																				var v5917 = v5901;
																				var v5918 = v5903;
																				var v5919 = v5905;
																				var v5920 = v5907;
																				var v5921 = v5909;
																				var v5922 = v5911;
																				var v5923 = v5913;
																				var v5924 = v5915;
																				if v5315 {
																					let v5925 = colliders_[v3828 + 2u];
																					let v5926 = v5925.x + v5896;
																					let v5927 = pool_[v5926 * 4u];
																					let v5928 = pool_[v5926 * 4u + 1u];
																					let v5929 = pool_[v5926 * 4u + 2u];
																					let v5930 = pool_[v5926 * 4u + 4u];
																					let v5931 = pool_[v5926 * 4u + 5u];
																					let v5932 = pool_[v5926 * 4u + 6u];
																					let v5933 = pool_[v5926 * 4u + 8u];
																					let v5934 = pool_[v5926 * 4u + 9u];
																					let v5935 = pool_[v5926 * 4u + 10u];
																					v5916 = (v5899 - (v5277 * bitcast<f32>(v5927)));
																					v5917 = (v5901 - (v5277 * bitcast<f32>(v5928)));
																					v5918 = (v5903 - (v5277 * bitcast<f32>(v5929)));
																					v5919 = (v5905 - (v5277 * bitcast<f32>(v5930)));
																					v5920 = (v5907 - (v5277 * bitcast<f32>(v5931)));
																					v5921 = (v5909 - (v5277 * bitcast<f32>(v5932)));
																					v5922 = (v5911 - (v5277 * bitcast<f32>(v5933)));
																					v5923 = (v5913 - (v5277 * bitcast<f32>(v5934)));
																					v5924 = (v5915 - (v5277 * bitcast<f32>(v5935)));
																				}
																				let v5936 = (v5916 - v5796);
																				let v5937 = (v5917 - v5797);
																				let v5938 = (v5918 - v5798);
																				let v5939 = (v5919 - v5796);
																				let v5940 = (v5920 - v5797);
																				let v5941 = (v5921 - v5798);
																				let v5942 = (v5922 - v5796);
																				let v5943 = (v5923 - v5797);
																				let v5944 = (v5924 - v5798);
																				let v5945 = (v5263 * max(max(min(min(v5936, v5939), v5942), (0f - max(max(v5936, v5939), v5942))), 0f));
																				let v5946 = (v5264 * max(max(min(min(v5937, v5940), v5943), (0f - max(max(v5937, v5940), v5943))), 0f));
																				let v5947 = (v5266 * max(max(min(min(v5938, v5941), v5944), (0f - max(max(v5938, v5941), v5944))), 0f));
																				var v5948 = v5895;
																				var v5949 = v5894;
																				if (!((((v5945 * v5945) + (v5946 * v5946)) + (v5947 * v5947)) >= v5894)) {
																					let v5950 = (((v5241 * v5936) + (v5244 * v5937)) + (v5248 * v5938));
																					let v5951 = (((v5242 * v5936) + (v5246 * v5937)) + (v5249 * v5938));
																					let v5952 = (((v5243 * v5936) + (v5247 * v5937)) + (v5251 * v5938));
																					let v5953 = (((v5241 * v5939) + (v5244 * v5940)) + (v5248 * v5941));
																					let v5954 = (((v5242 * v5939) + (v5246 * v5940)) + (v5249 * v5941));
																					let v5955 = (((v5243 * v5939) + (v5247 * v5940)) + (v5251 * v5941));
																					let v5956 = (((v5241 * v5942) + (v5244 * v5943)) + (v5248 * v5944));
																					let v5957 = (((v5242 * v5942) + (v5246 * v5943)) + (v5249 * v5944));
																					let v5958 = (((v5243 * v5942) + (v5247 * v5943)) + (v5251 * v5944));
																					let v5959 = (v5953 - v5950);
																					let v5960 = (v5954 - v5951);
																					let v5961 = (v5955 - v5952);
																					let v5962 = (v5956 - v5953);
																					let v5963 = (v5957 - v5954);
																					let v5964 = (v5958 - v5955);
																					let v5965 = (v5950 - v5956);
																					let v5966 = (v5951 - v5957);
																					let v5967 = (v5952 - v5958);
																					let v5968 = ((v5960 * v5964) - (v5961 * v5963));
																					let v5969 = ((v5961 * v5962) - (v5959 * v5964));
																					let v5970 = ((v5959 * v5963) - (v5960 * v5962));
																					let v5971 = inverseSqrt((((v5970 * v5970) + ((v5968 * v5968) + (v5969 * v5969))) + 1e-30f));
																					let v5972 = (v5968 * v5971);
																					let v5973 = (v5969 * v5971);
																					let v5974 = (v5970 * v5971);
																					let v5975 = ((v5952 * v5974) + ((v5950 * v5972) + (v5951 * v5973)));
																					let v5976 = (-v5975);
																					var v5977 = v5894;
																					var v5978 = v5895;
																					if (!((v5975 * v5975) >= v5894)) {
																						let v5979 = ((((((v5950 * v5960) - (v5951 * v5959)) * v5974) + ((((v5951 * v5961) - (v5952 * v5960)) * v5972) + (((v5952 * v5959) - (v5950 * v5961)) * v5973))) > 0f) & (((((v5953 * v5963) - (v5954 * v5962)) * v5974) + ((((v5954 * v5964) - (v5955 * v5963)) * v5972) + (((v5955 * v5962) - (v5953 * v5964)) * v5973))) > 0f));
																						let v5980 = ((((((v5956 * v5966) - (v5957 * v5965)) * v5974) + ((((v5957 * v5967) - (v5958 * v5966)) * v5972) + (((v5958 * v5965) - (v5956 * v5967)) * v5973))) > 0f) & v5979);
																						var v5981 = f32();
																						var v5982 = f32();
																						var v5983 = f32();
																						var v5984 = false;
																						var v5985 = true;
																						if (!v5980) {
																							let v5986 = min(max(((-((v5952 * v5961) + ((v5950 * v5959) + (v5951 * v5960)))) / (((v5961 * v5961) + ((v5959 * v5959) + (v5960 * v5960))) + 1e-36f)), 0f), 1f);
																							let v5987 = (v5950 + (v5959 * v5986));
																							let v5988 = (v5951 + (v5960 * v5986));
																							let v5989 = (v5952 + (v5961 * v5986));
																							let v5990 = min(max(((-((v5955 * v5964) + ((v5953 * v5962) + (v5954 * v5963)))) / (((v5964 * v5964) + ((v5962 * v5962) + (v5963 * v5963))) + 1e-36f)), 0f), 1f);
																							let v5991 = (v5953 + (v5962 * v5990));
																							let v5992 = (v5954 + (v5963 * v5990));
																							let v5993 = (v5955 + (v5964 * v5990));
																							let v5994 = (((v5989 * v5989) + ((v5987 * v5987) + (v5988 * v5988))) < ((v5993 * v5993) + ((v5991 * v5991) + (v5992 * v5992))));
																							let v5995 = select(v5991, v5987, v5994);
																							let v5996 = select(v5992, v5988, v5994);
																							let v5997 = select(v5993, v5989, v5994);
																							let v5998 = min(max(((-((v5958 * v5967) + ((v5956 * v5965) + (v5957 * v5966)))) / (((v5967 * v5967) + ((v5965 * v5965) + (v5966 * v5966))) + 1e-36f)), 0f), 1f);
																							let v5999 = (v5956 + (v5965 * v5998));
																							let v6000 = (v5957 + (v5966 * v5998));
																							let v6001 = (v5958 + (v5967 * v5998));
																							let v6002 = (((v5997 * v5997) + ((v5995 * v5995) + (v5996 * v5996))) < ((v6001 * v6001) + ((v5999 * v5999) + (v6000 * v6000))));
																							let v6003 = select(v5999, v5995, v6002);
																							let v6004 = select(v6000, v5996, v6002);
																							let v6005 = select(v6001, v5997, v6002);
																							v5981 = (-v6005);
																							v5982 = (-v6004);
																							v5983 = (-v6003);
																							v5984 = (((v6005 * v6005) + ((v6003 * v6003) + (v6004 * v6004))) < v5894);
																							v5985 = false;
																						}
																						var v6006 = v5981;
																						var v6007 = v5982;
																						var v6008 = v5983;
																						var v6009 = v5984;
																						if v5985 {
																							v6006 = (v5974 * v5976);
																							v6007 = (v5973 * v5976);
																							v6008 = (v5972 * v5976);
																							v6009 = true;
																						}
																						var v6010 = v5894;
																						var v6011 = v5895;
																						if v6009 {
																							v6010 = (((v6008 * v6008) + (v6007 * v6007)) + (v6006 * v6006));
																							v6011 = true;
																						}
																						v5977 = v6010;
																						v5978 = v6011;
																					}
																					v5948 = v5978;
																					v5949 = v5977;
																				}
																				let v6012 = (v5893 + 1u);
																				if (v6012 == v5827) {
																					v5891 = v5948;
																					v5892 = v5949;
																					break;
																				}
																				else {
																					v5888 = v6012;
																					v5889 = v5949;
																					v5890 = v5948;
																					continue;
																				}
																			}
																			v5883 = true;
																			v5884 = v5892;
																			v5885 = v5891;
																		}
																		v5879 = v5885;
																		v5880 = v5884;
																		v5881 = v5883;
																		v5882 = v5824;
																	}
																	var v6013 = u32();
																	var v6014 = u32();
																	var v6015 = f32();
																	var v6016 = true;
																	if (v5825 != 0u) {
																		let v6017 = (v5825 + 4294967295u);
																		let v6018 = stack[v6017 * 2u];
																		let v6019 = stack[v6017 * 2u + 1u];
																		v6013 = v6017;
																		v6014 = v6018;
																		v6015 = bitcast<f32>(v6019);
																		v6016 = false;
																	}
																	if v6016 {
																		v5809 = v5879;
																		v5810 = v5880;
																		v5811 = v5881;
																		v5812 = v5882;
																		break;
																	}
																	else {
																		v5802 = v5879;
																		v5803 = v5880;
																		v5804 = v5881;
																		v5805 = v6015;
																		v5806 = v6014;
																		v5807 = v5882;
																		v5808 = v6013;
																		continue;
																	}
																}
																v5789 = (!(select(select(max(sqrt(v5812), v5795), v5795, v5811), sqrt(v5810), v5809) < v5795));
															}
															var v6020 = v5239;
															if v5789 {
																var v6021 = u32();
																var v6022 = u32();
																var v6023 = f32();
																var v6024 = f32();
																var v6025 = f32();
																var v6026 = f32();
																var v6027 = f32();
																var v6028 = f32();
																var v6029 = f32();
																var v6030 = u32();
																var v6031 = false;
																var v6032 = true;
																if v3322 {
																	let v6033 = colliders_[v3828 + 19u];
																	let v6034 = bitcast<f32>(v6033.z);
																	let v6035 = bitcast<f32>(v6033.w);
																	let v6036 = colliders_[v3828 + 20u];
																	let v6037 = bitcast<f32>(v6036.x);
																	let v6038 = bitcast<f32>(v6036.y);
																	let v6039 = bitcast<f32>(v6036.z);
																	let v6040 = bitcast<f32>(v6036.w);
																	let v6041 = colliders_[v3828 + 21u];
																	let v6042 = bitcast<f32>(v6041.x);
																	let v6043 = bitcast<f32>(v6041.y);
																	let v6044 = bitcast<f32>(v6041.z);
																	let v6045 = (((v5779 * v6034) + (v5780 * v6038)) + (v5781 * v6042));
																	let v6046 = (((v5779 * v6035) + (v5780 * v6039)) + (v5781 * v6043));
																	let v6047 = (((v5779 * v6037) + (v5780 * v6040)) + (v5781 * v6044));
																	let v6048 = (((v6034 * 0f) + (v6038 * 0f)) + (v6042 * 0f));
																	let v6049 = (((v6035 * 0f) + (v6039 * 0f)) + (v6043 * 0f));
																	let v6050 = (((v6037 * 0f) + (v6040 * 0f)) + (v6044 * 0f));
																	let v6051 = ((v5344 << 12u) | v3827);
																	var v6052 = 0u;
																	var v6053 = true;
																	if (v5239 != 0u) {
																		let v6054 = (v5777 * v6045);
																		let v6055 = (v5777 * v6046);
																		let v6056 = (v5777 * v6047);
																		var v6057 = 0u;
																		var v6058 = bool();
																		var v6059 = u32();
																		loop {
																			let v6060 = v6057;
																			let v6061 = v6060 * 2u;
																			let v6062 = stack[v6061 * 4u + 67u];
																			let v6063 = bitcast<f32>(v6062);
																			var v6064 = u32();
																			var v6065 = true;
																			var v6066 = v6060;
																			var v6067 = true;
																			if (v6063 <= v5777) {
																				let v6068 = stack[v6061 * 4u + 64u];
																				let v6069 = stack[v6061 * 4u + 65u];
																				let v6070 = stack[v6061 * 4u + 66u];
																				var v6071 = u32();
																				var v6072 = false;
																				var v6073 = true;
																				if (!((v6063 - ((v6056 * bitcast<f32>(v6070)) + ((v6054 * bitcast<f32>(v6068)) + (v6055 * bitcast<f32>(v6069))))) <= (abs(v6063) * 0.3f))) {
																					let v6074 = (v6060 + 1u);
																					v6071 = v6074;
																					v6072 = true;
																					v6073 = (v6074 == v5239);
																				}
																				v6064 = v6071;
																				v6065 = v6072;
																				v6066 = v5239;
																				v6067 = v6073;
																			}
																			if v6067 {
																				v6058 = v6065;
																				v6059 = v6066;
																				break;
																			}
																			else {
																				v6057 = v6064;
																				continue;
																			}
																		}
																		v6052 = v6059;
																		v6053 = v6058;
																	}
																	var v6075 = v5239;
																	var v6076 = u32();
																	var v6077 = f32();
																	var v6078 = f32();
																	var v6079 = f32();
																	var v6080 = f32();
																	var v6081 = f32();
																	var v6082 = f32();
																	var v6083 = f32();
																	var v6084 = u32();
																	var v6085 = false;
																	if v6053 {
																		var v6086 = v6052;
																		var v6087 = v6051;
																		var v6088 = v6050;
																		var v6089 = v6049;
																		var v6090 = v6048;
																		var v6091 = v5777;
																		var v6092 = v6047;
																		var v6093 = v6046;
																		var v6094 = v6045;
																		if (v6052 < v5239) {
																			let v6095 = (abs(v5777) * 0.3f);
																			var v6096 = v6052;
																			var v6097 = v6052;
																			var v6098 = v6051;
																			var v6099 = v6050;
																			var v6100 = v6049;
																			var v6101 = v6048;
																			var v6102 = v5777;
																			var v6103 = v6047;
																			var v6104 = v6046;
																			var v6105 = v6045;
																			var v6106 = f32();
																			var v6107 = f32();
																			var v6108 = f32();
																			var v6109 = f32();
																			var v6110 = f32();
																			var v6111 = f32();
																			var v6112 = f32();
																			var v6113 = u32();
																			var v6114 = u32();
																			loop {
																				let v6115 = v6096;
																				let v6116 = v6097;
																				let v6117 = v6098;
																				let v6118 = v6099;
																				let v6119 = v6100;
																				let v6120 = v6101;
																				let v6121 = v6102;
																				let v6122 = v6103;
																				let v6123 = v6104;
																				let v6124 = v6105;
																				let v6125 = v6115 * 2u;
																				let v6126 = stack[v6125 * 4u + 64u];
																				let v6127 = bitcast<f32>(v6126);
																				let v6128 = stack[v6125 * 4u + 65u];
																				let v6129 = bitcast<f32>(v6128);
																				let v6130 = stack[v6125 * 4u + 66u];
																				let v6131 = bitcast<f32>(v6130);
																				let v6132 = stack[v6125 * 4u + 67u];
																				let v6133 = bitcast<f32>(v6132);
																				var v6134 = v6124;
																				var v6135 = v6123;
																				var v6136 = v6122;
																				var v6137 = v6121;
																				var v6138 = v6120;
																				var v6139 = v6119;
																				var v6140 = v6118;
																				var v6141 = v6117;
																				var v6142 = v6116;
																				if (!((v5777 - ((v6047 * (v6131 * v6133)) + ((v6045 * (v6127 * v6133)) + (v6046 * (v6129 * v6133))))) <= v6095)) {
																					let v6143 = stack[v6125 * 4u + 71u];
																					let v6144 = stack[v6125 * 4u + 70u];
																					let v6145 = stack[v6125 * 4u + 69u];
																					let v6146 = stack[v6125 * 4u + 68u];
																					let v6147 = v6116 * 2u;
																					stack[v6147 * 4u + 64u] = bitcast<u32>(v6124);
																					stack[v6147 * 4u + 65u] = bitcast<u32>(v6123);
																					stack[v6147 * 4u + 66u] = bitcast<u32>(v6122);
																					stack[v6147 * 4u + 67u] = bitcast<u32>(v6121);
																					stack[v6147 * 4u + 68u] = bitcast<u32>(v6120);
																					stack[v6147 * 4u + 69u] = bitcast<u32>(v6119);
																					stack[v6147 * 4u + 70u] = bitcast<u32>(v6118);
																					stack[v6147 * 4u + 71u] = v6117;
																					v6134 = v6127;
																					v6135 = v6129;
																					v6136 = v6131;
																					v6137 = v6133;
																					v6138 = bitcast<f32>(v6146);
																					v6139 = bitcast<f32>(v6145);
																					v6140 = bitcast<f32>(v6144);
																					v6141 = v6143;
																					v6142 = (v6116 + 1u);
																				}
																				let v6148 = (v6115 + 1u);
																				if (v6148 == v5239) {
																					v6106 = v6134;
																					v6107 = v6135;
																					v6108 = v6136;
																					v6109 = v6137;
																					v6110 = v6138;
																					v6111 = v6139;
																					v6112 = v6140;
																					v6113 = v6141;
																					v6114 = v6142;
																					break;
																				}
																				else {
																					v6096 = v6148;
																					v6097 = v6142;
																					v6098 = v6141;
																					v6099 = v6140;
																					v6100 = v6139;
																					v6101 = v6138;
																					v6102 = v6137;
																					v6103 = v6136;
																					v6104 = v6135;
																					v6105 = v6134;
																					continue;
																				}
																			}
																			v6086 = v6114;
																			v6087 = v6113;
																			v6088 = v6112;
																			v6089 = v6111;
																			v6090 = v6110;
																			v6091 = v6109;
																			v6092 = v6108;
																			v6093 = v6107;
																			v6094 = v6106;
																		}
																		v6075 = v6086;
																		v6076 = v6087;
																		v6077 = v6088;
																		v6078 = v6089;
																		v6079 = v6090;
																		v6080 = v6091;
																		v6081 = v6092;
																		v6082 = v6093;
																		v6083 = v6094;
																		v6084 = v6086;
																		v6085 = (v6086 < 4u);
																	}
																	v6021 = v6075;
																	v6022 = v6076;
																	v6023 = v6077;
																	v6024 = v6078;
																	v6025 = v6079;
																	v6026 = v6080;
																	v6027 = v6081;
																	v6028 = v6082;
																	v6029 = v6083;
																	v6030 = v6084;
																	v6031 = v6085;
																	v6032 = false;
																}
																var v6149 = v6021;
																var v6150 = v6022;
																var v6151 = v6023;
																var v6152 = v6024;
																var v6153 = v6025;
																var v6154 = v6026;
																var v6155 = v6027;
																var v6156 = v6028;
																var v6157 = v6029;
																var v6158 = v6030;
																var v6159 = v6031;
																if v6032 {
																	let v6160 = colliders_[v3828 + 1u];
																	let v6161 = (v5344 * 3u);
																	let v6162 = v6160.x * 4u + v6161;
																	let v6163 = pool_[v6162];
																	let v6164 = pool_[v6162 + 1u];
																	let v6165 = pool_[v6162 + 2u];
																	let v6166 = ((v6164 | v6163) | v6165);
																	var v6167 = v5781;
																	var v6168 = v5780;
																	var v6169 = v5779;
																	var v6170 = v5777;
																	if ((v6166 & 1073741823u) != 0u) {
																		let v6171 = colliders_[v3828];
																		let v6172 = (v3875 - (v5777 * v5781));
																		let v6173 = (v3874 - (v5777 * v5780));
																		let v6174 = (v3873 - (v5777 * v5779));
																		let v6175 = v6171.z + v6161;
																		let v6176 = pool_[v6175 * 4u];
																		let v6177 = bitcast<f32>(v6176);
																		let v6178 = pool_[v6175 * 4u + 1u];
																		let v6179 = bitcast<f32>(v6178);
																		let v6180 = pool_[v6175 * 4u + 2u];
																		let v6181 = bitcast<f32>(v6180);
																		let v6182 = ((((v5241 * v6177) + (v5244 * v6179)) + (v5248 * v6181)) - v6174);
																		let v6183 = ((((v5242 * v6177) + (v5246 * v6179)) + (v5249 * v6181)) - v6173);
																		let v6184 = ((((v5243 * v6177) + (v5247 * v6179)) + (v5251 * v6181)) - v6172);
																		stack[0u] = bitcast<u32>(v6182);
																		stack[1u] = bitcast<u32>(v6183);
																		stack[2u] = bitcast<u32>(v6184);
																		let v6185 = pool_[v6175 * 4u + 4u];
																		let v6186 = bitcast<f32>(v6185);
																		let v6187 = pool_[v6175 * 4u + 5u];
																		let v6188 = bitcast<f32>(v6187);
																		let v6189 = pool_[v6175 * 4u + 6u];
																		let v6190 = bitcast<f32>(v6189);
																		let v6191 = ((((v5241 * v6186) + (v5244 * v6188)) + (v5248 * v6190)) - v6174);
																		let v6192 = ((((v5242 * v6186) + (v5246 * v6188)) + (v5249 * v6190)) - v6173);
																		let v6193 = ((((v5243 * v6186) + (v5247 * v6188)) + (v5251 * v6190)) - v6172);
																		stack[3u] = bitcast<u32>(v6191);
																		stack[4u] = bitcast<u32>(v6192);
																		stack[5u] = bitcast<u32>(v6193);
																		let v6194 = pool_[v6175 * 4u + 8u];
																		let v6195 = bitcast<f32>(v6194);
																		let v6196 = pool_[v6175 * 4u + 9u];
																		let v6197 = bitcast<f32>(v6196);
																		let v6198 = pool_[v6175 * 4u + 10u];
																		let v6199 = bitcast<f32>(v6198);
																		let v6200 = ((((v5241 * v6195) + (v5244 * v6197)) + (v5248 * v6199)) - v6174);
																		let v6201 = ((((v5242 * v6195) + (v5246 * v6197)) + (v5249 * v6199)) - v6173);
																		let v6202 = ((((v5243 * v6195) + (v5247 * v6197)) + (v5251 * v6199)) - v6172);
																		stack[6u] = bitcast<u32>(v6200);
																		stack[7u] = bitcast<u32>(v6201);
																		stack[8u] = bitcast<u32>(v6202);
																		let v6203 = (v6191 - v6182);
																		let v6204 = (v6192 - v6183);
																		let v6205 = (v6193 - v6184);
																		let v6206 = (v6200 - v6182);
																		let v6207 = (v6201 - v6183);
																		let v6208 = (v6202 - v6184);
																		let v6209 = ((v6204 * v6208) - (v6205 * v6207));
																		let v6210 = ((v6205 * v6206) - (v6203 * v6208));
																		let v6211 = ((v6203 * v6207) - (v6204 * v6206));
																		var v6212 = 1f;
																		if v5343 {
																			let v6213 = inverseSqrt((((v6211 * v6211) + ((v6209 * v6209) + (v6210 * v6210))) + 1e-30f));
																			v6212 = ((v5781 * (v6211 * v6213)) + ((v5779 * (v6209 * v6213)) + (v5780 * (v6210 * v6213))));
																		}
																		var v6214 = v5779;
																		var v6215 = v5780;
																		var v6216 = v5781;
																		if v5343 {
																			let v6217 = inverseSqrt((((v6211 * v6211) + ((v6209 * v6209) + (v6210 * v6210))) + 1e-30f));
																			let v6218 = select(1f, (-1f), (v6212 < 0f));
																			v6214 = (v6218 * (v6209 * v6217));
																			v6215 = (v6218 * (v6210 * v6217));
																			v6216 = (v6218 * (v6211 * v6217));
																		}
																		let v6219 = (((v5241 * v6214) + (v5242 * v6215)) + (v5243 * v6216));
																		let v6220 = (((v5244 * v6214) + (v5246 * v6215)) + (v5247 * v6216));
																		let v6221 = (((v5248 * v6214) + (v5249 * v6215)) + (v5251 * v6216));
																		let v6222 = (v6186 - v6177);
																		let v6223 = (v6188 - v6179);
																		let v6224 = (v6190 - v6181);
																		let v6225 = (v6195 - v6177);
																		let v6226 = (v6197 - v6179);
																		let v6227 = (v6199 - v6181);
																		let v6228 = sqrt(((v6221 * v6221) + ((v6219 * v6219) + (v6220 * v6220))));
																		let v6229 = select(v6228, (-v6228), (((((v6222 * v6226) - (v6223 * v6225)) * v6221) + ((((v6223 * v6227) - (v6224 * v6226)) * v6219) + (((v6224 * v6225) - (v6222 * v6227)) * v6220))) < 0f));
																		let v6230 = (v6229 * 0.001953125f);
																		let v6231 = (1f / (((v6209 * v6214) + (v6210 * v6215)) + (v6211 * v6216)));
																		let v6232 = min(min(v5263, v5264), v5266);
																		let v6233 = max(max((((v5241 * v5241) + (v5242 * v5242)) + (v5243 * v5243)), (((v5244 * v5244) + (v5246 * v5246)) + (v5247 * v5247))), (((v5248 * v5248) + (v5249 * v5249)) + (v5251 * v5251)));
																		let v6234 = ((!(v6232 == 0f)) & ((v6232 * v6232) > (v6233 * 0.6f)));
																		var v6235 = 0u;
																		var v6236 = f32();
																		var v6237 = f32();
																		var v6238 = f32();
																		var v6239 = f32();
																		var v6240 = f32();
																		var v6241 = f32();
																		var v6242 = f32();
																		var v6243 = f32();
																		var v6244 = u32();
																		loop {
																			let v6245 = v6235;
																			let v6246 = v6236;
																			let v6247 = v6237;
																			let v6248 = v6238;
																			let v6249 = v6239;
																			var v6250 = u32();
																			var v6251 = v6249;
																			var v6252 = v6248;
																			var v6253 = v6247;
																			var v6254 = v6246;
																			var v6255 = true;
																			if (v6245 != 3u) {
																				let v6256 = (v6245 + 1u);
																				let v6257 = v6162 + v6245;
																				let v6258 = pool_[v6257];
																				let v6259 = f32(i32(u32(i32((v6258 << 22u)) >> 22u)));
																				let v6260 = f32(i32(u32(i32((v6258 << 12u)) >> 22u)));
																				let v6261 = f32(i32(u32(i32((v6258 << 2u)) >> 22u)));
																				let v6262 = (v6230 * ((v5254 * v6261) + ((v5252 * v6259) + (v5253 * v6260))));
																				let v6263 = (v6230 * ((v5258 * v6261) + ((v5256 * v6259) + (v5257 * v6260))));
																				let v6264 = (v6230 * ((v5262 * v6261) + ((v5259 * v6259) + (v5261 * v6260))));
																				let v6265 = v6245 * 3u;
																				stack[v6265 + 9u] = bitcast<u32>(v6262);
																				stack[v6265 + 10u] = bitcast<u32>(v6263);
																				stack[v6265 + 11u] = bitcast<u32>(v6264);
																				let v6266 = select(v6234, true, (!(((v6264 * v6264) + ((v6262 * v6262) + (v6263 * v6263))) > 0.09f)));
																				let v6267 = (!v6266);
																				var v6268 = v5777;
																				var v6269 = v5779;
																				var v6270 = v5780;
																				var v6271 = v5781;
																				if v6266 {
																					let v6272 = ((v6245 + 2u) % 3u) * 3u;
																					let v6273 = stack[v6272];
																					let v6274 = stack[v6272 + 1u];
																					let v6275 = stack[v6272 + 2u];
																					let v6276 = select(v6256, 0u, (v6256 == 3u)) * 3u;
																					let v6277 = stack[v6276];
																					let v6278 = bitcast<f32>(v6277);
																					let v6279 = stack[v6276 + 1u];
																					let v6280 = bitcast<f32>(v6279);
																					let v6281 = stack[v6276 + 2u];
																					let v6282 = bitcast<f32>(v6281);
																					let v6283 = (bitcast<f32>(v6273) - v6278);
																					let v6284 = (bitcast<f32>(v6274) - v6280);
																					let v6285 = (bitcast<f32>(v6275) - v6282);
																					let v6286 = (v6231 * ((v6215 * v6285) - (v6216 * v6284)));
																					let v6287 = (v6231 * ((v6216 * v6283) - (v6214 * v6285)));
																					let v6288 = (v6231 * ((v6214 * v6284) - (v6215 * v6283)));
																					let v6289 = v6245 * 3u;
																					stack[v6289 + 18u] = bitcast<u32>(v6286);
																					stack[v6289 + 19u] = bitcast<u32>(v6287);
																					stack[v6289 + 20u] = bitcast<u32>(v6288);
																					local1[v6245] = bitcast<u32>((-((v6282 * v6288) + ((v6278 * v6286) + (v6280 * v6287)))));
																					v6268 = v6246;
																					v6269 = v6247;
																					v6270 = v6248;
																					v6271 = v6249;
																				}
																				v6250 = v6256;
																				v6251 = v6271;
																				v6252 = v6270;
																				v6253 = v6269;
																				v6254 = v6268;
																				v6255 = v6267;
																			}
																			if v6255 {
																				v6240 = v6251;
																				v6241 = v6252;
																				v6242 = v6253;
																				v6243 = v6254;
																				v6244 = v6245;
																				break;
																			}
																			else {
																				v6235 = v6250;
																				v6236 = v6254;
																				v6237 = v6253;
																				v6238 = v6252;
																				v6239 = v6251;
																				continue;
																			}
																		}
																		var v6290 = v6240;
																		var v6291 = v6241;
																		var v6292 = v6242;
																		var v6293 = v6243;
																		if (v6244 > 2u) {
																			var v6294 = 0u;
																			var v6295 = 0f;
																			var v6296 = 0f;
																			var v6297 = 0f;
																			var v6298 = 0f;
																			var v6299 = f32();
																			var v6300 = f32();
																			var v6301 = f32();
																			var v6302 = f32();
																			loop {
																				let v6303 = v6294;
																				let v6304 = v6295;
																				let v6305 = v6296;
																				let v6306 = v6297;
																				let v6307 = v6298;
																				let v6308 = (v6303 + 1u);
																				let v6309 = (v6308 == 3u);
																				let v6310 = select(v6308, 0u, v6309);
																				let v6311 = v6303 * 3u;
																				let v6312 = stack[v6311];
																				let v6313 = stack[v6311 + 1u];
																				let v6314 = stack[v6311 + 2u];
																				let v6315 = v6310 * 3u;
																				let v6316 = stack[v6315];
																				let v6317 = stack[v6315 + 1u];
																				let v6318 = stack[v6315 + 2u];
																				let v6319 = (bitcast<f32>(v6312) - bitcast<f32>(v6316));
																				let v6320 = (bitcast<f32>(v6313) - bitcast<f32>(v6317));
																				let v6321 = (bitcast<f32>(v6314) - bitcast<f32>(v6318));
																				let v6322 = v6303 * 3u;
																				let v6323 = stack[v6322 + 9u];
																				let v6324 = stack[v6322 + 10u];
																				let v6325 = stack[v6322 + 11u];
																				let v6326 = v6310 * 3u;
																				let v6327 = stack[v6326 + 9u];
																				let v6328 = stack[v6326 + 10u];
																				let v6329 = stack[v6326 + 11u];
																				let v6330 = (((v6319 * (bitcast<f32>(v6323) - bitcast<f32>(v6327))) + (v6320 * (bitcast<f32>(v6324) - bitcast<f32>(v6328)))) + (v6321 * (bitcast<f32>(v6325) - bitcast<f32>(v6329))));
																				let v6331 = ((v6330 * 0.5f) * min(max((4f - ((abs(v6330) * 4f) / (sqrt((((v6319 * v6319) + (v6320 * v6320)) + (v6321 * v6321))) * 0.7f))), 0f), 1f));
																				let v6332 = local1[v6303];
																				let v6333 = bitcast<f32>(v6332);
																				let v6334 = local1[v6310];
																				let v6335 = bitcast<f32>(v6334);
																				let v6336 = (v6304 + ((v6333 * v6335) * v6331));
																				let v6337 = v6303 * 3u;
																				let v6338 = stack[v6337 + 18u];
																				let v6339 = stack[v6337 + 19u];
																				let v6340 = stack[v6337 + 20u];
																				let v6341 = v6310 * 3u;
																				let v6342 = stack[v6341 + 18u];
																				let v6343 = stack[v6341 + 19u];
																				let v6344 = stack[v6341 + 20u];
																				let v6345 = (v6305 + (((v6335 * bitcast<f32>(v6338)) + (v6333 * bitcast<f32>(v6342))) * v6331));
																				let v6346 = (v6306 + (((v6335 * bitcast<f32>(v6339)) + (v6333 * bitcast<f32>(v6343))) * v6331));
																				let v6347 = (v6307 + (((v6335 * bitcast<f32>(v6340)) + (v6333 * bitcast<f32>(v6344))) * v6331));
																				if v6309 {
																					v6299 = v6336;
																					v6300 = v6345;
																					v6301 = v6346;
																					v6302 = v6347;
																					break;
																				}
																				else {
																					v6294 = v6308;
																					v6295 = v6336;
																					v6296 = v6345;
																					v6297 = v6346;
																					v6298 = v6347;
																					continue;
																				}
																			}
																			var v6348 = v5781;
																			var v6349 = v5780;
																			var v6350 = v5779;
																			var v6351 = v5777;
																			if (!(v6299 >= 0f)) {
																				let v6352 = min(max((((v6299 * 2f) / v140) + 2f), 0f), 1f);
																				let v6353 = ((v6216 * v6302) + ((v6215 * v6301) + (v6214 * v6300)));
																				let v6354 = (v6214 - ((v6300 - (v6214 * v6353)) * v6352));
																				let v6355 = (v6215 - ((v6301 - (v6215 * v6353)) * v6352));
																				let v6356 = (v6216 - ((v6302 - (v6216 * v6353)) * v6352));
																				let v6357 = inverseSqrt((((v6356 * v6356) + ((v6354 * v6354) + (v6355 * v6355))) + 1e-30f));
																				v6348 = (v6356 * v6357);
																				v6349 = (v6355 * v6357);
																				v6350 = (v6354 * v6357);
																				v6351 = (v5777 + (abs(v6212) * min((-v6299), v140)));
																			}
																			v6290 = v6348;
																			v6291 = v6349;
																			v6292 = v6350;
																			v6293 = v6351;
																		}
																		v6167 = v6290;
																		v6168 = v6291;
																		v6169 = v6292;
																		v6170 = v6293;
																	}
																	var v6358 = u32();
																	var v6359 = u32();
																	var v6360 = f32();
																	var v6361 = f32();
																	var v6362 = f32();
																	var v6363 = f32();
																	var v6364 = f32();
																	var v6365 = f32();
																	var v6366 = f32();
																	var v6367 = u32();
																	var v6368 = v6031;
																	var v6369 = true;
																	if v5352 {
																		let v6370 = colliders_[v3828];
																		let v6371 = v6370.z + v6161;
																		let v6372 = ((v5243 * v5781) + ((v5241 * v5779) + (v5242 * v5780)));
																		let v6373 = ((v5247 * v5781) + ((v5244 * v5779) + (v5246 * v5780)));
																		let v6374 = ((v5251 * v5781) + ((v5248 * v5779) + (v5249 * v5780)));
																		let v6375 = pool_[v6371 * 4u];
																		let v6376 = bitcast<f32>(v6375);
																		let v6377 = pool_[v6371 * 4u + 1u];
																		let v6378 = bitcast<f32>(v6377);
																		let v6379 = pool_[v6371 * 4u + 2u];
																		let v6380 = bitcast<f32>(v6379);
																		let v6381 = pool_[v6371 * 4u + 4u];
																		let v6382 = pool_[v6371 * 4u + 5u];
																		let v6383 = pool_[v6371 * 4u + 6u];
																		let v6384 = (bitcast<f32>(v6381) - v6376);
																		let v6385 = (bitcast<f32>(v6382) - v6378);
																		let v6386 = (bitcast<f32>(v6383) - v6380);
																		let v6387 = pool_[v6371 * 4u + 8u];
																		let v6388 = pool_[v6371 * 4u + 9u];
																		let v6389 = pool_[v6371 * 4u + 10u];
																		let v6390 = (bitcast<f32>(v6387) - v6376);
																		let v6391 = (bitcast<f32>(v6388) - v6378);
																		let v6392 = (bitcast<f32>(v6389) - v6380);
																		let v6393 = (((v6374 * ((v6384 * v6391) - (v6385 * v6390))) + ((v6372 * ((v6385 * v6392) - (v6386 * v6391))) + (v6373 * ((v6386 * v6390) - (v6384 * v6392))))) < 0f);
																		var v6394 = 0f;
																		var v6395 = 0u;
																		var v6396 = f32();
																		loop {
																			let v6397 = v6394;
																			let v6398 = v6395;
																			let v6399 = (v6398 + v6161);
																			let v6400 = (v6398 + 1u);
																			let v6401 = (v6400 == 3u);
																			let v6402 = (select(v6400, 0u, v6401) + v6161);
																			let v6403 = v6370.z + v6402;
																			let v6404 = pool_[v6403 * 4u];
																			let v6405 = pool_[v6403 * 4u + 1u];
																			let v6406 = pool_[v6403 * 4u + 2u];
																			let v6407 = v6370.z + v6399;
																			let v6408 = pool_[v6407 * 4u];
																			let v6409 = pool_[v6407 * 4u + 1u];
																			let v6410 = pool_[v6407 * 4u + 2u];
																			let v6411 = (bitcast<f32>(v6404) - bitcast<f32>(v6408));
																			let v6412 = (bitcast<f32>(v6405) - bitcast<f32>(v6409));
																			let v6413 = (bitcast<f32>(v6406) - bitcast<f32>(v6410));
																			let v6414 = v6160.x * 4u + v6399;
																			let v6415 = pool_[v6414];
																			let v6416 = v6160.x * 4u + v6402;
																			let v6417 = pool_[v6416];
																			let v6418 = ((v6411 * f32(i32((u32(i32((v6415 << 22u)) >> 22u) - u32(i32((v6417 << 22u)) >> 22u))))) + (v6412 * f32(i32((u32(i32((v6415 << 12u)) >> 22u) - u32(i32((v6417 << 12u)) >> 22u))))));
																			let v6419 = ((v6413 * f32(i32((u32(i32((v6415 << 2u)) >> 22u) - u32(i32((v6417 << 2u)) >> 22u))))) + v6418);
																			let v6420 = max(v6397, (select(v6419, (-v6419), v6393) / (((((v6411 * v6411) + (v6412 * v6412)) + (v6413 * v6413)) * 512f) + 1e-36f)));
																			if v6401 {
																				v6396 = v6420;
																				break;
																			}
																			else {
																				v6394 = v6420;
																				v6395 = v6400;
																				continue;
																			}
																		}
																		let v6421 = colliders_[v3828 + 25u];
																		var v6422 = v5239;
																		var v6423 = u32();
																		var v6424 = f32();
																		var v6425 = f32();
																		var v6426 = f32();
																		var v6427 = f32();
																		var v6428 = f32();
																		var v6429 = f32();
																		var v6430 = f32();
																		var v6431 = u32();
																		var v6432 = v6031;
																		if (!(bitcast<f32>(v6421.y) > 0f)) {
																			let v6433 = (v6396 / sqrt(((v6374 * v6374) + ((v6372 * v6372) + (v6373 * v6373)))));
																			let v6434 = select(0f, (-sqrt(v6433)), ((v105 * v6433) > 0.25f));
																			let v6435 = (v5781 * v6434);
																			let v6436 = (v5780 * v6434);
																			let v6437 = (v5779 * v6434);
																			let v6438 = colliders_[v3828 + 26u];
																			let v6439 = (v137 * bitcast<f32>(v6438.y));
																			let v6440 = (v137 * bitcast<f32>(v6438.z));
																			let v6441 = (v137 * bitcast<f32>(v6438.w));
																			let v6442 = select((v6441 * 1e+06f), v6441, v138);
																			let v6443 = (v6170 + (v105 * min((((((v6439 + v6440) + v6442) * 0.7853982f) / (((v6439 * v6442) + ((v6439 * v6440) + (v6440 * v6442))) + 1e-20f)) * 0.03f), 0.1f)));
																			let v6444 = colliders_[v3828 + 19u];
																			let v6445 = bitcast<f32>(v6444.z);
																			let v6446 = bitcast<f32>(v6444.w);
																			let v6447 = colliders_[v3828 + 20u];
																			let v6448 = bitcast<f32>(v6447.x);
																			let v6449 = bitcast<f32>(v6447.y);
																			let v6450 = bitcast<f32>(v6447.z);
																			let v6451 = bitcast<f32>(v6447.w);
																			let v6452 = colliders_[v3828 + 21u];
																			let v6453 = bitcast<f32>(v6452.x);
																			let v6454 = bitcast<f32>(v6452.y);
																			let v6455 = bitcast<f32>(v6452.z);
																			let v6456 = (((v6169 * v6445) + (v6168 * v6449)) + (v6167 * v6453));
																			let v6457 = (((v6169 * v6446) + (v6168 * v6450)) + (v6167 * v6454));
																			let v6458 = (((v6169 * v6448) + (v6168 * v6451)) + (v6167 * v6455));
																			let v6459 = (((v6437 * v6445) + (v6436 * v6449)) + (v6435 * v6453));
																			let v6460 = (((v6437 * v6446) + (v6436 * v6450)) + (v6435 * v6454));
																			let v6461 = (((v6437 * v6448) + (v6436 * v6451)) + (v6435 * v6455));
																			let v6462 = ((v5344 << 12u) | v3827);
																			var v6463 = 0u;
																			var v6464 = true;
																			if (v5239 != 0u) {
																				let v6465 = (!((((v6459 * v6459) + (v6460 * v6460)) + (v6461 * v6461)) == 0f));
																				let v6466 = (v6456 * v6443);
																				let v6467 = (v6457 * v6443);
																				let v6468 = (v6458 * v6443);
																				var v6469 = 0u;
																				var v6470 = bool();
																				var v6471 = u32();
																				loop {
																					let v6472 = v6469;
																					let v6473 = v6472 * 2u;
																					let v6474 = stack[v6473 * 4u + 67u];
																					let v6475 = bitcast<f32>(v6474);
																					var v6476 = u32();
																					var v6477 = true;
																					var v6478 = v6472;
																					var v6479 = true;
																					if (v6475 <= v6443) {
																						let v6480 = stack[v6473 * 4u + 64u];
																						let v6481 = bitcast<f32>(v6480);
																						let v6482 = stack[v6473 * 4u + 65u];
																						let v6483 = bitcast<f32>(v6482);
																						let v6484 = stack[v6473 * 4u + 66u];
																						let v6485 = bitcast<f32>(v6484);
																						let v6486 = (((v6456 * v6481) + (v6457 * v6483)) + (v6458 * v6485));
																						let v6487 = (v6486 > 0.42f);
																						var v6488 = false;
																						var v6489 = (!v6487);
																						if v6487 {
																							v6488 = true;
																							v6489 = (!((v6443 - v6475) < (v6475 * (1f - v6486))));
																						}
																						var v6490 = true;
																						var v6491 = v6488;
																						if v6489 {
																							var v6492 = bool();
																							var v6493 = false;
																							var v6494 = true;
																							if v6465 {
																								var v6495 = bool();
																								var v6496 = false;
																								if (!(v6486 > 0.48f)) {
																									v6495 = ((v6475 - ((v6468 * v6485) + ((v6466 * v6481) + (v6467 * v6483)))) <= (abs(v6475) * 0.3f));
																									v6496 = true;
																								}
																								v6492 = v6495;
																								v6493 = v6496;
																								v6494 = false;
																							}
																							var v6497 = v6492;
																							var v6498 = v6493;
																							if v6494 {
																								v6497 = (v6486 > 0.95f);
																								v6498 = true;
																							}
																							var v6499 = v6494;
																							var v6500 = false;
																							if v6498 {
																								v6499 = false;
																								v6500 = (!v6497);
																							}
																							v6490 = v6499;
																							v6491 = v6500;
																						}
																						var v6501 = u32();
																						var v6502 = v6490;
																						var v6503 = true;
																						if v6491 {
																							let v6504 = (v6472 + 1u);
																							v6501 = v6504;
																							v6502 = true;
																							v6503 = (v6504 == v5239);
																						}
																						v6476 = v6501;
																						v6477 = v6502;
																						v6478 = v5239;
																						v6479 = v6503;
																					}
																					if v6479 {
																						v6470 = v6477;
																						v6471 = v6478;
																						break;
																					}
																					else {
																						v6469 = v6476;
																						continue;
																					}
																				}
																				v6463 = v6471;
																				v6464 = v6470;
																			}
																			var v6505 = v5239;
																			var v6506 = u32();
																			var v6507 = f32();
																			var v6508 = f32();
																			var v6509 = f32();
																			var v6510 = f32();
																			var v6511 = f32();
																			var v6512 = f32();
																			var v6513 = f32();
																			var v6514 = u32();
																			var v6515 = v6031;
																			if v6464 {
																				var v6516 = v6463;
																				var v6517 = v6462;
																				var v6518 = v6461;
																				var v6519 = v6460;
																				var v6520 = v6459;
																				var v6521 = v6443;
																				var v6522 = v6458;
																				var v6523 = v6457;
																				var v6524 = v6456;
																				if (v6463 < v5239) {
																					let v6525 = (abs(v6443) * 0.3f);
																					var v6526 = v6463;
																					var v6527 = v6463;
																					var v6528 = v6462;
																					var v6529 = v6461;
																					var v6530 = v6460;
																					var v6531 = v6459;
																					var v6532 = v6443;
																					var v6533 = v6458;
																					var v6534 = v6457;
																					var v6535 = v6456;
																					var v6536 = f32();
																					var v6537 = f32();
																					var v6538 = f32();
																					var v6539 = f32();
																					var v6540 = f32();
																					var v6541 = f32();
																					var v6542 = f32();
																					var v6543 = u32();
																					var v6544 = u32();
																					loop {
																						let v6545 = v6526;
																						let v6546 = v6527;
																						let v6547 = v6528;
																						let v6548 = v6529;
																						let v6549 = v6530;
																						let v6550 = v6531;
																						let v6551 = v6532;
																						let v6552 = v6533;
																						let v6553 = v6534;
																						let v6554 = v6535;
																						let v6555 = v6545 * 2u;
																						let v6556 = stack[v6555 * 4u + 64u];
																						let v6557 = bitcast<f32>(v6556);
																						let v6558 = stack[v6555 * 4u + 65u];
																						let v6559 = bitcast<f32>(v6558);
																						let v6560 = stack[v6555 * 4u + 66u];
																						let v6561 = bitcast<f32>(v6560);
																						let v6562 = stack[v6555 * 4u + 67u];
																						let v6563 = bitcast<f32>(v6562);
																						let v6564 = stack[v6555 * 4u + 68u];
																						let v6565 = bitcast<f32>(v6564);
																						let v6566 = stack[v6555 * 4u + 69u];
																						let v6567 = bitcast<f32>(v6566);
																						let v6568 = stack[v6555 * 4u + 70u];
																						let v6569 = bitcast<f32>(v6568);
																						let v6570 = stack[v6555 * 4u + 71u];
																						let v6571 = (((v6456 * v6557) + (v6457 * v6559)) + (v6458 * v6561));
																						let v6572 = (v6571 > 0.42f);
																						var v6573 = false;
																						var v6574 = (!v6572);
																						if v6572 {
																							v6573 = true;
																							v6574 = (!((v6563 - v6443) < (v6443 * (1f - v6571))));
																						}
																						var v6575 = v6573;
																						if v6574 {
																							var v6576 = bool();
																							var v6577 = false;
																							var v6578 = true;
																							if (!((((v6565 * v6565) + (v6567 * v6567)) + (v6569 * v6569)) == 0f)) {
																								var v6579 = bool();
																								var v6580 = false;
																								if (!(v6571 > 0.48f)) {
																									v6579 = ((v6443 - ((v6458 * (v6561 * v6563)) + ((v6456 * (v6557 * v6563)) + (v6457 * (v6559 * v6563))))) <= v6525);
																									v6580 = true;
																								}
																								v6576 = v6579;
																								v6577 = v6580;
																								v6578 = false;
																							}
																							var v6581 = v6576;
																							var v6582 = v6577;
																							if v6578 {
																								v6581 = (v6571 > 0.95f);
																								v6582 = true;
																							}
																							var v6583 = false;
																							if v6582 {
																								v6583 = (!v6581);
																							}
																							v6575 = v6583;
																						}
																						var v6584 = v6554;
																						var v6585 = v6553;
																						var v6586 = v6552;
																						var v6587 = v6551;
																						var v6588 = v6550;
																						var v6589 = v6549;
																						var v6590 = v6548;
																						var v6591 = v6547;
																						var v6592 = v6546;
																						if v6575 {
																							let v6593 = v6546 * 2u;
																							stack[v6593 * 4u + 64u] = bitcast<u32>(v6554);
																							stack[v6593 * 4u + 65u] = bitcast<u32>(v6553);
																							stack[v6593 * 4u + 66u] = bitcast<u32>(v6552);
																							stack[v6593 * 4u + 67u] = bitcast<u32>(v6551);
																							stack[v6593 * 4u + 68u] = bitcast<u32>(v6550);
																							stack[v6593 * 4u + 69u] = bitcast<u32>(v6549);
																							stack[v6593 * 4u + 70u] = bitcast<u32>(v6548);
																							stack[v6593 * 4u + 71u] = v6547;
																							v6584 = v6557;
																							v6585 = v6559;
																							v6586 = v6561;
																							v6587 = v6563;
																							v6588 = v6565;
																							v6589 = v6567;
																							v6590 = v6569;
																							v6591 = v6570;
																							v6592 = (v6546 + 1u);
																						}
																						let v6594 = (v6545 + 1u);
																						if (v6594 == v5239) {
																							v6536 = v6584;
																							v6537 = v6585;
																							v6538 = v6586;
																							v6539 = v6587;
																							v6540 = v6588;
																							v6541 = v6589;
																							v6542 = v6590;
																							v6543 = v6591;
																							v6544 = v6592;
																							break;
																						}
																						else {
																							v6526 = v6594;
																							v6527 = v6592;
																							v6528 = v6591;
																							v6529 = v6590;
																							v6530 = v6589;
																							v6531 = v6588;
																							v6532 = v6587;
																							v6533 = v6586;
																							v6534 = v6585;
																							v6535 = v6584;
																							continue;
																						}
																					}
																					v6516 = v6544;
																					v6517 = v6543;
																					v6518 = v6542;
																					v6519 = v6541;
																					v6520 = v6540;
																					v6521 = v6539;
																					v6522 = v6538;
																					v6523 = v6537;
																					v6524 = v6536;
																				}
																				v6505 = v6516;
																				v6506 = v6517;
																				v6507 = v6518;
																				v6508 = v6519;
																				v6509 = v6520;
																				v6510 = v6521;
																				v6511 = v6522;
																				v6512 = v6523;
																				v6513 = v6524;
																				v6514 = v6516;
																				v6515 = (v6516 < 4u);
																			}
																			v6422 = v6505;
																			v6423 = v6506;
																			v6424 = v6507;
																			v6425 = v6508;
																			v6426 = v6509;
																			v6427 = v6510;
																			v6428 = v6511;
																			v6429 = v6512;
																			v6430 = v6513;
																			v6431 = v6514;
																			v6432 = v6515;
																		}
																		v6358 = v6422;
																		v6359 = v6423;
																		v6360 = v6424;
																		v6361 = v6425;
																		v6362 = v6426;
																		v6363 = v6427;
																		v6364 = v6428;
																		v6365 = v6429;
																		v6366 = v6430;
																		v6367 = v6431;
																		v6368 = v6432;
																		v6369 = false;
																	}
																	var v6595 = v6358;
																	var v6596 = v6359;
																	var v6597 = v6360;
																	var v6598 = v6361;
																	var v6599 = v6362;
																	var v6600 = v6363;
																	var v6601 = v6364;
																	var v6602 = v6365;
																	var v6603 = v6366;
																	var v6604 = v6367;
																	var v6605 = v6368;
																	if v6369 {
																		let v6606 = colliders_[v3828];
																		var v6607 = f32();
																		var v6608 = f32();
																		var v6609 = f32();
																		var v6610 = f32();
																		var v6611 = f32();
																		var v6612 = f32();
																		var v6613 = f32();
																		var v6614 = f32();
																		var v6615 = f32();
																		var v6616 = f32();
																		var v6617 = f32();
																		var v6618 = f32();
																		var v6619 = f32();
																		var v6620 = true;
																		if ((v6166 & 1073741824u) != 0u) {
																			let v6621 = (v5777 * v5779);
																			let v6622 = (v5777 * v5780);
																			let v6623 = (v5777 * v5781);
																			let v6624 = v6606.z + v6161;
																			let v6625 = pool_[v6624 * 4u];
																			let v6626 = bitcast<f32>(v6625);
																			let v6627 = pool_[v6624 * 4u + 1u];
																			let v6628 = bitcast<f32>(v6627);
																			let v6629 = pool_[v6624 * 4u + 2u];
																			let v6630 = bitcast<f32>(v6629);
																			let v6631 = pool_[v6624 * 4u + 4u];
																			let v6632 = bitcast<f32>(v6631);
																			let v6633 = pool_[v6624 * 4u + 5u];
																			let v6634 = bitcast<f32>(v6633);
																			let v6635 = pool_[v6624 * 4u + 6u];
																			let v6636 = bitcast<f32>(v6635);
																			let v6637 = pool_[v6624 * 4u + 8u];
																			let v6638 = bitcast<f32>(v6637);
																			let v6639 = pool_[v6624 * 4u + 9u];
																			let v6640 = bitcast<f32>(v6639);
																			let v6641 = pool_[v6624 * 4u + 10u];
																			let v6642 = bitcast<f32>(v6641);
																			var v6643 = v6626;
																			var v6644 = v6628;
																			var v6645 = v6630;
																			var v6646 = v6632;
																			var v6647 = v6634;
																			var v6648 = v6636;
																			var v6649 = v6638;
																			var v6650 = v6640;
																			var v6651 = v6642;
																			if v5315 {
																				let v6652 = colliders_[v3828 + 2u];
																				let v6653 = v6652.x + v6161;
																				let v6654 = pool_[v6653 * 4u];
																				let v6655 = pool_[v6653 * 4u + 1u];
																				let v6656 = pool_[v6653 * 4u + 2u];
																				let v6657 = pool_[v6653 * 4u + 4u];
																				let v6658 = pool_[v6653 * 4u + 5u];
																				let v6659 = pool_[v6653 * 4u + 6u];
																				let v6660 = pool_[v6653 * 4u + 8u];
																				let v6661 = pool_[v6653 * 4u + 9u];
																				let v6662 = pool_[v6653 * 4u + 10u];
																				v6643 = (v6626 - (v5277 * bitcast<f32>(v6654)));
																				v6644 = (v6628 - (v5277 * bitcast<f32>(v6655)));
																				v6645 = (v6630 - (v5277 * bitcast<f32>(v6656)));
																				v6646 = (v6632 - (v5277 * bitcast<f32>(v6657)));
																				v6647 = (v6634 - (v5277 * bitcast<f32>(v6658)));
																				v6648 = (v6636 - (v5277 * bitcast<f32>(v6659)));
																				v6649 = (v6638 - (v5277 * bitcast<f32>(v6660)));
																				v6650 = (v6640 - (v5277 * bitcast<f32>(v6661)));
																				v6651 = (v6642 - (v5277 * bitcast<f32>(v6662)));
																			}
																			let v6663 = (v3875 - v6623);
																			let v6664 = (v3874 - v6622);
																			let v6665 = (v3873 - v6621);
																			let v6666 = ((((v5241 * v6643) + (v5244 * v6644)) + (v5248 * v6645)) - v6665);
																			let v6667 = ((((v5242 * v6643) + (v5246 * v6644)) + (v5249 * v6645)) - v6664);
																			let v6668 = ((((v5243 * v6643) + (v5247 * v6644)) + (v5251 * v6645)) - v6663);
																			let v6669 = ((((v5241 * v6646) + (v5244 * v6647)) + (v5248 * v6648)) - v6665);
																			let v6670 = ((((v5242 * v6646) + (v5246 * v6647)) + (v5249 * v6648)) - v6664);
																			let v6671 = ((((v5243 * v6646) + (v5247 * v6647)) + (v5251 * v6648)) - v6663);
																			let v6672 = ((((v5241 * v6649) + (v5244 * v6650)) + (v5248 * v6651)) - v6665);
																			let v6673 = ((((v5242 * v6649) + (v5246 * v6650)) + (v5249 * v6651)) - v6664);
																			let v6674 = ((((v5243 * v6649) + (v5247 * v6650)) + (v5251 * v6651)) - v6663);
																			let v6675 = (v5777 * 0.01f);
																			var v6676 = v6668;
																			var v6677 = v6667;
																			var v6678 = v6666;
																			if (i32(v6163) <= i32(4294967295u)) {
																				let v6679 = (v6669 - v6666);
																				let v6680 = (v6670 - v6667);
																				let v6681 = (v6671 - v6668);
																				let v6682 = inverseSqrt((((v6681 * v6681) + ((v6679 * v6679) + (v6680 * v6680))) + 1e-30f));
																				let v6683 = (v6679 * v6682);
																				let v6684 = (v6680 * v6682);
																				let v6685 = (v6681 * v6682);
																				v6676 = ((v6666 * v6684) - (v6667 * v6683));
																				v6677 = ((v6668 * v6683) - (v6666 * v6685));
																				v6678 = ((v6667 * v6685) - (v6668 * v6684));
																			}
																			var v6686 = 0u;
																			if ((v6163 & 1073741824u) != 0u) {
																				v6686 = u32((sqrt(((v6676 * v6676) + ((v6677 * v6677) + (v6678 * v6678)))) < v6675));
																			}
																			var v6687 = v6671;
																			var v6688 = v6670;
																			var v6689 = v6669;
																			if (i32(v6164) <= i32(4294967295u)) {
																				let v6690 = (v6672 - v6669);
																				let v6691 = (v6673 - v6670);
																				let v6692 = (v6674 - v6671);
																				let v6693 = inverseSqrt((((v6692 * v6692) + ((v6690 * v6690) + (v6691 * v6691))) + 1e-30f));
																				let v6694 = (v6690 * v6693);
																				let v6695 = (v6691 * v6693);
																				let v6696 = (v6692 * v6693);
																				v6687 = ((v6669 * v6695) - (v6670 * v6694));
																				v6688 = ((v6671 * v6694) - (v6669 * v6696));
																				v6689 = ((v6670 * v6696) - (v6671 * v6695));
																			}
																			var v6697 = v6686;
																			if ((v6164 & 1073741824u) != 0u) {
																				v6697 = (v6686 | u32((sqrt(((v6687 * v6687) + ((v6688 * v6688) + (v6689 * v6689)))) < v6675)));
																			}
																			var v6698 = v6674;
																			var v6699 = v6673;
																			var v6700 = v6672;
																			if (i32(v6165) <= i32(4294967295u)) {
																				let v6701 = (v6666 - v6672);
																				let v6702 = (v6667 - v6673);
																				let v6703 = (v6668 - v6674);
																				let v6704 = inverseSqrt((((v6703 * v6703) + ((v6701 * v6701) + (v6702 * v6702))) + 1e-30f));
																				let v6705 = (v6701 * v6704);
																				let v6706 = (v6702 * v6704);
																				let v6707 = (v6703 * v6704);
																				v6698 = ((v6672 * v6706) - (v6673 * v6705));
																				v6699 = ((v6674 * v6705) - (v6672 * v6707));
																				v6700 = ((v6673 * v6707) - (v6674 * v6706));
																			}
																			var v6708 = v6697;
																			if ((v6165 & 1073741824u) != 0u) {
																				v6708 = (v6697 | u32((sqrt(((v6698 * v6698) + ((v6699 * v6699) + (v6700 * v6700)))) < v6675)));
																			}
																			var v6709 = v5781;
																			var v6710 = v5780;
																			var v6711 = v5779;
																			var v6712 = v5777;
																			if (v6708 != 0u) {
																				let v6713 = (v6669 - v6666);
																				let v6714 = (v6670 - v6667);
																				let v6715 = (v6671 - v6668);
																				let v6716 = (v6672 - v6666);
																				let v6717 = (v6673 - v6667);
																				let v6718 = (v6674 - v6668);
																				let v6719 = ((v6714 * v6718) - (v6715 * v6717));
																				let v6720 = ((v6715 * v6716) - (v6713 * v6718));
																				let v6721 = ((v6713 * v6717) - (v6714 * v6716));
																				let v6722 = inverseSqrt((((v6721 * v6721) + ((v6719 * v6719) + (v6720 * v6720))) + 1e-30f));
																				let v6723 = (v6719 * v6722);
																				let v6724 = (v6720 * v6722);
																				let v6725 = (v6721 * v6722);
																				let v6726 = ((v6623 * v6725) + ((v6621 * v6723) + (v6622 * v6724)));
																				let v6727 = (v6621 - (v6723 * v6726));
																				let v6728 = (v6622 - (v6724 * v6726));
																				let v6729 = (v6623 - (v6725 * v6726));
																				let v6730 = (v6621 + (v6727 * 2f));
																				let v6731 = (v6622 + (v6728 * 2f));
																				let v6732 = (v6623 + (v6729 * 2f));
																				let v6733 = (v6621 + (v6727 * 8f));
																				let v6734 = (v6622 + (v6728 * 8f));
																				let v6735 = (v6623 + (v6729 * 8f));
																				let v6736 = inverseSqrt((((v6735 * v6735) + ((v6733 * v6733) + (v6734 * v6734))) + 1e-30f));
																				v6709 = (v6736 * v6735);
																				v6710 = (v6736 * v6734);
																				v6711 = (v6736 * v6733);
																				v6712 = sqrt(((v6732 * v6732) + ((v6730 * v6730) + (v6731 * v6731))));
																			}
																			v6607 = v6709;
																			v6608 = v6710;
																			v6609 = v6711;
																			v6610 = v6712;
																			v6611 = v6626;
																			v6612 = v6628;
																			v6613 = v6630;
																			v6614 = v6632;
																			v6615 = v6634;
																			v6616 = v6636;
																			v6617 = v6638;
																			v6618 = v6640;
																			v6619 = v6642;
																			v6620 = false;
																		}
																		var v6737 = v6619;
																		var v6738 = v6618;
																		var v6739 = v6617;
																		var v6740 = v6616;
																		var v6741 = v6615;
																		var v6742 = v6614;
																		var v6743 = v6613;
																		var v6744 = v6612;
																		var v6745 = v6611;
																		var v6746 = v6610;
																		var v6747 = v6609;
																		var v6748 = v6608;
																		var v6749 = v6607;
																		if v6620 {
																			let v6750 = v6606.z + v6161;
																			let v6751 = pool_[v6750 * 4u];
																			let v6752 = pool_[v6750 * 4u + 1u];
																			let v6753 = pool_[v6750 * 4u + 2u];
																			let v6754 = pool_[v6750 * 4u + 4u];
																			let v6755 = pool_[v6750 * 4u + 5u];
																			let v6756 = pool_[v6750 * 4u + 6u];
																			let v6757 = pool_[v6750 * 4u + 8u];
																			let v6758 = pool_[v6750 * 4u + 9u];
																			let v6759 = pool_[v6750 * 4u + 10u];
																			v6737 = bitcast<f32>(v6759);
																			v6738 = bitcast<f32>(v6758);
																			v6739 = bitcast<f32>(v6757);
																			v6740 = bitcast<f32>(v6756);
																			v6741 = bitcast<f32>(v6755);
																			v6742 = bitcast<f32>(v6754);
																			v6743 = bitcast<f32>(v6753);
																			v6744 = bitcast<f32>(v6752);
																			v6745 = bitcast<f32>(v6751);
																			v6746 = v5777;
																			v6747 = v5779;
																			v6748 = v5780;
																			v6749 = v5781;
																		}
																		let v6760 = ((v6170 - v5777) + v6746);
																		var v6761 = v6745;
																		var v6762 = v6744;
																		var v6763 = v6743;
																		var v6764 = v6742;
																		var v6765 = v6741;
																		var v6766 = v6740;
																		var v6767 = v6739;
																		var v6768 = v6738;
																		var v6769 = v6737;
																		if v5315 {
																			let v6770 = colliders_[v3828 + 2u];
																			let v6771 = v6770.x + v6161;
																			let v6772 = pool_[v6771 * 4u];
																			let v6773 = pool_[v6771 * 4u + 1u];
																			let v6774 = pool_[v6771 * 4u + 2u];
																			let v6775 = pool_[v6771 * 4u + 4u];
																			let v6776 = pool_[v6771 * 4u + 5u];
																			let v6777 = pool_[v6771 * 4u + 6u];
																			let v6778 = pool_[v6771 * 4u + 8u];
																			let v6779 = pool_[v6771 * 4u + 9u];
																			let v6780 = pool_[v6771 * 4u + 10u];
																			v6761 = (v6745 - (v5277 * bitcast<f32>(v6772)));
																			v6762 = (v6744 - (v5277 * bitcast<f32>(v6773)));
																			v6763 = (v6743 - (v5277 * bitcast<f32>(v6774)));
																			v6764 = (v6742 - (v5277 * bitcast<f32>(v6775)));
																			v6765 = (v6741 - (v5277 * bitcast<f32>(v6776)));
																			v6766 = (v6740 - (v5277 * bitcast<f32>(v6777)));
																			v6767 = (v6739 - (v5277 * bitcast<f32>(v6778)));
																			v6768 = (v6738 - (v5277 * bitcast<f32>(v6779)));
																			v6769 = (v6737 - (v5277 * bitcast<f32>(v6780)));
																		}
																		let v6781 = (v6764 - v6761);
																		let v6782 = (v6765 - v6762);
																		let v6783 = (v6766 - v6763);
																		let v6784 = (v6767 - v6764);
																		let v6785 = (v6768 - v6765);
																		let v6786 = (v6769 - v6766);
																		let v6787 = (v6761 - v6767);
																		let v6788 = (v6762 - v6768);
																		let v6789 = (v6763 - v6769);
																		let v6790 = (((v5241 * v6781) + (v5244 * v6782)) + (v5248 * v6783));
																		let v6791 = (((v5242 * v6781) + (v5246 * v6782)) + (v5249 * v6783));
																		let v6792 = (((v5243 * v6781) + (v5247 * v6782)) + (v5251 * v6783));
																		let v6793 = inverseSqrt((((v6792 * v6792) + ((v6790 * v6790) + (v6791 * v6791))) + 1e-30f));
																		let v6794 = (v6793 * v6790);
																		let v6795 = (v6793 * v6791);
																		let v6796 = (v6793 * v6792);
																		var v6797 = v5779;
																		var v6798 = v5780;
																		var v6799 = v5781;
																		if (abs(((v5781 * v6796) + ((v5779 * v6794) + (v5780 * v6795)))) < 0.001f) {
																			v6797 = ((v5780 * v6796) - (v5781 * v6795));
																			v6798 = ((v5781 * v6794) - (v5779 * v6796));
																			v6799 = ((v5779 * v6795) - (v5780 * v6794));
																		}
																		let v6800 = (((v5241 * v6784) + (v5244 * v6785)) + (v5248 * v6786));
																		let v6801 = (((v5242 * v6784) + (v5246 * v6785)) + (v5249 * v6786));
																		let v6802 = (((v5243 * v6784) + (v5247 * v6785)) + (v5251 * v6786));
																		let v6803 = inverseSqrt((((v6802 * v6802) + ((v6800 * v6800) + (v6801 * v6801))) + 1e-30f));
																		let v6804 = (v6803 * v6800);
																		let v6805 = (v6803 * v6801);
																		let v6806 = (v6803 * v6802);
																		var v6807 = v6797;
																		var v6808 = v6798;
																		var v6809 = v6799;
																		if (abs(((v5781 * v6806) + ((v5779 * v6804) + (v5780 * v6805)))) < 0.001f) {
																			v6807 = ((v5780 * v6806) - (v5781 * v6805));
																			v6808 = ((v5781 * v6804) - (v5779 * v6806));
																			v6809 = ((v5779 * v6805) - (v5780 * v6804));
																		}
																		let v6810 = (((v5241 * v6787) + (v5244 * v6788)) + (v5248 * v6789));
																		let v6811 = (((v5242 * v6787) + (v5246 * v6788)) + (v5249 * v6789));
																		let v6812 = (((v5243 * v6787) + (v5247 * v6788)) + (v5251 * v6789));
																		let v6813 = inverseSqrt((((v6812 * v6812) + ((v6810 * v6810) + (v6811 * v6811))) + 1e-30f));
																		let v6814 = (v6813 * v6810);
																		let v6815 = (v6813 * v6811);
																		let v6816 = (v6813 * v6812);
																		var v6817 = v6807;
																		var v6818 = v6808;
																		var v6819 = v6809;
																		if (abs(((v5781 * v6816) + ((v5779 * v6814) + (v5780 * v6815)))) < 0.001f) {
																			v6817 = ((v5780 * v6816) - (v5781 * v6815));
																			v6818 = ((v5781 * v6814) - (v5779 * v6816));
																			v6819 = ((v5779 * v6815) - (v5780 * v6814));
																		}
																		let v6820 = inverseSqrt(max(v5777, 1e-09f));
																		let v6821 = colliders_[v3828 + 25u];
																		var v6822 = v5239;
																		var v6823 = u32();
																		var v6824 = f32();
																		var v6825 = f32();
																		var v6826 = f32();
																		var v6827 = f32();
																		var v6828 = f32();
																		var v6829 = f32();
																		var v6830 = f32();
																		var v6831 = u32();
																		var v6832 = v6368;
																		if (!(bitcast<f32>(v6821.y) > 0f)) {
																			let v6833 = (v6819 * v6820);
																			let v6834 = (v6818 * v6820);
																			let v6835 = (v6817 * v6820);
																			let v6836 = colliders_[v3828 + 26u];
																			let v6837 = (v137 * bitcast<f32>(v6836.y));
																			let v6838 = (v137 * bitcast<f32>(v6836.z));
																			let v6839 = (v137 * bitcast<f32>(v6836.w));
																			let v6840 = select((v6839 * 1e+06f), v6839, v138);
																			let v6841 = (v6760 + (v105 * min((((((v6837 + v6838) + v6840) * 0.7853982f) / (((v6837 * v6840) + ((v6837 * v6838) + (v6838 * v6840))) + 1e-20f)) * 0.03f), 0.1f)));
																			let v6842 = colliders_[v3828 + 19u];
																			let v6843 = bitcast<f32>(v6842.z);
																			let v6844 = bitcast<f32>(v6842.w);
																			let v6845 = colliders_[v3828 + 20u];
																			let v6846 = bitcast<f32>(v6845.x);
																			let v6847 = bitcast<f32>(v6845.y);
																			let v6848 = bitcast<f32>(v6845.z);
																			let v6849 = bitcast<f32>(v6845.w);
																			let v6850 = colliders_[v3828 + 21u];
																			let v6851 = bitcast<f32>(v6850.x);
																			let v6852 = bitcast<f32>(v6850.y);
																			let v6853 = bitcast<f32>(v6850.z);
																			let v6854 = (((v6747 * v6843) + (v6748 * v6847)) + (v6749 * v6851));
																			let v6855 = (((v6747 * v6844) + (v6748 * v6848)) + (v6749 * v6852));
																			let v6856 = (((v6747 * v6846) + (v6748 * v6849)) + (v6749 * v6853));
																			let v6857 = (((v6835 * v6843) + (v6834 * v6847)) + (v6833 * v6851));
																			let v6858 = (((v6835 * v6844) + (v6834 * v6848)) + (v6833 * v6852));
																			let v6859 = (((v6835 * v6846) + (v6834 * v6849)) + (v6833 * v6853));
																			let v6860 = ((v5344 << 12u) | v3827);
																			var v6861 = 0u;
																			var v6862 = true;
																			if (v5239 != 0u) {
																				let v6863 = (!((((v6857 * v6857) + (v6858 * v6858)) + (v6859 * v6859)) == 0f));
																				let v6864 = (v6854 * v6841);
																				let v6865 = (v6855 * v6841);
																				let v6866 = (v6856 * v6841);
																				var v6867 = 0u;
																				var v6868 = bool();
																				var v6869 = u32();
																				loop {
																					let v6870 = v6867;
																					let v6871 = v6870 * 2u;
																					let v6872 = stack[v6871 * 4u + 67u];
																					let v6873 = bitcast<f32>(v6872);
																					var v6874 = u32();
																					var v6875 = true;
																					var v6876 = v6870;
																					var v6877 = true;
																					if (v6873 <= v6841) {
																						let v6878 = stack[v6871 * 4u + 64u];
																						let v6879 = bitcast<f32>(v6878);
																						let v6880 = stack[v6871 * 4u + 65u];
																						let v6881 = bitcast<f32>(v6880);
																						let v6882 = stack[v6871 * 4u + 66u];
																						let v6883 = bitcast<f32>(v6882);
																						let v6884 = (((v6854 * v6879) + (v6855 * v6881)) + (v6856 * v6883));
																						let v6885 = (v6884 > 0.42f);
																						var v6886 = false;
																						var v6887 = (!v6885);
																						if v6885 {
																							v6886 = true;
																							v6887 = (!((v6841 - v6873) < (v6873 * (1f - v6884))));
																						}
																						var v6888 = true;
																						var v6889 = v6886;
																						if v6887 {
																							var v6890 = bool();
																							var v6891 = false;
																							var v6892 = true;
																							if v6863 {
																								var v6893 = bool();
																								var v6894 = false;
																								if (!(v6884 > 0.48f)) {
																									v6893 = ((v6873 - ((v6866 * v6883) + ((v6864 * v6879) + (v6865 * v6881)))) <= (abs(v6873) * 0.3f));
																									v6894 = true;
																								}
																								v6890 = v6893;
																								v6891 = v6894;
																								v6892 = false;
																							}
																							var v6895 = v6890;
																							var v6896 = v6891;
																							if v6892 {
																								v6895 = (v6884 > 0.95f);
																								v6896 = true;
																							}
																							var v6897 = v6892;
																							var v6898 = false;
																							if v6896 {
																								v6897 = false;
																								v6898 = (!v6895);
																							}
																							v6888 = v6897;
																							v6889 = v6898;
																						}
																						var v6899 = u32();
																						var v6900 = v6888;
																						var v6901 = true;
																						if v6889 {
																							let v6902 = (v6870 + 1u);
																							v6899 = v6902;
																							v6900 = true;
																							v6901 = (v6902 == v5239);
																						}
																						v6874 = v6899;
																						v6875 = v6900;
																						v6876 = v5239;
																						v6877 = v6901;
																					}
																					if v6877 {
																						v6868 = v6875;
																						v6869 = v6876;
																						break;
																					}
																					else {
																						v6867 = v6874;
																						continue;
																					}
																				}
																				v6861 = v6869;
																				v6862 = v6868;
																			}
																			var v6903 = v5239;
																			var v6904 = u32();
																			var v6905 = f32();
																			var v6906 = f32();
																			var v6907 = f32();
																			var v6908 = f32();
																			var v6909 = f32();
																			var v6910 = f32();
																			var v6911 = f32();
																			var v6912 = u32();
																			var v6913 = v6368;
																			if v6862 {
																				var v6914 = v6861;
																				var v6915 = v6860;
																				var v6916 = v6859;
																				var v6917 = v6858;
																				var v6918 = v6857;
																				var v6919 = v6841;
																				var v6920 = v6856;
																				var v6921 = v6855;
																				var v6922 = v6854;
																				if (v6861 < v5239) {
																					let v6923 = (abs(v6841) * 0.3f);
																					var v6924 = v6861;
																					var v6925 = v6861;
																					var v6926 = v6860;
																					var v6927 = v6859;
																					var v6928 = v6858;
																					var v6929 = v6857;
																					var v6930 = v6841;
																					var v6931 = v6856;
																					var v6932 = v6855;
																					var v6933 = v6854;
																					var v6934 = f32();
																					var v6935 = f32();
																					var v6936 = f32();
																					var v6937 = f32();
																					var v6938 = f32();
																					var v6939 = f32();
																					var v6940 = f32();
																					var v6941 = u32();
																					var v6942 = u32();
																					loop {
																						let v6943 = v6924;
																						let v6944 = v6925;
																						let v6945 = v6926;
																						let v6946 = v6927;
																						let v6947 = v6928;
																						let v6948 = v6929;
																						let v6949 = v6930;
																						let v6950 = v6931;
																						let v6951 = v6932;
																						let v6952 = v6933;
																						let v6953 = v6943 * 2u;
																						let v6954 = stack[v6953 * 4u + 64u];
																						let v6955 = bitcast<f32>(v6954);
																						let v6956 = stack[v6953 * 4u + 65u];
																						let v6957 = bitcast<f32>(v6956);
																						let v6958 = stack[v6953 * 4u + 66u];
																						let v6959 = bitcast<f32>(v6958);
																						let v6960 = stack[v6953 * 4u + 67u];
																						let v6961 = bitcast<f32>(v6960);
																						let v6962 = stack[v6953 * 4u + 68u];
																						let v6963 = bitcast<f32>(v6962);
																						let v6964 = stack[v6953 * 4u + 69u];
																						let v6965 = bitcast<f32>(v6964);
																						let v6966 = stack[v6953 * 4u + 70u];
																						let v6967 = bitcast<f32>(v6966);
																						let v6968 = stack[v6953 * 4u + 71u];
																						let v6969 = (((v6854 * v6955) + (v6855 * v6957)) + (v6856 * v6959));
																						let v6970 = (v6969 > 0.42f);
																						var v6971 = false;
																						var v6972 = (!v6970);
																						if v6970 {
																							v6971 = true;
																							v6972 = (!((v6961 - v6841) < (v6841 * (1f - v6969))));
																						}
																						var v6973 = v6971;
																						if v6972 {
																							var v6974 = bool();
																							var v6975 = false;
																							var v6976 = true;
																							if (!((((v6963 * v6963) + (v6965 * v6965)) + (v6967 * v6967)) == 0f)) {
																								var v6977 = bool();
																								var v6978 = false;
																								if (!(v6969 > 0.48f)) {
																									v6977 = ((v6841 - ((v6856 * (v6959 * v6961)) + ((v6854 * (v6955 * v6961)) + (v6855 * (v6957 * v6961))))) <= v6923);
																									v6978 = true;
																								}
																								v6974 = v6977;
																								v6975 = v6978;
																								v6976 = false;
																							}
																							var v6979 = v6974;
																							var v6980 = v6975;
																							if v6976 {
																								v6979 = (v6969 > 0.95f);
																								v6980 = true;
																							}
																							var v6981 = false;
																							if v6980 {
																								v6981 = (!v6979);
																							}
																							v6973 = v6981;
																						}
																						var v6982 = v6952;
																						var v6983 = v6951;
																						var v6984 = v6950;
																						var v6985 = v6949;
																						var v6986 = v6948;
																						var v6987 = v6947;
																						var v6988 = v6946;
																						var v6989 = v6945;
																						var v6990 = v6944;
																						if v6973 {
																							let v6991 = v6944 * 2u;
																							stack[v6991 * 4u + 64u] = bitcast<u32>(v6952);
																							stack[v6991 * 4u + 65u] = bitcast<u32>(v6951);
																							stack[v6991 * 4u + 66u] = bitcast<u32>(v6950);
																							stack[v6991 * 4u + 67u] = bitcast<u32>(v6949);
																							stack[v6991 * 4u + 68u] = bitcast<u32>(v6948);
																							stack[v6991 * 4u + 69u] = bitcast<u32>(v6947);
																							stack[v6991 * 4u + 70u] = bitcast<u32>(v6946);
																							stack[v6991 * 4u + 71u] = v6945;
																							v6982 = v6955;
																							v6983 = v6957;
																							v6984 = v6959;
																							v6985 = v6961;
																							v6986 = v6963;
																							v6987 = v6965;
																							v6988 = v6967;
																							v6989 = v6968;
																							v6990 = (v6944 + 1u);
																						}
																						let v6992 = (v6943 + 1u);
																						if (v6992 == v5239) {
																							v6934 = v6982;
																							v6935 = v6983;
																							v6936 = v6984;
																							v6937 = v6985;
																							v6938 = v6986;
																							v6939 = v6987;
																							v6940 = v6988;
																							v6941 = v6989;
																							v6942 = v6990;
																							break;
																						}
																						else {
																							v6924 = v6992;
																							v6925 = v6990;
																							v6926 = v6989;
																							v6927 = v6988;
																							v6928 = v6987;
																							v6929 = v6986;
																							v6930 = v6985;
																							v6931 = v6984;
																							v6932 = v6983;
																							v6933 = v6982;
																							continue;
																						}
																					}
																					v6914 = v6942;
																					v6915 = v6941;
																					v6916 = v6940;
																					v6917 = v6939;
																					v6918 = v6938;
																					v6919 = v6937;
																					v6920 = v6936;
																					v6921 = v6935;
																					v6922 = v6934;
																				}
																				v6903 = v6914;
																				v6904 = v6915;
																				v6905 = v6916;
																				v6906 = v6917;
																				v6907 = v6918;
																				v6908 = v6919;
																				v6909 = v6920;
																				v6910 = v6921;
																				v6911 = v6922;
																				v6912 = v6914;
																				v6913 = (v6914 < 4u);
																			}
																			v6822 = v6903;
																			v6823 = v6904;
																			v6824 = v6905;
																			v6825 = v6906;
																			v6826 = v6907;
																			v6827 = v6908;
																			v6828 = v6909;
																			v6829 = v6910;
																			v6830 = v6911;
																			v6831 = v6912;
																			v6832 = v6913;
																		}
																		v6595 = v6822;
																		v6596 = v6823;
																		v6597 = v6824;
																		v6598 = v6825;
																		v6599 = v6826;
																		v6600 = v6827;
																		v6601 = v6828;
																		v6602 = v6829;
																		v6603 = v6830;
																		v6604 = v6831;
																		v6605 = v6832;
																	}
																	v6149 = v6595;
																	v6150 = v6596;
																	v6151 = v6597;
																	v6152 = v6598;
																	v6153 = v6599;
																	v6154 = v6600;
																	v6155 = v6601;
																	v6156 = v6602;
																	v6157 = v6603;
																	v6158 = v6604;
																	v6159 = v6605;
																}
																var v6993 = v6149;
																if v6159 {
																	let v6994 = v6158 * 2u;
																	stack[v6994 * 4u + 64u] = bitcast<u32>(v6157);
																	stack[v6994 * 4u + 65u] = bitcast<u32>(v6156);
																	stack[v6994 * 4u + 66u] = bitcast<u32>(v6155);
																	stack[v6994 * 4u + 67u] = bitcast<u32>(v6154);
																	stack[v6994 * 4u + 68u] = bitcast<u32>(v6153);
																	stack[v6994 * 4u + 69u] = bitcast<u32>(v6152);
																	stack[v6994 * 4u + 70u] = bitcast<u32>(v6151);
																	stack[v6994 * 4u + 71u] = v6150;
																	v6993 = (v6158 + 1u);
																}
																v6020 = v6993;
															}
															var v6995 = v5234;
															var v6996 = v5235;
															var v6997 = v5236;
															var v6998 = v5237;
															if (v5238 == 1u) {
																v6995 = v5781;
																v6996 = v5780;
																v6997 = v5779;
																v6998 = v5777;
															}
															let v6999 = (v5238 + 1u);
															v5782 = v6020;
															v5783 = v6999;
															v5784 = v6998;
															v5785 = v6997;
															v5786 = v6996;
															v5787 = v6995;
															v5788 = (v6999 == 4u);
														}
														if v5788 {
															v5229 = v5782;
															break;
														}
														else {
															v5219 = v5781;
															v5220 = v5780;
															v5221 = v5779;
															v5222 = v5777;
															v5223 = v5787;
															v5224 = v5786;
															v5225 = v5785;
															v5226 = v5784;
															v5227 = v5783;
															v5228 = v5782;
															continue;
														}
													}
													v5145 = v5229;
												}
												v4203 = v5145;
											}
											let v7000 = colliders_[v3828 + 22u];
											let v7001 = colliders_[v3828 + 23u];
											let v7002 = bitcast<f32>(v7001.y);
											let v7003 = bitcast<f32>(v7001.z);
											let v7004 = bitcast<f32>(v7001.w);
											let v7005 = colliders_[v3828 + 21u];
											let v7006 = (v3324 - bitcast<f32>(v7005.w));
											let v7007 = (v3325 - bitcast<f32>(v7000.x));
											let v7008 = (v3326 - bitcast<f32>(v7000.y));
											let v7009 = (bitcast<f32>(v7000.z) + ((v7003 * v7008) - (v7004 * v7007)));
											let v7010 = (bitcast<f32>(v7000.w) + ((v7004 * v7006) - (v7002 * v7008)));
											let v7011 = (bitcast<f32>(v7001.x) + ((v7002 * v7007) - (v7003 * v7006)));
											let v7012 = colliders_[v3828 + 2u];
											let v7013 = (bitcast<f32>(v7012.z) + (sqrt(((v7011 * v7011) + ((v7009 * v7009) + (v7010 * v7010)))) * 2f));
											let v7014 = colliders_[v3828 + 24u];
											let v7015 = (v4194 - (v29 * v7013));
											let v7016 = min(v3824, v7015);
											let v7017 = min(v3826, (v7015 - select(3e+38f, (v139 * v7013), (v7014.w == 4294967295u))));
											let v7018 = (v3823 + 1u);
											if (v7018 == v3815) {
												v3820 = v7016;
												v3821 = v7017;
												v3822 = v4203;
												break;
											}
											else {
												v3816 = v7018;
												v3817 = v7016;
												v3818 = v4203;
												v3819 = v7017;
												continue;
											}
										}
										v3812 = v3820;
										v3813 = v3822;
										v3814 = v3821;
									}
									let v7019 = (v3348 + 8u);
									if (v3352 <= v7019) {
										v3340 = v3812;
										v3341 = v3813;
										v3342 = v3814;
										v3343 = v3353;
										break;
									}
									else {
										v3335 = (v3344 + 4294967288u);
										v3336 = v3814;
										v3337 = v3813;
										v3338 = v3812;
										v3339 = v7019;
										continue;
									}
								}
								let v7020 = select(v3340, min(v3342, v3343), (v3342 > v3327));
								if (v3341 != 0u) {
									let v7021 = (v3341 & 1u);
									var v7022 = 0u;
									var v7023 = true;
									if (v3341 != 1u) {
										let v7024 = (v3341 & 4294967294u);
										let v7025 = v19 + v157 * 2u;
										var v7026 = 0u;
										loop {
											let v7027 = v7026;
											let v7028 = v7027 * 2u;
											let v7029 = v7025 + (v7027 * v20) * 2u;
											let v7030 = stack[v7028 * 4u + 64u];
											let v7031 = stack[v7028 * 4u + 65u];
											let v7032 = stack[v7028 * 4u + 66u];
											let v7033 = stack[v7028 * 4u + 67u];
											let v7034 = stack[v7028 * 4u + 68u];
											let v7035 = stack[v7028 * 4u + 69u];
											let v7036 = stack[v7028 * 4u + 70u];
											let v7037 = stack[v7028 * 4u + 71u];
											contacts_[v7029] = vec4u(v7030, v7031, v7032, v7033);
											let v7038 = (v7027 | 1u);
											let v7039 = v7038 * 2u;
											let v7040 = v7025 + (v7038 * v20) * 2u;
											let v7041 = stack[v7039 * 4u + 64u];
											let v7042 = stack[v7039 * 4u + 65u];
											let v7043 = stack[v7039 * 4u + 66u];
											let v7044 = stack[v7039 * 4u + 67u];
											let v7045 = stack[v7039 * 4u + 68u];
											let v7046 = stack[v7039 * 4u + 69u];
											let v7047 = stack[v7039 * 4u + 70u];
											let v7048 = stack[v7039 * 4u + 71u];
											contacts_[v7029 + 1u] = vec4u(v7034, v7035, v7036, v7037);
											contacts_[v7040] = vec4u(v7041, v7042, v7043, v7044);
											let v7049 = (v7027 + 2u);
											contacts_[v7040 + 1u] = vec4u(v7045, v7046, v7047, v7048);
											if (v7049 == v7024) {
												break;
											}
											else {
												v7026 = v7049;
												continue;
											}
										}
										v7022 = v7024;
										v7023 = (v7021 != 0u);
									}
									if v7023 {
										let v7050 = v7022 * 2u;
										let v7051 = v19 + (v7022 * v20) * 2u;
										let v7052 = v7051 + v157 * 2u;
										let v7053 = stack[v7050 * 4u + 64u];
										let v7054 = stack[v7050 * 4u + 65u];
										let v7055 = stack[v7050 * 4u + 66u];
										let v7056 = stack[v7050 * 4u + 67u];
										let v7057 = stack[v7050 * 4u + 68u];
										let v7058 = stack[v7050 * 4u + 69u];
										let v7059 = stack[v7050 * 4u + 70u];
										let v7060 = stack[v7050 * 4u + 71u];
										contacts_[v7052] = vec4u(v7053, v7054, v7055, v7056);
										contacts_[v7052 + 1u] = vec4u(v7057, v7058, v7059, v7060);
									}
								}
								let v7061 = v17 * 2u + v157;
								nearby_[v7061] = vec2u(v3341, bitcast<u32>(v7020));
								v3318 = false;
							}
							if v3318 {
								let v7062 = v17 * 2u + v157;
								nearby_[v7062] = vec2u(0u, 4284592614u);
							}
						}
					}
				}
				let v7063 = (v155 + v1);
				let v7064 = state_[v7 + 1u];
				if (v7063 >= v7064.y) {
					break;
				}
				else {
					v154 = v7063;
					continue;
				}
			}
		}
	}
}
