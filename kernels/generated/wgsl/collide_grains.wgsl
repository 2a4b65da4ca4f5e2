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
					let v906 = (v190 * 0.8f);
					var v907 = v901;
					var v908 = v902;
					var v909 = v903;
					var v910 = v889;
					var v911 = v890;
					var v912 = v891;
					if v191 {
						var v913 = 0u;
						var v914 = v891;
						var v915 = v890;
						var v916 = v889;
						var v917 = v903;
						var v918 = v902;
						var v919 = v901;
						var v920 = f32();
						var v921 = f32();
						var v922 = f32();
						var v923 = f32();
						var v924 = f32();
						var v925 = f32();
						loop {
							let v926 = v913;
							let v927 = v914;
							let v928 = v915;
							let v929 = v916;
							let v930 = v917;
							let v931 = v918;
							let v932 = v919;
							var v933 = 0u;
							var v934 = v927;
							var v935 = v928;
							var v936 = v929;
							var v937 = v930;
							var v938 = v931;
							var v939 = v932;
							var v940 = f32();
							var v941 = f32();
							var v942 = f32();
							var v943 = f32();
							var v944 = f32();
							var v945 = f32();
							loop {
								let v946 = v933;
								let v947 = v934;
								let v948 = v935;
								let v949 = v936;
								let v950 = v937;
								let v951 = v938;
								let v952 = v939;
								let v953 = v165 + (v946 * v164) * 2u;
								let v954 = contacts_[v953];
								let v955 = bitcast<f32>(v954.x);
								let v956 = bitcast<f32>(v954.y);
								let v957 = bitcast<f32>(v954.z);
								let v958 = bitcast<f32>(v954.w);
								let v959 = contacts_[v953 + 1u];
								var v960 = v947;
								var v961 = v948;
								var v962 = v949;
								var v963 = v950;
								var v964 = v951;
								var v965 = v952;
								if (!((v958 < 0f) | (v958 > v105))) {
									let v966 = (v959.w & 4095u);
									let v967 = v26 + v966 * 27u;
									let v968 = colliders_[v967 + 16u];
									let v969 = colliders_[v967 + 17u];
									let v970 = (((v955 * bitcast<f32>(v968.z)) + (v956 * bitcast<f32>(v968.w))) + (v957 * bitcast<f32>(v969.x)));
									let v971 = (((v955 * bitcast<f32>(v969.y)) + (v956 * bitcast<f32>(v969.z))) + (v957 * bitcast<f32>(v969.w)));
									let v972 = colliders_[v967 + 18u];
									let v973 = (((v955 * bitcast<f32>(v972.x)) + (v956 * bitcast<f32>(v972.y))) + (v957 * bitcast<f32>(v972.z)));
									let v974 = colliders_[v967 + 19u];
									let v975 = bitcast<f32>(v974.z);
									let v976 = bitcast<f32>(v974.w);
									let v977 = colliders_[v967 + 20u];
									let v978 = bitcast<f32>(v977.x);
									let v979 = bitcast<f32>(v977.y);
									let v980 = bitcast<f32>(v977.z);
									let v981 = bitcast<f32>(v977.w);
									let v982 = colliders_[v967 + 21u];
									let v983 = bitcast<f32>(v982.x);
									let v984 = bitcast<f32>(v982.y);
									let v985 = bitcast<f32>(v982.z);
									let v986 = (((v970 * v975) + (v971 * v979)) + (v973 * v983));
									let v987 = (((v970 * v976) + (v971 * v980)) + (v973 * v984));
									let v988 = (((v970 * v978) + (v971 * v981)) + (v973 * v985));
									let v989 = colliders_[v967 + 2u];
									let v990 = (!(bitcast<f32>(v989.z) == 0f));
									var v991 = 0f;
									var v992 = 0f;
									var v993 = 0f;
									if v990 {
										let v994 = colliders_[v967 + 21u];
										let v995 = colliders_[v967 + 22u];
										let v996 = (v952 - bitcast<f32>(v994.w));
										let v997 = (v951 - bitcast<f32>(v995.x));
										let v998 = (v950 - bitcast<f32>(v995.y));
										let v999 = (((v975 * v996) + (v976 * v997)) + (v978 * v998));
										let v1000 = (((v979 * v996) + (v980 * v997)) + (v981 * v998));
										let v1001 = (((v983 * v996) + (v984 * v997)) + (v985 * v998));
										let v1002 = colliders_[v967 + 2u];
										let v1003 = bitcast<f32>(v1002.w);
										let v1004 = colliders_[v967];
										let v1005 = ((v959.w >> 12u) * 3u);
										let v1006 = v1004.z + v1005;
										let v1007 = pool_[v1006 * 4u];
										let v1008 = bitcast<f32>(v1007);
										let v1009 = pool_[v1006 * 4u + 1u];
										let v1010 = bitcast<f32>(v1009);
										let v1011 = pool_[v1006 * 4u + 2u];
										let v1012 = bitcast<f32>(v1011);
										let v1013 = pool_[v1006 * 4u + 4u];
										let v1014 = bitcast<f32>(v1013);
										let v1015 = pool_[v1006 * 4u + 5u];
										let v1016 = bitcast<f32>(v1015);
										let v1017 = pool_[v1006 * 4u + 6u];
										let v1018 = bitcast<f32>(v1017);
										let v1019 = pool_[v1006 * 4u + 8u];
										let v1020 = bitcast<f32>(v1019);
										let v1021 = pool_[v1006 * 4u + 9u];
										let v1022 = bitcast<f32>(v1021);
										let v1023 = pool_[v1006 * 4u + 10u];
										let v1024 = bitcast<f32>(v1023);
										var v1025 = v1008;
										var v1026 = v1010;
										var v1027 = v1012;
										var v1028 = v1014;
										var v1029 = v1016;
										var v1030 = v1018;
										var v1031 = v1020;
										var v1032 = v1022;
										var v1033 = v1024;
										if (!(v1003 == 0f)) {
											let v1034 = colliders_[v967 + 2u];
											let v1035 = v1034.x + v1005;
											let v1036 = pool_[v1035 * 4u];
											let v1037 = pool_[v1035 * 4u + 1u];
											let v1038 = pool_[v1035 * 4u + 2u];
											let v1039 = pool_[v1035 * 4u + 4u];
											let v1040 = pool_[v1035 * 4u + 5u];
											let v1041 = pool_[v1035 * 4u + 6u];
											let v1042 = pool_[v1035 * 4u + 8u];
											let v1043 = pool_[v1035 * 4u + 9u];
											let v1044 = pool_[v1035 * 4u + 10u];
											v1025 = (v1008 - (v1003 * bitcast<f32>(v1036)));
											v1026 = (v1010 - (v1003 * bitcast<f32>(v1037)));
											v1027 = (v1012 - (v1003 * bitcast<f32>(v1038)));
											v1028 = (v1014 - (v1003 * bitcast<f32>(v1039)));
											v1029 = (v1016 - (v1003 * bitcast<f32>(v1040)));
											v1030 = (v1018 - (v1003 * bitcast<f32>(v1041)));
											v1031 = (v1020 - (v1003 * bitcast<f32>(v1042)));
											v1032 = (v1022 - (v1003 * bitcast<f32>(v1043)));
											v1033 = (v1024 - (v1003 * bitcast<f32>(v1044)));
										}
										let v1045 = colliders_[v967 + 7u];
										let v1046 = colliders_[v967 + 8u];
										let v1047 = colliders_[v967 + 9u];
										let v1048 = (((v999 * bitcast<f32>(v1045.y)) + (v1000 * bitcast<f32>(v1046.x))) + (v1001 * bitcast<f32>(v1046.w)));
										let v1049 = (((v999 * bitcast<f32>(v1045.z)) + (v1000 * bitcast<f32>(v1046.y))) + (v1001 * bitcast<f32>(v1047.x)));
										let v1050 = (((v999 * bitcast<f32>(v1045.w)) + (v1000 * bitcast<f32>(v1046.z))) + (v1001 * bitcast<f32>(v1047.y)));
										let v1051 = (v1028 - v1025);
										let v1052 = (v1029 - v1026);
										let v1053 = (v1030 - v1027);
										let v1054 = (v1031 - v1025);
										let v1055 = (v1032 - v1026);
										let v1056 = (v1033 - v1027);
										let v1057 = ((v1052 * v1056) - (v1053 * v1055));
										let v1058 = ((v1053 * v1054) - (v1051 * v1056));
										let v1059 = ((v1051 * v1055) - (v1052 * v1054));
										let v1060 = (v1025 - v1048);
										let v1061 = (v1026 - v1049);
										let v1062 = (v1027 - v1050);
										let v1063 = (v1028 - v1048);
										let v1064 = (v1029 - v1049);
										let v1065 = (v1030 - v1050);
										let v1066 = (v1031 - v1048);
										let v1067 = (v1032 - v1049);
										let v1068 = (v1033 - v1050);
										let v1069 = max(((v1059 * ((v1063 * v1067) - (v1066 * v1064))) + ((v1057 * ((v1064 * v1068) - (v1067 * v1065))) + (v1058 * ((v1066 * v1065) - (v1063 * v1068))))), 1e-30f);
										let v1070 = max(((v1059 * ((v1066 * v1061) - (v1060 * v1067))) + ((v1057 * ((v1067 * v1062) - (v1061 * v1068))) + (v1058 * ((v1060 * v1068) - (v1066 * v1062))))), 1e-30f);
										let v1071 = max(((v1059 * ((v1060 * v1064) - (v1063 * v1061))) + ((v1057 * ((v1061 * v1065) - (v1064 * v1062))) + (v1058 * ((v1063 * v1062) - (v1060 * v1065))))), 1e-30f);
										let v1072 = (1f / (v1071 + (v1069 + v1070)));
										let v1073 = (v1069 * v1072);
										let v1074 = (v1070 * v1072);
										let v1075 = (v1071 * v1072);
										let v1076 = colliders_[v967 + 2u];
										let v1077 = v1076.x + v1005;
										let v1078 = pool_[v1077 * 4u];
										let v1079 = pool_[v1077 * 4u + 1u];
										let v1080 = pool_[v1077 * 4u + 2u];
										let v1081 = pool_[v1077 * 4u + 4u];
										let v1082 = pool_[v1077 * 4u + 5u];
										let v1083 = pool_[v1077 * 4u + 6u];
										let v1084 = pool_[v1077 * 4u + 8u];
										let v1085 = pool_[v1077 * 4u + 9u];
										let v1086 = pool_[v1077 * 4u + 10u];
										let v1087 = ((bitcast<f32>(v1084) * v1075) + ((bitcast<f32>(v1078) * v1073) + (bitcast<f32>(v1081) * v1074)));
										let v1088 = ((bitcast<f32>(v1085) * v1075) + ((bitcast<f32>(v1079) * v1073) + (bitcast<f32>(v1082) * v1074)));
										let v1089 = ((bitcast<f32>(v1086) * v1075) + ((bitcast<f32>(v1080) * v1073) + (bitcast<f32>(v1083) * v1074)));
										let v1090 = colliders_[v967 + 5u];
										let v1091 = colliders_[v967 + 6u];
										let v1092 = (((bitcast<f32>(v1090.x) * v1087) + (bitcast<f32>(v1090.w) * v1088)) + (v1089 * bitcast<f32>(v1091.z)));
										let v1093 = (((bitcast<f32>(v1090.y) * v1087) + (bitcast<f32>(v1091.x) * v1088)) + (v1089 * bitcast<f32>(v1091.w)));
										let v1094 = (((bitcast<f32>(v1090.z) * v1087) + (bitcast<f32>(v1091.y) * v1088)) + (v1089 * bitcast<f32>(v1045.x)));
										v991 = (((v978 * v1092) + (v981 * v1093)) + (v985 * v1094));
										v992 = (((v976 * v1092) + (v980 * v1093)) + (v984 * v1094));
										v993 = (((v975 * v1092) + (v979 * v1093)) + (v983 * v1094));
									}
									let v1095 = colliders_[v967 + 18u];
									let v1096 = bitcast<f32>(v1095.w);
									let v1097 = colliders_[v967 + 19u];
									let v1098 = bitcast<f32>(v1097.x);
									let v1099 = bitcast<f32>(v1097.y);
									let v1100 = (((v988 * ((v950 - v176) - (v29 * v991))) + ((v986 * ((v952 - v174) - (v29 * v993))) + (v987 * ((v951 - v175) - (v29 * v992))))) + ((((v986 - v955) * (v174 - v1096)) + ((v987 - v956) * (v175 - v1098))) + ((v988 - v957) * (v176 - v1099))));
									let v1101 = colliders_[v967 + 21u];
									let v1102 = bitcast<f32>(v1101.w);
									let v1103 = colliders_[v967 + 22u];
									let v1104 = bitcast<f32>(v1103.x);
									let v1105 = bitcast<f32>(v1103.y);
									let v1106 = ((v906 - v958) - (v1100 - (((v986 * (v1102 - v1096)) + (v987 * (v1104 - v1098))) + (v988 * (v1105 - v1099)))));
									var v1107 = v947;
									var v1108 = v948;
									var v1109 = v949;
									var v1110 = v950;
									var v1111 = v951;
									var v1112 = v952;
									if (!(v1106 <= 0f)) {
										let v1113 = (v952 + (v986 * v1106));
										let v1114 = (v951 + (v987 * v1106));
										let v1115 = (v950 + (v988 * v1106));
										let v1116 = colliders_[v967 + 22u];
										let v1117 = colliders_[v967 + 23u];
										let v1118 = bitcast<f32>(v1117.y);
										let v1119 = bitcast<f32>(v1117.z);
										let v1120 = bitcast<f32>(v1117.w);
										let v1121 = (v1113 - v1102);
										let v1122 = (v1114 - v1104);
										let v1123 = (v1115 - v1105);
										let v1124 = (bitcast<f32>(v1116.z) + ((v1123 * v1119) - (v1122 * v1120)));
										let v1125 = (bitcast<f32>(v1116.w) + ((v1121 * v1120) - (v1123 * v1118)));
										let v1126 = (bitcast<f32>(v1117.x) + ((v1122 * v1118) - (v1121 * v1119)));
										var v1127 = 0f;
										var v1128 = 0f;
										var v1129 = 0f;
										if v990 {
											let v1130 = ((v978 * v1123) + ((v975 * v1121) + (v976 * v1122)));
											let v1131 = ((v981 * v1123) + ((v979 * v1121) + (v980 * v1122)));
											let v1132 = ((v985 * v1123) + ((v983 * v1121) + (v984 * v1122)));
											let v1133 = colliders_[v967 + 2u];
											let v1134 = bitcast<f32>(v1133.w);
											let v1135 = colliders_[v967];
											let v1136 = ((v959.w >> 12u) * 3u);
											let v1137 = v1135.z + v1136;
											let v1138 = pool_[v1137 * 4u];
											let v1139 = bitcast<f32>(v1138);
											let v1140 = pool_[v1137 * 4u + 1u];
											let v1141 = bitcast<f32>(v1140);
											let v1142 = pool_[v1137 * 4u + 2u];
											let v1143 = bitcast<f32>(v1142);
											let v1144 = pool_[v1137 * 4u + 4u];
											let v1145 = bitcast<f32>(v1144);
											let v1146 = pool_[v1137 * 4u + 5u];
											let v1147 = bitcast<f32>(v1146);
											let v1148 = pool_[v1137 * 4u + 6u];
											let v1149 = bitcast<f32>(v1148);
											let v1150 = pool_[v1137 * 4u + 8u];
											let v1151 = bitcast<f32>(v1150);
											let v1152 = pool_[v1137 * 4u + 9u];
											let v1153 = bitcast<f32>(v1152);
											let v1154 = pool_[v1137 * 4u + 10u];
											let v1155 = bitcast<f32>(v1154);
											var v1156 = v1139;
											var v1157 = v1141;
											var v1158 = v1143;
											var v1159 = v1145;
											var v1160 = v1147;
											var v1161 = v1149;
											var v1162 = v1151;
											var v1163 = v1153;
											var v1164 = v1155;
											if (!(v1134 == 0f)) {
												let v1165 = colliders_[v967 + 2u];
												let v1166 = v1165.x + v1136;
												let v1167 = pool_[v1166 * 4u];
												let v1168 = pool_[v1166 * 4u + 1u];
												let v1169 = pool_[v1166 * 4u + 2u];
												let v1170 = pool_[v1166 * 4u + 4u];
												let v1171 = pool_[v1166 * 4u + 5u];
												let v1172 = pool_[v1166 * 4u + 6u];
												let v1173 = pool_[v1166 * 4u + 8u];
												let v1174 = pool_[v1166 * 4u + 9u];
												let v1175 = pool_[v1166 * 4u + 10u];
												v1156 = (v1139 - (v1134 * bitcast<f32>(v1167)));
												v1157 = (v1141 - (v1134 * bitcast<f32>(v1168)));
												v1158 = (v1143 - (v1134 * bitcast<f32>(v1169)));
												v1159 = (v1145 - (v1134 * bitcast<f32>(v1170)));
												v1160 = (v1147 - (v1134 * bitcast<f32>(v1171)));
												v1161 = (v1149 - (v1134 * bitcast<f32>(v1172)));
												v1162 = (v1151 - (v1134 * bitcast<f32>(v1173)));
												v1163 = (v1153 - (v1134 * bitcast<f32>(v1174)));
												v1164 = (v1155 - (v1134 * bitcast<f32>(v1175)));
											}
											let v1176 = colliders_[v967 + 7u];
											let v1177 = colliders_[v967 + 8u];
											let v1178 = colliders_[v967 + 9u];
											let v1179 = (((v1130 * bitcast<f32>(v1176.y)) + (v1131 * bitcast<f32>(v1177.x))) + (v1132 * bitcast<f32>(v1177.w)));
											let v1180 = (((v1130 * bitcast<f32>(v1176.z)) + (v1131 * bitcast<f32>(v1177.y))) + (v1132 * bitcast<f32>(v1178.x)));
											let v1181 = (((v1130 * bitcast<f32>(v1176.w)) + (v1131 * bitcast<f32>(v1177.z))) + (v1132 * bitcast<f32>(v1178.y)));
											let v1182 = (v1159 - v1156);
											let v1183 = (v1160 - v1157);
											let v1184 = (v1161 - v1158);
											let v1185 = (v1162 - v1156);
											let v1186 = (v1163 - v1157);
											let v1187 = (v1164 - v1158);
											let v1188 = ((v1183 * v1187) - (v1184 * v1186));
											let v1189 = ((v1184 * v1185) - (v1182 * v1187));
											let v1190 = ((v1182 * v1186) - (v1183 * v1185));
											let v1191 = (v1156 - v1179);
											let v1192 = (v1157 - v1180);
											let v1193 = (v1158 - v1181);
											let v1194 = (v1159 - v1179);
											let v1195 = (v1160 - v1180);
											let v1196 = (v1161 - v1181);
											let v1197 = (v1162 - v1179);
											let v1198 = (v1163 - v1180);
											let v1199 = (v1164 - v1181);
											let v1200 = max(((v1190 * ((v1194 * v1198) - (v1197 * v1195))) + ((v1188 * ((v1195 * v1199) - (v1198 * v1196))) + (v1189 * ((v1197 * v1196) - (v1194 * v1199))))), 1e-30f);
											let v1201 = max(((v1190 * ((v1197 * v1192) - (v1191 * v1198))) + ((v1188 * ((v1198 * v1193) - (v1192 * v1199))) + (v1189 * ((v1191 * v1199) - (v1197 * v1193))))), 1e-30f);
											let v1202 = max(((v1190 * ((v1191 * v1195) - (v1194 * v1192))) + ((v1188 * ((v1192 * v1196) - (v1195 * v1193))) + (v1189 * ((v1194 * v1193) - (v1191 * v1196))))), 1e-30f);
											let v1203 = (1f / (v1202 + (v1200 + v1201)));
											let v1204 = (v1200 * v1203);
											let v1205 = (v1201 * v1203);
											let v1206 = (v1202 * v1203);
											let v1207 = colliders_[v967 + 2u];
											let v1208 = v1207.x + v1136;
											let v1209 = pool_[v1208 * 4u];
											let v1210 = pool_[v1208 * 4u + 1u];
											let v1211 = pool_[v1208 * 4u + 2u];
											let v1212 = pool_[v1208 * 4u + 4u];
											let v1213 = pool_[v1208 * 4u + 5u];
											let v1214 = pool_[v1208 * 4u + 6u];
											let v1215 = pool_[v1208 * 4u + 8u];
											let v1216 = pool_[v1208 * 4u + 9u];
											let v1217 = pool_[v1208 * 4u + 10u];
											let v1218 = ((bitcast<f32>(v1215) * v1206) + ((bitcast<f32>(v1209) * v1204) + (bitcast<f32>(v1212) * v1205)));
											let v1219 = ((bitcast<f32>(v1216) * v1206) + ((bitcast<f32>(v1210) * v1204) + (bitcast<f32>(v1213) * v1205)));
											let v1220 = ((bitcast<f32>(v1217) * v1206) + ((bitcast<f32>(v1211) * v1204) + (bitcast<f32>(v1214) * v1205)));
											let v1221 = colliders_[v967 + 5u];
											let v1222 = colliders_[v967 + 6u];
											let v1223 = (((bitcast<f32>(v1221.x) * v1218) + (bitcast<f32>(v1221.w) * v1219)) + (v1220 * bitcast<f32>(v1222.z)));
											let v1224 = (((bitcast<f32>(v1221.y) * v1218) + (bitcast<f32>(v1222.x) * v1219)) + (v1220 * bitcast<f32>(v1222.w)));
											let v1225 = (((bitcast<f32>(v1221.z) * v1218) + (bitcast<f32>(v1222.y) * v1219)) + (v1220 * bitcast<f32>(v1176.x)));
											v1127 = (((v978 * v1223) + (v981 * v1224)) + (v985 * v1225));
											v1128 = (((v976 * v1223) + (v980 * v1224)) + (v984 * v1225));
											v1129 = (((v975 * v1223) + (v979 * v1224)) + (v983 * v1225));
										}
										let v1226 = (v949 - (v1124 + v1129));
										let v1227 = (v948 - (v1125 + v1128));
										let v1228 = (v947 - (v1126 + v1127));
										let v1229 = (((v986 * v1226) + (v987 * v1227)) + (v988 * v1228));
										var v1230 = 0f;
										var v1231 = 0f;
										var v1232 = 0f;
										var v1233 = v947;
										var v1234 = v948;
										var v1235 = v949;
										if (!(v1229 >= 0f)) {
											let v1236 = colliders_[v967 + 24u];
											let v1237 = ((max(bitcast<f32>(v1236.y), 0f) + 1f) * (-v1229));
											let v1238 = (v1226 - (v986 * v1229));
											let v1239 = (v1227 - (v987 * v1229));
											let v1240 = (v1228 - (v988 * v1229));
											let v1241 = (max(bitcast<f32>(v1236.x), 0f) * v1237);
											let v1242 = ((v1240 * v1240) + ((v1238 * v1238) + (v1239 * v1239)));
											var v1243 = v1238;
											var v1244 = v1239;
											var v1245 = v1240;
											if (v1242 > (v1241 * v1241)) {
												let v1246 = (v1241 * inverseSqrt(v1242));
												v1243 = (v1238 * v1246);
												v1244 = (v1239 * v1246);
												v1245 = (v1240 * v1246);
											}
											let v1247 = ((v986 * v1237) - v1243);
											let v1248 = ((v987 * v1237) - v1244);
											let v1249 = ((v988 * v1237) - v1245);
											let v1250 = (v949 + v1247);
											let v1251 = (v948 + v1248);
											let v1252 = (v947 + v1249);
											let v1253 = (((v1247 * v1247) + (v1248 * v1248)) + (v1249 * v1249));
											if (!(v1253 == 0f)) {
												let v1254 = (v904 * v1247);
												let v1255 = (v904 * v1248);
												let v1256 = (v904 * v1249);
												let v1257 = colliders_[v967 + 24u];
												let v1258 = bitcast<f32>(v1257.z);
												if (!(v1258 == 0f)) {
													if (!((((v1254 * v1254) + (v1255 * v1255)) + (v1256 * v1256)) == 0f)) {
														let v1259 = (1f / v1258);
														let v1260 = (((v1123 * v1255) - (v1122 * v1256)) * v1259);
														let v1261 = (((v1121 * v1256) - (v1123 * v1254)) * v1259);
														let v1262 = (((v1122 * v1254) - (v1121 * v1255)) * v1259);
														let v1263 = v30 * 2u + v966 * 31u;
														let v1264 = wide_from_float(min(max((v1254 * (-16777216f)), (-1e+15f)), 1e+15f));
														let v1265 = u32(atomicAdd(&impulse_sums_[v1263 * 2u], u32(v1264.x)));
														let v1266 = (u32((v1265 > (v1264.x ^ 4294967295u))) + vec2u(v1264.y >> 0u, 0u).x);
														if (v1266 != 0u) {
															atomicAdd(&impulse_sums_[v1263 * 2u + 1u], u32(v1266));
														}
														let v1267 = wide_from_float(min(max((v1255 * (-16777216f)), (-1e+15f)), 1e+15f));
														let v1268 = u32(atomicAdd(&impulse_sums_[v1263 * 2u + 2u], u32(v1267.x)));
														let v1269 = (u32((v1268 > (v1267.x ^ 4294967295u))) + vec2u(v1267.y >> 0u, 0u).x);
														if (v1269 != 0u) {
															atomicAdd(&impulse_sums_[v1263 * 2u + 3u], u32(v1269));
														}
														let v1270 = wide_from_float(min(max((v1256 * (-16777216f)), (-1e+15f)), 1e+15f));
														let v1271 = u32(atomicAdd(&impulse_sums_[v1263 * 2u + 4u], u32(v1270.x)));
														let v1272 = (u32((v1271 > (v1270.x ^ 4294967295u))) + vec2u(v1270.y >> 0u, 0u).x);
														if (v1272 != 0u) {
															atomicAdd(&impulse_sums_[v1263 * 2u + 5u], u32(v1272));
														}
														let v1273 = wide_from_float(min(max((v1260 * 16777216f), (-1e+15f)), 1e+15f));
														let v1274 = u32(atomicAdd(&impulse_sums_[v1263 * 2u + 6u], u32(v1273.x)));
														let v1275 = (u32((v1274 > (v1273.x ^ 4294967295u))) + vec2u(v1273.y >> 0u, 0u).x);
														if (v1275 != 0u) {
															atomicAdd(&impulse_sums_[v1263 * 2u + 7u], u32(v1275));
														}
														let v1276 = wide_from_float(min(max((v1261 * 16777216f), (-1e+15f)), 1e+15f));
														let v1277 = u32(atomicAdd(&impulse_sums_[v1263 * 2u + 8u], u32(v1276.x)));
														let v1278 = (u32((v1277 > (v1276.x ^ 4294967295u))) + vec2u(v1276.y >> 0u, 0u).x);
														if (v1278 != 0u) {
															atomicAdd(&impulse_sums_[v1263 * 2u + 9u], u32(v1278));
														}
														let v1279 = wide_from_float(min(max((v1262 * 16777216f), (-1e+15f)), 1e+15f));
														let v1280 = u32(atomicAdd(&impulse_sums_[v1263 * 2u + 10u], u32(v1279.x)));
														let v1281 = (u32((v1280 > (v1279.x ^ 4294967295u))) + vec2u(v1279.y >> 0u, 0u).x);
														if (v1281 != 0u) {
															atomicAdd(&impulse_sums_[v1263 * 2u + 11u], u32(v1281));
														}
													}
												}
												let v1282 = inverseSqrt((v1253 + 1e-30f));
												let v1283 = colliders_[v967 + 24u];
												if (v1283.w != 4294967295u) {
													let v1284 = (v1249 * v1282);
													let v1285 = (v1248 * v1282);
													let v1286 = (v1247 * v1282);
													let v1287 = v28 * 2u + v1283.w * 77u;
													let v1288 = bodies_[v1287 + 4u];
													let v1289 = bodies_[v1287 + 5u];
													let v1290 = (v1113 - bitcast<f32>(v1288.y));
													let v1291 = (v1114 - bitcast<f32>(v1289.x));
													let v1292 = (v1115 - bitcast<f32>(v1289.y));
													let v1293 = ((v1284 * v1291) - (v1285 * v1292));
													let v1294 = ((v1286 * v1292) - (v1284 * v1290));
													let v1295 = ((v1285 * v1290) - (v1286 * v1291));
													let v1296 = bodies_[v1287 + 66u];
													let v1297 = bodies_[v1287 + 67u];
													let v1298 = bodies_[v1287 + 68u];
													let v1299 = bodies_[v1287 + 69u];
													let v1300 = bodies_[v1287 + 70u];
													let v1301 = ((v1293 * (((bitcast<f32>(v1296.y) * v1293) + (v1294 * bitcast<f32>(v1298.x))) + (v1295 * bitcast<f32>(v1299.y)))) + (v1294 * (((bitcast<f32>(v1297.x) * v1293) + (v1294 * bitcast<f32>(v1298.y))) + (v1295 * bitcast<f32>(v1300.x)))));
													let v1302 = v30 * 2u + v966 * 31u;
													let v1303 = ((v904 * (bitcast<f32>(v1296.x) + (v1301 + (v1295 * (((v1293 * bitcast<f32>(v1297.y)) + (v1294 * bitcast<f32>(v1299.x))) + (v1295 * bitcast<f32>(v1300.y))))))) * 16777216f);
													let v1304 = wide_from_float(min(max(v1303, (-1e+15f)), 1e+15f));
													let v1305 = u32(atomicAdd(&impulse_sums_[v1302 * 2u + 12u], u32(v1304.x)));
													let v1306 = (u32((v1305 > (v1304.x ^ 4294967295u))) + vec2u(v1304.y >> 0u, 0u).x);
													if (v1306 != 0u) {
														atomicAdd(&impulse_sums_[v1302 * 2u + 13u], u32(v1306));
													}
												}
											}
											v1230 = v1245;
											v1231 = v1244;
											v1232 = v1243;
											v1233 = v1252;
											v1234 = v1251;
											v1235 = v1250;
										}
										v1107 = v1233;
										v1108 = v1234;
										v1109 = v1235;
										v1110 = (v1115 - (v29 * v1230));
										v1111 = (v1114 - (v29 * v1231));
										v1112 = (v1113 - (v29 * v1232));
									}
									v960 = v1107;
									v961 = v1108;
									v962 = v1109;
									v963 = v1110;
									v964 = v1111;
									v965 = v1112;
								}
								let v1307 = (v946 + 1u);
								if (v1307 == v162) {
									v940 = v960;
									v941 = v961;
									v942 = v962;
									v943 = v963;
									v944 = v964;
									v945 = v965;
									break;
								}
								else {
									v933 = v1307;
									v934 = v960;
									v935 = v961;
									v936 = v962;
									v937 = v963;
									v938 = v964;
									v939 = v965;
									continue;
								}
							}
							let v1308 = (v926 + 1u);
							if (v1308 == v905) {
								v920 = v940;
								v921 = v941;
								v922 = v942;
								v923 = v943;
								v924 = v944;
								v925 = v945;
								break;
							}
							else {
								v913 = v1308;
								v914 = v940;
								v915 = v941;
								v916 = v942;
								v917 = v943;
								v918 = v944;
								v919 = v945;
								continue;
							}
						}
						v907 = v925;
						v908 = v924;
						v909 = v923;
						v910 = v922;
						v911 = v921;
						v912 = v920;
					}
					let v1309 = select(v906, v106, v888);
					var v1310 = v912;
					var v1311 = v911;
					var v1312 = v910;
					var v1313 = v909;
					var v1314 = v908;
					var v1315 = v907;
					if v40 {
						var v1316 = v57;
						var v1317 = v56;
						var v1318 = v55;
						var v1319 = v64;
						var v1320 = v65;
						var v1321 = v66;
						var v1322 = v73;
						var v1323 = v74;
						var v1324 = v75;
						if v107 {
							v1316 = v147;
							v1317 = v146;
							v1318 = v145;
							v1319 = v148;
							v1320 = v149;
							v1321 = v150;
							v1322 = v151;
							v1323 = v152;
							v1324 = v153;
						}
						let v1325 = (v907 - v110);
						let v1326 = (v908 - v111);
						let v1327 = (v909 - v112);
						let v1328 = ((v1327 * v1316) + ((v1326 * v1317) + (v1325 * v1318)));
						let v1329 = (((v1325 * v1319) + (v1326 * v1320)) + (v1327 * v1321));
						let v1330 = (((v1325 * v1322) + (v1326 * v1323)) + (v1327 * v1324));
						let v1331 = max((v91 - v1309), 0f);
						let v1332 = max((v92 - v1309), 0f);
						let v1333 = max((v93 - v1309), 0f);
						var v1334 = v912;
						var v1335 = v911;
						var v1336 = v910;
						var v1337 = v909;
						var v1338 = v908;
						var v1339 = v907;
						if (((!(abs(v1328) <= v1331)) | (!(abs(v1329) <= v1332))) | (!(abs(v1330) <= v1333))) {
							let v1340 = min(max(v1328, (-v1331)), v1331);
							let v1341 = min(max(v1329, (-v1332)), v1332);
							let v1342 = min(max(v1330, (-v1333)), v1333);
							let v1343 = (((v1318 * v1340) + (v1319 * v1341)) + (v1322 * v1342));
							let v1344 = (((v1317 * v1340) + (v1320 * v1341)) + (v1323 * v1342));
							let v1345 = (((v1316 * v1340) + (v1321 * v1341)) + (v1324 * v1342));
							let v1346 = (v85 + ((v44 * v1345) - (v45 * v1344)));
							let v1347 = (v86 + ((v45 * v1343) - (v43 * v1345)));
							let v1348 = (v87 + ((v43 * v1344) - (v44 * v1343)));
							let v1349 = (v910 - v1346);
							let v1350 = (v911 - v1347);
							let v1351 = (v912 - v1348);
							let v1352 = (select((-0f), 1f, (v1340 == v1328)) * ((v1316 * v1351) + ((v1318 * v1349) + (v1317 * v1350))));
							let v1353 = (select((-0f), 1f, (v1341 == v1329)) * ((v1321 * v1351) + ((v1319 * v1349) + (v1320 * v1350))));
							let v1354 = (select((-0f), 1f, (v1342 == v1330)) * ((v1324 * v1351) + ((v1322 * v1349) + (v1323 * v1350))));
							v1334 = (v1348 + ((v1324 * v1354) + ((v1316 * v1352) + (v1321 * v1353))));
							v1335 = (v1347 + ((v1323 * v1354) + ((v1317 * v1352) + (v1320 * v1353))));
							v1336 = (v1346 + ((v1322 * v1354) + ((v1318 * v1352) + (v1319 * v1353))));
							v1337 = (v112 + v1345);
							v1338 = (v111 + v1344);
							v1339 = (v110 + v1343);
						}
						v1310 = v1334;
						v1311 = v1335;
						v1312 = v1336;
						v1313 = v1337;
						v1314 = v1338;
						v1315 = v1339;
					}
					let v1355 = bitcast<f32>(materials_[v171 + 1u].x);
					let v1356 = (v1315 - v174);
					let v1357 = (v1314 - v175);
					let v1358 = (v1313 - v176);
					var v1359 = v1310;
					var v1360 = v1311;
					var v1361 = v1312;
					var v1362 = v1313;
					var v1363 = v1314;
					var v1364 = v1315;
					if (sqrt((((v1356 * v1356) + (v1357 * v1357)) + (v1358 * v1358))) > (v163 - v113)) {
						let v1365 = (v24 * select(0.25f, 0.1f, v888));
						let v1366 = (v1365 * v1365);
						let v1367 = (v1365 * 2f);
						let v1368 = (v1365 * 0.99f);
						var v1369 = 0u;
						var v1370 = v1310;
						var v1371 = v1311;
						var v1372 = v1312;
						var v1373 = v1313;
						var v1374 = v1314;
						var v1375 = v1315;
						var v1376 = 4294967295u;
						var v1377 = u32();
						var v1378 = f32();
						var v1379 = f32();
						var v1380 = f32();
						var v1381 = f32();
						var v1382 = f32();
						var v1383 = f32();
						var v1384 = u32();
						loop {
							let v1385 = v1369;
							let v1386 = v1370;
							let v1387 = v1371;
							let v1388 = v1372;
							let v1389 = v1373;
							let v1390 = v1374;
							let v1391 = v1375;
							let v1392 = v1376;
							let v1393 = min(v174, v1391);
							let v1394 = min(v175, v1390);
							let v1395 = min(v176, v1389);
							let v1396 = max(v174, v1391);
							let v1397 = max(v175, v1390);
							let v1398 = max(v176, v1389);
							var v1399 = 4294967295u;
							var v1400 = 0f;
							var v1401 = 0f;
							var v1402 = 0f;
							var v1403 = v1391;
							var v1404 = v1390;
							var v1405 = v1389;
							var v1406 = 3145725u;
							if v114 {
								let v1407 = max(max((v115 - v1396), ((v1393 - v118) + 0f)), 0f);
								let v1408 = max(max((v116 - v1397), ((v1394 - v119) + 0f)), 0f);
								let v1409 = max(max((v117 - v1398), ((v1395 - v120) + 0f)), 0f);
								var v1410 = 3145725u;
								var v1411 = v1389;
								var v1412 = v1390;
								var v1413 = v1391;
								var v1414 = 0f;
								var v1415 = 0f;
								var v1416 = 0f;
								var v1417 = 4294967295u;
								if (!(((v1409 * v1409) + ((v1408 * v1408) + (v1407 * v1407))) >= v1366)) {
									let v1418 = collider_bvh_[v121];
									let v1419 = collider_bvh_[v121 + 1u];
									let v1420 = max(max((bitcast<f32>(v1418.x) - v1396), ((v1393 - bitcast<f32>(v1419.x)) + 0f)), 0f);
									let v1421 = max(max((bitcast<f32>(v1418.y) - v1397), ((v1394 - bitcast<f32>(v1419.y)) + 0f)), 0f);
									let v1422 = max(max((bitcast<f32>(v1418.z) - v1398), ((v1395 - bitcast<f32>(v1419.z)) + 0f)), 0f);
									let v1423 = (v1392 != 4294967295u);
									let v1424 = v26 + v1392 * 27u;
									let v1425 = (v1385 != 3u);
									var v1426 = 4294967295u;
									var v1427 = 1f;
									var v1428 = 0f;
									var v1429 = 0f;
									var v1430 = 0f;
									var v1431 = v1391;
									var v1432 = v1390;
									var v1433 = v1389;
									var v1434 = 0u;
									var v1435 = (((v1420 * v1420) + (v1421 * v1421)) + (v1422 * v1422));
									var v1436 = (v1419.w | (v1418.w << 3u));
									var v1437 = 0u;
									var v1438 = u32();
									var v1439 = f32();
									var v1440 = f32();
									var v1441 = f32();
									var v1442 = f32();
									var v1443 = f32();
									var v1444 = f32();
									var v1445 = u32();
									loop {
										let v1446 = v1426;
										let v1447 = v1427;
										let v1448 = v1428;
										let v1449 = v1429;
										let v1450 = v1430;
										let v1451 = v1431;
										let v1452 = v1432;
										let v1453 = v1433;
										let v1454 = v1434;
										let v1455 = v1435;
										let v1456 = v1436;
										let v1457 = v1437;
										let v1458 = (v1455 < v1366);
										let v1459 = (v1456 & 7u);
										var v1460 = v1456;
										var v1461 = v1457;
										var v1462 = v1458;
										var v1463 = v1459;
										if (v1458 & (v1459 == 0u)) {
											var v1464 = v1457;
											var v1465 = v1456;
											var v1466 = u32();
											var v1467 = bool();
											var v1468 = u32();
											var v1469 = u32();
											loop {
												let v1470 = v1464;
												let v1471 = v1465;
												let v1472 = v121 + (v1471 >> 3u) * 2u;
												let v1473 = collider_bvh_[v1472];
												let v1474 = collider_bvh_[v1472 + 1u];
												let v1475 = (v1474.w | (v1473.w << 3u));
												let v1476 = max(max((bitcast<f32>(v1473.x) - v1396), ((v1393 - bitcast<f32>(v1474.x)) + 0f)), 0f);
												let v1477 = max(max((bitcast<f32>(v1473.y) - v1397), ((v1394 - bitcast<f32>(v1474.y)) + 0f)), 0f);
												let v1478 = max(max((bitcast<f32>(v1473.z) - v1398), ((v1395 - bitcast<f32>(v1474.z)) + 0f)), 0f);
												let v1479 = (((v1476 * v1476) + (v1477 * v1477)) + (v1478 * v1478));
												let v1480 = collider_bvh_[v1472 + 2u];
												let v1481 = collider_bvh_[v1472 + 3u];
												let v1482 = (v1481.w | (v1480.w << 3u));
												let v1483 = max(max((bitcast<f32>(v1480.x) - v1396), ((v1393 - bitcast<f32>(v1481.x)) + 0f)), 0f);
												let v1484 = max(max((bitcast<f32>(v1480.y) - v1397), ((v1394 - bitcast<f32>(v1481.y)) + 0f)), 0f);
												let v1485 = max(max((bitcast<f32>(v1480.z) - v1398), ((v1395 - bitcast<f32>(v1481.z)) + 0f)), 0f);
												let v1486 = (((v1483 * v1483) + (v1484 * v1484)) + (v1485 * v1485));
												let v1487 = (v1479 <= v1486);
												let v1488 = select(v1479, v1486, v1487);
												let v1489 = select(v1482, v1475, v1487);
												let v1490 = select(v1486, v1479, v1487);
												var v1491 = v1470;
												if (v1488 < v1366) {
													stack[v1470 * 2u + 64u] = select(v1475, v1482, v1487);
													stack[v1470 * 2u + 65u] = bitcast<u32>(v1488);
													v1491 = (v1470 + 1u);
												}
												let v1492 = (v1490 < v1366);
												let v1493 = (v1489 & 7u);
												if (!(v1492 & (v1493 == 0u))) {
													v1466 = v1491;
													v1467 = v1492;
													v1468 = v1493;
													v1469 = v1489;
													break;
												}
												else {
													v1464 = v1491;
													v1465 = v1489;
													continue;
												}
											}
											v1460 = v1469;
											v1461 = v1466;
											v1462 = v1467;
											v1463 = v1468;
										}
										var v1494 = v1454;
										var v1495 = v1453;
										var v1496 = v1452;
										var v1497 = v1451;
										var v1498 = v1450;
										var v1499 = v1449;
										var v1500 = v1448;
										var v1501 = v1447;
										var v1502 = v1446;
										if (v1462 & (v1463 != 0u)) {
											let v1503 = (v1460 >> 3u);
											var v1504 = 0u;
											var v1505 = v1454;
											var v1506 = v1453;
											var v1507 = v1452;
											var v1508 = v1451;
											var v1509 = v1450;
											var v1510 = v1449;
											var v1511 = v1448;
											var v1512 = v1447;
											var v1513 = v1446;
											var v1514 = u32();
											var v1515 = f32();
											var v1516 = f32();
											var v1517 = f32();
											var v1518 = f32();
											var v1519 = f32();
											var v1520 = f32();
											var v1521 = f32();
											var v1522 = u32();
											loop {
												let v1523 = v1504;
												let v1524 = v1505;
												let v1525 = v1506;
												let v1526 = v1507;
												let v1527 = v1508;
												let v1528 = v1509;
												let v1529 = v1510;
												let v1530 = v1511;
												let v1531 = v1512;
												let v1532 = v1513;
												let v1533 = (v1523 + v1503);
												var v1534 = true;
												if v1423 {
													var v1535 = false;
													if (v1533 != v1392) {
														let v1536 = v26 + v1533 * 27u;
														let v1537 = colliders_[v1536 + 22u];
														let v1538 = bitcast<f32>(v1537.z);
														let v1539 = bitcast<f32>(v1537.w);
														let v1540 = colliders_[v1536 + 23u];
														let v1541 = bitcast<f32>(v1540.x);
														let v1542 = bitcast<f32>(v1540.y);
														let v1543 = bitcast<f32>(v1540.z);
														let v1544 = bitcast<f32>(v1540.w);
														let v1545 = colliders_[v1536 + 2u];
														let v1546 = colliders_[v1536 + 24u];
														let v1547 = ((v1546.w == 4294967295u) & ((bitcast<f32>(v1545.z) + ((((v1538 * v1538) + (v1539 * v1539)) + (v1541 * v1541)) + (((v1542 * v1542) + (v1543 * v1543)) + (v1544 * v1544)))) == 0f));
														var v1548 = 3e+38f;
														if (!v1547) {
															let v1549 = colliders_[v1536 + 26u];
															let v1550 = bitcast<f32>(v1549.y);
															let v1551 = bitcast<f32>(v1549.z);
															let v1552 = bitcast<f32>(v1549.w);
															let v1553 = (((v1550 * v1550) + (v1551 * v1551)) + (v1552 * v1552));
															v1548 = select(1.5e+38f, sqrt(v1553), (v1553 > 0f));
														}
														let v1554 = colliders_[v1424 + 22u];
														let v1555 = bitcast<f32>(v1554.z);
														let v1556 = bitcast<f32>(v1554.w);
														let v1557 = colliders_[v1424 + 23u];
														let v1558 = bitcast<f32>(v1557.x);
														let v1559 = bitcast<f32>(v1557.y);
														let v1560 = bitcast<f32>(v1557.z);
														let v1561 = bitcast<f32>(v1557.w);
														let v1562 = colliders_[v1424 + 2u];
														let v1563 = colliders_[v1424 + 24u];
														let v1564 = ((v1563.w == 4294967295u) & ((bitcast<f32>(v1562.z) + ((((v1555 * v1555) + (v1556 * v1556)) + (v1558 * v1558)) + (((v1559 * v1559) + (v1560 * v1560)) + (v1561 * v1561)))) == 0f));
														var v1565 = 3e+38f;
														if (!v1564) {
															let v1566 = colliders_[v1424 + 26u];
															let v1567 = bitcast<f32>(v1566.y);
															let v1568 = bitcast<f32>(v1566.z);
															let v1569 = bitcast<f32>(v1566.w);
															let v1570 = (((v1567 * v1567) + (v1568 * v1568)) + (v1569 * v1569));
															v1565 = select(1.5e+38f, sqrt(v1570), (v1570 > 0f));
														}
														v1535 = (!(v1548 < v1565));
													}
													v1534 = v1535;
												}
												var v1571 = v1532;
												var v1572 = v1531;
												var v1573 = v1530;
												var v1574 = v1529;
												var v1575 = v1528;
												var v1576 = v1527;
												var v1577 = v1526;
												var v1578 = v1525;
												var v1579 = v1524;
												if v1534 {
													let v1580 = v26 + v1533 * 27u;
													var v1581 = bool();
													var v1582 = bool();
													var v1583 = false;
													var v1584 = false;
													var v1585 = false;
													var v1586 = true;
													if v122 {
														let v1587 = colliders_[v1580 + 25u];
														var v1588 = false;
														var v1589 = false;
														var v1590 = true;
														if (!(bitcast<f32>(v1587.y) > 0f)) {
															v1588 = true;
															v1589 = v888;
															v1590 = false;
														}
														var v1591 = bool();
														var v1592 = bool();
														var v1593 = false;
														if v1590 {
															let v1594 = select((materials_[v171 + 4u].w == 2u), true, (materials_[v171 + 4u].x != 0u));
															v1591 = v1594;
															v1592 = v1594;
															v1593 = true;
														}
														v1581 = v1591;
														v1582 = v1592;
														v1583 = v1588;
														v1584 = v1589;
														v1585 = v1593;
														v1586 = false;
													}
													var v1595 = v1581;
													var v1596 = v1582;
													var v1597 = v1585;
													if v1586 {
														let v1598 = colliders_[v1580 + 25u];
														let v1599 = (v1598.x != 0u);
														v1595 = v1599;
														v1596 = v1599;
														v1597 = true;
													}
													var v1600 = v1595;
													var v1601 = false;
													var v1602 = v1584;
													if v1597 {
														v1600 = v1596;
														v1601 = true;
														v1602 = (v888 & v1596);
													}
													var v1603 = v1600;
													var v1604 = v1583;
													var v1605 = v1601;
													if v1602 {
														let v1606 = colliders_[v1580 + 18u];
														let v1607 = colliders_[v1580 + 19u];
														let v1608 = (v174 - bitcast<f32>(v1606.w));
														let v1609 = (v175 - bitcast<f32>(v1607.x));
														let v1610 = (v176 - bitcast<f32>(v1607.y));
														let v1611 = colliders_[v1580 + 16u];
														let v1612 = colliders_[v1580 + 17u];
														let v1613 = (((v1608 * bitcast<f32>(v1611.z)) + (v1609 * bitcast<f32>(v1611.w))) + (v1610 * bitcast<f32>(v1612.x)));
														let v1614 = (((v1608 * bitcast<f32>(v1612.y)) + (v1609 * bitcast<f32>(v1612.z))) + (v1610 * bitcast<f32>(v1612.w)));
														let v1615 = (((v1608 * bitcast<f32>(v1606.x)) + (v1609 * bitcast<f32>(v1606.y))) + (v1610 * bitcast<f32>(v1606.z)));
														let v1616 = colliders_[v1580 + 21u];
														let v1617 = bitcast<f32>(v1616.w);
														let v1618 = colliders_[v1580 + 22u];
														let v1619 = bitcast<f32>(v1618.x);
														let v1620 = bitcast<f32>(v1618.y);
														let v1621 = bitcast<f32>(v1607.z);
														let v1622 = bitcast<f32>(v1607.w);
														let v1623 = colliders_[v1580 + 20u];
														let v1624 = bitcast<f32>(v1623.x);
														let v1625 = bitcast<f32>(v1623.y);
														let v1626 = bitcast<f32>(v1623.z);
														let v1627 = bitcast<f32>(v1623.w);
														let v1628 = bitcast<f32>(v1616.x);
														let v1629 = bitcast<f32>(v1616.y);
														let v1630 = bitcast<f32>(v1616.z);
														let v1631 = (v1617 + (((v1613 * v1621) + (v1614 * v1625)) + (v1615 * v1628)));
														let v1632 = (v1619 + (((v1613 * v1622) + (v1614 * v1626)) + (v1615 * v1629)));
														let v1633 = (v1620 + (((v1613 * v1624) + (v1614 * v1627)) + (v1615 * v1630)));
														let v1634 = colliders_[v1580 + 4u];
														var v1635 = bool();
														var v1636 = true;
														if (v1634.x != 5u) {
															let v1637 = (v1631 - v1617);
															let v1638 = (v1632 - v1619);
															let v1639 = (v1633 - v1620);
															let v1640 = (((v1621 * v1637) + (v1622 * v1638)) + (v1624 * v1639));
															let v1641 = (((v1625 * v1637) + (v1626 * v1638)) + (v1627 * v1639));
															let v1642 = (((v1628 * v1637) + (v1629 * v1638)) + (v1630 * v1639));
															let v1643 = colliders_[v1580 + 4u];
															let v1644 = bitcast<f32>(v1643.y);
															let v1645 = bitcast<f32>(v1643.z);
															let v1646 = bitcast<f32>(v1643.w);
															var v1647 = f32();
															var v1648 = false;
															var v1649 = true;
															if (i32(v1634.x) >= i32(2u)) {
																var v1650 = f32();
																var v1651 = false;
																var v1652 = true;
																if (i32(v1634.x) >= i32(3u)) {
																	var v1653 = f32();
																	var v1654 = true;
																	if (v1634.x == 3u) {
																		let v1655 = (v1641 - min(max(v1641, (v1644 - v1645)), (v1645 - v1644)));
																		v1653 = (sqrt(((v1642 * v1642) + ((v1640 * v1640) + (v1655 * v1655)))) - v1644);
																		v1654 = false;
																	}
																	v1650 = v1653;
																	v1651 = v1654;
																	v1652 = false;
																}
																var v1656 = v1650;
																if v1652 {
																	let v1657 = (abs(sqrt(((v1640 * v1640) + (v1642 * v1642)))) - v1644);
																	let v1658 = (abs(v1641) - v1645);
																	let v1659 = max(v1657, 0f);
																	let v1660 = max(v1658, 0f);
																	let v1661 = sqrt(((v1659 * v1659) + (v1660 * v1660)));
																	var v1662 = v1661;
																	if (!(v1661 > 1e-12f)) {
																		v1662 = select(v1658, select((-1e+30f), v1657, (v1657 >= (-1e+30f))), ((!(v1658 >= v1657)) | (!(v1658 >= (-1e+30f)))));
																	}
																	v1656 = v1662;
																}
																v1647 = v1656;
																v1648 = v1651;
																v1649 = false;
															}
															var v1663 = v1647;
															var v1664 = false;
															var v1665 = v1648;
															if v1649 {
																var v1666 = f32();
																var v1667 = true;
																if (i32(v1634.x) >= i32(1u)) {
																	let v1668 = (abs(v1640) - v1644);
																	let v1669 = (abs(v1641) - v1645);
																	let v1670 = (abs(v1642) - v1646);
																	let v1671 = max(v1668, 0f);
																	let v1672 = max(v1669, 0f);
																	let v1673 = max(v1670, 0f);
																	let v1674 = sqrt((((v1671 * v1671) + (v1672 * v1672)) + (v1673 * v1673)));
																	var v1675 = v1674;
																	if (!(v1674 > 1e-12f)) {
																		v1675 = select(v1669, select(v1670, v1668, (v1668 >= v1670)), select((!(v1669 >= v1670)), true, (!(v1669 >= v1668))));
																	}
																	v1666 = v1675;
																	v1667 = false;
																}
																var v1676 = false;
																var v1677 = v1648;
																if v1667 {
																	v1676 = true;
																	v1677 = (v1634.x != 0u);
																}
																v1663 = v1666;
																v1664 = v1676;
																v1665 = v1677;
															}
															var v1678 = v1663;
															var v1679 = v1664;
															if v1665 {
																v1678 = (((v1640 * v1644) + (v1641 * v1645)) + (v1642 * v1646));
																v1679 = false;
															}
															var v1680 = v1678;
															if v1679 {
																v1680 = (sqrt(((v1642 * v1642) + ((v1640 * v1640) + (v1641 * v1641)))) - v1644);
															}
															v1635 = (v1680 <= 0f);
															v1636 = false;
														}
														var v1681 = v1635;
														if v1636 {
															let v1682 = colliders_[v1580 + 10u];
															let v1683 = (v1682.y == 0u);
															var v1684 = (!v1683);
															if v1683 {
																let v1685 = colliders_[v1580 + 15u];
																v1684 = (v1685.w == 1u);
															}
															var v1686 = false;
															if v1684 {
																var v1687 = v1533;
																var v1688 = 0f;
																var v1689 = f32();
																loop {
																	let v1690 = v1687;
																	let v1691 = v1688;
																	let v1692 = v26 + v1690 * 27u;
																	let v1693 = colliders_[v1692 + 21u];
																	let v1694 = colliders_[v1692 + 22u];
																	let v1695 = (v1631 - bitcast<f32>(v1693.w));
																	let v1696 = (v1632 - bitcast<f32>(v1694.x));
																	let v1697 = (v1633 - bitcast<f32>(v1694.y));
																	let v1698 = colliders_[v1692 + 19u];
																	let v1699 = bitcast<f32>(v1698.z);
																	let v1700 = bitcast<f32>(v1698.w);
																	let v1701 = colliders_[v1692 + 20u];
																	let v1702 = bitcast<f32>(v1701.x);
																	let v1703 = (((v1695 * v1699) + (v1696 * v1700)) + (v1697 * v1702));
																	let v1704 = bitcast<f32>(v1701.y);
																	let v1705 = bitcast<f32>(v1701.z);
																	let v1706 = bitcast<f32>(v1701.w);
																	let v1707 = (((v1695 * v1704) + (v1696 * v1705)) + (v1697 * v1706));
																	let v1708 = bitcast<f32>(v1693.x);
																	let v1709 = bitcast<f32>(v1693.y);
																	let v1710 = bitcast<f32>(v1693.z);
																	let v1711 = (((v1695 * v1708) + (v1696 * v1709)) + (v1697 * v1710));
																	let v1712 = colliders_[v1692 + 7u];
																	let v1713 = bitcast<f32>(v1712.y);
																	let v1714 = bitcast<f32>(v1712.z);
																	let v1715 = bitcast<f32>(v1712.w);
																	let v1716 = colliders_[v1692 + 8u];
																	let v1717 = bitcast<f32>(v1716.x);
																	let v1718 = bitcast<f32>(v1716.y);
																	let v1719 = bitcast<f32>(v1716.z);
																	let v1720 = bitcast<f32>(v1716.w);
																	let v1721 = colliders_[v1692 + 9u];
																	let v1722 = bitcast<f32>(v1721.x);
																	let v1723 = bitcast<f32>(v1721.y);
																	let v1724 = (((v1703 * v1713) + (v1707 * v1717)) + (v1711 * v1720));
																	let v1725 = (((v1703 * v1714) + (v1707 * v1718)) + (v1711 * v1722));
																	let v1726 = (((v1703 * v1715) + (v1707 * v1719)) + (v1711 * v1723));
																	let v1727 = (((v1699 * 0.1373f) + v1700) + (v1702 * 0.2718f));
																	let v1728 = (((v1704 * 0.1373f) + v1705) + (v1706 * 0.2718f));
																	let v1729 = (((v1708 * 0.1373f) + v1709) + (v1710 * 0.2718f));
																	let v1730 = (((v1727 * v1713) + (v1728 * v1717)) + (v1729 * v1720));
																	let v1731 = (((v1727 * v1714) + (v1728 * v1718)) + (v1729 * v1722));
																	let v1732 = (((v1727 * v1715) + (v1728 * v1719)) + (v1729 * v1723));
																	let v1733 = colliders_[v1692 + 2u];
																	let v1734 = select(0f, (v29 + bitcast<f32>(v1733.w)), (bitcast<f32>(v1733.z) > 0f));
																	let v1735 = (select(1f, (-1f), (v1730 < 0f)) / max(abs(v1730), 1e-12f));
																	let v1736 = (select(1f, (-1f), (v1731 < 0f)) / max(abs(v1731), 1e-12f));
																	let v1737 = (select(1f, (-1f), (v1732 < 0f)) / max(abs(v1732), 1e-12f));
																	let v1738 = inverseSqrt(((((v1730 * v1730) + (v1731 * v1731)) + (v1732 * v1732)) + 1e-30f));
																	let v1739 = (v1730 * v1738);
																	let v1740 = (v1731 * v1738);
																	let v1741 = (v1732 * v1738);
																	let v1742 = (abs(v1741) < 0.7f);
																	let v1743 = select(1f, 0f, v1742);
																	let v1744 = select(0f, 1f, v1742);
																	let v1745 = ((v1740 * v1744) - (v1741 * 0f));
																	let v1746 = ((v1741 * v1743) - (v1739 * v1744));
																	let v1747 = ((v1739 * 0f) - (v1740 * v1743));
																	let v1748 = inverseSqrt((((v1747 * v1747) + ((v1745 * v1745) + (v1746 * v1746))) + 1e-30f));
																	let v1749 = (v1748 * v1745);
																	let v1750 = (v1748 * v1746);
																	let v1751 = (v1748 * v1747);
																	let v1752 = ((v1741 * v1750) - (v1740 * v1751));
																	let v1753 = ((v1739 * v1751) - (v1741 * v1749));
																	let v1754 = ((v1740 * v1749) - (v1739 * v1750));
																	let v1755 = colliders_[v1692 + 3u];
																	let v1756 = colliders_[v1692];
																	let v1757 = v1756.x + (v1755.x * u32(min(max((v1734 * bitcast<f32>(v1755.y)), 0f), 7f))) * 2u;
																	let v1758 = pool_[v1757 * 4u];
																	let v1759 = pool_[v1757 * 4u + 1u];
																	let v1760 = pool_[v1757 * 4u + 2u];
																	let v1761 = pool_[v1757 * 4u + 3u];
																	let v1762 = pool_[v1757 * 4u + 4u];
																	let v1763 = pool_[v1757 * 4u + 5u];
																	let v1764 = pool_[v1757 * 4u + 6u];
																	let v1765 = pool_[v1757 * 4u + 7u];
																	let v1766 = (v1735 * (bitcast<f32>(v1758) - v1724));
																	let v1767 = (v1736 * (bitcast<f32>(v1759) - v1725));
																	let v1768 = (v1737 * (bitcast<f32>(v1760) - v1726));
																	let v1769 = (v1735 * (bitcast<f32>(v1762) - v1724));
																	let v1770 = (v1736 * (bitcast<f32>(v1763) - v1725));
																	let v1771 = (v1737 * (bitcast<f32>(v1764) - v1726));
																	let v1772 = max(max(min(v1766, v1769), min(v1767, v1770)), max(min(v1768, v1771), 0f));
																	let v1773 = (!(v1734 == 0f));
																	var v1774 = 0u;
																	var v1775 = select(3e+38f, v1772, (v1772 <= (min(min(max(v1766, v1769), max(v1767, v1770)), max(v1768, v1771)) * 1.0001f)));
																	var v1776 = (v1765 | (v1761 << 3u));
																	var v1777 = 0u;
																	var v1778 = u32();
																	loop {
																		let v1779 = v1774;
																		let v1780 = v1775;
																		let v1781 = v1776;
																		let v1782 = v1777;
																		let v1783 = (v1780 < 3e+38f);
																		let v1784 = (v1781 & 7u);
																		var v1785 = v1781;
																		var v1786 = v1782;
																		var v1787 = v1783;
																		var v1788 = v1784;
																		if (v1783 & (v1784 == 0u)) {
																			var v1789 = v1782;
																			var v1790 = v1781;
																			var v1791 = u32();
																			var v1792 = bool();
																			var v1793 = u32();
																			var v1794 = u32();
																			loop {
																				let v1795 = v1789;
																				let v1796 = v1790;
																				let v1797 = v1757 + (v1796 >> 3u) * 2u;
																				let v1798 = pool_[v1797 * 4u];
																				let v1799 = pool_[v1797 * 4u + 1u];
																				let v1800 = pool_[v1797 * 4u + 2u];
																				let v1801 = pool_[v1797 * 4u + 3u];
																				let v1802 = pool_[v1797 * 4u + 4u];
																				let v1803 = pool_[v1797 * 4u + 5u];
																				let v1804 = pool_[v1797 * 4u + 6u];
																				let v1805 = pool_[v1797 * 4u + 7u];
																				let v1806 = (v1805 | (v1801 << 3u));
																				let v1807 = (v1735 * (bitcast<f32>(v1798) - v1724));
																				let v1808 = (v1736 * (bitcast<f32>(v1799) - v1725));
																				let v1809 = (v1737 * (bitcast<f32>(v1800) - v1726));
																				let v1810 = (v1735 * (bitcast<f32>(v1802) - v1724));
																				let v1811 = (v1736 * (bitcast<f32>(v1803) - v1725));
																				let v1812 = (v1737 * (bitcast<f32>(v1804) - v1726));
																				let v1813 = max(max(min(v1807, v1810), min(v1808, v1811)), max(min(v1809, v1812), 0f));
																				let v1814 = select(3e+38f, v1813, (v1813 <= (min(min(max(v1807, v1810), max(v1808, v1811)), max(v1809, v1812)) * 1.0001f)));
																				let v1815 = pool_[v1797 * 4u + 8u];
																				let v1816 = pool_[v1797 * 4u + 9u];
																				let v1817 = pool_[v1797 * 4u + 10u];
																				let v1818 = pool_[v1797 * 4u + 11u];
																				let v1819 = pool_[v1797 * 4u + 12u];
																				let v1820 = pool_[v1797 * 4u + 13u];
																				let v1821 = pool_[v1797 * 4u + 14u];
																				let v1822 = pool_[v1797 * 4u + 15u];
																				let v1823 = (v1822 | (v1818 << 3u));
																				let v1824 = (v1735 * (bitcast<f32>(v1815) - v1724));
																				let v1825 = (v1736 * (bitcast<f32>(v1816) - v1725));
																				let v1826 = (v1737 * (bitcast<f32>(v1817) - v1726));
																				let v1827 = (v1735 * (bitcast<f32>(v1819) - v1724));
																				let v1828 = (v1736 * (bitcast<f32>(v1820) - v1725));
																				let v1829 = (v1737 * (bitcast<f32>(v1821) - v1726));
																				let v1830 = max(max(min(v1824, v1827), min(v1825, v1828)), max(min(v1826, v1829), 0f));
																				let v1831 = select(3e+38f, v1830, (v1830 <= (min(min(max(v1824, v1827), max(v1825, v1828)), max(v1826, v1829)) * 1.0001f)));
																				let v1832 = (v1814 <= v1831);
																				let v1833 = select(v1814, v1831, v1832);
																				let v1834 = select(v1823, v1806, v1832);
																				let v1835 = select(v1831, v1814, v1832);
																				var v1836 = v1795;
																				if (v1833 < 3e+38f) {
																					stack[v1795 * 2u] = select(v1806, v1823, v1832);
																					stack[v1795 * 2u + 1u] = bitcast<u32>(v1833);
																					v1836 = (v1795 + 1u);
																				}
																				let v1837 = (v1835 < 3e+38f);
																				let v1838 = (v1834 & 7u);
																				if (!(v1837 & (v1838 == 0u))) {
																					v1791 = v1836;
																					v1792 = v1837;
																					v1793 = v1838;
																					v1794 = v1834;
																					break;
																				}
																				else {
																					v1789 = v1836;
																					v1790 = v1834;
																					continue;
																				}
																			}
																			v1785 = v1794;
																			v1786 = v1791;
																			v1787 = v1792;
																			v1788 = v1793;
																		}
																		var v1839 = v1779;
																		if (v1787 & (v1788 != 0u)) {
																			let v1840 = (v1785 >> 3u);
																			let v1841 = colliders_[v1692];
																			var v1842 = 0u;
																			var v1843 = v1779;
																			var v1844 = u32();
																			loop {
																				let v1845 = v1842;
																				let v1846 = v1843;
																				let v1847 = ((v1845 + v1840) * 3u);
																				let v1848 = v1841.z + v1847;
																				let v1849 = pool_[v1848 * 4u];
																				let v1850 = bitcast<f32>(v1849);
																				let v1851 = pool_[v1848 * 4u + 1u];
																				let v1852 = bitcast<f32>(v1851);
																				let v1853 = pool_[v1848 * 4u + 2u];
																				let v1854 = bitcast<f32>(v1853);
																				let v1855 = pool_[v1848 * 4u + 4u];
																				let v1856 = bitcast<f32>(v1855);
																				let v1857 = pool_[v1848 * 4u + 5u];
																				let v1858 = bitcast<f32>(v1857);
																				let v1859 = pool_[v1848 * 4u + 6u];
																				let v1860 = bitcast<f32>(v1859);
																				let v1861 = pool_[v1848 * 4u + 8u];
																				let v1862 = bitcast<f32>(v1861);
																				let v1863 = pool_[v1848 * 4u + 9u];
																				let v1864 = bitcast<f32>(v1863);
																				let v1865 = pool_[v1848 * 4u + 10u];
																				let v1866 = bitcast<f32>(v1865);
																				var v1867 = v1850;
																				var v1868 = v1852;
																				var v1869 = v1854;
																				var v1870 = v1856;
																				var v1871 = v1858;
																				var v1872 = v1860;
																				var v1873 = v1862;
																				var v1874 = v1864;
																				var v1875 = v1866;
																				if v1773 {
																					let v1876 = colliders_[v1692 + 2u];
																					let v1877 = v1876.x + v1847;
																					let v1878 = pool_[v1877 * 4u];
																					let v1879 = pool_[v1877 * 4u + 1u];
																					let v1880 = pool_[v1877 * 4u + 2u];
																					let v1881 = pool_[v1877 * 4u + 4u];
																					let v1882 = pool_[v1877 * 4u + 5u];
																					let v1883 = pool_[v1877 * 4u + 6u];
																					let v1884 = pool_[v1877 * 4u + 8u];
																					let v1885 = pool_[v1877 * 4u + 9u];
																					let v1886 = pool_[v1877 * 4u + 10u];
																					v1867 = (v1850 - (v1734 * bitcast<f32>(v1878)));
																					v1868 = (v1852 - (v1734 * bitcast<f32>(v1879)));
																					v1869 = (v1854 - (v1734 * bitcast<f32>(v1880)));
																					v1870 = (v1856 - (v1734 * bitcast<f32>(v1881)));
																					v1871 = (v1858 - (v1734 * bitcast<f32>(v1882)));
																					v1872 = (v1860 - (v1734 * bitcast<f32>(v1883)));
																					v1873 = (v1862 - (v1734 * bitcast<f32>(v1884)));
																					v1874 = (v1864 - (v1734 * bitcast<f32>(v1885)));
																					v1875 = (v1866 - (v1734 * bitcast<f32>(v1886)));
																				}
																				let v1887 = (v1867 - v1724);
																				let v1888 = (v1868 - v1725);
																				let v1889 = (v1869 - v1726);
																				let v1890 = (((v1749 * v1887) + (v1750 * v1888)) + (v1751 * v1889));
																				let v1891 = (((v1739 * v1887) + (v1740 * v1888)) + (v1741 * v1889));
																				let v1892 = (((v1752 * v1887) + (v1753 * v1888)) + (v1754 * v1889));
																				let v1893 = (v1870 - v1724);
																				let v1894 = (v1871 - v1725);
																				let v1895 = (v1872 - v1726);
																				let v1896 = (((v1749 * v1893) + (v1750 * v1894)) + (v1751 * v1895));
																				let v1897 = (((v1739 * v1893) + (v1740 * v1894)) + (v1741 * v1895));
																				let v1898 = (((v1752 * v1893) + (v1753 * v1894)) + (v1754 * v1895));
																				let v1899 = (v1873 - v1724);
																				let v1900 = (v1874 - v1725);
																				let v1901 = (v1875 - v1726);
																				let v1902 = (((v1749 * v1899) + (v1750 * v1900)) + (v1751 * v1901));
																				let v1903 = (((v1739 * v1899) + (v1740 * v1900)) + (v1741 * v1901));
																				let v1904 = (((v1752 * v1899) + (v1753 * v1900)) + (v1754 * v1901));
																				var v1905 = true;
																				if (!(v1890 > v1896)) {
																					v1905 = ((v1890 == v1896) & (v1892 > v1898));
																				}
																				let v1906 = (v1905 != ((select(v1892, v1898, v1905) * select(v1896, v1890, v1905)) > (select(v1890, v1896, v1905) * select(v1898, v1892, v1905))));
																				var v1907 = true;
																				if (!(v1896 > v1902)) {
																					v1907 = ((v1896 == v1902) & (v1898 > v1904));
																				}
																				var v1908 = v1846;
																				if (!(v1906 != (v1907 != ((select(v1898, v1904, v1907) * select(v1902, v1896, v1907)) > (select(v1896, v1902, v1907) * select(v1904, v1898, v1907)))))) {
																					var v1909 = true;
																					if (!(v1902 > v1890)) {
																						v1909 = ((v1902 == v1890) & (v1904 > v1892));
																					}
																					var v1910 = v1846;
																					if (!(v1906 != (v1909 != ((select(v1904, v1892, v1909) * select(v1890, v1902, v1909)) > (select(v1902, v1890, v1909) * select(v1892, v1904, v1909)))))) {
																						let v1911 = (v1896 - v1890);
																						let v1912 = (v1897 - v1891);
																						let v1913 = (v1898 - v1892);
																						let v1914 = (v1902 - v1890);
																						let v1915 = (v1903 - v1891);
																						let v1916 = (v1904 - v1892);
																						let v1917 = ((!(((v1892 * ((v1911 * v1915) - (v1912 * v1914))) + ((v1890 * ((v1912 * v1916) - (v1913 * v1915))) + (v1891 * ((v1913 * v1914) - (v1911 * v1916))))) > 0f)) != v1906);
																						v1910 = (select(0u, select(4294967295u, 1u, v1906), v1917) + v1846);
																					}
																					v1908 = v1910;
																				}
																				let v1918 = (v1845 + 1u);
																				if (v1918 == v1788) {
																					v1844 = v1908;
																					break;
																				}
																				else {
																					v1842 = v1918;
																					v1843 = v1908;
																					continue;
																				}
																			}
																			v1839 = v1844;
																		}
																		var v1919 = u32();
																		var v1920 = u32();
																		var v1921 = f32();
																		var v1922 = true;
																		if (v1786 != 0u) {
																			let v1923 = (v1786 + 4294967295u);
																			let v1924 = stack[v1923 * 2u];
																			let v1925 = stack[v1923 * 2u + 1u];
																			v1919 = v1923;
																			v1920 = v1924;
																			v1921 = bitcast<f32>(v1925);
																			v1922 = false;
																		}
																		if v1922 {
																			v1778 = v1839;
																			break;
																		}
																		else {
																			v1774 = v1839;
																			v1775 = v1921;
																			v1776 = v1920;
																			v1777 = v1919;
																			continue;
																		}
																	}
																	let v1926 = (v1691 + f32(i32(v1778)));
																	let v1927 = colliders_[v1692 + 16u];
																	if (v1927.x == v1533) {
																		v1689 = v1926;
																		break;
																	}
																	else {
																		v1687 = v1927.x;
																		v1688 = v1926;
																		continue;
																	}
																}
																v1686 = (v1689 > 0.5f);
															}
															v1681 = v1686;
														}
														v1603 = (!v1681);
														v1604 = false;
														v1605 = true;
													}
													var v1928 = v1604;
													if v1605 {
														v1928 = v1603;
													}
													var v1929 = v1524;
													var v1930 = v1525;
													var v1931 = v1526;
													var v1932 = v1527;
													var v1933 = v1528;
													var v1934 = v1529;
													var v1935 = v1530;
													var v1936 = v1531;
													var v1937 = v1532;
													if v1928 {
														var v1938 = f32();
														var v1939 = false;
														var v1940 = true;
														if v1425 {
															let v1941 = colliders_[v1580 + 2u];
															v1938 = bitcast<f32>(v1941.z);
															v1939 = true;
															v1940 = false;
														}
														var v1942 = v1938;
														var v1943 = v1939;
														if v1940 {
															let v1944 = colliders_[v1580 + 22u];
															let v1945 = bitcast<f32>(v1944.z);
															let v1946 = bitcast<f32>(v1944.w);
															let v1947 = colliders_[v1580 + 23u];
															let v1948 = bitcast<f32>(v1947.x);
															let v1949 = bitcast<f32>(v1947.y);
															let v1950 = bitcast<f32>(v1947.z);
															let v1951 = bitcast<f32>(v1947.w);
															let v1952 = colliders_[v1580 + 2u];
															let v1953 = bitcast<f32>(v1952.z);
															let v1954 = colliders_[v1580 + 24u];
															let v1955 = ((v1954.w == 4294967295u) & ((v1953 + ((((v1945 * v1945) + (v1946 * v1946)) + (v1948 * v1948)) + (((v1949 * v1949) + (v1950 * v1950)) + (v1951 * v1951)))) == 0f));
															var v1956 = v1955;
															if (!v1955) {
																let v1957 = colliders_[v1580 + 26u];
																let v1958 = bitcast<f32>(v1957.y);
																let v1959 = bitcast<f32>(v1957.z);
																let v1960 = bitcast<f32>(v1957.w);
																let v1961 = (((v1958 * v1958) + (v1959 * v1959)) + (v1960 * v1960));
																v1956 = (!((!(v1961 > 0f)) | (sqrt(v1961) < 3e+38f)));
															}
															v1942 = v1953;
															v1943 = v1956;
														}
														var v1962 = v1524;
														var v1963 = v1525;
														var v1964 = v1526;
														var v1965 = v1527;
														var v1966 = v1528;
														var v1967 = v1529;
														var v1968 = v1530;
														var v1969 = v1531;
														var v1970 = v1532;
														if v1943 {
															let v1971 = colliders_[v1580 + 18u];
															let v1972 = colliders_[v1580 + 19u];
															let v1973 = (v174 - bitcast<f32>(v1971.w));
															let v1974 = (v175 - bitcast<f32>(v1972.x));
															let v1975 = (v176 - bitcast<f32>(v1972.y));
															let v1976 = colliders_[v1580 + 16u];
															let v1977 = colliders_[v1580 + 17u];
															let v1978 = (((v1973 * bitcast<f32>(v1976.z)) + (v1974 * bitcast<f32>(v1976.w))) + (v1975 * bitcast<f32>(v1977.x)));
															let v1979 = (((v1973 * bitcast<f32>(v1977.y)) + (v1974 * bitcast<f32>(v1977.z))) + (v1975 * bitcast<f32>(v1977.w)));
															let v1980 = (((v1973 * bitcast<f32>(v1971.x)) + (v1974 * bitcast<f32>(v1971.y))) + (v1975 * bitcast<f32>(v1971.z)));
															let v1981 = colliders_[v1580 + 21u];
															let v1982 = bitcast<f32>(v1981.w);
															let v1983 = colliders_[v1580 + 22u];
															let v1984 = bitcast<f32>(v1983.x);
															let v1985 = bitcast<f32>(v1983.y);
															let v1986 = (v1391 - v1982);
															let v1987 = (v1390 - v1984);
															let v1988 = (v1389 - v1985);
															let v1989 = bitcast<f32>(v1972.z);
															let v1990 = bitcast<f32>(v1972.w);
															let v1991 = colliders_[v1580 + 20u];
															let v1992 = bitcast<f32>(v1991.x);
															let v1993 = (((v1986 * v1989) + (v1987 * v1990)) + (v1988 * v1992));
															let v1994 = bitcast<f32>(v1991.y);
															let v1995 = bitcast<f32>(v1991.z);
															let v1996 = bitcast<f32>(v1991.w);
															let v1997 = (((v1986 * v1994) + (v1987 * v1995)) + (v1988 * v1996));
															let v1998 = bitcast<f32>(v1981.x);
															let v1999 = bitcast<f32>(v1981.y);
															let v2000 = bitcast<f32>(v1981.z);
															let v2001 = (((v1986 * v1998) + (v1987 * v1999)) + (v1988 * v2000));
															let v2002 = select(0f, (v29 * v1942), v123);
															let v2003 = (v1993 - v1978);
															let v2004 = (v1997 - v1979);
															let v2005 = (v2001 - v1980);
															let v2006 = (v2002 + sqrt((((v2003 * v2003) + (v2004 * v2004)) + (v2005 * v2005))));
															let v2007 = colliders_[v1580 + 4u];
															let v2008 = (v2007.x != 5u);
															let v2009 = (v1942 > 0f);
															var v2010 = 0u;
															var v2011 = 0f;
															var v2012 = 0f;
															var v2013 = 0f;
															var v2014 = f32();
															var v2015 = f32();
															var v2016 = f32();
															var v2017 = f32();
															var v2018 = bool();
															var v2019 = f32();
															var v2020 = f32();
															var v2021 = f32();
															var v2022 = f32();
															var v2023 = f32();
															var v2024 = u32();
															var v2025 = f32();
															var v2026 = f32();
															var v2027 = f32();
															var v2028 = f32();
															loop {
																let v2029 = v2010;
																let v2030 = v2011;
																let v2031 = v2012;
																let v2032 = v2013;
																let v2033 = v2014;
																let v2034 = v2015;
																let v2035 = v2016;
																let v2036 = (1f - v2031);
																let v2037 = (v2006 * v2036);
																let v2038 = (v1978 + (v2003 * v2031));
																let v2039 = (v1979 + (v2004 * v2031));
																let v2040 = (v1980 + (v2005 * v2031));
																let v2041 = (v1367 + v2037);
																var v2042 = f32();
																var v2043 = f32();
																var v2044 = f32();
																var v2045 = f32();
																var v2046 = true;
																if v2008 {
																	let v2047 = colliders_[v1580 + 4u];
																	let v2048 = bitcast<f32>(v2047.y);
																	let v2049 = bitcast<f32>(v2047.z);
																	let v2050 = bitcast<f32>(v2047.w);
																	var v2051 = f32();
																	var v2052 = f32();
																	var v2053 = f32();
																	var v2054 = f32();
																	var v2055 = false;
																	var v2056 = true;
																	if (i32(v2007.x) >= i32(2u)) {
																		var v2057 = f32();
																		var v2058 = f32();
																		var v2059 = f32();
																		var v2060 = f32();
																		var v2061 = false;
																		var v2062 = true;
																		if (i32(v2007.x) >= i32(3u)) {
																			var v2063 = f32();
																			var v2064 = f32();
																			var v2065 = f32();
																			var v2066 = f32();
																			var v2067 = true;
																			if (v2007.x == 3u) {
																				let v2068 = (v2039 - min(max(v2039, (v2048 - v2049)), (v2049 - v2048)));
																				let v2069 = sqrt(((v2040 * v2040) + ((v2038 * v2038) + (v2068 * v2068))));
																				let v2070 = (v2069 > 1e-12f);
																				let v2071 = (1f / v2069);
																				v2063 = select(0f, (v2040 * v2071), v2070);
																				v2064 = select(1f, (v2068 * v2071), v2070);
																				v2065 = select(0f, (v2038 * v2071), v2070);
																				v2066 = (v2069 - v2048);
																				v2067 = false;
																			}
																			v2057 = v2063;
																			v2058 = v2064;
																			v2059 = v2065;
																			v2060 = v2066;
																			v2061 = v2067;
																			v2062 = false;
																		}
																		var v2072 = v2057;
																		var v2073 = v2058;
																		var v2074 = v2059;
																		var v2075 = v2060;
																		if v2062 {
																			let v2076 = sqrt(((v2038 * v2038) + (v2040 * v2040)));
																			var v2077 = 1f;
																			var v2078 = 0f;
																			if (v2076 > 1e-12f) {
																				v2077 = (v2038 / v2076);
																				v2078 = (v2040 / v2076);
																			}
																			let v2079 = select(1f, (-1f), (v2039 < 0f));
																			let v2080 = (abs(v2076) - v2048);
																			let v2081 = (abs(v2039) - v2049);
																			let v2082 = max(v2080, 0f);
																			let v2083 = max(v2081, 0f);
																			let v2084 = sqrt(((v2082 * v2082) + (v2083 * v2083)));
																			var v2085 = f32();
																			var v2086 = f32();
																			var v2087 = f32();
																			var v2088 = true;
																			if (!(v2084 > 1e-12f)) {
																				var v2089 = v2079;
																				var v2090 = 0f;
																				var v2091 = v2081;
																				if ((!(v2081 >= v2080)) | (!(v2081 >= (-1e+30f)))) {
																					let v2092 = (!(v2080 >= (-1e+30f)));
																					v2089 = 0f;
																					v2090 = select(1f, 0f, v2092);
																					v2091 = select(v2080, (-1e+30f), v2092);
																				}
																				v2085 = v2089;
																				v2086 = v2090;
																				v2087 = v2091;
																				v2088 = false;
																			}
																			var v2093 = v2087;
																			var v2094 = v2086;
																			var v2095 = v2085;
																			if v2088 {
																				let v2096 = (1f / v2084);
																				v2093 = v2084;
																				v2094 = (v2082 * v2096);
																				v2095 = ((v2079 * v2083) * v2096);
																			}
																			v2072 = ((v2078 * v2094) + 0f);
																			v2073 = ((v2094 * 0f) + v2095);
																			v2074 = ((v2077 * v2094) + 0f);
																			v2075 = v2093;
																		}
																		v2051 = v2072;
																		v2052 = v2073;
																		v2053 = v2074;
																		v2054 = v2075;
																		v2055 = v2061;
																		v2056 = false;
																	}
																	var v2097 = v2051;
																	var v2098 = v2052;
																	var v2099 = v2053;
																	var v2100 = v2054;
																	var v2101 = false;
																	var v2102 = v2055;
																	if v2056 {
																		var v2103 = f32();
																		var v2104 = f32();
																		var v2105 = f32();
																		var v2106 = f32();
																		var v2107 = true;
																		if (i32(v2007.x) >= i32(1u)) {
																			let v2108 = select(1f, (-1f), (v2038 < 0f));
																			let v2109 = select(1f, (-1f), (v2039 < 0f));
																			let v2110 = select(1f, (-1f), (v2040 < 0f));
																			let v2111 = (abs(v2038) - v2048);
																			let v2112 = (abs(v2039) - v2049);
																			let v2113 = (abs(v2040) - v2050);
																			let v2114 = max(v2111, 0f);
																			let v2115 = max(v2112, 0f);
																			let v2116 = max(v2113, 0f);
																			let v2117 = sqrt((((v2114 * v2114) + (v2115 * v2115)) + (v2116 * v2116)));
																			var v2118 = f32();
																			var v2119 = f32();
																			var v2120 = f32();
																			var v2121 = f32();
																			var v2122 = true;
																			if (!(v2117 > 1e-12f)) {
																				var v2123 = 0f;
																				var v2124 = v2109;
																				var v2125 = 0f;
																				var v2126 = v2112;
																				if select((!(v2112 >= v2113)), true, (!(v2112 >= v2111))) {
																					let v2127 = (!(v2111 >= v2113));
																					v2123 = select(0f, v2110, v2127);
																					v2124 = 0f;
																					v2125 = select(v2108, 0f, v2127);
																					v2126 = select(v2111, v2113, v2127);
																				}
																				v2118 = v2123;
																				v2119 = v2124;
																				v2120 = v2125;
																				v2121 = v2126;
																				v2122 = false;
																			}
																			var v2128 = v2118;
																			var v2129 = v2119;
																			var v2130 = v2120;
																			var v2131 = v2121;
																			if v2122 {
																				let v2132 = (1f / v2117);
																				v2128 = ((v2110 * v2116) * v2132);
																				v2129 = ((v2109 * v2115) * v2132);
																				v2130 = ((v2108 * v2114) * v2132);
																				v2131 = v2117;
																			}
																			v2103 = v2128;
																			v2104 = v2129;
																			v2105 = v2130;
																			v2106 = v2131;
																			v2107 = false;
																		}
																		var v2133 = false;
																		var v2134 = v2055;
																		if v2107 {
																			v2133 = true;
																			v2134 = (v2007.x != 0u);
																		}
																		v2097 = v2103;
																		v2098 = v2104;
																		v2099 = v2105;
																		v2100 = v2106;
																		v2101 = v2133;
																		v2102 = v2134;
																	}
																	var v2135 = v2097;
																	var v2136 = v2098;
																	var v2137 = v2099;
																	var v2138 = v2100;
																	var v2139 = v2101;
																	if v2102 {
																		v2135 = v2050;
																		v2136 = v2049;
																		v2137 = v2048;
																		v2138 = (((v2038 * v2048) + (v2039 * v2049)) + (v2040 * v2050));
																		v2139 = false;
																	}
																	var v2140 = v2135;
																	var v2141 = v2136;
																	var v2142 = v2137;
																	var v2143 = v2138;
																	if v2139 {
																		let v2144 = sqrt(((v2040 * v2040) + ((v2038 * v2038) + (v2039 * v2039))));
																		let v2145 = (v2144 > 1e-12f);
																		let v2146 = (1f / v2144);
																		v2140 = select(0f, (v2040 * v2146), v2145);
																		v2141 = select(1f, (v2039 * v2146), v2145);
																		v2142 = select(0f, (v2038 * v2146), v2145);
																		v2143 = (v2144 - v2048);
																	}
																	v2042 = v2140;
																	v2043 = v2141;
																	v2044 = v2142;
																	v2045 = v2143;
																	v2046 = false;
																}
																var v2147 = 0u;
																var v2148 = v2042;
																var v2149 = v2043;
																var v2150 = v2044;
																var v2151 = v2045;
																if v2046 {
																	let v2152 = colliders_[v1580 + 5u];
																	let v2153 = bitcast<f32>(v2152.x);
																	let v2154 = bitcast<f32>(v2152.y);
																	let v2155 = bitcast<f32>(v2152.z);
																	let v2156 = bitcast<f32>(v2152.w);
																	let v2157 = colliders_[v1580 + 6u];
																	let v2158 = bitcast<f32>(v2157.x);
																	let v2159 = bitcast<f32>(v2157.y);
																	let v2160 = bitcast<f32>(v2157.z);
																	let v2161 = bitcast<f32>(v2157.w);
																	let v2162 = colliders_[v1580 + 7u];
																	let v2163 = bitcast<f32>(v2162.x);
																	let v2164 = colliders_[v1580 + 9u];
																	let v2165 = bitcast<f32>(v2164.z);
																	let v2166 = bitcast<f32>(v2164.w);
																	let v2167 = colliders_[v1580 + 10u];
																	let v2168 = bitcast<f32>(v2167.x);
																	let v2169 = colliders_[v1580 + 8u];
																	let v2170 = colliders_[v1580 + 2u];
																	let v2171 = select(0f, (select(0f, (v29 * v2036), v123) + bitcast<f32>(v2170.w)), v2009);
																	let v2172 = ((v2040 * bitcast<f32>(v2169.w)) + ((v2039 * bitcast<f32>(v2169.x)) + (v2038 * bitcast<f32>(v2162.y))));
																	let v2173 = ((v2040 * bitcast<f32>(v2164.x)) + ((v2039 * bitcast<f32>(v2169.y)) + (v2038 * bitcast<f32>(v2162.z))));
																	let v2174 = ((v2040 * bitcast<f32>(v2164.y)) + ((v2039 * bitcast<f32>(v2169.z)) + (v2038 * bitcast<f32>(v2162.w))));
																	let v2175 = colliders_[v1580 + 3u];
																	let v2176 = colliders_[v1580];
																	let v2177 = v2176.x + (v2175.x * u32(min(max((bitcast<f32>(v2175.y) * v2171), 0f), 7f))) * 2u;
																	let v2178 = pool_[v2177 * 4u];
																	let v2179 = pool_[v2177 * 4u + 1u];
																	let v2180 = pool_[v2177 * 4u + 2u];
																	let v2181 = pool_[v2177 * 4u + 3u];
																	let v2182 = pool_[v2177 * 4u + 4u];
																	let v2183 = pool_[v2177 * 4u + 5u];
																	let v2184 = pool_[v2177 * 4u + 6u];
																	let v2185 = pool_[v2177 * 4u + 7u];
																	let v2186 = (v2165 * max(max((bitcast<f32>(v2178) - v2172), ((v2172 - bitcast<f32>(v2182)) + 0f)), 0f));
																	let v2187 = (v2166 * max(max((bitcast<f32>(v2179) - v2173), ((v2173 - bitcast<f32>(v2183)) + 0f)), 0f));
																	let v2188 = (v2168 * max(max((bitcast<f32>(v2180) - v2174), ((v2174 - bitcast<f32>(v2184)) + 0f)), 0f));
																	let v2189 = (!(v2171 == 0f));
																	var v2190 = 0u;
																	var v2191 = false;
																	var v2192 = 0f;
																	var v2193 = 0f;
																	var v2194 = 0f;
																	var v2195 = (v2041 * v2041);
																	var v2196 = false;
																	var v2197 = (((v2186 * v2186) + (v2187 * v2187)) + (v2188 * v2188));
																	var v2198 = (v2185 | (v2181 << 3u));
																	var v2199 = 3e+38f;
																	var v2200 = 0u;
																	var v2201 = u32();
																	var v2202 = bool();
																	var v2203 = f32();
																	var v2204 = f32();
																	var v2205 = f32();
																	var v2206 = f32();
																	var v2207 = bool();
																	var v2208 = f32();
																	loop {
																		let v2209 = v2190;
																		let v2210 = v2191;
																		let v2211 = v2192;
																		let v2212 = v2193;
																		let v2213 = v2194;
																		let v2214 = v2195;
																		let v2215 = v2196;
																		let v2216 = v2197;
																		let v2217 = v2198;
																		let v2218 = v2199;
																		let v2219 = v2200;
																		let v2220 = (v2216 < v2214);
																		let v2221 = (v2217 & 7u);
																		var v2222 = v2216;
																		var v2223 = v2217;
																		var v2224 = v2218;
																		var v2225 = v2219;
																		var v2226 = v2220;
																		var v2227 = v2221;
																		if (v2220 & (v2221 == 0u)) {
																			var v2228 = v2219;
																			var v2229 = v2218;
																			var v2230 = v2217;
																			var v2231 = f32();
																			var v2232 = u32();
																			var v2233 = bool();
																			var v2234 = u32();
																			var v2235 = u32();
																			var v2236 = f32();
																			loop {
																				let v2237 = v2228;
																				let v2238 = v2229;
																				let v2239 = v2230;
																				let v2240 = v2177 + (v2239 >> 3u) * 2u;
																				let v2241 = pool_[v2240 * 4u];
																				let v2242 = pool_[v2240 * 4u + 1u];
																				let v2243 = pool_[v2240 * 4u + 2u];
																				let v2244 = pool_[v2240 * 4u + 3u];
																				let v2245 = pool_[v2240 * 4u + 4u];
																				let v2246 = pool_[v2240 * 4u + 5u];
																				let v2247 = pool_[v2240 * 4u + 6u];
																				let v2248 = pool_[v2240 * 4u + 7u];
																				let v2249 = (v2248 | (v2244 << 3u));
																				let v2250 = (v2165 * max(max((bitcast<f32>(v2241) - v2172), ((v2172 - bitcast<f32>(v2245)) + 0f)), 0f));
																				let v2251 = (v2166 * max(max((bitcast<f32>(v2242) - v2173), ((v2173 - bitcast<f32>(v2246)) + 0f)), 0f));
																				let v2252 = (v2168 * max(max((bitcast<f32>(v2243) - v2174), ((v2174 - bitcast<f32>(v2247)) + 0f)), 0f));
																				let v2253 = (((v2250 * v2250) + (v2251 * v2251)) + (v2252 * v2252));
																				let v2254 = pool_[v2240 * 4u + 8u];
																				let v2255 = pool_[v2240 * 4u + 9u];
																				let v2256 = pool_[v2240 * 4u + 10u];
																				let v2257 = pool_[v2240 * 4u + 11u];
																				let v2258 = pool_[v2240 * 4u + 12u];
																				let v2259 = pool_[v2240 * 4u + 13u];
																				let v2260 = pool_[v2240 * 4u + 14u];
																				let v2261 = pool_[v2240 * 4u + 15u];
																				let v2262 = (v2261 | (v2257 << 3u));
																				let v2263 = (v2165 * max(max((bitcast<f32>(v2254) - v2172), ((v2172 - bitcast<f32>(v2258)) + 0f)), 0f));
																				let v2264 = (v2166 * max(max((bitcast<f32>(v2255) - v2173), ((v2173 - bitcast<f32>(v2259)) + 0f)), 0f));
																				let v2265 = (v2168 * max(max((bitcast<f32>(v2256) - v2174), ((v2174 - bitcast<f32>(v2260)) + 0f)), 0f));
																				let v2266 = (((v2263 * v2263) + (v2264 * v2264)) + (v2265 * v2265));
																				let v2267 = (v2253 <= v2266);
																				let v2268 = select(v2253, v2266, v2267);
																				let v2269 = select(v2262, v2249, v2267);
																				let v2270 = select(v2266, v2253, v2267);
																				var v2271 = f32();
																				var v2272 = true;
																				if (!(v2268 < v2214)) {
																					v2271 = min(v2268, v2238);
																					v2272 = false;
																				}
																				var v2273 = v2271;
																				var v2274 = v2237;
																				if v2272 {
																					stack[v2237 * 2u] = select(v2249, v2262, v2267);
																					stack[v2237 * 2u + 1u] = bitcast<u32>(v2268);
																					v2273 = v2238;
																					v2274 = (v2237 + 1u);
																				}
																				let v2275 = (v2270 < v2214);
																				let v2276 = (v2269 & 7u);
																				if (!(v2275 & (v2276 == 0u))) {
																					v2231 = v2273;
																					v2232 = v2274;
																					v2233 = v2275;
																					v2234 = v2276;
																					v2235 = v2269;
																					v2236 = v2270;
																					break;
																				}
																				else {
																					v2228 = v2274;
																					v2229 = v2273;
																					v2230 = v2269;
																					continue;
																				}
																			}
																			v2222 = v2236;
																			v2223 = v2235;
																			v2224 = v2231;
																			v2225 = v2232;
																			v2226 = v2233;
																			v2227 = v2234;
																		}
																		var v2277 = f32();
																		var v2278 = true;
																		if (!v2226) {
																			v2277 = min(v2222, v2224);
																			v2278 = false;
																		}
																		var v2279 = v2209;
																		var v2280 = v2210;
																		var v2281 = v2211;
																		var v2282 = v2212;
																		var v2283 = v2213;
																		var v2284 = v2214;
																		var v2285 = v2215;
																		var v2286 = v2277;
																		if v2278 {
																			var v2287 = v2215;
																			var v2288 = v2214;
																			var v2289 = v2213;
																			var v2290 = v2212;
																			var v2291 = v2211;
																			var v2292 = v2210;
																			var v2293 = v2209;
																			if (v2227 != 0u) {
																				let v2294 = (v2223 >> 3u);
																				let v2295 = colliders_[v1580];
																				var v2296 = 0u;
																				var v2297 = v2214;
																				var v2298 = v2213;
																				var v2299 = v2212;
																				var v2300 = v2211;
																				var v2301 = v2210;
																				var v2302 = v2209;
																				var v2303 = u32();
																				var v2304 = bool();
																				var v2305 = f32();
																				var v2306 = f32();
																				var v2307 = f32();
																				var v2308 = f32();
																				loop {
																					let v2309 = v2296;
																					let v2310 = v2297;
																					let v2311 = v2298;
																					let v2312 = v2299;
																					let v2313 = v2300;
																					let v2314 = v2301;
																					let v2315 = v2302;
																					let v2316 = (v2309 + v2294);
																					let v2317 = (v2316 * 3u);
																					let v2318 = v2295.z + v2317;
																					let v2319 = pool_[v2318 * 4u];
																					let v2320 = bitcast<f32>(v2319);
																					let v2321 = pool_[v2318 * 4u + 1u];
																					let v2322 = bitcast<f32>(v2321);
																					let v2323 = pool_[v2318 * 4u + 2u];
																					let v2324 = bitcast<f32>(v2323);
																					let v2325 = pool_[v2318 * 4u + 4u];
																					let v2326 = bitcast<f32>(v2325);
																					let v2327 = pool_[v2318 * 4u + 5u];
																					let v2328 = bitcast<f32>(v2327);
																					let v2329 = pool_[v2318 * 4u + 6u];
																					let v2330 = bitcast<f32>(v2329);
																					let v2331 = pool_[v2318 * 4u + 8u];
																					let v2332 = bitcast<f32>(v2331);
																					let v2333 = pool_[v2318 * 4u + 9u];
																					let v2334 = bitcast<f32>(v2333);
																					let v2335 = pool_[v2318 * 4u + 10u];
																					let v2336 = bitcast<f32>(v2335);
																					var v2337 = v2320;
																					var v2338 = v2322;
																					var v2339 = v2324;
																					var v2340 = v2326;
																					var v2341 = v2328;
																					var v2342 = v2330;
																					var v2343 = v2332;
																					var v2344 = v2334;
																					var v2345 = v2336;
																					if v2189 {
																						let v2346 = colliders_[v1580 + 2u];
																						let v2347 = v2346.x + v2317;
																						let v2348 = pool_[v2347 * 4u];
																						let v2349 = pool_[v2347 * 4u + 1u];
																						let v2350 = pool_[v2347 * 4u + 2u];
																						let v2351 = pool_[v2347 * 4u + 4u];
																						let v2352 = pool_[v2347 * 4u + 5u];
																						let v2353 = pool_[v2347 * 4u + 6u];
																						let v2354 = pool_[v2347 * 4u + 8u];
																						let v2355 = pool_[v2347 * 4u + 9u];
																						let v2356 = pool_[v2347 * 4u + 10u];
																						v2337 = (v2320 - (v2171 * bitcast<f32>(v2348)));
																						v2338 = (v2322 - (v2171 * bitcast<f32>(v2349)));
																						v2339 = (v2324 - (v2171 * bitcast<f32>(v2350)));
																						v2340 = (v2326 - (v2171 * bitcast<f32>(v2351)));
																						v2341 = (v2328 - (v2171 * bitcast<f32>(v2352)));
																						v2342 = (v2330 - (v2171 * bitcast<f32>(v2353)));
																						v2343 = (v2332 - (v2171 * bitcast<f32>(v2354)));
																						v2344 = (v2334 - (v2171 * bitcast<f32>(v2355)));
																						v2345 = (v2336 - (v2171 * bitcast<f32>(v2356)));
																					}
																					let v2357 = (v2337 - v2172);
																					let v2358 = (v2338 - v2173);
																					let v2359 = (v2339 - v2174);
																					let v2360 = (v2340 - v2172);
																					let v2361 = (v2341 - v2173);
																					let v2362 = (v2342 - v2174);
																					let v2363 = (v2343 - v2172);
																					let v2364 = (v2344 - v2173);
																					let v2365 = (v2345 - v2174);
																					let v2366 = (v2165 * max(max(min(min(v2357, v2360), v2363), (0f - max(max(v2357, v2360), v2363))), 0f));
																					let v2367 = (v2166 * max(max(min(min(v2358, v2361), v2364), (0f - max(max(v2358, v2361), v2364))), 0f));
																					let v2368 = (v2168 * max(max(min(min(v2359, v2362), v2365), (0f - max(max(v2359, v2362), v2365))), 0f));
																					var v2369 = v2315;
																					var v2370 = v2314;
																					var v2371 = v2313;
																					var v2372 = v2312;
																					var v2373 = v2311;
																					var v2374 = v2310;
																					if (!((((v2366 * v2366) + (v2367 * v2367)) + (v2368 * v2368)) >= v2310)) {
																						let v2375 = (((v2153 * v2357) + (v2156 * v2358)) + (v2160 * v2359));
																						let v2376 = (((v2154 * v2357) + (v2158 * v2358)) + (v2161 * v2359));
																						let v2377 = (((v2155 * v2357) + (v2159 * v2358)) + (v2163 * v2359));
																						let v2378 = (((v2153 * v2360) + (v2156 * v2361)) + (v2160 * v2362));
																						let v2379 = (((v2154 * v2360) + (v2158 * v2361)) + (v2161 * v2362));
																						let v2380 = (((v2155 * v2360) + (v2159 * v2361)) + (v2163 * v2362));
																						let v2381 = (((v2153 * v2363) + (v2156 * v2364)) + (v2160 * v2365));
																						let v2382 = (((v2154 * v2363) + (v2158 * v2364)) + (v2161 * v2365));
																						let v2383 = (((v2155 * v2363) + (v2159 * v2364)) + (v2163 * v2365));
																						let v2384 = (v2378 - v2375);
																						let v2385 = (v2379 - v2376);
																						let v2386 = (v2380 - v2377);
																						let v2387 = (v2381 - v2378);
																						let v2388 = (v2382 - v2379);
																						let v2389 = (v2383 - v2380);
																						let v2390 = (v2375 - v2381);
																						let v2391 = (v2376 - v2382);
																						let v2392 = (v2377 - v2383);
																						let v2393 = ((v2385 * v2389) - (v2386 * v2388));
																						let v2394 = ((v2386 * v2387) - (v2384 * v2389));
																						let v2395 = ((v2384 * v2388) - (v2385 * v2387));
																						let v2396 = inverseSqrt((((v2395 * v2395) + ((v2393 * v2393) + (v2394 * v2394))) + 1e-30f));
																						let v2397 = (v2393 * v2396);
																						let v2398 = (v2394 * v2396);
																						let v2399 = (v2395 * v2396);
																						let v2400 = ((v2377 * v2399) + ((v2375 * v2397) + (v2376 * v2398)));
																						let v2401 = (-v2400);
																						var v2402 = v2310;
																						var v2403 = v2311;
																						var v2404 = v2312;
																						var v2405 = v2313;
																						var v2406 = v2314;
																						var v2407 = v2315;
																						if (!((v2400 * v2400) >= v2310)) {
																							let v2408 = ((((((v2375 * v2385) - (v2376 * v2384)) * v2399) + ((((v2376 * v2386) - (v2377 * v2385)) * v2397) + (((v2377 * v2384) - (v2375 * v2386)) * v2398))) > 0f) & (((((v2378 * v2388) - (v2379 * v2387)) * v2399) + ((((v2379 * v2389) - (v2380 * v2388)) * v2397) + (((v2380 * v2387) - (v2378 * v2389)) * v2398))) > 0f));
																							let v2409 = ((((((v2381 * v2391) - (v2382 * v2390)) * v2399) + ((((v2382 * v2392) - (v2383 * v2391)) * v2397) + (((v2383 * v2390) - (v2381 * v2392)) * v2398))) > 0f) & v2408);
																							var v2410 = f32();
																							var v2411 = f32();
																							var v2412 = f32();
																							var v2413 = false;
																							var v2414 = true;
																							if (!v2409) {
																								let v2415 = min(max(((-((v2377 * v2386) + ((v2375 * v2384) + (v2376 * v2385)))) / (((v2386 * v2386) + ((v2384 * v2384) + (v2385 * v2385))) + 1e-36f)), 0f), 1f);
																								let v2416 = (v2375 + (v2384 * v2415));
																								let v2417 = (v2376 + (v2385 * v2415));
																								let v2418 = (v2377 + (v2386 * v2415));
																								let v2419 = min(max(((-((v2380 * v2389) + ((v2378 * v2387) + (v2379 * v2388)))) / (((v2389 * v2389) + ((v2387 * v2387) + (v2388 * v2388))) + 1e-36f)), 0f), 1f);
																								let v2420 = (v2378 + (v2387 * v2419));
																								let v2421 = (v2379 + (v2388 * v2419));
																								let v2422 = (v2380 + (v2389 * v2419));
																								let v2423 = (((v2418 * v2418) + ((v2416 * v2416) + (v2417 * v2417))) < ((v2422 * v2422) + ((v2420 * v2420) + (v2421 * v2421))));
																								let v2424 = select(v2420, v2416, v2423);
																								let v2425 = select(v2421, v2417, v2423);
																								let v2426 = select(v2422, v2418, v2423);
																								let v2427 = min(max(((-((v2383 * v2392) + ((v2381 * v2390) + (v2382 * v2391)))) / (((v2392 * v2392) + ((v2390 * v2390) + (v2391 * v2391))) + 1e-36f)), 0f), 1f);
																								let v2428 = (v2381 + (v2390 * v2427));
																								let v2429 = (v2382 + (v2391 * v2427));
																								let v2430 = (v2383 + (v2392 * v2427));
																								let v2431 = (((v2426 * v2426) + ((v2424 * v2424) + (v2425 * v2425))) < ((v2430 * v2430) + ((v2428 * v2428) + (v2429 * v2429))));
																								let v2432 = select(v2428, v2424, v2431);
																								let v2433 = select(v2429, v2425, v2431);
																								let v2434 = select(v2430, v2426, v2431);
																								v2410 = (-v2434);
																								v2411 = (-v2433);
																								v2412 = (-v2432);
																								v2413 = (((v2434 * v2434) + ((v2432 * v2432) + (v2433 * v2433))) < v2310);
																								v2414 = false;
																							}
																							var v2435 = v2410;
																							var v2436 = v2411;
																							var v2437 = v2412;
																							var v2438 = v2413;
																							if v2414 {
																								v2435 = (v2399 * v2401);
																								v2436 = (v2398 * v2401);
																								v2437 = (v2397 * v2401);
																								v2438 = true;
																							}
																							var v2439 = v2310;
																							var v2440 = v2311;
																							var v2441 = v2312;
																							var v2442 = v2313;
																							var v2443 = v2314;
																							var v2444 = v2315;
																							if v2438 {
																								let v2445 = (((v2437 * v2437) + (v2436 * v2436)) + (v2435 * v2435));
																								let v2446 = (v2445 > 1e-24f);
																								v2439 = v2445;
																								v2440 = select(v2397, v2437, v2446);
																								v2441 = select(v2398, v2436, v2446);
																								v2442 = select(v2399, v2435, v2446);
																								v2443 = true;
																								v2444 = v2316;
																							}
																							v2402 = v2439;
																							v2403 = v2440;
																							v2404 = v2441;
																							v2405 = v2442;
																							v2406 = v2443;
																							v2407 = v2444;
																						}
																						v2369 = v2407;
																						v2370 = v2406;
																						v2371 = v2405;
																						v2372 = v2404;
																						v2373 = v2403;
																						v2374 = v2402;
																					}
																					let v2447 = (v2309 + 1u);
																					if (v2447 == v2227) {
																						v2303 = v2369;
																						v2304 = v2370;
																						v2305 = v2371;
																						v2306 = v2372;
																						v2307 = v2373;
																						v2308 = v2374;
																						break;
																					}
																					else {
																						v2296 = v2447;
																						v2297 = v2374;
																						v2298 = v2373;
																						v2299 = v2372;
																						v2300 = v2371;
																						v2301 = v2370;
																						v2302 = v2369;
																						continue;
																					}
																				}
																				v2287 = true;
																				v2288 = v2308;
																				v2289 = v2307;
																				v2290 = v2306;
																				v2291 = v2305;
																				v2292 = v2304;
																				v2293 = v2303;
																			}
																			v2279 = v2293;
																			v2280 = v2292;
																			v2281 = v2291;
																			v2282 = v2290;
																			v2283 = v2289;
																			v2284 = v2288;
																			v2285 = v2287;
																			v2286 = v2224;
																		}
																		var v2448 = u32();
																		var v2449 = u32();
																		var v2450 = f32();
																		var v2451 = true;
																		if (v2225 != 0u) {
																			let v2452 = (v2225 + 4294967295u);
																			let v2453 = stack[v2452 * 2u];
																			let v2454 = stack[v2452 * 2u + 1u];
																			v2448 = v2452;
																			v2449 = v2453;
																			v2450 = bitcast<f32>(v2454);
																			v2451 = false;
																		}
																		if v2451 {
																			v2201 = v2279;
																			v2202 = v2280;
																			v2203 = v2281;
																			v2204 = v2282;
																			v2205 = v2283;
																			v2206 = v2284;
																			v2207 = v2285;
																			v2208 = v2286;
																			break;
																		}
																		else {
																			v2190 = v2279;
																			v2191 = v2280;
																			v2192 = v2281;
																			v2193 = v2282;
																			v2194 = v2283;
																			v2195 = v2284;
																			v2196 = v2285;
																			v2197 = v2450;
																			v2198 = v2449;
																			v2199 = v2286;
																			v2200 = v2448;
																			continue;
																		}
																	}
																	let v2455 = inverseSqrt((((v2203 * v2203) + ((v2204 * v2204) + (v2205 * v2205))) + 1e-30f));
																	v2147 = v2201;
																	v2148 = (v2203 * v2455);
																	v2149 = (v2204 * v2455);
																	v2150 = (v2205 * v2455);
																	v2151 = select(select(max(sqrt(v2208), v2041), v2041, v2207), sqrt(v2206), v2202);
																}
																var v2456 = v2030;
																var v2457 = false;
																var v2458 = false;
																var v2459 = v2031;
																var v2460 = v2032;
																var v2461 = v1993;
																var v2462 = v1997;
																var v2463 = v2001;
																if (!((v2029 == 0u) & (v2151 <= 0f))) {
																	var v2464 = v2035;
																	var v2465 = v2034;
																	var v2466 = v2033;
																	var v2467 = v2032;
																	var v2468 = v2031;
																	var v2469 = true;
																	var v2470 = false;
																	var v2471 = v2030;
																	if (!(v2151 < min(v1368, v2030))) {
																		let v2472 = (v2151 - v1365);
																		var v2473 = v2001;
																		var v2474 = v1997;
																		var v2475 = v1993;
																		var v2476 = v2032;
																		var v2477 = v2031;
																		var v2478 = false;
																		var v2479 = false;
																		if (!(v2037 <= max(v2472, 0f))) {
																			var v2480 = v2031;
																			var v2481 = true;
																			var v2482 = false;
																			if (v2029 != 47u) {
																				v2480 = min((v2031 + (max(v2472, (v2151 * 0.5f)) / v2006)), 1f);
																				v2481 = false;
																				v2482 = true;
																			}
																			v2473 = v2035;
																			v2474 = v2034;
																			v2475 = v2033;
																			v2476 = v2031;
																			v2477 = v2480;
																			v2478 = v2481;
																			v2479 = v2482;
																		}
																		v2464 = v2473;
																		v2465 = v2474;
																		v2466 = v2475;
																		v2467 = v2476;
																		v2468 = v2477;
																		v2469 = v2478;
																		v2470 = v2479;
																		v2471 = v2151;
																	}
																	v2456 = v2471;
																	v2457 = v2470;
																	v2458 = v2469;
																	v2459 = v2468;
																	v2460 = v2467;
																	v2461 = v2466;
																	v2462 = v2465;
																	v2463 = v2464;
																}
																if (!v2457) {
																	v2017 = v2456;
																	v2018 = v2458;
																	v2019 = v2459;
																	v2020 = v2460;
																	v2021 = v2461;
																	v2022 = v2462;
																	v2023 = v2463;
																	v2024 = v2147;
																	v2025 = v2148;
																	v2026 = v2149;
																	v2027 = v2150;
																	v2028 = v2151;
																	break;
																}
																else {
																	v2010 = (v2029 + 1u);
																	v2011 = v2456;
																	v2012 = v2459;
																	v2013 = v2460;
																	v2014 = v2461;
																	v2015 = v2462;
																	v2016 = v2463;
																	continue;
																}
															}
															var v2483 = 1f;
															var v2484 = 0f;
															var v2485 = 0f;
															var v2486 = 0f;
															var v2487 = v2021;
															var v2488 = v2022;
															var v2489 = v2023;
															var v2490 = 0u;
															if v2018 {
																var v2491 = f32();
																var v2492 = f32();
																var v2493 = f32();
																var v2494 = f32();
																var v2495 = f32();
																var v2496 = f32();
																var v2497 = true;
																if (!(v2002 == 0f)) {
																	let v2498 = (v29 * (1f - v2019));
																	let v2499 = ((v1978 + (v2003 * v2019)) - (v2028 * v2027));
																	let v2500 = ((v1979 + (v2004 * v2019)) - (v2028 * v2026));
																	let v2501 = ((v1980 + (v2005 * v2019)) - (v2028 * v2025));
																	let v2502 = colliders_[v1580 + 2u];
																	let v2503 = bitcast<f32>(v2502.w);
																	let v2504 = (v2498 + v2503);
																	let v2505 = colliders_[v1580];
																	let v2506 = (v2024 * 3u);
																	let v2507 = v2505.z + v2506;
																	let v2508 = pool_[v2507 * 4u];
																	let v2509 = bitcast<f32>(v2508);
																	let v2510 = pool_[v2507 * 4u + 1u];
																	let v2511 = bitcast<f32>(v2510);
																	let v2512 = pool_[v2507 * 4u + 2u];
																	let v2513 = bitcast<f32>(v2512);
																	let v2514 = pool_[v2507 * 4u + 4u];
																	let v2515 = bitcast<f32>(v2514);
																	let v2516 = pool_[v2507 * 4u + 5u];
																	let v2517 = bitcast<f32>(v2516);
																	let v2518 = pool_[v2507 * 4u + 6u];
																	let v2519 = bitcast<f32>(v2518);
																	let v2520 = pool_[v2507 * 4u + 8u];
																	let v2521 = bitcast<f32>(v2520);
																	let v2522 = pool_[v2507 * 4u + 9u];
																	let v2523 = bitcast<f32>(v2522);
																	let v2524 = pool_[v2507 * 4u + 10u];
																	let v2525 = bitcast<f32>(v2524);
																	let v2526 = (!(v2504 == 0f));
																	var v2527 = v2509;
																	var v2528 = v2511;
																	var v2529 = v2513;
																	var v2530 = v2515;
																	var v2531 = v2517;
																	var v2532 = v2519;
																	var v2533 = v2521;
																	var v2534 = v2523;
																	var v2535 = v2525;
																	if v2526 {
																		let v2536 = colliders_[v1580 + 2u];
																		let v2537 = v2536.x + v2506;
																		let v2538 = pool_[v2537 * 4u];
																		let v2539 = pool_[v2537 * 4u + 1u];
																		let v2540 = pool_[v2537 * 4u + 2u];
																		let v2541 = pool_[v2537 * 4u + 4u];
																		let v2542 = pool_[v2537 * 4u + 5u];
																		let v2543 = pool_[v2537 * 4u + 6u];
																		let v2544 = pool_[v2537 * 4u + 8u];
																		let v2545 = pool_[v2537 * 4u + 9u];
																		let v2546 = pool_[v2537 * 4u + 10u];
																		v2527 = (v2509 - (v2504 * bitcast<f32>(v2538)));
																		v2528 = (v2511 - (v2504 * bitcast<f32>(v2539)));
																		v2529 = (v2513 - (v2504 * bitcast<f32>(v2540)));
																		v2530 = (v2515 - (v2504 * bitcast<f32>(v2541)));
																		v2531 = (v2517 - (v2504 * bitcast<f32>(v2542)));
																		v2532 = (v2519 - (v2504 * bitcast<f32>(v2543)));
																		v2533 = (v2521 - (v2504 * bitcast<f32>(v2544)));
																		v2534 = (v2523 - (v2504 * bitcast<f32>(v2545)));
																		v2535 = (v2525 - (v2504 * bitcast<f32>(v2546)));
																	}
																	let v2547 = colliders_[v1580 + 7u];
																	let v2548 = bitcast<f32>(v2547.y);
																	let v2549 = bitcast<f32>(v2547.z);
																	let v2550 = bitcast<f32>(v2547.w);
																	let v2551 = colliders_[v1580 + 8u];
																	let v2552 = bitcast<f32>(v2551.x);
																	let v2553 = bitcast<f32>(v2551.y);
																	let v2554 = bitcast<f32>(v2551.z);
																	let v2555 = bitcast<f32>(v2551.w);
																	let v2556 = colliders_[v1580 + 9u];
																	let v2557 = bitcast<f32>(v2556.x);
																	let v2558 = bitcast<f32>(v2556.y);
																	let v2559 = (((v2499 * v2548) + (v2500 * v2552)) + (v2501 * v2555));
																	let v2560 = (((v2499 * v2549) + (v2500 * v2553)) + (v2501 * v2557));
																	let v2561 = (((v2499 * v2550) + (v2500 * v2554)) + (v2501 * v2558));
																	let v2562 = (v2530 - v2527);
																	let v2563 = (v2531 - v2528);
																	let v2564 = (v2532 - v2529);
																	let v2565 = (v2533 - v2527);
																	let v2566 = (v2534 - v2528);
																	let v2567 = (v2535 - v2529);
																	let v2568 = ((v2563 * v2567) - (v2564 * v2566));
																	let v2569 = ((v2564 * v2565) - (v2562 * v2567));
																	let v2570 = ((v2562 * v2566) - (v2563 * v2565));
																	let v2571 = (v2527 - v2559);
																	let v2572 = (v2528 - v2560);
																	let v2573 = (v2529 - v2561);
																	let v2574 = (v2530 - v2559);
																	let v2575 = (v2531 - v2560);
																	let v2576 = (v2532 - v2561);
																	let v2577 = (v2533 - v2559);
																	let v2578 = (v2534 - v2560);
																	let v2579 = (v2535 - v2561);
																	let v2580 = max(((v2570 * ((v2574 * v2578) - (v2577 * v2575))) + ((v2568 * ((v2575 * v2579) - (v2578 * v2576))) + (v2569 * ((v2577 * v2576) - (v2574 * v2579))))), 1e-30f);
																	let v2581 = max(((v2570 * ((v2577 * v2572) - (v2571 * v2578))) + ((v2568 * ((v2578 * v2573) - (v2572 * v2579))) + (v2569 * ((v2571 * v2579) - (v2577 * v2573))))), 1e-30f);
																	let v2582 = max(((v2570 * ((v2571 * v2575) - (v2574 * v2572))) + ((v2568 * ((v2572 * v2576) - (v2575 * v2573))) + (v2569 * ((v2574 * v2573) - (v2571 * v2576))))), 1e-30f);
																	let v2583 = (1f / (v2582 + (v2580 + v2581)));
																	let v2584 = (v2580 * v2583);
																	let v2585 = (v2581 * v2583);
																	let v2586 = (v2582 * v2583);
																	let v2587 = colliders_[v1580 + 2u];
																	let v2588 = v2587.x + v2506;
																	let v2589 = pool_[v2588 * 4u];
																	let v2590 = bitcast<f32>(v2589);
																	let v2591 = pool_[v2588 * 4u + 1u];
																	let v2592 = bitcast<f32>(v2591);
																	let v2593 = pool_[v2588 * 4u + 2u];
																	let v2594 = bitcast<f32>(v2593);
																	let v2595 = pool_[v2588 * 4u + 4u];
																	let v2596 = bitcast<f32>(v2595);
																	let v2597 = pool_[v2588 * 4u + 5u];
																	let v2598 = bitcast<f32>(v2597);
																	let v2599 = pool_[v2588 * 4u + 6u];
																	let v2600 = bitcast<f32>(v2599);
																	let v2601 = pool_[v2588 * 4u + 8u];
																	let v2602 = bitcast<f32>(v2601);
																	let v2603 = pool_[v2588 * 4u + 9u];
																	let v2604 = bitcast<f32>(v2603);
																	let v2605 = pool_[v2588 * 4u + 10u];
																	let v2606 = bitcast<f32>(v2605);
																	let v2607 = ((v2602 * v2586) + ((v2590 * v2584) + (v2596 * v2585)));
																	let v2608 = ((v2604 * v2586) + ((v2592 * v2584) + (v2598 * v2585)));
																	let v2609 = ((v2606 * v2586) + ((v2594 * v2584) + (v2600 * v2585)));
																	let v2610 = colliders_[v1580 + 5u];
																	let v2611 = colliders_[v1580 + 6u];
																	let v2612 = (v2499 + (v2498 * (((bitcast<f32>(v2610.x) * v2607) + (bitcast<f32>(v2610.w) * v2608)) + (v2609 * bitcast<f32>(v2611.z)))));
																	let v2613 = (v2500 + (v2498 * (((bitcast<f32>(v2610.y) * v2607) + (bitcast<f32>(v2611.x) * v2608)) + (v2609 * bitcast<f32>(v2611.w)))));
																	let v2614 = (v2501 + (v2498 * (((bitcast<f32>(v2610.z) * v2607) + (bitcast<f32>(v2611.y) * v2608)) + (v2609 * bitcast<f32>(v2547.x)))));
																	var v2615 = v2509;
																	var v2616 = v2511;
																	var v2617 = v2513;
																	var v2618 = v2515;
																	var v2619 = v2517;
																	var v2620 = v2519;
																	var v2621 = v2521;
																	var v2622 = v2523;
																	var v2623 = v2525;
																	if v2526 {
																		v2615 = (v2509 - (v2504 * v2590));
																		v2616 = (v2511 - (v2504 * v2592));
																		v2617 = (v2513 - (v2504 * v2594));
																		v2618 = (v2515 - (v2504 * v2596));
																		v2619 = (v2517 - (v2504 * v2598));
																		v2620 = (v2519 - (v2504 * v2600));
																		v2621 = (v2521 - (v2504 * v2602));
																		v2622 = (v2523 - (v2504 * v2604));
																		v2623 = (v2525 - (v2504 * v2606));
																	}
																	let v2624 = (v2618 - v2615);
																	let v2625 = (v2619 - v2616);
																	let v2626 = (v2620 - v2617);
																	let v2627 = (v2621 - v2615);
																	let v2628 = (v2622 - v2616);
																	let v2629 = (v2623 - v2617);
																	let v2630 = ((v2625 * v2629) - (v2626 * v2628));
																	let v2631 = ((v2626 * v2627) - (v2624 * v2629));
																	let v2632 = ((v2624 * v2628) - (v2625 * v2627));
																	let v2633 = ((v2550 * v2632) + ((v2548 * v2630) + (v2549 * v2631)));
																	let v2634 = ((v2554 * v2632) + ((v2552 * v2630) + (v2553 * v2631)));
																	let v2635 = ((v2558 * v2632) + ((v2555 * v2630) + (v2557 * v2631)));
																	let v2636 = inverseSqrt((((v2635 * v2635) + ((v2633 * v2633) + (v2634 * v2634))) + 1e-30f));
																	let v2637 = (v2636 * v2633);
																	let v2638 = (v2636 * v2634);
																	let v2639 = (v2636 * v2635);
																	var v2640 = v2509;
																	var v2641 = v2511;
																	var v2642 = v2513;
																	var v2643 = v2515;
																	var v2644 = v2517;
																	var v2645 = v2519;
																	var v2646 = v2521;
																	var v2647 = v2523;
																	var v2648 = v2525;
																	if (!(v2503 == 0f)) {
																		v2640 = (v2509 - (v2503 * v2590));
																		v2641 = (v2511 - (v2503 * v2592));
																		v2642 = (v2513 - (v2503 * v2594));
																		v2643 = (v2515 - (v2503 * v2596));
																		v2644 = (v2517 - (v2503 * v2598));
																		v2645 = (v2519 - (v2503 * v2600));
																		v2646 = (v2521 - (v2503 * v2602));
																		v2647 = (v2523 - (v2503 * v2604));
																		v2648 = (v2525 - (v2503 * v2606));
																	}
																	let v2649 = (v2643 - v2640);
																	let v2650 = (v2644 - v2641);
																	let v2651 = (v2645 - v2642);
																	let v2652 = (v2646 - v2640);
																	let v2653 = (v2647 - v2641);
																	let v2654 = (v2648 - v2642);
																	let v2655 = ((v2650 * v2654) - (v2651 * v2653));
																	let v2656 = ((v2651 * v2652) - (v2649 * v2654));
																	let v2657 = ((v2649 * v2653) - (v2650 * v2652));
																	let v2658 = ((v2550 * v2657) + ((v2548 * v2655) + (v2549 * v2656)));
																	let v2659 = ((v2554 * v2657) + ((v2552 * v2655) + (v2553 * v2656)));
																	let v2660 = ((v2558 * v2657) + ((v2555 * v2655) + (v2557 * v2656)));
																	let v2661 = inverseSqrt((((v2660 * v2660) + ((v2658 * v2658) + (v2659 * v2659))) + 1e-30f));
																	let v2662 = (v2661 * v2658);
																	let v2663 = (v2661 * v2659);
																	let v2664 = (v2661 * v2660);
																	let v2665 = ((v2638 * v2664) - (v2639 * v2663));
																	let v2666 = ((v2639 * v2662) - (v2637 * v2664));
																	let v2667 = ((v2637 * v2663) - (v2638 * v2662));
																	let v2668 = ((v2025 * v2666) - (v2026 * v2667));
																	let v2669 = ((v2027 * v2667) - (v2025 * v2665));
																	let v2670 = ((v2026 * v2665) - (v2027 * v2666));
																	let v2671 = (1f / max((((v2639 * v2664) + ((v2637 * v2662) + (v2638 * v2663))) + 1f), 0.001f));
																	let v2672 = ((v2027 + v2668) + (((v2666 * v2670) - (v2667 * v2669)) * v2671));
																	let v2673 = ((v2026 + v2669) + (((v2667 * v2668) - (v2665 * v2670)) * v2671));
																	let v2674 = ((v2025 + v2670) + (((v2665 * v2669) - (v2666 * v2668)) * v2671));
																	let v2675 = inverseSqrt((((v2674 * v2674) + ((v2672 * v2672) + (v2673 * v2673))) + 1e-30f));
																	let v2676 = (v2675 * v2672);
																	let v2677 = (v2675 * v2673);
																	let v2678 = (v2675 * v2674);
																	let v2679 = max(min(v1365, v2017), v2028);
																	v2491 = (v2614 + (v2679 * v2678));
																	v2492 = (v2613 + (v2679 * v2677));
																	v2493 = (v2612 + (v2679 * v2676));
																	v2494 = v2678;
																	v2495 = v2677;
																	v2496 = v2676;
																	v2497 = false;
																}
																var v2680 = v2491;
																var v2681 = v2492;
																var v2682 = v2493;
																var v2683 = v2494;
																var v2684 = v2495;
																var v2685 = v2496;
																if v2497 {
																	let v2686 = (v2028 < v2017);
																	v2680 = (v1980 + (v2005 * v2020));
																	v2681 = (v1979 + (v2004 * v2020));
																	v2682 = (v1978 + (v2003 * v2020));
																	v2683 = select(0f, v2025, v2686);
																	v2684 = select(0f, v2026, v2686);
																	v2685 = select(0f, v2027, v2686);
																}
																v2483 = v2020;
																v2484 = v2685;
																v2485 = v2684;
																v2486 = v2683;
																v2487 = v2682;
																v2488 = v2681;
																v2489 = v2680;
																v2490 = v2024;
															}
															var v2687 = v1524;
															var v2688 = v1525;
															var v2689 = v1526;
															var v2690 = v1527;
															var v2691 = v1528;
															var v2692 = v1529;
															var v2693 = v1530;
															var v2694 = v1531;
															var v2695 = v1532;
															if (!(v2483 >= v1531)) {
																v2687 = v2490;
																v2688 = (v1985 + (((v1992 * v2487) + (v1996 * v2488)) + (v2000 * v2489)));
																v2689 = (v1984 + (((v1990 * v2487) + (v1995 * v2488)) + (v1999 * v2489)));
																v2690 = (v1982 + (((v1989 * v2487) + (v1994 * v2488)) + (v1998 * v2489)));
																v2691 = (((v1992 * v2484) + (v1996 * v2485)) + (v2000 * v2486));
																v2692 = (((v1990 * v2484) + (v1995 * v2485)) + (v1999 * v2486));
																v2693 = (((v1989 * v2484) + (v1994 * v2485)) + (v1998 * v2486));
																v2694 = v2483;
																v2695 = v1533;
															}
															v1962 = v2687;
															v1963 = v2688;
															v1964 = v2689;
															v1965 = v2690;
															v1966 = v2691;
															v1967 = v2692;
															v1968 = v2693;
															v1969 = v2694;
															v1970 = v2695;
														}
														v1929 = v1962;
														v1930 = v1963;
														v1931 = v1964;
														v1932 = v1965;
														v1933 = v1966;
														v1934 = v1967;
														v1935 = v1968;
														v1936 = v1969;
														v1937 = v1970;
													}
													v1571 = v1937;
													v1572 = v1936;
													v1573 = v1935;
													v1574 = v1934;
													v1575 = v1933;
													v1576 = v1932;
													v1577 = v1931;
													v1578 = v1930;
													v1579 = v1929;
												}
												let v2696 = (v1523 + 1u);
												if (v2696 == v1463) {
													v1514 = v1571;
													v1515 = v1572;
													v1516 = v1573;
													v1517 = v1574;
													v1518 = v1575;
													v1519 = v1576;
													v1520 = v1577;
													v1521 = v1578;
													v1522 = v1579;
													break;
												}
												else {
													v1504 = v2696;
													v1505 = v1579;
													v1506 = v1578;
													v1507 = v1577;
													v1508 = v1576;
													v1509 = v1575;
													v1510 = v1574;
													v1511 = v1573;
													v1512 = v1572;
													v1513 = v1571;
													continue;
												}
											}
											v1494 = v1522;
											v1495 = v1521;
											v1496 = v1520;
											v1497 = v1519;
											v1498 = v1518;
											v1499 = v1517;
											v1500 = v1516;
											v1501 = v1515;
											v1502 = v1514;
										}
										var v2697 = u32();
										var v2698 = u32();
										var v2699 = f32();
										var v2700 = true;
										if (v1461 != 0u) {
											let v2701 = (v1461 + 4294967295u);
											let v2702 = stack[v2701 * 2u + 64u];
											let v2703 = stack[v2701 * 2u + 65u];
											v2697 = v2701;
											v2698 = v2702;
											v2699 = bitcast<f32>(v2703);
											v2700 = false;
										}
										if v2700 {
											v1438 = v1494;
											v1439 = v1495;
											v1440 = v1496;
											v1441 = v1497;
											v1442 = v1498;
											v1443 = v1499;
											v1444 = v1500;
											v1445 = v1502;
											break;
										}
										else {
											v1426 = v1502;
											v1427 = v1501;
											v1428 = v1500;
											v1429 = v1499;
											v1430 = v1498;
											v1431 = v1497;
											v1432 = v1496;
											v1433 = v1495;
											v1434 = v1494;
											v1435 = v2699;
											v1436 = v2698;
											v1437 = v2697;
											continue;
										}
									}
									v1410 = ((((v1438 << 12u) | v1445) >> 12u) * 3u);
									v1411 = v1439;
									v1412 = v1440;
									v1413 = v1441;
									v1414 = v1442;
									v1415 = v1443;
									v1416 = v1444;
									v1417 = v1445;
								}
								v1399 = v1417;
								v1400 = v1416;
								v1401 = v1415;
								v1402 = v1414;
								v1403 = v1413;
								v1404 = v1412;
								v1405 = v1411;
								v1406 = v1410;
							}
							var v2704 = 2u;
							var v2705 = false;
							var v2706 = v1386;
							var v2707 = v1387;
							var v2708 = v1388;
							var v2709 = v1389;
							var v2710 = v1390;
							var v2711 = v1391;
							var v2712 = v1392;
							if (v1399 != 4294967295u) {
								let v2713 = (v1399 & 4095u);
								let v2714 = v26 + v2713 * 27u;
								let v2715 = colliders_[v2714 + 22u];
								let v2716 = colliders_[v2714 + 23u];
								let v2717 = bitcast<f32>(v2716.y);
								let v2718 = bitcast<f32>(v2716.z);
								let v2719 = bitcast<f32>(v2716.w);
								let v2720 = colliders_[v2714 + 21u];
								let v2721 = (v1403 - bitcast<f32>(v2720.w));
								let v2722 = (v1404 - bitcast<f32>(v2715.x));
								let v2723 = (v1405 - bitcast<f32>(v2715.y));
								let v2724 = (bitcast<f32>(v2715.z) + ((v2718 * v2723) - (v2719 * v2722)));
								let v2725 = (bitcast<f32>(v2715.w) + ((v2719 * v2721) - (v2717 * v2723)));
								let v2726 = (bitcast<f32>(v2716.x) + ((v2717 * v2722) - (v2718 * v2721)));
								let v2727 = colliders_[v2714 + 2u];
								var v2728 = 0f;
								var v2729 = 0f;
								var v2730 = 0f;
								if (!(bitcast<f32>(v2727.z) == 0f)) {
									let v2731 = colliders_[v2714 + 19u];
									let v2732 = bitcast<f32>(v2731.z);
									let v2733 = bitcast<f32>(v2731.w);
									let v2734 = colliders_[v2714 + 20u];
									let v2735 = bitcast<f32>(v2734.x);
									let v2736 = (((v2721 * v2732) + (v2722 * v2733)) + (v2723 * v2735));
									let v2737 = bitcast<f32>(v2734.y);
									let v2738 = bitcast<f32>(v2734.z);
									let v2739 = bitcast<f32>(v2734.w);
									let v2740 = (((v2721 * v2737) + (v2722 * v2738)) + (v2723 * v2739));
									let v2741 = colliders_[v2714 + 21u];
									let v2742 = bitcast<f32>(v2741.x);
									let v2743 = bitcast<f32>(v2741.y);
									let v2744 = bitcast<f32>(v2741.z);
									let v2745 = (((v2721 * v2742) + (v2722 * v2743)) + (v2723 * v2744));
									let v2746 = colliders_[v2714 + 2u];
									let v2747 = bitcast<f32>(v2746.w);
									let v2748 = colliders_[v2714];
									let v2749 = v2748.z + v1406;
									let v2750 = pool_[v2749 * 4u];
									let v2751 = bitcast<f32>(v2750);
									let v2752 = pool_[v2749 * 4u + 1u];
									let v2753 = bitcast<f32>(v2752);
									let v2754 = pool_[v2749 * 4u + 2u];
									let v2755 = bitcast<f32>(v2754);
									let v2756 = pool_[v2749 * 4u + 4u];
									let v2757 = bitcast<f32>(v2756);
									let v2758 = pool_[v2749 * 4u + 5u];
									let v2759 = bitcast<f32>(v2758);
									let v2760 = pool_[v2749 * 4u + 6u];
									let v2761 = bitcast<f32>(v2760);
									let v2762 = pool_[v2749 * 4u + 8u];
									let v2763 = bitcast<f32>(v2762);
									let v2764 = pool_[v2749 * 4u + 9u];
									let v2765 = bitcast<f32>(v2764);
									let v2766 = pool_[v2749 * 4u + 10u];
									let v2767 = bitcast<f32>(v2766);
									var v2768 = v2751;
									var v2769 = v2753;
									var v2770 = v2755;
									var v2771 = v2757;
									var v2772 = v2759;
									var v2773 = v2761;
									var v2774 = v2763;
									var v2775 = v2765;
									var v2776 = v2767;
									if (!(v2747 == 0f)) {
										let v2777 = colliders_[v2714 + 2u];
										let v2778 = v2777.x + v1406;
										let v2779 = pool_[v2778 * 4u];
										let v2780 = pool_[v2778 * 4u + 1u];
										let v2781 = pool_[v2778 * 4u + 2u];
										let v2782 = pool_[v2778 * 4u + 4u];
										let v2783 = pool_[v2778 * 4u + 5u];
										let v2784 = pool_[v2778 * 4u + 6u];
										let v2785 = pool_[v2778 * 4u + 8u];
										let v2786 = pool_[v2778 * 4u + 9u];
										let v2787 = pool_[v2778 * 4u + 10u];
										v2768 = (v2751 - (v2747 * bitcast<f32>(v2779)));
										v2769 = (v2753 - (v2747 * bitcast<f32>(v2780)));
										v2770 = (v2755 - (v2747 * bitcast<f32>(v2781)));
										v2771 = (v2757 - (v2747 * bitcast<f32>(v2782)));
										v2772 = (v2759 - (v2747 * bitcast<f32>(v2783)));
										v2773 = (v2761 - (v2747 * bitcast<f32>(v2784)));
										v2774 = (v2763 - (v2747 * bitcast<f32>(v2785)));
										v2775 = (v2765 - (v2747 * bitcast<f32>(v2786)));
										v2776 = (v2767 - (v2747 * bitcast<f32>(v2787)));
									}
									let v2788 = colliders_[v2714 + 7u];
									let v2789 = colliders_[v2714 + 8u];
									let v2790 = colliders_[v2714 + 9u];
									let v2791 = (((v2736 * bitcast<f32>(v2788.y)) + (v2740 * bitcast<f32>(v2789.x))) + (v2745 * bitcast<f32>(v2789.w)));
									let v2792 = (((v2736 * bitcast<f32>(v2788.z)) + (v2740 * bitcast<f32>(v2789.y))) + (v2745 * bitcast<f32>(v2790.x)));
									let v2793 = (((v2736 * bitcast<f32>(v2788.w)) + (v2740 * bitcast<f32>(v2789.z))) + (v2745 * bitcast<f32>(v2790.y)));
									let v2794 = (v2771 - v2768);
									let v2795 = (v2772 - v2769);
									let v2796 = (v2773 - v2770);
									let v2797 = (v2774 - v2768);
									let v2798 = (v2775 - v2769);
									let v2799 = (v2776 - v2770);
									let v2800 = ((v2795 * v2799) - (v2796 * v2798));
									let v2801 = ((v2796 * v2797) - (v2794 * v2799));
									let v2802 = ((v2794 * v2798) - (v2795 * v2797));
									let v2803 = (v2768 - v2791);
									let v2804 = (v2769 - v2792);
									let v2805 = (v2770 - v2793);
									let v2806 = (v2771 - v2791);
									let v2807 = (v2772 - v2792);
									let v2808 = (v2773 - v2793);
									let v2809 = (v2774 - v2791);
									let v2810 = (v2775 - v2792);
									let v2811 = (v2776 - v2793);
									let v2812 = max(((v2802 * ((v2806 * v2810) - (v2809 * v2807))) + ((v2800 * ((v2807 * v2811) - (v2810 * v2808))) + (v2801 * ((v2809 * v2808) - (v2806 * v2811))))), 1e-30f);
									let v2813 = max(((v2802 * ((v2809 * v2804) - (v2803 * v2810))) + ((v2800 * ((v2810 * v2805) - (v2804 * v2811))) + (v2801 * ((v2803 * v2811) - (v2809 * v2805))))), 1e-30f);
									let v2814 = max(((v2802 * ((v2803 * v2807) - (v2806 * v2804))) + ((v2800 * ((v2804 * v2808) - (v2807 * v2805))) + (v2801 * ((v2806 * v2805) - (v2803 * v2808))))), 1e-30f);
									let v2815 = (1f / (v2814 + (v2812 + v2813)));
									let v2816 = (v2812 * v2815);
									let v2817 = (v2813 * v2815);
									let v2818 = (v2814 * v2815);
									let v2819 = colliders_[v2714 + 2u];
									let v2820 = v2819.x + v1406;
									let v2821 = pool_[v2820 * 4u];
									let v2822 = pool_[v2820 * 4u + 1u];
									let v2823 = pool_[v2820 * 4u + 2u];
									let v2824 = pool_[v2820 * 4u + 4u];
									let v2825 = pool_[v2820 * 4u + 5u];
									let v2826 = pool_[v2820 * 4u + 6u];
									let v2827 = pool_[v2820 * 4u + 8u];
									let v2828 = pool_[v2820 * 4u + 9u];
									let v2829 = pool_[v2820 * 4u + 10u];
									let v2830 = ((bitcast<f32>(v2827) * v2818) + ((bitcast<f32>(v2821) * v2816) + (bitcast<f32>(v2824) * v2817)));
									let v2831 = ((bitcast<f32>(v2828) * v2818) + ((bitcast<f32>(v2822) * v2816) + (bitcast<f32>(v2825) * v2817)));
									let v2832 = ((bitcast<f32>(v2829) * v2818) + ((bitcast<f32>(v2823) * v2816) + (bitcast<f32>(v2826) * v2817)));
									let v2833 = colliders_[v2714 + 5u];
									let v2834 = colliders_[v2714 + 6u];
									let v2835 = (((bitcast<f32>(v2833.x) * v2830) + (bitcast<f32>(v2833.w) * v2831)) + (v2832 * bitcast<f32>(v2834.z)));
									let v2836 = (((bitcast<f32>(v2833.y) * v2830) + (bitcast<f32>(v2834.x) * v2831)) + (v2832 * bitcast<f32>(v2834.w)));
									let v2837 = (((bitcast<f32>(v2833.z) * v2830) + (bitcast<f32>(v2834.y) * v2831)) + (v2832 * bitcast<f32>(v2788.x)));
									v2728 = (((v2735 * v2835) + (v2739 * v2836)) + (v2744 * v2837));
									v2729 = (((v2733 * v2835) + (v2738 * v2836)) + (v2743 * v2837));
									v2730 = (((v2732 * v2835) + (v2737 * v2836)) + (v2742 * v2837));
								}
								let v2838 = (v1388 - (v2724 + v2730));
								let v2839 = (v1387 - (v2725 + v2729));
								let v2840 = (v1386 - (v2726 + v2728));
								let v2841 = (((v1400 * v2838) + (v1401 * v2839)) + (v1402 * v2840));
								var v2842 = v1386;
								var v2843 = v1387;
								var v2844 = v1388;
								if (!(v2841 >= 0f)) {
									let v2845 = colliders_[v2714 + 24u];
									let v2846 = ((max(bitcast<f32>(v2845.y), 0f) + 1f) * (-v2841));
									let v2847 = (v2838 - (v1400 * v2841));
									let v2848 = (v2839 - (v1401 * v2841));
									let v2849 = (v2840 - (v1402 * v2841));
									let v2850 = (max(bitcast<f32>(v2845.x), 0f) * v2846);
									let v2851 = ((v2849 * v2849) + ((v2847 * v2847) + (v2848 * v2848)));
									var v2852 = v2847;
									var v2853 = v2848;
									var v2854 = v2849;
									if (v2851 > (v2850 * v2850)) {
										let v2855 = (v2850 * inverseSqrt(v2851));
										v2852 = (v2847 * v2855);
										v2853 = (v2848 * v2855);
										v2854 = (v2849 * v2855);
									}
									let v2856 = ((v1400 * v2846) - v2852);
									let v2857 = ((v1401 * v2846) - v2853);
									let v2858 = ((v1402 * v2846) - v2854);
									let v2859 = (v1388 + v2856);
									let v2860 = (v1387 + v2857);
									let v2861 = (v1386 + v2858);
									let v2862 = (((v2856 * v2856) + (v2857 * v2857)) + (v2858 * v2858));
									if (!(v2862 == 0f)) {
										let v2863 = (v1355 * v2856);
										let v2864 = (v1355 * v2857);
										let v2865 = (v1355 * v2858);
										let v2866 = colliders_[v2714 + 24u];
										let v2867 = bitcast<f32>(v2866.z);
										if (!(v2867 == 0f)) {
											if (!((((v2863 * v2863) + (v2864 * v2864)) + (v2865 * v2865)) == 0f)) {
												let v2868 = (1f / v2867);
												let v2869 = (((v2723 * v2864) - (v2722 * v2865)) * v2868);
												let v2870 = (((v2721 * v2865) - (v2723 * v2863)) * v2868);
												let v2871 = (((v2722 * v2863) - (v2721 * v2864)) * v2868);
												let v2872 = v30 * 2u + v2713 * 31u;
												let v2873 = wide_from_float(min(max((v2863 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v2874 = u32(atomicAdd(&impulse_sums_[v2872 * 2u], u32(v2873.x)));
												let v2875 = (u32((v2874 > (v2873.x ^ 4294967295u))) + vec2u(v2873.y >> 0u, 0u).x);
												if (v2875 != 0u) {
													atomicAdd(&impulse_sums_[v2872 * 2u + 1u], u32(v2875));
												}
												let v2876 = wide_from_float(min(max((v2864 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v2877 = u32(atomicAdd(&impulse_sums_[v2872 * 2u + 2u], u32(v2876.x)));
												let v2878 = (u32((v2877 > (v2876.x ^ 4294967295u))) + vec2u(v2876.y >> 0u, 0u).x);
												if (v2878 != 0u) {
													atomicAdd(&impulse_sums_[v2872 * 2u + 3u], u32(v2878));
												}
												let v2879 = wide_from_float(min(max((v2865 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v2880 = u32(atomicAdd(&impulse_sums_[v2872 * 2u + 4u], u32(v2879.x)));
												let v2881 = (u32((v2880 > (v2879.x ^ 4294967295u))) + vec2u(v2879.y >> 0u, 0u).x);
												if (v2881 != 0u) {
													atomicAdd(&impulse_sums_[v2872 * 2u + 5u], u32(v2881));
												}
												let v2882 = wide_from_float(min(max((v2869 * 16777216f), (-1e+15f)), 1e+15f));
												let v2883 = u32(atomicAdd(&impulse_sums_[v2872 * 2u + 6u], u32(v2882.x)));
												let v2884 = (u32((v2883 > (v2882.x ^ 4294967295u))) + vec2u(v2882.y >> 0u, 0u).x);
												if (v2884 != 0u) {
													atomicAdd(&impulse_sums_[v2872 * 2u + 7u], u32(v2884));
												}
												let v2885 = wide_from_float(min(max((v2870 * 16777216f), (-1e+15f)), 1e+15f));
												let v2886 = u32(atomicAdd(&impulse_sums_[v2872 * 2u + 8u], u32(v2885.x)));
												let v2887 = (u32((v2886 > (v2885.x ^ 4294967295u))) + vec2u(v2885.y >> 0u, 0u).x);
												if (v2887 != 0u) {
													atomicAdd(&impulse_sums_[v2872 * 2u + 9u], u32(v2887));
												}
												let v2888 = wide_from_float(min(max((v2871 * 16777216f), (-1e+15f)), 1e+15f));
												let v2889 = u32(atomicAdd(&impulse_sums_[v2872 * 2u + 10u], u32(v2888.x)));
												let v2890 = (u32((v2889 > (v2888.x ^ 4294967295u))) + vec2u(v2888.y >> 0u, 0u).x);
												if (v2890 != 0u) {
													atomicAdd(&impulse_sums_[v2872 * 2u + 11u], u32(v2890));
												}
											}
										}
										let v2891 = inverseSqrt((v2862 + 1e-30f));
										let v2892 = colliders_[v2714 + 24u];
										if (v2892.w != 4294967295u) {
											let v2893 = (v2858 * v2891);
											let v2894 = (v2857 * v2891);
											let v2895 = (v2856 * v2891);
											let v2896 = v28 * 2u + v2892.w * 77u;
											let v2897 = bodies_[v2896 + 4u];
											let v2898 = bodies_[v2896 + 5u];
											let v2899 = (v1403 - bitcast<f32>(v2897.y));
											let v2900 = (v1404 - bitcast<f32>(v2898.x));
											let v2901 = (v1405 - bitcast<f32>(v2898.y));
											let v2902 = ((v2893 * v2900) - (v2894 * v2901));
											let v2903 = ((v2895 * v2901) - (v2893 * v2899));
											let v2904 = ((v2894 * v2899) - (v2895 * v2900));
											let v2905 = bodies_[v2896 + 66u];
											let v2906 = bodies_[v2896 + 67u];
											let v2907 = bodies_[v2896 + 68u];
											let v2908 = bodies_[v2896 + 69u];
											let v2909 = bodies_[v2896 + 70u];
											let v2910 = ((v2902 * (((bitcast<f32>(v2905.y) * v2902) + (v2903 * bitcast<f32>(v2907.x))) + (v2904 * bitcast<f32>(v2908.y)))) + (v2903 * (((bitcast<f32>(v2906.x) * v2902) + (v2903 * bitcast<f32>(v2907.y))) + (v2904 * bitcast<f32>(v2909.x)))));
											let v2911 = v30 * 2u + v2713 * 31u;
											let v2912 = ((v1355 * (bitcast<f32>(v2905.x) + (v2910 + (v2904 * (((v2902 * bitcast<f32>(v2906.y)) + (v2903 * bitcast<f32>(v2908.x))) + (v2904 * bitcast<f32>(v2909.y))))))) * 16777216f);
											let v2913 = wide_from_float(min(max(v2912, (-1e+15f)), 1e+15f));
											let v2914 = u32(atomicAdd(&impulse_sums_[v2911 * 2u + 12u], u32(v2913.x)));
											let v2915 = (u32((v2914 > (v2913.x ^ 4294967295u))) + vec2u(v2913.y >> 0u, 0u).x);
											if (v2915 != 0u) {
												atomicAdd(&impulse_sums_[v2911 * 2u + 13u], u32(v2915));
											}
										}
									}
									v2842 = v2861;
									v2843 = v2860;
									v2844 = v2859;
								}
								let v2916 = v26 + v1399 * 27u;
								let v2917 = colliders_[v2916 + 22u];
								let v2918 = bitcast<f32>(v2917.z);
								let v2919 = bitcast<f32>(v2917.w);
								let v2920 = colliders_[v2916 + 23u];
								let v2921 = bitcast<f32>(v2920.x);
								let v2922 = bitcast<f32>(v2920.y);
								let v2923 = bitcast<f32>(v2920.z);
								let v2924 = bitcast<f32>(v2920.w);
								let v2925 = colliders_[v2916 + 2u];
								let v2926 = colliders_[v2916 + 24u];
								let v2927 = ((v2926.w == 4294967295u) & ((bitcast<f32>(v2925.z) + ((((v2918 * v2918) + (v2919 * v2919)) + (v2921 * v2921)) + (((v2922 * v2922) + (v2923 * v2923)) + (v2924 * v2924)))) == 0f));
								var v2928 = 1u;
								var v2929 = false;
								var v2930 = v1392;
								if (!v2927) {
									let v2931 = colliders_[v2916 + 26u];
									let v2932 = bitcast<f32>(v2931.y);
									let v2933 = bitcast<f32>(v2931.z);
									let v2934 = bitcast<f32>(v2931.w);
									let v2935 = (((v2932 * v2932) + (v2933 * v2933)) + (v2934 * v2934));
									var v2936 = 1u;
									var v2937 = false;
									var v2938 = v1392;
									if (!((v2935 > 0f) & (sqrt(v2935) == 3e+38f))) {
										v2936 = 0u;
										v2937 = true;
										v2938 = v1399;
									}
									v2928 = v2936;
									v2929 = v2937;
									v2930 = v2938;
								}
								v2704 = v2928;
								v2705 = v2929;
								v2706 = v2842;
								v2707 = v2843;
								v2708 = v2844;
								v2709 = v1405;
								v2710 = v1404;
								v2711 = v1403;
								v2712 = v2930;
							}
							var v2939 = u32();
							var v2940 = v2704;
							var v2941 = true;
							if v2705 {
								let v2942 = (v1385 + 1u);
								v2939 = v2942;
								v2940 = 2u;
								v2941 = (v2942 == 4u);
							}
							if v2941 {
								v1377 = v2940;
								v1378 = v2706;
								v1379 = v2707;
								v1380 = v2708;
								v1381 = v2709;
								v1382 = v2710;
								v1383 = v2711;
								v1384 = v2712;
								break;
							}
							else {
								v1369 = v2939;
								v1370 = v2706;
								v1371 = v2707;
								v1372 = v2708;
								v1373 = v2709;
								v1374 = v2710;
								v1375 = v2711;
								v1376 = v2712;
								continue;
							}
						}
						var v2943 = v1378;
						var v2944 = v1379;
						var v2945 = v1380;
						var v2946 = v1381;
						var v2947 = v1382;
						var v2948 = v1383;
						if (!select((v1384 == 4294967295u), true, (v1377 != 2u))) {
							var v2949 = v1378;
							var v2950 = v1379;
							var v2951 = v1380;
							var v2952 = v1381;
							var v2953 = v1382;
							var v2954 = v1383;
							if v40 {
								var v2955 = v57;
								var v2956 = v56;
								var v2957 = v55;
								var v2958 = v64;
								var v2959 = v65;
								var v2960 = v66;
								var v2961 = v73;
								var v2962 = v74;
								var v2963 = v75;
								if v107 {
									v2955 = v147;
									v2956 = v146;
									v2957 = v145;
									v2958 = v148;
									v2959 = v149;
									v2960 = v150;
									v2961 = v151;
									v2962 = v152;
									v2963 = v153;
								}
								let v2964 = (v1383 - v110);
								let v2965 = (v1382 - v111);
								let v2966 = (v1381 - v112);
								let v2967 = ((v2966 * v2955) + ((v2965 * v2956) + (v2964 * v2957)));
								let v2968 = (((v2964 * v2958) + (v2965 * v2959)) + (v2966 * v2960));
								let v2969 = (((v2964 * v2961) + (v2965 * v2962)) + (v2966 * v2963));
								let v2970 = max((v91 - v1365), 0f);
								let v2971 = max((v92 - v1365), 0f);
								let v2972 = max((v93 - v1365), 0f);
								var v2973 = v1378;
								var v2974 = v1379;
								var v2975 = v1380;
								var v2976 = v1381;
								var v2977 = v1382;
								var v2978 = v1383;
								if (((!(abs(v2967) <= v2970)) | (!(abs(v2968) <= v2971))) | (!(abs(v2969) <= v2972))) {
									let v2979 = min(max(v2967, (-v2970)), v2970);
									let v2980 = min(max(v2968, (-v2971)), v2971);
									let v2981 = min(max(v2969, (-v2972)), v2972);
									let v2982 = (((v2957 * v2979) + (v2958 * v2980)) + (v2961 * v2981));
									let v2983 = (((v2956 * v2979) + (v2959 * v2980)) + (v2962 * v2981));
									let v2984 = (((v2955 * v2979) + (v2960 * v2980)) + (v2963 * v2981));
									let v2985 = (v85 + ((v44 * v2984) - (v45 * v2983)));
									let v2986 = (v86 + ((v45 * v2982) - (v43 * v2984)));
									let v2987 = (v87 + ((v43 * v2983) - (v44 * v2982)));
									let v2988 = (v1380 - v2985);
									let v2989 = (v1379 - v2986);
									let v2990 = (v1378 - v2987);
									let v2991 = (select((-0f), 1f, (v2979 == v2967)) * ((v2955 * v2990) + ((v2957 * v2988) + (v2956 * v2989))));
									let v2992 = (select((-0f), 1f, (v2980 == v2968)) * ((v2960 * v2990) + ((v2958 * v2988) + (v2959 * v2989))));
									let v2993 = (select((-0f), 1f, (v2981 == v2969)) * ((v2963 * v2990) + ((v2961 * v2988) + (v2962 * v2989))));
									v2973 = (v2987 + ((v2963 * v2993) + ((v2955 * v2991) + (v2960 * v2992))));
									v2974 = (v2986 + ((v2962 * v2993) + ((v2956 * v2991) + (v2959 * v2992))));
									v2975 = (v2985 + ((v2961 * v2993) + ((v2957 * v2991) + (v2958 * v2992))));
									v2976 = (v112 + v2984);
									v2977 = (v111 + v2983);
									v2978 = (v110 + v2982);
								}
								v2949 = v2973;
								v2950 = v2974;
								v2951 = v2975;
								v2952 = v2976;
								v2953 = v2977;
								v2954 = v2978;
							}
							v2943 = v2949;
							v2944 = v2950;
							v2945 = v2951;
							v2946 = v2952;
							v2947 = v2953;
							v2948 = v2954;
						}
						v1359 = v2943;
						v1360 = v2944;
						v1361 = v2945;
						v1362 = v2946;
						v1363 = v2947;
						v1364 = v2948;
					}
					let v2994 = (v906 * 1.1f);
					var v2995 = v1361;
					var v2996 = v1360;
					var v2997 = v1359;
					if v191 {
						let v2998 = contacts_[v165];
						var v2999 = v1359;
						var v3000 = v1360;
						var v3001 = v1361;
						if (!(bitcast<f32>(v2998.w) > v2994)) {
							var v3002 = 0u;
							if v40 {
								var v3003 = v57;
								var v3004 = v56;
								var v3005 = v55;
								var v3006 = v64;
								var v3007 = v65;
								var v3008 = v66;
								var v3009 = v73;
								var v3010 = v74;
								var v3011 = v75;
								if v47 {
									v3003 = v128;
									v3004 = v127;
									v3005 = v126;
									v3006 = v129;
									v3007 = v130;
									v3008 = v131;
									v3009 = v132;
									v3010 = v133;
									v3011 = v134;
								}
								let v3012 = ((v391 * v3003) + ((v390 * v3004) + (v389 * v3005)));
								let v3013 = (((v389 * v3006) + (v390 * v3007)) + (v391 * v3008));
								let v3014 = (((v389 * v3009) + (v390 * v3010)) + (v391 * v3011));
								let v3015 = (v91 - v2994);
								let v3016 = (v92 - v2994);
								let v3017 = (v93 - v2994);
								var v3018 = 0u;
								if (max(max((abs(v3012) - v3015), (abs(v3013) - v3016)), (abs(v3014) - v3017)) > 0f) {
									let v3019 = (((select(0u, 2u, (v3014 > v3017)) | u32((v3014 < (-v3017)))) << 4u) | (((select(0u, 2u, (v3013 > v3016)) | u32((v3013 < (-v3016)))) << 2u) | (select(0u, 2u, (v3012 > v3015)) | u32((v3012 < (-v3015))))));
									v3018 = v3019;
								}
								v3002 = v3018;
							}
							let v3020 = (v3002 != 0u);
							var v3021 = 0u;
							var v3022 = false;
							var v3023 = 0u;
							var v3024 = u32();
							var v3025 = bool();
							loop {
								let v3026 = v3021;
								let v3027 = v3022;
								let v3028 = v3023;
								let v3029 = v165 + (v3026 * v164) * 2u;
								let v3030 = contacts_[v3029];
								let v3031 = bitcast<f32>(v3030.x);
								let v3032 = bitcast<f32>(v3030.y);
								let v3033 = bitcast<f32>(v3030.z);
								let v3034 = bitcast<f32>(v3030.w);
								let v3035 = contacts_[v3029 + 1u];
								var v3036 = v3028;
								var v3037 = v3027;
								if v3020 {
									var v3038 = v57;
									var v3039 = v56;
									var v3040 = v55;
									var v3041 = v64;
									var v3042 = v65;
									var v3043 = v66;
									var v3044 = v73;
									var v3045 = v74;
									var v3046 = v75;
									if v47 {
										v3038 = v128;
										v3039 = v127;
										v3040 = v126;
										v3041 = v129;
										v3042 = v130;
										v3043 = v131;
										v3044 = v132;
										v3045 = v133;
										v3046 = v134;
									}
									let v3047 = ((v391 * v3038) + ((v390 * v3039) + (v389 * v3040)));
									let v3048 = (((v389 * v3041) + (v390 * v3042)) + (v391 * v3043));
									let v3049 = (((v389 * v3044) + (v390 * v3045)) + (v391 * v3046));
									var v3050 = v3002;
									var v3051 = v3027;
									var v3052 = v3028;
									var v3053 = u32();
									var v3054 = bool();
									loop {
										let v3055 = v3050;
										let v3056 = v3051;
										let v3057 = v3052;
										let v3058 = countTrailingZeros(v3055);
										let v3059 = select(0f, 1f, (v3058 < 2u));
										let v3060 = select(0f, 1f, ((v3058 & 30u) == 2u));
										let v3061 = select(0f, 1f, (v3058 > 3u));
										let v3062 = ((v3058 & 1u) == 0u);
										let v3063 = select((-v3061), v3061, v3062);
										let v3064 = select((-v3060), v3060, v3062);
										let v3065 = select((-v3059), v3059, v3062);
										let v3066 = ((v3033 * ((v3046 * v3063) + ((v3038 * v3065) + (v3043 * v3064)))) + ((v3031 * ((v3044 * v3063) + ((v3040 * v3065) + (v3041 * v3064)))) + (v3032 * ((v3045 * v3063) + ((v3039 * v3065) + (v3042 * v3064))))));
										let v3067 = ((v3066 < (-0.05f)) & (max(v3034, (((v93 * v3061) + ((v91 * v3059) + (v92 * v3060))) + ((v3049 * v3063) + ((v3047 * v3065) + (v3048 * v3064))))) < v2994));
										let v3068 = select(v3057, v3035.w, v3067);
										let v3069 = select(v3056, true, v3067);
										let v3070 = ((v3055 + 4294967295u) & v3055);
										if (v3070 == 0u) {
											v3053 = v3068;
											v3054 = v3069;
											break;
										}
										else {
											v3050 = v3070;
											v3051 = v3069;
											v3052 = v3068;
											continue;
										}
									}
									v3036 = v3053;
									v3037 = v3054;
								}
								var v3071 = 0u;
								var v3072 = v3037;
								var v3073 = v3036;
								var v3074 = u32();
								var v3075 = bool();
								loop {
									let v3076 = v3071;
									let v3077 = v3072;
									let v3078 = v3073;
									let v3079 = v165 + (v3076 * v164) * 2u;
									let v3080 = contacts_[v3079];
									let v3081 = (((((v3031 * bitcast<f32>(v3080.x)) + (v3032 * bitcast<f32>(v3080.y))) + (v3033 * bitcast<f32>(v3080.z))) < (-0.05f)) & (max(v3034, bitcast<f32>(v3080.w)) < v2994));
									let v3082 = select(v3078, v3035.w, v3081);
									let v3083 = select(v3077, true, v3081);
									let v3084 = (v3076 + 1u);
									if (v3084 == v162) {
										v3074 = v3082;
										v3075 = v3083;
										break;
									}
									else {
										v3071 = v3084;
										v3072 = v3083;
										v3073 = v3082;
										continue;
									}
								}
								let v3085 = (v3026 + 1u);
								if (v3085 == v162) {
									v3024 = v3074;
									v3025 = v3075;
									break;
								}
								else {
									v3021 = v3085;
									v3022 = v3075;
									v3023 = v3074;
									continue;
								}
							}
							var v3086 = v1359;
							var v3087 = v1360;
							var v3088 = v1361;
							if v3025 {
								let v3089 = (v3024 & 4095u);
								let v3090 = v26 + v3089 * 27u;
								let v3091 = colliders_[v3090 + 22u];
								let v3092 = colliders_[v3090 + 23u];
								let v3093 = bitcast<f32>(v3092.y);
								let v3094 = bitcast<f32>(v3092.z);
								let v3095 = bitcast<f32>(v3092.w);
								let v3096 = colliders_[v3090 + 21u];
								let v3097 = bitcast<f32>(v3096.w);
								let v3098 = bitcast<f32>(v3091.x);
								let v3099 = bitcast<f32>(v3091.y);
								let v3100 = (v174 - v3097);
								let v3101 = (v175 - v3098);
								let v3102 = (v176 - v3099);
								let v3103 = (bitcast<f32>(v3091.z) + ((v3094 * v3102) - (v3095 * v3101)));
								let v3104 = (bitcast<f32>(v3091.w) + ((v3095 * v3100) - (v3093 * v3102)));
								let v3105 = (bitcast<f32>(v3092.x) + ((v3093 * v3101) - (v3094 * v3100)));
								let v3106 = colliders_[v3090 + 2u];
								var v3107 = 0f;
								var v3108 = 0f;
								var v3109 = 0f;
								if (!(bitcast<f32>(v3106.z) == 0f)) {
									let v3110 = colliders_[v3090 + 19u];
									let v3111 = bitcast<f32>(v3110.z);
									let v3112 = bitcast<f32>(v3110.w);
									let v3113 = colliders_[v3090 + 20u];
									let v3114 = bitcast<f32>(v3113.x);
									let v3115 = (((v3100 * v3111) + (v3101 * v3112)) + (v3102 * v3114));
									let v3116 = bitcast<f32>(v3113.y);
									let v3117 = bitcast<f32>(v3113.z);
									let v3118 = bitcast<f32>(v3113.w);
									let v3119 = (((v3100 * v3116) + (v3101 * v3117)) + (v3102 * v3118));
									let v3120 = colliders_[v3090 + 21u];
									let v3121 = bitcast<f32>(v3120.x);
									let v3122 = bitcast<f32>(v3120.y);
									let v3123 = bitcast<f32>(v3120.z);
									let v3124 = (((v3100 * v3121) + (v3101 * v3122)) + (v3102 * v3123));
									let v3125 = colliders_[v3090 + 2u];
									let v3126 = bitcast<f32>(v3125.w);
									let v3127 = colliders_[v3090];
									let v3128 = ((v3024 >> 12u) * 3u);
									let v3129 = v3127.z + v3128;
									let v3130 = pool_[v3129 * 4u];
									let v3131 = bitcast<f32>(v3130);
									let v3132 = pool_[v3129 * 4u + 1u];
									let v3133 = bitcast<f32>(v3132);
									let v3134 = pool_[v3129 * 4u + 2u];
									let v3135 = bitcast<f32>(v3134);
									let v3136 = pool_[v3129 * 4u + 4u];
									let v3137 = bitcast<f32>(v3136);
									let v3138 = pool_[v3129 * 4u + 5u];
									let v3139 = bitcast<f32>(v3138);
									let v3140 = pool_[v3129 * 4u + 6u];
									let v3141 = bitcast<f32>(v3140);
									let v3142 = pool_[v3129 * 4u + 8u];
									let v3143 = bitcast<f32>(v3142);
									let v3144 = pool_[v3129 * 4u + 9u];
									let v3145 = bitcast<f32>(v3144);
									let v3146 = pool_[v3129 * 4u + 10u];
									let v3147 = bitcast<f32>(v3146);
									var v3148 = v3131;
									var v3149 = v3133;
									var v3150 = v3135;
									var v3151 = v3137;
									var v3152 = v3139;
									var v3153 = v3141;
									var v3154 = v3143;
									var v3155 = v3145;
									var v3156 = v3147;
									if (!(v3126 == 0f)) {
										let v3157 = colliders_[v3090 + 2u];
										let v3158 = v3157.x + v3128;
										let v3159 = pool_[v3158 * 4u];
										let v3160 = pool_[v3158 * 4u + 1u];
										let v3161 = pool_[v3158 * 4u + 2u];
										let v3162 = pool_[v3158 * 4u + 4u];
										let v3163 = pool_[v3158 * 4u + 5u];
										let v3164 = pool_[v3158 * 4u + 6u];
										let v3165 = pool_[v3158 * 4u + 8u];
										let v3166 = pool_[v3158 * 4u + 9u];
										let v3167 = pool_[v3158 * 4u + 10u];
										v3148 = (v3131 - (v3126 * bitcast<f32>(v3159)));
										v3149 = (v3133 - (v3126 * bitcast<f32>(v3160)));
										v3150 = (v3135 - (v3126 * bitcast<f32>(v3161)));
										v3151 = (v3137 - (v3126 * bitcast<f32>(v3162)));
										v3152 = (v3139 - (v3126 * bitcast<f32>(v3163)));
										v3153 = (v3141 - (v3126 * bitcast<f32>(v3164)));
										v3154 = (v3143 - (v3126 * bitcast<f32>(v3165)));
										v3155 = (v3145 - (v3126 * bitcast<f32>(v3166)));
										v3156 = (v3147 - (v3126 * bitcast<f32>(v3167)));
									}
									let v3168 = colliders_[v3090 + 7u];
									let v3169 = colliders_[v3090 + 8u];
									let v3170 = colliders_[v3090 + 9u];
									let v3171 = (((v3115 * bitcast<f32>(v3168.y)) + (v3119 * bitcast<f32>(v3169.x))) + (v3124 * bitcast<f32>(v3169.w)));
									let v3172 = (((v3115 * bitcast<f32>(v3168.z)) + (v3119 * bitcast<f32>(v3169.y))) + (v3124 * bitcast<f32>(v3170.x)));
									let v3173 = (((v3115 * bitcast<f32>(v3168.w)) + (v3119 * bitcast<f32>(v3169.z))) + (v3124 * bitcast<f32>(v3170.y)));
									let v3174 = (v3151 - v3148);
									let v3175 = (v3152 - v3149);
									let v3176 = (v3153 - v3150);
									let v3177 = (v3154 - v3148);
									let v3178 = (v3155 - v3149);
									let v3179 = (v3156 - v3150);
									let v3180 = ((v3175 * v3179) - (v3176 * v3178));
									let v3181 = ((v3176 * v3177) - (v3174 * v3179));
									let v3182 = ((v3174 * v3178) - (v3175 * v3177));
									let v3183 = (v3148 - v3171);
									let v3184 = (v3149 - v3172);
									let v3185 = (v3150 - v3173);
									let v3186 = (v3151 - v3171);
									let v3187 = (v3152 - v3172);
									let v3188 = (v3153 - v3173);
									let v3189 = (v3154 - v3171);
									let v3190 = (v3155 - v3172);
									let v3191 = (v3156 - v3173);
									let v3192 = max(((v3182 * ((v3186 * v3190) - (v3189 * v3187))) + ((v3180 * ((v3187 * v3191) - (v3190 * v3188))) + (v3181 * ((v3189 * v3188) - (v3186 * v3191))))), 1e-30f);
									let v3193 = max(((v3182 * ((v3189 * v3184) - (v3183 * v3190))) + ((v3180 * ((v3190 * v3185) - (v3184 * v3191))) + (v3181 * ((v3183 * v3191) - (v3189 * v3185))))), 1e-30f);
									let v3194 = max(((v3182 * ((v3183 * v3187) - (v3186 * v3184))) + ((v3180 * ((v3184 * v3188) - (v3187 * v3185))) + (v3181 * ((v3186 * v3185) - (v3183 * v3188))))), 1e-30f);
									let v3195 = (1f / (v3194 + (v3192 + v3193)));
									let v3196 = (v3192 * v3195);
									let v3197 = (v3193 * v3195);
									let v3198 = (v3194 * v3195);
									let v3199 = colliders_[v3090 + 2u];
									let v3200 = v3199.x + v3128;
									let v3201 = pool_[v3200 * 4u];
									let v3202 = pool_[v3200 * 4u + 1u];
									let v3203 = pool_[v3200 * 4u + 2u];
									let v3204 = pool_[v3200 * 4u + 4u];
									let v3205 = pool_[v3200 * 4u + 5u];
									let v3206 = pool_[v3200 * 4u + 6u];
									let v3207 = pool_[v3200 * 4u + 8u];
									let v3208 = pool_[v3200 * 4u + 9u];
									let v3209 = pool_[v3200 * 4u + 10u];
									let v3210 = ((bitcast<f32>(v3207) * v3198) + ((bitcast<f32>(v3201) * v3196) + (bitcast<f32>(v3204) * v3197)));
									let v3211 = ((bitcast<f32>(v3208) * v3198) + ((bitcast<f32>(v3202) * v3196) + (bitcast<f32>(v3205) * v3197)));
									let v3212 = ((bitcast<f32>(v3209) * v3198) + ((bitcast<f32>(v3203) * v3196) + (bitcast<f32>(v3206) * v3197)));
									let v3213 = colliders_[v3090 + 5u];
									let v3214 = colliders_[v3090 + 6u];
									let v3215 = (((bitcast<f32>(v3213.x) * v3210) + (bitcast<f32>(v3213.w) * v3211)) + (v3212 * bitcast<f32>(v3214.z)));
									let v3216 = (((bitcast<f32>(v3213.y) * v3210) + (bitcast<f32>(v3214.x) * v3211)) + (v3212 * bitcast<f32>(v3214.w)));
									let v3217 = (((bitcast<f32>(v3213.z) * v3210) + (bitcast<f32>(v3214.y) * v3211)) + (v3212 * bitcast<f32>(v3168.x)));
									v3107 = (((v3114 * v3215) + (v3118 * v3216)) + (v3123 * v3217));
									v3108 = (((v3112 * v3215) + (v3117 * v3216)) + (v3122 * v3217));
									v3109 = (((v3111 * v3215) + (v3116 * v3216)) + (v3121 * v3217));
								}
								let v3218 = (v3103 + v3109);
								let v3219 = (v3104 + v3108);
								let v3220 = (v3105 + v3107);
								let v3221 = (v1361 - v3218);
								let v3222 = (v1360 - v3219);
								let v3223 = (v1359 - v3220);
								let v3224 = (((v3223 * ((v135 * (v1362 - v176)) - v3220)) + ((v3221 * ((v135 * (v1364 - v174)) - v3218)) + (v3222 * ((v135 * (v1363 - v175)) - v3219)))) / ((((v3221 * v3221) + (v3222 * v3222)) + (v3223 * v3223)) + 1e-20f));
								let v3225 = (min(max(v3224, 0f), 1f) + (-1f));
								let v3226 = (v3221 * v3225);
								let v3227 = (v3222 * v3225);
								let v3228 = (v3223 * v3225);
								let v3229 = (v1361 + v3226);
								let v3230 = (v1360 + v3227);
								let v3231 = (v1359 + v3228);
								let v3232 = ((v3228 * v3228) + ((v3226 * v3226) + (v3227 * v3227)));
								if (!(v3232 == 0f)) {
									let v3233 = (v1355 * v3226);
									let v3234 = (v1355 * v3227);
									let v3235 = (v1355 * v3228);
									let v3236 = colliders_[v3090 + 24u];
									let v3237 = bitcast<f32>(v3236.z);
									if (!(v3237 == 0f)) {
										if (!(((v3235 * v3235) + ((v3233 * v3233) + (v3234 * v3234))) == 0f)) {
											let v3238 = (v1364 - v3097);
											let v3239 = (v1363 - v3098);
											let v3240 = (v1362 - v3099);
											let v3241 = (1f / v3237);
											let v3242 = (((v3240 * v3234) - (v3239 * v3235)) * v3241);
											let v3243 = (((v3238 * v3235) - (v3240 * v3233)) * v3241);
											let v3244 = (((v3239 * v3233) - (v3238 * v3234)) * v3241);
											let v3245 = v30 * 2u + v3089 * 31u;
											let v3246 = wide_from_float(min(max((v3233 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v3247 = u32(atomicAdd(&impulse_sums_[v3245 * 2u], u32(v3246.x)));
											let v3248 = (u32((v3247 > (v3246.x ^ 4294967295u))) + vec2u(v3246.y >> 0u, 0u).x);
											if (v3248 != 0u) {
												atomicAdd(&impulse_sums_[v3245 * 2u + 1u], u32(v3248));
											}
											let v3249 = wide_from_float(min(max((v3234 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v3250 = u32(atomicAdd(&impulse_sums_[v3245 * 2u + 2u], u32(v3249.x)));
											let v3251 = (u32((v3250 > (v3249.x ^ 4294967295u))) + vec2u(v3249.y >> 0u, 0u).x);
											if (v3251 != 0u) {
												atomicAdd(&impulse_sums_[v3245 * 2u + 3u], u32(v3251));
											}
											let v3252 = wide_from_float(min(max((v3235 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v3253 = u32(atomicAdd(&impulse_sums_[v3245 * 2u + 4u], u32(v3252.x)));
											let v3254 = (u32((v3253 > (v3252.x ^ 4294967295u))) + vec2u(v3252.y >> 0u, 0u).x);
											if (v3254 != 0u) {
												atomicAdd(&impulse_sums_[v3245 * 2u + 5u], u32(v3254));
											}
											let v3255 = wide_from_float(min(max((v3242 * 16777216f), (-1e+15f)), 1e+15f));
											let v3256 = u32(atomicAdd(&impulse_sums_[v3245 * 2u + 6u], u32(v3255.x)));
											let v3257 = (u32((v3256 > (v3255.x ^ 4294967295u))) + vec2u(v3255.y >> 0u, 0u).x);
											if (v3257 != 0u) {
												atomicAdd(&impulse_sums_[v3245 * 2u + 7u], u32(v3257));
											}
											let v3258 = wide_from_float(min(max((v3243 * 16777216f), (-1e+15f)), 1e+15f));
											let v3259 = u32(atomicAdd(&impulse_sums_[v3245 * 2u + 8u], u32(v3258.x)));
											let v3260 = (u32((v3259 > (v3258.x ^ 4294967295u))) + vec2u(v3258.y >> 0u, 0u).x);
											if (v3260 != 0u) {
												atomicAdd(&impulse_sums_[v3245 * 2u + 9u], u32(v3260));
											}
											let v3261 = wide_from_float(min(max((v3244 * 16777216f), (-1e+15f)), 1e+15f));
											let v3262 = u32(atomicAdd(&impulse_sums_[v3245 * 2u + 10u], u32(v3261.x)));
											let v3263 = (u32((v3262 > (v3261.x ^ 4294967295u))) + vec2u(v3261.y >> 0u, 0u).x);
											if (v3263 != 0u) {
												atomicAdd(&impulse_sums_[v3245 * 2u + 11u], u32(v3263));
											}
										}
									}
									let v3264 = inverseSqrt((v3232 + 1e-30f));
									let v3265 = colliders_[v3090 + 24u];
									if (v3265.w != 4294967295u) {
										let v3266 = (v3228 * v3264);
										let v3267 = (v3227 * v3264);
										let v3268 = (v3226 * v3264);
										let v3269 = v28 * 2u + v3265.w * 77u;
										let v3270 = bodies_[v3269 + 4u];
										let v3271 = bodies_[v3269 + 5u];
										let v3272 = (v1364 - bitcast<f32>(v3270.y));
										let v3273 = (v1363 - bitcast<f32>(v3271.x));
										let v3274 = (v1362 - bitcast<f32>(v3271.y));
										let v3275 = ((v3266 * v3273) - (v3267 * v3274));
										let v3276 = ((v3268 * v3274) - (v3266 * v3272));
										let v3277 = ((v3267 * v3272) - (v3268 * v3273));
										let v3278 = bodies_[v3269 + 66u];
										let v3279 = bodies_[v3269 + 67u];
										let v3280 = bodies_[v3269 + 68u];
										let v3281 = bodies_[v3269 + 69u];
										let v3282 = bodies_[v3269 + 70u];
										let v3283 = ((v3275 * (((bitcast<f32>(v3278.y) * v3275) + (v3276 * bitcast<f32>(v3280.x))) + (v3277 * bitcast<f32>(v3281.y)))) + (v3276 * (((bitcast<f32>(v3279.x) * v3275) + (v3276 * bitcast<f32>(v3280.y))) + (v3277 * bitcast<f32>(v3282.x)))));
										let v3284 = v30 * 2u + v3089 * 31u;
										let v3285 = ((v1355 * (bitcast<f32>(v3278.x) + (v3283 + (v3277 * (((v3275 * bitcast<f32>(v3279.y)) + (v3276 * bitcast<f32>(v3281.x))) + (v3277 * bitcast<f32>(v3282.y))))))) * 16777216f);
										let v3286 = wide_from_float(min(max(v3285, (-1e+15f)), 1e+15f));
										let v3287 = u32(atomicAdd(&impulse_sums_[v3284 * 2u + 12u], u32(v3286.x)));
										let v3288 = (u32((v3287 > (v3286.x ^ 4294967295u))) + vec2u(v3286.y >> 0u, 0u).x);
										if (v3288 != 0u) {
											atomicAdd(&impulse_sums_[v3284 * 2u + 13u], u32(v3288));
										}
									}
								}
								v3086 = v3231;
								v3087 = v3230;
								v3088 = v3229;
							}
							v2999 = v3086;
							v3000 = v3087;
							v3001 = v3088;
						}
						v2995 = v3001;
						v2996 = v3000;
						v2997 = v2999;
					}
					point_[v172].x = bitcast<u32>(v1364);
					point_[v172].y = bitcast<u32>(v1363);
					point_[v172].z = bitcast<u32>(v1362);
					motion_[v169].x = bitcast<u32>(v2995);
					motion_[v169].y = bitcast<u32>(v2996);
					motion_[v169].z = bitcast<u32>(v2997);
					grain_[v180] = vec4u(bitcast<u32>(v892), bitcast<u32>(v893), bitcast<u32>(v894), (((v896 | v895) | v897) | v898));
					if v136 {
						let v3289 = state_[v7];
						if (v157 < v3289.x) {
							let v3290 = motion_[v169];
							var v3291 = true;
							if (v3290.w <= 3221225471u) {
								var v3292 = 2.5f;
								var v3293 = false;
								if v11 {
									let v3294 = v16 + ((v3290.w >> 24u) & 15u) * 6u;
									v3292 = 3.2f;
									v3293 = ((materials_[v3294 + 4u].x == 0u) & (materials_[v3294 + 4u].w != 2u));
								}
								let v3295 = (!v3293);
								let v3296 = point_[v172];
								let v3297 = bitcast<f32>(v3296.x);
								let v3298 = bitcast<f32>(v3296.y);
								let v3299 = bitcast<f32>(v3296.z);
								let v3300 = (v24 * v3292);
								let v3301 = (v3300 * v3300);
								let v3302 = max(max((v115 - v3297), ((v3297 - v118) + 0f)), 0f);
								let v3303 = max(max((v116 - v3298), ((v3298 - v119) + 0f)), 0f);
								let v3304 = max(max((v117 - v3299), ((v3299 - v120) + 0f)), 0f);
								let v3305 = (((v3302 * v3302) + (v3303 * v3303)) + (v3304 * v3304));
								let v3306 = (!(v3305 >= v3301));
								let v3307 = sqrt(v3305);
								var v3308 = 0u;
								var v3309 = 3e+38f;
								var v3310 = 0u;
								var v3311 = v3300;
								var v3312 = 0u;
								var v3313 = f32();
								var v3314 = u32();
								var v3315 = f32();
								var v3316 = f32();
								loop {
									let v3317 = v3308;
									let v3318 = v3309;
									let v3319 = v3310;
									let v3320 = v3311;
									let v3321 = v3312;
									var v3322 = v3318;
									var v3323 = v3319;
									var v3324 = v3320;
									var v3325 = 0u;
									var v3326 = 3e+38f;
									if v114 {
										var v3327 = v3307;
										var v3328 = 0u;
										var v3329 = v3320;
										var v3330 = v3319;
										var v3331 = v3318;
										if v3306 {
											let v3332 = collider_bvh_[v121];
											let v3333 = collider_bvh_[v121 + 1u];
											let v3334 = max(max((bitcast<f32>(v3332.x) - v3297), ((v3297 - bitcast<f32>(v3333.x)) + 0f)), 0f);
											let v3335 = max(max((bitcast<f32>(v3332.y) - v3298), ((v3298 - bitcast<f32>(v3333.y)) + 0f)), 0f);
											let v3336 = max(max((bitcast<f32>(v3332.z) - v3299), ((v3299 - bitcast<f32>(v3333.z)) + 0f)), 0f);
											let v3337 = (v3321 == 0u);
											var v3338 = v3318;
											var v3339 = v3319;
											var v3340 = v3320;
											var v3341 = 0u;
											var v3342 = (((v3334 * v3334) + (v3335 * v3335)) + (v3336 * v3336));
											var v3343 = (v3333.w | (v3332.w << 3u));
											var v3344 = 3e+38f;
											var v3345 = 0u;
											var v3346 = f32();
											var v3347 = u32();
											var v3348 = f32();
											var v3349 = u32();
											var v3350 = f32();
											loop {
												let v3351 = v3338;
												let v3352 = v3339;
												let v3353 = v3340;
												let v3354 = v3341;
												let v3355 = v3342;
												let v3356 = v3343;
												let v3357 = v3344;
												let v3358 = v3345;
												let v3359 = (v3355 < v3301);
												let v3360 = (v3356 & 7u);
												var v3361 = v3355;
												var v3362 = v3356;
												var v3363 = v3357;
												var v3364 = v3358;
												var v3365 = v3359;
												var v3366 = v3360;
												if (v3359 & (v3360 == 0u)) {
													var v3367 = v3358;
													var v3368 = v3357;
													var v3369 = v3356;
													var v3370 = f32();
													var v3371 = u32();
													var v3372 = bool();
													var v3373 = u32();
													var v3374 = u32();
													var v3375 = f32();
													loop {
														let v3376 = v3367;
														let v3377 = v3368;
														let v3378 = v3369;
														let v3379 = v121 + (v3378 >> 3u) * 2u;
														let v3380 = collider_bvh_[v3379];
														let v3381 = collider_bvh_[v3379 + 1u];
														let v3382 = (v3381.w | (v3380.w << 3u));
														let v3383 = max(max((bitcast<f32>(v3380.x) - v3297), ((v3297 - bitcast<f32>(v3381.x)) + 0f)), 0f);
														let v3384 = max(max((bitcast<f32>(v3380.y) - v3298), ((v3298 - bitcast<f32>(v3381.y)) + 0f)), 0f);
														let v3385 = max(max((bitcast<f32>(v3380.z) - v3299), ((v3299 - bitcast<f32>(v3381.z)) + 0f)), 0f);
														let v3386 = (((v3383 * v3383) + (v3384 * v3384)) + (v3385 * v3385));
														let v3387 = collider_bvh_[v3379 + 2u];
														let v3388 = collider_bvh_[v3379 + 3u];
														let v3389 = (v3388.w | (v3387.w << 3u));
														let v3390 = max(max((bitcast<f32>(v3387.x) - v3297), ((v3297 - bitcast<f32>(v3388.x)) + 0f)), 0f);
														let v3391 = max(max((bitcast<f32>(v3387.y) - v3298), ((v3298 - bitcast<f32>(v3388.y)) + 0f)), 0f);
														let v3392 = max(max((bitcast<f32>(v3387.z) - v3299), ((v3299 - bitcast<f32>(v3388.z)) + 0f)), 0f);
														let v3393 = (((v3390 * v3390) + (v3391 * v3391)) + (v3392 * v3392));
														let v3394 = (v3386 <= v3393);
														let v3395 = select(v3386, v3393, v3394);
														let v3396 = select(v3389, v3382, v3394);
														let v3397 = select(v3393, v3386, v3394);
														var v3398 = f32();
														var v3399 = true;
														if (!(v3395 < v3301)) {
															v3398 = min(v3395, v3377);
															v3399 = false;
														}
														var v3400 = v3398;
														var v3401 = v3376;
														if v3399 {
															stack[v3376 * 2u] = select(v3382, v3389, v3394);
															stack[v3376 * 2u + 1u] = bitcast<u32>(v3395);
															v3400 = v3377;
															v3401 = (v3376 + 1u);
														}
														let v3402 = (v3397 < v3301);
														let v3403 = (v3396 & 7u);
														if (!(v3402 & (v3403 == 0u))) {
															v3370 = v3400;
															v3371 = v3401;
															v3372 = v3402;
															v3373 = v3403;
															v3374 = v3396;
															v3375 = v3397;
															break;
														}
														else {
															v3367 = v3401;
															v3368 = v3400;
															v3369 = v3396;
															continue;
														}
													}
													v3361 = v3375;
													v3362 = v3374;
													v3363 = v3370;
													v3364 = v3371;
													v3365 = v3372;
													v3366 = v3373;
												}
												var v3404 = f32();
												var v3405 = true;
												if (!v3365) {
													v3404 = min(v3361, v3363);
													v3405 = false;
												}
												var v3406 = v3351;
												var v3407 = v3352;
												var v3408 = v3353;
												var v3409 = v3354;
												var v3410 = v3404;
												if v3405 {
													var v3411 = v3354;
													var v3412 = v3353;
													var v3413 = v3352;
													var v3414 = v3351;
													if (v3366 != 0u) {
														let v3415 = (v3362 >> 3u);
														var v3416 = 0u;
														var v3417 = v3354;
														var v3418 = v3353;
														var v3419 = v3352;
														var v3420 = v3351;
														var v3421 = f32();
														var v3422 = u32();
														var v3423 = f32();
														var v3424 = u32();
														loop {
															let v3425 = v3416;
															let v3426 = v3417;
															let v3427 = v3418;
															let v3428 = v3419;
															let v3429 = v3420;
															let v3430 = (v3425 + v3415);
															let v3431 = v26 + v3430 * 27u;
															let v3432 = colliders_[v3431 + 4u];
															var v3433 = f32();
															var v3434 = u32();
															var v3435 = f32();
															var v3436 = true;
															if (v3432.x != 5u) {
																var v3437 = v3427;
																var v3438 = v3428;
																var v3439 = v3429;
																if v3337 {
																	let v3440 = colliders_[v3431 + 21u];
																	let v3441 = colliders_[v3431 + 22u];
																	let v3442 = (v3297 - bitcast<f32>(v3440.w));
																	let v3443 = (v3298 - bitcast<f32>(v3441.x));
																	let v3444 = (v3299 - bitcast<f32>(v3441.y));
																	let v3445 = colliders_[v3431 + 19u];
																	let v3446 = bitcast<f32>(v3445.z);
																	let v3447 = bitcast<f32>(v3445.w);
																	let v3448 = colliders_[v3431 + 20u];
																	let v3449 = bitcast<f32>(v3448.x);
																	let v3450 = (((v3442 * v3446) + (v3443 * v3447)) + (v3444 * v3449));
																	let v3451 = bitcast<f32>(v3448.y);
																	let v3452 = bitcast<f32>(v3448.z);
																	let v3453 = bitcast<f32>(v3448.w);
																	let v3454 = (((v3442 * v3451) + (v3443 * v3452)) + (v3444 * v3453));
																	let v3455 = bitcast<f32>(v3440.x);
																	let v3456 = bitcast<f32>(v3440.y);
																	let v3457 = bitcast<f32>(v3440.z);
																	let v3458 = (((v3442 * v3455) + (v3443 * v3456)) + (v3444 * v3457));
																	let v3459 = colliders_[v3431 + 4u];
																	let v3460 = bitcast<f32>(v3459.y);
																	let v3461 = bitcast<f32>(v3459.z);
																	let v3462 = bitcast<f32>(v3459.w);
																	var v3463 = f32();
																	var v3464 = f32();
																	var v3465 = f32();
																	var v3466 = f32();
																	var v3467 = false;
																	var v3468 = true;
																	if (i32(v3432.x) >= i32(2u)) {
																		var v3469 = f32();
																		var v3470 = f32();
																		var v3471 = f32();
																		var v3472 = f32();
																		var v3473 = false;
																		var v3474 = true;
																		if (i32(v3432.x) >= i32(3u)) {
																			var v3475 = f32();
																			var v3476 = f32();
																			var v3477 = f32();
																			var v3478 = f32();
																			var v3479 = true;
																			if (v3432.x == 3u) {
																				let v3480 = (v3454 - min(max(v3454, (v3460 - v3461)), (v3461 - v3460)));
																				let v3481 = sqrt(((v3458 * v3458) + ((v3450 * v3450) + (v3480 * v3480))));
																				let v3482 = (v3481 > 1e-12f);
																				let v3483 = (1f / v3481);
																				v3475 = select(0f, (v3458 * v3483), v3482);
																				v3476 = select(1f, (v3480 * v3483), v3482);
																				v3477 = select(0f, (v3450 * v3483), v3482);
																				v3478 = (v3481 - v3460);
																				v3479 = false;
																			}
																			v3469 = v3475;
																			v3470 = v3476;
																			v3471 = v3477;
																			v3472 = v3478;
																			v3473 = v3479;
																			v3474 = false;
																		}
																		var v3484 = v3469;
																		var v3485 = v3470;
																		var v3486 = v3471;
																		var v3487 = v3472;
																		if v3474 {
																			let v3488 = sqrt(((v3450 * v3450) + (v3458 * v3458)));
																			var v3489 = 1f;
																			var v3490 = 0f;
																			if (v3488 > 1e-12f) {
																				v3489 = (v3450 / v3488);
																				v3490 = (v3458 / v3488);
																			}
																			let v3491 = select(1f, (-1f), (v3454 < 0f));
																			let v3492 = (abs(v3488) - v3460);
																			let v3493 = (abs(v3454) - v3461);
																			let v3494 = max(v3492, 0f);
																			let v3495 = max(v3493, 0f);
																			let v3496 = sqrt(((v3495 * v3495) + (v3494 * v3494)));
																			var v3497 = f32();
																			var v3498 = f32();
																			var v3499 = f32();
																			var v3500 = true;
																			if (!(v3496 > 1e-12f)) {
																				var v3501 = v3491;
																				var v3502 = 0f;
																				var v3503 = v3493;
																				if ((!(v3493 >= (-1e+30f))) | (!(v3493 >= v3492))) {
																					let v3504 = (!(v3492 >= (-1e+30f)));
																					v3501 = 0f;
																					v3502 = select(1f, 0f, v3504);
																					v3503 = select(v3492, (-1e+30f), v3504);
																				}
																				v3497 = v3501;
																				v3498 = v3502;
																				v3499 = v3503;
																				v3500 = false;
																			}
																			var v3505 = v3499;
																			var v3506 = v3498;
																			var v3507 = v3497;
																			if v3500 {
																				let v3508 = (1f / v3496);
																				v3505 = v3496;
																				v3506 = (v3494 * v3508);
																				v3507 = ((v3491 * v3495) * v3508);
																			}
																			v3484 = ((v3490 * v3506) + 0f);
																			v3485 = ((v3506 * 0f) + v3507);
																			v3486 = ((v3489 * v3506) + 0f);
																			v3487 = v3505;
																		}
																		v3463 = v3484;
																		v3464 = v3485;
																		v3465 = v3486;
																		v3466 = v3487;
																		v3467 = v3473;
																		v3468 = false;
																	}
																	var v3509 = v3463;
																	var v3510 = v3464;
																	var v3511 = v3465;
																	var v3512 = v3466;
																	var v3513 = false;
																	var v3514 = v3467;
																	if v3468 {
																		var v3515 = f32();
																		var v3516 = f32();
																		var v3517 = f32();
																		var v3518 = f32();
																		var v3519 = true;
																		if (i32(v3432.x) >= i32(1u)) {
																			let v3520 = select(1f, (-1f), (v3450 < 0f));
																			let v3521 = select(1f, (-1f), (v3454 < 0f));
																			let v3522 = select(1f, (-1f), (v3458 < 0f));
																			let v3523 = (abs(v3450) - v3460);
																			let v3524 = (abs(v3454) - v3461);
																			let v3525 = (abs(v3458) - v3462);
																			let v3526 = max(v3523, 0f);
																			let v3527 = max(v3524, 0f);
																			let v3528 = max(v3525, 0f);
																			let v3529 = sqrt((((v3526 * v3526) + (v3527 * v3527)) + (v3528 * v3528)));
																			var v3530 = f32();
																			var v3531 = f32();
																			var v3532 = f32();
																			var v3533 = f32();
																			var v3534 = true;
																			if (!(v3529 > 1e-12f)) {
																				var v3535 = 0f;
																				var v3536 = v3521;
																				var v3537 = 0f;
																				var v3538 = v3524;
																				if select((!(v3524 >= v3525)), true, (!(v3524 >= v3523))) {
																					let v3539 = (!(v3523 >= v3525));
																					v3535 = select(0f, v3522, v3539);
																					v3536 = 0f;
																					v3537 = select(v3520, 0f, v3539);
																					v3538 = select(v3523, v3525, v3539);
																				}
																				v3530 = v3535;
																				v3531 = v3536;
																				v3532 = v3537;
																				v3533 = v3538;
																				v3534 = false;
																			}
																			var v3540 = v3530;
																			var v3541 = v3531;
																			var v3542 = v3532;
																			var v3543 = v3533;
																			if v3534 {
																				let v3544 = (1f / v3529);
																				v3540 = ((v3522 * v3528) * v3544);
																				v3541 = ((v3521 * v3527) * v3544);
																				v3542 = ((v3520 * v3526) * v3544);
																				v3543 = v3529;
																			}
																			v3515 = v3540;
																			v3516 = v3541;
																			v3517 = v3542;
																			v3518 = v3543;
																			v3519 = false;
																		}
																		var v3545 = false;
																		var v3546 = v3467;
																		if v3519 {
																			v3545 = true;
																			v3546 = (v3432.x != 0u);
																		}
																		v3509 = v3515;
																		v3510 = v3516;
																		v3511 = v3517;
																		v3512 = v3518;
																		v3513 = v3545;
																		v3514 = v3546;
																	}
																	var v3547 = v3509;
																	var v3548 = v3510;
																	var v3549 = v3511;
																	var v3550 = v3512;
																	var v3551 = v3513;
																	if v3514 {
																		v3547 = v3462;
																		v3548 = v3461;
																		v3549 = v3460;
																		v3550 = (((v3450 * v3460) + (v3454 * v3461)) + (v3458 * v3462));
																		v3551 = false;
																	}
																	var v3552 = v3550;
																	var v3553 = v3549;
																	var v3554 = v3548;
																	var v3555 = v3547;
																	if v3551 {
																		let v3556 = sqrt((((v3450 * v3450) + (v3454 * v3454)) + (v3458 * v3458)));
																		let v3557 = (v3556 > 1e-12f);
																		let v3558 = (1f / v3556);
																		v3552 = (v3556 - v3460);
																		v3553 = select(0f, (v3450 * v3558), v3557);
																		v3554 = select(1f, (v3454 * v3558), v3557);
																		v3555 = select(0f, (v3458 * v3558), v3557);
																	}
																	var v3559 = v3428;
																	if (v3552 < v3300) {
																		var v3560 = 0f;
																		var v3561 = 0f;
																		var v3562 = 0f;
																		if v3293 {
																			let v3563 = inverseSqrt(max(v3552, 1e-09f));
																			let v3564 = inverseSqrt(max((v3460 + v3552), 1e-09f));
																			var v3565 = false;
																			var v3566 = true;
																			if (i32(v3432.x) >= i32(4u)) {
																				v3565 = (v3432.x != 4u);
																				v3566 = false;
																			}
																			var v3567 = false;
																			var v3568 = v3565;
																			if v3566 {
																				v3567 = true;
																				v3568 = (v3432.x != 1u);
																			}
																			var v3569 = 0f;
																			var v3570 = 0f;
																			var v3571 = 0f;
																			var v3572 = v3567;
																			if v3568 {
																				let v3573 = (v3554 * 0f);
																				let v3574 = (v3573 - v3555);
																				let v3575 = ((v3555 * 0f) - (v3553 * 0f));
																				let v3576 = (v3553 - v3573);
																				let v3577 = inverseSqrt((((v3576 * v3576) + ((v3574 * v3574) + (v3575 * v3575))) + 1e-30f));
																				let v3578 = (v3574 * v3577);
																				let v3579 = (v3575 * v3577);
																				let v3580 = (v3576 * v3577);
																				var v3581 = f32();
																				var v3582 = f32();
																				var v3583 = f32();
																				var v3584 = true;
																				if (!((v3432.x != 0u) & (v3554 == 0f))) {
																					var v3585 = f32();
																					var v3586 = f32();
																					var v3587 = f32();
																					var v3588 = true;
																					if (v3432.x != 2u) {
																						v3585 = (v3555 * v3564);
																						v3586 = (v3554 * v3564);
																						v3587 = (v3553 * v3564);
																						v3588 = false;
																					}
																					var v3589 = v3585;
																					var v3590 = v3586;
																					var v3591 = v3587;
																					if v3588 {
																						v3589 = (v3563 * ((v3553 * v3579) - (v3554 * v3578)));
																						v3590 = (v3563 * ((v3555 * v3578) - (v3553 * v3580)));
																						v3591 = (v3563 * ((v3554 * v3580) - (v3555 * v3579)));
																					}
																					v3581 = v3589;
																					v3582 = v3590;
																					v3583 = v3591;
																					v3584 = false;
																				}
																				var v3592 = v3581;
																				var v3593 = v3582;
																				var v3594 = v3583;
																				if v3584 {
																					v3592 = (v3564 * v3580);
																					v3593 = (v3564 * v3579);
																					v3594 = (v3564 * v3578);
																				}
																				v3569 = v3592;
																				v3570 = v3593;
																				v3571 = v3594;
																				v3572 = false;
																			}
																			var v3595 = v3569;
																			var v3596 = v3570;
																			var v3597 = v3571;
																			if v3572 {
																				let v3598 = select(0f, 1f, (v3553 == 0f));
																				let v3599 = select(0f, 1f, (v3554 == 0f));
																				let v3600 = select(0f, 1f, (v3555 == 0f));
																				let v3601 = ((v3598 + v3599) + v3600);
																				var v3602 = f32();
																				var v3603 = f32();
																				var v3604 = f32();
																				var v3605 = true;
																				if (!(v3601 == 0f)) {
																					var v3606 = 0f;
																					var v3607 = 0f;
																					var v3608 = 0f;
																					if (v3601 == 1f) {
																						v3606 = (((v3553 * v3599) - (v3554 * v3598)) * v3563);
																						v3607 = (((v3555 * v3598) - (v3553 * v3600)) * v3563);
																						v3608 = (((v3554 * v3600) - (v3555 * v3599)) * v3563);
																					}
																					v3602 = v3606;
																					v3603 = v3607;
																					v3604 = v3608;
																					v3605 = false;
																				}
																				var v3609 = v3602;
																				var v3610 = v3603;
																				var v3611 = v3604;
																				if v3605 {
																					v3609 = (v3555 * v3563);
																					v3610 = (v3554 * v3563);
																					v3611 = (v3553 * v3563);
																				}
																				v3595 = v3609;
																				v3596 = v3610;
																				v3597 = v3611;
																			}
																			v3560 = v3595;
																			v3561 = v3596;
																			v3562 = v3597;
																		}
																		var v3612 = v3552;
																		var v3613 = true;
																		if v3293 {
																			let v3614 = colliders_[v3431 + 25u];
																			var v3615 = f32();
																			var v3616 = false;
																			if (!(bitcast<f32>(v3614.y) > 0f)) {
																				let v3617 = colliders_[v3431 + 26u];
																				let v3618 = (v137 * bitcast<f32>(v3617.y));
																				let v3619 = (v137 * bitcast<f32>(v3617.z));
																				let v3620 = (v137 * bitcast<f32>(v3617.w));
																				let v3621 = select((v3620 * 1e+06f), v3620, v138);
																				v3615 = (v3552 + (v105 * min((((((v3618 + v3619) + v3621) * 0.7853982f) / (((v3618 * v3621) + ((v3618 * v3619) + (v3619 * v3621))) + 1e-20f)) * 0.03f), 0.1f)));
																				v3616 = true;
																			}
																			v3612 = v3615;
																			v3613 = v3616;
																		}
																		var v3622 = v3428;
																		if v3613 {
																			let v3623 = (((v3446 * v3553) + (v3451 * v3554)) + (v3455 * v3555));
																			let v3624 = (((v3447 * v3553) + (v3452 * v3554)) + (v3456 * v3555));
																			let v3625 = (((v3449 * v3553) + (v3453 * v3554)) + (v3457 * v3555));
																			let v3626 = (((v3446 * v3562) + (v3451 * v3561)) + (v3455 * v3560));
																			let v3627 = (((v3447 * v3562) + (v3452 * v3561)) + (v3456 * v3560));
																			let v3628 = (((v3449 * v3562) + (v3453 * v3561)) + (v3457 * v3560));
																			var v3629 = 0u;
																			var v3630 = true;
																			if (v3428 != 0u) {
																				let v3631 = (v3623 * v3612);
																				let v3632 = (v3624 * v3612);
																				let v3633 = (v3625 * v3612);
																				let v3634 = (!(v3293 & (((v3628 * v3628) + ((v3626 * v3626) + (v3627 * v3627))) == 0f)));
																				var v3635 = 0u;
																				var v3636 = bool();
																				var v3637 = u32();
																				loop {
																					let v3638 = v3635;
																					let v3639 = v3638 * 2u;
																					let v3640 = stack[v3639 * 4u + 67u];
																					let v3641 = bitcast<f32>(v3640);
																					var v3642 = u32();
																					var v3643 = true;
																					var v3644 = v3638;
																					var v3645 = true;
																					if (v3641 <= v3612) {
																						let v3646 = stack[v3639 * 4u + 64u];
																						let v3647 = bitcast<f32>(v3646);
																						let v3648 = stack[v3639 * 4u + 65u];
																						let v3649 = bitcast<f32>(v3648);
																						let v3650 = stack[v3639 * 4u + 66u];
																						let v3651 = bitcast<f32>(v3650);
																						let v3652 = (((v3623 * v3647) + (v3624 * v3649)) + (v3625 * v3651));
																						var v3653 = bool();
																						var v3654 = false;
																						var v3655 = true;
																						if v3634 {
																							var v3656 = bool();
																							var v3657 = false;
																							if (!(v3293 & (v3652 > 0.48f))) {
																								v3656 = ((v3641 - ((v3633 * v3651) + ((v3631 * v3647) + (v3632 * v3649)))) <= (abs(v3641) * 0.3f));
																								v3657 = true;
																							}
																							v3653 = v3656;
																							v3654 = v3657;
																							v3655 = false;
																						}
																						var v3658 = v3653;
																						var v3659 = v3654;
																						if v3655 {
																							v3658 = (v3652 > 0.95f);
																							v3659 = true;
																						}
																						var v3660 = u32();
																						var v3661 = v3655;
																						var v3662 = true;
																						if v3659 {
																							var v3663 = u32();
																							var v3664 = false;
																							var v3665 = true;
																							if (!v3658) {
																								let v3666 = (v3638 + 1u);
																								v3663 = v3666;
																								v3664 = true;
																								v3665 = (v3666 == v3428);
																							}
																							v3660 = v3663;
																							v3661 = v3664;
																							v3662 = v3665;
																						}
																						v3642 = v3660;
																						v3643 = v3661;
																						v3644 = v3428;
																						v3645 = v3662;
																					}
																					if v3645 {
																						v3636 = v3643;
																						v3637 = v3644;
																						break;
																					}
																					else {
																						v3635 = v3642;
																						continue;
																					}
																				}
																				v3629 = v3637;
																				v3630 = v3636;
																			}
																			var v3667 = v3428;
																			if v3630 {
																				var v3668 = v3629;
																				var v3669 = v3430;
																				var v3670 = v3628;
																				var v3671 = v3627;
																				var v3672 = v3626;
																				var v3673 = v3612;
																				var v3674 = v3625;
																				var v3675 = v3624;
																				var v3676 = v3623;
																				if (v3629 < v3428) {
																					let v3677 = (abs(v3612) * 0.3f);
																					var v3678 = v3629;
																					var v3679 = v3629;
																					var v3680 = v3430;
																					var v3681 = v3628;
																					var v3682 = v3627;
																					var v3683 = v3626;
																					var v3684 = v3612;
																					var v3685 = v3625;
																					var v3686 = v3624;
																					var v3687 = v3623;
																					var v3688 = f32();
																					var v3689 = f32();
																					var v3690 = f32();
																					var v3691 = f32();
																					var v3692 = f32();
																					var v3693 = f32();
																					var v3694 = f32();
																					var v3695 = u32();
																					var v3696 = u32();
																					loop {
																						let v3697 = v3678;
																						let v3698 = v3679;
																						let v3699 = v3680;
																						let v3700 = v3681;
																						let v3701 = v3682;
																						let v3702 = v3683;
																						let v3703 = v3684;
																						let v3704 = v3685;
																						let v3705 = v3686;
																						let v3706 = v3687;
																						let v3707 = v3697 * 2u;
																						let v3708 = stack[v3707 * 4u + 64u];
																						let v3709 = bitcast<f32>(v3708);
																						let v3710 = stack[v3707 * 4u + 65u];
																						let v3711 = bitcast<f32>(v3710);
																						let v3712 = stack[v3707 * 4u + 66u];
																						let v3713 = bitcast<f32>(v3712);
																						let v3714 = stack[v3707 * 4u + 67u];
																						let v3715 = bitcast<f32>(v3714);
																						let v3716 = stack[v3707 * 4u + 68u];
																						let v3717 = bitcast<f32>(v3716);
																						let v3718 = stack[v3707 * 4u + 69u];
																						let v3719 = bitcast<f32>(v3718);
																						let v3720 = stack[v3707 * 4u + 70u];
																						let v3721 = bitcast<f32>(v3720);
																						let v3722 = stack[v3707 * 4u + 71u];
																						let v3723 = (((v3623 * v3709) + (v3624 * v3711)) + (v3625 * v3713));
																						var v3724 = false;
																						var v3725 = v3295;
																						if v3293 {
																							v3724 = true;
																							v3725 = (!((((v3717 * v3717) + (v3719 * v3719)) + (v3721 * v3721)) == 0f));
																						}
																						var v3726 = bool();
																						var v3727 = false;
																						var v3728 = v3724;
																						if v3725 {
																							var v3729 = bool();
																							var v3730 = false;
																							if (!(v3293 & (v3723 > 0.48f))) {
																								v3729 = ((v3612 - ((v3625 * (v3713 * v3715)) + ((v3623 * (v3709 * v3715)) + (v3624 * (v3711 * v3715))))) <= v3677);
																								v3730 = true;
																							}
																							v3726 = v3729;
																							v3727 = v3730;
																							v3728 = false;
																						}
																						var v3731 = v3726;
																						var v3732 = v3727;
																						if v3728 {
																							v3731 = (v3723 > 0.95f);
																							v3732 = true;
																						}
																						var v3733 = v3706;
																						var v3734 = v3705;
																						var v3735 = v3704;
																						var v3736 = v3703;
																						var v3737 = v3702;
																						var v3738 = v3701;
																						var v3739 = v3700;
																						var v3740 = v3699;
																						var v3741 = v3698;
																						if v3732 {
																							var v3742 = v3698;
																							var v3743 = v3699;
																							var v3744 = v3700;
																							var v3745 = v3701;
																							var v3746 = v3702;
																							var v3747 = v3703;
																							var v3748 = v3704;
																							var v3749 = v3705;
																							var v3750 = v3706;
																							if (!v3731) {
																								let v3751 = v3698 * 2u;
																								stack[v3751 * 4u + 64u] = bitcast<u32>(v3706);
																								stack[v3751 * 4u + 65u] = bitcast<u32>(v3705);
																								stack[v3751 * 4u + 66u] = bitcast<u32>(v3704);
																								stack[v3751 * 4u + 67u] = bitcast<u32>(v3703);
																								stack[v3751 * 4u + 68u] = bitcast<u32>(v3702);
																								stack[v3751 * 4u + 69u] = bitcast<u32>(v3701);
																								stack[v3751 * 4u + 70u] = bitcast<u32>(v3700);
																								stack[v3751 * 4u + 71u] = v3699;
																								v3742 = (v3698 + 1u);
																								v3743 = v3722;
																								v3744 = v3721;
																								v3745 = v3719;
																								v3746 = v3717;
																								v3747 = v3715;
																								v3748 = v3713;
																								v3749 = v3711;
																								v3750 = v3709;
																							}
																							v3733 = v3750;
																							v3734 = v3749;
																							v3735 = v3748;
																							v3736 = v3747;
																							v3737 = v3746;
																							v3738 = v3745;
																							v3739 = v3744;
																							v3740 = v3743;
																							v3741 = v3742;
																						}
																						let v3752 = (v3697 + 1u);
																						if (v3752 == v3428) {
																							v3688 = v3733;
																							v3689 = v3734;
																							v3690 = v3735;
																							v3691 = v3736;
																							v3692 = v3737;
																							v3693 = v3738;
																							v3694 = v3739;
																							v3695 = v3740;
																							v3696 = v3741;
																							break;
																						}
																						else {
																							v3678 = v3752;
																							v3679 = v3741;
																							v3680 = v3740;
																							v3681 = v3739;
																							v3682 = v3738;
																							v3683 = v3737;
																							v3684 = v3736;
																							v3685 = v3735;
																							v3686 = v3734;
																							v3687 = v3733;
																							continue;
																						}
																					}
																					v3668 = v3696;
																					v3669 = v3695;
																					v3670 = v3694;
																					v3671 = v3693;
																					v3672 = v3692;
																					v3673 = v3691;
																					v3674 = v3690;
																					v3675 = v3689;
																					v3676 = v3688;
																				}
																				var v3753 = v3668;
																				if (v3668 < 4u) {
																					let v3754 = v3668 * 2u;
																					stack[v3754 * 4u + 64u] = bitcast<u32>(v3676);
																					stack[v3754 * 4u + 65u] = bitcast<u32>(v3675);
																					stack[v3754 * 4u + 66u] = bitcast<u32>(v3674);
																					stack[v3754 * 4u + 67u] = bitcast<u32>(v3673);
																					stack[v3754 * 4u + 68u] = bitcast<u32>(v3672);
																					stack[v3754 * 4u + 69u] = bitcast<u32>(v3671);
																					stack[v3754 * 4u + 70u] = bitcast<u32>(v3670);
																					stack[v3754 * 4u + 71u] = v3669;
																					v3753 = (v3668 + 1u);
																				}
																				v3667 = v3753;
																			}
																			v3622 = v3667;
																		}
																		v3559 = v3622;
																	}
																	let v3755 = colliders_[v3431 + 22u];
																	let v3756 = colliders_[v3431 + 23u];
																	let v3757 = bitcast<f32>(v3756.y);
																	let v3758 = bitcast<f32>(v3756.z);
																	let v3759 = bitcast<f32>(v3756.w);
																	let v3760 = colliders_[v3431 + 21u];
																	let v3761 = (v3297 - bitcast<f32>(v3760.w));
																	let v3762 = (v3298 - bitcast<f32>(v3755.x));
																	let v3763 = (v3299 - bitcast<f32>(v3755.y));
																	let v3764 = (bitcast<f32>(v3755.z) + ((v3758 * v3763) - (v3759 * v3762)));
																	let v3765 = (bitcast<f32>(v3755.w) + ((v3759 * v3761) - (v3757 * v3763)));
																	let v3766 = (bitcast<f32>(v3756.x) + ((v3757 * v3762) - (v3758 * v3761)));
																	let v3767 = colliders_[v3431 + 2u];
																	let v3768 = (bitcast<f32>(v3767.z) + (sqrt(((v3766 * v3766) + ((v3764 * v3764) + (v3765 * v3765)))) * 2f));
																	let v3769 = colliders_[v3431 + 24u];
																	let v3770 = (v3552 - (v29 * v3768));
																	v3437 = min(v3427, v3770);
																	v3438 = v3559;
																	v3439 = min(v3429, (v3770 - select(3e+38f, (v139 * v3768), (v3769.w == 4294967295u))));
																}
																v3433 = v3437;
																v3434 = v3438;
																v3435 = v3439;
																v3436 = false;
															}
															var v3771 = v3435;
															var v3772 = v3434;
															var v3773 = v3433;
															var v3774 = v3426;
															if v3436 {
																let v3775 = (v3426 + 1u);
																let v3776 = (v3426 - v3321);
																if (v3776 < 8u) {
																	local0[v3776] = v3430;
																}
																v3771 = v3429;
																v3772 = v3428;
																v3773 = v3427;
																v3774 = v3775;
															}
															let v3777 = (v3425 + 1u);
															if (v3777 == v3366) {
																v3421 = v3771;
																v3422 = v3772;
																v3423 = v3773;
																v3424 = v3774;
																break;
															}
															else {
																v3416 = v3777;
																v3417 = v3774;
																v3418 = v3773;
																v3419 = v3772;
																v3420 = v3771;
																continue;
															}
														}
														v3411 = v3424;
														v3412 = v3423;
														v3413 = v3422;
														v3414 = v3421;
													}
													v3406 = v3414;
													v3407 = v3413;
													v3408 = v3412;
													v3409 = v3411;
													v3410 = v3363;
												}
												var v3778 = u32();
												var v3779 = u32();
												var v3780 = f32();
												var v3781 = true;
												if (v3364 != 0u) {
													let v3782 = (v3364 + 4294967295u);
													let v3783 = stack[v3782 * 2u];
													let v3784 = stack[v3782 * 2u + 1u];
													v3778 = v3782;
													v3779 = v3783;
													v3780 = bitcast<f32>(v3784);
													v3781 = false;
												}
												if v3781 {
													v3346 = v3406;
													v3347 = v3407;
													v3348 = v3408;
													v3349 = v3409;
													v3350 = v3410;
													break;
												}
												else {
													v3338 = v3406;
													v3339 = v3407;
													v3340 = v3408;
													v3341 = v3409;
													v3342 = v3780;
													v3343 = v3779;
													v3344 = v3410;
													v3345 = v3778;
													continue;
												}
											}
											v3327 = sqrt(v3350);
											v3328 = v3349;
											v3329 = v3348;
											v3330 = v3347;
											v3331 = v3346;
										}
										v3322 = v3331;
										v3323 = v3330;
										v3324 = v3329;
										v3325 = v3328;
										v3326 = v3327;
									}
									var v3785 = v3324;
									var v3786 = v3323;
									var v3787 = v3322;
									if (v3325 != v3321) {
										let v3788 = min(max((v3325 + v3317), 1u), 8u);
										var v3789 = 0u;
										var v3790 = v3324;
										var v3791 = v3323;
										var v3792 = v3322;
										var v3793 = f32();
										var v3794 = f32();
										var v3795 = u32();
										loop {
											let v3796 = v3789;
											let v3797 = v3790;
											let v3798 = v3791;
											let v3799 = v3792;
											let v3800 = local0[v3796];
											let v3801 = v26 + v3800 * 27u;
											let v3802 = colliders_[v3801 + 21u];
											let v3803 = colliders_[v3801 + 22u];
											let v3804 = colliders_[v3801 + 19u];
											let v3805 = bitcast<f32>(v3804.z);
											let v3806 = bitcast<f32>(v3804.w);
											let v3807 = colliders_[v3801 + 20u];
											let v3808 = bitcast<f32>(v3807.x);
											let v3809 = bitcast<f32>(v3807.y);
											let v3810 = bitcast<f32>(v3807.z);
											let v3811 = bitcast<f32>(v3807.w);
											let v3812 = bitcast<f32>(v3802.x);
											let v3813 = bitcast<f32>(v3802.y);
											let v3814 = bitcast<f32>(v3802.z);
											let v3815 = colliders_[v3801 + 5u];
											let v3816 = bitcast<f32>(v3815.x);
											let v3817 = bitcast<f32>(v3815.y);
											let v3818 = bitcast<f32>(v3815.z);
											let v3819 = bitcast<f32>(v3815.w);
											let v3820 = colliders_[v3801 + 6u];
											let v3821 = bitcast<f32>(v3820.x);
											let v3822 = bitcast<f32>(v3820.y);
											let v3823 = bitcast<f32>(v3820.z);
											let v3824 = bitcast<f32>(v3820.w);
											let v3825 = colliders_[v3801 + 7u];
											let v3826 = bitcast<f32>(v3825.x);
											let v3827 = colliders_[v3801 + 2u];
											let v3828 = bitcast<f32>(v3825.y);
											let v3829 = bitcast<f32>(v3825.z);
											let v3830 = bitcast<f32>(v3825.w);
											let v3831 = colliders_[v3801 + 8u];
											let v3832 = bitcast<f32>(v3831.x);
											let v3833 = bitcast<f32>(v3831.y);
											let v3834 = bitcast<f32>(v3831.z);
											let v3835 = bitcast<f32>(v3831.w);
											let v3836 = colliders_[v3801 + 9u];
											let v3837 = bitcast<f32>(v3836.x);
											let v3838 = bitcast<f32>(v3836.y);
											let v3839 = bitcast<f32>(v3836.z);
											let v3840 = bitcast<f32>(v3836.w);
											let v3841 = colliders_[v3801 + 10u];
											let v3842 = bitcast<f32>(v3841.x);
											let v3843 = (v3297 - bitcast<f32>(v3802.w));
											let v3844 = (v3298 - bitcast<f32>(v3803.x));
											let v3845 = (v3299 - bitcast<f32>(v3803.y));
											let v3846 = (((v3843 * v3805) + (v3844 * v3806)) + (v3845 * v3808));
											let v3847 = (((v3843 * v3809) + (v3844 * v3810)) + (v3845 * v3811));
											let v3848 = (((v3843 * v3812) + (v3844 * v3813)) + (v3845 * v3814));
											let v3849 = select(0f, (bitcast<f32>(v3827.w) + 0f), (bitcast<f32>(v3827.z) > 0f));
											let v3850 = (((v3846 * v3828) + (v3847 * v3832)) + (v3848 * v3835));
											let v3851 = (((v3846 * v3829) + (v3847 * v3833)) + (v3848 * v3837));
											let v3852 = (((v3846 * v3830) + (v3847 * v3834)) + (v3848 * v3838));
											let v3853 = colliders_[v3801 + 3u];
											let v3854 = colliders_[v3801];
											let v3855 = v3854.x + (v3853.x * u32(min(max((bitcast<f32>(v3853.y) * v3849), 0f), 7f))) * 2u;
											let v3856 = pool_[v3855 * 4u];
											let v3857 = pool_[v3855 * 4u + 1u];
											let v3858 = pool_[v3855 * 4u + 2u];
											let v3859 = pool_[v3855 * 4u + 3u];
											let v3860 = pool_[v3855 * 4u + 4u];
											let v3861 = pool_[v3855 * 4u + 5u];
											let v3862 = pool_[v3855 * 4u + 6u];
											let v3863 = pool_[v3855 * 4u + 7u];
											let v3864 = (v3839 * max(max((bitcast<f32>(v3856) - v3850), ((v3850 - bitcast<f32>(v3860)) + 0f)), 0f));
											let v3865 = (v3840 * max(max((bitcast<f32>(v3857) - v3851), ((v3851 - bitcast<f32>(v3861)) + 0f)), 0f));
											let v3866 = (v3842 * max(max((bitcast<f32>(v3858) - v3852), ((v3852 - bitcast<f32>(v3862)) + 0f)), 0f));
											let v3867 = (!(v3849 == 0f));
											let v3868 = (!((((v3823 * ((v3817 * v3822) - (v3818 * v3821))) + (((v3818 * v3819) - (v3816 * v3822)) * v3824)) + (((v3816 * v3821) - (v3817 * v3819)) * v3826)) > 0f));
											var v3869 = 0f;
											var v3870 = false;
											var v3871 = 0u;
											var v3872 = false;
											var v3873 = 0f;
											var v3874 = 0f;
											var v3875 = 0f;
											var v3876 = v3301;
											var v3877 = false;
											var v3878 = (((v3864 * v3864) + (v3865 * v3865)) + (v3866 * v3866));
											var v3879 = (v3863 | (v3859 << 3u));
											var v3880 = 3e+38f;
											var v3881 = 0u;
											var v3882 = f32();
											var v3883 = bool();
											var v3884 = u32();
											var v3885 = bool();
											var v3886 = f32();
											var v3887 = f32();
											var v3888 = f32();
											var v3889 = f32();
											var v3890 = bool();
											var v3891 = f32();
											var v3892 = bool();
											loop {
												let v3893 = v3869;
												let v3894 = v3870;
												let v3895 = v3871;
												let v3896 = v3872;
												let v3897 = v3873;
												let v3898 = v3874;
												let v3899 = v3875;
												let v3900 = v3876;
												let v3901 = v3877;
												let v3902 = v3878;
												let v3903 = v3879;
												let v3904 = v3880;
												let v3905 = v3881;
												let v3906 = (v3902 < v3900);
												let v3907 = (v3903 & 7u);
												var v3908 = v3902;
												var v3909 = v3903;
												var v3910 = v3904;
												var v3911 = v3905;
												var v3912 = v3906;
												var v3913 = v3907;
												if (v3906 & (v3907 == 0u)) {
													var v3914 = v3905;
													var v3915 = v3904;
													var v3916 = v3903;
													var v3917 = f32();
													var v3918 = u32();
													var v3919 = bool();
													var v3920 = u32();
													var v3921 = u32();
													var v3922 = f32();
													loop {
														let v3923 = v3914;
														let v3924 = v3915;
														let v3925 = v3916;
														let v3926 = v3855 + (v3925 >> 3u) * 2u;
														let v3927 = pool_[v3926 * 4u];
														let v3928 = pool_[v3926 * 4u + 1u];
														let v3929 = pool_[v3926 * 4u + 2u];
														let v3930 = pool_[v3926 * 4u + 3u];
														let v3931 = pool_[v3926 * 4u + 4u];
														let v3932 = pool_[v3926 * 4u + 5u];
														let v3933 = pool_[v3926 * 4u + 6u];
														let v3934 = pool_[v3926 * 4u + 7u];
														let v3935 = (v3934 | (v3930 << 3u));
														let v3936 = (v3839 * max(max((bitcast<f32>(v3927) - v3850), ((v3850 - bitcast<f32>(v3931)) + 0f)), 0f));
														let v3937 = (v3840 * max(max((bitcast<f32>(v3928) - v3851), ((v3851 - bitcast<f32>(v3932)) + 0f)), 0f));
														let v3938 = (v3842 * max(max((bitcast<f32>(v3929) - v3852), ((v3852 - bitcast<f32>(v3933)) + 0f)), 0f));
														let v3939 = (((v3936 * v3936) + (v3937 * v3937)) + (v3938 * v3938));
														let v3940 = pool_[v3926 * 4u + 8u];
														let v3941 = pool_[v3926 * 4u + 9u];
														let v3942 = pool_[v3926 * 4u + 10u];
														let v3943 = pool_[v3926 * 4u + 11u];
														let v3944 = pool_[v3926 * 4u + 12u];
														let v3945 = pool_[v3926 * 4u + 13u];
														let v3946 = pool_[v3926 * 4u + 14u];
														let v3947 = pool_[v3926 * 4u + 15u];
														let v3948 = (v3947 | (v3943 << 3u));
														let v3949 = (v3839 * max(max((bitcast<f32>(v3940) - v3850), ((v3850 - bitcast<f32>(v3944)) + 0f)), 0f));
														let v3950 = (v3840 * max(max((bitcast<f32>(v3941) - v3851), ((v3851 - bitcast<f32>(v3945)) + 0f)), 0f));
														let v3951 = (v3842 * max(max((bitcast<f32>(v3942) - v3852), ((v3852 - bitcast<f32>(v3946)) + 0f)), 0f));
														let v3952 = (((v3949 * v3949) + (v3950 * v3950)) + (v3951 * v3951));
														let v3953 = (v3939 <= v3952);
														let v3954 = select(v3939, v3952, v3953);
														let v3955 = select(v3948, v3935, v3953);
														let v3956 = select(v3952, v3939, v3953);
														var v3957 = f32();
														var v3958 = true;
														if (!(v3954 < v3900)) {
															v3957 = min(v3954, v3924);
															v3958 = false;
														}
														var v3959 = v3957;
														var v3960 = v3923;
														if v3958 {
															stack[v3923 * 2u] = select(v3935, v3948, v3953);
															stack[v3923 * 2u + 1u] = bitcast<u32>(v3954);
															v3959 = v3924;
															v3960 = (v3923 + 1u);
														}
														let v3961 = (v3956 < v3900);
														let v3962 = (v3955 & 7u);
														if (!(v3961 & (v3962 == 0u))) {
															v3917 = v3959;
															v3918 = v3960;
															v3919 = v3961;
															v3920 = v3962;
															v3921 = v3955;
															v3922 = v3956;
															break;
														}
														else {
															v3914 = v3960;
															v3915 = v3959;
															v3916 = v3955;
															continue;
														}
													}
													v3908 = v3922;
													v3909 = v3921;
													v3910 = v3917;
													v3911 = v3918;
													v3912 = v3919;
													v3913 = v3920;
												}
												var v3963 = f32();
												var v3964 = true;
												if (!v3912) {
													v3963 = min(v3908, v3910);
													v3964 = false;
												}
												var v3965 = v3893;
												var v3966 = v3894;
												var v3967 = v3895;
												var v3968 = v3896;
												var v3969 = v3897;
												var v3970 = v3898;
												var v3971 = v3899;
												var v3972 = v3900;
												var v3973 = v3901;
												var v3974 = v3963;
												if v3964 {
													var v3975 = v3901;
													var v3976 = v3900;
													var v3977 = v3899;
													var v3978 = v3898;
													var v3979 = v3897;
													var v3980 = v3896;
													var v3981 = v3895;
													var v3982 = v3894;
													var v3983 = v3893;
													if (v3913 != 0u) {
														let v3984 = (v3909 >> 3u);
														let v3985 = colliders_[v3801];
														var v3986 = 0u;
														var v3987 = v3900;
														var v3988 = v3899;
														var v3989 = v3898;
														var v3990 = v3897;
														var v3991 = v3896;
														var v3992 = v3895;
														var v3993 = v3894;
														var v3994 = v3893;
														var v3995 = f32();
														var v3996 = bool();
														var v3997 = u32();
														var v3998 = bool();
														var v3999 = f32();
														var v4000 = f32();
														var v4001 = f32();
														var v4002 = f32();
														loop {
															let v4003 = v3986;
															let v4004 = v3987;
															let v4005 = v3988;
															let v4006 = v3989;
															let v4007 = v3990;
															let v4008 = v3991;
															let v4009 = v3992;
															let v4010 = v3993;
															let v4011 = v3994;
															let v4012 = (v4003 + v3984);
															let v4013 = (v4012 * 3u);
															let v4014 = v3985.z + v4013;
															let v4015 = pool_[v4014 * 4u];
															let v4016 = bitcast<f32>(v4015);
															let v4017 = pool_[v4014 * 4u + 1u];
															let v4018 = bitcast<f32>(v4017);
															let v4019 = pool_[v4014 * 4u + 2u];
															let v4020 = bitcast<f32>(v4019);
															let v4021 = pool_[v4014 * 4u + 4u];
															let v4022 = bitcast<f32>(v4021);
															let v4023 = pool_[v4014 * 4u + 5u];
															let v4024 = bitcast<f32>(v4023);
															let v4025 = pool_[v4014 * 4u + 6u];
															let v4026 = bitcast<f32>(v4025);
															let v4027 = pool_[v4014 * 4u + 8u];
															let v4028 = bitcast<f32>(v4027);
															let v4029 = pool_[v4014 * 4u + 9u];
															let v4030 = bitcast<f32>(v4029);
															let v4031 = pool_[v4014 * 4u + 10u];
															let v4032 = bitcast<f32>(v4031);
															var v4033 = v4016;
															var v4034 = v4018;
															var v4035 = v4020;
															var v4036 = v4022;
															var v4037 = v4024;
															var v4038 = v4026;
															var v4039 = v4028;
															var v4040 = v4030;
															var v4041 = v4032;
															if v3867 {
																let v4042 = colliders_[v3801 + 2u];
																let v4043 = v4042.x + v4013;
																let v4044 = pool_[v4043 * 4u];
																let v4045 = pool_[v4043 * 4u + 1u];
																let v4046 = pool_[v4043 * 4u + 2u];
																let v4047 = pool_[v4043 * 4u + 4u];
																let v4048 = pool_[v4043 * 4u + 5u];
																let v4049 = pool_[v4043 * 4u + 6u];
																let v4050 = pool_[v4043 * 4u + 8u];
																let v4051 = pool_[v4043 * 4u + 9u];
																let v4052 = pool_[v4043 * 4u + 10u];
																v4033 = (v4016 - (v3849 * bitcast<f32>(v4044)));
																v4034 = (v4018 - (v3849 * bitcast<f32>(v4045)));
																v4035 = (v4020 - (v3849 * bitcast<f32>(v4046)));
																v4036 = (v4022 - (v3849 * bitcast<f32>(v4047)));
																v4037 = (v4024 - (v3849 * bitcast<f32>(v4048)));
																v4038 = (v4026 - (v3849 * bitcast<f32>(v4049)));
																v4039 = (v4028 - (v3849 * bitcast<f32>(v4050)));
																v4040 = (v4030 - (v3849 * bitcast<f32>(v4051)));
																v4041 = (v4032 - (v3849 * bitcast<f32>(v4052)));
															}
															let v4053 = (v4033 - v3850);
															let v4054 = (v4034 - v3851);
															let v4055 = (v4035 - v3852);
															let v4056 = (v4036 - v3850);
															let v4057 = (v4037 - v3851);
															let v4058 = (v4038 - v3852);
															let v4059 = (v4039 - v3850);
															let v4060 = (v4040 - v3851);
															let v4061 = (v4041 - v3852);
															let v4062 = (v3839 * max(max(min(min(v4053, v4056), v4059), (0f - max(max(v4053, v4056), v4059))), 0f));
															let v4063 = (v3840 * max(max(min(min(v4054, v4057), v4060), (0f - max(max(v4054, v4057), v4060))), 0f));
															let v4064 = (v3842 * max(max(min(min(v4055, v4058), v4061), (0f - max(max(v4055, v4058), v4061))), 0f));
															var v4065 = v4011;
															var v4066 = v4010;
															var v4067 = v4009;
															var v4068 = v4008;
															var v4069 = v4007;
															var v4070 = v4006;
															var v4071 = v4005;
															var v4072 = v4004;
															if (!((((v4062 * v4062) + (v4063 * v4063)) + (v4064 * v4064)) >= v4004)) {
																let v4073 = (((v3816 * v4053) + (v3819 * v4054)) + (v3823 * v4055));
																let v4074 = (((v3817 * v4053) + (v3821 * v4054)) + (v3824 * v4055));
																let v4075 = (((v3818 * v4053) + (v3822 * v4054)) + (v3826 * v4055));
																let v4076 = (((v3816 * v4056) + (v3819 * v4057)) + (v3823 * v4058));
																let v4077 = (((v3817 * v4056) + (v3821 * v4057)) + (v3824 * v4058));
																let v4078 = (((v3818 * v4056) + (v3822 * v4057)) + (v3826 * v4058));
																let v4079 = (((v3816 * v4059) + (v3819 * v4060)) + (v3823 * v4061));
																let v4080 = (((v3817 * v4059) + (v3821 * v4060)) + (v3824 * v4061));
																let v4081 = (((v3818 * v4059) + (v3822 * v4060)) + (v3826 * v4061));
																let v4082 = (v4076 - v4073);
																let v4083 = (v4077 - v4074);
																let v4084 = (v4078 - v4075);
																let v4085 = (v4079 - v4076);
																let v4086 = (v4080 - v4077);
																let v4087 = (v4081 - v4078);
																let v4088 = (v4073 - v4079);
																let v4089 = (v4074 - v4080);
																let v4090 = (v4075 - v4081);
																let v4091 = ((v4083 * v4087) - (v4084 * v4086));
																let v4092 = ((v4084 * v4085) - (v4082 * v4087));
																let v4093 = ((v4082 * v4086) - (v4083 * v4085));
																let v4094 = inverseSqrt((((v4093 * v4093) + ((v4091 * v4091) + (v4092 * v4092))) + 1e-30f));
																let v4095 = (v4091 * v4094);
																let v4096 = (v4092 * v4094);
																let v4097 = (v4093 * v4094);
																let v4098 = ((v4075 * v4097) + ((v4073 * v4095) + (v4074 * v4096)));
																let v4099 = (-v4098);
																var v4100 = v4004;
																var v4101 = v4005;
																var v4102 = v4006;
																var v4103 = v4007;
																var v4104 = v4008;
																var v4105 = v4009;
																var v4106 = v4010;
																var v4107 = v4011;
																if (!((v4098 * v4098) >= v4004)) {
																	let v4108 = ((((((v4073 * v4083) - (v4074 * v4082)) * v4097) + ((((v4074 * v4084) - (v4075 * v4083)) * v4095) + (((v4075 * v4082) - (v4073 * v4084)) * v4096))) > 0f) & (((((v4076 * v4086) - (v4077 * v4085)) * v4097) + ((((v4077 * v4087) - (v4078 * v4086)) * v4095) + (((v4078 * v4085) - (v4076 * v4087)) * v4096))) > 0f));
																	let v4109 = ((((((v4079 * v4089) - (v4080 * v4088)) * v4097) + ((((v4080 * v4090) - (v4081 * v4089)) * v4095) + (((v4081 * v4088) - (v4079 * v4090)) * v4096))) > 0f) & v4108);
																	var v4110 = f32();
																	var v4111 = f32();
																	var v4112 = f32();
																	var v4113 = false;
																	var v4114 = true;
																	if (!v4109) {
																		let v4115 = min(max(((-((v4075 * v4084) + ((v4073 * v4082) + (v4074 * v4083)))) / (((v4084 * v4084) + ((v4082 * v4082) + (v4083 * v4083))) + 1e-36f)), 0f), 1f);
																		let v4116 = (v4073 + (v4082 * v4115));
																		let v4117 = (v4074 + (v4083 * v4115));
																		let v4118 = (v4075 + (v4084 * v4115));
																		let v4119 = min(max(((-((v4078 * v4087) + ((v4076 * v4085) + (v4077 * v4086)))) / (((v4087 * v4087) + ((v4085 * v4085) + (v4086 * v4086))) + 1e-36f)), 0f), 1f);
																		let v4120 = (v4076 + (v4085 * v4119));
																		let v4121 = (v4077 + (v4086 * v4119));
																		let v4122 = (v4078 + (v4087 * v4119));
																		let v4123 = (((v4118 * v4118) + ((v4116 * v4116) + (v4117 * v4117))) < ((v4122 * v4122) + ((v4120 * v4120) + (v4121 * v4121))));
																		let v4124 = select(v4120, v4116, v4123);
																		let v4125 = select(v4121, v4117, v4123);
																		let v4126 = select(v4122, v4118, v4123);
																		let v4127 = min(max(((-((v4081 * v4090) + ((v4079 * v4088) + (v4080 * v4089)))) / (((v4090 * v4090) + ((v4088 * v4088) + (v4089 * v4089))) + 1e-36f)), 0f), 1f);
																		let v4128 = (v4079 + (v4088 * v4127));
																		let v4129 = (v4080 + (v4089 * v4127));
																		let v4130 = (v4081 + (v4090 * v4127));
																		let v4131 = (((v4126 * v4126) + ((v4124 * v4124) + (v4125 * v4125))) < ((v4130 * v4130) + ((v4128 * v4128) + (v4129 * v4129))));
																		let v4132 = select(v4128, v4124, v4131);
																		let v4133 = select(v4129, v4125, v4131);
																		let v4134 = select(v4130, v4126, v4131);
																		v4110 = (-v4134);
																		v4111 = (-v4133);
																		v4112 = (-v4132);
																		v4113 = (((v4134 * v4134) + ((v4132 * v4132) + (v4133 * v4133))) < v4004);
																		v4114 = false;
																	}
																	var v4135 = v4110;
																	var v4136 = v4111;
																	var v4137 = v4112;
																	var v4138 = v4113;
																	if v4114 {
																		v4135 = (v4097 * v4099);
																		v4136 = (v4096 * v4099);
																		v4137 = (v4095 * v4099);
																		v4138 = true;
																	}
																	var v4139 = v4004;
																	var v4140 = v4005;
																	var v4141 = v4006;
																	var v4142 = v4007;
																	var v4143 = v4008;
																	var v4144 = v4009;
																	var v4145 = v4010;
																	var v4146 = v4011;
																	if v4138 {
																		let v4147 = (((v4095 * v4137) + (v4096 * v4136)) + (v4097 * v4135));
																		let v4148 = (((v4137 * v4137) + (v4136 * v4136)) + (v4135 * v4135));
																		let v4149 = (v4148 > 1e-24f);
																		let v4150 = select(v4095, v4137, v4149);
																		let v4151 = select(v4096, v4136, v4149);
																		let v4152 = select(v4097, v4135, v4149);
																		let v4153 = (v4147 * v4147);
																		let v4154 = (v4153 < (v4148 * 0.9999f));
																		var v4155 = 0f;
																		if (v4153 > (v4148 * 0.9f)) {
																			let v4156 = v4014 + u32((v3868 != (!(v4147 > 0f))));
																			let v4157 = pool_[v4156 * 4u + 3u];
																			v4155 = bitcast<f32>(v4157);
																		}
																		v4139 = v4148;
																		v4140 = v4150;
																		v4141 = v4151;
																		v4142 = v4152;
																		v4143 = true;
																		v4144 = v4012;
																		v4145 = v4154;
																		v4146 = v4155;
																	}
																	v4100 = v4139;
																	v4101 = v4140;
																	v4102 = v4141;
																	v4103 = v4142;
																	v4104 = v4143;
																	v4105 = v4144;
																	v4106 = v4145;
																	v4107 = v4146;
																}
																v4065 = v4107;
																v4066 = v4106;
																v4067 = v4105;
																v4068 = v4104;
																v4069 = v4103;
																v4070 = v4102;
																v4071 = v4101;
																v4072 = v4100;
															}
															let v4158 = (v4003 + 1u);
															if (v4158 == v3913) {
																v3995 = v4065;
																v3996 = v4066;
																v3997 = v4067;
																v3998 = v4068;
																v3999 = v4069;
																v4000 = v4070;
																v4001 = v4071;
																v4002 = v4072;
																break;
															}
															else {
																v3986 = v4158;
																v3987 = v4072;
																v3988 = v4071;
																v3989 = v4070;
																v3990 = v4069;
																v3991 = v4068;
																v3992 = v4067;
																v3993 = v4066;
																v3994 = v4065;
																continue;
															}
														}
														v3975 = true;
														v3976 = v4002;
														v3977 = v4001;
														v3978 = v4000;
														v3979 = v3999;
														v3980 = v3998;
														v3981 = v3997;
														v3982 = v3996;
														v3983 = v3995;
													}
													v3965 = v3983;
													v3966 = v3982;
													v3967 = v3981;
													v3968 = v3980;
													v3969 = v3979;
													v3970 = v3978;
													v3971 = v3977;
													v3972 = v3976;
													v3973 = v3975;
													v3974 = v3910;
												}
												let v4159 = (!v3966);
												var v4160 = u32();
												var v4161 = u32();
												var v4162 = f32();
												var v4163 = true;
												if (v3911 != 0u) {
													let v4164 = (v3911 + 4294967295u);
													let v4165 = stack[v4164 * 2u];
													let v4166 = stack[v4164 * 2u + 1u];
													v4160 = v4164;
													v4161 = v4165;
													v4162 = bitcast<f32>(v4166);
													v4163 = false;
												}
												if v4163 {
													v3882 = v3965;
													v3883 = v3966;
													v3884 = v3967;
													v3885 = v3968;
													v3886 = v3969;
													v3887 = v3970;
													v3888 = v3971;
													v3889 = v3972;
													v3890 = v3973;
													v3891 = v3974;
													v3892 = v4159;
													break;
												}
												else {
													v3869 = v3965;
													v3870 = v3966;
													v3871 = v3967;
													v3872 = v3968;
													v3873 = v3969;
													v3874 = v3970;
													v3875 = v3971;
													v3876 = v3972;
													v3877 = v3973;
													v3878 = v4162;
													v3879 = v4161;
													v3880 = v3974;
													v3881 = v4160;
													continue;
												}
											}
											let v4167 = select(select(max(sqrt(v3891), v3300), v3300, v3890), sqrt(v3889), v3885);
											let v4168 = inverseSqrt((((v3886 * v3886) + ((v3887 * v3887) + (v3888 * v3888))) + 1e-30f));
											let v4169 = (v3888 * v4168);
											let v4170 = (v3887 * v4168);
											let v4171 = (v3886 * v4168);
											let v4172 = min(min(v3839, v3840), v3842);
											let v4173 = max(max((((v3816 * v3816) + (v3817 * v3817)) + (v3818 * v3818)), (((v3819 * v3819) + (v3821 * v3821)) + (v3822 * v3822))), (((v3823 * v3823) + (v3824 * v3824)) + (v3826 * v3826)));
											let v4174 = select(0f, v4172, ((v4172 * v4172) > (v4173 * 0.6f)));
											let v4175 = (v4174 * v3882);
											var v4176 = v3798;
											if (v4167 < v3300) {
												var v4177 = u32();
												var v4178 = f32();
												var v4179 = f32();
												var v4180 = f32();
												var v4181 = f32();
												var v4182 = f32();
												var v4183 = f32();
												var v4184 = f32();
												var v4185 = u32();
												var v4186 = u32();
												var v4187 = false;
												var v4188 = true;
												if v3295 {
													let v4189 = ((v3812 * v4171) + ((v3805 * v4169) + (v3809 * v4170)));
													let v4190 = ((v3813 * v4171) + ((v3806 * v4169) + (v3810 * v4170)));
													let v4191 = ((v3814 * v4171) + ((v3808 * v4169) + (v3811 * v4170)));
													let v4192 = (((v3805 * 0f) + (v3809 * 0f)) + (v3812 * 0f));
													let v4193 = (((v3806 * 0f) + (v3810 * 0f)) + (v3813 * 0f));
													let v4194 = (((v3808 * 0f) + (v3811 * 0f)) + (v3814 * 0f));
													let v4195 = ((v3884 << 12u) | v3800);
													var v4196 = 0u;
													var v4197 = true;
													if (v3798 != 0u) {
														let v4198 = (v4167 * v4189);
														let v4199 = (v4167 * v4190);
														let v4200 = (v4167 * v4191);
														var v4201 = 0u;
														var v4202 = bool();
														var v4203 = u32();
														loop {
															let v4204 = v4201;
															let v4205 = v4204 * 2u;
															let v4206 = stack[v4205 * 4u + 67u];
															let v4207 = bitcast<f32>(v4206);
															var v4208 = u32();
															var v4209 = true;
															var v4210 = v4204;
															var v4211 = true;
															if (v4207 <= v4167) {
																let v4212 = stack[v4205 * 4u + 64u];
																let v4213 = stack[v4205 * 4u + 65u];
																let v4214 = stack[v4205 * 4u + 66u];
																var v4215 = u32();
																var v4216 = false;
																var v4217 = true;
																if (!((v4207 - ((v4200 * bitcast<f32>(v4214)) + ((v4198 * bitcast<f32>(v4212)) + (v4199 * bitcast<f32>(v4213))))) <= (abs(v4207) * 0.3f))) {
																	let v4218 = (v4204 + 1u);
																	v4215 = v4218;
																	v4216 = true;
																	v4217 = (v4218 == v3798);
																}
																v4208 = v4215;
																v4209 = v4216;
																v4210 = v3798;
																v4211 = v4217;
															}
															if v4211 {
																v4202 = v4209;
																v4203 = v4210;
																break;
															}
															else {
																v4201 = v4208;
																continue;
															}
														}
														v4196 = v4203;
														v4197 = v4202;
													}
													var v4219 = u32();
													var v4220 = f32();
													var v4221 = f32();
													var v4222 = f32();
													var v4223 = f32();
													var v4224 = f32();
													var v4225 = f32();
													var v4226 = f32();
													var v4227 = u32();
													var v4228 = v3798;
													var v4229 = false;
													if v4197 {
														var v4230 = v4196;
														var v4231 = v4195;
														var v4232 = v4194;
														var v4233 = v4193;
														var v4234 = v4192;
														var v4235 = v4167;
														var v4236 = v4191;
														var v4237 = v4190;
														var v4238 = v4189;
														if (v4196 < v3798) {
															let v4239 = (abs(v4167) * 0.3f);
															var v4240 = v4196;
															var v4241 = v4196;
															var v4242 = v4195;
															var v4243 = v4194;
															var v4244 = v4193;
															var v4245 = v4192;
															var v4246 = v4167;
															var v4247 = v4191;
															var v4248 = v4190;
															var v4249 = v4189;
															var v4250 = f32();
															var v4251 = f32();
															var v4252 = f32();
															var v4253 = f32();
															var v4254 = f32();
															var v4255 = f32();
															var v4256 = f32();
															var v4257 = u32();
															var v4258 = u32();
															loop {
																let v4259 = v4240;
																let v4260 = v4241;
																let v4261 = v4242;
																let v4262 = v4243;
																let v4263 = v4244;
																let v4264 = v4245;
																let v4265 = v4246;
																let v4266 = v4247;
																let v4267 = v4248;
																let v4268 = v4249;
																let v4269 = v4259 * 2u;
																let v4270 = stack[v4269 * 4u + 64u];
																let v4271 = bitcast<f32>(v4270);
																let v4272 = stack[v4269 * 4u + 65u];
																let v4273 = bitcast<f32>(v4272);
																let v4274 = stack[v4269 * 4u + 66u];
																let v4275 = bitcast<f32>(v4274);
																let v4276 = stack[v4269 * 4u + 67u];
																let v4277 = bitcast<f32>(v4276);
																var v4278 = v4268;
																var v4279 = v4267;
																var v4280 = v4266;
																var v4281 = v4265;
																var v4282 = v4264;
																var v4283 = v4263;
																var v4284 = v4262;
																var v4285 = v4261;
																var v4286 = v4260;
																if (!((v4167 - ((v4191 * (v4275 * v4277)) + ((v4189 * (v4271 * v4277)) + (v4190 * (v4273 * v4277))))) <= v4239)) {
																	let v4287 = stack[v4269 * 4u + 71u];
																	let v4288 = stack[v4269 * 4u + 70u];
																	let v4289 = stack[v4269 * 4u + 69u];
																	let v4290 = stack[v4269 * 4u + 68u];
																	let v4291 = v4260 * 2u;
																	stack[v4291 * 4u + 64u] = bitcast<u32>(v4268);
																	stack[v4291 * 4u + 65u] = bitcast<u32>(v4267);
																	stack[v4291 * 4u + 66u] = bitcast<u32>(v4266);
																	stack[v4291 * 4u + 67u] = bitcast<u32>(v4265);
																	stack[v4291 * 4u + 68u] = bitcast<u32>(v4264);
																	stack[v4291 * 4u + 69u] = bitcast<u32>(v4263);
																	stack[v4291 * 4u + 70u] = bitcast<u32>(v4262);
																	stack[v4291 * 4u + 71u] = v4261;
																	v4278 = v4271;
																	v4279 = v4273;
																	v4280 = v4275;
																	v4281 = v4277;
																	v4282 = bitcast<f32>(v4290);
																	v4283 = bitcast<f32>(v4289);
																	v4284 = bitcast<f32>(v4288);
																	v4285 = v4287;
																	v4286 = (v4260 + 1u);
																}
																let v4292 = (v4259 + 1u);
																if (v4292 == v3798) {
																	v4250 = v4278;
																	v4251 = v4279;
																	v4252 = v4280;
																	v4253 = v4281;
																	v4254 = v4282;
																	v4255 = v4283;
																	v4256 = v4284;
																	v4257 = v4285;
																	v4258 = v4286;
																	break;
																}
																else {
																	v4240 = v4292;
																	v4241 = v4286;
																	v4242 = v4285;
																	v4243 = v4284;
																	v4244 = v4283;
																	v4245 = v4282;
																	v4246 = v4281;
																	v4247 = v4280;
																	v4248 = v4279;
																	v4249 = v4278;
																	continue;
																}
															}
															v4230 = v4258;
															v4231 = v4257;
															v4232 = v4256;
															v4233 = v4255;
															v4234 = v4254;
															v4235 = v4253;
															v4236 = v4252;
															v4237 = v4251;
															v4238 = v4250;
														}
														v4219 = v4231;
														v4220 = v4232;
														v4221 = v4233;
														v4222 = v4234;
														v4223 = v4235;
														v4224 = v4236;
														v4225 = v4237;
														v4226 = v4238;
														v4227 = v4230;
														v4228 = v4230;
														v4229 = (v4230 < 4u);
													}
													v4177 = v4219;
													v4178 = v4220;
													v4179 = v4221;
													v4180 = v4222;
													v4181 = v4223;
													v4182 = v4224;
													v4183 = v4225;
													v4184 = v4226;
													v4185 = v4227;
													v4186 = v4228;
													v4187 = v4229;
													v4188 = false;
												}
												var v4293 = v4177;
												var v4294 = v4178;
												var v4295 = v4179;
												var v4296 = v4180;
												var v4297 = v4181;
												var v4298 = v4182;
												var v4299 = v4183;
												var v4300 = v4184;
												var v4301 = v4185;
												var v4302 = v4186;
												var v4303 = v4187;
												if v4188 {
													let v4304 = colliders_[v3801 + 1u];
													let v4305 = (v3884 * 3u);
													let v4306 = v4304.x * 4u + v4305;
													let v4307 = pool_[v4306];
													let v4308 = pool_[v4306 + 1u];
													let v4309 = pool_[v4306 + 2u];
													let v4310 = ((v4308 | v4307) | v4309);
													var v4311 = v4171;
													var v4312 = v4170;
													var v4313 = v4169;
													var v4314 = v4167;
													if ((v4310 & 1073741823u) != 0u) {
														let v4315 = colliders_[v3801];
														let v4316 = (v3848 - (v4167 * v4171));
														let v4317 = (v3847 - (v4167 * v4170));
														let v4318 = (v3846 - (v4167 * v4169));
														let v4319 = v4315.z + v4305;
														let v4320 = pool_[v4319 * 4u];
														let v4321 = bitcast<f32>(v4320);
														let v4322 = pool_[v4319 * 4u + 1u];
														let v4323 = bitcast<f32>(v4322);
														let v4324 = pool_[v4319 * 4u + 2u];
														let v4325 = bitcast<f32>(v4324);
														let v4326 = ((((v3816 * v4321) + (v3819 * v4323)) + (v3823 * v4325)) - v4318);
														let v4327 = ((((v3817 * v4321) + (v3821 * v4323)) + (v3824 * v4325)) - v4317);
														let v4328 = ((((v3818 * v4321) + (v3822 * v4323)) + (v3826 * v4325)) - v4316);
														stack[0u] = bitcast<u32>(v4326);
														stack[1u] = bitcast<u32>(v4327);
														stack[2u] = bitcast<u32>(v4328);
														let v4329 = pool_[v4319 * 4u + 4u];
														let v4330 = bitcast<f32>(v4329);
														let v4331 = pool_[v4319 * 4u + 5u];
														let v4332 = bitcast<f32>(v4331);
														let v4333 = pool_[v4319 * 4u + 6u];
														let v4334 = bitcast<f32>(v4333);
														let v4335 = ((((v3816 * v4330) + (v3819 * v4332)) + (v3823 * v4334)) - v4318);
														let v4336 = ((((v3817 * v4330) + (v3821 * v4332)) + (v3824 * v4334)) - v4317);
														let v4337 = ((((v3818 * v4330) + (v3822 * v4332)) + (v3826 * v4334)) - v4316);
														stack[3u] = bitcast<u32>(v4335);
														stack[4u] = bitcast<u32>(v4336);
														stack[5u] = bitcast<u32>(v4337);
														let v4338 = pool_[v4319 * 4u + 8u];
														let v4339 = bitcast<f32>(v4338);
														let v4340 = pool_[v4319 * 4u + 9u];
														let v4341 = bitcast<f32>(v4340);
														let v4342 = pool_[v4319 * 4u + 10u];
														let v4343 = bitcast<f32>(v4342);
														let v4344 = ((((v3816 * v4339) + (v3819 * v4341)) + (v3823 * v4343)) - v4318);
														let v4345 = ((((v3817 * v4339) + (v3821 * v4341)) + (v3824 * v4343)) - v4317);
														let v4346 = ((((v3818 * v4339) + (v3822 * v4341)) + (v3826 * v4343)) - v4316);
														stack[6u] = bitcast<u32>(v4344);
														stack[7u] = bitcast<u32>(v4345);
														stack[8u] = bitcast<u32>(v4346);
														let v4347 = (v4335 - v4326);
														let v4348 = (v4336 - v4327);
														let v4349 = (v4337 - v4328);
														let v4350 = (v4344 - v4326);
														let v4351 = (v4345 - v4327);
														let v4352 = (v4346 - v4328);
														let v4353 = ((v4348 * v4352) - (v4349 * v4351));
														let v4354 = ((v4349 * v4350) - (v4347 * v4352));
														let v4355 = ((v4347 * v4351) - (v4348 * v4350));
														var v4356 = 1f;
														if v3883 {
															let v4357 = inverseSqrt((((v4355 * v4355) + ((v4353 * v4353) + (v4354 * v4354))) + 1e-30f));
															v4356 = ((v4171 * (v4355 * v4357)) + ((v4169 * (v4353 * v4357)) + (v4170 * (v4354 * v4357))));
														}
														var v4358 = v4169;
														var v4359 = v4170;
														var v4360 = v4171;
														if v3883 {
															let v4361 = inverseSqrt((((v4355 * v4355) + ((v4353 * v4353) + (v4354 * v4354))) + 1e-30f));
															let v4362 = select(1f, (-1f), (v4356 < 0f));
															v4358 = (v4362 * (v4353 * v4361));
															v4359 = (v4362 * (v4354 * v4361));
															v4360 = (v4362 * (v4355 * v4361));
														}
														let v4363 = (((v3816 * v4358) + (v3817 * v4359)) + (v3818 * v4360));
														let v4364 = (((v3819 * v4358) + (v3821 * v4359)) + (v3822 * v4360));
														let v4365 = (((v3823 * v4358) + (v3824 * v4359)) + (v3826 * v4360));
														let v4366 = (v4330 - v4321);
														let v4367 = (v4332 - v4323);
														let v4368 = (v4334 - v4325);
														let v4369 = (v4339 - v4321);
														let v4370 = (v4341 - v4323);
														let v4371 = (v4343 - v4325);
														let v4372 = sqrt(((v4365 * v4365) + ((v4363 * v4363) + (v4364 * v4364))));
														let v4373 = select(v4372, (-v4372), (((((v4366 * v4370) - (v4367 * v4369)) * v4365) + ((((v4367 * v4371) - (v4368 * v4370)) * v4363) + (((v4368 * v4369) - (v4366 * v4371)) * v4364))) < 0f));
														let v4374 = (v4373 * 0.001953125f);
														let v4375 = (!(v4174 == 0f));
														let v4376 = (1f / (((v4353 * v4358) + (v4354 * v4359)) + (v4355 * v4360)));
														var v4377 = 0u;
														var v4378 = f32();
														var v4379 = f32();
														var v4380 = f32();
														var v4381 = f32();
														var v4382 = f32();
														var v4383 = f32();
														var v4384 = f32();
														var v4385 = f32();
														var v4386 = u32();
														loop {
															let v4387 = v4377;
															let v4388 = v4378;
															let v4389 = v4379;
															let v4390 = v4380;
															let v4391 = v4381;
															var v4392 = u32();
															var v4393 = v4391;
															var v4394 = v4390;
															var v4395 = v4389;
															var v4396 = v4388;
															var v4397 = true;
															if (v4387 != 3u) {
																let v4398 = (v4387 + 1u);
																let v4399 = v4306 + v4387;
																let v4400 = pool_[v4399];
																let v4401 = f32(i32(u32(i32((v4400 << 22u)) >> 22u)));
																let v4402 = f32(i32(u32(i32((v4400 << 12u)) >> 22u)));
																let v4403 = f32(i32(u32(i32((v4400 << 2u)) >> 22u)));
																let v4404 = (v4374 * ((v3830 * v4403) + ((v3828 * v4401) + (v3829 * v4402))));
																let v4405 = (v4374 * ((v3834 * v4403) + ((v3832 * v4401) + (v3833 * v4402))));
																let v4406 = (v4374 * ((v3838 * v4403) + ((v3835 * v4401) + (v3837 * v4402))));
																let v4407 = v4387 * 3u;
																stack[v4407 + 9u] = bitcast<u32>(v4404);
																stack[v4407 + 10u] = bitcast<u32>(v4405);
																stack[v4407 + 11u] = bitcast<u32>(v4406);
																let v4408 = (v4375 | (!(((v4406 * v4406) + ((v4404 * v4404) + (v4405 * v4405))) > 0.09f)));
																let v4409 = (!v4408);
																var v4410 = v4167;
																var v4411 = v4169;
																var v4412 = v4170;
																var v4413 = v4171;
																if v4408 {
																	let v4414 = ((v4387 + 2u) % 3u) * 3u;
																	let v4415 = stack[v4414];
																	let v4416 = stack[v4414 + 1u];
																	let v4417 = stack[v4414 + 2u];
																	let v4418 = select(v4398, 0u, (v4398 == 3u)) * 3u;
																	let v4419 = stack[v4418];
																	let v4420 = bitcast<f32>(v4419);
																	let v4421 = stack[v4418 + 1u];
																	let v4422 = bitcast<f32>(v4421);
																	let v4423 = stack[v4418 + 2u];
																	let v4424 = bitcast<f32>(v4423);
																	let v4425 = (bitcast<f32>(v4415) - v4420);
																	let v4426 = (bitcast<f32>(v4416) - v4422);
																	let v4427 = (bitcast<f32>(v4417) - v4424);
																	let v4428 = (v4376 * ((v4359 * v4427) - (v4360 * v4426)));
																	let v4429 = (v4376 * ((v4360 * v4425) - (v4358 * v4427)));
																	let v4430 = (v4376 * ((v4358 * v4426) - (v4359 * v4425)));
																	let v4431 = v4387 * 3u;
																	stack[v4431 + 18u] = bitcast<u32>(v4428);
																	stack[v4431 + 19u] = bitcast<u32>(v4429);
																	stack[v4431 + 20u] = bitcast<u32>(v4430);
																	local2[v4387] = bitcast<u32>((-((v4424 * v4430) + ((v4420 * v4428) + (v4422 * v4429)))));
																	v4410 = v4388;
																	v4411 = v4389;
																	v4412 = v4390;
																	v4413 = v4391;
																}
																v4392 = v4398;
																v4393 = v4413;
																v4394 = v4412;
																v4395 = v4411;
																v4396 = v4410;
																v4397 = v4409;
															}
															if v4397 {
																v4382 = v4393;
																v4383 = v4394;
																v4384 = v4395;
																v4385 = v4396;
																v4386 = v4387;
																break;
															}
															else {
																v4377 = v4392;
																v4378 = v4396;
																v4379 = v4395;
																v4380 = v4394;
																v4381 = v4393;
																continue;
															}
														}
														var v4432 = v4382;
														var v4433 = v4383;
														var v4434 = v4384;
														var v4435 = v4385;
														if (v4386 > 2u) {
															var v4436 = 0u;
															var v4437 = 0f;
															var v4438 = 0f;
															var v4439 = 0f;
															var v4440 = 0f;
															var v4441 = f32();
															var v4442 = f32();
															var v4443 = f32();
															var v4444 = f32();
															loop {
																let v4445 = v4436;
																let v4446 = v4437;
																let v4447 = v4438;
																let v4448 = v4439;
																let v4449 = v4440;
																let v4450 = (v4445 + 1u);
																let v4451 = (v4450 == 3u);
																let v4452 = select(v4450, 0u, v4451);
																let v4453 = v4445 * 3u;
																let v4454 = stack[v4453];
																let v4455 = stack[v4453 + 1u];
																let v4456 = stack[v4453 + 2u];
																let v4457 = v4452 * 3u;
																let v4458 = stack[v4457];
																let v4459 = stack[v4457 + 1u];
																let v4460 = stack[v4457 + 2u];
																let v4461 = (bitcast<f32>(v4454) - bitcast<f32>(v4458));
																let v4462 = (bitcast<f32>(v4455) - bitcast<f32>(v4459));
																let v4463 = (bitcast<f32>(v4456) - bitcast<f32>(v4460));
																let v4464 = v4445 * 3u;
																let v4465 = stack[v4464 + 9u];
																let v4466 = stack[v4464 + 10u];
																let v4467 = stack[v4464 + 11u];
																let v4468 = v4452 * 3u;
																let v4469 = stack[v4468 + 9u];
																let v4470 = stack[v4468 + 10u];
																let v4471 = stack[v4468 + 11u];
																let v4472 = (((v4461 * (bitcast<f32>(v4465) - bitcast<f32>(v4469))) + (v4462 * (bitcast<f32>(v4466) - bitcast<f32>(v4470)))) + (v4463 * (bitcast<f32>(v4467) - bitcast<f32>(v4471))));
																let v4473 = ((v4472 * 0.5f) * min(max((4f - ((abs(v4472) * 4f) / (sqrt((((v4461 * v4461) + (v4462 * v4462)) + (v4463 * v4463))) * 0.7f))), 0f), 1f));
																let v4474 = local2[v4445];
																let v4475 = bitcast<f32>(v4474);
																let v4476 = local2[v4452];
																let v4477 = bitcast<f32>(v4476);
																let v4478 = (v4446 + ((v4475 * v4477) * v4473));
																let v4479 = v4445 * 3u;
																let v4480 = stack[v4479 + 18u];
																let v4481 = stack[v4479 + 19u];
																let v4482 = stack[v4479 + 20u];
																let v4483 = v4452 * 3u;
																let v4484 = stack[v4483 + 18u];
																let v4485 = stack[v4483 + 19u];
																let v4486 = stack[v4483 + 20u];
																let v4487 = (v4447 + (((v4477 * bitcast<f32>(v4480)) + (v4475 * bitcast<f32>(v4484))) * v4473));
																let v4488 = (v4448 + (((v4477 * bitcast<f32>(v4481)) + (v4475 * bitcast<f32>(v4485))) * v4473));
																let v4489 = (v4449 + (((v4477 * bitcast<f32>(v4482)) + (v4475 * bitcast<f32>(v4486))) * v4473));
																if v4451 {
																	v4441 = v4478;
																	v4442 = v4487;
																	v4443 = v4488;
																	v4444 = v4489;
																	break;
																}
																else {
																	v4436 = v4450;
																	v4437 = v4478;
																	v4438 = v4487;
																	v4439 = v4488;
																	v4440 = v4489;
																	continue;
																}
															}
															var v4490 = v4171;
															var v4491 = v4170;
															var v4492 = v4169;
															var v4493 = v4167;
															if (!(v4441 >= 0f)) {
																let v4494 = min(max((((v4441 * 2f) / v140) + 2f), 0f), 1f);
																let v4495 = ((v4360 * v4444) + ((v4359 * v4443) + (v4358 * v4442)));
																let v4496 = (v4358 - ((v4442 - (v4358 * v4495)) * v4494));
																let v4497 = (v4359 - ((v4443 - (v4359 * v4495)) * v4494));
																let v4498 = (v4360 - ((v4444 - (v4360 * v4495)) * v4494));
																let v4499 = inverseSqrt((((v4498 * v4498) + ((v4496 * v4496) + (v4497 * v4497))) + 1e-30f));
																v4490 = (v4498 * v4499);
																v4491 = (v4497 * v4499);
																v4492 = (v4496 * v4499);
																v4493 = (v4167 + (abs(v4356) * min((-v4441), v140)));
															}
															v4432 = v4490;
															v4433 = v4491;
															v4434 = v4492;
															v4435 = v4493;
														}
														v4311 = v4432;
														v4312 = v4433;
														v4313 = v4434;
														v4314 = v4435;
													}
													var v4500 = u32();
													var v4501 = f32();
													var v4502 = f32();
													var v4503 = f32();
													var v4504 = f32();
													var v4505 = f32();
													var v4506 = f32();
													var v4507 = f32();
													var v4508 = u32();
													var v4509 = u32();
													var v4510 = v4187;
													var v4511 = true;
													if v3892 {
														let v4512 = colliders_[v3801];
														let v4513 = v4512.z + v4305;
														let v4514 = ((v3818 * v4171) + ((v3816 * v4169) + (v3817 * v4170)));
														let v4515 = ((v3822 * v4171) + ((v3819 * v4169) + (v3821 * v4170)));
														let v4516 = ((v3826 * v4171) + ((v3823 * v4169) + (v3824 * v4170)));
														let v4517 = pool_[v4513 * 4u];
														let v4518 = bitcast<f32>(v4517);
														let v4519 = pool_[v4513 * 4u + 1u];
														let v4520 = bitcast<f32>(v4519);
														let v4521 = pool_[v4513 * 4u + 2u];
														let v4522 = bitcast<f32>(v4521);
														let v4523 = pool_[v4513 * 4u + 4u];
														let v4524 = pool_[v4513 * 4u + 5u];
														let v4525 = pool_[v4513 * 4u + 6u];
														let v4526 = (bitcast<f32>(v4523) - v4518);
														let v4527 = (bitcast<f32>(v4524) - v4520);
														let v4528 = (bitcast<f32>(v4525) - v4522);
														let v4529 = pool_[v4513 * 4u + 8u];
														let v4530 = pool_[v4513 * 4u + 9u];
														let v4531 = pool_[v4513 * 4u + 10u];
														let v4532 = (bitcast<f32>(v4529) - v4518);
														let v4533 = (bitcast<f32>(v4530) - v4520);
														let v4534 = (bitcast<f32>(v4531) - v4522);
														let v4535 = (((v4516 * ((v4526 * v4533) - (v4527 * v4532))) + ((v4514 * ((v4527 * v4534) - (v4528 * v4533))) + (v4515 * ((v4528 * v4532) - (v4526 * v4534))))) < 0f);
														var v4536 = 0f;
														var v4537 = 0u;
														var v4538 = f32();
														loop {
															let v4539 = v4536;
															let v4540 = v4537;
															let v4541 = (v4540 + v4305);
															let v4542 = (v4540 + 1u);
															let v4543 = (v4542 == 3u);
															let v4544 = (select(v4542, 0u, v4543) + v4305);
															let v4545 = v4512.z + v4544;
															let v4546 = pool_[v4545 * 4u];
															let v4547 = pool_[v4545 * 4u + 1u];
															let v4548 = pool_[v4545 * 4u + 2u];
															let v4549 = v4512.z + v4541;
															let v4550 = pool_[v4549 * 4u];
															let v4551 = pool_[v4549 * 4u + 1u];
															let v4552 = pool_[v4549 * 4u + 2u];
															let v4553 = (bitcast<f32>(v4546) - bitcast<f32>(v4550));
															let v4554 = (bitcast<f32>(v4547) - bitcast<f32>(v4551));
															let v4555 = (bitcast<f32>(v4548) - bitcast<f32>(v4552));
															let v4556 = v4304.x * 4u + v4541;
															let v4557 = pool_[v4556];
															let v4558 = v4304.x * 4u + v4544;
															let v4559 = pool_[v4558];
															let v4560 = ((v4553 * f32(i32((u32(i32((v4557 << 22u)) >> 22u) - u32(i32((v4559 << 22u)) >> 22u))))) + (v4554 * f32(i32((u32(i32((v4557 << 12u)) >> 22u) - u32(i32((v4559 << 12u)) >> 22u))))));
															let v4561 = ((v4555 * f32(i32((u32(i32((v4557 << 2u)) >> 22u) - u32(i32((v4559 << 2u)) >> 22u))))) + v4560);
															let v4562 = max(v4539, (select(v4561, (-v4561), v4535) / (((((v4553 * v4553) + (v4554 * v4554)) + (v4555 * v4555)) * 512f) + 1e-36f)));
															if v4543 {
																v4538 = v4562;
																break;
															}
															else {
																v4536 = v4562;
																v4537 = v4542;
																continue;
															}
														}
														let v4563 = colliders_[v3801 + 25u];
														var v4564 = u32();
														var v4565 = f32();
														var v4566 = f32();
														var v4567 = f32();
														var v4568 = f32();
														var v4569 = f32();
														var v4570 = f32();
														var v4571 = f32();
														var v4572 = u32();
														var v4573 = v3798;
														var v4574 = v4187;
														if (!(bitcast<f32>(v4563.y) > 0f)) {
															let v4575 = (v4538 / sqrt(((v4516 * v4516) + ((v4514 * v4514) + (v4515 * v4515)))));
															let v4576 = select(0f, (-sqrt(v4575)), ((v105 * v4575) > 0.25f));
															let v4577 = (v4171 * v4576);
															let v4578 = (v4170 * v4576);
															let v4579 = (v4169 * v4576);
															let v4580 = colliders_[v3801 + 26u];
															let v4581 = (v137 * bitcast<f32>(v4580.y));
															let v4582 = (v137 * bitcast<f32>(v4580.z));
															let v4583 = (v137 * bitcast<f32>(v4580.w));
															let v4584 = select((v4583 * 1e+06f), v4583, v138);
															let v4585 = (v4314 + (v105 * min((((((v4581 + v4582) + v4584) * 0.7853982f) / (((v4581 * v4584) + ((v4581 * v4582) + (v4582 * v4584))) + 1e-20f)) * 0.03f), 0.1f)));
															let v4586 = (((v3805 * v4313) + (v3809 * v4312)) + (v3812 * v4311));
															let v4587 = (((v3806 * v4313) + (v3810 * v4312)) + (v3813 * v4311));
															let v4588 = (((v3808 * v4313) + (v3811 * v4312)) + (v3814 * v4311));
															let v4589 = ((v3812 * v4577) + ((v3805 * v4579) + (v3809 * v4578)));
															let v4590 = ((v3813 * v4577) + ((v3806 * v4579) + (v3810 * v4578)));
															let v4591 = ((v3814 * v4577) + ((v3808 * v4579) + (v3811 * v4578)));
															let v4592 = ((v3884 << 12u) | v3800);
															var v4593 = 0u;
															var v4594 = true;
															if (v3798 != 0u) {
																let v4595 = (!(((v4591 * v4591) + ((v4589 * v4589) + (v4590 * v4590))) == 0f));
																let v4596 = (v4586 * v4585);
																let v4597 = (v4587 * v4585);
																let v4598 = (v4588 * v4585);
																var v4599 = 0u;
																var v4600 = bool();
																var v4601 = u32();
																loop {
																	let v4602 = v4599;
																	let v4603 = v4602 * 2u;
																	let v4604 = stack[v4603 * 4u + 67u];
																	let v4605 = bitcast<f32>(v4604);
																	var v4606 = u32();
																	var v4607 = true;
																	var v4608 = v4602;
																	var v4609 = true;
																	if (v4605 <= v4585) {
																		let v4610 = stack[v4603 * 4u + 64u];
																		let v4611 = bitcast<f32>(v4610);
																		let v4612 = stack[v4603 * 4u + 65u];
																		let v4613 = bitcast<f32>(v4612);
																		let v4614 = stack[v4603 * 4u + 66u];
																		let v4615 = bitcast<f32>(v4614);
																		let v4616 = (((v4586 * v4611) + (v4587 * v4613)) + (v4588 * v4615));
																		var v4617 = bool();
																		var v4618 = false;
																		var v4619 = true;
																		if v4595 {
																			var v4620 = bool();
																			var v4621 = false;
																			if (!(v4616 > 0.48f)) {
																				v4620 = ((v4605 - ((v4598 * v4615) + ((v4596 * v4611) + (v4597 * v4613)))) <= (abs(v4605) * 0.3f));
																				v4621 = true;
																			}
																			v4617 = v4620;
																			v4618 = v4621;
																			v4619 = false;
																		}
																		var v4622 = v4617;
																		var v4623 = v4618;
																		if v4619 {
																			v4622 = (v4616 > 0.95f);
																			v4623 = true;
																		}
																		var v4624 = u32();
																		var v4625 = v4619;
																		var v4626 = true;
																		if v4623 {
																			var v4627 = u32();
																			var v4628 = false;
																			var v4629 = true;
																			if (!v4622) {
																				let v4630 = (v4602 + 1u);
																				v4627 = v4630;
																				v4628 = true;
																				v4629 = (v4630 == v3798);
																			}
																			v4624 = v4627;
																			v4625 = v4628;
																			v4626 = v4629;
																		}
																		v4606 = v4624;
																		v4607 = v4625;
																		v4608 = v3798;
																		v4609 = v4626;
																	}
																	if v4609 {
																		v4600 = v4607;
																		v4601 = v4608;
																		break;
																	}
																	else {
																		v4599 = v4606;
																		continue;
																	}
																}
																v4593 = v4601;
																v4594 = v4600;
															}
															var v4631 = u32();
															var v4632 = f32();
															var v4633 = f32();
															var v4634 = f32();
															var v4635 = f32();
															var v4636 = f32();
															var v4637 = f32();
															var v4638 = f32();
															var v4639 = u32();
															var v4640 = v3798;
															var v4641 = v4187;
															if v4594 {
																var v4642 = v4593;
																var v4643 = v4592;
																var v4644 = v4591;
																var v4645 = v4590;
																var v4646 = v4589;
																var v4647 = v4585;
																var v4648 = v4588;
																var v4649 = v4587;
																var v4650 = v4586;
																if (v4593 < v3798) {
																	let v4651 = (abs(v4585) * 0.3f);
																	var v4652 = v4593;
																	var v4653 = v4593;
																	var v4654 = v4592;
																	var v4655 = v4591;
																	var v4656 = v4590;
																	var v4657 = v4589;
																	var v4658 = v4585;
																	var v4659 = v4588;
																	var v4660 = v4587;
																	var v4661 = v4586;
																	var v4662 = f32();
																	var v4663 = f32();
																	var v4664 = f32();
																	var v4665 = f32();
																	var v4666 = f32();
																	var v4667 = f32();
																	var v4668 = f32();
																	var v4669 = u32();
																	var v4670 = u32();
																	loop {
																		let v4671 = v4652;
																		let v4672 = v4653;
																		let v4673 = v4654;
																		let v4674 = v4655;
																		let v4675 = v4656;
																		let v4676 = v4657;
																		let v4677 = v4658;
																		let v4678 = v4659;
																		let v4679 = v4660;
																		let v4680 = v4661;
																		let v4681 = v4671 * 2u;
																		let v4682 = stack[v4681 * 4u + 64u];
																		let v4683 = bitcast<f32>(v4682);
																		let v4684 = stack[v4681 * 4u + 65u];
																		let v4685 = bitcast<f32>(v4684);
																		let v4686 = stack[v4681 * 4u + 66u];
																		let v4687 = bitcast<f32>(v4686);
																		let v4688 = stack[v4681 * 4u + 67u];
																		let v4689 = bitcast<f32>(v4688);
																		let v4690 = stack[v4681 * 4u + 68u];
																		let v4691 = bitcast<f32>(v4690);
																		let v4692 = stack[v4681 * 4u + 69u];
																		let v4693 = bitcast<f32>(v4692);
																		let v4694 = stack[v4681 * 4u + 70u];
																		let v4695 = bitcast<f32>(v4694);
																		let v4696 = stack[v4681 * 4u + 71u];
																		let v4697 = (((v4586 * v4683) + (v4587 * v4685)) + (v4588 * v4687));
																		var v4698 = bool();
																		var v4699 = false;
																		var v4700 = true;
																		if (!((((v4691 * v4691) + (v4693 * v4693)) + (v4695 * v4695)) == 0f)) {
																			var v4701 = bool();
																			var v4702 = false;
																			if (!(v4697 > 0.48f)) {
																				v4701 = ((v4585 - ((v4588 * (v4687 * v4689)) + ((v4586 * (v4683 * v4689)) + (v4587 * (v4685 * v4689))))) <= v4651);
																				v4702 = true;
																			}
																			v4698 = v4701;
																			v4699 = v4702;
																			v4700 = false;
																		}
																		var v4703 = v4698;
																		var v4704 = v4699;
																		if v4700 {
																			v4703 = (v4697 > 0.95f);
																			v4704 = true;
																		}
																		var v4705 = v4680;
																		var v4706 = v4679;
																		var v4707 = v4678;
																		var v4708 = v4677;
																		var v4709 = v4676;
																		var v4710 = v4675;
																		var v4711 = v4674;
																		var v4712 = v4673;
																		var v4713 = v4672;
																		if v4704 {
																			var v4714 = v4672;
																			var v4715 = v4673;
																			var v4716 = v4674;
																			var v4717 = v4675;
																			var v4718 = v4676;
																			var v4719 = v4677;
																			var v4720 = v4678;
																			var v4721 = v4679;
																			var v4722 = v4680;
																			if (!v4703) {
																				let v4723 = v4672 * 2u;
																				stack[v4723 * 4u + 64u] = bitcast<u32>(v4680);
																				stack[v4723 * 4u + 65u] = bitcast<u32>(v4679);
																				stack[v4723 * 4u + 66u] = bitcast<u32>(v4678);
																				stack[v4723 * 4u + 67u] = bitcast<u32>(v4677);
																				stack[v4723 * 4u + 68u] = bitcast<u32>(v4676);
																				stack[v4723 * 4u + 69u] = bitcast<u32>(v4675);
																				stack[v4723 * 4u + 70u] = bitcast<u32>(v4674);
																				stack[v4723 * 4u + 71u] = v4673;
																				v4714 = (v4672 + 1u);
																				v4715 = v4696;
																				v4716 = v4695;
																				v4717 = v4693;
																				v4718 = v4691;
																				v4719 = v4689;
																				v4720 = v4687;
																				v4721 = v4685;
																				v4722 = v4683;
																			}
																			v4705 = v4722;
																			v4706 = v4721;
																			v4707 = v4720;
																			v4708 = v4719;
																			v4709 = v4718;
																			v4710 = v4717;
																			v4711 = v4716;
																			v4712 = v4715;
																			v4713 = v4714;
																		}
																		let v4724 = (v4671 + 1u);
																		if (v4724 == v3798) {
																			v4662 = v4705;
																			v4663 = v4706;
																			v4664 = v4707;
																			v4665 = v4708;
																			v4666 = v4709;
																			v4667 = v4710;
																			v4668 = v4711;
																			v4669 = v4712;
																			v4670 = v4713;
																			break;
																		}
																		else {
																			v4652 = v4724;
																			v4653 = v4713;
																			v4654 = v4712;
																			v4655 = v4711;
																			v4656 = v4710;
																			v4657 = v4709;
																			v4658 = v4708;
																			v4659 = v4707;
																			v4660 = v4706;
																			v4661 = v4705;
																			continue;
																		}
																	}
																	v4642 = v4670;
																	v4643 = v4669;
																	v4644 = v4668;
																	v4645 = v4667;
																	v4646 = v4666;
																	v4647 = v4665;
																	v4648 = v4664;
																	v4649 = v4663;
																	v4650 = v4662;
																}
																v4631 = v4643;
																v4632 = v4644;
																v4633 = v4645;
																v4634 = v4646;
																v4635 = v4647;
																v4636 = v4648;
																v4637 = v4649;
																v4638 = v4650;
																v4639 = v4642;
																v4640 = v4642;
																v4641 = (v4642 < 4u);
															}
															v4564 = v4631;
															v4565 = v4632;
															v4566 = v4633;
															v4567 = v4634;
															v4568 = v4635;
															v4569 = v4636;
															v4570 = v4637;
															v4571 = v4638;
															v4572 = v4639;
															v4573 = v4640;
															v4574 = v4641;
														}
														v4500 = v4564;
														v4501 = v4565;
														v4502 = v4566;
														v4503 = v4567;
														v4504 = v4568;
														v4505 = v4569;
														v4506 = v4570;
														v4507 = v4571;
														v4508 = v4572;
														v4509 = v4573;
														v4510 = v4574;
														v4511 = false;
													}
													var v4725 = v4500;
													var v4726 = v4501;
													var v4727 = v4502;
													var v4728 = v4503;
													var v4729 = v4504;
													var v4730 = v4505;
													var v4731 = v4506;
													var v4732 = v4507;
													var v4733 = v4508;
													var v4734 = v4509;
													var v4735 = v4510;
													if v4511 {
														let v4736 = colliders_[v3801];
														var v4737 = f32();
														var v4738 = f32();
														var v4739 = f32();
														var v4740 = f32();
														var v4741 = f32();
														var v4742 = f32();
														var v4743 = f32();
														var v4744 = f32();
														var v4745 = f32();
														var v4746 = f32();
														var v4747 = f32();
														var v4748 = f32();
														var v4749 = f32();
														var v4750 = true;
														if ((v4310 & 1073741824u) != 0u) {
															let v4751 = (v4167 * v4169);
															let v4752 = (v4167 * v4170);
															let v4753 = (v4167 * v4171);
															let v4754 = v4736.z + v4305;
															let v4755 = pool_[v4754 * 4u];
															let v4756 = bitcast<f32>(v4755);
															let v4757 = pool_[v4754 * 4u + 1u];
															let v4758 = bitcast<f32>(v4757);
															let v4759 = pool_[v4754 * 4u + 2u];
															let v4760 = bitcast<f32>(v4759);
															let v4761 = pool_[v4754 * 4u + 4u];
															let v4762 = bitcast<f32>(v4761);
															let v4763 = pool_[v4754 * 4u + 5u];
															let v4764 = bitcast<f32>(v4763);
															let v4765 = pool_[v4754 * 4u + 6u];
															let v4766 = bitcast<f32>(v4765);
															let v4767 = pool_[v4754 * 4u + 8u];
															let v4768 = bitcast<f32>(v4767);
															let v4769 = pool_[v4754 * 4u + 9u];
															let v4770 = bitcast<f32>(v4769);
															let v4771 = pool_[v4754 * 4u + 10u];
															let v4772 = bitcast<f32>(v4771);
															var v4773 = v4756;
															var v4774 = v4758;
															var v4775 = v4760;
															var v4776 = v4762;
															var v4777 = v4764;
															var v4778 = v4766;
															var v4779 = v4768;
															var v4780 = v4770;
															var v4781 = v4772;
															if v3867 {
																let v4782 = colliders_[v3801 + 2u];
																let v4783 = v4782.x + v4305;
																let v4784 = pool_[v4783 * 4u];
																let v4785 = pool_[v4783 * 4u + 1u];
																let v4786 = pool_[v4783 * 4u + 2u];
																let v4787 = pool_[v4783 * 4u + 4u];
																let v4788 = pool_[v4783 * 4u + 5u];
																let v4789 = pool_[v4783 * 4u + 6u];
																let v4790 = pool_[v4783 * 4u + 8u];
																let v4791 = pool_[v4783 * 4u + 9u];
																let v4792 = pool_[v4783 * 4u + 10u];
																v4773 = (v4756 - (v3849 * bitcast<f32>(v4784)));
																v4774 = (v4758 - (v3849 * bitcast<f32>(v4785)));
																v4775 = (v4760 - (v3849 * bitcast<f32>(v4786)));
																v4776 = (v4762 - (v3849 * bitcast<f32>(v4787)));
																v4777 = (v4764 - (v3849 * bitcast<f32>(v4788)));
																v4778 = (v4766 - (v3849 * bitcast<f32>(v4789)));
																v4779 = (v4768 - (v3849 * bitcast<f32>(v4790)));
																v4780 = (v4770 - (v3849 * bitcast<f32>(v4791)));
																v4781 = (v4772 - (v3849 * bitcast<f32>(v4792)));
															}
															let v4793 = (v3848 - v4753);
															let v4794 = (v3847 - v4752);
															let v4795 = (v3846 - v4751);
															let v4796 = ((((v3816 * v4773) + (v3819 * v4774)) + (v3823 * v4775)) - v4795);
															let v4797 = ((((v3817 * v4773) + (v3821 * v4774)) + (v3824 * v4775)) - v4794);
															let v4798 = ((((v3818 * v4773) + (v3822 * v4774)) + (v3826 * v4775)) - v4793);
															let v4799 = ((((v3816 * v4776) + (v3819 * v4777)) + (v3823 * v4778)) - v4795);
															let v4800 = ((((v3817 * v4776) + (v3821 * v4777)) + (v3824 * v4778)) - v4794);
															let v4801 = ((((v3818 * v4776) + (v3822 * v4777)) + (v3826 * v4778)) - v4793);
															let v4802 = ((((v3816 * v4779) + (v3819 * v4780)) + (v3823 * v4781)) - v4795);
															let v4803 = ((((v3817 * v4779) + (v3821 * v4780)) + (v3824 * v4781)) - v4794);
															let v4804 = ((((v3818 * v4779) + (v3822 * v4780)) + (v3826 * v4781)) - v4793);
															let v4805 = (v4167 * 0.01f);
															var v4806 = v4798;
															var v4807 = v4797;
															var v4808 = v4796;
															if (i32(v4307) <= i32(4294967295u)) {
																let v4809 = (v4799 - v4796);
																let v4810 = (v4800 - v4797);
																let v4811 = (v4801 - v4798);
																let v4812 = inverseSqrt((((v4811 * v4811) + ((v4809 * v4809) + (v4810 * v4810))) + 1e-30f));
																let v4813 = (v4809 * v4812);
																let v4814 = (v4810 * v4812);
																let v4815 = (v4811 * v4812);
																v4806 = ((v4796 * v4814) - (v4797 * v4813));
																v4807 = ((v4798 * v4813) - (v4796 * v4815));
																v4808 = ((v4797 * v4815) - (v4798 * v4814));
															}
															var v4816 = 0u;
															if ((v4307 & 1073741824u) != 0u) {
																v4816 = u32((sqrt(((v4806 * v4806) + ((v4807 * v4807) + (v4808 * v4808)))) < v4805));
															}
															var v4817 = v4801;
															var v4818 = v4800;
															var v4819 = v4799;
															if (i32(v4308) <= i32(4294967295u)) {
																let v4820 = (v4802 - v4799);
																let v4821 = (v4803 - v4800);
																let v4822 = (v4804 - v4801);
																let v4823 = inverseSqrt((((v4822 * v4822) + ((v4820 * v4820) + (v4821 * v4821))) + 1e-30f));
																let v4824 = (v4820 * v4823);
																let v4825 = (v4821 * v4823);
																let v4826 = (v4822 * v4823);
																v4817 = ((v4799 * v4825) - (v4800 * v4824));
																v4818 = ((v4801 * v4824) - (v4799 * v4826));
																v4819 = ((v4800 * v4826) - (v4801 * v4825));
															}
															var v4827 = v4816;
															if ((v4308 & 1073741824u) != 0u) {
																v4827 = (v4816 | u32((sqrt(((v4817 * v4817) + ((v4818 * v4818) + (v4819 * v4819)))) < v4805)));
															}
															var v4828 = v4804;
															var v4829 = v4803;
															var v4830 = v4802;
															if (i32(v4309) <= i32(4294967295u)) {
																let v4831 = (v4796 - v4802);
																let v4832 = (v4797 - v4803);
																let v4833 = (v4798 - v4804);
																let v4834 = inverseSqrt((((v4833 * v4833) + ((v4831 * v4831) + (v4832 * v4832))) + 1e-30f));
																let v4835 = (v4831 * v4834);
																let v4836 = (v4832 * v4834);
																let v4837 = (v4833 * v4834);
																v4828 = ((v4802 * v4836) - (v4803 * v4835));
																v4829 = ((v4804 * v4835) - (v4802 * v4837));
																v4830 = ((v4803 * v4837) - (v4804 * v4836));
															}
															var v4838 = v4827;
															if ((v4309 & 1073741824u) != 0u) {
																v4838 = (v4827 | u32((sqrt(((v4828 * v4828) + ((v4829 * v4829) + (v4830 * v4830)))) < v4805)));
															}
															var v4839 = v4171;
															var v4840 = v4170;
															var v4841 = v4169;
															var v4842 = v4167;
															if (v4838 != 0u) {
																let v4843 = (v4799 - v4796);
																let v4844 = (v4800 - v4797);
																let v4845 = (v4801 - v4798);
																let v4846 = (v4802 - v4796);
																let v4847 = (v4803 - v4797);
																let v4848 = (v4804 - v4798);
																let v4849 = ((v4844 * v4848) - (v4845 * v4847));
																let v4850 = ((v4845 * v4846) - (v4843 * v4848));
																let v4851 = ((v4843 * v4847) - (v4844 * v4846));
																let v4852 = inverseSqrt((((v4851 * v4851) + ((v4849 * v4849) + (v4850 * v4850))) + 1e-30f));
																let v4853 = (v4849 * v4852);
																let v4854 = (v4850 * v4852);
																let v4855 = (v4851 * v4852);
																let v4856 = ((v4753 * v4855) + ((v4751 * v4853) + (v4752 * v4854)));
																let v4857 = (v4751 - (v4853 * v4856));
																let v4858 = (v4752 - (v4854 * v4856));
																let v4859 = (v4753 - (v4855 * v4856));
																let v4860 = (v4751 + (v4857 * 2f));
																let v4861 = (v4752 + (v4858 * 2f));
																let v4862 = (v4753 + (v4859 * 2f));
																let v4863 = (v4751 + (v4857 * 8f));
																let v4864 = (v4752 + (v4858 * 8f));
																let v4865 = (v4753 + (v4859 * 8f));
																let v4866 = inverseSqrt((((v4865 * v4865) + ((v4863 * v4863) + (v4864 * v4864))) + 1e-30f));
																v4839 = (v4866 * v4865);
																v4840 = (v4866 * v4864);
																v4841 = (v4866 * v4863);
																v4842 = sqrt(((v4862 * v4862) + ((v4860 * v4860) + (v4861 * v4861))));
															}
															v4737 = v4839;
															v4738 = v4840;
															v4739 = v4841;
															v4740 = v4842;
															v4741 = v4756;
															v4742 = v4758;
															v4743 = v4760;
															v4744 = v4762;
															v4745 = v4764;
															v4746 = v4766;
															v4747 = v4768;
															v4748 = v4770;
															v4749 = v4772;
															v4750 = false;
														}
														var v4867 = v4749;
														var v4868 = v4748;
														var v4869 = v4747;
														var v4870 = v4746;
														var v4871 = v4745;
														var v4872 = v4744;
														var v4873 = v4743;
														var v4874 = v4742;
														var v4875 = v4741;
														var v4876 = v4740;
														var v4877 = v4739;
														var v4878 = v4738;
														var v4879 = v4737;
														if v4750 {
															let v4880 = v4736.z + v4305;
															let v4881 = pool_[v4880 * 4u];
															let v4882 = pool_[v4880 * 4u + 1u];
															let v4883 = pool_[v4880 * 4u + 2u];
															let v4884 = pool_[v4880 * 4u + 4u];
															let v4885 = pool_[v4880 * 4u + 5u];
															let v4886 = pool_[v4880 * 4u + 6u];
															let v4887 = pool_[v4880 * 4u + 8u];
															let v4888 = pool_[v4880 * 4u + 9u];
															let v4889 = pool_[v4880 * 4u + 10u];
															v4867 = bitcast<f32>(v4889);
															v4868 = bitcast<f32>(v4888);
															v4869 = bitcast<f32>(v4887);
															v4870 = bitcast<f32>(v4886);
															v4871 = bitcast<f32>(v4885);
															v4872 = bitcast<f32>(v4884);
															v4873 = bitcast<f32>(v4883);
															v4874 = bitcast<f32>(v4882);
															v4875 = bitcast<f32>(v4881);
															v4876 = v4167;
															v4877 = v4169;
															v4878 = v4170;
															v4879 = v4171;
														}
														let v4890 = ((v4314 - v4167) + v4876);
														var v4891 = v4875;
														var v4892 = v4874;
														var v4893 = v4873;
														var v4894 = v4872;
														var v4895 = v4871;
														var v4896 = v4870;
														var v4897 = v4869;
														var v4898 = v4868;
														var v4899 = v4867;
														if v3867 {
															let v4900 = colliders_[v3801 + 2u];
															let v4901 = v4900.x + v4305;
															let v4902 = pool_[v4901 * 4u];
															let v4903 = pool_[v4901 * 4u + 1u];
															let v4904 = pool_[v4901 * 4u + 2u];
															let v4905 = pool_[v4901 * 4u + 4u];
															let v4906 = pool_[v4901 * 4u + 5u];
															let v4907 = pool_[v4901 * 4u + 6u];
															let v4908 = pool_[v4901 * 4u + 8u];
															let v4909 = pool_[v4901 * 4u + 9u];
															let v4910 = pool_[v4901 * 4u + 10u];
															v4891 = (v4875 - (v3849 * bitcast<f32>(v4902)));
															v4892 = (v4874 - (v3849 * bitcast<f32>(v4903)));
															v4893 = (v4873 - (v3849 * bitcast<f32>(v4904)));
															v4894 = (v4872 - (v3849 * bitcast<f32>(v4905)));
															v4895 = (v4871 - (v3849 * bitcast<f32>(v4906)));
															v4896 = (v4870 - (v3849 * bitcast<f32>(v4907)));
															v4897 = (v4869 - (v3849 * bitcast<f32>(v4908)));
															v4898 = (v4868 - (v3849 * bitcast<f32>(v4909)));
															v4899 = (v4867 - (v3849 * bitcast<f32>(v4910)));
														}
														let v4911 = (v4894 - v4891);
														let v4912 = (v4895 - v4892);
														let v4913 = (v4896 - v4893);
														let v4914 = (v4897 - v4894);
														let v4915 = (v4898 - v4895);
														let v4916 = (v4899 - v4896);
														let v4917 = (v4891 - v4897);
														let v4918 = (v4892 - v4898);
														let v4919 = (v4893 - v4899);
														let v4920 = (((v3816 * v4911) + (v3819 * v4912)) + (v3823 * v4913));
														let v4921 = (((v3817 * v4911) + (v3821 * v4912)) + (v3824 * v4913));
														let v4922 = (((v3818 * v4911) + (v3822 * v4912)) + (v3826 * v4913));
														let v4923 = inverseSqrt((((v4922 * v4922) + ((v4920 * v4920) + (v4921 * v4921))) + 1e-30f));
														let v4924 = (v4923 * v4920);
														let v4925 = (v4923 * v4921);
														let v4926 = (v4923 * v4922);
														var v4927 = v4169;
														var v4928 = v4170;
														var v4929 = v4171;
														if (abs(((v4171 * v4926) + ((v4169 * v4924) + (v4170 * v4925)))) < 0.001f) {
															v4927 = ((v4170 * v4926) - (v4171 * v4925));
															v4928 = ((v4171 * v4924) - (v4169 * v4926));
															v4929 = ((v4169 * v4925) - (v4170 * v4924));
														}
														let v4930 = (((v3816 * v4914) + (v3819 * v4915)) + (v3823 * v4916));
														let v4931 = (((v3817 * v4914) + (v3821 * v4915)) + (v3824 * v4916));
														let v4932 = (((v3818 * v4914) + (v3822 * v4915)) + (v3826 * v4916));
														let v4933 = inverseSqrt((((v4932 * v4932) + ((v4930 * v4930) + (v4931 * v4931))) + 1e-30f));
														let v4934 = (v4933 * v4930);
														let v4935 = (v4933 * v4931);
														let v4936 = (v4933 * v4932);
														var v4937 = v4927;
														var v4938 = v4928;
														var v4939 = v4929;
														if (abs(((v4171 * v4936) + ((v4169 * v4934) + (v4170 * v4935)))) < 0.001f) {
															v4937 = ((v4170 * v4936) - (v4171 * v4935));
															v4938 = ((v4171 * v4934) - (v4169 * v4936));
															v4939 = ((v4169 * v4935) - (v4170 * v4934));
														}
														let v4940 = (((v3816 * v4917) + (v3819 * v4918)) + (v3823 * v4919));
														let v4941 = (((v3817 * v4917) + (v3821 * v4918)) + (v3824 * v4919));
														let v4942 = (((v3818 * v4917) + (v3822 * v4918)) + (v3826 * v4919));
														let v4943 = inverseSqrt((((v4942 * v4942) + ((v4940 * v4940) + (v4941 * v4941))) + 1e-30f));
														let v4944 = (v4943 * v4940);
														let v4945 = (v4943 * v4941);
														let v4946 = (v4943 * v4942);
														var v4947 = v4937;
														var v4948 = v4938;
														var v4949 = v4939;
														if (abs(((v4171 * v4946) + ((v4169 * v4944) + (v4170 * v4945)))) < 0.001f) {
															v4947 = ((v4170 * v4946) - (v4171 * v4945));
															v4948 = ((v4171 * v4944) - (v4169 * v4946));
															v4949 = ((v4169 * v4945) - (v4170 * v4944));
														}
														let v4950 = inverseSqrt(max(v4167, 1e-09f));
														let v4951 = colliders_[v3801 + 25u];
														var v4952 = u32();
														var v4953 = f32();
														var v4954 = f32();
														var v4955 = f32();
														var v4956 = f32();
														var v4957 = f32();
														var v4958 = f32();
														var v4959 = f32();
														var v4960 = u32();
														var v4961 = v3798;
														var v4962 = v4510;
														if (!(bitcast<f32>(v4951.y) > 0f)) {
															let v4963 = (v4949 * v4950);
															let v4964 = (v4948 * v4950);
															let v4965 = (v4947 * v4950);
															let v4966 = colliders_[v3801 + 26u];
															let v4967 = (v137 * bitcast<f32>(v4966.y));
															let v4968 = (v137 * bitcast<f32>(v4966.z));
															let v4969 = (v137 * bitcast<f32>(v4966.w));
															let v4970 = select((v4969 * 1e+06f), v4969, v138);
															let v4971 = (v4890 + (v105 * min((((((v4967 + v4968) + v4970) * 0.7853982f) / (((v4967 * v4970) + ((v4967 * v4968) + (v4968 * v4970))) + 1e-20f)) * 0.03f), 0.1f)));
															let v4972 = (((v3805 * v4877) + (v3809 * v4878)) + (v3812 * v4879));
															let v4973 = (((v3806 * v4877) + (v3810 * v4878)) + (v3813 * v4879));
															let v4974 = (((v3808 * v4877) + (v3811 * v4878)) + (v3814 * v4879));
															let v4975 = ((v3812 * v4963) + ((v3805 * v4965) + (v3809 * v4964)));
															let v4976 = ((v3813 * v4963) + ((v3806 * v4965) + (v3810 * v4964)));
															let v4977 = ((v3814 * v4963) + ((v3808 * v4965) + (v3811 * v4964)));
															let v4978 = ((v3884 << 12u) | v3800);
															var v4979 = 0u;
															var v4980 = true;
															if (v3798 != 0u) {
																let v4981 = (!(((v4977 * v4977) + ((v4975 * v4975) + (v4976 * v4976))) == 0f));
																let v4982 = (v4972 * v4971);
																let v4983 = (v4973 * v4971);
																let v4984 = (v4974 * v4971);
																var v4985 = 0u;
																var v4986 = bool();
																var v4987 = u32();
																loop {
																	let v4988 = v4985;
																	let v4989 = v4988 * 2u;
																	let v4990 = stack[v4989 * 4u + 67u];
																	let v4991 = bitcast<f32>(v4990);
																	var v4992 = u32();
																	var v4993 = true;
																	var v4994 = v4988;
																	var v4995 = true;
																	if (v4991 <= v4971) {
																		let v4996 = stack[v4989 * 4u + 64u];
																		let v4997 = bitcast<f32>(v4996);
																		let v4998 = stack[v4989 * 4u + 65u];
																		let v4999 = bitcast<f32>(v4998);
																		let v5000 = stack[v4989 * 4u + 66u];
																		let v5001 = bitcast<f32>(v5000);
																		let v5002 = (((v4972 * v4997) + (v4973 * v4999)) + (v4974 * v5001));
																		var v5003 = bool();
																		var v5004 = false;
																		var v5005 = true;
																		if v4981 {
																			var v5006 = bool();
																			var v5007 = false;
																			if (!(v5002 > 0.48f)) {
																				v5006 = ((v4991 - ((v4984 * v5001) + ((v4982 * v4997) + (v4983 * v4999)))) <= (abs(v4991) * 0.3f));
																				v5007 = true;
																			}
																			v5003 = v5006;
																			v5004 = v5007;
																			v5005 = false;
																		}
																		var v5008 = v5003;
																		var v5009 = v5004;
																		if v5005 {
																			v5008 = (v5002 > 0.95f);
																			v5009 = true;
																		}
																		var v5010 = u32();
																		var v5011 = v5005;
																		var v5012 = true;
																		if v5009 {
																			var v5013 = u32();
																			var v5014 = false;
																			var v5015 = true;
																			if (!v5008) {
																				let v5016 = (v4988 + 1u);
																				v5013 = v5016;
																				v5014 = true;
																				v5015 = (v5016 == v3798);
																			}
																			v5010 = v5013;
																			v5011 = v5014;
																			v5012 = v5015;
																		}
																		v4992 = v5010;
																		v4993 = v5011;
																		v4994 = v3798;
																		v4995 = v5012;
																	}
																	if v4995 {
																		v4986 = v4993;
																		v4987 = v4994;
																		break;
																	}
																	else {
																		v4985 = v4992;
																		continue;
																	}
																}
																v4979 = v4987;
																v4980 = v4986;
															}
															var v5017 = u32();
															var v5018 = f32();
															var v5019 = f32();
															var v5020 = f32();
															var v5021 = f32();
															var v5022 = f32();
															var v5023 = f32();
															var v5024 = f32();
															var v5025 = u32();
															var v5026 = v3798;
															var v5027 = v4510;
															if v4980 {
																var v5028 = v4979;
																var v5029 = v4978;
																var v5030 = v4977;
																var v5031 = v4976;
																var v5032 = v4975;
																var v5033 = v4971;
																var v5034 = v4974;
																var v5035 = v4973;
																var v5036 = v4972;
																if (v4979 < v3798) {
																	let v5037 = (abs(v4971) * 0.3f);
																	var v5038 = v4979;
																	var v5039 = v4979;
																	var v5040 = v4978;
																	var v5041 = v4977;
																	var v5042 = v4976;
																	var v5043 = v4975;
																	var v5044 = v4971;
																	var v5045 = v4974;
																	var v5046 = v4973;
																	var v5047 = v4972;
																	var v5048 = f32();
																	var v5049 = f32();
																	var v5050 = f32();
																	var v5051 = f32();
																	var v5052 = f32();
																	var v5053 = f32();
																	var v5054 = f32();
																	var v5055 = u32();
																	var v5056 = u32();
																	loop {
																		let v5057 = v5038;
																		let v5058 = v5039;
																		let v5059 = v5040;
																		let v5060 = v5041;
																		let v5061 = v5042;
																		let v5062 = v5043;
																		let v5063 = v5044;
																		let v5064 = v5045;
																		let v5065 = v5046;
																		let v5066 = v5047;
																		let v5067 = v5057 * 2u;
																		let v5068 = stack[v5067 * 4u + 64u];
																		let v5069 = bitcast<f32>(v5068);
																		let v5070 = stack[v5067 * 4u + 65u];
																		let v5071 = bitcast<f32>(v5070);
																		let v5072 = stack[v5067 * 4u + 66u];
																		let v5073 = bitcast<f32>(v5072);
																		let v5074 = stack[v5067 * 4u + 67u];
																		let v5075 = bitcast<f32>(v5074);
																		let v5076 = stack[v5067 * 4u + 68u];
																		let v5077 = bitcast<f32>(v5076);
																		let v5078 = stack[v5067 * 4u + 69u];
																		let v5079 = bitcast<f32>(v5078);
																		let v5080 = stack[v5067 * 4u + 70u];
																		let v5081 = bitcast<f32>(v5080);
																		let v5082 = stack[v5067 * 4u + 71u];
																		let v5083 = (((v4972 * v5069) + (v4973 * v5071)) + (v4974 * v5073));
																		var v5084 = bool();
																		var v5085 = false;
																		var v5086 = true;
																		if (!((((v5077 * v5077) + (v5079 * v5079)) + (v5081 * v5081)) == 0f)) {
																			var v5087 = bool();
																			var v5088 = false;
																			if (!(v5083 > 0.48f)) {
																				v5087 = ((v4971 - ((v4974 * (v5073 * v5075)) + ((v4972 * (v5069 * v5075)) + (v4973 * (v5071 * v5075))))) <= v5037);
																				v5088 = true;
																			}
																			v5084 = v5087;
																			v5085 = v5088;
																			v5086 = false;
																		}
																		var v5089 = v5084;
																		var v5090 = v5085;
																		if v5086 {
																			v5089 = (v5083 > 0.95f);
																			v5090 = true;
																		}
																		var v5091 = v5066;
																		var v5092 = v5065;
																		var v5093 = v5064;
																		var v5094 = v5063;
																		var v5095 = v5062;
																		var v5096 = v5061;
																		var v5097 = v5060;
																		var v5098 = v5059;
																		var v5099 = v5058;
																		if v5090 {
																			var v5100 = v5058;
																			var v5101 = v5059;
																			var v5102 = v5060;
																			var v5103 = v5061;
																			var v5104 = v5062;
																			var v5105 = v5063;
																			var v5106 = v5064;
																			var v5107 = v5065;
																			var v5108 = v5066;
																			if (!v5089) {
																				let v5109 = v5058 * 2u;
																				stack[v5109 * 4u + 64u] = bitcast<u32>(v5066);
																				stack[v5109 * 4u + 65u] = bitcast<u32>(v5065);
																				stack[v5109 * 4u + 66u] = bitcast<u32>(v5064);
																				stack[v5109 * 4u + 67u] = bitcast<u32>(v5063);
																				stack[v5109 * 4u + 68u] = bitcast<u32>(v5062);
																				stack[v5109 * 4u + 69u] = bitcast<u32>(v5061);
																				stack[v5109 * 4u + 70u] = bitcast<u32>(v5060);
																				stack[v5109 * 4u + 71u] = v5059;
																				v5100 = (v5058 + 1u);
																				v5101 = v5082;
																				v5102 = v5081;
																				v5103 = v5079;
																				v5104 = v5077;
																				v5105 = v5075;
																				v5106 = v5073;
																				v5107 = v5071;
																				v5108 = v5069;
																			}
																			v5091 = v5108;
																			v5092 = v5107;
																			v5093 = v5106;
																			v5094 = v5105;
																			v5095 = v5104;
																			v5096 = v5103;
																			v5097 = v5102;
																			v5098 = v5101;
																			v5099 = v5100;
																		}
																		let v5110 = (v5057 + 1u);
																		if (v5110 == v3798) {
																			v5048 = v5091;
																			v5049 = v5092;
																			v5050 = v5093;
																			v5051 = v5094;
																			v5052 = v5095;
																			v5053 = v5096;
																			v5054 = v5097;
																			v5055 = v5098;
																			v5056 = v5099;
																			break;
																		}
																		else {
																			v5038 = v5110;
																			v5039 = v5099;
																			v5040 = v5098;
																			v5041 = v5097;
																			v5042 = v5096;
																			v5043 = v5095;
																			v5044 = v5094;
																			v5045 = v5093;
																			v5046 = v5092;
																			v5047 = v5091;
																			continue;
																		}
																	}
																	v5028 = v5056;
																	v5029 = v5055;
																	v5030 = v5054;
																	v5031 = v5053;
																	v5032 = v5052;
																	v5033 = v5051;
																	v5034 = v5050;
																	v5035 = v5049;
																	v5036 = v5048;
																}
																v5017 = v5029;
																v5018 = v5030;
																v5019 = v5031;
																v5020 = v5032;
																v5021 = v5033;
																v5022 = v5034;
																v5023 = v5035;
																v5024 = v5036;
																v5025 = v5028;
																v5026 = v5028;
																v5027 = (v5028 < 4u);
															}
															v4952 = v5017;
															v4953 = v5018;
															v4954 = v5019;
															v4955 = v5020;
															v4956 = v5021;
															v4957 = v5022;
															v4958 = v5023;
															v4959 = v5024;
															v4960 = v5025;
															v4961 = v5026;
															v4962 = v5027;
														}
														v4725 = v4952;
														v4726 = v4953;
														v4727 = v4954;
														v4728 = v4955;
														v4729 = v4956;
														v4730 = v4957;
														v4731 = v4958;
														v4732 = v4959;
														v4733 = v4960;
														v4734 = v4961;
														v4735 = v4962;
													}
													v4293 = v4725;
													v4294 = v4726;
													v4295 = v4727;
													v4296 = v4728;
													v4297 = v4729;
													v4298 = v4730;
													v4299 = v4731;
													v4300 = v4732;
													v4301 = v4733;
													v4302 = v4734;
													v4303 = v4735;
												}
												var v5111 = v4302;
												if v4303 {
													let v5112 = v4301 * 2u;
													stack[v5112 * 4u + 64u] = bitcast<u32>(v4300);
													stack[v5112 * 4u + 65u] = bitcast<u32>(v4299);
													stack[v5112 * 4u + 66u] = bitcast<u32>(v4298);
													stack[v5112 * 4u + 67u] = bitcast<u32>(v4297);
													stack[v5112 * 4u + 68u] = bitcast<u32>(v4296);
													stack[v5112 * 4u + 69u] = bitcast<u32>(v4295);
													stack[v5112 * 4u + 70u] = bitcast<u32>(v4294);
													stack[v5112 * 4u + 71u] = v4293;
													v5111 = (v4301 + 1u);
												}
												let v5113 = colliders_[v3801 + 3u];
												let v5114 = bitcast<f32>(v5113.z);
												let v5115 = max((v5114 * 2f), v141);
												let v5116 = ((!(v5114 > 0f)) | (!(v5115 < v3300)));
												let v5117 = select(v5115, v3300, v5116);
												var v5118 = v5111;
												if (!select((v4175 > (v4167 + v5117)), true, (v4167 >= v5117))) {
													let v5119 = select(0f, v142, (v3293 & v5116));
													let v5120 = (v5119 > 0f);
													var v5121 = false;
													if v5120 {
														let v5122 = colliders_[v3801];
														let v5123 = (v3884 * 3u);
														let v5124 = v5122.z + v5123;
														let v5125 = colliders_[v3801 + 5u];
														let v5126 = (((v4169 * bitcast<f32>(v5125.x)) + (v4170 * bitcast<f32>(v5125.y))) + (v4171 * bitcast<f32>(v5125.z)));
														let v5127 = colliders_[v3801 + 6u];
														let v5128 = (((v4169 * bitcast<f32>(v5125.w)) + (v4170 * bitcast<f32>(v5127.x))) + (v4171 * bitcast<f32>(v5127.y)));
														let v5129 = colliders_[v3801 + 7u];
														let v5130 = (((v4169 * bitcast<f32>(v5127.z)) + (v4170 * bitcast<f32>(v5127.w))) + (v4171 * bitcast<f32>(v5129.x)));
														let v5131 = pool_[v5124 * 4u];
														let v5132 = bitcast<f32>(v5131);
														let v5133 = pool_[v5124 * 4u + 1u];
														let v5134 = bitcast<f32>(v5133);
														let v5135 = pool_[v5124 * 4u + 2u];
														let v5136 = bitcast<f32>(v5135);
														let v5137 = pool_[v5124 * 4u + 4u];
														let v5138 = pool_[v5124 * 4u + 5u];
														let v5139 = pool_[v5124 * 4u + 6u];
														let v5140 = (bitcast<f32>(v5137) - v5132);
														let v5141 = (bitcast<f32>(v5138) - v5134);
														let v5142 = (bitcast<f32>(v5139) - v5136);
														let v5143 = pool_[v5124 * 4u + 8u];
														let v5144 = pool_[v5124 * 4u + 9u];
														let v5145 = pool_[v5124 * 4u + 10u];
														let v5146 = (bitcast<f32>(v5143) - v5132);
														let v5147 = (bitcast<f32>(v5144) - v5134);
														let v5148 = (bitcast<f32>(v5145) - v5136);
														let v5149 = (((v5130 * ((v5140 * v5147) - (v5141 * v5146))) + ((v5126 * ((v5141 * v5148) - (v5142 * v5147))) + (v5128 * ((v5142 * v5146) - (v5140 * v5148))))) < 0f);
														let v5150 = colliders_[v3801 + 1u];
														var v5151 = 0f;
														var v5152 = 0u;
														var v5153 = f32();
														loop {
															let v5154 = v5151;
															let v5155 = v5152;
															let v5156 = (v5155 + v5123);
															let v5157 = (v5155 + 1u);
															let v5158 = (v5157 == 3u);
															let v5159 = (select(v5157, 0u, v5158) + v5123);
															let v5160 = v5122.z + v5159;
															let v5161 = pool_[v5160 * 4u];
															let v5162 = pool_[v5160 * 4u + 1u];
															let v5163 = pool_[v5160 * 4u + 2u];
															let v5164 = v5122.z + v5156;
															let v5165 = pool_[v5164 * 4u];
															let v5166 = pool_[v5164 * 4u + 1u];
															let v5167 = pool_[v5164 * 4u + 2u];
															let v5168 = (bitcast<f32>(v5161) - bitcast<f32>(v5165));
															let v5169 = (bitcast<f32>(v5162) - bitcast<f32>(v5166));
															let v5170 = (bitcast<f32>(v5163) - bitcast<f32>(v5167));
															let v5171 = v5150.x * 4u + v5156;
															let v5172 = pool_[v5171];
															let v5173 = v5150.x * 4u + v5159;
															let v5174 = pool_[v5173];
															let v5175 = ((v5168 * f32(i32((u32(i32((v5172 << 22u)) >> 22u) - u32(i32((v5174 << 22u)) >> 22u))))) + (v5169 * f32(i32((u32(i32((v5172 << 12u)) >> 22u) - u32(i32((v5174 << 12u)) >> 22u))))));
															let v5176 = ((v5170 * f32(i32((u32(i32((v5172 << 2u)) >> 22u) - u32(i32((v5174 << 2u)) >> 22u))))) + v5175);
															let v5177 = max(v5154, (select(v5176, (-v5176), v5149) / (((((v5168 * v5168) + (v5169 * v5169)) + (v5170 * v5170)) * 512f) + 1e-36f)));
															if v5158 {
																v5153 = v5177;
																break;
															}
															else {
																v5151 = v5177;
																v5152 = v5157;
																continue;
															}
														}
														let v5178 = (v5153 / sqrt((((v5126 * v5126) + (v5128 * v5128)) + (v5130 * v5130))));
														let v5179 = select(0f, (-sqrt(v5178)), ((v105 * v5178) > 0.25f));
														let v5180 = (v4169 * v5179);
														let v5181 = (v4170 * v5179);
														let v5182 = (v4171 * v5179);
														v5121 = (!(((v5182 * v5182) + ((v5180 * v5180) + (v5181 * v5181))) > 0f));
													}
													let v5183 = (v5117 * v5117);
													let v5184 = select(0.3f, 0.050000012f, v5121);
													let v5185 = select(0.85f, 0.95f, v5121);
													let v5186 = (v5184 + (-1f));
													let v5187 = (v4167 * v5186);
													let v5188 = (abs(v4167) * v5184);
													let v5189 = (v4167 * v4169);
													let v5190 = (v4167 * v4170);
													let v5191 = (v4167 * v4171);
													var v5192 = v4171;
													var v5193 = v4170;
													var v5194 = v4169;
													var v5195 = v4167;
													var v5196 = v4171;
													var v5197 = v4170;
													var v5198 = v4169;
													var v5199 = v4167;
													var v5200 = 1u;
													var v5201 = v5111;
													var v5202 = u32();
													loop {
														let v5203 = v5192;
														let v5204 = v5193;
														let v5205 = v5194;
														let v5206 = v5195;
														let v5207 = v5196;
														let v5208 = v5197;
														let v5209 = v5198;
														let v5210 = v5199;
														let v5211 = v5200;
														let v5212 = v5201;
														let v5213 = colliders_[v3801 + 5u];
														let v5214 = bitcast<f32>(v5213.x);
														let v5215 = bitcast<f32>(v5213.y);
														let v5216 = bitcast<f32>(v5213.z);
														let v5217 = bitcast<f32>(v5213.w);
														let v5218 = colliders_[v3801 + 6u];
														let v5219 = bitcast<f32>(v5218.x);
														let v5220 = bitcast<f32>(v5218.y);
														let v5221 = bitcast<f32>(v5218.z);
														let v5222 = bitcast<f32>(v5218.w);
														let v5223 = colliders_[v3801 + 7u];
														let v5224 = bitcast<f32>(v5223.x);
														let v5225 = bitcast<f32>(v5223.y);
														let v5226 = bitcast<f32>(v5223.z);
														let v5227 = bitcast<f32>(v5223.w);
														let v5228 = colliders_[v3801 + 8u];
														let v5229 = bitcast<f32>(v5228.x);
														let v5230 = bitcast<f32>(v5228.y);
														let v5231 = bitcast<f32>(v5228.z);
														let v5232 = bitcast<f32>(v5228.w);
														let v5233 = colliders_[v3801 + 9u];
														let v5234 = bitcast<f32>(v5233.x);
														let v5235 = bitcast<f32>(v5233.y);
														let v5236 = bitcast<f32>(v5233.z);
														let v5237 = bitcast<f32>(v5233.w);
														let v5238 = colliders_[v3801 + 10u];
														let v5239 = bitcast<f32>(v5238.x);
														let v5240 = colliders_[v3801 + 2u];
														let v5241 = (((v4169 * v5214) + (v4170 * v5215)) + (v4171 * v5216));
														let v5242 = (((v4169 * v5217) + (v4170 * v5219)) + (v4171 * v5220));
														let v5243 = (((v4169 * v5221) + (v4170 * v5222)) + (v4171 * v5224));
														let v5244 = (((v5209 * v5214) + (v5208 * v5215)) + (v5207 * v5216));
														let v5245 = (((v5209 * v5217) + (v5208 * v5219)) + (v5207 * v5220));
														let v5246 = (((v5209 * v5221) + (v5208 * v5222)) + (v5207 * v5224));
														let v5247 = (((v5205 * v5214) + (v5204 * v5215)) + (v5203 * v5216));
														let v5248 = (((v5205 * v5217) + (v5204 * v5219)) + (v5203 * v5220));
														let v5249 = (((v5205 * v5221) + (v5204 * v5222)) + (v5203 * v5224));
														let v5250 = select(0f, (bitcast<f32>(v5240.w) + 0f), (bitcast<f32>(v5240.z) > 0f));
														let v5251 = (((v3846 * v5225) + (v3847 * v5229)) + (v3848 * v5232));
														let v5252 = (((v3846 * v5226) + (v3847 * v5230)) + (v3848 * v5234));
														let v5253 = (((v3846 * v5227) + (v3847 * v5231)) + (v3848 * v5235));
														let v5254 = colliders_[v3801 + 3u];
														let v5255 = colliders_[v3801];
														let v5256 = v5255.x + (v5254.x * u32(min(max((bitcast<f32>(v5254.y) * v5250), 0f), 7f))) * 2u;
														let v5257 = pool_[v5256 * 4u];
														let v5258 = bitcast<f32>(v5257);
														let v5259 = pool_[v5256 * 4u + 1u];
														let v5260 = bitcast<f32>(v5259);
														let v5261 = pool_[v5256 * 4u + 2u];
														let v5262 = bitcast<f32>(v5261);
														let v5263 = pool_[v5256 * 4u + 3u];
														let v5264 = pool_[v5256 * 4u + 4u];
														let v5265 = bitcast<f32>(v5264);
														let v5266 = pool_[v5256 * 4u + 5u];
														let v5267 = bitcast<f32>(v5266);
														let v5268 = pool_[v5256 * 4u + 6u];
														let v5269 = bitcast<f32>(v5268);
														let v5270 = pool_[v5256 * 4u + 7u];
														let v5271 = (v5270 | (v5263 << 3u));
														let v5272 = (v5258 - v5251);
														let v5273 = (v5260 - v5252);
														let v5274 = (v5262 - v5253);
														let v5275 = (v5265 - v5251);
														let v5276 = (v5267 - v5252);
														let v5277 = (v5269 - v5253);
														var v5278 = 3e+38f;
														if (!(((max((v5241 * v5272), (v5241 * v5275)) + max((v5242 * v5273), (v5242 * v5276))) + max((v5243 * v5274), (v5243 * v5277))) <= v5187)) {
															let v5279 = (v5211 > 1u);
															var v5280 = (!v5279);
															if v5279 {
																v5280 = (!(((max((v5244 * v5272), (v5244 * v5275)) + max((v5245 * v5273), (v5245 * v5276))) + max((v5246 * v5274), (v5246 * v5277))) <= (v5186 * v5210)));
															}
															var v5281 = 3e+38f;
															if v5280 {
																let v5282 = (v5211 > 2u);
																var v5283 = (!v5282);
																if v5282 {
																	v5283 = (!(((max((v5247 * v5272), (v5247 * v5275)) + max((v5248 * v5273), (v5248 * v5276))) + max((v5249 * v5274), (v5249 * v5277))) <= (v5186 * v5206)));
																}
																var v5284 = 3e+38f;
																if v5283 {
																	let v5285 = (v5236 * max(max(v5272, ((v5251 - v5265) + 0f)), 0f));
																	let v5286 = (v5237 * max(max(v5273, ((v5252 - v5267) + 0f)), 0f));
																	let v5287 = (v5239 * max(max(v5274, ((v5253 - v5269) + 0f)), 0f));
																	v5284 = (((v5285 * v5285) + (v5286 * v5286)) + (v5287 * v5287));
																}
																v5281 = v5284;
															}
															v5278 = v5281;
														}
														let v5288 = (!(v5250 == 0f));
														let v5289 = (!((((v5221 * ((v5215 * v5220) - (v5216 * v5219))) + (((v5216 * v5217) - (v5214 * v5220)) * v5222)) + (((v5214 * v5219) - (v5215 * v5217)) * v5224)) > 0f));
														let v5290 = (v5211 > 1u);
														let v5291 = (!v5290);
														let v5292 = (v5186 * v5210);
														let v5293 = (v5211 > 2u);
														let v5294 = (!v5293);
														let v5295 = (v5186 * v5206);
														let v5296 = (v5184 * abs(v5210));
														let v5297 = (v5184 * abs(v5206));
														let v5298 = (v5209 * v5210);
														let v5299 = (v5208 * v5210);
														let v5300 = (v5207 * v5210);
														let v5301 = (v5205 * v5206);
														let v5302 = (v5204 * v5206);
														let v5303 = (v5203 * v5206);
														var v5304 = false;
														var v5305 = 0u;
														var v5306 = false;
														var v5307 = 0f;
														var v5308 = 0f;
														var v5309 = 0f;
														var v5310 = v5183;
														var v5311 = false;
														var v5312 = v5278;
														var v5313 = v5271;
														var v5314 = 3e+38f;
														var v5315 = 0u;
														var v5316 = bool();
														var v5317 = u32();
														var v5318 = bool();
														var v5319 = f32();
														var v5320 = f32();
														var v5321 = f32();
														var v5322 = f32();
														var v5323 = bool();
														var v5324 = f32();
														var v5325 = bool();
														loop {
															let v5326 = v5304;
															let v5327 = v5305;
															let v5328 = v5306;
															let v5329 = v5307;
															let v5330 = v5308;
															let v5331 = v5309;
															let v5332 = v5310;
															let v5333 = v5311;
															let v5334 = v5312;
															let v5335 = v5313;
															let v5336 = v5314;
															let v5337 = v5315;
															let v5338 = (v5334 < v5332);
															let v5339 = (v5335 & 7u);
															var v5340 = v5334;
															var v5341 = v5335;
															var v5342 = v5336;
															var v5343 = v5337;
															var v5344 = v5338;
															var v5345 = v5339;
															if (v5338 & (v5339 == 0u)) {
																var v5346 = v5337;
																var v5347 = v5336;
																var v5348 = v5335;
																var v5349 = f32();
																var v5350 = u32();
																var v5351 = bool();
																var v5352 = u32();
																var v5353 = u32();
																var v5354 = f32();
																loop {
																	let v5355 = v5346;
																	let v5356 = v5347;
																	let v5357 = v5348;
																	let v5358 = v5256 + (v5357 >> 3u) * 2u;
																	let v5359 = pool_[v5358 * 4u];
																	let v5360 = pool_[v5358 * 4u + 1u];
																	let v5361 = pool_[v5358 * 4u + 2u];
																	let v5362 = pool_[v5358 * 4u + 3u];
																	let v5363 = pool_[v5358 * 4u + 4u];
																	let v5364 = bitcast<f32>(v5363);
																	let v5365 = pool_[v5358 * 4u + 5u];
																	let v5366 = bitcast<f32>(v5365);
																	let v5367 = pool_[v5358 * 4u + 6u];
																	let v5368 = bitcast<f32>(v5367);
																	let v5369 = pool_[v5358 * 4u + 7u];
																	let v5370 = (v5369 | (v5362 << 3u));
																	let v5371 = (bitcast<f32>(v5359) - v5251);
																	let v5372 = (bitcast<f32>(v5360) - v5252);
																	let v5373 = (bitcast<f32>(v5361) - v5253);
																	let v5374 = (v5364 - v5251);
																	let v5375 = (v5366 - v5252);
																	let v5376 = (v5368 - v5253);
																	var v5377 = 3e+38f;
																	if (!(((max((v5241 * v5371), (v5241 * v5374)) + max((v5242 * v5372), (v5242 * v5375))) + max((v5243 * v5373), (v5243 * v5376))) <= v5187)) {
																		var v5378 = v5291;
																		if v5290 {
																			v5378 = (!(((max((v5244 * v5371), (v5244 * v5374)) + max((v5245 * v5372), (v5245 * v5375))) + max((v5246 * v5373), (v5246 * v5376))) <= v5292));
																		}
																		var v5379 = 3e+38f;
																		if v5378 {
																			var v5380 = v5294;
																			if v5293 {
																				v5380 = (!(((max((v5247 * v5371), (v5247 * v5374)) + max((v5248 * v5372), (v5248 * v5375))) + max((v5249 * v5373), (v5249 * v5376))) <= v5295));
																			}
																			var v5381 = 3e+38f;
																			if v5380 {
																				let v5382 = (v5236 * max(max(v5371, ((v5251 - v5364) + 0f)), 0f));
																				let v5383 = (v5237 * max(max(v5372, ((v5252 - v5366) + 0f)), 0f));
																				let v5384 = (v5239 * max(max(v5373, ((v5253 - v5368) + 0f)), 0f));
																				v5381 = (((v5382 * v5382) + (v5383 * v5383)) + (v5384 * v5384));
																			}
																			v5379 = v5381;
																		}
																		v5377 = v5379;
																	}
																	let v5385 = pool_[v5358 * 4u + 8u];
																	let v5386 = pool_[v5358 * 4u + 9u];
																	let v5387 = pool_[v5358 * 4u + 10u];
																	let v5388 = pool_[v5358 * 4u + 11u];
																	let v5389 = pool_[v5358 * 4u + 12u];
																	let v5390 = bitcast<f32>(v5389);
																	let v5391 = pool_[v5358 * 4u + 13u];
																	let v5392 = bitcast<f32>(v5391);
																	let v5393 = pool_[v5358 * 4u + 14u];
																	let v5394 = bitcast<f32>(v5393);
																	let v5395 = pool_[v5358 * 4u + 15u];
																	let v5396 = (v5395 | (v5388 << 3u));
																	let v5397 = (bitcast<f32>(v5385) - v5251);
																	let v5398 = (bitcast<f32>(v5386) - v5252);
																	let v5399 = (bitcast<f32>(v5387) - v5253);
																	let v5400 = (v5390 - v5251);
																	let v5401 = (v5392 - v5252);
																	let v5402 = (v5394 - v5253);
																	var v5403 = 3e+38f;
																	if (!(((max((v5241 * v5397), (v5241 * v5400)) + max((v5242 * v5398), (v5242 * v5401))) + max((v5243 * v5399), (v5243 * v5402))) <= v5187)) {
																		var v5404 = v5291;
																		if v5290 {
																			v5404 = (!(((max((v5244 * v5397), (v5244 * v5400)) + max((v5245 * v5398), (v5245 * v5401))) + max((v5246 * v5399), (v5246 * v5402))) <= v5292));
																		}
																		var v5405 = 3e+38f;
																		if v5404 {
																			var v5406 = v5294;
																			if v5293 {
																				v5406 = (!(((max((v5247 * v5397), (v5247 * v5400)) + max((v5248 * v5398), (v5248 * v5401))) + max((v5249 * v5399), (v5249 * v5402))) <= v5295));
																			}
																			var v5407 = 3e+38f;
																			if v5406 {
																				let v5408 = (v5236 * max(max(v5397, ((v5251 - v5390) + 0f)), 0f));
																				let v5409 = (v5237 * max(max(v5398, ((v5252 - v5392) + 0f)), 0f));
																				let v5410 = (v5239 * max(max(v5399, ((v5253 - v5394) + 0f)), 0f));
																				v5407 = (((v5408 * v5408) + (v5409 * v5409)) + (v5410 * v5410));
																			}
																			v5405 = v5407;
																		}
																		v5403 = v5405;
																	}
																	let v5411 = (v5377 <= v5403);
																	let v5412 = select(v5377, v5403, v5411);
																	let v5413 = select(v5396, v5370, v5411);
																	let v5414 = select(v5403, v5377, v5411);
																	var v5415 = f32();
																	var v5416 = true;
																	if (!(v5412 < v5332)) {
																		v5415 = min(v5412, v5356);
																		v5416 = false;
																	}
																	var v5417 = v5415;
																	var v5418 = v5355;
																	if v5416 {
																		stack[v5355 * 2u] = select(v5370, v5396, v5411);
																		stack[v5355 * 2u + 1u] = bitcast<u32>(v5412);
																		v5417 = v5356;
																		v5418 = (v5355 + 1u);
																	}
																	let v5419 = (v5414 < v5332);
																	let v5420 = (v5413 & 7u);
																	if (!(v5419 & (v5420 == 0u))) {
																		v5349 = v5417;
																		v5350 = v5418;
																		v5351 = v5419;
																		v5352 = v5420;
																		v5353 = v5413;
																		v5354 = v5414;
																		break;
																	}
																	else {
																		v5346 = v5418;
																		v5347 = v5417;
																		v5348 = v5413;
																		continue;
																	}
																}
																v5340 = v5354;
																v5341 = v5353;
																v5342 = v5349;
																v5343 = v5350;
																v5344 = v5351;
																v5345 = v5352;
															}
															var v5421 = f32();
															var v5422 = true;
															if (!v5344) {
																v5421 = min(v5340, v5342);
																v5422 = false;
															}
															var v5423 = v5326;
															var v5424 = v5327;
															var v5425 = v5328;
															var v5426 = v5329;
															var v5427 = v5330;
															var v5428 = v5331;
															var v5429 = v5332;
															var v5430 = v5333;
															var v5431 = v5421;
															if v5422 {
																var v5432 = v5333;
																var v5433 = v5332;
																var v5434 = v5331;
																var v5435 = v5330;
																var v5436 = v5329;
																var v5437 = v5328;
																var v5438 = v5327;
																var v5439 = v5326;
																if (v5345 != 0u) {
																	let v5440 = (v5341 >> 3u);
																	let v5441 = colliders_[v3801];
																	var v5442 = 0u;
																	var v5443 = v5332;
																	var v5444 = v5331;
																	var v5445 = v5330;
																	var v5446 = v5329;
																	var v5447 = v5328;
																	var v5448 = v5327;
																	var v5449 = v5326;
																	var v5450 = bool();
																	var v5451 = u32();
																	var v5452 = bool();
																	var v5453 = f32();
																	var v5454 = f32();
																	var v5455 = f32();
																	var v5456 = f32();
																	loop {
																		let v5457 = v5442;
																		let v5458 = v5443;
																		let v5459 = v5444;
																		let v5460 = v5445;
																		let v5461 = v5446;
																		let v5462 = v5447;
																		let v5463 = v5448;
																		let v5464 = v5449;
																		let v5465 = (v5457 + v5440);
																		let v5466 = (v5465 * 3u);
																		let v5467 = v5441.z + v5466;
																		let v5468 = pool_[v5467 * 4u];
																		let v5469 = bitcast<f32>(v5468);
																		let v5470 = pool_[v5467 * 4u + 1u];
																		let v5471 = bitcast<f32>(v5470);
																		let v5472 = pool_[v5467 * 4u + 2u];
																		let v5473 = bitcast<f32>(v5472);
																		let v5474 = pool_[v5467 * 4u + 4u];
																		let v5475 = bitcast<f32>(v5474);
																		let v5476 = pool_[v5467 * 4u + 5u];
																		let v5477 = bitcast<f32>(v5476);
																		let v5478 = pool_[v5467 * 4u + 6u];
																		let v5479 = bitcast<f32>(v5478);
																		let v5480 = pool_[v5467 * 4u + 8u];
																		let v5481 = bitcast<f32>(v5480);
																		let v5482 = pool_[v5467 * 4u + 9u];
																		let v5483 = bitcast<f32>(v5482);
																		let v5484 = pool_[v5467 * 4u + 10u];
																		let v5485 = bitcast<f32>(v5484);
																		var v5486 = v5469;
																		var v5487 = v5471;
																		var v5488 = v5473;
																		var v5489 = v5475;
																		var v5490 = v5477;
																		var v5491 = v5479;
																		var v5492 = v5481;
																		var v5493 = v5483;
																		var v5494 = v5485;
																		if v5288 {
																			let v5495 = colliders_[v3801 + 2u];
																			let v5496 = v5495.x + v5466;
																			let v5497 = pool_[v5496 * 4u];
																			let v5498 = pool_[v5496 * 4u + 1u];
																			let v5499 = pool_[v5496 * 4u + 2u];
																			let v5500 = pool_[v5496 * 4u + 4u];
																			let v5501 = pool_[v5496 * 4u + 5u];
																			let v5502 = pool_[v5496 * 4u + 6u];
																			let v5503 = pool_[v5496 * 4u + 8u];
																			let v5504 = pool_[v5496 * 4u + 9u];
																			let v5505 = pool_[v5496 * 4u + 10u];
																			v5486 = (v5469 - (v5250 * bitcast<f32>(v5497)));
																			v5487 = (v5471 - (v5250 * bitcast<f32>(v5498)));
																			v5488 = (v5473 - (v5250 * bitcast<f32>(v5499)));
																			v5489 = (v5475 - (v5250 * bitcast<f32>(v5500)));
																			v5490 = (v5477 - (v5250 * bitcast<f32>(v5501)));
																			v5491 = (v5479 - (v5250 * bitcast<f32>(v5502)));
																			v5492 = (v5481 - (v5250 * bitcast<f32>(v5503)));
																			v5493 = (v5483 - (v5250 * bitcast<f32>(v5504)));
																			v5494 = (v5485 - (v5250 * bitcast<f32>(v5505)));
																		}
																		let v5506 = (v5486 - v5251);
																		let v5507 = (v5487 - v5252);
																		let v5508 = (v5488 - v5253);
																		let v5509 = (v5489 - v5251);
																		let v5510 = (v5490 - v5252);
																		let v5511 = (v5491 - v5253);
																		let v5512 = (v5492 - v5251);
																		let v5513 = (v5493 - v5252);
																		let v5514 = (v5494 - v5253);
																		let v5515 = max(max((((v5241 * v5506) + (v5242 * v5507)) + (v5243 * v5508)), (((v5241 * v5509) + (v5242 * v5510)) + (v5243 * v5511))), (((v5241 * v5512) + (v5242 * v5513)) + (v5243 * v5514)));
																		var v5516 = v5464;
																		var v5517 = v5463;
																		var v5518 = v5462;
																		var v5519 = v5461;
																		var v5520 = v5460;
																		var v5521 = v5459;
																		var v5522 = v5458;
																		if (!(v5515 <= v5187)) {
																			var v5523 = v5291;
																			if v5290 {
																				let v5524 = max(max((((v5244 * v5506) + (v5245 * v5507)) + (v5246 * v5508)), (((v5244 * v5509) + (v5245 * v5510)) + (v5246 * v5511))), (((v5244 * v5512) + (v5245 * v5513)) + (v5246 * v5514)));
																				v5523 = (!(v5524 <= v5292));
																			}
																			var v5525 = v5458;
																			var v5526 = v5459;
																			var v5527 = v5460;
																			var v5528 = v5461;
																			var v5529 = v5462;
																			var v5530 = v5463;
																			var v5531 = v5464;
																			if v5523 {
																				var v5532 = v5294;
																				if v5293 {
																					let v5533 = max(max((((v5247 * v5506) + (v5248 * v5507)) + (v5249 * v5508)), (((v5247 * v5509) + (v5248 * v5510)) + (v5249 * v5511))), (((v5247 * v5512) + (v5248 * v5513)) + (v5249 * v5514)));
																					v5532 = (!(v5533 <= v5295));
																				}
																				var v5534 = v5458;
																				var v5535 = v5459;
																				var v5536 = v5460;
																				var v5537 = v5461;
																				var v5538 = v5462;
																				var v5539 = v5463;
																				var v5540 = v5464;
																				if v5532 {
																					let v5541 = (v5236 * max(max(min(min(v5506, v5509), v5512), (0f - max(max(v5506, v5509), v5512))), 0f));
																					let v5542 = (v5237 * max(max(min(min(v5507, v5510), v5513), (0f - max(max(v5507, v5510), v5513))), 0f));
																					let v5543 = (v5239 * max(max(min(min(v5508, v5511), v5514), (0f - max(max(v5508, v5511), v5514))), 0f));
																					var v5544 = v5458;
																					var v5545 = v5459;
																					var v5546 = v5460;
																					var v5547 = v5461;
																					var v5548 = v5462;
																					var v5549 = v5463;
																					var v5550 = v5464;
																					if (!((((v5541 * v5541) + (v5542 * v5542)) + (v5543 * v5543)) >= v5458)) {
																						let v5551 = (((v5214 * v5506) + (v5217 * v5507)) + (v5221 * v5508));
																						let v5552 = (((v5215 * v5506) + (v5219 * v5507)) + (v5222 * v5508));
																						let v5553 = (((v5216 * v5506) + (v5220 * v5507)) + (v5224 * v5508));
																						let v5554 = (((v5214 * v5509) + (v5217 * v5510)) + (v5221 * v5511));
																						let v5555 = (((v5215 * v5509) + (v5219 * v5510)) + (v5222 * v5511));
																						let v5556 = (((v5216 * v5509) + (v5220 * v5510)) + (v5224 * v5511));
																						let v5557 = (((v5214 * v5512) + (v5217 * v5513)) + (v5221 * v5514));
																						let v5558 = (((v5215 * v5512) + (v5219 * v5513)) + (v5222 * v5514));
																						let v5559 = (((v5216 * v5512) + (v5220 * v5513)) + (v5224 * v5514));
																						let v5560 = (v5554 - v5551);
																						let v5561 = (v5555 - v5552);
																						let v5562 = (v5556 - v5553);
																						let v5563 = (v5557 - v5554);
																						let v5564 = (v5558 - v5555);
																						let v5565 = (v5559 - v5556);
																						let v5566 = (v5551 - v5557);
																						let v5567 = (v5552 - v5558);
																						let v5568 = (v5553 - v5559);
																						let v5569 = ((v5561 * v5565) - (v5562 * v5564));
																						let v5570 = ((v5562 * v5563) - (v5560 * v5565));
																						let v5571 = ((v5560 * v5564) - (v5561 * v5563));
																						let v5572 = inverseSqrt((((v5571 * v5571) + ((v5569 * v5569) + (v5570 * v5570))) + 1e-30f));
																						let v5573 = (v5569 * v5572);
																						let v5574 = (v5570 * v5572);
																						let v5575 = (v5571 * v5572);
																						let v5576 = ((v5553 * v5575) + ((v5551 * v5573) + (v5552 * v5574)));
																						let v5577 = (-v5576);
																						var v5578 = v5458;
																						var v5579 = v5459;
																						var v5580 = v5460;
																						var v5581 = v5461;
																						var v5582 = v5462;
																						var v5583 = v5463;
																						var v5584 = v5464;
																						if (!((v5576 * v5576) >= v5458)) {
																							let v5585 = ((((((v5551 * v5561) - (v5552 * v5560)) * v5575) + ((((v5552 * v5562) - (v5553 * v5561)) * v5573) + (((v5553 * v5560) - (v5551 * v5562)) * v5574))) > 0f) & (((((v5554 * v5564) - (v5555 * v5563)) * v5575) + ((((v5555 * v5565) - (v5556 * v5564)) * v5573) + (((v5556 * v5563) - (v5554 * v5565)) * v5574))) > 0f));
																							let v5586 = ((((((v5557 * v5567) - (v5558 * v5566)) * v5575) + ((((v5558 * v5568) - (v5559 * v5567)) * v5573) + (((v5559 * v5566) - (v5557 * v5568)) * v5574))) > 0f) & v5585);
																							var v5587 = f32();
																							var v5588 = f32();
																							var v5589 = f32();
																							var v5590 = false;
																							var v5591 = true;
																							if (!v5586) {
																								let v5592 = min(max(((-((v5553 * v5562) + ((v5551 * v5560) + (v5552 * v5561)))) / (((v5562 * v5562) + ((v5560 * v5560) + (v5561 * v5561))) + 1e-36f)), 0f), 1f);
																								let v5593 = (v5551 + (v5560 * v5592));
																								let v5594 = (v5552 + (v5561 * v5592));
																								let v5595 = (v5553 + (v5562 * v5592));
																								let v5596 = min(max(((-((v5556 * v5565) + ((v5554 * v5563) + (v5555 * v5564)))) / (((v5565 * v5565) + ((v5563 * v5563) + (v5564 * v5564))) + 1e-36f)), 0f), 1f);
																								let v5597 = (v5554 + (v5563 * v5596));
																								let v5598 = (v5555 + (v5564 * v5596));
																								let v5599 = (v5556 + (v5565 * v5596));
																								let v5600 = (((v5595 * v5595) + ((v5593 * v5593) + (v5594 * v5594))) < ((v5599 * v5599) + ((v5597 * v5597) + (v5598 * v5598))));
																								let v5601 = select(v5597, v5593, v5600);
																								let v5602 = select(v5598, v5594, v5600);
																								let v5603 = select(v5599, v5595, v5600);
																								let v5604 = min(max(((-((v5559 * v5568) + ((v5557 * v5566) + (v5558 * v5567)))) / (((v5568 * v5568) + ((v5566 * v5566) + (v5567 * v5567))) + 1e-36f)), 0f), 1f);
																								let v5605 = (v5557 + (v5566 * v5604));
																								let v5606 = (v5558 + (v5567 * v5604));
																								let v5607 = (v5559 + (v5568 * v5604));
																								let v5608 = (((v5603 * v5603) + ((v5601 * v5601) + (v5602 * v5602))) < ((v5607 * v5607) + ((v5605 * v5605) + (v5606 * v5606))));
																								let v5609 = select(v5605, v5601, v5608);
																								let v5610 = select(v5606, v5602, v5608);
																								let v5611 = select(v5607, v5603, v5608);
																								v5587 = (-v5611);
																								v5588 = (-v5610);
																								v5589 = (-v5609);
																								v5590 = (((v5611 * v5611) + ((v5609 * v5609) + (v5610 * v5610))) < v5458);
																								v5591 = false;
																							}
																							var v5612 = v5587;
																							var v5613 = v5588;
																							var v5614 = v5589;
																							var v5615 = v5590;
																							if v5591 {
																								v5612 = (v5575 * v5577);
																								v5613 = (v5574 * v5577);
																								v5614 = (v5573 * v5577);
																								v5615 = true;
																							}
																							var v5616 = v5458;
																							var v5617 = v5459;
																							var v5618 = v5460;
																							var v5619 = v5461;
																							var v5620 = v5462;
																							var v5621 = v5463;
																							var v5622 = v5464;
																							if v5615 {
																								var v5623 = v5458;
																								var v5624 = v5459;
																								var v5625 = v5460;
																								var v5626 = v5461;
																								var v5627 = v5462;
																								var v5628 = v5463;
																								var v5629 = v5464;
																								if (!((v4167 - (((v4169 * v5614) + (v4170 * v5613)) + (v4171 * v5612))) <= v5188)) {
																									var v5630 = v5291;
																									if v5290 {
																										v5630 = (!((v5210 - (((v5209 * v5614) + (v5208 * v5613)) + (v5207 * v5612))) <= v5296));
																									}
																									var v5631 = v5458;
																									var v5632 = v5459;
																									var v5633 = v5460;
																									var v5634 = v5461;
																									var v5635 = v5462;
																									var v5636 = v5463;
																									var v5637 = v5464;
																									if v5630 {
																										var v5638 = v5294;
																										if v5293 {
																											v5638 = (!((v5206 - (((v5205 * v5614) + (v5204 * v5613)) + (v5203 * v5612))) <= v5297));
																										}
																										var v5639 = v5458;
																										var v5640 = v5459;
																										var v5641 = v5460;
																										var v5642 = v5461;
																										var v5643 = v5462;
																										var v5644 = v5463;
																										var v5645 = v5464;
																										if v5638 {
																											let v5646 = (((v5573 * v5614) + (v5574 * v5613)) + (v5575 * v5612));
																											var v5647 = 0f;
																											if v5120 {
																												let v5648 = (v5289 != (v5646 > 0f));
																												let v5649 = colliders_[v3801 + 1u];
																												var v5650 = 0f;
																												var v5651 = 0u;
																												var v5652 = f32();
																												loop {
																													let v5653 = v5650;
																													let v5654 = v5651;
																													let v5655 = (v5654 + v5466);
																													let v5656 = (v5654 + 1u);
																													let v5657 = (v5656 == 3u);
																													let v5658 = (select(v5656, 0u, v5657) + v5466);
																													let v5659 = v5441.z + v5658;
																													let v5660 = pool_[v5659 * 4u];
																													let v5661 = pool_[v5659 * 4u + 1u];
																													let v5662 = pool_[v5659 * 4u + 2u];
																													let v5663 = v5441.z + v5655;
																													let v5664 = pool_[v5663 * 4u];
																													let v5665 = pool_[v5663 * 4u + 1u];
																													let v5666 = pool_[v5663 * 4u + 2u];
																													let v5667 = (bitcast<f32>(v5660) - bitcast<f32>(v5664));
																													let v5668 = (bitcast<f32>(v5661) - bitcast<f32>(v5665));
																													let v5669 = (bitcast<f32>(v5662) - bitcast<f32>(v5666));
																													let v5670 = v5649.x * 4u + v5655;
																													let v5671 = pool_[v5670];
																													let v5672 = v5649.x * 4u + v5658;
																													let v5673 = pool_[v5672];
																													let v5674 = ((v5667 * f32(i32((u32(i32((v5671 << 22u)) >> 22u) - u32(i32((v5673 << 22u)) >> 22u))))) + (v5668 * f32(i32((u32(i32((v5671 << 12u)) >> 22u) - u32(i32((v5673 << 12u)) >> 22u))))));
																													let v5675 = ((v5669 * f32(i32((u32(i32((v5671 << 2u)) >> 22u) - u32(i32((v5673 << 2u)) >> 22u))))) + v5674);
																													let v5676 = max(v5653, (select((-v5675), v5675, v5648) / (((((v5667 * v5667) + (v5668 * v5668)) + (v5669 * v5669)) * 512f) + 1e-36f)));
																													if v5657 {
																														v5652 = v5676;
																														break;
																													}
																													else {
																														v5650 = v5676;
																														v5651 = v5656;
																														continue;
																													}
																												}
																												v5647 = v5652;
																											}
																											let v5677 = ((v5216 * v5575) + ((v5214 * v5573) + (v5215 * v5574)));
																											let v5678 = ((v5220 * v5575) + ((v5217 * v5573) + (v5219 * v5574)));
																											let v5679 = ((v5224 * v5575) + ((v5221 * v5573) + (v5222 * v5574)));
																											let v5680 = (v5646 < 0f);
																											let v5681 = abs(v5646);
																											let v5682 = select(0f, (v5647 * 2f), (!(v5647 <= (v5119 * sqrt(((v5679 * v5679) + ((v5677 * v5677) + (v5678 * v5678))))))));
																											let v5683 = ((v4171 * v5575) + ((v4169 * v5573) + (v4170 * v5574)));
																											let v5684 = select(v5683, (-v5683), v5680);
																											var v5685 = v5458;
																											var v5686 = v5459;
																											var v5687 = v5460;
																											var v5688 = v5461;
																											var v5689 = v5462;
																											var v5690 = v5463;
																											var v5691 = v5464;
																											if select((!(v5681 >= v4167)), true, (!(v5684 > v5185))) {
																												let v5692 = (v5189 - v5614);
																												let v5693 = (v5190 - v5613);
																												let v5694 = (v5191 - v5612);
																												let v5695 = ((((v5227 * v5692) + (v5231 * v5693)) + (v5235 * v5694)) * v5682);
																												let v5696 = ((((v5226 * v5692) + (v5230 * v5693)) + (v5234 * v5694)) * v5682);
																												let v5697 = ((((v5225 * v5692) + (v5229 * v5693)) + (v5232 * v5694)) * v5682);
																												var v5698 = v5458;
																												var v5699 = v5459;
																												var v5700 = v5460;
																												var v5701 = v5461;
																												var v5702 = v5462;
																												var v5703 = v5463;
																												var v5704 = v5464;
																												if (!((2f - (v5684 * 2f)) < ((v5695 * v5695) + ((v5697 * v5697) + (v5696 * v5696))))) {
																													var v5705 = true;
																													if v5290 {
																														let v5706 = ((v5207 * v5575) + ((v5209 * v5573) + (v5208 * v5574)));
																														let v5707 = select(v5706, (-v5706), v5680);
																														var v5708 = false;
																														if select((!(v5681 >= v5210)), true, (!(v5707 > v5185))) {
																															let v5709 = (v5298 - v5614);
																															let v5710 = (v5299 - v5613);
																															let v5711 = (v5300 - v5612);
																															let v5712 = ((((v5227 * v5709) + (v5231 * v5710)) + (v5235 * v5711)) * v5682);
																															let v5713 = ((((v5226 * v5709) + (v5230 * v5710)) + (v5234 * v5711)) * v5682);
																															let v5714 = ((((v5225 * v5709) + (v5229 * v5710)) + (v5232 * v5711)) * v5682);
																															v5708 = (!((2f - (v5707 * 2f)) < ((v5712 * v5712) + ((v5714 * v5714) + (v5713 * v5713)))));
																														}
																														v5705 = v5708;
																													}
																													var v5715 = v5458;
																													var v5716 = v5459;
																													var v5717 = v5460;
																													var v5718 = v5461;
																													var v5719 = v5462;
																													var v5720 = v5463;
																													var v5721 = v5464;
																													if v5705 {
																														var v5722 = true;
																														if v5293 {
																															let v5723 = ((v5203 * v5575) + ((v5205 * v5573) + (v5204 * v5574)));
																															let v5724 = select(v5723, (-v5723), v5680);
																															var v5725 = false;
																															if select((!(v5681 >= v5206)), true, (!(v5724 > v5185))) {
																																let v5726 = (v5301 - v5614);
																																let v5727 = (v5302 - v5613);
																																let v5728 = (v5303 - v5612);
																																let v5729 = ((((v5227 * v5726) + (v5231 * v5727)) + (v5235 * v5728)) * v5682);
																																let v5730 = ((((v5226 * v5726) + (v5230 * v5727)) + (v5234 * v5728)) * v5682);
																																let v5731 = ((((v5225 * v5726) + (v5229 * v5727)) + (v5232 * v5728)) * v5682);
																																v5725 = (!((2f - (v5724 * 2f)) < ((v5729 * v5729) + ((v5731 * v5731) + (v5730 * v5730)))));
																															}
																															v5722 = v5725;
																														}
																														var v5732 = v5458;
																														var v5733 = v5459;
																														var v5734 = v5460;
																														var v5735 = v5461;
																														var v5736 = v5462;
																														var v5737 = v5463;
																														var v5738 = v5464;
																														if v5722 {
																															let v5739 = (((v5614 * v5614) + (v5613 * v5613)) + (v5612 * v5612));
																															let v5740 = (v5739 > 1e-24f);
																															v5732 = v5739;
																															v5733 = select(v5573, v5614, v5740);
																															v5734 = select(v5574, v5613, v5740);
																															v5735 = select(v5575, v5612, v5740);
																															v5736 = true;
																															v5737 = v5465;
																															v5738 = ((v5646 * v5646) < (v5739 * 0.9999f));
																														}
																														v5715 = v5732;
																														v5716 = v5733;
																														v5717 = v5734;
																														v5718 = v5735;
																														v5719 = v5736;
																														v5720 = v5737;
																														v5721 = v5738;
																													}
																													v5698 = v5715;
																													v5699 = v5716;
																													v5700 = v5717;
																													v5701 = v5718;
																													v5702 = v5719;
																													v5703 = v5720;
																													v5704 = v5721;
																												}
																												v5685 = v5698;
																												v5686 = v5699;
																												v5687 = v5700;
																												v5688 = v5701;
																												v5689 = v5702;
																												v5690 = v5703;
																												v5691 = v5704;
																											}
																											v5639 = v5685;
																											v5640 = v5686;
																											v5641 = v5687;
																											v5642 = v5688;
																											v5643 = v5689;
																											v5644 = v5690;
																											v5645 = v5691;
																										}
																										v5631 = v5639;
																										v5632 = v5640;
																										v5633 = v5641;
																										v5634 = v5642;
																										v5635 = v5643;
																										v5636 = v5644;
																										v5637 = v5645;
																									}
																									v5623 = v5631;
																									v5624 = v5632;
																									v5625 = v5633;
																									v5626 = v5634;
																									v5627 = v5635;
																									v5628 = v5636;
																									v5629 = v5637;
																								}
																								v5616 = v5623;
																								v5617 = v5624;
																								v5618 = v5625;
																								v5619 = v5626;
																								v5620 = v5627;
																								v5621 = v5628;
																								v5622 = v5629;
																							}
																							v5578 = v5616;
																							v5579 = v5617;
																							v5580 = v5618;
																							v5581 = v5619;
																							v5582 = v5620;
																							v5583 = v5621;
																							v5584 = v5622;
																						}
																						v5544 = v5578;
																						v5545 = v5579;
																						v5546 = v5580;
																						v5547 = v5581;
																						v5548 = v5582;
																						v5549 = v5583;
																						v5550 = v5584;
																					}
																					v5534 = v5544;
																					v5535 = v5545;
																					v5536 = v5546;
																					v5537 = v5547;
																					v5538 = v5548;
																					v5539 = v5549;
																					v5540 = v5550;
																				}
																				v5525 = v5534;
																				v5526 = v5535;
																				v5527 = v5536;
																				v5528 = v5537;
																				v5529 = v5538;
																				v5530 = v5539;
																				v5531 = v5540;
																			}
																			v5516 = v5531;
																			v5517 = v5530;
																			v5518 = v5529;
																			v5519 = v5528;
																			v5520 = v5527;
																			v5521 = v5526;
																			v5522 = v5525;
																		}
																		let v5741 = (v5457 + 1u);
																		if (v5741 == v5345) {
																			v5450 = v5516;
																			v5451 = v5517;
																			v5452 = v5518;
																			v5453 = v5519;
																			v5454 = v5520;
																			v5455 = v5521;
																			v5456 = v5522;
																			break;
																		}
																		else {
																			v5442 = v5741;
																			v5443 = v5522;
																			v5444 = v5521;
																			v5445 = v5520;
																			v5446 = v5519;
																			v5447 = v5518;
																			v5448 = v5517;
																			v5449 = v5516;
																			continue;
																		}
																	}
																	v5432 = true;
																	v5433 = v5456;
																	v5434 = v5455;
																	v5435 = v5454;
																	v5436 = v5453;
																	v5437 = v5452;
																	v5438 = v5451;
																	v5439 = v5450;
																}
																v5423 = v5439;
																v5424 = v5438;
																v5425 = v5437;
																v5426 = v5436;
																v5427 = v5435;
																v5428 = v5434;
																v5429 = v5433;
																v5430 = v5432;
																v5431 = v5342;
															}
															let v5742 = (!v5423);
															var v5743 = u32();
															var v5744 = u32();
															var v5745 = f32();
															var v5746 = true;
															if (v5343 != 0u) {
																let v5747 = (v5343 + 4294967295u);
																let v5748 = stack[v5747 * 2u];
																let v5749 = stack[v5747 * 2u + 1u];
																v5743 = v5747;
																v5744 = v5748;
																v5745 = bitcast<f32>(v5749);
																v5746 = false;
															}
															if v5746 {
																v5316 = v5423;
																v5317 = v5424;
																v5318 = v5425;
																v5319 = v5426;
																v5320 = v5427;
																v5321 = v5428;
																v5322 = v5429;
																v5323 = v5430;
																v5324 = v5431;
																v5325 = v5742;
																break;
															}
															else {
																v5304 = v5423;
																v5305 = v5424;
																v5306 = v5425;
																v5307 = v5426;
																v5308 = v5427;
																v5309 = v5428;
																v5310 = v5429;
																v5311 = v5430;
																v5312 = v5745;
																v5313 = v5744;
																v5314 = v5431;
																v5315 = v5743;
																continue;
															}
														}
														let v5750 = select(select(max(sqrt(v5324), v5117), v5117, v5323), sqrt(v5322), v5318);
														let v5751 = inverseSqrt((((v5319 * v5319) + ((v5320 * v5320) + (v5321 * v5321))) + 1e-30f));
														let v5752 = (v5321 * v5751);
														let v5753 = (v5320 * v5751);
														let v5754 = (v5319 * v5751);
														var v5755 = v5212;
														var v5756 = u32();
														var v5757 = f32();
														var v5758 = f32();
														var v5759 = f32();
														var v5760 = f32();
														var v5761 = true;
														if (v5750 < v5117) {
															var v5762 = true;
															if (v5121 & v5316) {
																let v5763 = (v5750 * 0.25f);
																let v5764 = (v5750 - v5763);
																let v5765 = (v3846 - (v5764 * v5752));
																let v5766 = (v3847 - (v5764 * v5753));
																let v5767 = (v3848 - (v5764 * v5754));
																let v5768 = (v5763 * 0.95f);
																let v5769 = ((v5232 * v5767) + ((v5225 * v5765) + (v5229 * v5766)));
																let v5770 = ((v5234 * v5767) + ((v5226 * v5765) + (v5230 * v5766)));
																let v5771 = ((v5235 * v5767) + ((v5227 * v5765) + (v5231 * v5766)));
																let v5772 = (v5236 * max(max((v5258 - v5769), ((v5769 - v5265) + 0f)), 0f));
																let v5773 = (v5237 * max(max((v5260 - v5770), ((v5770 - v5267) + 0f)), 0f));
																let v5774 = (v5239 * max(max((v5262 - v5771), ((v5771 - v5269) + 0f)), 0f));
																var v5775 = false;
																var v5776 = (v5768 * v5768);
																var v5777 = false;
																var v5778 = ((v5774 * v5774) + ((v5772 * v5772) + (v5773 * v5773)));
																var v5779 = v5271;
																var v5780 = 3e+38f;
																var v5781 = 0u;
																var v5782 = bool();
																var v5783 = f32();
																var v5784 = bool();
																var v5785 = f32();
																loop {
																	let v5786 = v5775;
																	let v5787 = v5776;
																	let v5788 = v5777;
																	let v5789 = v5778;
																	let v5790 = v5779;
																	let v5791 = v5780;
																	let v5792 = v5781;
																	let v5793 = (v5789 < v5787);
																	let v5794 = (v5790 & 7u);
																	var v5795 = v5789;
																	var v5796 = v5790;
																	var v5797 = v5791;
																	var v5798 = v5792;
																	var v5799 = v5793;
																	var v5800 = v5794;
																	if (v5793 & (v5794 == 0u)) {
																		var v5801 = v5792;
																		var v5802 = v5791;
																		var v5803 = v5790;
																		var v5804 = f32();
																		var v5805 = u32();
																		var v5806 = bool();
																		var v5807 = u32();
																		var v5808 = u32();
																		var v5809 = f32();
																		loop {
																			let v5810 = v5801;
																			let v5811 = v5802;
																			let v5812 = v5803;
																			let v5813 = v5256 + (v5812 >> 3u) * 2u;
																			let v5814 = pool_[v5813 * 4u];
																			let v5815 = pool_[v5813 * 4u + 1u];
																			let v5816 = pool_[v5813 * 4u + 2u];
																			let v5817 = pool_[v5813 * 4u + 3u];
																			let v5818 = pool_[v5813 * 4u + 4u];
																			let v5819 = pool_[v5813 * 4u + 5u];
																			let v5820 = pool_[v5813 * 4u + 6u];
																			let v5821 = pool_[v5813 * 4u + 7u];
																			let v5822 = (v5821 | (v5817 << 3u));
																			let v5823 = (v5236 * max(max((bitcast<f32>(v5814) - v5769), ((v5769 - bitcast<f32>(v5818)) + 0f)), 0f));
																			let v5824 = (v5237 * max(max((bitcast<f32>(v5815) - v5770), ((v5770 - bitcast<f32>(v5819)) + 0f)), 0f));
																			let v5825 = (v5239 * max(max((bitcast<f32>(v5816) - v5771), ((v5771 - bitcast<f32>(v5820)) + 0f)), 0f));
																			let v5826 = (((v5823 * v5823) + (v5824 * v5824)) + (v5825 * v5825));
																			let v5827 = pool_[v5813 * 4u + 8u];
																			let v5828 = pool_[v5813 * 4u + 9u];
																			let v5829 = pool_[v5813 * 4u + 10u];
																			let v5830 = pool_[v5813 * 4u + 11u];
																			let v5831 = pool_[v5813 * 4u + 12u];
																			let v5832 = pool_[v5813 * 4u + 13u];
																			let v5833 = pool_[v5813 * 4u + 14u];
																			let v5834 = pool_[v5813 * 4u + 15u];
																			let v5835 = (v5834 | (v5830 << 3u));
																			let v5836 = (v5236 * max(max((bitcast<f32>(v5827) - v5769), ((v5769 - bitcast<f32>(v5831)) + 0f)), 0f));
																			let v5837 = (v5237 * max(max((bitcast<f32>(v5828) - v5770), ((v5770 - bitcast<f32>(v5832)) + 0f)), 0f));
																			let v5838 = (v5239 * max(max((bitcast<f32>(v5829) - v5771), ((v5771 - bitcast<f32>(v5833)) + 0f)), 0f));
																			let v5839 = (((v5836 * v5836) + (v5837 * v5837)) + (v5838 * v5838));
																			let v5840 = (v5826 <= v5839);
																			let v5841 = select(v5826, v5839, v5840);
																			let v5842 = select(v5835, v5822, v5840);
																			let v5843 = select(v5839, v5826, v5840);
																			var v5844 = f32();
																			var v5845 = true;
																			if (!(v5841 < v5787)) {
																				v5844 = min(v5841, v5811);
																				v5845 = false;
																			}
																			var v5846 = v5844;
																			var v5847 = v5810;
																			if v5845 {
																				stack[v5810 * 2u] = select(v5822, v5835, v5840);
																				stack[v5810 * 2u + 1u] = bitcast<u32>(v5841);
																				v5846 = v5811;
																				v5847 = (v5810 + 1u);
																			}
																			let v5848 = (v5843 < v5787);
																			let v5849 = (v5842 & 7u);
																			if (!(v5848 & (v5849 == 0u))) {
																				v5804 = v5846;
																				v5805 = v5847;
																				v5806 = v5848;
																				v5807 = v5849;
																				v5808 = v5842;
																				v5809 = v5843;
																				break;
																			}
																			else {
																				v5801 = v5847;
																				v5802 = v5846;
																				v5803 = v5842;
																				continue;
																			}
																		}
																		v5795 = v5809;
																		v5796 = v5808;
																		v5797 = v5804;
																		v5798 = v5805;
																		v5799 = v5806;
																		v5800 = v5807;
																	}
																	var v5850 = f32();
																	var v5851 = true;
																	if (!v5799) {
																		v5850 = min(v5795, v5797);
																		v5851 = false;
																	}
																	var v5852 = v5786;
																	var v5853 = v5787;
																	var v5854 = v5788;
																	var v5855 = v5850;
																	if v5851 {
																		var v5856 = v5788;
																		var v5857 = v5787;
																		var v5858 = v5786;
																		if (v5800 != 0u) {
																			let v5859 = (v5796 >> 3u);
																			let v5860 = colliders_[v3801];
																			var v5861 = 0u;
																			var v5862 = v5787;
																			var v5863 = v5786;
																			var v5864 = bool();
																			var v5865 = f32();
																			loop {
																				let v5866 = v5861;
																				let v5867 = v5862;
																				let v5868 = v5863;
																				let v5869 = ((v5866 + v5859) * 3u);
																				let v5870 = v5860.z + v5869;
																				let v5871 = pool_[v5870 * 4u];
																				let v5872 = bitcast<f32>(v5871);
																				let v5873 = pool_[v5870 * 4u + 1u];
																				let v5874 = bitcast<f32>(v5873);
																				let v5875 = pool_[v5870 * 4u + 2u];
																				let v5876 = bitcast<f32>(v5875);
																				let v5877 = pool_[v5870 * 4u + 4u];
																				let v5878 = bitcast<f32>(v5877);
																				let v5879 = pool_[v5870 * 4u + 5u];
																				let v5880 = bitcast<f32>(v5879);
																				let v5881 = pool_[v5870 * 4u + 6u];
																				let v5882 = bitcast<f32>(v5881);
																				let v5883 = pool_[v5870 * 4u + 8u];
																				let v5884 = bitcast<f32>(v5883);
																				let v5885 = pool_[v5870 * 4u + 9u];
																				let v5886 = bitcast<f32>(v5885);
																				let v5887 = pool_[v5870 * 4u + 10u];
																				let v5888 = bitcast<f32>(v5887);
																				var v5889 = v5872;
																				var v5890 = v5874;
																				var v5891 = v5876;
																				var v5892 = v5878;
																				var v5893 = v5880;
																				var v5894 = v5882;
																				var v5895 = v5884;
																				var v5896 = v5886;
																				var v5897 = v5888;
																				if v5288 {
																					let v5898 = colliders_[v3801 + 2u];
																					let v5899 = v5898.x + v5869;
																					let v5900 = pool_[v5899 * 4u];
																					let v5901 = pool_[v5899 * 4u + 1u];
																					let v5902 = pool_[v5899 * 4u + 2u];
																					let v5903 = pool_[v5899 * 4u + 4u];
																					let v5904 = pool_[v5899 * 4u + 5u];
																					let v5905 = pool_[v5899 * 4u + 6u];
																					let v5906 = pool_[v5899 * 4u + 8u];
																					let v5907 = pool_[v5899 * 4u + 9u];
																					let v5908 = pool_[v5899 * 4u + 10u];
																					v5889 = (v5872 - (v5250 * bitcast<f32>(v5900)));
																					v5890 = (v5874 - (v5250 * bitcast<f32>(v5901)));
																					v5891 = (v5876 - (v5250 * bitcast<f32>(v5902)));
																					v5892 = (v5878 - (v5250 * bitcast<f32>(v5903)));
																					v5893 = (v5880 - (v5250 * bitcast<f32>(v5904)));
																					v5894 = (v5882 - (v5250 * bitcast<f32>(v5905)));
																					v5895 = (v5884 - (v5250 * bitcast<f32>(v5906)));
																					v5896 = (v5886 - (v5250 * bitcast<f32>(v5907)));
																					v5897 = (v5888 - (v5250 * bitcast<f32>(v5908)));
																				}
																				let v5909 = (v5889 - v5769);
																				let v5910 = (v5890 - v5770);
																				let v5911 = (v5891 - v5771);
																				let v5912 = (v5892 - v5769);
																				let v5913 = (v5893 - v5770);
																				let v5914 = (v5894 - v5771);
																				let v5915 = (v5895 - v5769);
																				let v5916 = (v5896 - v5770);
																				let v5917 = (v5897 - v5771);
																				let v5918 = (v5236 * max(max(min(min(v5909, v5912), v5915), (0f - max(max(v5909, v5912), v5915))), 0f));
																				let v5919 = (v5237 * max(max(min(min(v5910, v5913), v5916), (0f - max(max(v5910, v5913), v5916))), 0f));
																				let v5920 = (v5239 * max(max(min(min(v5911, v5914), v5917), (0f - max(max(v5911, v5914), v5917))), 0f));
																				var v5921 = v5868;
																				var v5922 = v5867;
																				if (!((((v5918 * v5918) + (v5919 * v5919)) + (v5920 * v5920)) >= v5867)) {
																					let v5923 = (((v5214 * v5909) + (v5217 * v5910)) + (v5221 * v5911));
																					let v5924 = (((v5215 * v5909) + (v5219 * v5910)) + (v5222 * v5911));
																					let v5925 = (((v5216 * v5909) + (v5220 * v5910)) + (v5224 * v5911));
																					let v5926 = (((v5214 * v5912) + (v5217 * v5913)) + (v5221 * v5914));
																					let v5927 = (((v5215 * v5912) + (v5219 * v5913)) + (v5222 * v5914));
																					let v5928 = (((v5216 * v5912) + (v5220 * v5913)) + (v5224 * v5914));
																					let v5929 = (((v5214 * v5915) + (v5217 * v5916)) + (v5221 * v5917));
																					let v5930 = (((v5215 * v5915) + (v5219 * v5916)) + (v5222 * v5917));
																					let v5931 = (((v5216 * v5915) + (v5220 * v5916)) + (v5224 * v5917));
																					let v5932 = (v5926 - v5923);
																					let v5933 = (v5927 - v5924);
																					let v5934 = (v5928 - v5925);
																					let v5935 = (v5929 - v5926);
																					let v5936 = (v5930 - v5927);
																					let v5937 = (v5931 - v5928);
																					let v5938 = (v5923 - v5929);
																					let v5939 = (v5924 - v5930);
																					let v5940 = (v5925 - v5931);
																					let v5941 = ((v5933 * v5937) - (v5934 * v5936));
																					let v5942 = ((v5934 * v5935) - (v5932 * v5937));
																					let v5943 = ((v5932 * v5936) - (v5933 * v5935));
																					let v5944 = inverseSqrt((((v5943 * v5943) + ((v5941 * v5941) + (v5942 * v5942))) + 1e-30f));
																					let v5945 = (v5941 * v5944);
																					let v5946 = (v5942 * v5944);
																					let v5947 = (v5943 * v5944);
																					let v5948 = ((v5925 * v5947) + ((v5923 * v5945) + (v5924 * v5946)));
																					let v5949 = (-v5948);
																					var v5950 = v5867;
																					var v5951 = v5868;
																					if (!((v5948 * v5948) >= v5867)) {
																						let v5952 = ((((((v5923 * v5933) - (v5924 * v5932)) * v5947) + ((((v5924 * v5934) - (v5925 * v5933)) * v5945) + (((v5925 * v5932) - (v5923 * v5934)) * v5946))) > 0f) & (((((v5926 * v5936) - (v5927 * v5935)) * v5947) + ((((v5927 * v5937) - (v5928 * v5936)) * v5945) + (((v5928 * v5935) - (v5926 * v5937)) * v5946))) > 0f));
																						let v5953 = ((((((v5929 * v5939) - (v5930 * v5938)) * v5947) + ((((v5930 * v5940) - (v5931 * v5939)) * v5945) + (((v5931 * v5938) - (v5929 * v5940)) * v5946))) > 0f) & v5952);
																						var v5954 = f32();
																						var v5955 = f32();
																						var v5956 = f32();
																						var v5957 = false;
																						var v5958 = true;
																						if (!v5953) {
																							let v5959 = min(max(((-((v5925 * v5934) + ((v5923 * v5932) + (v5924 * v5933)))) / (((v5934 * v5934) + ((v5932 * v5932) + (v5933 * v5933))) + 1e-36f)), 0f), 1f);
																							let v5960 = (v5923 + (v5932 * v5959));
																							let v5961 = (v5924 + (v5933 * v5959));
																							let v5962 = (v5925 + (v5934 * v5959));
																							let v5963 = min(max(((-((v5928 * v5937) + ((v5926 * v5935) + (v5927 * v5936)))) / (((v5937 * v5937) + ((v5935 * v5935) + (v5936 * v5936))) + 1e-36f)), 0f), 1f);
																							let v5964 = (v5926 + (v5935 * v5963));
																							let v5965 = (v5927 + (v5936 * v5963));
																							let v5966 = (v5928 + (v5937 * v5963));
																							let v5967 = (((v5962 * v5962) + ((v5960 * v5960) + (v5961 * v5961))) < ((v5966 * v5966) + ((v5964 * v5964) + (v5965 * v5965))));
																							let v5968 = select(v5964, v5960, v5967);
																							let v5969 = select(v5965, v5961, v5967);
																							let v5970 = select(v5966, v5962, v5967);
																							let v5971 = min(max(((-((v5931 * v5940) + ((v5929 * v5938) + (v5930 * v5939)))) / (((v5940 * v5940) + ((v5938 * v5938) + (v5939 * v5939))) + 1e-36f)), 0f), 1f);
																							let v5972 = (v5929 + (v5938 * v5971));
																							let v5973 = (v5930 + (v5939 * v5971));
																							let v5974 = (v5931 + (v5940 * v5971));
																							let v5975 = (((v5970 * v5970) + ((v5968 * v5968) + (v5969 * v5969))) < ((v5974 * v5974) + ((v5972 * v5972) + (v5973 * v5973))));
																							let v5976 = select(v5972, v5968, v5975);
																							let v5977 = select(v5973, v5969, v5975);
																							let v5978 = select(v5974, v5970, v5975);
																							v5954 = (-v5978);
																							v5955 = (-v5977);
																							v5956 = (-v5976);
																							v5957 = (((v5978 * v5978) + ((v5976 * v5976) + (v5977 * v5977))) < v5867);
																							v5958 = false;
																						}
																						var v5979 = v5954;
																						var v5980 = v5955;
																						var v5981 = v5956;
																						var v5982 = v5957;
																						if v5958 {
																							v5979 = (v5947 * v5949);
																							v5980 = (v5946 * v5949);
																							v5981 = (v5945 * v5949);
																							v5982 = true;
																						}
																						var v5983 = v5867;
																						var v5984 = v5868;
																						if v5982 {
																							v5983 = (((v5981 * v5981) + (v5980 * v5980)) + (v5979 * v5979));
																							v5984 = true;
																						}
																						v5950 = v5983;
																						v5951 = v5984;
																					}
																					v5921 = v5951;
																					v5922 = v5950;
																				}
																				let v5985 = (v5866 + 1u);
																				if (v5985 == v5800) {
																					v5864 = v5921;
																					v5865 = v5922;
																					break;
																				}
																				else {
																					v5861 = v5985;
																					v5862 = v5922;
																					v5863 = v5921;
																					continue;
																				}
																			}
																			v5856 = true;
																			v5857 = v5865;
																			v5858 = v5864;
																		}
																		v5852 = v5858;
																		v5853 = v5857;
																		v5854 = v5856;
																		v5855 = v5797;
																	}
																	var v5986 = u32();
																	var v5987 = u32();
																	var v5988 = f32();
																	var v5989 = true;
																	if (v5798 != 0u) {
																		let v5990 = (v5798 + 4294967295u);
																		let v5991 = stack[v5990 * 2u];
																		let v5992 = stack[v5990 * 2u + 1u];
																		v5986 = v5990;
																		v5987 = v5991;
																		v5988 = bitcast<f32>(v5992);
																		v5989 = false;
																	}
																	if v5989 {
																		v5782 = v5852;
																		v5783 = v5853;
																		v5784 = v5854;
																		v5785 = v5855;
																		break;
																	}
																	else {
																		v5775 = v5852;
																		v5776 = v5853;
																		v5777 = v5854;
																		v5778 = v5988;
																		v5779 = v5987;
																		v5780 = v5855;
																		v5781 = v5986;
																		continue;
																	}
																}
																v5762 = (!(select(select(max(sqrt(v5785), v5768), v5768, v5784), sqrt(v5783), v5782) < v5768));
															}
															var v5993 = v5212;
															if v5762 {
																var v5994 = u32();
																var v5995 = u32();
																var v5996 = f32();
																var v5997 = f32();
																var v5998 = f32();
																var v5999 = f32();
																var v6000 = f32();
																var v6001 = f32();
																var v6002 = f32();
																var v6003 = u32();
																var v6004 = false;
																var v6005 = true;
																if v3295 {
																	let v6006 = colliders_[v3801 + 19u];
																	let v6007 = bitcast<f32>(v6006.z);
																	let v6008 = bitcast<f32>(v6006.w);
																	let v6009 = colliders_[v3801 + 20u];
																	let v6010 = bitcast<f32>(v6009.x);
																	let v6011 = bitcast<f32>(v6009.y);
																	let v6012 = bitcast<f32>(v6009.z);
																	let v6013 = bitcast<f32>(v6009.w);
																	let v6014 = colliders_[v3801 + 21u];
																	let v6015 = bitcast<f32>(v6014.x);
																	let v6016 = bitcast<f32>(v6014.y);
																	let v6017 = bitcast<f32>(v6014.z);
																	let v6018 = (((v5752 * v6007) + (v5753 * v6011)) + (v5754 * v6015));
																	let v6019 = (((v5752 * v6008) + (v5753 * v6012)) + (v5754 * v6016));
																	let v6020 = (((v5752 * v6010) + (v5753 * v6013)) + (v5754 * v6017));
																	let v6021 = (((v6007 * 0f) + (v6011 * 0f)) + (v6015 * 0f));
																	let v6022 = (((v6008 * 0f) + (v6012 * 0f)) + (v6016 * 0f));
																	let v6023 = (((v6010 * 0f) + (v6013 * 0f)) + (v6017 * 0f));
																	let v6024 = ((v5317 << 12u) | v3800);
																	var v6025 = 0u;
																	var v6026 = true;
																	if (v5212 != 0u) {
																		let v6027 = (v5750 * v6018);
																		let v6028 = (v5750 * v6019);
																		let v6029 = (v5750 * v6020);
																		var v6030 = 0u;
																		var v6031 = bool();
																		var v6032 = u32();
																		loop {
																			let v6033 = v6030;
																			let v6034 = v6033 * 2u;
																			let v6035 = stack[v6034 * 4u + 67u];
																			let v6036 = bitcast<f32>(v6035);
																			var v6037 = u32();
																			var v6038 = true;
																			var v6039 = v6033;
																			var v6040 = true;
																			if (v6036 <= v5750) {
																				let v6041 = stack[v6034 * 4u + 64u];
																				let v6042 = stack[v6034 * 4u + 65u];
																				let v6043 = stack[v6034 * 4u + 66u];
																				var v6044 = u32();
																				var v6045 = false;
																				var v6046 = true;
																				if (!((v6036 - ((v6029 * bitcast<f32>(v6043)) + ((v6027 * bitcast<f32>(v6041)) + (v6028 * bitcast<f32>(v6042))))) <= (abs(v6036) * 0.3f))) {
																					let v6047 = (v6033 + 1u);
																					v6044 = v6047;
																					v6045 = true;
																					v6046 = (v6047 == v5212);
																				}
																				v6037 = v6044;
																				v6038 = v6045;
																				v6039 = v5212;
																				v6040 = v6046;
																			}
																			if v6040 {
																				v6031 = v6038;
																				v6032 = v6039;
																				break;
																			}
																			else {
																				v6030 = v6037;
																				continue;
																			}
																		}
																		v6025 = v6032;
																		v6026 = v6031;
																	}
																	var v6048 = v5212;
																	var v6049 = u32();
																	var v6050 = f32();
																	var v6051 = f32();
																	var v6052 = f32();
																	var v6053 = f32();
																	var v6054 = f32();
																	var v6055 = f32();
																	var v6056 = f32();
																	var v6057 = u32();
																	var v6058 = false;
																	if v6026 {
																		var v6059 = v6025;
																		var v6060 = v6024;
																		var v6061 = v6023;
																		var v6062 = v6022;
																		var v6063 = v6021;
																		var v6064 = v5750;
																		var v6065 = v6020;
																		var v6066 = v6019;
																		var v6067 = v6018;
																		if (v6025 < v5212) {
																			let v6068 = (abs(v5750) * 0.3f);
																			var v6069 = v6025;
																			var v6070 = v6025;
																			var v6071 = v6024;
																			var v6072 = v6023;
																			var v6073 = v6022;
																			var v6074 = v6021;
																			var v6075 = v5750;
																			var v6076 = v6020;
																			var v6077 = v6019;
																			var v6078 = v6018;
																			var v6079 = f32();
																			var v6080 = f32();
																			var v6081 = f32();
																			var v6082 = f32();
																			var v6083 = f32();
																			var v6084 = f32();
																			var v6085 = f32();
																			var v6086 = u32();
																			var v6087 = u32();
																			loop {
																				let v6088 = v6069;
																				let v6089 = v6070;
																				let v6090 = v6071;
																				let v6091 = v6072;
																				let v6092 = v6073;
																				let v6093 = v6074;
																				let v6094 = v6075;
																				let v6095 = v6076;
																				let v6096 = v6077;
																				let v6097 = v6078;
																				let v6098 = v6088 * 2u;
																				let v6099 = stack[v6098 * 4u + 64u];
																				let v6100 = bitcast<f32>(v6099);
																				let v6101 = stack[v6098 * 4u + 65u];
																				let v6102 = bitcast<f32>(v6101);
																				let v6103 = stack[v6098 * 4u + 66u];
																				let v6104 = bitcast<f32>(v6103);
																				let v6105 = stack[v6098 * 4u + 67u];
																				let v6106 = bitcast<f32>(v6105);
																				var v6107 = v6097;
																				var v6108 = v6096;
																				var v6109 = v6095;
																				var v6110 = v6094;
																				var v6111 = v6093;
																				var v6112 = v6092;
																				var v6113 = v6091;
																				var v6114 = v6090;
																				var v6115 = v6089;
																				if (!((v5750 - ((v6020 * (v6104 * v6106)) + ((v6018 * (v6100 * v6106)) + (v6019 * (v6102 * v6106))))) <= v6068)) {
																					let v6116 = stack[v6098 * 4u + 71u];
																					let v6117 = stack[v6098 * 4u + 70u];
																					let v6118 = stack[v6098 * 4u + 69u];
																					let v6119 = stack[v6098 * 4u + 68u];
																					let v6120 = v6089 * 2u;
																					stack[v6120 * 4u + 64u] = bitcast<u32>(v6097);
																					stack[v6120 * 4u + 65u] = bitcast<u32>(v6096);
																					stack[v6120 * 4u + 66u] = bitcast<u32>(v6095);
																					stack[v6120 * 4u + 67u] = bitcast<u32>(v6094);
																					stack[v6120 * 4u + 68u] = bitcast<u32>(v6093);
																					stack[v6120 * 4u + 69u] = bitcast<u32>(v6092);
																					stack[v6120 * 4u + 70u] = bitcast<u32>(v6091);
																					stack[v6120 * 4u + 71u] = v6090;
																					v6107 = v6100;
																					v6108 = v6102;
																					v6109 = v6104;
																					v6110 = v6106;
																					v6111 = bitcast<f32>(v6119);
																					v6112 = bitcast<f32>(v6118);
																					v6113 = bitcast<f32>(v6117);
																					v6114 = v6116;
																					v6115 = (v6089 + 1u);
																				}
																				let v6121 = (v6088 + 1u);
																				if (v6121 == v5212) {
																					v6079 = v6107;
																					v6080 = v6108;
																					v6081 = v6109;
																					v6082 = v6110;
																					v6083 = v6111;
																					v6084 = v6112;
																					v6085 = v6113;
																					v6086 = v6114;
																					v6087 = v6115;
																					break;
																				}
																				else {
																					v6069 = v6121;
																					v6070 = v6115;
																					v6071 = v6114;
																					v6072 = v6113;
																					v6073 = v6112;
																					v6074 = v6111;
																					v6075 = v6110;
																					v6076 = v6109;
																					v6077 = v6108;
																					v6078 = v6107;
																					continue;
																				}
																			}
																			v6059 = v6087;
																			v6060 = v6086;
																			v6061 = v6085;
																			v6062 = v6084;
																			v6063 = v6083;
																			v6064 = v6082;
																			v6065 = v6081;
																			v6066 = v6080;
																			v6067 = v6079;
																		}
																		v6048 = v6059;
																		v6049 = v6060;
																		v6050 = v6061;
																		v6051 = v6062;
																		v6052 = v6063;
																		v6053 = v6064;
																		v6054 = v6065;
																		v6055 = v6066;
																		v6056 = v6067;
																		v6057 = v6059;
																		v6058 = (v6059 < 4u);
																	}
																	v5994 = v6048;
																	v5995 = v6049;
																	v5996 = v6050;
																	v5997 = v6051;
																	v5998 = v6052;
																	v5999 = v6053;
																	v6000 = v6054;
																	v6001 = v6055;
																	v6002 = v6056;
																	v6003 = v6057;
																	v6004 = v6058;
																	v6005 = false;
																}
																var v6122 = v5994;
																var v6123 = v5995;
																var v6124 = v5996;
																var v6125 = v5997;
																var v6126 = v5998;
																var v6127 = v5999;
																var v6128 = v6000;
																var v6129 = v6001;
																var v6130 = v6002;
																var v6131 = v6003;
																var v6132 = v6004;
																if v6005 {
																	let v6133 = colliders_[v3801 + 1u];
																	let v6134 = (v5317 * 3u);
																	let v6135 = v6133.x * 4u + v6134;
																	let v6136 = pool_[v6135];
																	let v6137 = pool_[v6135 + 1u];
																	let v6138 = pool_[v6135 + 2u];
																	let v6139 = ((v6137 | v6136) | v6138);
																	var v6140 = v5754;
																	var v6141 = v5753;
																	var v6142 = v5752;
																	var v6143 = v5750;
																	if ((v6139 & 1073741823u) != 0u) {
																		let v6144 = colliders_[v3801];
																		let v6145 = (v3848 - (v5750 * v5754));
																		let v6146 = (v3847 - (v5750 * v5753));
																		let v6147 = (v3846 - (v5750 * v5752));
																		let v6148 = v6144.z + v6134;
																		let v6149 = pool_[v6148 * 4u];
																		let v6150 = bitcast<f32>(v6149);
																		let v6151 = pool_[v6148 * 4u + 1u];
																		let v6152 = bitcast<f32>(v6151);
																		let v6153 = pool_[v6148 * 4u + 2u];
																		let v6154 = bitcast<f32>(v6153);
																		let v6155 = ((((v5214 * v6150) + (v5217 * v6152)) + (v5221 * v6154)) - v6147);
																		let v6156 = ((((v5215 * v6150) + (v5219 * v6152)) + (v5222 * v6154)) - v6146);
																		let v6157 = ((((v5216 * v6150) + (v5220 * v6152)) + (v5224 * v6154)) - v6145);
																		stack[0u] = bitcast<u32>(v6155);
																		stack[1u] = bitcast<u32>(v6156);
																		stack[2u] = bitcast<u32>(v6157);
																		let v6158 = pool_[v6148 * 4u + 4u];
																		let v6159 = bitcast<f32>(v6158);
																		let v6160 = pool_[v6148 * 4u + 5u];
																		let v6161 = bitcast<f32>(v6160);
																		let v6162 = pool_[v6148 * 4u + 6u];
																		let v6163 = bitcast<f32>(v6162);
																		let v6164 = ((((v5214 * v6159) + (v5217 * v6161)) + (v5221 * v6163)) - v6147);
																		let v6165 = ((((v5215 * v6159) + (v5219 * v6161)) + (v5222 * v6163)) - v6146);
																		let v6166 = ((((v5216 * v6159) + (v5220 * v6161)) + (v5224 * v6163)) - v6145);
																		stack[3u] = bitcast<u32>(v6164);
																		stack[4u] = bitcast<u32>(v6165);
																		stack[5u] = bitcast<u32>(v6166);
																		let v6167 = pool_[v6148 * 4u + 8u];
																		let v6168 = bitcast<f32>(v6167);
																		let v6169 = pool_[v6148 * 4u + 9u];
																		let v6170 = bitcast<f32>(v6169);
																		let v6171 = pool_[v6148 * 4u + 10u];
																		let v6172 = bitcast<f32>(v6171);
																		let v6173 = ((((v5214 * v6168) + (v5217 * v6170)) + (v5221 * v6172)) - v6147);
																		let v6174 = ((((v5215 * v6168) + (v5219 * v6170)) + (v5222 * v6172)) - v6146);
																		let v6175 = ((((v5216 * v6168) + (v5220 * v6170)) + (v5224 * v6172)) - v6145);
																		stack[6u] = bitcast<u32>(v6173);
																		stack[7u] = bitcast<u32>(v6174);
																		stack[8u] = bitcast<u32>(v6175);
																		let v6176 = (v6164 - v6155);
																		let v6177 = (v6165 - v6156);
																		let v6178 = (v6166 - v6157);
																		let v6179 = (v6173 - v6155);
																		let v6180 = (v6174 - v6156);
																		let v6181 = (v6175 - v6157);
																		let v6182 = ((v6177 * v6181) - (v6178 * v6180));
																		let v6183 = ((v6178 * v6179) - (v6176 * v6181));
																		let v6184 = ((v6176 * v6180) - (v6177 * v6179));
																		var v6185 = 1f;
																		if v5316 {
																			let v6186 = inverseSqrt((((v6184 * v6184) + ((v6182 * v6182) + (v6183 * v6183))) + 1e-30f));
																			v6185 = ((v5754 * (v6184 * v6186)) + ((v5752 * (v6182 * v6186)) + (v5753 * (v6183 * v6186))));
																		}
																		var v6187 = v5752;
																		var v6188 = v5753;
																		var v6189 = v5754;
																		if v5316 {
																			let v6190 = inverseSqrt((((v6184 * v6184) + ((v6182 * v6182) + (v6183 * v6183))) + 1e-30f));
																			let v6191 = select(1f, (-1f), (v6185 < 0f));
																			v6187 = (v6191 * (v6182 * v6190));
																			v6188 = (v6191 * (v6183 * v6190));
																			v6189 = (v6191 * (v6184 * v6190));
																		}
																		let v6192 = (((v5214 * v6187) + (v5215 * v6188)) + (v5216 * v6189));
																		let v6193 = (((v5217 * v6187) + (v5219 * v6188)) + (v5220 * v6189));
																		let v6194 = (((v5221 * v6187) + (v5222 * v6188)) + (v5224 * v6189));
																		let v6195 = (v6159 - v6150);
																		let v6196 = (v6161 - v6152);
																		let v6197 = (v6163 - v6154);
																		let v6198 = (v6168 - v6150);
																		let v6199 = (v6170 - v6152);
																		let v6200 = (v6172 - v6154);
																		let v6201 = sqrt(((v6194 * v6194) + ((v6192 * v6192) + (v6193 * v6193))));
																		let v6202 = select(v6201, (-v6201), (((((v6195 * v6199) - (v6196 * v6198)) * v6194) + ((((v6196 * v6200) - (v6197 * v6199)) * v6192) + (((v6197 * v6198) - (v6195 * v6200)) * v6193))) < 0f));
																		let v6203 = (v6202 * 0.001953125f);
																		let v6204 = (1f / (((v6182 * v6187) + (v6183 * v6188)) + (v6184 * v6189)));
																		let v6205 = min(min(v5236, v5237), v5239);
																		let v6206 = max(max((((v5214 * v5214) + (v5215 * v5215)) + (v5216 * v5216)), (((v5217 * v5217) + (v5219 * v5219)) + (v5220 * v5220))), (((v5221 * v5221) + (v5222 * v5222)) + (v5224 * v5224)));
																		let v6207 = ((!(v6205 == 0f)) & ((v6205 * v6205) > (v6206 * 0.6f)));
																		var v6208 = 0u;
																		var v6209 = f32();
																		var v6210 = f32();
																		var v6211 = f32();
																		var v6212 = f32();
																		var v6213 = f32();
																		var v6214 = f32();
																		var v6215 = f32();
																		var v6216 = f32();
																		var v6217 = u32();
																		loop {
																			let v6218 = v6208;
																			let v6219 = v6209;
																			let v6220 = v6210;
																			let v6221 = v6211;
																			let v6222 = v6212;
																			var v6223 = u32();
																			var v6224 = v6222;
																			var v6225 = v6221;
																			var v6226 = v6220;
																			var v6227 = v6219;
																			var v6228 = true;
																			if (v6218 != 3u) {
																				let v6229 = (v6218 + 1u);
																				let v6230 = v6135 + v6218;
																				let v6231 = pool_[v6230];
																				let v6232 = f32(i32(u32(i32((v6231 << 22u)) >> 22u)));
																				let v6233 = f32(i32(u32(i32((v6231 << 12u)) >> 22u)));
																				let v6234 = f32(i32(u32(i32((v6231 << 2u)) >> 22u)));
																				let v6235 = (v6203 * ((v5227 * v6234) + ((v5225 * v6232) + (v5226 * v6233))));
																				let v6236 = (v6203 * ((v5231 * v6234) + ((v5229 * v6232) + (v5230 * v6233))));
																				let v6237 = (v6203 * ((v5235 * v6234) + ((v5232 * v6232) + (v5234 * v6233))));
																				let v6238 = v6218 * 3u;
																				stack[v6238 + 9u] = bitcast<u32>(v6235);
																				stack[v6238 + 10u] = bitcast<u32>(v6236);
																				stack[v6238 + 11u] = bitcast<u32>(v6237);
																				let v6239 = select(v6207, true, (!(((v6237 * v6237) + ((v6235 * v6235) + (v6236 * v6236))) > 0.09f)));
																				let v6240 = (!v6239);
																				var v6241 = v5750;
																				var v6242 = v5752;
																				var v6243 = v5753;
																				var v6244 = v5754;
																				if v6239 {
																					let v6245 = ((v6218 + 2u) % 3u) * 3u;
																					let v6246 = stack[v6245];
																					let v6247 = stack[v6245 + 1u];
																					let v6248 = stack[v6245 + 2u];
																					let v6249 = select(v6229, 0u, (v6229 == 3u)) * 3u;
																					let v6250 = stack[v6249];
																					let v6251 = bitcast<f32>(v6250);
																					let v6252 = stack[v6249 + 1u];
																					let v6253 = bitcast<f32>(v6252);
																					let v6254 = stack[v6249 + 2u];
																					let v6255 = bitcast<f32>(v6254);
																					let v6256 = (bitcast<f32>(v6246) - v6251);
																					let v6257 = (bitcast<f32>(v6247) - v6253);
																					let v6258 = (bitcast<f32>(v6248) - v6255);
																					let v6259 = (v6204 * ((v6188 * v6258) - (v6189 * v6257)));
																					let v6260 = (v6204 * ((v6189 * v6256) - (v6187 * v6258)));
																					let v6261 = (v6204 * ((v6187 * v6257) - (v6188 * v6256)));
																					let v6262 = v6218 * 3u;
																					stack[v6262 + 18u] = bitcast<u32>(v6259);
																					stack[v6262 + 19u] = bitcast<u32>(v6260);
																					stack[v6262 + 20u] = bitcast<u32>(v6261);
																					local1[v6218] = bitcast<u32>((-((v6255 * v6261) + ((v6251 * v6259) + (v6253 * v6260)))));
																					v6241 = v6219;
																					v6242 = v6220;
																					v6243 = v6221;
																					v6244 = v6222;
																				}
																				v6223 = v6229;
																				v6224 = v6244;
																				v6225 = v6243;
																				v6226 = v6242;
																				v6227 = v6241;
																				v6228 = v6240;
																			}
																			if v6228 {
																				v6213 = v6224;
																				v6214 = v6225;
																				v6215 = v6226;
																				v6216 = v6227;
																				v6217 = v6218;
																				break;
																			}
																			else {
																				v6208 = v6223;
																				v6209 = v6227;
																				v6210 = v6226;
																				v6211 = v6225;
																				v6212 = v6224;
																				continue;
																			}
																		}
																		var v6263 = v6213;
																		var v6264 = v6214;
																		var v6265 = v6215;
																		var v6266 = v6216;
																		if (v6217 > 2u) {
																			var v6267 = 0u;
																			var v6268 = 0f;
																			var v6269 = 0f;
																			var v6270 = 0f;
																			var v6271 = 0f;
																			var v6272 = f32();
																			var v6273 = f32();
																			var v6274 = f32();
																			var v6275 = f32();
																			loop {
																				let v6276 = v6267;
																				let v6277 = v6268;
																				let v6278 = v6269;
																				let v6279 = v6270;
																				let v6280 = v6271;
																				let v6281 = (v6276 + 1u);
																				let v6282 = (v6281 == 3u);
																				let v6283 = select(v6281, 0u, v6282);
																				let v6284 = v6276 * 3u;
																				let v6285 = stack[v6284];
																				let v6286 = stack[v6284 + 1u];
																				let v6287 = stack[v6284 + 2u];
																				let v6288 = v6283 * 3u;
																				let v6289 = stack[v6288];
																				let v6290 = stack[v6288 + 1u];
																				let v6291 = stack[v6288 + 2u];
																				let v6292 = (bitcast<f32>(v6285) - bitcast<f32>(v6289));
																				let v6293 = (bitcast<f32>(v6286) - bitcast<f32>(v6290));
																				let v6294 = (bitcast<f32>(v6287) - bitcast<f32>(v6291));
																				let v6295 = v6276 * 3u;
																				let v6296 = stack[v6295 + 9u];
																				let v6297 = stack[v6295 + 10u];
																				let v6298 = stack[v6295 + 11u];
																				let v6299 = v6283 * 3u;
																				let v6300 = stack[v6299 + 9u];
																				let v6301 = stack[v6299 + 10u];
																				let v6302 = stack[v6299 + 11u];
																				let v6303 = (((v6292 * (bitcast<f32>(v6296) - bitcast<f32>(v6300))) + (v6293 * (bitcast<f32>(v6297) - bitcast<f32>(v6301)))) + (v6294 * (bitcast<f32>(v6298) - bitcast<f32>(v6302))));
																				let v6304 = ((v6303 * 0.5f) * min(max((4f - ((abs(v6303) * 4f) / (sqrt((((v6292 * v6292) + (v6293 * v6293)) + (v6294 * v6294))) * 0.7f))), 0f), 1f));
																				let v6305 = local1[v6276];
																				let v6306 = bitcast<f32>(v6305);
																				let v6307 = local1[v6283];
																				let v6308 = bitcast<f32>(v6307);
																				let v6309 = (v6277 + ((v6306 * v6308) * v6304));
																				let v6310 = v6276 * 3u;
																				let v6311 = stack[v6310 + 18u];
																				let v6312 = stack[v6310 + 19u];
																				let v6313 = stack[v6310 + 20u];
																				let v6314 = v6283 * 3u;
																				let v6315 = stack[v6314 + 18u];
																				let v6316 = stack[v6314 + 19u];
																				let v6317 = stack[v6314 + 20u];
																				let v6318 = (v6278 + (((v6308 * bitcast<f32>(v6311)) + (v6306 * bitcast<f32>(v6315))) * v6304));
																				let v6319 = (v6279 + (((v6308 * bitcast<f32>(v6312)) + (v6306 * bitcast<f32>(v6316))) * v6304));
																				let v6320 = (v6280 + (((v6308 * bitcast<f32>(v6313)) + (v6306 * bitcast<f32>(v6317))) * v6304));
																				if v6282 {
																					v6272 = v6309;
																					v6273 = v6318;
																					v6274 = v6319;
																					v6275 = v6320;
																					break;
																				}
																				else {
																					v6267 = v6281;
																					v6268 = v6309;
																					v6269 = v6318;
																					v6270 = v6319;
																					v6271 = v6320;
																					continue;
																				}
																			}
																			var v6321 = v5754;
																			var v6322 = v5753;
																			var v6323 = v5752;
																			var v6324 = v5750;
																			if (!(v6272 >= 0f)) {
																				let v6325 = min(max((((v6272 * 2f) / v140) + 2f), 0f), 1f);
																				let v6326 = ((v6189 * v6275) + ((v6188 * v6274) + (v6187 * v6273)));
																				let v6327 = (v6187 - ((v6273 - (v6187 * v6326)) * v6325));
																				let v6328 = (v6188 - ((v6274 - (v6188 * v6326)) * v6325));
																				let v6329 = (v6189 - ((v6275 - (v6189 * v6326)) * v6325));
																				let v6330 = inverseSqrt((((v6329 * v6329) + ((v6327 * v6327) + (v6328 * v6328))) + 1e-30f));
																				v6321 = (v6329 * v6330);
																				v6322 = (v6328 * v6330);
																				v6323 = (v6327 * v6330);
																				v6324 = (v5750 + (abs(v6185) * min((-v6272), v140)));
																			}
																			v6263 = v6321;
																			v6264 = v6322;
																			v6265 = v6323;
																			v6266 = v6324;
																		}
																		v6140 = v6263;
																		v6141 = v6264;
																		v6142 = v6265;
																		v6143 = v6266;
																	}
																	var v6331 = u32();
																	var v6332 = u32();
																	var v6333 = f32();
																	var v6334 = f32();
																	var v6335 = f32();
																	var v6336 = f32();
																	var v6337 = f32();
																	var v6338 = f32();
																	var v6339 = f32();
																	var v6340 = u32();
																	var v6341 = v6004;
																	var v6342 = true;
																	if v5325 {
																		let v6343 = colliders_[v3801];
																		let v6344 = v6343.z + v6134;
																		let v6345 = ((v5216 * v5754) + ((v5214 * v5752) + (v5215 * v5753)));
																		let v6346 = ((v5220 * v5754) + ((v5217 * v5752) + (v5219 * v5753)));
																		let v6347 = ((v5224 * v5754) + ((v5221 * v5752) + (v5222 * v5753)));
																		let v6348 = pool_[v6344 * 4u];
																		let v6349 = bitcast<f32>(v6348);
																		let v6350 = pool_[v6344 * 4u + 1u];
																		let v6351 = bitcast<f32>(v6350);
																		let v6352 = pool_[v6344 * 4u + 2u];
																		let v6353 = bitcast<f32>(v6352);
																		let v6354 = pool_[v6344 * 4u + 4u];
																		let v6355 = pool_[v6344 * 4u + 5u];
																		let v6356 = pool_[v6344 * 4u + 6u];
																		let v6357 = (bitcast<f32>(v6354) - v6349);
																		let v6358 = (bitcast<f32>(v6355) - v6351);
																		let v6359 = (bitcast<f32>(v6356) - v6353);
																		let v6360 = pool_[v6344 * 4u + 8u];
																		let v6361 = pool_[v6344 * 4u + 9u];
																		let v6362 = pool_[v6344 * 4u + 10u];
																		let v6363 = (bitcast<f32>(v6360) - v6349);
																		let v6364 = (bitcast<f32>(v6361) - v6351);
																		let v6365 = (bitcast<f32>(v6362) - v6353);
																		let v6366 = (((v6347 * ((v6357 * v6364) - (v6358 * v6363))) + ((v6345 * ((v6358 * v6365) - (v6359 * v6364))) + (v6346 * ((v6359 * v6363) - (v6357 * v6365))))) < 0f);
																		var v6367 = 0f;
																		var v6368 = 0u;
																		var v6369 = f32();
																		loop {
																			let v6370 = v6367;
																			let v6371 = v6368;
																			let v6372 = (v6371 + v6134);
																			let v6373 = (v6371 + 1u);
																			let v6374 = (v6373 == 3u);
																			let v6375 = (select(v6373, 0u, v6374) + v6134);
																			let v6376 = v6343.z + v6375;
																			let v6377 = pool_[v6376 * 4u];
																			let v6378 = pool_[v6376 * 4u + 1u];
																			let v6379 = pool_[v6376 * 4u + 2u];
																			let v6380 = v6343.z + v6372;
																			let v6381 = pool_[v6380 * 4u];
																			let v6382 = pool_[v6380 * 4u + 1u];
																			let v6383 = pool_[v6380 * 4u + 2u];
																			let v6384 = (bitcast<f32>(v6377) - bitcast<f32>(v6381));
																			let v6385 = (bitcast<f32>(v6378) - bitcast<f32>(v6382));
																			let v6386 = (bitcast<f32>(v6379) - bitcast<f32>(v6383));
																			let v6387 = v6133.x * 4u + v6372;
																			let v6388 = pool_[v6387];
																			let v6389 = v6133.x * 4u + v6375;
																			let v6390 = pool_[v6389];
																			let v6391 = ((v6384 * f32(i32((u32(i32((v6388 << 22u)) >> 22u) - u32(i32((v6390 << 22u)) >> 22u))))) + (v6385 * f32(i32((u32(i32((v6388 << 12u)) >> 22u) - u32(i32((v6390 << 12u)) >> 22u))))));
																			let v6392 = ((v6386 * f32(i32((u32(i32((v6388 << 2u)) >> 22u) - u32(i32((v6390 << 2u)) >> 22u))))) + v6391);
																			let v6393 = max(v6370, (select(v6392, (-v6392), v6366) / (((((v6384 * v6384) + (v6385 * v6385)) + (v6386 * v6386)) * 512f) + 1e-36f)));
																			if v6374 {
																				v6369 = v6393;
																				break;
																			}
																			else {
																				v6367 = v6393;
																				v6368 = v6373;
																				continue;
																			}
																		}
																		let v6394 = colliders_[v3801 + 25u];
																		var v6395 = v5212;
																		var v6396 = u32();
																		var v6397 = f32();
																		var v6398 = f32();
																		var v6399 = f32();
																		var v6400 = f32();
																		var v6401 = f32();
																		var v6402 = f32();
																		var v6403 = f32();
																		var v6404 = u32();
																		var v6405 = v6004;
																		if (!(bitcast<f32>(v6394.y) > 0f)) {
																			let v6406 = (v6369 / sqrt(((v6347 * v6347) + ((v6345 * v6345) + (v6346 * v6346)))));
																			let v6407 = select(0f, (-sqrt(v6406)), ((v105 * v6406) > 0.25f));
																			let v6408 = (v5754 * v6407);
																			let v6409 = (v5753 * v6407);
																			let v6410 = (v5752 * v6407);
																			let v6411 = colliders_[v3801 + 26u];
																			let v6412 = (v137 * bitcast<f32>(v6411.y));
																			let v6413 = (v137 * bitcast<f32>(v6411.z));
																			let v6414 = (v137 * bitcast<f32>(v6411.w));
																			let v6415 = select((v6414 * 1e+06f), v6414, v138);
																			let v6416 = (v6143 + (v105 * min((((((v6412 + v6413) + v6415) * 0.7853982f) / (((v6412 * v6415) + ((v6412 * v6413) + (v6413 * v6415))) + 1e-20f)) * 0.03f), 0.1f)));
																			let v6417 = colliders_[v3801 + 19u];
																			let v6418 = bitcast<f32>(v6417.z);
																			let v6419 = bitcast<f32>(v6417.w);
																			let v6420 = colliders_[v3801 + 20u];
																			let v6421 = bitcast<f32>(v6420.x);
																			let v6422 = bitcast<f32>(v6420.y);
																			let v6423 = bitcast<f32>(v6420.z);
																			let v6424 = bitcast<f32>(v6420.w);
																			let v6425 = colliders_[v3801 + 21u];
																			let v6426 = bitcast<f32>(v6425.x);
																			let v6427 = bitcast<f32>(v6425.y);
																			let v6428 = bitcast<f32>(v6425.z);
																			let v6429 = (((v6142 * v6418) + (v6141 * v6422)) + (v6140 * v6426));
																			let v6430 = (((v6142 * v6419) + (v6141 * v6423)) + (v6140 * v6427));
																			let v6431 = (((v6142 * v6421) + (v6141 * v6424)) + (v6140 * v6428));
																			let v6432 = (((v6410 * v6418) + (v6409 * v6422)) + (v6408 * v6426));
																			let v6433 = (((v6410 * v6419) + (v6409 * v6423)) + (v6408 * v6427));
																			let v6434 = (((v6410 * v6421) + (v6409 * v6424)) + (v6408 * v6428));
																			let v6435 = ((v5317 << 12u) | v3800);
																			var v6436 = 0u;
																			var v6437 = true;
																			if (v5212 != 0u) {
																				let v6438 = (!((((v6432 * v6432) + (v6433 * v6433)) + (v6434 * v6434)) == 0f));
																				let v6439 = (v6429 * v6416);
																				let v6440 = (v6430 * v6416);
																				let v6441 = (v6431 * v6416);
																				var v6442 = 0u;
																				var v6443 = bool();
																				var v6444 = u32();
																				loop {
																					let v6445 = v6442;
																					let v6446 = v6445 * 2u;
																					let v6447 = stack[v6446 * 4u + 67u];
																					let v6448 = bitcast<f32>(v6447);
																					var v6449 = u32();
																					var v6450 = true;
																					var v6451 = v6445;
																					var v6452 = true;
																					if (v6448 <= v6416) {
																						let v6453 = stack[v6446 * 4u + 64u];
																						let v6454 = bitcast<f32>(v6453);
																						let v6455 = stack[v6446 * 4u + 65u];
																						let v6456 = bitcast<f32>(v6455);
																						let v6457 = stack[v6446 * 4u + 66u];
																						let v6458 = bitcast<f32>(v6457);
																						let v6459 = (((v6429 * v6454) + (v6430 * v6456)) + (v6431 * v6458));
																						var v6460 = bool();
																						var v6461 = false;
																						var v6462 = true;
																						if v6438 {
																							var v6463 = bool();
																							var v6464 = false;
																							if (!(v6459 > 0.48f)) {
																								v6463 = ((v6448 - ((v6441 * v6458) + ((v6439 * v6454) + (v6440 * v6456)))) <= (abs(v6448) * 0.3f));
																								v6464 = true;
																							}
																							v6460 = v6463;
																							v6461 = v6464;
																							v6462 = false;
																						}
																						var v6465 = v6460;
																						var v6466 = v6461;
																						if v6462 {
																							v6465 = (v6459 > 0.95f);
																							v6466 = true;
																						}
																						var v6467 = u32();
																						var v6468 = v6462;
																						var v6469 = true;
																						if v6466 {
																							var v6470 = u32();
																							var v6471 = false;
																							var v6472 = true;
																							if (!v6465) {
																								let v6473 = (v6445 + 1u);
																								v6470 = v6473;
																								v6471 = true;
																								v6472 = (v6473 == v5212);
																							}
																							v6467 = v6470;
																							v6468 = v6471;
																							v6469 = v6472;
																						}
																						v6449 = v6467;
																						v6450 = v6468;
																						v6451 = v5212;
																						v6452 = v6469;
																					}
																					if v6452 {
																						v6443 = v6450;
																						v6444 = v6451;
																						break;
																					}
																					else {
																						v6442 = v6449;
																						continue;
																					}
																				}
																				v6436 = v6444;
																				v6437 = v6443;
																			}
																			var v6474 = v5212;
																			var v6475 = u32();
																			var v6476 = f32();
																			var v6477 = f32();
																			var v6478 = f32();
																			var v6479 = f32();
																			var v6480 = f32();
																			var v6481 = f32();
																			var v6482 = f32();
																			var v6483 = u32();
																			var v6484 = v6004;
																			if v6437 {
																				var v6485 = v6436;
																				var v6486 = v6435;
																				var v6487 = v6434;
																				var v6488 = v6433;
																				var v6489 = v6432;
																				var v6490 = v6416;
																				var v6491 = v6431;
																				var v6492 = v6430;
																				var v6493 = v6429;
																				if (v6436 < v5212) {
																					let v6494 = (abs(v6416) * 0.3f);
																					var v6495 = v6436;
																					var v6496 = v6436;
																					var v6497 = v6435;
																					var v6498 = v6434;
																					var v6499 = v6433;
																					var v6500 = v6432;
																					var v6501 = v6416;
																					var v6502 = v6431;
																					var v6503 = v6430;
																					var v6504 = v6429;
																					var v6505 = f32();
																					var v6506 = f32();
																					var v6507 = f32();
																					var v6508 = f32();
																					var v6509 = f32();
																					var v6510 = f32();
																					var v6511 = f32();
																					var v6512 = u32();
																					var v6513 = u32();
																					loop {
																						let v6514 = v6495;
																						let v6515 = v6496;
																						let v6516 = v6497;
																						let v6517 = v6498;
																						let v6518 = v6499;
																						let v6519 = v6500;
																						let v6520 = v6501;
																						let v6521 = v6502;
																						let v6522 = v6503;
																						let v6523 = v6504;
																						let v6524 = v6514 * 2u;
																						let v6525 = stack[v6524 * 4u + 64u];
																						let v6526 = bitcast<f32>(v6525);
																						let v6527 = stack[v6524 * 4u + 65u];
																						let v6528 = bitcast<f32>(v6527);
																						let v6529 = stack[v6524 * 4u + 66u];
																						let v6530 = bitcast<f32>(v6529);
																						let v6531 = stack[v6524 * 4u + 67u];
																						let v6532 = bitcast<f32>(v6531);
																						let v6533 = stack[v6524 * 4u + 68u];
																						let v6534 = bitcast<f32>(v6533);
																						let v6535 = stack[v6524 * 4u + 69u];
																						let v6536 = bitcast<f32>(v6535);
																						let v6537 = stack[v6524 * 4u + 70u];
																						let v6538 = bitcast<f32>(v6537);
																						let v6539 = stack[v6524 * 4u + 71u];
																						let v6540 = (((v6429 * v6526) + (v6430 * v6528)) + (v6431 * v6530));
																						var v6541 = bool();
																						var v6542 = false;
																						var v6543 = true;
																						if (!((((v6534 * v6534) + (v6536 * v6536)) + (v6538 * v6538)) == 0f)) {
																							var v6544 = bool();
																							var v6545 = false;
																							if (!(v6540 > 0.48f)) {
																								v6544 = ((v6416 - ((v6431 * (v6530 * v6532)) + ((v6429 * (v6526 * v6532)) + (v6430 * (v6528 * v6532))))) <= v6494);
																								v6545 = true;
																							}
																							v6541 = v6544;
																							v6542 = v6545;
																							v6543 = false;
																						}
																						var v6546 = v6541;
																						var v6547 = v6542;
																						if v6543 {
																							v6546 = (v6540 > 0.95f);
																							v6547 = true;
																						}
																						var v6548 = v6523;
																						var v6549 = v6522;
																						var v6550 = v6521;
																						var v6551 = v6520;
																						var v6552 = v6519;
																						var v6553 = v6518;
																						var v6554 = v6517;
																						var v6555 = v6516;
																						var v6556 = v6515;
																						if v6547 {
																							var v6557 = v6515;
																							var v6558 = v6516;
																							var v6559 = v6517;
																							var v6560 = v6518;
																							var v6561 = v6519;
																							var v6562 = v6520;
																							var v6563 = v6521;
																							var v6564 = v6522;
																							var v6565 = v6523;
																							if (!v6546) {
																								let v6566 = v6515 * 2u;
																								stack[v6566 * 4u + 64u] = bitcast<u32>(v6523);
																								stack[v6566 * 4u + 65u] = bitcast<u32>(v6522);
																								stack[v6566 * 4u + 66u] = bitcast<u32>(v6521);
																								stack[v6566 * 4u + 67u] = bitcast<u32>(v6520);
																								stack[v6566 * 4u + 68u] = bitcast<u32>(v6519);
																								stack[v6566 * 4u + 69u] = bitcast<u32>(v6518);
																								stack[v6566 * 4u + 70u] = bitcast<u32>(v6517);
																								stack[v6566 * 4u + 71u] = v6516;
																								v6557 = (v6515 + 1u);
																								v6558 = v6539;
																								v6559 = v6538;
																								v6560 = v6536;
																								v6561 = v6534;
																								v6562 = v6532;
																								v6563 = v6530;
																								v6564 = v6528;
																								v6565 = v6526;
																							}
																							v6548 = v6565;
																							v6549 = v6564;
																							v6550 = v6563;
																							v6551 = v6562;
																							v6552 = v6561;
																							v6553 = v6560;
																							v6554 = v6559;
																							v6555 = v6558;
																							v6556 = v6557;
																						}
																						let v6567 = (v6514 + 1u);
																						if (v6567 == v5212) {
																							v6505 = v6548;
																							v6506 = v6549;
																							v6507 = v6550;
																							v6508 = v6551;
																							v6509 = v6552;
																							v6510 = v6553;
																							v6511 = v6554;
																							v6512 = v6555;
																							v6513 = v6556;
																							break;
																						}
																						else {
																							v6495 = v6567;
																							v6496 = v6556;
																							v6497 = v6555;
																							v6498 = v6554;
																							v6499 = v6553;
																							v6500 = v6552;
																							v6501 = v6551;
																							v6502 = v6550;
																							v6503 = v6549;
																							v6504 = v6548;
																							continue;
																						}
																					}
																					v6485 = v6513;
																					v6486 = v6512;
																					v6487 = v6511;
																					v6488 = v6510;
																					v6489 = v6509;
																					v6490 = v6508;
																					v6491 = v6507;
																					v6492 = v6506;
																					v6493 = v6505;
																				}
																				v6474 = v6485;
																				v6475 = v6486;
																				v6476 = v6487;
																				v6477 = v6488;
																				v6478 = v6489;
																				v6479 = v6490;
																				v6480 = v6491;
																				v6481 = v6492;
																				v6482 = v6493;
																				v6483 = v6485;
																				v6484 = (v6485 < 4u);
																			}
																			v6395 = v6474;
																			v6396 = v6475;
																			v6397 = v6476;
																			v6398 = v6477;
																			v6399 = v6478;
																			v6400 = v6479;
																			v6401 = v6480;
																			v6402 = v6481;
																			v6403 = v6482;
																			v6404 = v6483;
																			v6405 = v6484;
																		}
																		v6331 = v6395;
																		v6332 = v6396;
																		v6333 = v6397;
																		v6334 = v6398;
																		v6335 = v6399;
																		v6336 = v6400;
																		v6337 = v6401;
																		v6338 = v6402;
																		v6339 = v6403;
																		v6340 = v6404;
																		v6341 = v6405;
																		v6342 = false;
																	}
																	var v6568 = v6331;
																	var v6569 = v6332;
																	var v6570 = v6333;
																	var v6571 = v6334;
																	var v6572 = v6335;
																	var v6573 = v6336;
																	var v6574 = v6337;
																	var v6575 = v6338;
																	var v6576 = v6339;
																	var v6577 = v6340;
																	var v6578 = v6341;
																	if v6342 {
																		let v6579 = colliders_[v3801];
																		var v6580 = f32();
																		var v6581 = f32();
																		var v6582 = f32();
																		var v6583 = f32();
																		var v6584 = f32();
																		var v6585 = f32();
																		var v6586 = f32();
																		var v6587 = f32();
																		var v6588 = f32();
																		var v6589 = f32();
																		var v6590 = f32();
																		var v6591 = f32();
																		var v6592 = f32();
																		var v6593 = true;
																		if ((v6139 & 1073741824u) != 0u) {
																			let v6594 = (v5750 * v5752);
																			let v6595 = (v5750 * v5753);
																			let v6596 = (v5750 * v5754);
																			let v6597 = v6579.z + v6134;
																			let v6598 = pool_[v6597 * 4u];
																			let v6599 = bitcast<f32>(v6598);
																			let v6600 = pool_[v6597 * 4u + 1u];
																			let v6601 = bitcast<f32>(v6600);
																			let v6602 = pool_[v6597 * 4u + 2u];
																			let v6603 = bitcast<f32>(v6602);
																			let v6604 = pool_[v6597 * 4u + 4u];
																			let v6605 = bitcast<f32>(v6604);
																			let v6606 = pool_[v6597 * 4u + 5u];
																			let v6607 = bitcast<f32>(v6606);
																			let v6608 = pool_[v6597 * 4u + 6u];
																			let v6609 = bitcast<f32>(v6608);
																			let v6610 = pool_[v6597 * 4u + 8u];
																			let v6611 = bitcast<f32>(v6610);
																			let v6612 = pool_[v6597 * 4u + 9u];
																			let v6613 = bitcast<f32>(v6612);
																			let v6614 = pool_[v6597 * 4u + 10u];
																			let v6615 = bitcast<f32>(v6614);
																			var v6616 = v6599;
																			var v6617 = v6601;
																			var v6618 = v6603;
																			var v6619 = v6605;
																			var v6620 = v6607;
																			var v6621 = v6609;
																			var v6622 = v6611;
																			var v6623 = v6613;
																			var v6624 = v6615;
																			if v5288 {
																				let v6625 = colliders_[v3801 + 2u];
																				let v6626 = v6625.x + v6134;
																				let v6627 = pool_[v6626 * 4u];
																				let v6628 = pool_[v6626 * 4u + 1u];
																				let v6629 = pool_[v6626 * 4u + 2u];
																				let v6630 = pool_[v6626 * 4u + 4u];
																				let v6631 = pool_[v6626 * 4u + 5u];
																				let v6632 = pool_[v6626 * 4u + 6u];
																				let v6633 = pool_[v6626 * 4u + 8u];
																				let v6634 = pool_[v6626 * 4u + 9u];
																				let v6635 = pool_[v6626 * 4u + 10u];
																				v6616 = (v6599 - (v5250 * bitcast<f32>(v6627)));
																				v6617 = (v6601 - (v5250 * bitcast<f32>(v6628)));
																				v6618 = (v6603 - (v5250 * bitcast<f32>(v6629)));
																				v6619 = (v6605 - (v5250 * bitcast<f32>(v6630)));
																				v6620 = (v6607 - (v5250 * bitcast<f32>(v6631)));
																				v6621 = (v6609 - (v5250 * bitcast<f32>(v6632)));
																				v6622 = (v6611 - (v5250 * bitcast<f32>(v6633)));
																				v6623 = (v6613 - (v5250 * bitcast<f32>(v6634)));
																				v6624 = (v6615 - (v5250 * bitcast<f32>(v6635)));
																			}
																			let v6636 = (v3848 - v6596);
																			let v6637 = (v3847 - v6595);
																			let v6638 = (v3846 - v6594);
																			let v6639 = ((((v5214 * v6616) + (v5217 * v6617)) + (v5221 * v6618)) - v6638);
																			let v6640 = ((((v5215 * v6616) + (v5219 * v6617)) + (v5222 * v6618)) - v6637);
																			let v6641 = ((((v5216 * v6616) + (v5220 * v6617)) + (v5224 * v6618)) - v6636);
																			let v6642 = ((((v5214 * v6619) + (v5217 * v6620)) + (v5221 * v6621)) - v6638);
																			let v6643 = ((((v5215 * v6619) + (v5219 * v6620)) + (v5222 * v6621)) - v6637);
																			let v6644 = ((((v5216 * v6619) + (v5220 * v6620)) + (v5224 * v6621)) - v6636);
																			let v6645 = ((((v5214 * v6622) + (v5217 * v6623)) + (v5221 * v6624)) - v6638);
																			let v6646 = ((((v5215 * v6622) + (v5219 * v6623)) + (v5222 * v6624)) - v6637);
																			let v6647 = ((((v5216 * v6622) + (v5220 * v6623)) + (v5224 * v6624)) - v6636);
																			let v6648 = (v5750 * 0.01f);
																			var v6649 = v6641;
																			var v6650 = v6640;
																			var v6651 = v6639;
																			if (i32(v6136) <= i32(4294967295u)) {
																				let v6652 = (v6642 - v6639);
																				let v6653 = (v6643 - v6640);
																				let v6654 = (v6644 - v6641);
																				let v6655 = inverseSqrt((((v6654 * v6654) + ((v6652 * v6652) + (v6653 * v6653))) + 1e-30f));
																				let v6656 = (v6652 * v6655);
																				let v6657 = (v6653 * v6655);
																				let v6658 = (v6654 * v6655);
																				v6649 = ((v6639 * v6657) - (v6640 * v6656));
																				v6650 = ((v6641 * v6656) - (v6639 * v6658));
																				v6651 = ((v6640 * v6658) - (v6641 * v6657));
																			}
																			var v6659 = 0u;
																			if ((v6136 & 1073741824u) != 0u) {
																				v6659 = u32((sqrt(((v6649 * v6649) + ((v6650 * v6650) + (v6651 * v6651)))) < v6648));
																			}
																			var v6660 = v6644;
																			var v6661 = v6643;
																			var v6662 = v6642;
																			if (i32(v6137) <= i32(4294967295u)) {
																				let v6663 = (v6645 - v6642);
																				let v6664 = (v6646 - v6643);
																				let v6665 = (v6647 - v6644);
																				let v6666 = inverseSqrt((((v6665 * v6665) + ((v6663 * v6663) + (v6664 * v6664))) + 1e-30f));
																				let v6667 = (v6663 * v6666);
																				let v6668 = (v6664 * v6666);
																				let v6669 = (v6665 * v6666);
																				v6660 = ((v6642 * v6668) - (v6643 * v6667));
																				v6661 = ((v6644 * v6667) - (v6642 * v6669));
																				v6662 = ((v6643 * v6669) - (v6644 * v6668));
																			}
																			var v6670 = v6659;
																			if ((v6137 & 1073741824u) != 0u) {
																				v6670 = (v6659 | u32((sqrt(((v6660 * v6660) + ((v6661 * v6661) + (v6662 * v6662)))) < v6648)));
																			}
																			var v6671 = v6647;
																			var v6672 = v6646;
																			var v6673 = v6645;
																			if (i32(v6138) <= i32(4294967295u)) {
																				let v6674 = (v6639 - v6645);
																				let v6675 = (v6640 - v6646);
																				let v6676 = (v6641 - v6647);
																				let v6677 = inverseSqrt((((v6676 * v6676) + ((v6674 * v6674) + (v6675 * v6675))) + 1e-30f));
																				let v6678 = (v6674 * v6677);
																				let v6679 = (v6675 * v6677);
																				let v6680 = (v6676 * v6677);
																				v6671 = ((v6645 * v6679) - (v6646 * v6678));
																				v6672 = ((v6647 * v6678) - (v6645 * v6680));
																				v6673 = ((v6646 * v6680) - (v6647 * v6679));
																			}
																			var v6681 = v6670;
																			if ((v6138 & 1073741824u) != 0u) {
																				v6681 = (v6670 | u32((sqrt(((v6671 * v6671) + ((v6672 * v6672) + (v6673 * v6673)))) < v6648)));
																			}
																			var v6682 = v5754;
																			var v6683 = v5753;
																			var v6684 = v5752;
																			var v6685 = v5750;
																			if (v6681 != 0u) {
																				let v6686 = (v6642 - v6639);
																				let v6687 = (v6643 - v6640);
																				let v6688 = (v6644 - v6641);
																				let v6689 = (v6645 - v6639);
																				let v6690 = (v6646 - v6640);
																				let v6691 = (v6647 - v6641);
																				let v6692 = ((v6687 * v6691) - (v6688 * v6690));
																				let v6693 = ((v6688 * v6689) - (v6686 * v6691));
																				let v6694 = ((v6686 * v6690) - (v6687 * v6689));
																				let v6695 = inverseSqrt((((v6694 * v6694) + ((v6692 * v6692) + (v6693 * v6693))) + 1e-30f));
																				let v6696 = (v6692 * v6695);
																				let v6697 = (v6693 * v6695);
																				let v6698 = (v6694 * v6695);
																				let v6699 = ((v6596 * v6698) + ((v6594 * v6696) + (v6595 * v6697)));
																				let v6700 = (v6594 - (v6696 * v6699));
																				let v6701 = (v6595 - (v6697 * v6699));
																				let v6702 = (v6596 - (v6698 * v6699));
																				let v6703 = (v6594 + (v6700 * 2f));
																				let v6704 = (v6595 + (v6701 * 2f));
																				let v6705 = (v6596 + (v6702 * 2f));
																				let v6706 = (v6594 + (v6700 * 8f));
																				let v6707 = (v6595 + (v6701 * 8f));
																				let v6708 = (v6596 + (v6702 * 8f));
																				let v6709 = inverseSqrt((((v6708 * v6708) + ((v6706 * v6706) + (v6707 * v6707))) + 1e-30f));
																				v6682 = (v6709 * v6708);
																				v6683 = (v6709 * v6707);
																				v6684 = (v6709 * v6706);
																				v6685 = sqrt(((v6705 * v6705) + ((v6703 * v6703) + (v6704 * v6704))));
																			}
																			v6580 = v6682;
																			v6581 = v6683;
																			v6582 = v6684;
																			v6583 = v6685;
																			v6584 = v6599;
																			v6585 = v6601;
																			v6586 = v6603;
																			v6587 = v6605;
																			v6588 = v6607;
																			v6589 = v6609;
																			v6590 = v6611;
																			v6591 = v6613;
																			v6592 = v6615;
																			v6593 = false;
																		}
																		var v6710 = v6592;
																		var v6711 = v6591;
																		var v6712 = v6590;
																		var v6713 = v6589;
																		var v6714 = v6588;
																		var v6715 = v6587;
																		var v6716 = v6586;
																		var v6717 = v6585;
																		var v6718 = v6584;
																		var v6719 = v6583;
																		var v6720 = v6582;
																		var v6721 = v6581;
																		var v6722 = v6580;
																		if v6593 {
																			let v6723 = v6579.z + v6134;
																			let v6724 = pool_[v6723 * 4u];
																			let v6725 = pool_[v6723 * 4u + 1u];
																			let v6726 = pool_[v6723 * 4u + 2u];
																			let v6727 = pool_[v6723 * 4u + 4u];
																			let v6728 = pool_[v6723 * 4u + 5u];
																			let v6729 = pool_[v6723 * 4u + 6u];
																			let v6730 = pool_[v6723 * 4u + 8u];
																			let v6731 = pool_[v6723 * 4u + 9u];
																			let v6732 = pool_[v6723 * 4u + 10u];
																			v6710 = bitcast<f32>(v6732);
																			v6711 = bitcast<f32>(v6731);
																			v6712 = bitcast<f32>(v6730);
																			v6713 = bitcast<f32>(v6729);
																			v6714 = bitcast<f32>(v6728);
																			v6715 = bitcast<f32>(v6727);
																			v6716 = bitcast<f32>(v6726);
																			v6717 = bitcast<f32>(v6725);
																			v6718 = bitcast<f32>(v6724);
																			v6719 = v5750;
																			v6720 = v5752;
																			v6721 = v5753;
																			v6722 = v5754;
																		}
																		let v6733 = ((v6143 - v5750) + v6719);
																		var v6734 = v6718;
																		var v6735 = v6717;
																		var v6736 = v6716;
																		var v6737 = v6715;
																		var v6738 = v6714;
																		var v6739 = v6713;
																		var v6740 = v6712;
																		var v6741 = v6711;
																		var v6742 = v6710;
																		if v5288 {
																			let v6743 = colliders_[v3801 + 2u];
																			let v6744 = v6743.x + v6134;
																			let v6745 = pool_[v6744 * 4u];
																			let v6746 = pool_[v6744 * 4u + 1u];
																			let v6747 = pool_[v6744 * 4u + 2u];
																			let v6748 = pool_[v6744 * 4u + 4u];
																			let v6749 = pool_[v6744 * 4u + 5u];
																			let v6750 = pool_[v6744 * 4u + 6u];
																			let v6751 = pool_[v6744 * 4u + 8u];
																			let v6752 = pool_[v6744 * 4u + 9u];
																			let v6753 = pool_[v6744 * 4u + 10u];
																			v6734 = (v6718 - (v5250 * bitcast<f32>(v6745)));
																			v6735 = (v6717 - (v5250 * bitcast<f32>(v6746)));
																			v6736 = (v6716 - (v5250 * bitcast<f32>(v6747)));
																			v6737 = (v6715 - (v5250 * bitcast<f32>(v6748)));
																			v6738 = (v6714 - (v5250 * bitcast<f32>(v6749)));
																			v6739 = (v6713 - (v5250 * bitcast<f32>(v6750)));
																			v6740 = (v6712 - (v5250 * bitcast<f32>(v6751)));
																			v6741 = (v6711 - (v5250 * bitcast<f32>(v6752)));
																			v6742 = (v6710 - (v5250 * bitcast<f32>(v6753)));
																		}
																		let v6754 = (v6737 - v6734);
																		let v6755 = (v6738 - v6735);
																		let v6756 = (v6739 - v6736);
																		let v6757 = (v6740 - v6737);
																		let v6758 = (v6741 - v6738);
																		let v6759 = (v6742 - v6739);
																		let v6760 = (v6734 - v6740);
																		let v6761 = (v6735 - v6741);
																		let v6762 = (v6736 - v6742);
																		let v6763 = (((v5214 * v6754) + (v5217 * v6755)) + (v5221 * v6756));
																		let v6764 = (((v5215 * v6754) + (v5219 * v6755)) + (v5222 * v6756));
																		let v6765 = (((v5216 * v6754) + (v5220 * v6755)) + (v5224 * v6756));
																		let v6766 = inverseSqrt((((v6765 * v6765) + ((v6763 * v6763) + (v6764 * v6764))) + 1e-30f));
																		let v6767 = (v6766 * v6763);
																		let v6768 = (v6766 * v6764);
																		let v6769 = (v6766 * v6765);
																		var v6770 = v5752;
																		var v6771 = v5753;
																		var v6772 = v5754;
																		if (abs(((v5754 * v6769) + ((v5752 * v6767) + (v5753 * v6768)))) < 0.001f) {
																			v6770 = ((v5753 * v6769) - (v5754 * v6768));
																			v6771 = ((v5754 * v6767) - (v5752 * v6769));
																			v6772 = ((v5752 * v6768) - (v5753 * v6767));
																		}
																		let v6773 = (((v5214 * v6757) + (v5217 * v6758)) + (v5221 * v6759));
																		let v6774 = (((v5215 * v6757) + (v5219 * v6758)) + (v5222 * v6759));
																		let v6775 = (((v5216 * v6757) + (v5220 * v6758)) + (v5224 * v6759));
																		let v6776 = inverseSqrt((((v6775 * v6775) + ((v6773 * v6773) + (v6774 * v6774))) + 1e-30f));
																		let v6777 = (v6776 * v6773);
																		let v6778 = (v6776 * v6774);
																		let v6779 = (v6776 * v6775);
																		var v6780 = v6770;
																		var v6781 = v6771;
																		var v6782 = v6772;
																		if (abs(((v5754 * v6779) + ((v5752 * v6777) + (v5753 * v6778)))) < 0.001f) {
																			v6780 = ((v5753 * v6779) - (v5754 * v6778));
																			v6781 = ((v5754 * v6777) - (v5752 * v6779));
																			v6782 = ((v5752 * v6778) - (v5753 * v6777));
																		}
																		let v6783 = (((v5214 * v6760) + (v5217 * v6761)) + (v5221 * v6762));
																		let v6784 = (((v5215 * v6760) + (v5219 * v6761)) + (v5222 * v6762));
																		let v6785 = (((v5216 * v6760) + (v5220 * v6761)) + (v5224 * v6762));
																		let v6786 = inverseSqrt((((v6785 * v6785) + ((v6783 * v6783) + (v6784 * v6784))) + 1e-30f));
																		let v6787 = (v6786 * v6783);
																		let v6788 = (v6786 * v6784);
																		let v6789 = (v6786 * v6785);
																		var v6790 = v6780;
																		var v6791 = v6781;
																		var v6792 = v6782;
																		if (abs(((v5754 * v6789) + ((v5752 * v6787) + (v5753 * v6788)))) < 0.001f) {
																			v6790 = ((v5753 * v6789) - (v5754 * v6788));
																			v6791 = ((v5754 * v6787) - (v5752 * v6789));
																			v6792 = ((v5752 * v6788) - (v5753 * v6787));
																		}
																		let v6793 = inverseSqrt(max(v5750, 1e-09f));
																		let v6794 = colliders_[v3801 + 25u];
																		var v6795 = v5212;
																		var v6796 = u32();
																		var v6797 = f32();
																		var v6798 = f32();
																		var v6799 = f32();
																		var v6800 = f32();
																		var v6801 = f32();
																		var v6802 = f32();
																		var v6803 = f32();
																		var v6804 = u32();
																		var v6805 = v6341;
																		if (!(bitcast<f32>(v6794.y) > 0f)) {
																			let v6806 = (v6792 * v6793);
																			let v6807 = (v6791 * v6793);
																			let v6808 = (v6790 * v6793);
																			let v6809 = colliders_[v3801 + 26u];
																			let v6810 = (v137 * bitcast<f32>(v6809.y));
																			let v6811 = (v137 * bitcast<f32>(v6809.z));
																			let v6812 = (v137 * bitcast<f32>(v6809.w));
																			let v6813 = select((v6812 * 1e+06f), v6812, v138);
																			let v6814 = (v6733 + (v105 * min((((((v6810 + v6811) + v6813) * 0.7853982f) / (((v6810 * v6813) + ((v6810 * v6811) + (v6811 * v6813))) + 1e-20f)) * 0.03f), 0.1f)));
																			let v6815 = colliders_[v3801 + 19u];
																			let v6816 = bitcast<f32>(v6815.z);
																			let v6817 = bitcast<f32>(v6815.w);
																			let v6818 = colliders_[v3801 + 20u];
																			let v6819 = bitcast<f32>(v6818.x);
																			let v6820 = bitcast<f32>(v6818.y);
																			let v6821 = bitcast<f32>(v6818.z);
																			let v6822 = bitcast<f32>(v6818.w);
																			let v6823 = colliders_[v3801 + 21u];
																			let v6824 = bitcast<f32>(v6823.x);
																			let v6825 = bitcast<f32>(v6823.y);
																			let v6826 = bitcast<f32>(v6823.z);
																			let v6827 = (((v6720 * v6816) + (v6721 * v6820)) + (v6722 * v6824));
																			let v6828 = (((v6720 * v6817) + (v6721 * v6821)) + (v6722 * v6825));
																			let v6829 = (((v6720 * v6819) + (v6721 * v6822)) + (v6722 * v6826));
																			let v6830 = (((v6808 * v6816) + (v6807 * v6820)) + (v6806 * v6824));
																			let v6831 = (((v6808 * v6817) + (v6807 * v6821)) + (v6806 * v6825));
																			let v6832 = (((v6808 * v6819) + (v6807 * v6822)) + (v6806 * v6826));
																			let v6833 = ((v5317 << 12u) | v3800);
																			var v6834 = 0u;
																			var v6835 = true;
																			if (v5212 != 0u) {
																				let v6836 = (!((((v6830 * v6830) + (v6831 * v6831)) + (v6832 * v6832)) == 0f));
																				let v6837 = (v6827 * v6814);
																				let v6838 = (v6828 * v6814);
																				let v6839 = (v6829 * v6814);
																				var v6840 = 0u;
																				var v6841 = bool();
																				var v6842 = u32();
																				loop {
																					let v6843 = v6840;
																					let v6844 = v6843 * 2u;
																					let v6845 = stack[v6844 * 4u + 67u];
																					let v6846 = bitcast<f32>(v6845);
																					var v6847 = u32();
																					var v6848 = true;
																					var v6849 = v6843;
																					var v6850 = true;
																					if (v6846 <= v6814) {
																						let v6851 = stack[v6844 * 4u + 64u];
																						let v6852 = bitcast<f32>(v6851);
																						let v6853 = stack[v6844 * 4u + 65u];
																						let v6854 = bitcast<f32>(v6853);
																						let v6855 = stack[v6844 * 4u + 66u];
																						let v6856 = bitcast<f32>(v6855);
																						let v6857 = (((v6827 * v6852) + (v6828 * v6854)) + (v6829 * v6856));
																						var v6858 = bool();
																						var v6859 = false;
																						var v6860 = true;
																						if v6836 {
																							var v6861 = bool();
																							var v6862 = false;
																							if (!(v6857 > 0.48f)) {
																								v6861 = ((v6846 - ((v6839 * v6856) + ((v6837 * v6852) + (v6838 * v6854)))) <= (abs(v6846) * 0.3f));
																								v6862 = true;
																							}
																							v6858 = v6861;
																							v6859 = v6862;
																							v6860 = false;
																						}
																						var v6863 = v6858;
																						var v6864 = v6859;
																						if v6860 {
																							v6863 = (v6857 > 0.95f);
																							v6864 = true;
																						}
																						var v6865 = u32();
																						var v6866 = v6860;
																						var v6867 = true;
																						if v6864 {
																							var v6868 = u32();
																							var v6869 = false;
																							var v6870 = true;
																							if (!v6863) {
																								let v6871 = (v6843 + 1u);
																								v6868 = v6871;
																								v6869 = true;
																								v6870 = (v6871 == v5212);
																							}
																							v6865 = v6868;
																							v6866 = v6869;
																							v6867 = v6870;
																						}
																						v6847 = v6865;
																						v6848 = v6866;
																						v6849 = v5212;
																						v6850 = v6867;
																					}
																					if v6850 {
																						v6841 = v6848;
																						v6842 = v6849;
																						break;
																					}
																					else {
																						v6840 = v6847;
																						continue;
																					}
																				}
																				v6834 = v6842;
																				v6835 = v6841;
																			}
																			var v6872 = v5212;
																			var v6873 = u32();
																			var v6874 = f32();
																			var v6875 = f32();
																			var v6876 = f32();
																			var v6877 = f32();
																			var v6878 = f32();
																			var v6879 = f32();
																			var v6880 = f32();
																			var v6881 = u32();
																			var v6882 = v6341;
																			if v6835 {
																				var v6883 = v6834;
																				var v6884 = v6833;
																				var v6885 = v6832;
																				var v6886 = v6831;
																				var v6887 = v6830;
																				var v6888 = v6814;
																				var v6889 = v6829;
																				var v6890 = v6828;
																				var v6891 = v6827;
																				if (v6834 < v5212) {
																					let v6892 = (abs(v6814) * 0.3f);
																					var v6893 = v6834;
																					var v6894 = v6834;
																					var v6895 = v6833;
																					var v6896 = v6832;
																					var v6897 = v6831;
																					var v6898 = v6830;
																					var v6899 = v6814;
																					var v6900 = v6829;
																					var v6901 = v6828;
																					var v6902 = v6827;
																					var v6903 = f32();
																					var v6904 = f32();
																					var v6905 = f32();
																					var v6906 = f32();
																					var v6907 = f32();
																					var v6908 = f32();
																					var v6909 = f32();
																					var v6910 = u32();
																					var v6911 = u32();
																					loop {
																						let v6912 = v6893;
																						let v6913 = v6894;
																						let v6914 = v6895;
																						let v6915 = v6896;
																						let v6916 = v6897;
																						let v6917 = v6898;
																						let v6918 = v6899;
																						let v6919 = v6900;
																						let v6920 = v6901;
																						let v6921 = v6902;
																						let v6922 = v6912 * 2u;
																						let v6923 = stack[v6922 * 4u + 64u];
																						let v6924 = bitcast<f32>(v6923);
																						let v6925 = stack[v6922 * 4u + 65u];
																						let v6926 = bitcast<f32>(v6925);
																						let v6927 = stack[v6922 * 4u + 66u];
																						let v6928 = bitcast<f32>(v6927);
																						let v6929 = stack[v6922 * 4u + 67u];
																						let v6930 = bitcast<f32>(v6929);
																						let v6931 = stack[v6922 * 4u + 68u];
																						let v6932 = bitcast<f32>(v6931);
																						let v6933 = stack[v6922 * 4u + 69u];
																						let v6934 = bitcast<f32>(v6933);
																						let v6935 = stack[v6922 * 4u + 70u];
																						let v6936 = bitcast<f32>(v6935);
																						let v6937 = stack[v6922 * 4u + 71u];
																						let v6938 = (((v6827 * v6924) + (v6828 * v6926)) + (v6829 * v6928));
																						var v6939 = bool();
																						var v6940 = false;
																						var v6941 = true;
																						if (!((((v6932 * v6932) + (v6934 * v6934)) + (v6936 * v6936)) == 0f)) {
																							var v6942 = bool();
																							var v6943 = false;
																							if (!(v6938 > 0.48f)) {
																								v6942 = ((v6814 - ((v6829 * (v6928 * v6930)) + ((v6827 * (v6924 * v6930)) + (v6828 * (v6926 * v6930))))) <= v6892);
																								v6943 = true;
																							}
																							v6939 = v6942;
																							v6940 = v6943;
																							v6941 = false;
																						}
																						var v6944 = v6939;
																						var v6945 = v6940;
																						if v6941 {
																							v6944 = (v6938 > 0.95f);
																							v6945 = true;
																						}
																						var v6946 = v6921;
																						var v6947 = v6920;
																						var v6948 = v6919;
																						var v6949 = v6918;
																						var v6950 = v6917;
																						var v6951 = v6916;
																						var v6952 = v6915;
																						var v6953 = v6914;
																						var v6954 = v6913;
																						if v6945 {
																							var v6955 = v6913;
																							var v6956 = v6914;
																							var v6957 = v6915;
																							var v6958 = v6916;
																							var v6959 = v6917;
																							var v6960 = v6918;
																							var v6961 = v6919;
																							var v6962 = v6920;
																							var v6963 = v6921;
																							if (!v6944) {
																								let v6964 = v6913 * 2u;
																								stack[v6964 * 4u + 64u] = bitcast<u32>(v6921);
																								stack[v6964 * 4u + 65u] = bitcast<u32>(v6920);
																								stack[v6964 * 4u + 66u] = bitcast<u32>(v6919);
																								stack[v6964 * 4u + 67u] = bitcast<u32>(v6918);
																								stack[v6964 * 4u + 68u] = bitcast<u32>(v6917);
																								stack[v6964 * 4u + 69u] = bitcast<u32>(v6916);
																								stack[v6964 * 4u + 70u] = bitcast<u32>(v6915);
																								stack[v6964 * 4u + 71u] = v6914;
																								v6955 = (v6913 + 1u);
																								v6956 = v6937;
																								v6957 = v6936;
																								v6958 = v6934;
																								v6959 = v6932;
																								v6960 = v6930;
																								v6961 = v6928;
																								v6962 = v6926;
																								v6963 = v6924;
																							}
																							v6946 = v6963;
																							v6947 = v6962;
																							v6948 = v6961;
																							v6949 = v6960;
																							v6950 = v6959;
																							v6951 = v6958;
																							v6952 = v6957;
																							v6953 = v6956;
																							v6954 = v6955;
																						}
																						let v6965 = (v6912 + 1u);
																						if (v6965 == v5212) {
																							v6903 = v6946;
																							v6904 = v6947;
																							v6905 = v6948;
																							v6906 = v6949;
																							v6907 = v6950;
																							v6908 = v6951;
																							v6909 = v6952;
																							v6910 = v6953;
																							v6911 = v6954;
																							break;
																						}
																						else {
																							v6893 = v6965;
																							v6894 = v6954;
																							v6895 = v6953;
																							v6896 = v6952;
																							v6897 = v6951;
																							v6898 = v6950;
																							v6899 = v6949;
																							v6900 = v6948;
																							v6901 = v6947;
																							v6902 = v6946;
																							continue;
																						}
																					}
																					v6883 = v6911;
																					v6884 = v6910;
																					v6885 = v6909;
																					v6886 = v6908;
																					v6887 = v6907;
																					v6888 = v6906;
																					v6889 = v6905;
																					v6890 = v6904;
																					v6891 = v6903;
																				}
																				v6872 = v6883;
																				v6873 = v6884;
																				v6874 = v6885;
																				v6875 = v6886;
																				v6876 = v6887;
																				v6877 = v6888;
																				v6878 = v6889;
																				v6879 = v6890;
																				v6880 = v6891;
																				v6881 = v6883;
																				v6882 = (v6883 < 4u);
																			}
																			v6795 = v6872;
																			v6796 = v6873;
																			v6797 = v6874;
																			v6798 = v6875;
																			v6799 = v6876;
																			v6800 = v6877;
																			v6801 = v6878;
																			v6802 = v6879;
																			v6803 = v6880;
																			v6804 = v6881;
																			v6805 = v6882;
																		}
																		v6568 = v6795;
																		v6569 = v6796;
																		v6570 = v6797;
																		v6571 = v6798;
																		v6572 = v6799;
																		v6573 = v6800;
																		v6574 = v6801;
																		v6575 = v6802;
																		v6576 = v6803;
																		v6577 = v6804;
																		v6578 = v6805;
																	}
																	v6122 = v6568;
																	v6123 = v6569;
																	v6124 = v6570;
																	v6125 = v6571;
																	v6126 = v6572;
																	v6127 = v6573;
																	v6128 = v6574;
																	v6129 = v6575;
																	v6130 = v6576;
																	v6131 = v6577;
																	v6132 = v6578;
																}
																var v6966 = v6122;
																if v6132 {
																	let v6967 = v6131 * 2u;
																	stack[v6967 * 4u + 64u] = bitcast<u32>(v6130);
																	stack[v6967 * 4u + 65u] = bitcast<u32>(v6129);
																	stack[v6967 * 4u + 66u] = bitcast<u32>(v6128);
																	stack[v6967 * 4u + 67u] = bitcast<u32>(v6127);
																	stack[v6967 * 4u + 68u] = bitcast<u32>(v6126);
																	stack[v6967 * 4u + 69u] = bitcast<u32>(v6125);
																	stack[v6967 * 4u + 70u] = bitcast<u32>(v6124);
																	stack[v6967 * 4u + 71u] = v6123;
																	v6966 = (v6131 + 1u);
																}
																v5993 = v6966;
															}
															var v6968 = v5207;
															var v6969 = v5208;
															var v6970 = v5209;
															var v6971 = v5210;
															if (v5211 == 1u) {
																v6968 = v5754;
																v6969 = v5753;
																v6970 = v5752;
																v6971 = v5750;
															}
															let v6972 = (v5211 + 1u);
															v5755 = v5993;
															v5756 = v6972;
															v5757 = v6971;
															v5758 = v6970;
															v5759 = v6969;
															v5760 = v6968;
															v5761 = (v6972 == 4u);
														}
														if v5761 {
															v5202 = v5755;
															break;
														}
														else {
															v5192 = v5754;
															v5193 = v5753;
															v5194 = v5752;
															v5195 = v5750;
															v5196 = v5760;
															v5197 = v5759;
															v5198 = v5758;
															v5199 = v5757;
															v5200 = v5756;
															v5201 = v5755;
															continue;
														}
													}
													v5118 = v5202;
												}
												v4176 = v5118;
											}
											let v6973 = colliders_[v3801 + 22u];
											let v6974 = colliders_[v3801 + 23u];
											let v6975 = bitcast<f32>(v6974.y);
											let v6976 = bitcast<f32>(v6974.z);
											let v6977 = bitcast<f32>(v6974.w);
											let v6978 = colliders_[v3801 + 21u];
											let v6979 = (v3297 - bitcast<f32>(v6978.w));
											let v6980 = (v3298 - bitcast<f32>(v6973.x));
											let v6981 = (v3299 - bitcast<f32>(v6973.y));
											let v6982 = (bitcast<f32>(v6973.z) + ((v6976 * v6981) - (v6977 * v6980)));
											let v6983 = (bitcast<f32>(v6973.w) + ((v6977 * v6979) - (v6975 * v6981)));
											let v6984 = (bitcast<f32>(v6974.x) + ((v6975 * v6980) - (v6976 * v6979)));
											let v6985 = colliders_[v3801 + 2u];
											let v6986 = (bitcast<f32>(v6985.z) + (sqrt(((v6984 * v6984) + ((v6982 * v6982) + (v6983 * v6983)))) * 2f));
											let v6987 = colliders_[v3801 + 24u];
											let v6988 = (v4167 - (v29 * v6986));
											let v6989 = min(v3797, v6988);
											let v6990 = min(v3799, (v6988 - select(3e+38f, (v139 * v6986), (v6987.w == 4294967295u))));
											let v6991 = (v3796 + 1u);
											if (v6991 == v3788) {
												v3793 = v6989;
												v3794 = v6990;
												v3795 = v4176;
												break;
											}
											else {
												v3789 = v6991;
												v3790 = v6989;
												v3791 = v4176;
												v3792 = v6990;
												continue;
											}
										}
										v3785 = v3793;
										v3786 = v3795;
										v3787 = v3794;
									}
									let v6992 = (v3321 + 8u);
									if (v3325 <= v6992) {
										v3313 = v3785;
										v3314 = v3786;
										v3315 = v3787;
										v3316 = v3326;
										break;
									}
									else {
										v3308 = (v3317 + 4294967288u);
										v3309 = v3787;
										v3310 = v3786;
										v3311 = v3785;
										v3312 = v6992;
										continue;
									}
								}
								let v6993 = select(v3313, min(v3315, v3316), (v3315 > v3300));
								if (v3314 != 0u) {
									let v6994 = (v3314 & 1u);
									var v6995 = 0u;
									var v6996 = true;
									if (v3314 != 1u) {
										let v6997 = (v3314 & 4294967294u);
										let v6998 = v19 + v157 * 2u;
										var v6999 = 0u;
										loop {
											let v7000 = v6999;
											let v7001 = v7000 * 2u;
											let v7002 = v6998 + (v7000 * v20) * 2u;
											let v7003 = stack[v7001 * 4u + 64u];
											let v7004 = stack[v7001 * 4u + 65u];
											let v7005 = stack[v7001 * 4u + 66u];
											let v7006 = stack[v7001 * 4u + 67u];
											let v7007 = stack[v7001 * 4u + 68u];
											let v7008 = stack[v7001 * 4u + 69u];
											let v7009 = stack[v7001 * 4u + 70u];
											let v7010 = stack[v7001 * 4u + 71u];
											contacts_[v7002] = vec4u(v7003, v7004, v7005, v7006);
											let v7011 = (v7000 | 1u);
											let v7012 = v7011 * 2u;
											let v7013 = v6998 + (v7011 * v20) * 2u;
											let v7014 = stack[v7012 * 4u + 64u];
											let v7015 = stack[v7012 * 4u + 65u];
											let v7016 = stack[v7012 * 4u + 66u];
											let v7017 = stack[v7012 * 4u + 67u];
											let v7018 = stack[v7012 * 4u + 68u];
											let v7019 = stack[v7012 * 4u + 69u];
											let v7020 = stack[v7012 * 4u + 70u];
											let v7021 = stack[v7012 * 4u + 71u];
											contacts_[v7002 + 1u] = vec4u(v7007, v7008, v7009, v7010);
											contacts_[v7013] = vec4u(v7014, v7015, v7016, v7017);
											let v7022 = (v7000 + 2u);
											contacts_[v7013 + 1u] = vec4u(v7018, v7019, v7020, v7021);
											if (v7022 == v6997) {
												break;
											}
											else {
												v6999 = v7022;
												continue;
											}
										}
										v6995 = v6997;
										v6996 = (v6994 != 0u);
									}
									if v6996 {
										let v7023 = v6995 * 2u;
										let v7024 = v19 + (v6995 * v20) * 2u;
										let v7025 = v7024 + v157 * 2u;
										let v7026 = stack[v7023 * 4u + 64u];
										let v7027 = stack[v7023 * 4u + 65u];
										let v7028 = stack[v7023 * 4u + 66u];
										let v7029 = stack[v7023 * 4u + 67u];
										let v7030 = stack[v7023 * 4u + 68u];
										let v7031 = stack[v7023 * 4u + 69u];
										let v7032 = stack[v7023 * 4u + 70u];
										let v7033 = stack[v7023 * 4u + 71u];
										contacts_[v7025] = vec4u(v7026, v7027, v7028, v7029);
										contacts_[v7025 + 1u] = vec4u(v7030, v7031, v7032, v7033);
									}
								}
								let v7034 = v17 * 2u + v157;
								nearby_[v7034] = vec2u(v3314, bitcast<u32>(v6993));
								v3291 = false;
							}
							if v3291 {
								let v7035 = v17 * 2u + v157;
								nearby_[v7035] = vec2u(0u, 4284592614u);
							}
						}
					}
				}
				let v7036 = (v155 + v1);
				let v7037 = state_[v7 + 1u];
				if (v7036 >= v7037.y) {
					break;
				}
				else {
					v154 = v7036;
					continue;
				}
			}
		}
	}
}
