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
			let v32 = (v24 * 8f);
			let v33 = bitcast<f32>(signature_[1u].w);
			let v34 = bitcast<f32>(signature_[2u].x);
			let v35 = bitcast<f32>(signature_[2u].y);
			let v36 = (((v33 * v33) + (v34 * v34)) + (v35 * v35));
			let v37 = ((v24 * (v36 * 2f)) + 1e-30f);
			let v38 = (v24 * 3.2f);
			let v39 = (signature_[8u].z != 0u);
			let v40 = bitcast<f32>(signature_[1u].y);
			let v41 = (v29 + v40);
			let v42 = bitcast<f32>(signature_[6u].z);
			let v43 = bitcast<f32>(signature_[6u].w);
			let v44 = bitcast<f32>(signature_[7u].x);
			let v45 = (((v42 * v42) + (v43 * v43)) + (v44 * v44));
			let v46 = (!((abs(v41) * v45) < 1e-20f));
			let v47 = sqrt(v45);
			let v48 = (v47 * (-v41));
			let v49 = (1f / v47);
			let v50 = (v42 * v49);
			let v51 = (v43 * v49);
			let v52 = (v44 * v49);
			let v53 = (abs(v48) < 0.03f);
			let v54 = bitcast<f32>(signature_[2u].w);
			let v55 = bitcast<f32>(signature_[3u].x);
			let v56 = bitcast<f32>(signature_[3u].y);
			let v57 = ((v56 * v51) - (v55 * v52));
			let v58 = ((v54 * v52) - (v56 * v50));
			let v59 = ((v55 * v50) - (v54 * v51));
			let v60 = ((v51 * v59) - (v52 * v58));
			let v61 = ((v52 * v57) - (v50 * v59));
			let v62 = ((v50 * v58) - (v51 * v57));
			let v63 = bitcast<f32>(signature_[3u].z);
			let v64 = bitcast<f32>(signature_[3u].w);
			let v65 = bitcast<f32>(signature_[4u].x);
			let v66 = ((v51 * v65) - (v52 * v64));
			let v67 = ((v63 * v52) - (v50 * v65));
			let v68 = ((v50 * v64) - (v63 * v51));
			let v69 = ((v51 * v68) - (v52 * v67));
			let v70 = ((v52 * v66) - (v50 * v68));
			let v71 = ((v50 * v67) - (v51 * v66));
			let v72 = bitcast<f32>(signature_[4u].y);
			let v73 = bitcast<f32>(signature_[4u].z);
			let v74 = bitcast<f32>(signature_[4u].w);
			let v75 = ((v51 * v74) - (v52 * v73));
			let v76 = ((v52 * v72) - (v50 * v74));
			let v77 = ((v50 * v73) - (v51 * v72));
			let v78 = ((v51 * v77) - (v52 * v76));
			let v79 = ((v52 * v75) - (v50 * v77));
			let v80 = ((v50 * v76) - (v51 * v75));
			let v81 = bitcast<f32>(signature_[5u].x);
			let v82 = bitcast<f32>(signature_[5u].y);
			let v83 = bitcast<f32>(signature_[5u].z);
			let v84 = bitcast<f32>(signature_[5u].w);
			let v85 = bitcast<f32>(signature_[6u].x);
			let v86 = bitcast<f32>(signature_[6u].y);
			let v87 = (v81 - (v41 * v84));
			let v88 = (v82 - (v41 * v85));
			let v89 = (v83 - (v41 * v86));
			let v90 = bitcast<f32>(signature_[7u].y);
			let v91 = bitcast<f32>(signature_[7u].z);
			let v92 = bitcast<f32>(signature_[7u].w);
			let v93 = (v90 - v38);
			let v94 = (v91 - v38);
			let v95 = (v92 - v38);
			let v96 = (-v93);
			let v97 = (-v94);
			let v98 = (-v95);
			let v99 = bitcast<f32>(signature_[8u].y);
			let v100 = (v99 < 0f);
			let v101 = sqrt(v36);
			let v102 = (v24 * (v101 * 0.010000001f));
			let v103 = signature_[18u].x;
			let v104 = (v24 * 2f);
			let v105 = (v24 * 0.1f);
			let v106 = (!((abs(v40) * v45) < 1e-20f));
			let v107 = (v47 * (-v40));
			let v108 = (abs(v107) < 0.03f);
			let v109 = (v81 - (v40 * v84));
			let v110 = (v82 - (v40 * v85));
			let v111 = (v83 - (v40 * v86));
			let v112 = (v24 * 0.25f);
			let v113 = (signature_[13u].z != 0u);
			let v114 = bitcast<f32>(signature_[10u].z);
			let v115 = bitcast<f32>(signature_[10u].w);
			let v116 = bitcast<f32>(signature_[11u].x);
			let v117 = bitcast<f32>(signature_[11u].y);
			let v118 = bitcast<f32>(signature_[11u].z);
			let v119 = bitcast<f32>(signature_[11u].w);
			let v120 = signature_[12u].x;
			let v121 = (!(v10 & v12));
			let v122 = (v29 > 0f);
			let v123 = select(sin(v48), (v48 * (1f - ((v48 * v48) / 6f))), v53);
			let v124 = select((1f - cos(v48)), (v48 * (v123 * 0.5f)), v53);
			let v125 = ((v54 + (v57 * v123)) + (v60 * v124));
			let v126 = ((v55 + (v58 * v123)) + (v61 * v124));
			let v127 = ((v56 + (v59 * v123)) + (v62 * v124));
			let v128 = ((v63 + (v66 * v123)) + (v69 * v124));
			let v129 = ((v64 + (v67 * v123)) + (v70 * v124));
			let v130 = ((v65 + (v68 * v123)) + (v71 * v124));
			let v131 = ((v72 + (v123 * v75)) + (v124 * v78));
			let v132 = ((v73 + (v123 * v76)) + (v124 * v79));
			let v133 = ((v74 + (v123 * v77)) + (v124 * v80));
			let v134 = (1f / v29);
			let v135 = (signature_[21u].x != 0u);
			let v136 = (0.5f / v24);
			let v137 = (signature_[2u].z == 0u);
			let v138 = bitcast<f32>(signature_[1u].z);
			let v139 = (v24 * 0.16f);
			let v140 = (v24 * 1.5f);
			let v141 = (0.23f / v24);
			let v142 = select(sin(v107), (v107 * (1f - ((v107 * v107) / 6f))), v108);
			let v143 = select((1f - cos(v107)), (v107 * (v142 * 0.5f)), v108);
			let v144 = ((v54 + (v57 * v142)) + (v60 * v143));
			let v145 = ((v55 + (v58 * v142)) + (v61 * v143));
			let v146 = ((v56 + (v59 * v142)) + (v62 * v143));
			let v147 = ((v63 + (v66 * v142)) + (v69 * v143));
			let v148 = ((v64 + (v67 * v142)) + (v70 * v143));
			let v149 = ((v65 + (v68 * v142)) + (v71 * v143));
			let v150 = ((v72 + (v142 * v75)) + (v143 * v78));
			let v151 = ((v73 + (v142 * v76)) + (v143 * v79));
			let v152 = ((v74 + (v142 * v77)) + (v143 * v80));
			var v153 = v6;
			loop {
				let v154 = v153;
				let v155 = v9 * 4u + v154;
				let v156 = near_colliders_[v155];
				var v157 = v13;
				if v14 {
					let v158 = v15 + v156;
					let v159 = motion_[v158];
					let v160 = v16 + ((v159.w >> 24u) & 15u) * 6u;
					v157 = (materials_[v160 + 4u].x == 1u);
				}
				if v157 {
					var v161 = 0u;
					var v162 = 0f;
					var v163 = 0u;
					var v164 = 0u;
					if v18 {
						let v165 = v17 * 2u + v156;
						let v166 = v19 + v156 * 2u;
						let v167 = nearby_[v165];
						v161 = v167.x;
						v162 = bitcast<f32>(v167.y);
						v163 = v20;
						v164 = v166;
					}
					let v168 = v15 + v156;
					let v169 = motion_[v168];
					let v170 = v16 + ((v169.w >> 24u) & 15u) * 6u;
					let v171 = v21 + v156;
					let v172 = point_[v171];
					let v173 = bitcast<f32>(v172.x);
					let v174 = bitcast<f32>(v172.y);
					let v175 = bitcast<f32>(v172.z);
					let v176 = bitcast<f32>(v169.x);
					let v177 = bitcast<f32>(v169.y);
					let v178 = bitcast<f32>(v169.z);
					let v179 = v22 + v156;
					let v180 = grain_[v179];
					let v181 = bitcast<f32>(v180.x);
					let v182 = bitcast<f32>(v180.y);
					let v183 = bitcast<f32>(v180.z);
					let v184 = (v180.w & 255u);
					let v185 = (v180.w & 65280u);
					let v186 = (v180.w & 16711680u);
					let v187 = ((v180.w >> 24u) & 255u);
					let v188 = ((((v187 >> 3u) & 255u) | v23) & 255u);
					let v189 = (v25 * f32(v184));
					let v190 = (v161 != 0u);
					var v191 = v178;
					var v192 = v177;
					var v193 = v176;
					if v190 {
						var v194 = 0u;
						var v195 = v178;
						var v196 = v177;
						var v197 = v176;
						var v198 = f32();
						var v199 = f32();
						var v200 = f32();
						loop {
							let v201 = v194;
							let v202 = v195;
							let v203 = v196;
							let v204 = v197;
							let v205 = v164 + (v201 * v163) * 2u;
							let v206 = contacts_[v205];
							let v207 = bitcast<f32>(v206.x);
							let v208 = bitcast<f32>(v206.y);
							let v209 = bitcast<f32>(v206.z);
							let v210 = bitcast<f32>(v206.w);
							let v211 = contacts_[v205 + 1u];
							let v212 = (v211.w & 4095u);
							let v213 = v26 + v212 * 27u;
							let v214 = colliders_[v213 + 24u];
							var v215 = v202;
							var v216 = v203;
							var v217 = v204;
							if (v214.w != 4294967295u) {
								let v218 = ((v210 - v189) - v27);
								var v219 = v204;
								var v220 = v203;
								var v221 = v202;
								if (v218 <= 0f) {
									let v222 = v28 * 2u + v214.w * 77u;
									let v223 = bodies_[v222 + 71u];
									let v224 = bodies_[v222 + 72u];
									v219 = (v204 + ((bitcast<f32>(v223.y) * 2f) * 0.5f));
									v220 = (v203 + ((bitcast<f32>(v224.x) * 2f) * 0.5f));
									v221 = (v202 + ((bitcast<f32>(v224.y) * 2f) * 0.5f));
								}
								let v225 = colliders_[v213 + 22u];
								let v226 = colliders_[v213 + 23u];
								let v227 = bitcast<f32>(v226.y);
								let v228 = bitcast<f32>(v226.z);
								let v229 = bitcast<f32>(v226.w);
								let v230 = colliders_[v213 + 21u];
								let v231 = (v173 - bitcast<f32>(v230.w));
								let v232 = (v174 - bitcast<f32>(v225.x));
								let v233 = (v175 - bitcast<f32>(v225.y));
								let v234 = (bitcast<f32>(v225.z) + ((v228 * v233) - (v229 * v232)));
								let v235 = (bitcast<f32>(v225.w) + ((v229 * v231) - (v227 * v233)));
								let v236 = (bitcast<f32>(v226.x) + ((v227 * v232) - (v228 * v231)));
								let v237 = colliders_[v213 + 2u];
								var v238 = 0f;
								var v239 = 0f;
								var v240 = 0f;
								if (!(bitcast<f32>(v237.z) == 0f)) {
									let v241 = colliders_[v213 + 19u];
									let v242 = bitcast<f32>(v241.z);
									let v243 = bitcast<f32>(v241.w);
									let v244 = colliders_[v213 + 20u];
									let v245 = bitcast<f32>(v244.x);
									let v246 = (((v231 * v242) + (v232 * v243)) + (v233 * v245));
									let v247 = bitcast<f32>(v244.y);
									let v248 = bitcast<f32>(v244.z);
									let v249 = bitcast<f32>(v244.w);
									let v250 = (((v231 * v247) + (v232 * v248)) + (v233 * v249));
									let v251 = colliders_[v213 + 21u];
									let v252 = bitcast<f32>(v251.x);
									let v253 = bitcast<f32>(v251.y);
									let v254 = bitcast<f32>(v251.z);
									let v255 = (((v231 * v252) + (v232 * v253)) + (v233 * v254));
									let v256 = colliders_[v213 + 2u];
									let v257 = bitcast<f32>(v256.w);
									let v258 = colliders_[v213];
									let v259 = ((v211.w >> 12u) * 3u);
									let v260 = v258.z + v259;
									let v261 = pool_[v260 * 4u];
									let v262 = bitcast<f32>(v261);
									let v263 = pool_[v260 * 4u + 1u];
									let v264 = bitcast<f32>(v263);
									let v265 = pool_[v260 * 4u + 2u];
									let v266 = bitcast<f32>(v265);
									let v267 = pool_[v260 * 4u + 4u];
									let v268 = bitcast<f32>(v267);
									let v269 = pool_[v260 * 4u + 5u];
									let v270 = bitcast<f32>(v269);
									let v271 = pool_[v260 * 4u + 6u];
									let v272 = bitcast<f32>(v271);
									let v273 = pool_[v260 * 4u + 8u];
									let v274 = bitcast<f32>(v273);
									let v275 = pool_[v260 * 4u + 9u];
									let v276 = bitcast<f32>(v275);
									let v277 = pool_[v260 * 4u + 10u];
									let v278 = bitcast<f32>(v277);
									var v279 = v262;
									var v280 = v264;
									var v281 = v266;
									var v282 = v268;
									var v283 = v270;
									var v284 = v272;
									var v285 = v274;
									var v286 = v276;
									var v287 = v278;
									if (!(v257 == 0f)) {
										let v288 = colliders_[v213 + 2u];
										let v289 = v288.x + v259;
										let v290 = pool_[v289 * 4u];
										let v291 = pool_[v289 * 4u + 1u];
										let v292 = pool_[v289 * 4u + 2u];
										let v293 = pool_[v289 * 4u + 4u];
										let v294 = pool_[v289 * 4u + 5u];
										let v295 = pool_[v289 * 4u + 6u];
										let v296 = pool_[v289 * 4u + 8u];
										let v297 = pool_[v289 * 4u + 9u];
										let v298 = pool_[v289 * 4u + 10u];
										v279 = (v262 - (v257 * bitcast<f32>(v290)));
										v280 = (v264 - (v257 * bitcast<f32>(v291)));
										v281 = (v266 - (v257 * bitcast<f32>(v292)));
										v282 = (v268 - (v257 * bitcast<f32>(v293)));
										v283 = (v270 - (v257 * bitcast<f32>(v294)));
										v284 = (v272 - (v257 * bitcast<f32>(v295)));
										v285 = (v274 - (v257 * bitcast<f32>(v296)));
										v286 = (v276 - (v257 * bitcast<f32>(v297)));
										v287 = (v278 - (v257 * bitcast<f32>(v298)));
									}
									let v299 = colliders_[v213 + 7u];
									let v300 = colliders_[v213 + 8u];
									let v301 = colliders_[v213 + 9u];
									let v302 = (((v246 * bitcast<f32>(v299.y)) + (v250 * bitcast<f32>(v300.x))) + (v255 * bitcast<f32>(v300.w)));
									let v303 = (((v246 * bitcast<f32>(v299.z)) + (v250 * bitcast<f32>(v300.y))) + (v255 * bitcast<f32>(v301.x)));
									let v304 = (((v246 * bitcast<f32>(v299.w)) + (v250 * bitcast<f32>(v300.z))) + (v255 * bitcast<f32>(v301.y)));
									let v305 = (v282 - v279);
									let v306 = (v283 - v280);
									let v307 = (v284 - v281);
									let v308 = (v285 - v279);
									let v309 = (v286 - v280);
									let v310 = (v287 - v281);
									let v311 = ((v306 * v310) - (v307 * v309));
									let v312 = ((v307 * v308) - (v305 * v310));
									let v313 = ((v305 * v309) - (v306 * v308));
									let v314 = (v279 - v302);
									let v315 = (v280 - v303);
									let v316 = (v281 - v304);
									let v317 = (v282 - v302);
									let v318 = (v283 - v303);
									let v319 = (v284 - v304);
									let v320 = (v285 - v302);
									let v321 = (v286 - v303);
									let v322 = (v287 - v304);
									let v323 = max(((v313 * ((v317 * v321) - (v320 * v318))) + ((v311 * ((v318 * v322) - (v321 * v319))) + (v312 * ((v320 * v319) - (v317 * v322))))), 1e-30f);
									let v324 = max(((v313 * ((v320 * v315) - (v314 * v321))) + ((v311 * ((v321 * v316) - (v315 * v322))) + (v312 * ((v314 * v322) - (v320 * v316))))), 1e-30f);
									let v325 = max(((v313 * ((v314 * v318) - (v317 * v315))) + ((v311 * ((v315 * v319) - (v318 * v316))) + (v312 * ((v317 * v316) - (v314 * v319))))), 1e-30f);
									let v326 = (1f / (v325 + (v323 + v324)));
									let v327 = (v323 * v326);
									let v328 = (v324 * v326);
									let v329 = (v325 * v326);
									let v330 = colliders_[v213 + 2u];
									let v331 = v330.x + v259;
									let v332 = pool_[v331 * 4u];
									let v333 = pool_[v331 * 4u + 1u];
									let v334 = pool_[v331 * 4u + 2u];
									let v335 = pool_[v331 * 4u + 4u];
									let v336 = pool_[v331 * 4u + 5u];
									let v337 = pool_[v331 * 4u + 6u];
									let v338 = pool_[v331 * 4u + 8u];
									let v339 = pool_[v331 * 4u + 9u];
									let v340 = pool_[v331 * 4u + 10u];
									let v341 = ((bitcast<f32>(v338) * v329) + ((bitcast<f32>(v332) * v327) + (bitcast<f32>(v335) * v328)));
									let v342 = ((bitcast<f32>(v339) * v329) + ((bitcast<f32>(v333) * v327) + (bitcast<f32>(v336) * v328)));
									let v343 = ((bitcast<f32>(v340) * v329) + ((bitcast<f32>(v334) * v327) + (bitcast<f32>(v337) * v328)));
									let v344 = colliders_[v213 + 5u];
									let v345 = colliders_[v213 + 6u];
									let v346 = (((bitcast<f32>(v344.x) * v341) + (bitcast<f32>(v344.w) * v342)) + (v343 * bitcast<f32>(v345.z)));
									let v347 = (((bitcast<f32>(v344.y) * v341) + (bitcast<f32>(v345.x) * v342)) + (v343 * bitcast<f32>(v345.w)));
									let v348 = (((bitcast<f32>(v344.z) * v341) + (bitcast<f32>(v345.y) * v342)) + (v343 * bitcast<f32>(v299.x)));
									v238 = (((v245 * v346) + (v249 * v347)) + (v254 * v348));
									v239 = (((v243 * v346) + (v248 * v347)) + (v253 * v348));
									v240 = (((v242 * v346) + (v247 * v347)) + (v252 * v348));
								}
								if (!(v218 > (v29 * max((-(((v207 * (v219 - (v234 + v240))) + (v208 * (v220 - (v235 + v239)))) + (v209 * (v221 - (v236 + v238))))), 0f)))) {
									let v349 = (bitcast<f32>(materials_[v170 + 1u].x) * 2f);
									let v350 = v28 * 2u + v214.w * 77u;
									let v351 = bodies_[v350 + 4u];
									let v352 = bodies_[v350 + 5u];
									let v353 = (v173 - bitcast<f32>(v351.y));
									let v354 = (v174 - bitcast<f32>(v352.x));
									let v355 = (v175 - bitcast<f32>(v352.y));
									let v356 = ((v209 * v354) - (v208 * v355));
									let v357 = ((v207 * v355) - (v209 * v353));
									let v358 = ((v208 * v353) - (v207 * v354));
									let v359 = bodies_[v350 + 66u];
									let v360 = bodies_[v350 + 67u];
									let v361 = bodies_[v350 + 68u];
									let v362 = bodies_[v350 + 69u];
									let v363 = bodies_[v350 + 70u];
									let v364 = ((v356 * (((bitcast<f32>(v359.y) * v356) + (v357 * bitcast<f32>(v361.x))) + (v358 * bitcast<f32>(v362.y)))) + (v357 * (((bitcast<f32>(v360.x) * v356) + (v357 * bitcast<f32>(v361.y))) + (v358 * bitcast<f32>(v363.x)))));
									let v365 = v30 * 2u + v212 * 31u;
									let v366 = ((v349 * (bitcast<f32>(v359.x) + (v364 + (v358 * (((v356 * bitcast<f32>(v360.y)) + (v357 * bitcast<f32>(v362.x))) + (v358 * bitcast<f32>(v363.y))))))) * 16777216f);
									let v367 = wide_from_float(min(max(v366, (-1e+15f)), 1e+15f));
									let v368 = u32(atomicAdd(&impulse_sums_[v365 * 2u + 12u], u32(v367.x)));
									let v369 = (u32((v368 > (v367.x ^ 4294967295u))) + vec2u(v367.y >> 0u, 0u).x);
									if (v369 != 0u) {
										atomicAdd(&impulse_sums_[v365 * 2u + 13u], u32(v369));
									}
									let v370 = wide_from_float(min(max((v349 * 16777216f), (-1e+15f)), 1e+15f));
									let v371 = u32(atomicAdd(&impulse_sums_[v365 * 2u + 14u], u32(v370.x)));
									let v372 = (u32((v371 > (v370.x ^ 4294967295u))) + vec2u(v370.y >> 0u, 0u).x);
									if (v372 != 0u) {
										atomicAdd(&impulse_sums_[v365 * 2u + 15u], u32(v372));
									}
									let v373 = colliders_[v213 + 24u];
									if (v373.w != 4294967295u) {
										let v374 = (v210 / v24);
										let v375 = wide_from_float(min(max(((v374 * (v374 * v349)) * 16777216f), (-1e+15f)), 1e+15f));
										let v376 = u32(atomicAdd(&impulse_sums_[v365 * 2u + 52u], u32(v375.x)));
										let v377 = (u32((v376 > (v375.x ^ 4294967295u))) + vec2u(v375.y >> 0u, 0u).x);
										if (v377 != 0u) {
											atomicAdd(&impulse_sums_[v365 * 2u + 53u], u32(v377));
										}
									}
								}
								v215 = v221;
								v216 = v220;
								v217 = v219;
							}
							let v378 = (v201 + 1u);
							if (v378 == v161) {
								v198 = v215;
								v199 = v216;
								v200 = v217;
								break;
							}
							else {
								v194 = v378;
								v195 = v215;
								v196 = v216;
								v197 = v217;
								continue;
							}
						}
						v191 = v198;
						v192 = v199;
						v193 = v200;
					}
					let v379 = (v161 > 1u);
					let v380 = (v189 * 0.4f);
					let v381 = (1f / v380);
					let v382 = (v173 - v87);
					let v383 = (v174 - v88);
					let v384 = (v175 - v89);
					let v385 = (v84 + ((v43 * v384) - (v44 * v383)));
					let v386 = (v85 + ((v44 * v382) - (v42 * v384)));
					let v387 = (v86 + ((v42 * v383) - (v43 * v382)));
					let v388 = u32((((v387 * v387) + ((v385 * v385) + (v386 * v386))) > 0f));
					var v389 = 0u;
					var v390 = (((v187 & 16u) & 255u) != 0u);
					var v391 = v188;
					var v392 = v183;
					var v393 = v182;
					var v394 = v181;
					var v395 = v191;
					var v396 = v192;
					var v397 = v193;
					var v398 = bool();
					var v399 = u32();
					var v400 = f32();
					var v401 = f32();
					var v402 = f32();
					var v403 = f32();
					var v404 = f32();
					var v405 = f32();
					loop {
						let v406 = v389;
						let v407 = v390;
						let v408 = v391;
						let v409 = v392;
						let v410 = v393;
						let v411 = v394;
						let v412 = v395;
						let v413 = v396;
						let v414 = v397;
						var v415 = v414;
						var v416 = v413;
						var v417 = v412;
						var v418 = v411;
						var v419 = v410;
						var v420 = v409;
						var v421 = v407;
						if v190 {
							var v422 = 0u;
							var v423 = v407;
							var v424 = v409;
							var v425 = v410;
							var v426 = v411;
							var v427 = v412;
							var v428 = v413;
							var v429 = v414;
							var v430 = bool();
							var v431 = f32();
							var v432 = f32();
							var v433 = f32();
							var v434 = f32();
							var v435 = f32();
							var v436 = f32();
							loop {
								let v437 = v422;
								let v438 = v423;
								let v439 = v424;
								let v440 = v425;
								let v441 = v426;
								let v442 = v427;
								let v443 = v428;
								let v444 = v429;
								let v445 = v164 + (v437 * v163) * 2u;
								let v446 = contacts_[v445];
								let v447 = bitcast<f32>(v446.x);
								let v448 = bitcast<f32>(v446.y);
								let v449 = bitcast<f32>(v446.z);
								let v450 = bitcast<f32>(v446.w);
								let v451 = contacts_[v445 + 1u];
								let v452 = (v451.w & 4095u);
								let v453 = v26 + v452 * 27u;
								let v454 = colliders_[v453 + 22u];
								let v455 = colliders_[v453 + 23u];
								let v456 = bitcast<f32>(v455.y);
								let v457 = bitcast<f32>(v455.z);
								let v458 = bitcast<f32>(v455.w);
								let v459 = colliders_[v453 + 21u];
								let v460 = (v173 - bitcast<f32>(v459.w));
								let v461 = (v174 - bitcast<f32>(v454.x));
								let v462 = (v175 - bitcast<f32>(v454.y));
								let v463 = (bitcast<f32>(v454.z) + ((v457 * v462) - (v458 * v461)));
								let v464 = (bitcast<f32>(v454.w) + ((v458 * v460) - (v456 * v462)));
								let v465 = (bitcast<f32>(v455.x) + ((v456 * v461) - (v457 * v460)));
								let v466 = colliders_[v453 + 2u];
								var v467 = 0f;
								var v468 = 0f;
								var v469 = 0f;
								if (!(bitcast<f32>(v466.z) == 0f)) {
									let v470 = colliders_[v453 + 19u];
									let v471 = bitcast<f32>(v470.z);
									let v472 = bitcast<f32>(v470.w);
									let v473 = colliders_[v453 + 20u];
									let v474 = bitcast<f32>(v473.x);
									let v475 = (((v460 * v471) + (v461 * v472)) + (v462 * v474));
									let v476 = bitcast<f32>(v473.y);
									let v477 = bitcast<f32>(v473.z);
									let v478 = bitcast<f32>(v473.w);
									let v479 = (((v460 * v476) + (v461 * v477)) + (v462 * v478));
									let v480 = colliders_[v453 + 21u];
									let v481 = bitcast<f32>(v480.x);
									let v482 = bitcast<f32>(v480.y);
									let v483 = bitcast<f32>(v480.z);
									let v484 = (((v460 * v481) + (v461 * v482)) + (v462 * v483));
									let v485 = colliders_[v453 + 2u];
									let v486 = bitcast<f32>(v485.w);
									let v487 = colliders_[v453];
									let v488 = ((v451.w >> 12u) * 3u);
									let v489 = v487.z + v488;
									let v490 = pool_[v489 * 4u];
									let v491 = bitcast<f32>(v490);
									let v492 = pool_[v489 * 4u + 1u];
									let v493 = bitcast<f32>(v492);
									let v494 = pool_[v489 * 4u + 2u];
									let v495 = bitcast<f32>(v494);
									let v496 = pool_[v489 * 4u + 4u];
									let v497 = bitcast<f32>(v496);
									let v498 = pool_[v489 * 4u + 5u];
									let v499 = bitcast<f32>(v498);
									let v500 = pool_[v489 * 4u + 6u];
									let v501 = bitcast<f32>(v500);
									let v502 = pool_[v489 * 4u + 8u];
									let v503 = bitcast<f32>(v502);
									let v504 = pool_[v489 * 4u + 9u];
									let v505 = bitcast<f32>(v504);
									let v506 = pool_[v489 * 4u + 10u];
									let v507 = bitcast<f32>(v506);
									var v508 = v491;
									var v509 = v493;
									var v510 = v495;
									var v511 = v497;
									var v512 = v499;
									var v513 = v501;
									var v514 = v503;
									var v515 = v505;
									var v516 = v507;
									if (!(v486 == 0f)) {
										let v517 = colliders_[v453 + 2u];
										let v518 = v517.x + v488;
										let v519 = pool_[v518 * 4u];
										let v520 = pool_[v518 * 4u + 1u];
										let v521 = pool_[v518 * 4u + 2u];
										let v522 = pool_[v518 * 4u + 4u];
										let v523 = pool_[v518 * 4u + 5u];
										let v524 = pool_[v518 * 4u + 6u];
										let v525 = pool_[v518 * 4u + 8u];
										let v526 = pool_[v518 * 4u + 9u];
										let v527 = pool_[v518 * 4u + 10u];
										v508 = (v491 - (v486 * bitcast<f32>(v519)));
										v509 = (v493 - (v486 * bitcast<f32>(v520)));
										v510 = (v495 - (v486 * bitcast<f32>(v521)));
										v511 = (v497 - (v486 * bitcast<f32>(v522)));
										v512 = (v499 - (v486 * bitcast<f32>(v523)));
										v513 = (v501 - (v486 * bitcast<f32>(v524)));
										v514 = (v503 - (v486 * bitcast<f32>(v525)));
										v515 = (v505 - (v486 * bitcast<f32>(v526)));
										v516 = (v507 - (v486 * bitcast<f32>(v527)));
									}
									let v528 = colliders_[v453 + 7u];
									let v529 = colliders_[v453 + 8u];
									let v530 = colliders_[v453 + 9u];
									let v531 = (((v475 * bitcast<f32>(v528.y)) + (v479 * bitcast<f32>(v529.x))) + (v484 * bitcast<f32>(v529.w)));
									let v532 = (((v475 * bitcast<f32>(v528.z)) + (v479 * bitcast<f32>(v529.y))) + (v484 * bitcast<f32>(v530.x)));
									let v533 = (((v475 * bitcast<f32>(v528.w)) + (v479 * bitcast<f32>(v529.z))) + (v484 * bitcast<f32>(v530.y)));
									let v534 = (v511 - v508);
									let v535 = (v512 - v509);
									let v536 = (v513 - v510);
									let v537 = (v514 - v508);
									let v538 = (v515 - v509);
									let v539 = (v516 - v510);
									let v540 = ((v535 * v539) - (v536 * v538));
									let v541 = ((v536 * v537) - (v534 * v539));
									let v542 = ((v534 * v538) - (v535 * v537));
									let v543 = (v508 - v531);
									let v544 = (v509 - v532);
									let v545 = (v510 - v533);
									let v546 = (v511 - v531);
									let v547 = (v512 - v532);
									let v548 = (v513 - v533);
									let v549 = (v514 - v531);
									let v550 = (v515 - v532);
									let v551 = (v516 - v533);
									let v552 = max(((v542 * ((v546 * v550) - (v549 * v547))) + ((v540 * ((v547 * v551) - (v550 * v548))) + (v541 * ((v549 * v548) - (v546 * v551))))), 1e-30f);
									let v553 = max(((v542 * ((v549 * v544) - (v543 * v550))) + ((v540 * ((v550 * v545) - (v544 * v551))) + (v541 * ((v543 * v551) - (v549 * v545))))), 1e-30f);
									let v554 = max(((v542 * ((v543 * v547) - (v546 * v544))) + ((v540 * ((v544 * v548) - (v547 * v545))) + (v541 * ((v546 * v545) - (v543 * v548))))), 1e-30f);
									let v555 = (1f / (v554 + (v552 + v553)));
									let v556 = (v552 * v555);
									let v557 = (v553 * v555);
									let v558 = (v554 * v555);
									let v559 = colliders_[v453 + 2u];
									let v560 = v559.x + v488;
									let v561 = pool_[v560 * 4u];
									let v562 = pool_[v560 * 4u + 1u];
									let v563 = pool_[v560 * 4u + 2u];
									let v564 = pool_[v560 * 4u + 4u];
									let v565 = pool_[v560 * 4u + 5u];
									let v566 = pool_[v560 * 4u + 6u];
									let v567 = pool_[v560 * 4u + 8u];
									let v568 = pool_[v560 * 4u + 9u];
									let v569 = pool_[v560 * 4u + 10u];
									let v570 = ((bitcast<f32>(v567) * v558) + ((bitcast<f32>(v561) * v556) + (bitcast<f32>(v564) * v557)));
									let v571 = ((bitcast<f32>(v568) * v558) + ((bitcast<f32>(v562) * v556) + (bitcast<f32>(v565) * v557)));
									let v572 = ((bitcast<f32>(v569) * v558) + ((bitcast<f32>(v563) * v556) + (bitcast<f32>(v566) * v557)));
									let v573 = colliders_[v453 + 5u];
									let v574 = colliders_[v453 + 6u];
									let v575 = (((bitcast<f32>(v573.x) * v570) + (bitcast<f32>(v573.w) * v571)) + (v572 * bitcast<f32>(v574.z)));
									let v576 = (((bitcast<f32>(v573.y) * v570) + (bitcast<f32>(v574.x) * v571)) + (v572 * bitcast<f32>(v574.w)));
									let v577 = (((bitcast<f32>(v573.z) * v570) + (bitcast<f32>(v574.y) * v571)) + (v572 * bitcast<f32>(v528.x)));
									v467 = (((v474 * v575) + (v478 * v576)) + (v483 * v577));
									v468 = (((v472 * v575) + (v477 * v576)) + (v482 * v577));
									v469 = (((v471 * v575) + (v476 * v576)) + (v481 * v577));
								}
								let v578 = (v444 - (v463 + v469));
								let v579 = (v443 - (v464 + v468));
								let v580 = (v442 - (v465 + v467));
								let v581 = (v450 - v189);
								let v582 = (((v447 * v578) + (v448 * v579)) + (v449 * v580));
								let v583 = (min((select((-v581), (-0f), (abs(v581) < v31)) / v29), v32) - v582);
								var v584 = 0f;
								var v585 = 0f;
								var v586 = 0f;
								var v587 = v438;
								var v588 = v439;
								var v589 = v440;
								var v590 = v441;
								var v591 = v442;
								var v592 = v443;
								var v593 = v444;
								if (!(v583 <= 0f)) {
									let v594 = (-v582);
									let v595 = colliders_[v453 + 24u];
									let v596 = bitcast<f32>(v595.y);
									let v597 = bitcast<f32>(v595.x);
									let v598 = select(v583, max(v583, ((v596 + 1f) * v594)), ((v596 > 0f) & ((v29 * v594) > v31)));
									let v599 = (v578 - (v447 * v582));
									let v600 = (v579 - (v448 * v582));
									let v601 = (v580 - (v449 * v582));
									let v602 = (v189 * (v441 - v456));
									let v603 = (v189 * (v440 - v457));
									let v604 = (v189 * (v439 - v458));
									var v605 = v597;
									if (v597 < 0f) {
										let v606 = (max((-(((v33 * v447) + (v34 * v448)) + (v35 * v449))), 0f) * ((v601 * v601) + ((v599 * v599) + (v600 * v600))));
										v605 = ((((v606 * 2f) / (v37 + v606)) + 1f) * bitcast<f32>(materials_[v170 + 3u].x));
									}
									let v607 = bitcast<f32>(materials_[v170 + 3u].y);
									let v608 = (v602 * 0.4f);
									let v609 = (v603 * 0.4f);
									let v610 = (v604 * 0.4f);
									let v611 = (((v449 * v600) - (v448 * v601)) - v608);
									let v612 = (((v447 * v601) - (v449 * v599)) - v609);
									let v613 = (((v448 * v599) - (v447 * v600)) - v610);
									let v614 = (v598 * select(v607, v605, (v607 < 0f)));
									let v615 = ((v613 * v613) + ((v611 * v611) + (v612 * v612)));
									let v616 = (v614 * v614);
									var v617 = v611;
									var v618 = v612;
									var v619 = v613;
									if (v615 > v616) {
										let v620 = (v614 * inverseSqrt(v615));
										v617 = (v611 * v620);
										v618 = (v612 * v620);
										v619 = (v613 * v620);
									}
									let v621 = (v602 + (v617 * 2.5f));
									let v622 = (v603 + (v618 * 2.5f));
									let v623 = (v604 + (v619 * 2.5f));
									let v624 = ((v599 - ((v449 * v622) - (v448 * v623))) * (-0.2857143f));
									let v625 = ((v600 - ((v447 * v623) - (v449 * v621))) * (-0.2857143f));
									let v626 = ((v601 - ((v448 * v621) - (v447 * v622))) * (-0.2857143f));
									let v627 = (v598 * v605);
									let v628 = ((v626 * v626) + ((v624 * v624) + (v625 * v625)));
									var v629 = v624;
									var v630 = v625;
									var v631 = v626;
									if (v628 > (v627 * v627)) {
										let v632 = (v627 * inverseSqrt(v628));
										v629 = (v624 * v632);
										v630 = (v625 * v632);
										v631 = (v626 * v632);
									}
									let v633 = ((v448 * v631) - (v449 * v630));
									let v634 = ((v449 * v629) - (v447 * v631));
									let v635 = ((v447 * v630) - (v448 * v629));
									let v636 = (v633 - v608);
									let v637 = (v634 - v609);
									let v638 = (v635 - v610);
									let v639 = ((v638 * v638) + ((v636 * v636) + (v637 * v637)));
									var v640 = v636;
									var v641 = v637;
									var v642 = v638;
									if (v639 > v616) {
										let v643 = (v614 * inverseSqrt(v639));
										v640 = (v636 * v643);
										v641 = (v637 * v643);
										v642 = (v638 * v643);
									}
									let v644 = ((v447 * v598) + v629);
									let v645 = ((v448 * v598) + v630);
									let v646 = ((v449 * v598) + v631);
									v584 = v646;
									v585 = v645;
									v586 = v644;
									v587 = true;
									v588 = (v439 + (v381 * (v642 - v635)));
									v589 = (v440 + (v381 * (v641 - v634)));
									v590 = (v441 + (v381 * (v640 - v633)));
									v591 = (v442 + v646);
									v592 = (v443 + v645);
									v593 = (v444 + v644);
								}
								let v647 = bitcast<f32>(materials_[v170 + 1u].x);
								let v648 = (v586 * v647);
								let v649 = (v585 * v647);
								let v650 = (v584 * v647);
								let v651 = colliders_[v453 + 24u];
								let v652 = bitcast<f32>(v651.z);
								if (!(v652 == 0f)) {
									if (!(((v650 * v650) + ((v648 * v648) + (v649 * v649))) == 0f)) {
										let v653 = (1f / v652);
										let v654 = (v653 * ((v462 * v649) - (v461 * v650)));
										let v655 = (v653 * ((v460 * v650) - (v462 * v648)));
										let v656 = (v653 * ((v461 * v648) - (v460 * v649)));
										let v657 = v30 * 2u + v452 * 31u;
										let v658 = wide_from_float(min(max((v648 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v659 = u32(atomicAdd(&impulse_sums_[v657 * 2u], u32(v658.x)));
										let v660 = (u32((v659 > (v658.x ^ 4294967295u))) + vec2u(v658.y >> 0u, 0u).x);
										if (v660 != 0u) {
											atomicAdd(&impulse_sums_[v657 * 2u + 1u], u32(v660));
										}
										let v661 = wide_from_float(min(max((v649 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v662 = u32(atomicAdd(&impulse_sums_[v657 * 2u + 2u], u32(v661.x)));
										let v663 = (u32((v662 > (v661.x ^ 4294967295u))) + vec2u(v661.y >> 0u, 0u).x);
										if (v663 != 0u) {
											atomicAdd(&impulse_sums_[v657 * 2u + 3u], u32(v663));
										}
										let v664 = wide_from_float(min(max((v650 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v665 = u32(atomicAdd(&impulse_sums_[v657 * 2u + 4u], u32(v664.x)));
										let v666 = (u32((v665 > (v664.x ^ 4294967295u))) + vec2u(v664.y >> 0u, 0u).x);
										if (v666 != 0u) {
											atomicAdd(&impulse_sums_[v657 * 2u + 5u], u32(v666));
										}
										let v667 = wide_from_float(min(max((v654 * 16777216f), (-1e+15f)), 1e+15f));
										let v668 = u32(atomicAdd(&impulse_sums_[v657 * 2u + 6u], u32(v667.x)));
										let v669 = (u32((v668 > (v667.x ^ 4294967295u))) + vec2u(v667.y >> 0u, 0u).x);
										if (v669 != 0u) {
											atomicAdd(&impulse_sums_[v657 * 2u + 7u], u32(v669));
										}
										let v670 = wide_from_float(min(max((v655 * 16777216f), (-1e+15f)), 1e+15f));
										let v671 = u32(atomicAdd(&impulse_sums_[v657 * 2u + 8u], u32(v670.x)));
										let v672 = (u32((v671 > (v670.x ^ 4294967295u))) + vec2u(v670.y >> 0u, 0u).x);
										if (v672 != 0u) {
											atomicAdd(&impulse_sums_[v657 * 2u + 9u], u32(v672));
										}
										let v673 = wide_from_float(min(max((v656 * 16777216f), (-1e+15f)), 1e+15f));
										let v674 = u32(atomicAdd(&impulse_sums_[v657 * 2u + 10u], u32(v673.x)));
										let v675 = (u32((v674 > (v673.x ^ 4294967295u))) + vec2u(v673.y >> 0u, 0u).x);
										if (v675 != 0u) {
											atomicAdd(&impulse_sums_[v657 * 2u + 11u], u32(v675));
										}
									}
								}
								let v676 = (v437 + 1u);
								if (v676 == v161) {
									v430 = v587;
									v431 = v588;
									v432 = v589;
									v433 = v590;
									v434 = v591;
									v435 = v592;
									v436 = v593;
									break;
								}
								else {
									v422 = v676;
									v423 = v587;
									v424 = v588;
									v425 = v589;
									v426 = v590;
									v427 = v591;
									v428 = v592;
									v429 = v593;
									continue;
								}
							}
							v415 = v436;
							v416 = v435;
							v417 = v434;
							v418 = v433;
							v419 = v432;
							v420 = v431;
							v421 = v430;
						}
						var v677 = 0u;
						if v39 {
							var v678 = v56;
							var v679 = v55;
							var v680 = v54;
							var v681 = v63;
							var v682 = v64;
							var v683 = v65;
							var v684 = v72;
							var v685 = v73;
							var v686 = v74;
							if v46 {
								v678 = v127;
								v679 = v126;
								v680 = v125;
								v681 = v128;
								v682 = v129;
								v683 = v130;
								v684 = v131;
								v685 = v132;
								v686 = v133;
							}
							let v687 = ((v384 * v678) + ((v383 * v679) + (v382 * v680)));
							let v688 = (((v382 * v681) + (v383 * v682)) + (v384 * v683));
							let v689 = (((v382 * v684) + (v383 * v685)) + (v384 * v686));
							var v690 = 0u;
							if (max(max((abs(v687) - v93), (abs(v688) - v94)), (abs(v689) - v95)) > 0f) {
								let v691 = (((select(0u, 2u, (v689 > v95)) | u32((v689 < v98))) << 4u) | (((select(0u, 2u, (v688 > v94)) | u32((v688 < v97))) << 2u) | (select(0u, 2u, (v687 > v93)) | u32((v687 < v96)))));
								v690 = v691;
							}
							v677 = v690;
						}
						var v692 = v421;
						var v693 = v408;
						var v694 = v420;
						var v695 = v419;
						var v696 = v418;
						var v697 = v417;
						var v698 = v416;
						var v699 = v415;
						if (v677 != 0u) {
							var v700 = v56;
							var v701 = v55;
							var v702 = v54;
							var v703 = v63;
							var v704 = v64;
							var v705 = v65;
							var v706 = v72;
							var v707 = v73;
							var v708 = v74;
							if v46 {
								v700 = v127;
								v701 = v126;
								v702 = v125;
								v703 = v128;
								v704 = v129;
								v705 = v130;
								v706 = v131;
								v707 = v132;
								v708 = v133;
							}
							let v709 = ((v384 * v700) + ((v383 * v701) + (v382 * v702)));
							let v710 = (((v382 * v703) + (v383 * v704)) + (v384 * v705));
							let v711 = (((v382 * v706) + (v383 * v707)) + (v384 * v708));
							var v712 = v677;
							var v713 = v421;
							var v714 = v420;
							var v715 = v419;
							var v716 = v418;
							var v717 = v417;
							var v718 = v416;
							var v719 = v415;
							var v720 = bool();
							var v721 = f32();
							var v722 = f32();
							var v723 = f32();
							var v724 = f32();
							var v725 = f32();
							var v726 = f32();
							loop {
								let v727 = v712;
								let v728 = v713;
								let v729 = v714;
								let v730 = v715;
								let v731 = v716;
								let v732 = v717;
								let v733 = v718;
								let v734 = v719;
								let v735 = countTrailingZeros(v727);
								let v736 = select(0f, 1f, (v735 < 2u));
								let v737 = select(0f, 1f, ((v735 & 30u) == 2u));
								let v738 = select(0f, 1f, (v735 > 3u));
								let v739 = ((v735 & 1u) == 0u);
								let v740 = select((-v738), v738, v739);
								let v741 = select((-v737), v737, v739);
								let v742 = select((-v736), v736, v739);
								let v743 = ((v706 * v740) + ((v702 * v742) + (v703 * v741)));
								let v744 = ((v707 * v740) + ((v701 * v742) + (v704 * v741)));
								let v745 = ((v708 * v740) + ((v700 * v742) + (v705 * v741)));
								let v746 = (v734 - v385);
								let v747 = (v733 - v386);
								let v748 = (v732 - v387);
								let v749 = ((((v92 * v738) + ((v90 * v736) + (v91 * v737))) + ((v711 * v740) + ((v709 * v742) + (v710 * v741)))) - v189);
								let v750 = ((v748 * v745) + ((v746 * v743) + (v747 * v744)));
								let v751 = (min((select((-v749), (-0f), (abs(v749) < v31)) / v29), v32) - v750);
								var v752 = v728;
								var v753 = v729;
								var v754 = v730;
								var v755 = v731;
								var v756 = v732;
								var v757 = v733;
								var v758 = v734;
								if (!(v751 <= 0f)) {
									let v759 = (v746 - (v743 * v750));
									let v760 = (v747 - (v744 * v750));
									let v761 = (v748 - (v745 * v750));
									let v762 = (v189 * (v731 - v42));
									let v763 = (v189 * (v730 - v43));
									let v764 = (v189 * (v729 - v44));
									var v765 = v99;
									if v100 {
										let v766 = (max((-((v35 * v745) + ((v33 * v743) + (v34 * v744)))), 0f) * ((v761 * v761) + ((v759 * v759) + (v760 * v760))));
										v765 = ((((v766 * 2f) / (v37 + v766)) + 1f) * bitcast<f32>(materials_[v170 + 3u].x));
									}
									let v767 = bitcast<f32>(materials_[v170 + 3u].y);
									let v768 = (v762 * 0.4f);
									let v769 = (v763 * 0.4f);
									let v770 = (v764 * 0.4f);
									let v771 = (((v745 * v760) - (v744 * v761)) - v768);
									let v772 = (((v743 * v761) - (v745 * v759)) - v769);
									let v773 = (((v744 * v759) - (v743 * v760)) - v770);
									let v774 = (v751 * select(v767, v765, (v767 < 0f)));
									let v775 = ((v773 * v773) + ((v772 * v772) + (v771 * v771)));
									let v776 = (v774 * v774);
									var v777 = v771;
									var v778 = v772;
									var v779 = v773;
									if (v775 > v776) {
										let v780 = (v774 * inverseSqrt(v775));
										v777 = (v771 * v780);
										v778 = (v772 * v780);
										v779 = (v773 * v780);
									}
									let v781 = (v762 + (v777 * 2.5f));
									let v782 = (v763 + (v778 * 2.5f));
									let v783 = (v764 + (v779 * 2.5f));
									let v784 = ((v759 - ((v745 * v782) - (v744 * v783))) * (-0.2857143f));
									let v785 = ((v760 - ((v743 * v783) - (v745 * v781))) * (-0.2857143f));
									let v786 = ((v761 - ((v744 * v781) - (v743 * v782))) * (-0.2857143f));
									let v787 = (v751 * v765);
									let v788 = ((v786 * v786) + ((v784 * v784) + (v785 * v785)));
									var v789 = v784;
									var v790 = v785;
									var v791 = v786;
									if (v788 > (v787 * v787)) {
										let v792 = (v787 * inverseSqrt(v788));
										v789 = (v784 * v792);
										v790 = (v785 * v792);
										v791 = (v786 * v792);
									}
									let v793 = ((v744 * v791) - (v745 * v790));
									let v794 = ((v745 * v789) - (v743 * v791));
									let v795 = ((v743 * v790) - (v744 * v789));
									let v796 = (v793 - v768);
									let v797 = (v794 - v769);
									let v798 = (v795 - v770);
									let v799 = ((v798 * v798) + ((v796 * v796) + (v797 * v797)));
									var v800 = v796;
									var v801 = v797;
									var v802 = v798;
									if (v799 > v776) {
										let v803 = (v774 * inverseSqrt(v799));
										v800 = (v796 * v803);
										v801 = (v797 * v803);
										v802 = (v798 * v803);
									}
									v752 = true;
									v753 = (v729 + (v381 * (v802 - v795)));
									v754 = (v730 + (v381 * (v801 - v794)));
									v755 = (v731 + (v381 * (v800 - v793)));
									v756 = (v732 + ((v745 * v751) + v791));
									v757 = (v733 + ((v744 * v751) + v790));
									v758 = (v734 + ((v743 * v751) + v789));
								}
								let v804 = ((v727 + 4294967295u) & v727);
								if (v804 == 0u) {
									v720 = v752;
									v721 = v753;
									v722 = v754;
									v723 = v755;
									v724 = v756;
									v725 = v757;
									v726 = v758;
									break;
								}
								else {
									v712 = v804;
									v713 = v752;
									v714 = v753;
									v715 = v754;
									v716 = v755;
									v717 = v756;
									v718 = v757;
									v719 = v758;
									continue;
								}
							}
							v692 = v720;
							v693 = ((v408 | v388) & 255u);
							v694 = v721;
							v695 = v722;
							v696 = v723;
							v697 = v724;
							v698 = v725;
							v699 = v726;
						}
						if (!(v379 & (v406 < 2u))) {
							v398 = v692;
							v399 = v693;
							v400 = v694;
							v401 = v695;
							v402 = v696;
							v403 = v697;
							v404 = v698;
							v405 = v699;
							break;
						}
						else {
							v389 = (v406 + 1u);
							v390 = v692;
							v391 = v693;
							v392 = v694;
							v393 = v695;
							v394 = v696;
							v395 = v697;
							v396 = v698;
							v397 = v699;
							continue;
						}
					}
					let v805 = sqrt(((((v405 * v405) + (v404 * v404)) + (v403 * v403)) + ((v189 * v380) * (((v402 * v402) + (v401 * v401)) + (v400 * v400)))));
					let v806 = ((v180.w & 50331648u) == 0u);
					var v807 = 1f;
					if ((v398 & (((v187 & 4u) & 255u) == 0u)) & ((v805 * v805) <= v102)) {
						let v808 = (v29 * (v101 * select(0.028f, 0.02f, v806)));
						var v809 = 0f;
						if (v805 > (v808 * 1.25f)) {
							v809 = (1f - (v808 / v805));
						}
						v807 = v809;
					}
					let v810 = (v169.w > 3221225471u);
					var v811 = min(max((v405 * v807), (-1e+15f)), 1e+15f);
					var v812 = min(max((v404 * v807), (-1e+15f)), 1e+15f);
					var v813 = min(max((v403 * v807), (-1e+15f)), 1e+15f);
					var v814 = min(max((v402 * v807), (-1e+15f)), 1e+15f);
					var v815 = min(max((v401 * v807), (-1e+15f)), 1e+15f);
					var v816 = min(max((v400 * v807), (-1e+15f)), 1e+15f);
					var v817 = v184;
					var v818 = v185;
					var v819 = v186;
					var v820 = select(select(33554432u, 16777216u, select(v806, true, ((v399 & 1u) != 0u))), 0u, (v807 > 0f));
					if v810 {
						let v821 = v103 + v156;
						let v822 = motion_before_[v821];
						v811 = bitcast<f32>(v822.x);
						v812 = bitcast<f32>(v822.y);
						v813 = bitcast<f32>(v822.z);
						v814 = 0f;
						v815 = 0f;
						v816 = 0f;
						v817 = 0u;
						v818 = 0u;
						v819 = 0u;
						v820 = 0u;
					}
					let v823 = (v173 + (v29 * v811));
					let v824 = (v174 + (v29 * v812));
					let v825 = (v175 + (v29 * v813));
					let v826 = bitcast<f32>(materials_[v170 + 1u].x);
					let v827 = min(v161, 2u);
					let v828 = (v189 * 0.8f);
					var v829 = v823;
					var v830 = v824;
					var v831 = v825;
					var v832 = v811;
					var v833 = v812;
					var v834 = v813;
					if v190 {
						var v835 = 0u;
						var v836 = v813;
						var v837 = v812;
						var v838 = v811;
						var v839 = v825;
						var v840 = v824;
						var v841 = v823;
						var v842 = f32();
						var v843 = f32();
						var v844 = f32();
						var v845 = f32();
						var v846 = f32();
						var v847 = f32();
						loop {
							let v848 = v835;
							let v849 = v836;
							let v850 = v837;
							let v851 = v838;
							let v852 = v839;
							let v853 = v840;
							let v854 = v841;
							var v855 = 0u;
							var v856 = v849;
							var v857 = v850;
							var v858 = v851;
							var v859 = v852;
							var v860 = v853;
							var v861 = v854;
							var v862 = f32();
							var v863 = f32();
							var v864 = f32();
							var v865 = f32();
							var v866 = f32();
							var v867 = f32();
							loop {
								let v868 = v855;
								let v869 = v856;
								let v870 = v857;
								let v871 = v858;
								let v872 = v859;
								let v873 = v860;
								let v874 = v861;
								let v875 = v164 + (v868 * v163) * 2u;
								let v876 = contacts_[v875];
								let v877 = bitcast<f32>(v876.x);
								let v878 = bitcast<f32>(v876.y);
								let v879 = bitcast<f32>(v876.z);
								let v880 = bitcast<f32>(v876.w);
								let v881 = contacts_[v875 + 1u];
								var v882 = v869;
								var v883 = v870;
								var v884 = v871;
								var v885 = v872;
								var v886 = v873;
								var v887 = v874;
								if (!((v880 < 0f) | (v880 > v104))) {
									let v888 = (v881.w & 4095u);
									let v889 = v26 + v888 * 27u;
									let v890 = colliders_[v889 + 16u];
									let v891 = colliders_[v889 + 17u];
									let v892 = (((v877 * bitcast<f32>(v890.z)) + (v878 * bitcast<f32>(v890.w))) + (v879 * bitcast<f32>(v891.x)));
									let v893 = (((v877 * bitcast<f32>(v891.y)) + (v878 * bitcast<f32>(v891.z))) + (v879 * bitcast<f32>(v891.w)));
									let v894 = colliders_[v889 + 18u];
									let v895 = (((v877 * bitcast<f32>(v894.x)) + (v878 * bitcast<f32>(v894.y))) + (v879 * bitcast<f32>(v894.z)));
									let v896 = colliders_[v889 + 19u];
									let v897 = bitcast<f32>(v896.z);
									let v898 = bitcast<f32>(v896.w);
									let v899 = colliders_[v889 + 20u];
									let v900 = bitcast<f32>(v899.x);
									let v901 = bitcast<f32>(v899.y);
									let v902 = bitcast<f32>(v899.z);
									let v903 = bitcast<f32>(v899.w);
									let v904 = colliders_[v889 + 21u];
									let v905 = bitcast<f32>(v904.x);
									let v906 = bitcast<f32>(v904.y);
									let v907 = bitcast<f32>(v904.z);
									let v908 = (((v892 * v897) + (v893 * v901)) + (v895 * v905));
									let v909 = (((v892 * v898) + (v893 * v902)) + (v895 * v906));
									let v910 = (((v892 * v900) + (v893 * v903)) + (v895 * v907));
									let v911 = colliders_[v889 + 2u];
									let v912 = (!(bitcast<f32>(v911.z) == 0f));
									var v913 = 0f;
									var v914 = 0f;
									var v915 = 0f;
									if v912 {
										let v916 = colliders_[v889 + 21u];
										let v917 = colliders_[v889 + 22u];
										let v918 = (v874 - bitcast<f32>(v916.w));
										let v919 = (v873 - bitcast<f32>(v917.x));
										let v920 = (v872 - bitcast<f32>(v917.y));
										let v921 = (((v897 * v918) + (v898 * v919)) + (v900 * v920));
										let v922 = (((v901 * v918) + (v902 * v919)) + (v903 * v920));
										let v923 = (((v905 * v918) + (v906 * v919)) + (v907 * v920));
										let v924 = colliders_[v889 + 2u];
										let v925 = bitcast<f32>(v924.w);
										let v926 = colliders_[v889];
										let v927 = ((v881.w >> 12u) * 3u);
										let v928 = v926.z + v927;
										let v929 = pool_[v928 * 4u];
										let v930 = bitcast<f32>(v929);
										let v931 = pool_[v928 * 4u + 1u];
										let v932 = bitcast<f32>(v931);
										let v933 = pool_[v928 * 4u + 2u];
										let v934 = bitcast<f32>(v933);
										let v935 = pool_[v928 * 4u + 4u];
										let v936 = bitcast<f32>(v935);
										let v937 = pool_[v928 * 4u + 5u];
										let v938 = bitcast<f32>(v937);
										let v939 = pool_[v928 * 4u + 6u];
										let v940 = bitcast<f32>(v939);
										let v941 = pool_[v928 * 4u + 8u];
										let v942 = bitcast<f32>(v941);
										let v943 = pool_[v928 * 4u + 9u];
										let v944 = bitcast<f32>(v943);
										let v945 = pool_[v928 * 4u + 10u];
										let v946 = bitcast<f32>(v945);
										var v947 = v930;
										var v948 = v932;
										var v949 = v934;
										var v950 = v936;
										var v951 = v938;
										var v952 = v940;
										var v953 = v942;
										var v954 = v944;
										var v955 = v946;
										if (!(v925 == 0f)) {
											let v956 = colliders_[v889 + 2u];
											let v957 = v956.x + v927;
											let v958 = pool_[v957 * 4u];
											let v959 = pool_[v957 * 4u + 1u];
											let v960 = pool_[v957 * 4u + 2u];
											let v961 = pool_[v957 * 4u + 4u];
											let v962 = pool_[v957 * 4u + 5u];
											let v963 = pool_[v957 * 4u + 6u];
											let v964 = pool_[v957 * 4u + 8u];
											let v965 = pool_[v957 * 4u + 9u];
											let v966 = pool_[v957 * 4u + 10u];
											v947 = (v930 - (v925 * bitcast<f32>(v958)));
											v948 = (v932 - (v925 * bitcast<f32>(v959)));
											v949 = (v934 - (v925 * bitcast<f32>(v960)));
											v950 = (v936 - (v925 * bitcast<f32>(v961)));
											v951 = (v938 - (v925 * bitcast<f32>(v962)));
											v952 = (v940 - (v925 * bitcast<f32>(v963)));
											v953 = (v942 - (v925 * bitcast<f32>(v964)));
											v954 = (v944 - (v925 * bitcast<f32>(v965)));
											v955 = (v946 - (v925 * bitcast<f32>(v966)));
										}
										let v967 = colliders_[v889 + 7u];
										let v968 = colliders_[v889 + 8u];
										let v969 = colliders_[v889 + 9u];
										let v970 = (((v921 * bitcast<f32>(v967.y)) + (v922 * bitcast<f32>(v968.x))) + (v923 * bitcast<f32>(v968.w)));
										let v971 = (((v921 * bitcast<f32>(v967.z)) + (v922 * bitcast<f32>(v968.y))) + (v923 * bitcast<f32>(v969.x)));
										let v972 = (((v921 * bitcast<f32>(v967.w)) + (v922 * bitcast<f32>(v968.z))) + (v923 * bitcast<f32>(v969.y)));
										let v973 = (v950 - v947);
										let v974 = (v951 - v948);
										let v975 = (v952 - v949);
										let v976 = (v953 - v947);
										let v977 = (v954 - v948);
										let v978 = (v955 - v949);
										let v979 = ((v974 * v978) - (v975 * v977));
										let v980 = ((v975 * v976) - (v973 * v978));
										let v981 = ((v973 * v977) - (v974 * v976));
										let v982 = (v947 - v970);
										let v983 = (v948 - v971);
										let v984 = (v949 - v972);
										let v985 = (v950 - v970);
										let v986 = (v951 - v971);
										let v987 = (v952 - v972);
										let v988 = (v953 - v970);
										let v989 = (v954 - v971);
										let v990 = (v955 - v972);
										let v991 = max(((v981 * ((v985 * v989) - (v988 * v986))) + ((v979 * ((v986 * v990) - (v989 * v987))) + (v980 * ((v988 * v987) - (v985 * v990))))), 1e-30f);
										let v992 = max(((v981 * ((v988 * v983) - (v982 * v989))) + ((v979 * ((v989 * v984) - (v983 * v990))) + (v980 * ((v982 * v990) - (v988 * v984))))), 1e-30f);
										let v993 = max(((v981 * ((v982 * v986) - (v985 * v983))) + ((v979 * ((v983 * v987) - (v986 * v984))) + (v980 * ((v985 * v984) - (v982 * v987))))), 1e-30f);
										let v994 = (1f / (v993 + (v991 + v992)));
										let v995 = (v991 * v994);
										let v996 = (v992 * v994);
										let v997 = (v993 * v994);
										let v998 = colliders_[v889 + 2u];
										let v999 = v998.x + v927;
										let v1000 = pool_[v999 * 4u];
										let v1001 = pool_[v999 * 4u + 1u];
										let v1002 = pool_[v999 * 4u + 2u];
										let v1003 = pool_[v999 * 4u + 4u];
										let v1004 = pool_[v999 * 4u + 5u];
										let v1005 = pool_[v999 * 4u + 6u];
										let v1006 = pool_[v999 * 4u + 8u];
										let v1007 = pool_[v999 * 4u + 9u];
										let v1008 = pool_[v999 * 4u + 10u];
										let v1009 = ((bitcast<f32>(v1006) * v997) + ((bitcast<f32>(v1000) * v995) + (bitcast<f32>(v1003) * v996)));
										let v1010 = ((bitcast<f32>(v1007) * v997) + ((bitcast<f32>(v1001) * v995) + (bitcast<f32>(v1004) * v996)));
										let v1011 = ((bitcast<f32>(v1008) * v997) + ((bitcast<f32>(v1002) * v995) + (bitcast<f32>(v1005) * v996)));
										let v1012 = colliders_[v889 + 5u];
										let v1013 = colliders_[v889 + 6u];
										let v1014 = (((bitcast<f32>(v1012.x) * v1009) + (bitcast<f32>(v1012.w) * v1010)) + (v1011 * bitcast<f32>(v1013.z)));
										let v1015 = (((bitcast<f32>(v1012.y) * v1009) + (bitcast<f32>(v1013.x) * v1010)) + (v1011 * bitcast<f32>(v1013.w)));
										let v1016 = (((bitcast<f32>(v1012.z) * v1009) + (bitcast<f32>(v1013.y) * v1010)) + (v1011 * bitcast<f32>(v967.x)));
										v913 = (((v900 * v1014) + (v903 * v1015)) + (v907 * v1016));
										v914 = (((v898 * v1014) + (v902 * v1015)) + (v906 * v1016));
										v915 = (((v897 * v1014) + (v901 * v1015)) + (v905 * v1016));
									}
									let v1017 = colliders_[v889 + 18u];
									let v1018 = bitcast<f32>(v1017.w);
									let v1019 = colliders_[v889 + 19u];
									let v1020 = bitcast<f32>(v1019.x);
									let v1021 = bitcast<f32>(v1019.y);
									let v1022 = (((v910 * ((v872 - v175) - (v29 * v913))) + ((v908 * ((v874 - v173) - (v29 * v915))) + (v909 * ((v873 - v174) - (v29 * v914))))) + ((((v908 - v877) * (v173 - v1018)) + ((v909 - v878) * (v174 - v1020))) + ((v910 - v879) * (v175 - v1021))));
									let v1023 = colliders_[v889 + 21u];
									let v1024 = bitcast<f32>(v1023.w);
									let v1025 = colliders_[v889 + 22u];
									let v1026 = bitcast<f32>(v1025.x);
									let v1027 = bitcast<f32>(v1025.y);
									let v1028 = ((v828 - v880) - (v1022 - (((v908 * (v1024 - v1018)) + (v909 * (v1026 - v1020))) + (v910 * (v1027 - v1021)))));
									var v1029 = v869;
									var v1030 = v870;
									var v1031 = v871;
									var v1032 = v872;
									var v1033 = v873;
									var v1034 = v874;
									if (!(v1028 <= 0f)) {
										let v1035 = (v874 + (v908 * v1028));
										let v1036 = (v873 + (v909 * v1028));
										let v1037 = (v872 + (v910 * v1028));
										let v1038 = colliders_[v889 + 22u];
										let v1039 = colliders_[v889 + 23u];
										let v1040 = bitcast<f32>(v1039.y);
										let v1041 = bitcast<f32>(v1039.z);
										let v1042 = bitcast<f32>(v1039.w);
										let v1043 = (v1035 - v1024);
										let v1044 = (v1036 - v1026);
										let v1045 = (v1037 - v1027);
										let v1046 = (bitcast<f32>(v1038.z) + ((v1045 * v1041) - (v1044 * v1042)));
										let v1047 = (bitcast<f32>(v1038.w) + ((v1043 * v1042) - (v1045 * v1040)));
										let v1048 = (bitcast<f32>(v1039.x) + ((v1044 * v1040) - (v1043 * v1041)));
										var v1049 = 0f;
										var v1050 = 0f;
										var v1051 = 0f;
										if v912 {
											let v1052 = ((v900 * v1045) + ((v897 * v1043) + (v898 * v1044)));
											let v1053 = ((v903 * v1045) + ((v901 * v1043) + (v902 * v1044)));
											let v1054 = ((v907 * v1045) + ((v905 * v1043) + (v906 * v1044)));
											let v1055 = colliders_[v889 + 2u];
											let v1056 = bitcast<f32>(v1055.w);
											let v1057 = colliders_[v889];
											let v1058 = ((v881.w >> 12u) * 3u);
											let v1059 = v1057.z + v1058;
											let v1060 = pool_[v1059 * 4u];
											let v1061 = bitcast<f32>(v1060);
											let v1062 = pool_[v1059 * 4u + 1u];
											let v1063 = bitcast<f32>(v1062);
											let v1064 = pool_[v1059 * 4u + 2u];
											let v1065 = bitcast<f32>(v1064);
											let v1066 = pool_[v1059 * 4u + 4u];
											let v1067 = bitcast<f32>(v1066);
											let v1068 = pool_[v1059 * 4u + 5u];
											let v1069 = bitcast<f32>(v1068);
											let v1070 = pool_[v1059 * 4u + 6u];
											let v1071 = bitcast<f32>(v1070);
											let v1072 = pool_[v1059 * 4u + 8u];
											let v1073 = bitcast<f32>(v1072);
											let v1074 = pool_[v1059 * 4u + 9u];
											let v1075 = bitcast<f32>(v1074);
											let v1076 = pool_[v1059 * 4u + 10u];
											let v1077 = bitcast<f32>(v1076);
											var v1078 = v1061;
											var v1079 = v1063;
											var v1080 = v1065;
											var v1081 = v1067;
											var v1082 = v1069;
											var v1083 = v1071;
											var v1084 = v1073;
											var v1085 = v1075;
											var v1086 = v1077;
											if (!(v1056 == 0f)) {
												let v1087 = colliders_[v889 + 2u];
												let v1088 = v1087.x + v1058;
												let v1089 = pool_[v1088 * 4u];
												let v1090 = pool_[v1088 * 4u + 1u];
												let v1091 = pool_[v1088 * 4u + 2u];
												let v1092 = pool_[v1088 * 4u + 4u];
												let v1093 = pool_[v1088 * 4u + 5u];
												let v1094 = pool_[v1088 * 4u + 6u];
												let v1095 = pool_[v1088 * 4u + 8u];
												let v1096 = pool_[v1088 * 4u + 9u];
												let v1097 = pool_[v1088 * 4u + 10u];
												v1078 = (v1061 - (v1056 * bitcast<f32>(v1089)));
												v1079 = (v1063 - (v1056 * bitcast<f32>(v1090)));
												v1080 = (v1065 - (v1056 * bitcast<f32>(v1091)));
												v1081 = (v1067 - (v1056 * bitcast<f32>(v1092)));
												v1082 = (v1069 - (v1056 * bitcast<f32>(v1093)));
												v1083 = (v1071 - (v1056 * bitcast<f32>(v1094)));
												v1084 = (v1073 - (v1056 * bitcast<f32>(v1095)));
												v1085 = (v1075 - (v1056 * bitcast<f32>(v1096)));
												v1086 = (v1077 - (v1056 * bitcast<f32>(v1097)));
											}
											let v1098 = colliders_[v889 + 7u];
											let v1099 = colliders_[v889 + 8u];
											let v1100 = colliders_[v889 + 9u];
											let v1101 = (((v1052 * bitcast<f32>(v1098.y)) + (v1053 * bitcast<f32>(v1099.x))) + (v1054 * bitcast<f32>(v1099.w)));
											let v1102 = (((v1052 * bitcast<f32>(v1098.z)) + (v1053 * bitcast<f32>(v1099.y))) + (v1054 * bitcast<f32>(v1100.x)));
											let v1103 = (((v1052 * bitcast<f32>(v1098.w)) + (v1053 * bitcast<f32>(v1099.z))) + (v1054 * bitcast<f32>(v1100.y)));
											let v1104 = (v1081 - v1078);
											let v1105 = (v1082 - v1079);
											let v1106 = (v1083 - v1080);
											let v1107 = (v1084 - v1078);
											let v1108 = (v1085 - v1079);
											let v1109 = (v1086 - v1080);
											let v1110 = ((v1105 * v1109) - (v1106 * v1108));
											let v1111 = ((v1106 * v1107) - (v1104 * v1109));
											let v1112 = ((v1104 * v1108) - (v1105 * v1107));
											let v1113 = (v1078 - v1101);
											let v1114 = (v1079 - v1102);
											let v1115 = (v1080 - v1103);
											let v1116 = (v1081 - v1101);
											let v1117 = (v1082 - v1102);
											let v1118 = (v1083 - v1103);
											let v1119 = (v1084 - v1101);
											let v1120 = (v1085 - v1102);
											let v1121 = (v1086 - v1103);
											let v1122 = max(((v1112 * ((v1116 * v1120) - (v1119 * v1117))) + ((v1110 * ((v1117 * v1121) - (v1120 * v1118))) + (v1111 * ((v1119 * v1118) - (v1116 * v1121))))), 1e-30f);
											let v1123 = max(((v1112 * ((v1119 * v1114) - (v1113 * v1120))) + ((v1110 * ((v1120 * v1115) - (v1114 * v1121))) + (v1111 * ((v1113 * v1121) - (v1119 * v1115))))), 1e-30f);
											let v1124 = max(((v1112 * ((v1113 * v1117) - (v1116 * v1114))) + ((v1110 * ((v1114 * v1118) - (v1117 * v1115))) + (v1111 * ((v1116 * v1115) - (v1113 * v1118))))), 1e-30f);
											let v1125 = (1f / (v1124 + (v1122 + v1123)));
											let v1126 = (v1122 * v1125);
											let v1127 = (v1123 * v1125);
											let v1128 = (v1124 * v1125);
											let v1129 = colliders_[v889 + 2u];
											let v1130 = v1129.x + v1058;
											let v1131 = pool_[v1130 * 4u];
											let v1132 = pool_[v1130 * 4u + 1u];
											let v1133 = pool_[v1130 * 4u + 2u];
											let v1134 = pool_[v1130 * 4u + 4u];
											let v1135 = pool_[v1130 * 4u + 5u];
											let v1136 = pool_[v1130 * 4u + 6u];
											let v1137 = pool_[v1130 * 4u + 8u];
											let v1138 = pool_[v1130 * 4u + 9u];
											let v1139 = pool_[v1130 * 4u + 10u];
											let v1140 = ((bitcast<f32>(v1137) * v1128) + ((bitcast<f32>(v1131) * v1126) + (bitcast<f32>(v1134) * v1127)));
											let v1141 = ((bitcast<f32>(v1138) * v1128) + ((bitcast<f32>(v1132) * v1126) + (bitcast<f32>(v1135) * v1127)));
											let v1142 = ((bitcast<f32>(v1139) * v1128) + ((bitcast<f32>(v1133) * v1126) + (bitcast<f32>(v1136) * v1127)));
											let v1143 = colliders_[v889 + 5u];
											let v1144 = colliders_[v889 + 6u];
											let v1145 = (((bitcast<f32>(v1143.x) * v1140) + (bitcast<f32>(v1143.w) * v1141)) + (v1142 * bitcast<f32>(v1144.z)));
											let v1146 = (((bitcast<f32>(v1143.y) * v1140) + (bitcast<f32>(v1144.x) * v1141)) + (v1142 * bitcast<f32>(v1144.w)));
											let v1147 = (((bitcast<f32>(v1143.z) * v1140) + (bitcast<f32>(v1144.y) * v1141)) + (v1142 * bitcast<f32>(v1098.x)));
											v1049 = (((v900 * v1145) + (v903 * v1146)) + (v907 * v1147));
											v1050 = (((v898 * v1145) + (v902 * v1146)) + (v906 * v1147));
											v1051 = (((v897 * v1145) + (v901 * v1146)) + (v905 * v1147));
										}
										let v1148 = (v871 - (v1046 + v1051));
										let v1149 = (v870 - (v1047 + v1050));
										let v1150 = (v869 - (v1048 + v1049));
										let v1151 = (((v908 * v1148) + (v909 * v1149)) + (v910 * v1150));
										var v1152 = 0f;
										var v1153 = 0f;
										var v1154 = 0f;
										var v1155 = v869;
										var v1156 = v870;
										var v1157 = v871;
										if (!(v1151 >= 0f)) {
											let v1158 = colliders_[v889 + 24u];
											let v1159 = ((max(bitcast<f32>(v1158.y), 0f) + 1f) * (-v1151));
											let v1160 = (v1148 - (v908 * v1151));
											let v1161 = (v1149 - (v909 * v1151));
											let v1162 = (v1150 - (v910 * v1151));
											let v1163 = (max(bitcast<f32>(v1158.x), 0f) * v1159);
											let v1164 = ((v1162 * v1162) + ((v1160 * v1160) + (v1161 * v1161)));
											var v1165 = v1160;
											var v1166 = v1161;
											var v1167 = v1162;
											if (v1164 > (v1163 * v1163)) {
												let v1168 = (v1163 * inverseSqrt(v1164));
												v1165 = (v1160 * v1168);
												v1166 = (v1161 * v1168);
												v1167 = (v1162 * v1168);
											}
											let v1169 = ((v908 * v1159) - v1165);
											let v1170 = ((v909 * v1159) - v1166);
											let v1171 = ((v910 * v1159) - v1167);
											let v1172 = (v871 + v1169);
											let v1173 = (v870 + v1170);
											let v1174 = (v869 + v1171);
											let v1175 = (v826 * v1169);
											let v1176 = (v826 * v1170);
											let v1177 = (v826 * v1171);
											let v1178 = colliders_[v889 + 24u];
											let v1179 = bitcast<f32>(v1178.z);
											if (!(v1179 == 0f)) {
												if (!((((v1175 * v1175) + (v1176 * v1176)) + (v1177 * v1177)) == 0f)) {
													let v1180 = (1f / v1179);
													let v1181 = (v1180 * ((v1045 * v1176) - (v1044 * v1177)));
													let v1182 = (v1180 * ((v1043 * v1177) - (v1045 * v1175)));
													let v1183 = (v1180 * ((v1044 * v1175) - (v1043 * v1176)));
													let v1184 = v30 * 2u + v888 * 31u;
													let v1185 = wide_from_float(min(max((v1175 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v1186 = u32(atomicAdd(&impulse_sums_[v1184 * 2u], u32(v1185.x)));
													let v1187 = (u32((v1186 > (v1185.x ^ 4294967295u))) + vec2u(v1185.y >> 0u, 0u).x);
													if (v1187 != 0u) {
														atomicAdd(&impulse_sums_[v1184 * 2u + 1u], u32(v1187));
													}
													let v1188 = wide_from_float(min(max((v1176 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v1189 = u32(atomicAdd(&impulse_sums_[v1184 * 2u + 2u], u32(v1188.x)));
													let v1190 = (u32((v1189 > (v1188.x ^ 4294967295u))) + vec2u(v1188.y >> 0u, 0u).x);
													if (v1190 != 0u) {
														atomicAdd(&impulse_sums_[v1184 * 2u + 3u], u32(v1190));
													}
													let v1191 = wide_from_float(min(max((v1177 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v1192 = u32(atomicAdd(&impulse_sums_[v1184 * 2u + 4u], u32(v1191.x)));
													let v1193 = (u32((v1192 > (v1191.x ^ 4294967295u))) + vec2u(v1191.y >> 0u, 0u).x);
													if (v1193 != 0u) {
														atomicAdd(&impulse_sums_[v1184 * 2u + 5u], u32(v1193));
													}
													let v1194 = wide_from_float(min(max((v1181 * 16777216f), (-1e+15f)), 1e+15f));
													let v1195 = u32(atomicAdd(&impulse_sums_[v1184 * 2u + 6u], u32(v1194.x)));
													let v1196 = (u32((v1195 > (v1194.x ^ 4294967295u))) + vec2u(v1194.y >> 0u, 0u).x);
													if (v1196 != 0u) {
														atomicAdd(&impulse_sums_[v1184 * 2u + 7u], u32(v1196));
													}
													let v1197 = wide_from_float(min(max((v1182 * 16777216f), (-1e+15f)), 1e+15f));
													let v1198 = u32(atomicAdd(&impulse_sums_[v1184 * 2u + 8u], u32(v1197.x)));
													let v1199 = (u32((v1198 > (v1197.x ^ 4294967295u))) + vec2u(v1197.y >> 0u, 0u).x);
													if (v1199 != 0u) {
														atomicAdd(&impulse_sums_[v1184 * 2u + 9u], u32(v1199));
													}
													let v1200 = wide_from_float(min(max((v1183 * 16777216f), (-1e+15f)), 1e+15f));
													let v1201 = u32(atomicAdd(&impulse_sums_[v1184 * 2u + 10u], u32(v1200.x)));
													let v1202 = (u32((v1201 > (v1200.x ^ 4294967295u))) + vec2u(v1200.y >> 0u, 0u).x);
													if (v1202 != 0u) {
														atomicAdd(&impulse_sums_[v1184 * 2u + 11u], u32(v1202));
													}
												}
											}
											v1152 = v1167;
											v1153 = v1166;
											v1154 = v1165;
											v1155 = v1174;
											v1156 = v1173;
											v1157 = v1172;
										}
										v1029 = v1155;
										v1030 = v1156;
										v1031 = v1157;
										v1032 = (v1037 - (v29 * v1152));
										v1033 = (v1036 - (v29 * v1153));
										v1034 = (v1035 - (v29 * v1154));
									}
									v882 = v1029;
									v883 = v1030;
									v884 = v1031;
									v885 = v1032;
									v886 = v1033;
									v887 = v1034;
								}
								let v1203 = (v868 + 1u);
								if (v1203 == v161) {
									v862 = v882;
									v863 = v883;
									v864 = v884;
									v865 = v885;
									v866 = v886;
									v867 = v887;
									break;
								}
								else {
									v855 = v1203;
									v856 = v882;
									v857 = v883;
									v858 = v884;
									v859 = v885;
									v860 = v886;
									v861 = v887;
									continue;
								}
							}
							let v1204 = (v848 + 1u);
							if (v1204 == v827) {
								v842 = v862;
								v843 = v863;
								v844 = v864;
								v845 = v865;
								v846 = v866;
								v847 = v867;
								break;
							}
							else {
								v835 = v1204;
								v836 = v862;
								v837 = v863;
								v838 = v864;
								v839 = v865;
								v840 = v866;
								v841 = v867;
								continue;
							}
						}
						v829 = v847;
						v830 = v846;
						v831 = v845;
						v832 = v844;
						v833 = v843;
						v834 = v842;
					}
					let v1205 = select(v828, v105, v810);
					var v1206 = v834;
					var v1207 = v833;
					var v1208 = v832;
					var v1209 = v831;
					var v1210 = v830;
					var v1211 = v829;
					if v39 {
						var v1212 = v56;
						var v1213 = v55;
						var v1214 = v54;
						var v1215 = v63;
						var v1216 = v64;
						var v1217 = v65;
						var v1218 = v72;
						var v1219 = v73;
						var v1220 = v74;
						if v106 {
							v1212 = v146;
							v1213 = v145;
							v1214 = v144;
							v1215 = v147;
							v1216 = v148;
							v1217 = v149;
							v1218 = v150;
							v1219 = v151;
							v1220 = v152;
						}
						let v1221 = (v829 - v109);
						let v1222 = (v830 - v110);
						let v1223 = (v831 - v111);
						let v1224 = ((v1223 * v1212) + ((v1222 * v1213) + (v1221 * v1214)));
						let v1225 = (((v1221 * v1215) + (v1222 * v1216)) + (v1223 * v1217));
						let v1226 = (((v1221 * v1218) + (v1222 * v1219)) + (v1223 * v1220));
						let v1227 = max((v90 - v1205), 0f);
						let v1228 = max((v91 - v1205), 0f);
						let v1229 = max((v92 - v1205), 0f);
						var v1230 = v834;
						var v1231 = v833;
						var v1232 = v832;
						var v1233 = v831;
						var v1234 = v830;
						var v1235 = v829;
						if (((!(abs(v1224) <= v1227)) | (!(abs(v1225) <= v1228))) | (!(abs(v1226) <= v1229))) {
							let v1236 = min(max(v1224, (-v1227)), v1227);
							let v1237 = min(max(v1225, (-v1228)), v1228);
							let v1238 = min(max(v1226, (-v1229)), v1229);
							let v1239 = (((v1214 * v1236) + (v1215 * v1237)) + (v1218 * v1238));
							let v1240 = (((v1213 * v1236) + (v1216 * v1237)) + (v1219 * v1238));
							let v1241 = (((v1212 * v1236) + (v1217 * v1237)) + (v1220 * v1238));
							let v1242 = (v84 + ((v43 * v1241) - (v44 * v1240)));
							let v1243 = (v85 + ((v44 * v1239) - (v42 * v1241)));
							let v1244 = (v86 + ((v42 * v1240) - (v43 * v1239)));
							let v1245 = (v832 - v1242);
							let v1246 = (v833 - v1243);
							let v1247 = (v834 - v1244);
							let v1248 = (select((-0f), 1f, (v1236 == v1224)) * ((v1212 * v1247) + ((v1214 * v1245) + (v1213 * v1246))));
							let v1249 = (select((-0f), 1f, (v1237 == v1225)) * ((v1217 * v1247) + ((v1215 * v1245) + (v1216 * v1246))));
							let v1250 = (select((-0f), 1f, (v1238 == v1226)) * ((v1220 * v1247) + ((v1218 * v1245) + (v1219 * v1246))));
							v1230 = (v1244 + ((v1220 * v1250) + ((v1212 * v1248) + (v1217 * v1249))));
							v1231 = (v1243 + ((v1219 * v1250) + ((v1213 * v1248) + (v1216 * v1249))));
							v1232 = (v1242 + ((v1218 * v1250) + ((v1214 * v1248) + (v1215 * v1249))));
							v1233 = (v111 + v1241);
							v1234 = (v110 + v1240);
							v1235 = (v109 + v1239);
						}
						v1206 = v1230;
						v1207 = v1231;
						v1208 = v1232;
						v1209 = v1233;
						v1210 = v1234;
						v1211 = v1235;
					}
					let v1251 = bitcast<f32>(materials_[v170 + 1u].x);
					let v1252 = (v1211 - v173);
					let v1253 = (v1210 - v174);
					let v1254 = (v1209 - v175);
					var v1255 = v1206;
					var v1256 = v1207;
					var v1257 = v1208;
					var v1258 = v1209;
					var v1259 = v1210;
					var v1260 = v1211;
					if (sqrt((((v1252 * v1252) + (v1253 * v1253)) + (v1254 * v1254))) > (v162 - v112)) {
						let v1261 = (v24 * select(0.25f, 0.1f, v810));
						let v1262 = (v1261 * v1261);
						let v1263 = (v1261 * 2f);
						let v1264 = (v1261 * 0.99f);
						var v1265 = 0u;
						var v1266 = v1206;
						var v1267 = v1207;
						var v1268 = v1208;
						var v1269 = v1209;
						var v1270 = v1210;
						var v1271 = v1211;
						var v1272 = 4294967295u;
						var v1273 = u32();
						var v1274 = f32();
						var v1275 = f32();
						var v1276 = f32();
						var v1277 = f32();
						var v1278 = f32();
						var v1279 = f32();
						var v1280 = u32();
						loop {
							let v1281 = v1265;
							let v1282 = v1266;
							let v1283 = v1267;
							let v1284 = v1268;
							let v1285 = v1269;
							let v1286 = v1270;
							let v1287 = v1271;
							let v1288 = v1272;
							let v1289 = min(v173, v1287);
							let v1290 = min(v174, v1286);
							let v1291 = min(v175, v1285);
							let v1292 = max(v173, v1287);
							let v1293 = max(v174, v1286);
							let v1294 = max(v175, v1285);
							var v1295 = 4294967295u;
							var v1296 = 0f;
							var v1297 = 0f;
							var v1298 = 0f;
							var v1299 = v1287;
							var v1300 = v1286;
							var v1301 = v1285;
							var v1302 = 3145725u;
							if v113 {
								let v1303 = max(max((v114 - v1292), ((v1289 - v117) + 0f)), 0f);
								let v1304 = max(max((v115 - v1293), ((v1290 - v118) + 0f)), 0f);
								let v1305 = max(max((v116 - v1294), ((v1291 - v119) + 0f)), 0f);
								var v1306 = 3145725u;
								var v1307 = v1285;
								var v1308 = v1286;
								var v1309 = v1287;
								var v1310 = 0f;
								var v1311 = 0f;
								var v1312 = 0f;
								var v1313 = 4294967295u;
								if (!(((v1305 * v1305) + ((v1304 * v1304) + (v1303 * v1303))) >= v1262)) {
									let v1314 = collider_bvh_[v120];
									let v1315 = collider_bvh_[v120 + 1u];
									let v1316 = max(max((bitcast<f32>(v1314.x) - v1292), ((v1289 - bitcast<f32>(v1315.x)) + 0f)), 0f);
									let v1317 = max(max((bitcast<f32>(v1314.y) - v1293), ((v1290 - bitcast<f32>(v1315.y)) + 0f)), 0f);
									let v1318 = max(max((bitcast<f32>(v1314.z) - v1294), ((v1291 - bitcast<f32>(v1315.z)) + 0f)), 0f);
									let v1319 = (v1288 != 4294967295u);
									let v1320 = v26 + v1288 * 27u;
									let v1321 = (v1281 != 3u);
									var v1322 = 4294967295u;
									var v1323 = 1f;
									var v1324 = 0f;
									var v1325 = 0f;
									var v1326 = 0f;
									var v1327 = v1287;
									var v1328 = v1286;
									var v1329 = v1285;
									var v1330 = 0u;
									var v1331 = (((v1316 * v1316) + (v1317 * v1317)) + (v1318 * v1318));
									var v1332 = (v1315.w | (v1314.w << 3u));
									var v1333 = 0u;
									var v1334 = u32();
									var v1335 = f32();
									var v1336 = f32();
									var v1337 = f32();
									var v1338 = f32();
									var v1339 = f32();
									var v1340 = f32();
									var v1341 = u32();
									loop {
										let v1342 = v1322;
										let v1343 = v1323;
										let v1344 = v1324;
										let v1345 = v1325;
										let v1346 = v1326;
										let v1347 = v1327;
										let v1348 = v1328;
										let v1349 = v1329;
										let v1350 = v1330;
										let v1351 = v1331;
										let v1352 = v1332;
										let v1353 = v1333;
										let v1354 = (v1351 < v1262);
										let v1355 = (v1352 & 7u);
										var v1356 = v1352;
										var v1357 = v1353;
										var v1358 = v1354;
										var v1359 = v1355;
										if (v1354 & (v1355 == 0u)) {
											var v1360 = v1353;
											var v1361 = v1352;
											var v1362 = u32();
											var v1363 = bool();
											var v1364 = u32();
											var v1365 = u32();
											loop {
												let v1366 = v1360;
												let v1367 = v1361;
												let v1368 = v120 + (v1367 >> 3u) * 2u;
												let v1369 = collider_bvh_[v1368];
												let v1370 = collider_bvh_[v1368 + 1u];
												let v1371 = (v1370.w | (v1369.w << 3u));
												let v1372 = max(max((bitcast<f32>(v1369.x) - v1292), ((v1289 - bitcast<f32>(v1370.x)) + 0f)), 0f);
												let v1373 = max(max((bitcast<f32>(v1369.y) - v1293), ((v1290 - bitcast<f32>(v1370.y)) + 0f)), 0f);
												let v1374 = max(max((bitcast<f32>(v1369.z) - v1294), ((v1291 - bitcast<f32>(v1370.z)) + 0f)), 0f);
												let v1375 = (((v1372 * v1372) + (v1373 * v1373)) + (v1374 * v1374));
												let v1376 = collider_bvh_[v1368 + 2u];
												let v1377 = collider_bvh_[v1368 + 3u];
												let v1378 = (v1377.w | (v1376.w << 3u));
												let v1379 = max(max((bitcast<f32>(v1376.x) - v1292), ((v1289 - bitcast<f32>(v1377.x)) + 0f)), 0f);
												let v1380 = max(max((bitcast<f32>(v1376.y) - v1293), ((v1290 - bitcast<f32>(v1377.y)) + 0f)), 0f);
												let v1381 = max(max((bitcast<f32>(v1376.z) - v1294), ((v1291 - bitcast<f32>(v1377.z)) + 0f)), 0f);
												let v1382 = (((v1379 * v1379) + (v1380 * v1380)) + (v1381 * v1381));
												let v1383 = (v1375 <= v1382);
												let v1384 = select(v1375, v1382, v1383);
												let v1385 = select(v1378, v1371, v1383);
												let v1386 = select(v1382, v1375, v1383);
												var v1387 = v1366;
												if (v1384 < v1262) {
													stack[v1366 * 2u + 64u] = select(v1371, v1378, v1383);
													stack[v1366 * 2u + 65u] = bitcast<u32>(v1384);
													v1387 = (v1366 + 1u);
												}
												let v1388 = (v1386 < v1262);
												let v1389 = (v1385 & 7u);
												if (!(v1388 & (v1389 == 0u))) {
													v1362 = v1387;
													v1363 = v1388;
													v1364 = v1389;
													v1365 = v1385;
													break;
												}
												else {
													v1360 = v1387;
													v1361 = v1385;
													continue;
												}
											}
											v1356 = v1365;
											v1357 = v1362;
											v1358 = v1363;
											v1359 = v1364;
										}
										var v1390 = v1350;
										var v1391 = v1349;
										var v1392 = v1348;
										var v1393 = v1347;
										var v1394 = v1346;
										var v1395 = v1345;
										var v1396 = v1344;
										var v1397 = v1343;
										var v1398 = v1342;
										if (v1358 & (v1359 != 0u)) {
											let v1399 = (v1356 >> 3u);
											var v1400 = 0u;
											var v1401 = v1350;
											var v1402 = v1349;
											var v1403 = v1348;
											var v1404 = v1347;
											var v1405 = v1346;
											var v1406 = v1345;
											var v1407 = v1344;
											var v1408 = v1343;
											var v1409 = v1342;
											var v1410 = u32();
											var v1411 = f32();
											var v1412 = f32();
											var v1413 = f32();
											var v1414 = f32();
											var v1415 = f32();
											var v1416 = f32();
											var v1417 = f32();
											var v1418 = u32();
											loop {
												let v1419 = v1400;
												let v1420 = v1401;
												let v1421 = v1402;
												let v1422 = v1403;
												let v1423 = v1404;
												let v1424 = v1405;
												let v1425 = v1406;
												let v1426 = v1407;
												let v1427 = v1408;
												let v1428 = v1409;
												let v1429 = (v1419 + v1399);
												var v1430 = true;
												if v1319 {
													var v1431 = false;
													if (v1429 != v1288) {
														let v1432 = v26 + v1429 * 27u;
														let v1433 = colliders_[v1432 + 22u];
														let v1434 = bitcast<f32>(v1433.z);
														let v1435 = bitcast<f32>(v1433.w);
														let v1436 = colliders_[v1432 + 23u];
														let v1437 = bitcast<f32>(v1436.x);
														let v1438 = bitcast<f32>(v1436.y);
														let v1439 = bitcast<f32>(v1436.z);
														let v1440 = bitcast<f32>(v1436.w);
														let v1441 = colliders_[v1432 + 2u];
														let v1442 = colliders_[v1432 + 24u];
														let v1443 = ((v1442.w == 4294967295u) & ((bitcast<f32>(v1441.z) + ((((v1434 * v1434) + (v1435 * v1435)) + (v1437 * v1437)) + (((v1438 * v1438) + (v1439 * v1439)) + (v1440 * v1440)))) == 0f));
														var v1444 = 3e+38f;
														if (!v1443) {
															let v1445 = colliders_[v1432 + 26u];
															let v1446 = bitcast<f32>(v1445.y);
															let v1447 = bitcast<f32>(v1445.z);
															let v1448 = bitcast<f32>(v1445.w);
															let v1449 = (((v1446 * v1446) + (v1447 * v1447)) + (v1448 * v1448));
															v1444 = select(1.5e+38f, sqrt(v1449), (v1449 > 0f));
														}
														let v1450 = colliders_[v1320 + 22u];
														let v1451 = bitcast<f32>(v1450.z);
														let v1452 = bitcast<f32>(v1450.w);
														let v1453 = colliders_[v1320 + 23u];
														let v1454 = bitcast<f32>(v1453.x);
														let v1455 = bitcast<f32>(v1453.y);
														let v1456 = bitcast<f32>(v1453.z);
														let v1457 = bitcast<f32>(v1453.w);
														let v1458 = colliders_[v1320 + 2u];
														let v1459 = colliders_[v1320 + 24u];
														let v1460 = ((v1459.w == 4294967295u) & ((bitcast<f32>(v1458.z) + ((((v1451 * v1451) + (v1452 * v1452)) + (v1454 * v1454)) + (((v1455 * v1455) + (v1456 * v1456)) + (v1457 * v1457)))) == 0f));
														var v1461 = 3e+38f;
														if (!v1460) {
															let v1462 = colliders_[v1320 + 26u];
															let v1463 = bitcast<f32>(v1462.y);
															let v1464 = bitcast<f32>(v1462.z);
															let v1465 = bitcast<f32>(v1462.w);
															let v1466 = (((v1463 * v1463) + (v1464 * v1464)) + (v1465 * v1465));
															v1461 = select(1.5e+38f, sqrt(v1466), (v1466 > 0f));
														}
														v1431 = (!(v1444 < v1461));
													}
													v1430 = v1431;
												}
												var v1467 = v1428;
												var v1468 = v1427;
												var v1469 = v1426;
												var v1470 = v1425;
												var v1471 = v1424;
												var v1472 = v1423;
												var v1473 = v1422;
												var v1474 = v1421;
												var v1475 = v1420;
												if v1430 {
													let v1476 = v26 + v1429 * 27u;
													var v1477 = bool();
													var v1478 = bool();
													var v1479 = false;
													var v1480 = false;
													var v1481 = false;
													var v1482 = true;
													if v121 {
														let v1483 = colliders_[v1476 + 25u];
														var v1484 = false;
														var v1485 = false;
														var v1486 = true;
														if (!(bitcast<f32>(v1483.y) > 0f)) {
															v1484 = true;
															v1485 = v810;
															v1486 = false;
														}
														var v1487 = bool();
														var v1488 = bool();
														var v1489 = false;
														if v1486 {
															let v1490 = select((materials_[v170 + 4u].w == 2u), true, (materials_[v170 + 4u].x != 0u));
															v1487 = v1490;
															v1488 = v1490;
															v1489 = true;
														}
														v1477 = v1487;
														v1478 = v1488;
														v1479 = v1484;
														v1480 = v1485;
														v1481 = v1489;
														v1482 = false;
													}
													var v1491 = v1477;
													var v1492 = v1478;
													var v1493 = v1481;
													if v1482 {
														let v1494 = colliders_[v1476 + 25u];
														let v1495 = (v1494.x != 0u);
														v1491 = v1495;
														v1492 = v1495;
														v1493 = true;
													}
													var v1496 = v1491;
													var v1497 = false;
													var v1498 = v1480;
													if v1493 {
														v1496 = v1492;
														v1497 = true;
														v1498 = (v810 & v1492);
													}
													var v1499 = v1496;
													var v1500 = v1479;
													var v1501 = v1497;
													if v1498 {
														let v1502 = colliders_[v1476 + 18u];
														let v1503 = colliders_[v1476 + 19u];
														let v1504 = (v173 - bitcast<f32>(v1502.w));
														let v1505 = (v174 - bitcast<f32>(v1503.x));
														let v1506 = (v175 - bitcast<f32>(v1503.y));
														let v1507 = colliders_[v1476 + 16u];
														let v1508 = colliders_[v1476 + 17u];
														let v1509 = (((v1504 * bitcast<f32>(v1507.z)) + (v1505 * bitcast<f32>(v1507.w))) + (v1506 * bitcast<f32>(v1508.x)));
														let v1510 = (((v1504 * bitcast<f32>(v1508.y)) + (v1505 * bitcast<f32>(v1508.z))) + (v1506 * bitcast<f32>(v1508.w)));
														let v1511 = (((v1504 * bitcast<f32>(v1502.x)) + (v1505 * bitcast<f32>(v1502.y))) + (v1506 * bitcast<f32>(v1502.z)));
														let v1512 = colliders_[v1476 + 21u];
														let v1513 = bitcast<f32>(v1512.w);
														let v1514 = colliders_[v1476 + 22u];
														let v1515 = bitcast<f32>(v1514.x);
														let v1516 = bitcast<f32>(v1514.y);
														let v1517 = bitcast<f32>(v1503.z);
														let v1518 = bitcast<f32>(v1503.w);
														let v1519 = colliders_[v1476 + 20u];
														let v1520 = bitcast<f32>(v1519.x);
														let v1521 = bitcast<f32>(v1519.y);
														let v1522 = bitcast<f32>(v1519.z);
														let v1523 = bitcast<f32>(v1519.w);
														let v1524 = bitcast<f32>(v1512.x);
														let v1525 = bitcast<f32>(v1512.y);
														let v1526 = bitcast<f32>(v1512.z);
														let v1527 = (v1513 + (((v1509 * v1517) + (v1510 * v1521)) + (v1511 * v1524)));
														let v1528 = (v1515 + (((v1509 * v1518) + (v1510 * v1522)) + (v1511 * v1525)));
														let v1529 = (v1516 + (((v1509 * v1520) + (v1510 * v1523)) + (v1511 * v1526)));
														let v1530 = colliders_[v1476 + 4u];
														var v1531 = bool();
														var v1532 = true;
														if (v1530.x != 5u) {
															let v1533 = (v1527 - v1513);
															let v1534 = (v1528 - v1515);
															let v1535 = (v1529 - v1516);
															let v1536 = (((v1517 * v1533) + (v1518 * v1534)) + (v1520 * v1535));
															let v1537 = (((v1521 * v1533) + (v1522 * v1534)) + (v1523 * v1535));
															let v1538 = (((v1524 * v1533) + (v1525 * v1534)) + (v1526 * v1535));
															let v1539 = colliders_[v1476 + 4u];
															let v1540 = bitcast<f32>(v1539.y);
															let v1541 = bitcast<f32>(v1539.z);
															let v1542 = bitcast<f32>(v1539.w);
															var v1543 = f32();
															var v1544 = false;
															var v1545 = true;
															if (i32(v1530.x) >= i32(2u)) {
																var v1546 = f32();
																var v1547 = false;
																var v1548 = true;
																if (i32(v1530.x) >= i32(3u)) {
																	var v1549 = f32();
																	var v1550 = true;
																	if (v1530.x == 3u) {
																		let v1551 = (v1537 - min(max(v1537, (v1540 - v1541)), (v1541 - v1540)));
																		v1549 = (sqrt(((v1538 * v1538) + ((v1536 * v1536) + (v1551 * v1551)))) - v1540);
																		v1550 = false;
																	}
																	v1546 = v1549;
																	v1547 = v1550;
																	v1548 = false;
																}
																var v1552 = v1546;
																if v1548 {
																	let v1553 = (abs(sqrt(((v1536 * v1536) + (v1538 * v1538)))) - v1540);
																	let v1554 = (abs(v1537) - v1541);
																	let v1555 = max(v1553, 0f);
																	let v1556 = max(v1554, 0f);
																	let v1557 = sqrt(((v1555 * v1555) + (v1556 * v1556)));
																	var v1558 = v1557;
																	if (!(v1557 > 1e-12f)) {
																		v1558 = select(v1554, select((-1e+30f), v1553, (v1553 >= (-1e+30f))), ((!(v1554 >= v1553)) | (!(v1554 >= (-1e+30f)))));
																	}
																	v1552 = v1558;
																}
																v1543 = v1552;
																v1544 = v1547;
																v1545 = false;
															}
															var v1559 = v1543;
															var v1560 = false;
															var v1561 = v1544;
															if v1545 {
																var v1562 = f32();
																var v1563 = true;
																if (i32(v1530.x) >= i32(1u)) {
																	let v1564 = (abs(v1536) - v1540);
																	let v1565 = (abs(v1537) - v1541);
																	let v1566 = (abs(v1538) - v1542);
																	let v1567 = max(v1564, 0f);
																	let v1568 = max(v1565, 0f);
																	let v1569 = max(v1566, 0f);
																	let v1570 = sqrt((((v1567 * v1567) + (v1568 * v1568)) + (v1569 * v1569)));
																	var v1571 = v1570;
																	if (!(v1570 > 1e-12f)) {
																		v1571 = select(v1565, select(v1566, v1564, (v1564 >= v1566)), select((!(v1565 >= v1566)), true, (!(v1565 >= v1564))));
																	}
																	v1562 = v1571;
																	v1563 = false;
																}
																var v1572 = false;
																var v1573 = v1544;
																if v1563 {
																	v1572 = true;
																	v1573 = (v1530.x != 0u);
																}
																v1559 = v1562;
																v1560 = v1572;
																v1561 = v1573;
															}
															var v1574 = v1559;
															var v1575 = v1560;
															if v1561 {
																v1574 = (((v1536 * v1540) + (v1537 * v1541)) + (v1538 * v1542));
																v1575 = false;
															}
															var v1576 = v1574;
															if v1575 {
																v1576 = (sqrt(((v1538 * v1538) + ((v1536 * v1536) + (v1537 * v1537)))) - v1540);
															}
															v1531 = (v1576 <= 0f);
															v1532 = false;
														}
														var v1577 = v1531;
														if v1532 {
															let v1578 = colliders_[v1476 + 10u];
															let v1579 = (v1578.y == 0u);
															var v1580 = (!v1579);
															if v1579 {
																let v1581 = colliders_[v1476 + 15u];
																v1580 = (v1581.w == 1u);
															}
															var v1582 = false;
															if v1580 {
																var v1583 = v1429;
																var v1584 = 0f;
																var v1585 = f32();
																loop {
																	let v1586 = v1583;
																	let v1587 = v1584;
																	let v1588 = v26 + v1586 * 27u;
																	let v1589 = colliders_[v1588 + 21u];
																	let v1590 = colliders_[v1588 + 22u];
																	let v1591 = (v1527 - bitcast<f32>(v1589.w));
																	let v1592 = (v1528 - bitcast<f32>(v1590.x));
																	let v1593 = (v1529 - bitcast<f32>(v1590.y));
																	let v1594 = colliders_[v1588 + 19u];
																	let v1595 = bitcast<f32>(v1594.z);
																	let v1596 = bitcast<f32>(v1594.w);
																	let v1597 = colliders_[v1588 + 20u];
																	let v1598 = bitcast<f32>(v1597.x);
																	let v1599 = (((v1591 * v1595) + (v1592 * v1596)) + (v1593 * v1598));
																	let v1600 = bitcast<f32>(v1597.y);
																	let v1601 = bitcast<f32>(v1597.z);
																	let v1602 = bitcast<f32>(v1597.w);
																	let v1603 = (((v1591 * v1600) + (v1592 * v1601)) + (v1593 * v1602));
																	let v1604 = bitcast<f32>(v1589.x);
																	let v1605 = bitcast<f32>(v1589.y);
																	let v1606 = bitcast<f32>(v1589.z);
																	let v1607 = (((v1591 * v1604) + (v1592 * v1605)) + (v1593 * v1606));
																	let v1608 = colliders_[v1588 + 7u];
																	let v1609 = bitcast<f32>(v1608.y);
																	let v1610 = bitcast<f32>(v1608.z);
																	let v1611 = bitcast<f32>(v1608.w);
																	let v1612 = colliders_[v1588 + 8u];
																	let v1613 = bitcast<f32>(v1612.x);
																	let v1614 = bitcast<f32>(v1612.y);
																	let v1615 = bitcast<f32>(v1612.z);
																	let v1616 = bitcast<f32>(v1612.w);
																	let v1617 = colliders_[v1588 + 9u];
																	let v1618 = bitcast<f32>(v1617.x);
																	let v1619 = bitcast<f32>(v1617.y);
																	let v1620 = (((v1599 * v1609) + (v1603 * v1613)) + (v1607 * v1616));
																	let v1621 = (((v1599 * v1610) + (v1603 * v1614)) + (v1607 * v1618));
																	let v1622 = (((v1599 * v1611) + (v1603 * v1615)) + (v1607 * v1619));
																	let v1623 = (((v1595 * 0.1373f) + v1596) + (v1598 * 0.2718f));
																	let v1624 = (((v1600 * 0.1373f) + v1601) + (v1602 * 0.2718f));
																	let v1625 = (((v1604 * 0.1373f) + v1605) + (v1606 * 0.2718f));
																	let v1626 = (((v1623 * v1609) + (v1624 * v1613)) + (v1625 * v1616));
																	let v1627 = (((v1623 * v1610) + (v1624 * v1614)) + (v1625 * v1618));
																	let v1628 = (((v1623 * v1611) + (v1624 * v1615)) + (v1625 * v1619));
																	let v1629 = colliders_[v1588 + 2u];
																	let v1630 = select(0f, (v29 + bitcast<f32>(v1629.w)), (bitcast<f32>(v1629.z) > 0f));
																	let v1631 = (select(1f, (-1f), (v1626 < 0f)) / max(abs(v1626), 1e-12f));
																	let v1632 = (select(1f, (-1f), (v1627 < 0f)) / max(abs(v1627), 1e-12f));
																	let v1633 = (select(1f, (-1f), (v1628 < 0f)) / max(abs(v1628), 1e-12f));
																	let v1634 = inverseSqrt(((((v1626 * v1626) + (v1627 * v1627)) + (v1628 * v1628)) + 1e-30f));
																	let v1635 = (v1626 * v1634);
																	let v1636 = (v1627 * v1634);
																	let v1637 = (v1628 * v1634);
																	let v1638 = (abs(v1637) < 0.7f);
																	let v1639 = select(1f, 0f, v1638);
																	let v1640 = select(0f, 1f, v1638);
																	let v1641 = ((v1636 * v1640) - (v1637 * 0f));
																	let v1642 = ((v1637 * v1639) - (v1635 * v1640));
																	let v1643 = ((v1635 * 0f) - (v1636 * v1639));
																	let v1644 = inverseSqrt((((v1643 * v1643) + ((v1641 * v1641) + (v1642 * v1642))) + 1e-30f));
																	let v1645 = (v1644 * v1641);
																	let v1646 = (v1644 * v1642);
																	let v1647 = (v1644 * v1643);
																	let v1648 = ((v1637 * v1646) - (v1636 * v1647));
																	let v1649 = ((v1635 * v1647) - (v1637 * v1645));
																	let v1650 = ((v1636 * v1645) - (v1635 * v1646));
																	let v1651 = colliders_[v1588 + 3u];
																	let v1652 = colliders_[v1588];
																	let v1653 = v1652.x + (v1651.x * u32(min(max((v1630 * bitcast<f32>(v1651.y)), 0f), 7f))) * 2u;
																	let v1654 = pool_[v1653 * 4u];
																	let v1655 = pool_[v1653 * 4u + 1u];
																	let v1656 = pool_[v1653 * 4u + 2u];
																	let v1657 = pool_[v1653 * 4u + 3u];
																	let v1658 = pool_[v1653 * 4u + 4u];
																	let v1659 = pool_[v1653 * 4u + 5u];
																	let v1660 = pool_[v1653 * 4u + 6u];
																	let v1661 = pool_[v1653 * 4u + 7u];
																	let v1662 = (v1631 * (bitcast<f32>(v1654) - v1620));
																	let v1663 = (v1632 * (bitcast<f32>(v1655) - v1621));
																	let v1664 = (v1633 * (bitcast<f32>(v1656) - v1622));
																	let v1665 = (v1631 * (bitcast<f32>(v1658) - v1620));
																	let v1666 = (v1632 * (bitcast<f32>(v1659) - v1621));
																	let v1667 = (v1633 * (bitcast<f32>(v1660) - v1622));
																	let v1668 = max(max(min(v1662, v1665), min(v1663, v1666)), max(min(v1664, v1667), 0f));
																	let v1669 = (!(v1630 == 0f));
																	var v1670 = 0u;
																	var v1671 = select(3e+38f, v1668, (v1668 <= (min(min(max(v1662, v1665), max(v1663, v1666)), max(v1664, v1667)) * 1.0001f)));
																	var v1672 = (v1661 | (v1657 << 3u));
																	var v1673 = 0u;
																	var v1674 = u32();
																	loop {
																		let v1675 = v1670;
																		let v1676 = v1671;
																		let v1677 = v1672;
																		let v1678 = v1673;
																		let v1679 = (v1676 < 3e+38f);
																		let v1680 = (v1677 & 7u);
																		var v1681 = v1677;
																		var v1682 = v1678;
																		var v1683 = v1679;
																		var v1684 = v1680;
																		if (v1679 & (v1680 == 0u)) {
																			var v1685 = v1678;
																			var v1686 = v1677;
																			var v1687 = u32();
																			var v1688 = bool();
																			var v1689 = u32();
																			var v1690 = u32();
																			loop {
																				let v1691 = v1685;
																				let v1692 = v1686;
																				let v1693 = v1653 + (v1692 >> 3u) * 2u;
																				let v1694 = pool_[v1693 * 4u];
																				let v1695 = pool_[v1693 * 4u + 1u];
																				let v1696 = pool_[v1693 * 4u + 2u];
																				let v1697 = pool_[v1693 * 4u + 3u];
																				let v1698 = pool_[v1693 * 4u + 4u];
																				let v1699 = pool_[v1693 * 4u + 5u];
																				let v1700 = pool_[v1693 * 4u + 6u];
																				let v1701 = pool_[v1693 * 4u + 7u];
																				let v1702 = (v1701 | (v1697 << 3u));
																				let v1703 = (v1631 * (bitcast<f32>(v1694) - v1620));
																				let v1704 = (v1632 * (bitcast<f32>(v1695) - v1621));
																				let v1705 = (v1633 * (bitcast<f32>(v1696) - v1622));
																				let v1706 = (v1631 * (bitcast<f32>(v1698) - v1620));
																				let v1707 = (v1632 * (bitcast<f32>(v1699) - v1621));
																				let v1708 = (v1633 * (bitcast<f32>(v1700) - v1622));
																				let v1709 = max(max(min(v1703, v1706), min(v1704, v1707)), max(min(v1705, v1708), 0f));
																				let v1710 = select(3e+38f, v1709, (v1709 <= (min(min(max(v1703, v1706), max(v1704, v1707)), max(v1705, v1708)) * 1.0001f)));
																				let v1711 = pool_[v1693 * 4u + 8u];
																				let v1712 = pool_[v1693 * 4u + 9u];
																				let v1713 = pool_[v1693 * 4u + 10u];
																				let v1714 = pool_[v1693 * 4u + 11u];
																				let v1715 = pool_[v1693 * 4u + 12u];
																				let v1716 = pool_[v1693 * 4u + 13u];
																				let v1717 = pool_[v1693 * 4u + 14u];
																				let v1718 = pool_[v1693 * 4u + 15u];
																				let v1719 = (v1718 | (v1714 << 3u));
																				let v1720 = (v1631 * (bitcast<f32>(v1711) - v1620));
																				let v1721 = (v1632 * (bitcast<f32>(v1712) - v1621));
																				let v1722 = (v1633 * (bitcast<f32>(v1713) - v1622));
																				let v1723 = (v1631 * (bitcast<f32>(v1715) - v1620));
																				let v1724 = (v1632 * (bitcast<f32>(v1716) - v1621));
																				let v1725 = (v1633 * (bitcast<f32>(v1717) - v1622));
																				let v1726 = max(max(min(v1720, v1723), min(v1721, v1724)), max(min(v1722, v1725), 0f));
																				let v1727 = select(3e+38f, v1726, (v1726 <= (min(min(max(v1720, v1723), max(v1721, v1724)), max(v1722, v1725)) * 1.0001f)));
																				let v1728 = (v1710 <= v1727);
																				let v1729 = select(v1710, v1727, v1728);
																				let v1730 = select(v1719, v1702, v1728);
																				let v1731 = select(v1727, v1710, v1728);
																				var v1732 = v1691;
																				if (v1729 < 3e+38f) {
																					stack[v1691 * 2u] = select(v1702, v1719, v1728);
																					stack[v1691 * 2u + 1u] = bitcast<u32>(v1729);
																					v1732 = (v1691 + 1u);
																				}
																				let v1733 = (v1731 < 3e+38f);
																				let v1734 = (v1730 & 7u);
																				if (!(v1733 & (v1734 == 0u))) {
																					v1687 = v1732;
																					v1688 = v1733;
																					v1689 = v1734;
																					v1690 = v1730;
																					break;
																				}
																				else {
																					v1685 = v1732;
																					v1686 = v1730;
																					continue;
																				}
																			}
																			v1681 = v1690;
																			v1682 = v1687;
																			v1683 = v1688;
																			v1684 = v1689;
																		}
																		var v1735 = v1675;
																		if (v1683 & (v1684 != 0u)) {
																			let v1736 = (v1681 >> 3u);
																			let v1737 = colliders_[v1588];
																			var v1738 = 0u;
																			var v1739 = v1675;
																			var v1740 = u32();
																			loop {
																				let v1741 = v1738;
																				let v1742 = v1739;
																				let v1743 = ((v1741 + v1736) * 3u);
																				let v1744 = v1737.z + v1743;
																				let v1745 = pool_[v1744 * 4u];
																				let v1746 = bitcast<f32>(v1745);
																				let v1747 = pool_[v1744 * 4u + 1u];
																				let v1748 = bitcast<f32>(v1747);
																				let v1749 = pool_[v1744 * 4u + 2u];
																				let v1750 = bitcast<f32>(v1749);
																				let v1751 = pool_[v1744 * 4u + 4u];
																				let v1752 = bitcast<f32>(v1751);
																				let v1753 = pool_[v1744 * 4u + 5u];
																				let v1754 = bitcast<f32>(v1753);
																				let v1755 = pool_[v1744 * 4u + 6u];
																				let v1756 = bitcast<f32>(v1755);
																				let v1757 = pool_[v1744 * 4u + 8u];
																				let v1758 = bitcast<f32>(v1757);
																				let v1759 = pool_[v1744 * 4u + 9u];
																				let v1760 = bitcast<f32>(v1759);
																				let v1761 = pool_[v1744 * 4u + 10u];
																				let v1762 = bitcast<f32>(v1761);
																				var v1763 = v1746;
																				var v1764 = v1748;
																				var v1765 = v1750;
																				var v1766 = v1752;
																				var v1767 = v1754;
																				var v1768 = v1756;
																				var v1769 = v1758;
																				var v1770 = v1760;
																				var v1771 = v1762;
																				if v1669 {
																					let v1772 = colliders_[v1588 + 2u];
																					let v1773 = v1772.x + v1743;
																					let v1774 = pool_[v1773 * 4u];
																					let v1775 = pool_[v1773 * 4u + 1u];
																					let v1776 = pool_[v1773 * 4u + 2u];
																					let v1777 = pool_[v1773 * 4u + 4u];
																					let v1778 = pool_[v1773 * 4u + 5u];
																					let v1779 = pool_[v1773 * 4u + 6u];
																					let v1780 = pool_[v1773 * 4u + 8u];
																					let v1781 = pool_[v1773 * 4u + 9u];
																					let v1782 = pool_[v1773 * 4u + 10u];
																					v1763 = (v1746 - (v1630 * bitcast<f32>(v1774)));
																					v1764 = (v1748 - (v1630 * bitcast<f32>(v1775)));
																					v1765 = (v1750 - (v1630 * bitcast<f32>(v1776)));
																					v1766 = (v1752 - (v1630 * bitcast<f32>(v1777)));
																					v1767 = (v1754 - (v1630 * bitcast<f32>(v1778)));
																					v1768 = (v1756 - (v1630 * bitcast<f32>(v1779)));
																					v1769 = (v1758 - (v1630 * bitcast<f32>(v1780)));
																					v1770 = (v1760 - (v1630 * bitcast<f32>(v1781)));
																					v1771 = (v1762 - (v1630 * bitcast<f32>(v1782)));
																				}
																				let v1783 = (v1763 - v1620);
																				let v1784 = (v1764 - v1621);
																				let v1785 = (v1765 - v1622);
																				let v1786 = (((v1645 * v1783) + (v1646 * v1784)) + (v1647 * v1785));
																				let v1787 = (((v1635 * v1783) + (v1636 * v1784)) + (v1637 * v1785));
																				let v1788 = (((v1648 * v1783) + (v1649 * v1784)) + (v1650 * v1785));
																				let v1789 = (v1766 - v1620);
																				let v1790 = (v1767 - v1621);
																				let v1791 = (v1768 - v1622);
																				let v1792 = (((v1645 * v1789) + (v1646 * v1790)) + (v1647 * v1791));
																				let v1793 = (((v1635 * v1789) + (v1636 * v1790)) + (v1637 * v1791));
																				let v1794 = (((v1648 * v1789) + (v1649 * v1790)) + (v1650 * v1791));
																				let v1795 = (v1769 - v1620);
																				let v1796 = (v1770 - v1621);
																				let v1797 = (v1771 - v1622);
																				let v1798 = (((v1645 * v1795) + (v1646 * v1796)) + (v1647 * v1797));
																				let v1799 = (((v1635 * v1795) + (v1636 * v1796)) + (v1637 * v1797));
																				let v1800 = (((v1648 * v1795) + (v1649 * v1796)) + (v1650 * v1797));
																				var v1801 = true;
																				if (!(v1786 > v1792)) {
																					v1801 = ((v1786 == v1792) & (v1788 > v1794));
																				}
																				let v1802 = (v1801 != ((select(v1788, v1794, v1801) * select(v1792, v1786, v1801)) > (select(v1786, v1792, v1801) * select(v1794, v1788, v1801))));
																				var v1803 = true;
																				if (!(v1792 > v1798)) {
																					v1803 = ((v1792 == v1798) & (v1794 > v1800));
																				}
																				var v1804 = v1742;
																				if (!(v1802 != (v1803 != ((select(v1794, v1800, v1803) * select(v1798, v1792, v1803)) > (select(v1792, v1798, v1803) * select(v1800, v1794, v1803)))))) {
																					var v1805 = true;
																					if (!(v1798 > v1786)) {
																						v1805 = ((v1798 == v1786) & (v1800 > v1788));
																					}
																					var v1806 = v1742;
																					if (!(v1802 != (v1805 != ((select(v1800, v1788, v1805) * select(v1786, v1798, v1805)) > (select(v1798, v1786, v1805) * select(v1788, v1800, v1805)))))) {
																						let v1807 = (v1792 - v1786);
																						let v1808 = (v1793 - v1787);
																						let v1809 = (v1794 - v1788);
																						let v1810 = (v1798 - v1786);
																						let v1811 = (v1799 - v1787);
																						let v1812 = (v1800 - v1788);
																						let v1813 = ((!(((v1788 * ((v1807 * v1811) - (v1808 * v1810))) + ((v1786 * ((v1808 * v1812) - (v1809 * v1811))) + (v1787 * ((v1809 * v1810) - (v1807 * v1812))))) > 0f)) != v1802);
																						v1806 = (select(0u, select(4294967295u, 1u, v1802), v1813) + v1742);
																					}
																					v1804 = v1806;
																				}
																				let v1814 = (v1741 + 1u);
																				if (v1814 == v1684) {
																					v1740 = v1804;
																					break;
																				}
																				else {
																					v1738 = v1814;
																					v1739 = v1804;
																					continue;
																				}
																			}
																			v1735 = v1740;
																		}
																		var v1815 = u32();
																		var v1816 = u32();
																		var v1817 = f32();
																		var v1818 = true;
																		if (v1682 != 0u) {
																			let v1819 = (v1682 + 4294967295u);
																			let v1820 = stack[v1819 * 2u];
																			let v1821 = stack[v1819 * 2u + 1u];
																			v1815 = v1819;
																			v1816 = v1820;
																			v1817 = bitcast<f32>(v1821);
																			v1818 = false;
																		}
																		if v1818 {
																			v1674 = v1735;
																			break;
																		}
																		else {
																			v1670 = v1735;
																			v1671 = v1817;
																			v1672 = v1816;
																			v1673 = v1815;
																			continue;
																		}
																	}
																	let v1822 = (v1587 + f32(i32(v1674)));
																	let v1823 = colliders_[v1588 + 16u];
																	if (v1823.x == v1429) {
																		v1585 = v1822;
																		break;
																	}
																	else {
																		v1583 = v1823.x;
																		v1584 = v1822;
																		continue;
																	}
																}
																v1582 = (v1585 > 0.5f);
															}
															v1577 = v1582;
														}
														v1499 = (!v1577);
														v1500 = false;
														v1501 = true;
													}
													var v1824 = v1500;
													if v1501 {
														v1824 = v1499;
													}
													var v1825 = v1420;
													var v1826 = v1421;
													var v1827 = v1422;
													var v1828 = v1423;
													var v1829 = v1424;
													var v1830 = v1425;
													var v1831 = v1426;
													var v1832 = v1427;
													var v1833 = v1428;
													if v1824 {
														var v1834 = f32();
														var v1835 = false;
														var v1836 = true;
														if v1321 {
															let v1837 = colliders_[v1476 + 2u];
															v1834 = bitcast<f32>(v1837.z);
															v1835 = true;
															v1836 = false;
														}
														var v1838 = v1834;
														var v1839 = v1835;
														if v1836 {
															let v1840 = colliders_[v1476 + 22u];
															let v1841 = bitcast<f32>(v1840.z);
															let v1842 = bitcast<f32>(v1840.w);
															let v1843 = colliders_[v1476 + 23u];
															let v1844 = bitcast<f32>(v1843.x);
															let v1845 = bitcast<f32>(v1843.y);
															let v1846 = bitcast<f32>(v1843.z);
															let v1847 = bitcast<f32>(v1843.w);
															let v1848 = colliders_[v1476 + 2u];
															let v1849 = bitcast<f32>(v1848.z);
															let v1850 = colliders_[v1476 + 24u];
															let v1851 = ((v1850.w == 4294967295u) & ((v1849 + ((((v1841 * v1841) + (v1842 * v1842)) + (v1844 * v1844)) + (((v1845 * v1845) + (v1846 * v1846)) + (v1847 * v1847)))) == 0f));
															var v1852 = v1851;
															if (!v1851) {
																let v1853 = colliders_[v1476 + 26u];
																let v1854 = bitcast<f32>(v1853.y);
																let v1855 = bitcast<f32>(v1853.z);
																let v1856 = bitcast<f32>(v1853.w);
																let v1857 = (((v1854 * v1854) + (v1855 * v1855)) + (v1856 * v1856));
																v1852 = (!((!(v1857 > 0f)) | (sqrt(v1857) < 3e+38f)));
															}
															v1838 = v1849;
															v1839 = v1852;
														}
														var v1858 = v1420;
														var v1859 = v1421;
														var v1860 = v1422;
														var v1861 = v1423;
														var v1862 = v1424;
														var v1863 = v1425;
														var v1864 = v1426;
														var v1865 = v1427;
														var v1866 = v1428;
														if v1839 {
															let v1867 = colliders_[v1476 + 18u];
															let v1868 = colliders_[v1476 + 19u];
															let v1869 = (v173 - bitcast<f32>(v1867.w));
															let v1870 = (v174 - bitcast<f32>(v1868.x));
															let v1871 = (v175 - bitcast<f32>(v1868.y));
															let v1872 = colliders_[v1476 + 16u];
															let v1873 = colliders_[v1476 + 17u];
															let v1874 = (((v1869 * bitcast<f32>(v1872.z)) + (v1870 * bitcast<f32>(v1872.w))) + (v1871 * bitcast<f32>(v1873.x)));
															let v1875 = (((v1869 * bitcast<f32>(v1873.y)) + (v1870 * bitcast<f32>(v1873.z))) + (v1871 * bitcast<f32>(v1873.w)));
															let v1876 = (((v1869 * bitcast<f32>(v1867.x)) + (v1870 * bitcast<f32>(v1867.y))) + (v1871 * bitcast<f32>(v1867.z)));
															let v1877 = colliders_[v1476 + 21u];
															let v1878 = bitcast<f32>(v1877.w);
															let v1879 = colliders_[v1476 + 22u];
															let v1880 = bitcast<f32>(v1879.x);
															let v1881 = bitcast<f32>(v1879.y);
															let v1882 = (v1287 - v1878);
															let v1883 = (v1286 - v1880);
															let v1884 = (v1285 - v1881);
															let v1885 = bitcast<f32>(v1868.z);
															let v1886 = bitcast<f32>(v1868.w);
															let v1887 = colliders_[v1476 + 20u];
															let v1888 = bitcast<f32>(v1887.x);
															let v1889 = (((v1882 * v1885) + (v1883 * v1886)) + (v1884 * v1888));
															let v1890 = bitcast<f32>(v1887.y);
															let v1891 = bitcast<f32>(v1887.z);
															let v1892 = bitcast<f32>(v1887.w);
															let v1893 = (((v1882 * v1890) + (v1883 * v1891)) + (v1884 * v1892));
															let v1894 = bitcast<f32>(v1877.x);
															let v1895 = bitcast<f32>(v1877.y);
															let v1896 = bitcast<f32>(v1877.z);
															let v1897 = (((v1882 * v1894) + (v1883 * v1895)) + (v1884 * v1896));
															let v1898 = select(0f, (v29 * v1838), v122);
															let v1899 = (v1889 - v1874);
															let v1900 = (v1893 - v1875);
															let v1901 = (v1897 - v1876);
															let v1902 = (v1898 + sqrt((((v1899 * v1899) + (v1900 * v1900)) + (v1901 * v1901))));
															let v1903 = colliders_[v1476 + 4u];
															let v1904 = (v1903.x != 5u);
															let v1905 = (v1838 > 0f);
															var v1906 = 0u;
															var v1907 = 0f;
															var v1908 = 0f;
															var v1909 = 0f;
															var v1910 = f32();
															var v1911 = f32();
															var v1912 = f32();
															var v1913 = f32();
															var v1914 = bool();
															var v1915 = f32();
															var v1916 = f32();
															var v1917 = f32();
															var v1918 = f32();
															var v1919 = f32();
															var v1920 = u32();
															var v1921 = f32();
															var v1922 = f32();
															var v1923 = f32();
															var v1924 = f32();
															loop {
																let v1925 = v1906;
																let v1926 = v1907;
																let v1927 = v1908;
																let v1928 = v1909;
																let v1929 = v1910;
																let v1930 = v1911;
																let v1931 = v1912;
																let v1932 = (1f - v1927);
																let v1933 = (v1902 * v1932);
																let v1934 = (v1874 + (v1899 * v1927));
																let v1935 = (v1875 + (v1900 * v1927));
																let v1936 = (v1876 + (v1901 * v1927));
																let v1937 = (v1263 + v1933);
																var v1938 = f32();
																var v1939 = f32();
																var v1940 = f32();
																var v1941 = f32();
																var v1942 = true;
																if v1904 {
																	let v1943 = colliders_[v1476 + 4u];
																	let v1944 = bitcast<f32>(v1943.y);
																	let v1945 = bitcast<f32>(v1943.z);
																	let v1946 = bitcast<f32>(v1943.w);
																	var v1947 = f32();
																	var v1948 = f32();
																	var v1949 = f32();
																	var v1950 = f32();
																	var v1951 = false;
																	var v1952 = true;
																	if (i32(v1903.x) >= i32(2u)) {
																		var v1953 = f32();
																		var v1954 = f32();
																		var v1955 = f32();
																		var v1956 = f32();
																		var v1957 = false;
																		var v1958 = true;
																		if (i32(v1903.x) >= i32(3u)) {
																			var v1959 = f32();
																			var v1960 = f32();
																			var v1961 = f32();
																			var v1962 = f32();
																			var v1963 = true;
																			if (v1903.x == 3u) {
																				let v1964 = (v1935 - min(max(v1935, (v1944 - v1945)), (v1945 - v1944)));
																				let v1965 = sqrt(((v1936 * v1936) + ((v1934 * v1934) + (v1964 * v1964))));
																				let v1966 = (v1965 > 1e-12f);
																				let v1967 = (1f / v1965);
																				v1959 = select(0f, (v1936 * v1967), v1966);
																				v1960 = select(1f, (v1964 * v1967), v1966);
																				v1961 = select(0f, (v1934 * v1967), v1966);
																				v1962 = (v1965 - v1944);
																				v1963 = false;
																			}
																			v1953 = v1959;
																			v1954 = v1960;
																			v1955 = v1961;
																			v1956 = v1962;
																			v1957 = v1963;
																			v1958 = false;
																		}
																		var v1968 = v1953;
																		var v1969 = v1954;
																		var v1970 = v1955;
																		var v1971 = v1956;
																		if v1958 {
																			let v1972 = sqrt(((v1934 * v1934) + (v1936 * v1936)));
																			var v1973 = 1f;
																			var v1974 = 0f;
																			if (v1972 > 1e-12f) {
																				v1973 = (v1934 / v1972);
																				v1974 = (v1936 / v1972);
																			}
																			let v1975 = select(1f, (-1f), (v1935 < 0f));
																			let v1976 = (abs(v1972) - v1944);
																			let v1977 = (abs(v1935) - v1945);
																			let v1978 = max(v1976, 0f);
																			let v1979 = max(v1977, 0f);
																			let v1980 = sqrt(((v1978 * v1978) + (v1979 * v1979)));
																			var v1981 = f32();
																			var v1982 = f32();
																			var v1983 = f32();
																			var v1984 = true;
																			if (!(v1980 > 1e-12f)) {
																				var v1985 = v1975;
																				var v1986 = 0f;
																				var v1987 = v1977;
																				if ((!(v1977 >= v1976)) | (!(v1977 >= (-1e+30f)))) {
																					let v1988 = (!(v1976 >= (-1e+30f)));
																					v1985 = 0f;
																					v1986 = select(1f, 0f, v1988);
																					v1987 = select(v1976, (-1e+30f), v1988);
																				}
																				v1981 = v1985;
																				v1982 = v1986;
																				v1983 = v1987;
																				v1984 = false;
																			}
																			var v1989 = v1983;
																			var v1990 = v1982;
																			var v1991 = v1981;
																			if v1984 {
																				let v1992 = (1f / v1980);
																				v1989 = v1980;
																				v1990 = (v1978 * v1992);
																				v1991 = ((v1975 * v1979) * v1992);
																			}
																			v1968 = ((v1974 * v1990) + 0f);
																			v1969 = ((v1990 * 0f) + v1991);
																			v1970 = ((v1973 * v1990) + 0f);
																			v1971 = v1989;
																		}
																		v1947 = v1968;
																		v1948 = v1969;
																		v1949 = v1970;
																		v1950 = v1971;
																		v1951 = v1957;
																		v1952 = false;
																	}
																	var v1993 = v1947;
																	var v1994 = v1948;
																	var v1995 = v1949;
																	var v1996 = v1950;
																	var v1997 = false;
																	var v1998 = v1951;
																	if v1952 {
																		var v1999 = f32();
																		var v2000 = f32();
																		var v2001 = f32();
																		var v2002 = f32();
																		var v2003 = true;
																		if (i32(v1903.x) >= i32(1u)) {
																			let v2004 = select(1f, (-1f), (v1934 < 0f));
																			let v2005 = select(1f, (-1f), (v1935 < 0f));
																			let v2006 = select(1f, (-1f), (v1936 < 0f));
																			let v2007 = (abs(v1934) - v1944);
																			let v2008 = (abs(v1935) - v1945);
																			let v2009 = (abs(v1936) - v1946);
																			let v2010 = max(v2007, 0f);
																			let v2011 = max(v2008, 0f);
																			let v2012 = max(v2009, 0f);
																			let v2013 = sqrt((((v2010 * v2010) + (v2011 * v2011)) + (v2012 * v2012)));
																			var v2014 = f32();
																			var v2015 = f32();
																			var v2016 = f32();
																			var v2017 = f32();
																			var v2018 = true;
																			if (!(v2013 > 1e-12f)) {
																				var v2019 = 0f;
																				var v2020 = v2005;
																				var v2021 = 0f;
																				var v2022 = v2008;
																				if select((!(v2008 >= v2009)), true, (!(v2008 >= v2007))) {
																					let v2023 = (!(v2007 >= v2009));
																					v2019 = select(0f, v2006, v2023);
																					v2020 = 0f;
																					v2021 = select(v2004, 0f, v2023);
																					v2022 = select(v2007, v2009, v2023);
																				}
																				v2014 = v2019;
																				v2015 = v2020;
																				v2016 = v2021;
																				v2017 = v2022;
																				v2018 = false;
																			}
																			var v2024 = v2014;
																			var v2025 = v2015;
																			var v2026 = v2016;
																			var v2027 = v2017;
																			if v2018 {
																				let v2028 = (1f / v2013);
																				v2024 = ((v2006 * v2012) * v2028);
																				v2025 = ((v2005 * v2011) * v2028);
																				v2026 = ((v2004 * v2010) * v2028);
																				v2027 = v2013;
																			}
																			v1999 = v2024;
																			v2000 = v2025;
																			v2001 = v2026;
																			v2002 = v2027;
																			v2003 = false;
																		}
																		var v2029 = false;
																		var v2030 = v1951;
																		if v2003 {
																			v2029 = true;
																			v2030 = (v1903.x != 0u);
																		}
																		v1993 = v1999;
																		v1994 = v2000;
																		v1995 = v2001;
																		v1996 = v2002;
																		v1997 = v2029;
																		v1998 = v2030;
																	}
																	var v2031 = v1993;
																	var v2032 = v1994;
																	var v2033 = v1995;
																	var v2034 = v1996;
																	var v2035 = v1997;
																	if v1998 {
																		v2031 = v1946;
																		v2032 = v1945;
																		v2033 = v1944;
																		v2034 = (((v1934 * v1944) + (v1935 * v1945)) + (v1936 * v1946));
																		v2035 = false;
																	}
																	var v2036 = v2031;
																	var v2037 = v2032;
																	var v2038 = v2033;
																	var v2039 = v2034;
																	if v2035 {
																		let v2040 = sqrt(((v1936 * v1936) + ((v1934 * v1934) + (v1935 * v1935))));
																		let v2041 = (v2040 > 1e-12f);
																		let v2042 = (1f / v2040);
																		v2036 = select(0f, (v1936 * v2042), v2041);
																		v2037 = select(1f, (v1935 * v2042), v2041);
																		v2038 = select(0f, (v1934 * v2042), v2041);
																		v2039 = (v2040 - v1944);
																	}
																	v1938 = v2036;
																	v1939 = v2037;
																	v1940 = v2038;
																	v1941 = v2039;
																	v1942 = false;
																}
																var v2043 = 0u;
																var v2044 = v1938;
																var v2045 = v1939;
																var v2046 = v1940;
																var v2047 = v1941;
																if v1942 {
																	let v2048 = colliders_[v1476 + 5u];
																	let v2049 = bitcast<f32>(v2048.x);
																	let v2050 = bitcast<f32>(v2048.y);
																	let v2051 = bitcast<f32>(v2048.z);
																	let v2052 = bitcast<f32>(v2048.w);
																	let v2053 = colliders_[v1476 + 6u];
																	let v2054 = bitcast<f32>(v2053.x);
																	let v2055 = bitcast<f32>(v2053.y);
																	let v2056 = bitcast<f32>(v2053.z);
																	let v2057 = bitcast<f32>(v2053.w);
																	let v2058 = colliders_[v1476 + 7u];
																	let v2059 = bitcast<f32>(v2058.x);
																	let v2060 = colliders_[v1476 + 9u];
																	let v2061 = bitcast<f32>(v2060.z);
																	let v2062 = bitcast<f32>(v2060.w);
																	let v2063 = colliders_[v1476 + 10u];
																	let v2064 = bitcast<f32>(v2063.x);
																	let v2065 = colliders_[v1476 + 8u];
																	let v2066 = colliders_[v1476 + 2u];
																	let v2067 = select(0f, (select(0f, (v29 * v1932), v122) + bitcast<f32>(v2066.w)), v1905);
																	let v2068 = ((v1936 * bitcast<f32>(v2065.w)) + ((v1935 * bitcast<f32>(v2065.x)) + (v1934 * bitcast<f32>(v2058.y))));
																	let v2069 = ((v1936 * bitcast<f32>(v2060.x)) + ((v1935 * bitcast<f32>(v2065.y)) + (v1934 * bitcast<f32>(v2058.z))));
																	let v2070 = ((v1936 * bitcast<f32>(v2060.y)) + ((v1935 * bitcast<f32>(v2065.z)) + (v1934 * bitcast<f32>(v2058.w))));
																	let v2071 = colliders_[v1476 + 3u];
																	let v2072 = colliders_[v1476];
																	let v2073 = v2072.x + (v2071.x * u32(min(max((bitcast<f32>(v2071.y) * v2067), 0f), 7f))) * 2u;
																	let v2074 = pool_[v2073 * 4u];
																	let v2075 = pool_[v2073 * 4u + 1u];
																	let v2076 = pool_[v2073 * 4u + 2u];
																	let v2077 = pool_[v2073 * 4u + 3u];
																	let v2078 = pool_[v2073 * 4u + 4u];
																	let v2079 = pool_[v2073 * 4u + 5u];
																	let v2080 = pool_[v2073 * 4u + 6u];
																	let v2081 = pool_[v2073 * 4u + 7u];
																	let v2082 = (v2061 * max(max((bitcast<f32>(v2074) - v2068), ((v2068 - bitcast<f32>(v2078)) + 0f)), 0f));
																	let v2083 = (v2062 * max(max((bitcast<f32>(v2075) - v2069), ((v2069 - bitcast<f32>(v2079)) + 0f)), 0f));
																	let v2084 = (v2064 * max(max((bitcast<f32>(v2076) - v2070), ((v2070 - bitcast<f32>(v2080)) + 0f)), 0f));
																	let v2085 = (!(v2067 == 0f));
																	var v2086 = 0u;
																	var v2087 = false;
																	var v2088 = 0f;
																	var v2089 = 0f;
																	var v2090 = 0f;
																	var v2091 = (v1937 * v1937);
																	var v2092 = false;
																	var v2093 = (((v2082 * v2082) + (v2083 * v2083)) + (v2084 * v2084));
																	var v2094 = (v2081 | (v2077 << 3u));
																	var v2095 = 3e+38f;
																	var v2096 = 0u;
																	var v2097 = u32();
																	var v2098 = bool();
																	var v2099 = f32();
																	var v2100 = f32();
																	var v2101 = f32();
																	var v2102 = f32();
																	var v2103 = bool();
																	var v2104 = f32();
																	loop {
																		let v2105 = v2086;
																		let v2106 = v2087;
																		let v2107 = v2088;
																		let v2108 = v2089;
																		let v2109 = v2090;
																		let v2110 = v2091;
																		let v2111 = v2092;
																		let v2112 = v2093;
																		let v2113 = v2094;
																		let v2114 = v2095;
																		let v2115 = v2096;
																		let v2116 = (v2112 < v2110);
																		let v2117 = (v2113 & 7u);
																		var v2118 = v2112;
																		var v2119 = v2113;
																		var v2120 = v2114;
																		var v2121 = v2115;
																		var v2122 = v2116;
																		var v2123 = v2117;
																		if (v2116 & (v2117 == 0u)) {
																			var v2124 = v2115;
																			var v2125 = v2114;
																			var v2126 = v2113;
																			var v2127 = f32();
																			var v2128 = u32();
																			var v2129 = bool();
																			var v2130 = u32();
																			var v2131 = u32();
																			var v2132 = f32();
																			loop {
																				let v2133 = v2124;
																				let v2134 = v2125;
																				let v2135 = v2126;
																				let v2136 = v2073 + (v2135 >> 3u) * 2u;
																				let v2137 = pool_[v2136 * 4u];
																				let v2138 = pool_[v2136 * 4u + 1u];
																				let v2139 = pool_[v2136 * 4u + 2u];
																				let v2140 = pool_[v2136 * 4u + 3u];
																				let v2141 = pool_[v2136 * 4u + 4u];
																				let v2142 = pool_[v2136 * 4u + 5u];
																				let v2143 = pool_[v2136 * 4u + 6u];
																				let v2144 = pool_[v2136 * 4u + 7u];
																				let v2145 = (v2144 | (v2140 << 3u));
																				let v2146 = (v2061 * max(max((bitcast<f32>(v2137) - v2068), ((v2068 - bitcast<f32>(v2141)) + 0f)), 0f));
																				let v2147 = (v2062 * max(max((bitcast<f32>(v2138) - v2069), ((v2069 - bitcast<f32>(v2142)) + 0f)), 0f));
																				let v2148 = (v2064 * max(max((bitcast<f32>(v2139) - v2070), ((v2070 - bitcast<f32>(v2143)) + 0f)), 0f));
																				let v2149 = (((v2146 * v2146) + (v2147 * v2147)) + (v2148 * v2148));
																				let v2150 = pool_[v2136 * 4u + 8u];
																				let v2151 = pool_[v2136 * 4u + 9u];
																				let v2152 = pool_[v2136 * 4u + 10u];
																				let v2153 = pool_[v2136 * 4u + 11u];
																				let v2154 = pool_[v2136 * 4u + 12u];
																				let v2155 = pool_[v2136 * 4u + 13u];
																				let v2156 = pool_[v2136 * 4u + 14u];
																				let v2157 = pool_[v2136 * 4u + 15u];
																				let v2158 = (v2157 | (v2153 << 3u));
																				let v2159 = (v2061 * max(max((bitcast<f32>(v2150) - v2068), ((v2068 - bitcast<f32>(v2154)) + 0f)), 0f));
																				let v2160 = (v2062 * max(max((bitcast<f32>(v2151) - v2069), ((v2069 - bitcast<f32>(v2155)) + 0f)), 0f));
																				let v2161 = (v2064 * max(max((bitcast<f32>(v2152) - v2070), ((v2070 - bitcast<f32>(v2156)) + 0f)), 0f));
																				let v2162 = (((v2159 * v2159) + (v2160 * v2160)) + (v2161 * v2161));
																				let v2163 = (v2149 <= v2162);
																				let v2164 = select(v2149, v2162, v2163);
																				let v2165 = select(v2158, v2145, v2163);
																				let v2166 = select(v2162, v2149, v2163);
																				var v2167 = f32();
																				var v2168 = true;
																				if (!(v2164 < v2110)) {
																					v2167 = min(v2164, v2134);
																					v2168 = false;
																				}
																				var v2169 = v2167;
																				var v2170 = v2133;
																				if v2168 {
																					stack[v2133 * 2u] = select(v2145, v2158, v2163);
																					stack[v2133 * 2u + 1u] = bitcast<u32>(v2164);
																					v2169 = v2134;
																					v2170 = (v2133 + 1u);
																				}
																				let v2171 = (v2166 < v2110);
																				let v2172 = (v2165 & 7u);
																				if (!(v2171 & (v2172 == 0u))) {
																					v2127 = v2169;
																					v2128 = v2170;
																					v2129 = v2171;
																					v2130 = v2172;
																					v2131 = v2165;
																					v2132 = v2166;
																					break;
																				}
																				else {
																					v2124 = v2170;
																					v2125 = v2169;
																					v2126 = v2165;
																					continue;
																				}
																			}
																			v2118 = v2132;
																			v2119 = v2131;
																			v2120 = v2127;
																			v2121 = v2128;
																			v2122 = v2129;
																			v2123 = v2130;
																		}
																		var v2173 = f32();
																		var v2174 = true;
																		if (!v2122) {
																			v2173 = min(v2118, v2120);
																			v2174 = false;
																		}
																		var v2175 = v2105;
																		var v2176 = v2106;
																		var v2177 = v2107;
																		var v2178 = v2108;
																		var v2179 = v2109;
																		var v2180 = v2110;
																		var v2181 = v2111;
																		var v2182 = v2173;
																		if v2174 {
																			var v2183 = v2111;
																			var v2184 = v2110;
																			var v2185 = v2109;
																			var v2186 = v2108;
																			var v2187 = v2107;
																			var v2188 = v2106;
																			var v2189 = v2105;
																			if (v2123 != 0u) {
																				let v2190 = (v2119 >> 3u);
																				let v2191 = colliders_[v1476];
																				var v2192 = 0u;
																				var v2193 = v2110;
																				var v2194 = v2109;
																				var v2195 = v2108;
																				var v2196 = v2107;
																				var v2197 = v2106;
																				var v2198 = v2105;
																				var v2199 = u32();
																				var v2200 = bool();
																				var v2201 = f32();
																				var v2202 = f32();
																				var v2203 = f32();
																				var v2204 = f32();
																				loop {
																					let v2205 = v2192;
																					let v2206 = v2193;
																					let v2207 = v2194;
																					let v2208 = v2195;
																					let v2209 = v2196;
																					let v2210 = v2197;
																					let v2211 = v2198;
																					let v2212 = (v2205 + v2190);
																					let v2213 = (v2212 * 3u);
																					let v2214 = v2191.z + v2213;
																					let v2215 = pool_[v2214 * 4u];
																					let v2216 = bitcast<f32>(v2215);
																					let v2217 = pool_[v2214 * 4u + 1u];
																					let v2218 = bitcast<f32>(v2217);
																					let v2219 = pool_[v2214 * 4u + 2u];
																					let v2220 = bitcast<f32>(v2219);
																					let v2221 = pool_[v2214 * 4u + 4u];
																					let v2222 = bitcast<f32>(v2221);
																					let v2223 = pool_[v2214 * 4u + 5u];
																					let v2224 = bitcast<f32>(v2223);
																					let v2225 = pool_[v2214 * 4u + 6u];
																					let v2226 = bitcast<f32>(v2225);
																					let v2227 = pool_[v2214 * 4u + 8u];
																					let v2228 = bitcast<f32>(v2227);
																					let v2229 = pool_[v2214 * 4u + 9u];
																					let v2230 = bitcast<f32>(v2229);
																					let v2231 = pool_[v2214 * 4u + 10u];
																					let v2232 = bitcast<f32>(v2231);
																					var v2233 = v2216;
																					var v2234 = v2218;
																					var v2235 = v2220;
																					var v2236 = v2222;
																					var v2237 = v2224;
																					var v2238 = v2226;
																					var v2239 = v2228;
																					var v2240 = v2230;
																					var v2241 = v2232;
																					if v2085 {
																						let v2242 = colliders_[v1476 + 2u];
																						let v2243 = v2242.x + v2213;
																						let v2244 = pool_[v2243 * 4u];
																						let v2245 = pool_[v2243 * 4u + 1u];
																						let v2246 = pool_[v2243 * 4u + 2u];
																						let v2247 = pool_[v2243 * 4u + 4u];
																						let v2248 = pool_[v2243 * 4u + 5u];
																						let v2249 = pool_[v2243 * 4u + 6u];
																						let v2250 = pool_[v2243 * 4u + 8u];
																						let v2251 = pool_[v2243 * 4u + 9u];
																						let v2252 = pool_[v2243 * 4u + 10u];
																						v2233 = (v2216 - (v2067 * bitcast<f32>(v2244)));
																						v2234 = (v2218 - (v2067 * bitcast<f32>(v2245)));
																						v2235 = (v2220 - (v2067 * bitcast<f32>(v2246)));
																						v2236 = (v2222 - (v2067 * bitcast<f32>(v2247)));
																						v2237 = (v2224 - (v2067 * bitcast<f32>(v2248)));
																						v2238 = (v2226 - (v2067 * bitcast<f32>(v2249)));
																						v2239 = (v2228 - (v2067 * bitcast<f32>(v2250)));
																						v2240 = (v2230 - (v2067 * bitcast<f32>(v2251)));
																						v2241 = (v2232 - (v2067 * bitcast<f32>(v2252)));
																					}
																					let v2253 = (v2233 - v2068);
																					let v2254 = (v2234 - v2069);
																					let v2255 = (v2235 - v2070);
																					let v2256 = (v2236 - v2068);
																					let v2257 = (v2237 - v2069);
																					let v2258 = (v2238 - v2070);
																					let v2259 = (v2239 - v2068);
																					let v2260 = (v2240 - v2069);
																					let v2261 = (v2241 - v2070);
																					let v2262 = (v2061 * max(max(min(min(v2253, v2256), v2259), (0f - max(max(v2253, v2256), v2259))), 0f));
																					let v2263 = (v2062 * max(max(min(min(v2254, v2257), v2260), (0f - max(max(v2254, v2257), v2260))), 0f));
																					let v2264 = (v2064 * max(max(min(min(v2255, v2258), v2261), (0f - max(max(v2255, v2258), v2261))), 0f));
																					var v2265 = v2211;
																					var v2266 = v2210;
																					var v2267 = v2209;
																					var v2268 = v2208;
																					var v2269 = v2207;
																					var v2270 = v2206;
																					if (!((((v2262 * v2262) + (v2263 * v2263)) + (v2264 * v2264)) >= v2206)) {
																						let v2271 = (((v2049 * v2253) + (v2052 * v2254)) + (v2056 * v2255));
																						let v2272 = (((v2050 * v2253) + (v2054 * v2254)) + (v2057 * v2255));
																						let v2273 = (((v2051 * v2253) + (v2055 * v2254)) + (v2059 * v2255));
																						let v2274 = (((v2049 * v2256) + (v2052 * v2257)) + (v2056 * v2258));
																						let v2275 = (((v2050 * v2256) + (v2054 * v2257)) + (v2057 * v2258));
																						let v2276 = (((v2051 * v2256) + (v2055 * v2257)) + (v2059 * v2258));
																						let v2277 = (((v2049 * v2259) + (v2052 * v2260)) + (v2056 * v2261));
																						let v2278 = (((v2050 * v2259) + (v2054 * v2260)) + (v2057 * v2261));
																						let v2279 = (((v2051 * v2259) + (v2055 * v2260)) + (v2059 * v2261));
																						let v2280 = (v2274 - v2271);
																						let v2281 = (v2275 - v2272);
																						let v2282 = (v2276 - v2273);
																						let v2283 = (v2277 - v2274);
																						let v2284 = (v2278 - v2275);
																						let v2285 = (v2279 - v2276);
																						let v2286 = (v2271 - v2277);
																						let v2287 = (v2272 - v2278);
																						let v2288 = (v2273 - v2279);
																						let v2289 = ((v2281 * v2285) - (v2282 * v2284));
																						let v2290 = ((v2282 * v2283) - (v2280 * v2285));
																						let v2291 = ((v2280 * v2284) - (v2281 * v2283));
																						let v2292 = inverseSqrt((((v2291 * v2291) + ((v2289 * v2289) + (v2290 * v2290))) + 1e-30f));
																						let v2293 = (v2289 * v2292);
																						let v2294 = (v2290 * v2292);
																						let v2295 = (v2291 * v2292);
																						let v2296 = ((v2273 * v2295) + ((v2271 * v2293) + (v2272 * v2294)));
																						let v2297 = (-v2296);
																						var v2298 = v2206;
																						var v2299 = v2207;
																						var v2300 = v2208;
																						var v2301 = v2209;
																						var v2302 = v2210;
																						var v2303 = v2211;
																						if (!((v2296 * v2296) >= v2206)) {
																							let v2304 = ((((((v2271 * v2281) - (v2272 * v2280)) * v2295) + ((((v2272 * v2282) - (v2273 * v2281)) * v2293) + (((v2273 * v2280) - (v2271 * v2282)) * v2294))) > 0f) & (((((v2274 * v2284) - (v2275 * v2283)) * v2295) + ((((v2275 * v2285) - (v2276 * v2284)) * v2293) + (((v2276 * v2283) - (v2274 * v2285)) * v2294))) > 0f));
																							let v2305 = ((((((v2277 * v2287) - (v2278 * v2286)) * v2295) + ((((v2278 * v2288) - (v2279 * v2287)) * v2293) + (((v2279 * v2286) - (v2277 * v2288)) * v2294))) > 0f) & v2304);
																							var v2306 = f32();
																							var v2307 = f32();
																							var v2308 = f32();
																							var v2309 = false;
																							var v2310 = true;
																							if (!v2305) {
																								let v2311 = min(max(((-((v2273 * v2282) + ((v2271 * v2280) + (v2272 * v2281)))) / (((v2282 * v2282) + ((v2280 * v2280) + (v2281 * v2281))) + 1e-36f)), 0f), 1f);
																								let v2312 = (v2271 + (v2280 * v2311));
																								let v2313 = (v2272 + (v2281 * v2311));
																								let v2314 = (v2273 + (v2282 * v2311));
																								let v2315 = min(max(((-((v2276 * v2285) + ((v2274 * v2283) + (v2275 * v2284)))) / (((v2285 * v2285) + ((v2283 * v2283) + (v2284 * v2284))) + 1e-36f)), 0f), 1f);
																								let v2316 = (v2274 + (v2283 * v2315));
																								let v2317 = (v2275 + (v2284 * v2315));
																								let v2318 = (v2276 + (v2285 * v2315));
																								let v2319 = (((v2314 * v2314) + ((v2312 * v2312) + (v2313 * v2313))) < ((v2318 * v2318) + ((v2316 * v2316) + (v2317 * v2317))));
																								let v2320 = select(v2316, v2312, v2319);
																								let v2321 = select(v2317, v2313, v2319);
																								let v2322 = select(v2318, v2314, v2319);
																								let v2323 = min(max(((-((v2279 * v2288) + ((v2277 * v2286) + (v2278 * v2287)))) / (((v2288 * v2288) + ((v2286 * v2286) + (v2287 * v2287))) + 1e-36f)), 0f), 1f);
																								let v2324 = (v2277 + (v2286 * v2323));
																								let v2325 = (v2278 + (v2287 * v2323));
																								let v2326 = (v2279 + (v2288 * v2323));
																								let v2327 = (((v2322 * v2322) + ((v2320 * v2320) + (v2321 * v2321))) < ((v2326 * v2326) + ((v2324 * v2324) + (v2325 * v2325))));
																								let v2328 = select(v2324, v2320, v2327);
																								let v2329 = select(v2325, v2321, v2327);
																								let v2330 = select(v2326, v2322, v2327);
																								v2306 = (-v2330);
																								v2307 = (-v2329);
																								v2308 = (-v2328);
																								v2309 = (((v2330 * v2330) + ((v2328 * v2328) + (v2329 * v2329))) < v2206);
																								v2310 = false;
																							}
																							var v2331 = v2306;
																							var v2332 = v2307;
																							var v2333 = v2308;
																							var v2334 = v2309;
																							if v2310 {
																								v2331 = (v2295 * v2297);
																								v2332 = (v2294 * v2297);
																								v2333 = (v2293 * v2297);
																								v2334 = true;
																							}
																							var v2335 = v2206;
																							var v2336 = v2207;
																							var v2337 = v2208;
																							var v2338 = v2209;
																							var v2339 = v2210;
																							var v2340 = v2211;
																							if v2334 {
																								let v2341 = (((v2333 * v2333) + (v2332 * v2332)) + (v2331 * v2331));
																								let v2342 = (v2341 > 1e-24f);
																								v2335 = v2341;
																								v2336 = select(v2293, v2333, v2342);
																								v2337 = select(v2294, v2332, v2342);
																								v2338 = select(v2295, v2331, v2342);
																								v2339 = true;
																								v2340 = v2212;
																							}
																							v2298 = v2335;
																							v2299 = v2336;
																							v2300 = v2337;
																							v2301 = v2338;
																							v2302 = v2339;
																							v2303 = v2340;
																						}
																						v2265 = v2303;
																						v2266 = v2302;
																						v2267 = v2301;
																						v2268 = v2300;
																						v2269 = v2299;
																						v2270 = v2298;
																					}
																					let v2343 = (v2205 + 1u);
																					if (v2343 == v2123) {
																						v2199 = v2265;
																						v2200 = v2266;
																						v2201 = v2267;
																						v2202 = v2268;
																						v2203 = v2269;
																						v2204 = v2270;
																						break;
																					}
																					else {
																						v2192 = v2343;
																						v2193 = v2270;
																						v2194 = v2269;
																						v2195 = v2268;
																						v2196 = v2267;
																						v2197 = v2266;
																						v2198 = v2265;
																						continue;
																					}
																				}
																				v2183 = true;
																				v2184 = v2204;
																				v2185 = v2203;
																				v2186 = v2202;
																				v2187 = v2201;
																				v2188 = v2200;
																				v2189 = v2199;
																			}
																			v2175 = v2189;
																			v2176 = v2188;
																			v2177 = v2187;
																			v2178 = v2186;
																			v2179 = v2185;
																			v2180 = v2184;
																			v2181 = v2183;
																			v2182 = v2120;
																		}
																		var v2344 = u32();
																		var v2345 = u32();
																		var v2346 = f32();
																		var v2347 = true;
																		if (v2121 != 0u) {
																			let v2348 = (v2121 + 4294967295u);
																			let v2349 = stack[v2348 * 2u];
																			let v2350 = stack[v2348 * 2u + 1u];
																			v2344 = v2348;
																			v2345 = v2349;
																			v2346 = bitcast<f32>(v2350);
																			v2347 = false;
																		}
																		if v2347 {
																			v2097 = v2175;
																			v2098 = v2176;
																			v2099 = v2177;
																			v2100 = v2178;
																			v2101 = v2179;
																			v2102 = v2180;
																			v2103 = v2181;
																			v2104 = v2182;
																			break;
																		}
																		else {
																			v2086 = v2175;
																			v2087 = v2176;
																			v2088 = v2177;
																			v2089 = v2178;
																			v2090 = v2179;
																			v2091 = v2180;
																			v2092 = v2181;
																			v2093 = v2346;
																			v2094 = v2345;
																			v2095 = v2182;
																			v2096 = v2344;
																			continue;
																		}
																	}
																	let v2351 = inverseSqrt((((v2099 * v2099) + ((v2100 * v2100) + (v2101 * v2101))) + 1e-30f));
																	v2043 = v2097;
																	v2044 = (v2099 * v2351);
																	v2045 = (v2100 * v2351);
																	v2046 = (v2101 * v2351);
																	v2047 = select(select(max(sqrt(v2104), v1937), v1937, v2103), sqrt(v2102), v2098);
																}
																var v2352 = v1926;
																var v2353 = false;
																var v2354 = false;
																var v2355 = v1927;
																var v2356 = v1928;
																var v2357 = v1889;
																var v2358 = v1893;
																var v2359 = v1897;
																if (!((v1925 == 0u) & (v2047 <= 0f))) {
																	var v2360 = v1931;
																	var v2361 = v1930;
																	var v2362 = v1929;
																	var v2363 = v1928;
																	var v2364 = v1927;
																	var v2365 = true;
																	var v2366 = false;
																	var v2367 = v1926;
																	if (!(v2047 < min(v1264, v1926))) {
																		let v2368 = (v2047 - v1261);
																		var v2369 = v1897;
																		var v2370 = v1893;
																		var v2371 = v1889;
																		var v2372 = v1928;
																		var v2373 = v1927;
																		var v2374 = false;
																		var v2375 = false;
																		if (!(v1933 <= max(v2368, 0f))) {
																			var v2376 = v1927;
																			var v2377 = true;
																			var v2378 = false;
																			if (v1925 != 47u) {
																				v2376 = min((v1927 + (max(v2368, (v2047 * 0.5f)) / v1902)), 1f);
																				v2377 = false;
																				v2378 = true;
																			}
																			v2369 = v1931;
																			v2370 = v1930;
																			v2371 = v1929;
																			v2372 = v1927;
																			v2373 = v2376;
																			v2374 = v2377;
																			v2375 = v2378;
																		}
																		v2360 = v2369;
																		v2361 = v2370;
																		v2362 = v2371;
																		v2363 = v2372;
																		v2364 = v2373;
																		v2365 = v2374;
																		v2366 = v2375;
																		v2367 = v2047;
																	}
																	v2352 = v2367;
																	v2353 = v2366;
																	v2354 = v2365;
																	v2355 = v2364;
																	v2356 = v2363;
																	v2357 = v2362;
																	v2358 = v2361;
																	v2359 = v2360;
																}
																if (!v2353) {
																	v1913 = v2352;
																	v1914 = v2354;
																	v1915 = v2355;
																	v1916 = v2356;
																	v1917 = v2357;
																	v1918 = v2358;
																	v1919 = v2359;
																	v1920 = v2043;
																	v1921 = v2044;
																	v1922 = v2045;
																	v1923 = v2046;
																	v1924 = v2047;
																	break;
																}
																else {
																	v1906 = (v1925 + 1u);
																	v1907 = v2352;
																	v1908 = v2355;
																	v1909 = v2356;
																	v1910 = v2357;
																	v1911 = v2358;
																	v1912 = v2359;
																	continue;
																}
															}
															var v2379 = 1f;
															var v2380 = 0f;
															var v2381 = 0f;
															var v2382 = 0f;
															var v2383 = v1917;
															var v2384 = v1918;
															var v2385 = v1919;
															var v2386 = 0u;
															if v1914 {
																var v2387 = f32();
																var v2388 = f32();
																var v2389 = f32();
																var v2390 = f32();
																var v2391 = f32();
																var v2392 = f32();
																var v2393 = true;
																if (!(v1898 == 0f)) {
																	let v2394 = (v29 * (1f - v1915));
																	let v2395 = ((v1874 + (v1899 * v1915)) - (v1924 * v1923));
																	let v2396 = ((v1875 + (v1900 * v1915)) - (v1924 * v1922));
																	let v2397 = ((v1876 + (v1901 * v1915)) - (v1924 * v1921));
																	let v2398 = colliders_[v1476 + 2u];
																	let v2399 = bitcast<f32>(v2398.w);
																	let v2400 = (v2394 + v2399);
																	let v2401 = colliders_[v1476];
																	let v2402 = (v1920 * 3u);
																	let v2403 = v2401.z + v2402;
																	let v2404 = pool_[v2403 * 4u];
																	let v2405 = bitcast<f32>(v2404);
																	let v2406 = pool_[v2403 * 4u + 1u];
																	let v2407 = bitcast<f32>(v2406);
																	let v2408 = pool_[v2403 * 4u + 2u];
																	let v2409 = bitcast<f32>(v2408);
																	let v2410 = pool_[v2403 * 4u + 4u];
																	let v2411 = bitcast<f32>(v2410);
																	let v2412 = pool_[v2403 * 4u + 5u];
																	let v2413 = bitcast<f32>(v2412);
																	let v2414 = pool_[v2403 * 4u + 6u];
																	let v2415 = bitcast<f32>(v2414);
																	let v2416 = pool_[v2403 * 4u + 8u];
																	let v2417 = bitcast<f32>(v2416);
																	let v2418 = pool_[v2403 * 4u + 9u];
																	let v2419 = bitcast<f32>(v2418);
																	let v2420 = pool_[v2403 * 4u + 10u];
																	let v2421 = bitcast<f32>(v2420);
																	let v2422 = (!(v2400 == 0f));
																	var v2423 = v2405;
																	var v2424 = v2407;
																	var v2425 = v2409;
																	var v2426 = v2411;
																	var v2427 = v2413;
																	var v2428 = v2415;
																	var v2429 = v2417;
																	var v2430 = v2419;
																	var v2431 = v2421;
																	if v2422 {
																		let v2432 = colliders_[v1476 + 2u];
																		let v2433 = v2432.x + v2402;
																		let v2434 = pool_[v2433 * 4u];
																		let v2435 = pool_[v2433 * 4u + 1u];
																		let v2436 = pool_[v2433 * 4u + 2u];
																		let v2437 = pool_[v2433 * 4u + 4u];
																		let v2438 = pool_[v2433 * 4u + 5u];
																		let v2439 = pool_[v2433 * 4u + 6u];
																		let v2440 = pool_[v2433 * 4u + 8u];
																		let v2441 = pool_[v2433 * 4u + 9u];
																		let v2442 = pool_[v2433 * 4u + 10u];
																		v2423 = (v2405 - (v2400 * bitcast<f32>(v2434)));
																		v2424 = (v2407 - (v2400 * bitcast<f32>(v2435)));
																		v2425 = (v2409 - (v2400 * bitcast<f32>(v2436)));
																		v2426 = (v2411 - (v2400 * bitcast<f32>(v2437)));
																		v2427 = (v2413 - (v2400 * bitcast<f32>(v2438)));
																		v2428 = (v2415 - (v2400 * bitcast<f32>(v2439)));
																		v2429 = (v2417 - (v2400 * bitcast<f32>(v2440)));
																		v2430 = (v2419 - (v2400 * bitcast<f32>(v2441)));
																		v2431 = (v2421 - (v2400 * bitcast<f32>(v2442)));
																	}
																	let v2443 = colliders_[v1476 + 7u];
																	let v2444 = bitcast<f32>(v2443.y);
																	let v2445 = bitcast<f32>(v2443.z);
																	let v2446 = bitcast<f32>(v2443.w);
																	let v2447 = colliders_[v1476 + 8u];
																	let v2448 = bitcast<f32>(v2447.x);
																	let v2449 = bitcast<f32>(v2447.y);
																	let v2450 = bitcast<f32>(v2447.z);
																	let v2451 = bitcast<f32>(v2447.w);
																	let v2452 = colliders_[v1476 + 9u];
																	let v2453 = bitcast<f32>(v2452.x);
																	let v2454 = bitcast<f32>(v2452.y);
																	let v2455 = (((v2395 * v2444) + (v2396 * v2448)) + (v2397 * v2451));
																	let v2456 = (((v2395 * v2445) + (v2396 * v2449)) + (v2397 * v2453));
																	let v2457 = (((v2395 * v2446) + (v2396 * v2450)) + (v2397 * v2454));
																	let v2458 = (v2426 - v2423);
																	let v2459 = (v2427 - v2424);
																	let v2460 = (v2428 - v2425);
																	let v2461 = (v2429 - v2423);
																	let v2462 = (v2430 - v2424);
																	let v2463 = (v2431 - v2425);
																	let v2464 = ((v2459 * v2463) - (v2460 * v2462));
																	let v2465 = ((v2460 * v2461) - (v2458 * v2463));
																	let v2466 = ((v2458 * v2462) - (v2459 * v2461));
																	let v2467 = (v2423 - v2455);
																	let v2468 = (v2424 - v2456);
																	let v2469 = (v2425 - v2457);
																	let v2470 = (v2426 - v2455);
																	let v2471 = (v2427 - v2456);
																	let v2472 = (v2428 - v2457);
																	let v2473 = (v2429 - v2455);
																	let v2474 = (v2430 - v2456);
																	let v2475 = (v2431 - v2457);
																	let v2476 = max(((v2466 * ((v2470 * v2474) - (v2473 * v2471))) + ((v2464 * ((v2471 * v2475) - (v2474 * v2472))) + (v2465 * ((v2473 * v2472) - (v2470 * v2475))))), 1e-30f);
																	let v2477 = max(((v2466 * ((v2473 * v2468) - (v2467 * v2474))) + ((v2464 * ((v2474 * v2469) - (v2468 * v2475))) + (v2465 * ((v2467 * v2475) - (v2473 * v2469))))), 1e-30f);
																	let v2478 = max(((v2466 * ((v2467 * v2471) - (v2470 * v2468))) + ((v2464 * ((v2468 * v2472) - (v2471 * v2469))) + (v2465 * ((v2470 * v2469) - (v2467 * v2472))))), 1e-30f);
																	let v2479 = (1f / (v2478 + (v2476 + v2477)));
																	let v2480 = (v2476 * v2479);
																	let v2481 = (v2477 * v2479);
																	let v2482 = (v2478 * v2479);
																	let v2483 = colliders_[v1476 + 2u];
																	let v2484 = v2483.x + v2402;
																	let v2485 = pool_[v2484 * 4u];
																	let v2486 = bitcast<f32>(v2485);
																	let v2487 = pool_[v2484 * 4u + 1u];
																	let v2488 = bitcast<f32>(v2487);
																	let v2489 = pool_[v2484 * 4u + 2u];
																	let v2490 = bitcast<f32>(v2489);
																	let v2491 = pool_[v2484 * 4u + 4u];
																	let v2492 = bitcast<f32>(v2491);
																	let v2493 = pool_[v2484 * 4u + 5u];
																	let v2494 = bitcast<f32>(v2493);
																	let v2495 = pool_[v2484 * 4u + 6u];
																	let v2496 = bitcast<f32>(v2495);
																	let v2497 = pool_[v2484 * 4u + 8u];
																	let v2498 = bitcast<f32>(v2497);
																	let v2499 = pool_[v2484 * 4u + 9u];
																	let v2500 = bitcast<f32>(v2499);
																	let v2501 = pool_[v2484 * 4u + 10u];
																	let v2502 = bitcast<f32>(v2501);
																	let v2503 = ((v2498 * v2482) + ((v2486 * v2480) + (v2492 * v2481)));
																	let v2504 = ((v2500 * v2482) + ((v2488 * v2480) + (v2494 * v2481)));
																	let v2505 = ((v2502 * v2482) + ((v2490 * v2480) + (v2496 * v2481)));
																	let v2506 = colliders_[v1476 + 5u];
																	let v2507 = colliders_[v1476 + 6u];
																	let v2508 = (v2395 + (v2394 * (((bitcast<f32>(v2506.x) * v2503) + (bitcast<f32>(v2506.w) * v2504)) + (v2505 * bitcast<f32>(v2507.z)))));
																	let v2509 = (v2396 + (v2394 * (((bitcast<f32>(v2506.y) * v2503) + (bitcast<f32>(v2507.x) * v2504)) + (v2505 * bitcast<f32>(v2507.w)))));
																	let v2510 = (v2397 + (v2394 * (((bitcast<f32>(v2506.z) * v2503) + (bitcast<f32>(v2507.y) * v2504)) + (v2505 * bitcast<f32>(v2443.x)))));
																	var v2511 = v2405;
																	var v2512 = v2407;
																	var v2513 = v2409;
																	var v2514 = v2411;
																	var v2515 = v2413;
																	var v2516 = v2415;
																	var v2517 = v2417;
																	var v2518 = v2419;
																	var v2519 = v2421;
																	if v2422 {
																		v2511 = (v2405 - (v2400 * v2486));
																		v2512 = (v2407 - (v2400 * v2488));
																		v2513 = (v2409 - (v2400 * v2490));
																		v2514 = (v2411 - (v2400 * v2492));
																		v2515 = (v2413 - (v2400 * v2494));
																		v2516 = (v2415 - (v2400 * v2496));
																		v2517 = (v2417 - (v2400 * v2498));
																		v2518 = (v2419 - (v2400 * v2500));
																		v2519 = (v2421 - (v2400 * v2502));
																	}
																	let v2520 = (v2514 - v2511);
																	let v2521 = (v2515 - v2512);
																	let v2522 = (v2516 - v2513);
																	let v2523 = (v2517 - v2511);
																	let v2524 = (v2518 - v2512);
																	let v2525 = (v2519 - v2513);
																	let v2526 = ((v2521 * v2525) - (v2522 * v2524));
																	let v2527 = ((v2522 * v2523) - (v2520 * v2525));
																	let v2528 = ((v2520 * v2524) - (v2521 * v2523));
																	let v2529 = ((v2446 * v2528) + ((v2444 * v2526) + (v2445 * v2527)));
																	let v2530 = ((v2450 * v2528) + ((v2448 * v2526) + (v2449 * v2527)));
																	let v2531 = ((v2454 * v2528) + ((v2451 * v2526) + (v2453 * v2527)));
																	let v2532 = inverseSqrt((((v2531 * v2531) + ((v2529 * v2529) + (v2530 * v2530))) + 1e-30f));
																	let v2533 = (v2532 * v2529);
																	let v2534 = (v2532 * v2530);
																	let v2535 = (v2532 * v2531);
																	var v2536 = v2405;
																	var v2537 = v2407;
																	var v2538 = v2409;
																	var v2539 = v2411;
																	var v2540 = v2413;
																	var v2541 = v2415;
																	var v2542 = v2417;
																	var v2543 = v2419;
																	var v2544 = v2421;
																	if (!(v2399 == 0f)) {
																		v2536 = (v2405 - (v2399 * v2486));
																		v2537 = (v2407 - (v2399 * v2488));
																		v2538 = (v2409 - (v2399 * v2490));
																		v2539 = (v2411 - (v2399 * v2492));
																		v2540 = (v2413 - (v2399 * v2494));
																		v2541 = (v2415 - (v2399 * v2496));
																		v2542 = (v2417 - (v2399 * v2498));
																		v2543 = (v2419 - (v2399 * v2500));
																		v2544 = (v2421 - (v2399 * v2502));
																	}
																	let v2545 = (v2539 - v2536);
																	let v2546 = (v2540 - v2537);
																	let v2547 = (v2541 - v2538);
																	let v2548 = (v2542 - v2536);
																	let v2549 = (v2543 - v2537);
																	let v2550 = (v2544 - v2538);
																	let v2551 = ((v2546 * v2550) - (v2547 * v2549));
																	let v2552 = ((v2547 * v2548) - (v2545 * v2550));
																	let v2553 = ((v2545 * v2549) - (v2546 * v2548));
																	let v2554 = ((v2446 * v2553) + ((v2444 * v2551) + (v2445 * v2552)));
																	let v2555 = ((v2450 * v2553) + ((v2448 * v2551) + (v2449 * v2552)));
																	let v2556 = ((v2454 * v2553) + ((v2451 * v2551) + (v2453 * v2552)));
																	let v2557 = inverseSqrt((((v2556 * v2556) + ((v2554 * v2554) + (v2555 * v2555))) + 1e-30f));
																	let v2558 = (v2557 * v2554);
																	let v2559 = (v2557 * v2555);
																	let v2560 = (v2557 * v2556);
																	let v2561 = ((v2534 * v2560) - (v2535 * v2559));
																	let v2562 = ((v2535 * v2558) - (v2533 * v2560));
																	let v2563 = ((v2533 * v2559) - (v2534 * v2558));
																	let v2564 = ((v1921 * v2562) - (v1922 * v2563));
																	let v2565 = ((v1923 * v2563) - (v1921 * v2561));
																	let v2566 = ((v1922 * v2561) - (v1923 * v2562));
																	let v2567 = (1f / max((((v2535 * v2560) + ((v2533 * v2558) + (v2534 * v2559))) + 1f), 0.001f));
																	let v2568 = ((v1923 + v2564) + (((v2562 * v2566) - (v2563 * v2565)) * v2567));
																	let v2569 = ((v1922 + v2565) + (((v2563 * v2564) - (v2561 * v2566)) * v2567));
																	let v2570 = ((v1921 + v2566) + (((v2561 * v2565) - (v2562 * v2564)) * v2567));
																	let v2571 = inverseSqrt((((v2570 * v2570) + ((v2568 * v2568) + (v2569 * v2569))) + 1e-30f));
																	let v2572 = (v2571 * v2568);
																	let v2573 = (v2571 * v2569);
																	let v2574 = (v2571 * v2570);
																	let v2575 = max(min(v1261, v1913), v1924);
																	v2387 = (v2510 + (v2575 * v2574));
																	v2388 = (v2509 + (v2575 * v2573));
																	v2389 = (v2508 + (v2575 * v2572));
																	v2390 = v2574;
																	v2391 = v2573;
																	v2392 = v2572;
																	v2393 = false;
																}
																var v2576 = v2387;
																var v2577 = v2388;
																var v2578 = v2389;
																var v2579 = v2390;
																var v2580 = v2391;
																var v2581 = v2392;
																if v2393 {
																	let v2582 = (v1924 < v1913);
																	v2576 = (v1876 + (v1901 * v1916));
																	v2577 = (v1875 + (v1900 * v1916));
																	v2578 = (v1874 + (v1899 * v1916));
																	v2579 = select(0f, v1921, v2582);
																	v2580 = select(0f, v1922, v2582);
																	v2581 = select(0f, v1923, v2582);
																}
																v2379 = v1916;
																v2380 = v2581;
																v2381 = v2580;
																v2382 = v2579;
																v2383 = v2578;
																v2384 = v2577;
																v2385 = v2576;
																v2386 = v1920;
															}
															var v2583 = v1420;
															var v2584 = v1421;
															var v2585 = v1422;
															var v2586 = v1423;
															var v2587 = v1424;
															var v2588 = v1425;
															var v2589 = v1426;
															var v2590 = v1427;
															var v2591 = v1428;
															if (!(v2379 >= v1427)) {
																v2583 = v2386;
																v2584 = (v1881 + (((v1888 * v2383) + (v1892 * v2384)) + (v1896 * v2385)));
																v2585 = (v1880 + (((v1886 * v2383) + (v1891 * v2384)) + (v1895 * v2385)));
																v2586 = (v1878 + (((v1885 * v2383) + (v1890 * v2384)) + (v1894 * v2385)));
																v2587 = (((v1888 * v2380) + (v1892 * v2381)) + (v1896 * v2382));
																v2588 = (((v1886 * v2380) + (v1891 * v2381)) + (v1895 * v2382));
																v2589 = (((v1885 * v2380) + (v1890 * v2381)) + (v1894 * v2382));
																v2590 = v2379;
																v2591 = v1429;
															}
															v1858 = v2583;
															v1859 = v2584;
															v1860 = v2585;
															v1861 = v2586;
															v1862 = v2587;
															v1863 = v2588;
															v1864 = v2589;
															v1865 = v2590;
															v1866 = v2591;
														}
														v1825 = v1858;
														v1826 = v1859;
														v1827 = v1860;
														v1828 = v1861;
														v1829 = v1862;
														v1830 = v1863;
														v1831 = v1864;
														v1832 = v1865;
														v1833 = v1866;
													}
													v1467 = v1833;
													v1468 = v1832;
													v1469 = v1831;
													v1470 = v1830;
													v1471 = v1829;
													v1472 = v1828;
													v1473 = v1827;
													v1474 = v1826;
													v1475 = v1825;
												}
												let v2592 = (v1419 + 1u);
												if (v2592 == v1359) {
													v1410 = v1467;
													v1411 = v1468;
													v1412 = v1469;
													v1413 = v1470;
													v1414 = v1471;
													v1415 = v1472;
													v1416 = v1473;
													v1417 = v1474;
													v1418 = v1475;
													break;
												}
												else {
													v1400 = v2592;
													v1401 = v1475;
													v1402 = v1474;
													v1403 = v1473;
													v1404 = v1472;
													v1405 = v1471;
													v1406 = v1470;
													v1407 = v1469;
													v1408 = v1468;
													v1409 = v1467;
													continue;
												}
											}
											v1390 = v1418;
											v1391 = v1417;
											v1392 = v1416;
											v1393 = v1415;
											v1394 = v1414;
											v1395 = v1413;
											v1396 = v1412;
											v1397 = v1411;
											v1398 = v1410;
										}
										var v2593 = u32();
										var v2594 = u32();
										var v2595 = f32();
										var v2596 = true;
										if (v1357 != 0u) {
											let v2597 = (v1357 + 4294967295u);
											let v2598 = stack[v2597 * 2u + 64u];
											let v2599 = stack[v2597 * 2u + 65u];
											v2593 = v2597;
											v2594 = v2598;
											v2595 = bitcast<f32>(v2599);
											v2596 = false;
										}
										if v2596 {
											v1334 = v1390;
											v1335 = v1391;
											v1336 = v1392;
											v1337 = v1393;
											v1338 = v1394;
											v1339 = v1395;
											v1340 = v1396;
											v1341 = v1398;
											break;
										}
										else {
											v1322 = v1398;
											v1323 = v1397;
											v1324 = v1396;
											v1325 = v1395;
											v1326 = v1394;
											v1327 = v1393;
											v1328 = v1392;
											v1329 = v1391;
											v1330 = v1390;
											v1331 = v2595;
											v1332 = v2594;
											v1333 = v2593;
											continue;
										}
									}
									v1306 = ((((v1334 << 12u) | v1341) >> 12u) * 3u);
									v1307 = v1335;
									v1308 = v1336;
									v1309 = v1337;
									v1310 = v1338;
									v1311 = v1339;
									v1312 = v1340;
									v1313 = v1341;
								}
								v1295 = v1313;
								v1296 = v1312;
								v1297 = v1311;
								v1298 = v1310;
								v1299 = v1309;
								v1300 = v1308;
								v1301 = v1307;
								v1302 = v1306;
							}
							var v2600 = 2u;
							var v2601 = false;
							var v2602 = v1282;
							var v2603 = v1283;
							var v2604 = v1284;
							var v2605 = v1285;
							var v2606 = v1286;
							var v2607 = v1287;
							var v2608 = v1288;
							if (v1295 != 4294967295u) {
								let v2609 = (v1295 & 4095u);
								let v2610 = v26 + v2609 * 27u;
								let v2611 = colliders_[v2610 + 22u];
								let v2612 = colliders_[v2610 + 23u];
								let v2613 = bitcast<f32>(v2612.y);
								let v2614 = bitcast<f32>(v2612.z);
								let v2615 = bitcast<f32>(v2612.w);
								let v2616 = colliders_[v2610 + 21u];
								let v2617 = (v1299 - bitcast<f32>(v2616.w));
								let v2618 = (v1300 - bitcast<f32>(v2611.x));
								let v2619 = (v1301 - bitcast<f32>(v2611.y));
								let v2620 = (bitcast<f32>(v2611.z) + ((v2614 * v2619) - (v2615 * v2618)));
								let v2621 = (bitcast<f32>(v2611.w) + ((v2615 * v2617) - (v2613 * v2619)));
								let v2622 = (bitcast<f32>(v2612.x) + ((v2613 * v2618) - (v2614 * v2617)));
								let v2623 = colliders_[v2610 + 2u];
								var v2624 = 0f;
								var v2625 = 0f;
								var v2626 = 0f;
								if (!(bitcast<f32>(v2623.z) == 0f)) {
									let v2627 = colliders_[v2610 + 19u];
									let v2628 = bitcast<f32>(v2627.z);
									let v2629 = bitcast<f32>(v2627.w);
									let v2630 = colliders_[v2610 + 20u];
									let v2631 = bitcast<f32>(v2630.x);
									let v2632 = (((v2617 * v2628) + (v2618 * v2629)) + (v2619 * v2631));
									let v2633 = bitcast<f32>(v2630.y);
									let v2634 = bitcast<f32>(v2630.z);
									let v2635 = bitcast<f32>(v2630.w);
									let v2636 = (((v2617 * v2633) + (v2618 * v2634)) + (v2619 * v2635));
									let v2637 = colliders_[v2610 + 21u];
									let v2638 = bitcast<f32>(v2637.x);
									let v2639 = bitcast<f32>(v2637.y);
									let v2640 = bitcast<f32>(v2637.z);
									let v2641 = (((v2617 * v2638) + (v2618 * v2639)) + (v2619 * v2640));
									let v2642 = colliders_[v2610 + 2u];
									let v2643 = bitcast<f32>(v2642.w);
									let v2644 = colliders_[v2610];
									let v2645 = v2644.z + v1302;
									let v2646 = pool_[v2645 * 4u];
									let v2647 = bitcast<f32>(v2646);
									let v2648 = pool_[v2645 * 4u + 1u];
									let v2649 = bitcast<f32>(v2648);
									let v2650 = pool_[v2645 * 4u + 2u];
									let v2651 = bitcast<f32>(v2650);
									let v2652 = pool_[v2645 * 4u + 4u];
									let v2653 = bitcast<f32>(v2652);
									let v2654 = pool_[v2645 * 4u + 5u];
									let v2655 = bitcast<f32>(v2654);
									let v2656 = pool_[v2645 * 4u + 6u];
									let v2657 = bitcast<f32>(v2656);
									let v2658 = pool_[v2645 * 4u + 8u];
									let v2659 = bitcast<f32>(v2658);
									let v2660 = pool_[v2645 * 4u + 9u];
									let v2661 = bitcast<f32>(v2660);
									let v2662 = pool_[v2645 * 4u + 10u];
									let v2663 = bitcast<f32>(v2662);
									var v2664 = v2647;
									var v2665 = v2649;
									var v2666 = v2651;
									var v2667 = v2653;
									var v2668 = v2655;
									var v2669 = v2657;
									var v2670 = v2659;
									var v2671 = v2661;
									var v2672 = v2663;
									if (!(v2643 == 0f)) {
										let v2673 = colliders_[v2610 + 2u];
										let v2674 = v2673.x + v1302;
										let v2675 = pool_[v2674 * 4u];
										let v2676 = pool_[v2674 * 4u + 1u];
										let v2677 = pool_[v2674 * 4u + 2u];
										let v2678 = pool_[v2674 * 4u + 4u];
										let v2679 = pool_[v2674 * 4u + 5u];
										let v2680 = pool_[v2674 * 4u + 6u];
										let v2681 = pool_[v2674 * 4u + 8u];
										let v2682 = pool_[v2674 * 4u + 9u];
										let v2683 = pool_[v2674 * 4u + 10u];
										v2664 = (v2647 - (v2643 * bitcast<f32>(v2675)));
										v2665 = (v2649 - (v2643 * bitcast<f32>(v2676)));
										v2666 = (v2651 - (v2643 * bitcast<f32>(v2677)));
										v2667 = (v2653 - (v2643 * bitcast<f32>(v2678)));
										v2668 = (v2655 - (v2643 * bitcast<f32>(v2679)));
										v2669 = (v2657 - (v2643 * bitcast<f32>(v2680)));
										v2670 = (v2659 - (v2643 * bitcast<f32>(v2681)));
										v2671 = (v2661 - (v2643 * bitcast<f32>(v2682)));
										v2672 = (v2663 - (v2643 * bitcast<f32>(v2683)));
									}
									let v2684 = colliders_[v2610 + 7u];
									let v2685 = colliders_[v2610 + 8u];
									let v2686 = colliders_[v2610 + 9u];
									let v2687 = (((v2632 * bitcast<f32>(v2684.y)) + (v2636 * bitcast<f32>(v2685.x))) + (v2641 * bitcast<f32>(v2685.w)));
									let v2688 = (((v2632 * bitcast<f32>(v2684.z)) + (v2636 * bitcast<f32>(v2685.y))) + (v2641 * bitcast<f32>(v2686.x)));
									let v2689 = (((v2632 * bitcast<f32>(v2684.w)) + (v2636 * bitcast<f32>(v2685.z))) + (v2641 * bitcast<f32>(v2686.y)));
									let v2690 = (v2667 - v2664);
									let v2691 = (v2668 - v2665);
									let v2692 = (v2669 - v2666);
									let v2693 = (v2670 - v2664);
									let v2694 = (v2671 - v2665);
									let v2695 = (v2672 - v2666);
									let v2696 = ((v2691 * v2695) - (v2692 * v2694));
									let v2697 = ((v2692 * v2693) - (v2690 * v2695));
									let v2698 = ((v2690 * v2694) - (v2691 * v2693));
									let v2699 = (v2664 - v2687);
									let v2700 = (v2665 - v2688);
									let v2701 = (v2666 - v2689);
									let v2702 = (v2667 - v2687);
									let v2703 = (v2668 - v2688);
									let v2704 = (v2669 - v2689);
									let v2705 = (v2670 - v2687);
									let v2706 = (v2671 - v2688);
									let v2707 = (v2672 - v2689);
									let v2708 = max(((v2698 * ((v2702 * v2706) - (v2705 * v2703))) + ((v2696 * ((v2703 * v2707) - (v2706 * v2704))) + (v2697 * ((v2705 * v2704) - (v2702 * v2707))))), 1e-30f);
									let v2709 = max(((v2698 * ((v2705 * v2700) - (v2699 * v2706))) + ((v2696 * ((v2706 * v2701) - (v2700 * v2707))) + (v2697 * ((v2699 * v2707) - (v2705 * v2701))))), 1e-30f);
									let v2710 = max(((v2698 * ((v2699 * v2703) - (v2702 * v2700))) + ((v2696 * ((v2700 * v2704) - (v2703 * v2701))) + (v2697 * ((v2702 * v2701) - (v2699 * v2704))))), 1e-30f);
									let v2711 = (1f / (v2710 + (v2708 + v2709)));
									let v2712 = (v2708 * v2711);
									let v2713 = (v2709 * v2711);
									let v2714 = (v2710 * v2711);
									let v2715 = colliders_[v2610 + 2u];
									let v2716 = v2715.x + v1302;
									let v2717 = pool_[v2716 * 4u];
									let v2718 = pool_[v2716 * 4u + 1u];
									let v2719 = pool_[v2716 * 4u + 2u];
									let v2720 = pool_[v2716 * 4u + 4u];
									let v2721 = pool_[v2716 * 4u + 5u];
									let v2722 = pool_[v2716 * 4u + 6u];
									let v2723 = pool_[v2716 * 4u + 8u];
									let v2724 = pool_[v2716 * 4u + 9u];
									let v2725 = pool_[v2716 * 4u + 10u];
									let v2726 = ((bitcast<f32>(v2723) * v2714) + ((bitcast<f32>(v2717) * v2712) + (bitcast<f32>(v2720) * v2713)));
									let v2727 = ((bitcast<f32>(v2724) * v2714) + ((bitcast<f32>(v2718) * v2712) + (bitcast<f32>(v2721) * v2713)));
									let v2728 = ((bitcast<f32>(v2725) * v2714) + ((bitcast<f32>(v2719) * v2712) + (bitcast<f32>(v2722) * v2713)));
									let v2729 = colliders_[v2610 + 5u];
									let v2730 = colliders_[v2610 + 6u];
									let v2731 = (((bitcast<f32>(v2729.x) * v2726) + (bitcast<f32>(v2729.w) * v2727)) + (v2728 * bitcast<f32>(v2730.z)));
									let v2732 = (((bitcast<f32>(v2729.y) * v2726) + (bitcast<f32>(v2730.x) * v2727)) + (v2728 * bitcast<f32>(v2730.w)));
									let v2733 = (((bitcast<f32>(v2729.z) * v2726) + (bitcast<f32>(v2730.y) * v2727)) + (v2728 * bitcast<f32>(v2684.x)));
									v2624 = (((v2631 * v2731) + (v2635 * v2732)) + (v2640 * v2733));
									v2625 = (((v2629 * v2731) + (v2634 * v2732)) + (v2639 * v2733));
									v2626 = (((v2628 * v2731) + (v2633 * v2732)) + (v2638 * v2733));
								}
								let v2734 = (v1284 - (v2620 + v2626));
								let v2735 = (v1283 - (v2621 + v2625));
								let v2736 = (v1282 - (v2622 + v2624));
								let v2737 = (((v1296 * v2734) + (v1297 * v2735)) + (v1298 * v2736));
								var v2738 = v1282;
								var v2739 = v1283;
								var v2740 = v1284;
								if (!(v2737 >= 0f)) {
									let v2741 = colliders_[v2610 + 24u];
									let v2742 = ((max(bitcast<f32>(v2741.y), 0f) + 1f) * (-v2737));
									let v2743 = (v2734 - (v1296 * v2737));
									let v2744 = (v2735 - (v1297 * v2737));
									let v2745 = (v2736 - (v1298 * v2737));
									let v2746 = (max(bitcast<f32>(v2741.x), 0f) * v2742);
									let v2747 = ((v2745 * v2745) + ((v2743 * v2743) + (v2744 * v2744)));
									var v2748 = v2743;
									var v2749 = v2744;
									var v2750 = v2745;
									if (v2747 > (v2746 * v2746)) {
										let v2751 = (v2746 * inverseSqrt(v2747));
										v2748 = (v2743 * v2751);
										v2749 = (v2744 * v2751);
										v2750 = (v2745 * v2751);
									}
									let v2752 = ((v1296 * v2742) - v2748);
									let v2753 = ((v1297 * v2742) - v2749);
									let v2754 = ((v1298 * v2742) - v2750);
									let v2755 = (v1284 + v2752);
									let v2756 = (v1283 + v2753);
									let v2757 = (v1282 + v2754);
									let v2758 = (v1251 * v2752);
									let v2759 = (v1251 * v2753);
									let v2760 = (v1251 * v2754);
									let v2761 = colliders_[v2610 + 24u];
									let v2762 = bitcast<f32>(v2761.z);
									if (!(v2762 == 0f)) {
										if (!((((v2758 * v2758) + (v2759 * v2759)) + (v2760 * v2760)) == 0f)) {
											let v2763 = (1f / v2762);
											let v2764 = (v2763 * ((v2619 * v2759) - (v2618 * v2760)));
											let v2765 = (v2763 * ((v2617 * v2760) - (v2619 * v2758)));
											let v2766 = (v2763 * ((v2618 * v2758) - (v2617 * v2759)));
											let v2767 = v30 * 2u + v2609 * 31u;
											let v2768 = wide_from_float(min(max((v2758 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v2769 = u32(atomicAdd(&impulse_sums_[v2767 * 2u], u32(v2768.x)));
											let v2770 = (u32((v2769 > (v2768.x ^ 4294967295u))) + vec2u(v2768.y >> 0u, 0u).x);
											if (v2770 != 0u) {
												atomicAdd(&impulse_sums_[v2767 * 2u + 1u], u32(v2770));
											}
											let v2771 = wide_from_float(min(max((v2759 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v2772 = u32(atomicAdd(&impulse_sums_[v2767 * 2u + 2u], u32(v2771.x)));
											let v2773 = (u32((v2772 > (v2771.x ^ 4294967295u))) + vec2u(v2771.y >> 0u, 0u).x);
											if (v2773 != 0u) {
												atomicAdd(&impulse_sums_[v2767 * 2u + 3u], u32(v2773));
											}
											let v2774 = wide_from_float(min(max((v2760 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v2775 = u32(atomicAdd(&impulse_sums_[v2767 * 2u + 4u], u32(v2774.x)));
											let v2776 = (u32((v2775 > (v2774.x ^ 4294967295u))) + vec2u(v2774.y >> 0u, 0u).x);
											if (v2776 != 0u) {
												atomicAdd(&impulse_sums_[v2767 * 2u + 5u], u32(v2776));
											}
											let v2777 = wide_from_float(min(max((v2764 * 16777216f), (-1e+15f)), 1e+15f));
											let v2778 = u32(atomicAdd(&impulse_sums_[v2767 * 2u + 6u], u32(v2777.x)));
											let v2779 = (u32((v2778 > (v2777.x ^ 4294967295u))) + vec2u(v2777.y >> 0u, 0u).x);
											if (v2779 != 0u) {
												atomicAdd(&impulse_sums_[v2767 * 2u + 7u], u32(v2779));
											}
											let v2780 = wide_from_float(min(max((v2765 * 16777216f), (-1e+15f)), 1e+15f));
											let v2781 = u32(atomicAdd(&impulse_sums_[v2767 * 2u + 8u], u32(v2780.x)));
											let v2782 = (u32((v2781 > (v2780.x ^ 4294967295u))) + vec2u(v2780.y >> 0u, 0u).x);
											if (v2782 != 0u) {
												atomicAdd(&impulse_sums_[v2767 * 2u + 9u], u32(v2782));
											}
											let v2783 = wide_from_float(min(max((v2766 * 16777216f), (-1e+15f)), 1e+15f));
											let v2784 = u32(atomicAdd(&impulse_sums_[v2767 * 2u + 10u], u32(v2783.x)));
											let v2785 = (u32((v2784 > (v2783.x ^ 4294967295u))) + vec2u(v2783.y >> 0u, 0u).x);
											if (v2785 != 0u) {
												atomicAdd(&impulse_sums_[v2767 * 2u + 11u], u32(v2785));
											}
										}
									}
									v2738 = v2757;
									v2739 = v2756;
									v2740 = v2755;
								}
								let v2786 = v26 + v1295 * 27u;
								let v2787 = colliders_[v2786 + 22u];
								let v2788 = bitcast<f32>(v2787.z);
								let v2789 = bitcast<f32>(v2787.w);
								let v2790 = colliders_[v2786 + 23u];
								let v2791 = bitcast<f32>(v2790.x);
								let v2792 = bitcast<f32>(v2790.y);
								let v2793 = bitcast<f32>(v2790.z);
								let v2794 = bitcast<f32>(v2790.w);
								let v2795 = colliders_[v2786 + 2u];
								let v2796 = colliders_[v2786 + 24u];
								let v2797 = ((v2796.w == 4294967295u) & ((bitcast<f32>(v2795.z) + ((((v2788 * v2788) + (v2789 * v2789)) + (v2791 * v2791)) + (((v2792 * v2792) + (v2793 * v2793)) + (v2794 * v2794)))) == 0f));
								var v2798 = 1u;
								var v2799 = false;
								var v2800 = v1288;
								if (!v2797) {
									let v2801 = colliders_[v2786 + 26u];
									let v2802 = bitcast<f32>(v2801.y);
									let v2803 = bitcast<f32>(v2801.z);
									let v2804 = bitcast<f32>(v2801.w);
									let v2805 = (((v2802 * v2802) + (v2803 * v2803)) + (v2804 * v2804));
									var v2806 = 1u;
									var v2807 = false;
									var v2808 = v1288;
									if (!((v2805 > 0f) & (sqrt(v2805) == 3e+38f))) {
										v2806 = 0u;
										v2807 = true;
										v2808 = v1295;
									}
									v2798 = v2806;
									v2799 = v2807;
									v2800 = v2808;
								}
								v2600 = v2798;
								v2601 = v2799;
								v2602 = v2738;
								v2603 = v2739;
								v2604 = v2740;
								v2605 = v1301;
								v2606 = v1300;
								v2607 = v1299;
								v2608 = v2800;
							}
							var v2809 = u32();
							var v2810 = v2600;
							var v2811 = true;
							if v2601 {
								let v2812 = (v1281 + 1u);
								v2809 = v2812;
								v2810 = 2u;
								v2811 = (v2812 == 4u);
							}
							if v2811 {
								v1273 = v2810;
								v1274 = v2602;
								v1275 = v2603;
								v1276 = v2604;
								v1277 = v2605;
								v1278 = v2606;
								v1279 = v2607;
								v1280 = v2608;
								break;
							}
							else {
								v1265 = v2809;
								v1266 = v2602;
								v1267 = v2603;
								v1268 = v2604;
								v1269 = v2605;
								v1270 = v2606;
								v1271 = v2607;
								v1272 = v2608;
								continue;
							}
						}
						var v2813 = v1274;
						var v2814 = v1275;
						var v2815 = v1276;
						var v2816 = v1277;
						var v2817 = v1278;
						var v2818 = v1279;
						if (!select((v1280 == 4294967295u), true, (v1273 != 2u))) {
							var v2819 = v1274;
							var v2820 = v1275;
							var v2821 = v1276;
							var v2822 = v1277;
							var v2823 = v1278;
							var v2824 = v1279;
							if v39 {
								var v2825 = v56;
								var v2826 = v55;
								var v2827 = v54;
								var v2828 = v63;
								var v2829 = v64;
								var v2830 = v65;
								var v2831 = v72;
								var v2832 = v73;
								var v2833 = v74;
								if v106 {
									v2825 = v146;
									v2826 = v145;
									v2827 = v144;
									v2828 = v147;
									v2829 = v148;
									v2830 = v149;
									v2831 = v150;
									v2832 = v151;
									v2833 = v152;
								}
								let v2834 = (v1279 - v109);
								let v2835 = (v1278 - v110);
								let v2836 = (v1277 - v111);
								let v2837 = ((v2836 * v2825) + ((v2835 * v2826) + (v2834 * v2827)));
								let v2838 = (((v2834 * v2828) + (v2835 * v2829)) + (v2836 * v2830));
								let v2839 = (((v2834 * v2831) + (v2835 * v2832)) + (v2836 * v2833));
								let v2840 = max((v90 - v1261), 0f);
								let v2841 = max((v91 - v1261), 0f);
								let v2842 = max((v92 - v1261), 0f);
								var v2843 = v1274;
								var v2844 = v1275;
								var v2845 = v1276;
								var v2846 = v1277;
								var v2847 = v1278;
								var v2848 = v1279;
								if (((!(abs(v2837) <= v2840)) | (!(abs(v2838) <= v2841))) | (!(abs(v2839) <= v2842))) {
									let v2849 = min(max(v2837, (-v2840)), v2840);
									let v2850 = min(max(v2838, (-v2841)), v2841);
									let v2851 = min(max(v2839, (-v2842)), v2842);
									let v2852 = (((v2827 * v2849) + (v2828 * v2850)) + (v2831 * v2851));
									let v2853 = (((v2826 * v2849) + (v2829 * v2850)) + (v2832 * v2851));
									let v2854 = (((v2825 * v2849) + (v2830 * v2850)) + (v2833 * v2851));
									let v2855 = (v84 + ((v43 * v2854) - (v44 * v2853)));
									let v2856 = (v85 + ((v44 * v2852) - (v42 * v2854)));
									let v2857 = (v86 + ((v42 * v2853) - (v43 * v2852)));
									let v2858 = (v1276 - v2855);
									let v2859 = (v1275 - v2856);
									let v2860 = (v1274 - v2857);
									let v2861 = (select((-0f), 1f, (v2849 == v2837)) * ((v2825 * v2860) + ((v2827 * v2858) + (v2826 * v2859))));
									let v2862 = (select((-0f), 1f, (v2850 == v2838)) * ((v2830 * v2860) + ((v2828 * v2858) + (v2829 * v2859))));
									let v2863 = (select((-0f), 1f, (v2851 == v2839)) * ((v2833 * v2860) + ((v2831 * v2858) + (v2832 * v2859))));
									v2843 = (v2857 + ((v2833 * v2863) + ((v2825 * v2861) + (v2830 * v2862))));
									v2844 = (v2856 + ((v2832 * v2863) + ((v2826 * v2861) + (v2829 * v2862))));
									v2845 = (v2855 + ((v2831 * v2863) + ((v2827 * v2861) + (v2828 * v2862))));
									v2846 = (v111 + v2854);
									v2847 = (v110 + v2853);
									v2848 = (v109 + v2852);
								}
								v2819 = v2843;
								v2820 = v2844;
								v2821 = v2845;
								v2822 = v2846;
								v2823 = v2847;
								v2824 = v2848;
							}
							v2813 = v2819;
							v2814 = v2820;
							v2815 = v2821;
							v2816 = v2822;
							v2817 = v2823;
							v2818 = v2824;
						}
						v1255 = v2813;
						v1256 = v2814;
						v1257 = v2815;
						v1258 = v2816;
						v1259 = v2817;
						v1260 = v2818;
					}
					let v2864 = (v828 * 1.1f);
					var v2865 = v1257;
					var v2866 = v1256;
					var v2867 = v1255;
					if v190 {
						let v2868 = contacts_[v164];
						var v2869 = v1255;
						var v2870 = v1256;
						var v2871 = v1257;
						if (!(bitcast<f32>(v2868.w) > v2864)) {
							var v2872 = 0u;
							if v39 {
								var v2873 = v56;
								var v2874 = v55;
								var v2875 = v54;
								var v2876 = v63;
								var v2877 = v64;
								var v2878 = v65;
								var v2879 = v72;
								var v2880 = v73;
								var v2881 = v74;
								if v46 {
									v2873 = v127;
									v2874 = v126;
									v2875 = v125;
									v2876 = v128;
									v2877 = v129;
									v2878 = v130;
									v2879 = v131;
									v2880 = v132;
									v2881 = v133;
								}
								let v2882 = ((v384 * v2873) + ((v383 * v2874) + (v382 * v2875)));
								let v2883 = (((v382 * v2876) + (v383 * v2877)) + (v384 * v2878));
								let v2884 = (((v382 * v2879) + (v383 * v2880)) + (v384 * v2881));
								let v2885 = (v90 - v2864);
								let v2886 = (v91 - v2864);
								let v2887 = (v92 - v2864);
								var v2888 = 0u;
								if (max(max((abs(v2882) - v2885), (abs(v2883) - v2886)), (abs(v2884) - v2887)) > 0f) {
									let v2889 = (((select(0u, 2u, (v2884 > v2887)) | u32((v2884 < (-v2887)))) << 4u) | (((select(0u, 2u, (v2883 > v2886)) | u32((v2883 < (-v2886)))) << 2u) | (select(0u, 2u, (v2882 > v2885)) | u32((v2882 < (-v2885))))));
									v2888 = v2889;
								}
								v2872 = v2888;
							}
							let v2890 = (v2872 != 0u);
							var v2891 = 0u;
							var v2892 = false;
							var v2893 = 0u;
							var v2894 = u32();
							var v2895 = bool();
							loop {
								let v2896 = v2891;
								let v2897 = v2892;
								let v2898 = v2893;
								let v2899 = v164 + (v2896 * v163) * 2u;
								let v2900 = contacts_[v2899];
								let v2901 = bitcast<f32>(v2900.x);
								let v2902 = bitcast<f32>(v2900.y);
								let v2903 = bitcast<f32>(v2900.z);
								let v2904 = bitcast<f32>(v2900.w);
								let v2905 = contacts_[v2899 + 1u];
								var v2906 = v2898;
								var v2907 = v2897;
								if v2890 {
									var v2908 = v56;
									var v2909 = v55;
									var v2910 = v54;
									var v2911 = v63;
									var v2912 = v64;
									var v2913 = v65;
									var v2914 = v72;
									var v2915 = v73;
									var v2916 = v74;
									if v46 {
										v2908 = v127;
										v2909 = v126;
										v2910 = v125;
										v2911 = v128;
										v2912 = v129;
										v2913 = v130;
										v2914 = v131;
										v2915 = v132;
										v2916 = v133;
									}
									let v2917 = ((v384 * v2908) + ((v383 * v2909) + (v382 * v2910)));
									let v2918 = (((v382 * v2911) + (v383 * v2912)) + (v384 * v2913));
									let v2919 = (((v382 * v2914) + (v383 * v2915)) + (v384 * v2916));
									var v2920 = v2872;
									var v2921 = v2897;
									var v2922 = v2898;
									var v2923 = u32();
									var v2924 = bool();
									loop {
										let v2925 = v2920;
										let v2926 = v2921;
										let v2927 = v2922;
										let v2928 = countTrailingZeros(v2925);
										let v2929 = select(0f, 1f, (v2928 < 2u));
										let v2930 = select(0f, 1f, ((v2928 & 30u) == 2u));
										let v2931 = select(0f, 1f, (v2928 > 3u));
										let v2932 = ((v2928 & 1u) == 0u);
										let v2933 = select((-v2931), v2931, v2932);
										let v2934 = select((-v2930), v2930, v2932);
										let v2935 = select((-v2929), v2929, v2932);
										let v2936 = ((v2903 * ((v2916 * v2933) + ((v2908 * v2935) + (v2913 * v2934)))) + ((v2901 * ((v2914 * v2933) + ((v2910 * v2935) + (v2911 * v2934)))) + (v2902 * ((v2915 * v2933) + ((v2909 * v2935) + (v2912 * v2934))))));
										let v2937 = ((v2936 < (-0.05f)) & (max(v2904, (((v92 * v2931) + ((v90 * v2929) + (v91 * v2930))) + ((v2919 * v2933) + ((v2917 * v2935) + (v2918 * v2934))))) < v2864));
										let v2938 = select(v2927, v2905.w, v2937);
										let v2939 = select(v2926, true, v2937);
										let v2940 = ((v2925 + 4294967295u) & v2925);
										if (v2940 == 0u) {
											v2923 = v2938;
											v2924 = v2939;
											break;
										}
										else {
											v2920 = v2940;
											v2921 = v2939;
											v2922 = v2938;
											continue;
										}
									}
									v2906 = v2923;
									v2907 = v2924;
								}
								var v2941 = 0u;
								var v2942 = v2907;
								var v2943 = v2906;
								var v2944 = u32();
								var v2945 = bool();
								loop {
									let v2946 = v2941;
									let v2947 = v2942;
									let v2948 = v2943;
									let v2949 = v164 + (v2946 * v163) * 2u;
									let v2950 = contacts_[v2949];
									let v2951 = (((((v2901 * bitcast<f32>(v2950.x)) + (v2902 * bitcast<f32>(v2950.y))) + (v2903 * bitcast<f32>(v2950.z))) < (-0.05f)) & (max(v2904, bitcast<f32>(v2950.w)) < v2864));
									let v2952 = select(v2948, v2905.w, v2951);
									let v2953 = select(v2947, true, v2951);
									let v2954 = (v2946 + 1u);
									if (v2954 == v161) {
										v2944 = v2952;
										v2945 = v2953;
										break;
									}
									else {
										v2941 = v2954;
										v2942 = v2953;
										v2943 = v2952;
										continue;
									}
								}
								let v2955 = (v2896 + 1u);
								if (v2955 == v161) {
									v2894 = v2944;
									v2895 = v2945;
									break;
								}
								else {
									v2891 = v2955;
									v2892 = v2945;
									v2893 = v2944;
									continue;
								}
							}
							var v2956 = v1255;
							var v2957 = v1256;
							var v2958 = v1257;
							if v2895 {
								let v2959 = (v2894 & 4095u);
								let v2960 = v26 + v2959 * 27u;
								let v2961 = colliders_[v2960 + 22u];
								let v2962 = colliders_[v2960 + 23u];
								let v2963 = bitcast<f32>(v2962.y);
								let v2964 = bitcast<f32>(v2962.z);
								let v2965 = bitcast<f32>(v2962.w);
								let v2966 = colliders_[v2960 + 21u];
								let v2967 = bitcast<f32>(v2966.w);
								let v2968 = bitcast<f32>(v2961.x);
								let v2969 = bitcast<f32>(v2961.y);
								let v2970 = (v173 - v2967);
								let v2971 = (v174 - v2968);
								let v2972 = (v175 - v2969);
								let v2973 = (bitcast<f32>(v2961.z) + ((v2964 * v2972) - (v2965 * v2971)));
								let v2974 = (bitcast<f32>(v2961.w) + ((v2965 * v2970) - (v2963 * v2972)));
								let v2975 = (bitcast<f32>(v2962.x) + ((v2963 * v2971) - (v2964 * v2970)));
								let v2976 = colliders_[v2960 + 2u];
								var v2977 = 0f;
								var v2978 = 0f;
								var v2979 = 0f;
								if (!(bitcast<f32>(v2976.z) == 0f)) {
									let v2980 = colliders_[v2960 + 19u];
									let v2981 = bitcast<f32>(v2980.z);
									let v2982 = bitcast<f32>(v2980.w);
									let v2983 = colliders_[v2960 + 20u];
									let v2984 = bitcast<f32>(v2983.x);
									let v2985 = (((v2970 * v2981) + (v2971 * v2982)) + (v2972 * v2984));
									let v2986 = bitcast<f32>(v2983.y);
									let v2987 = bitcast<f32>(v2983.z);
									let v2988 = bitcast<f32>(v2983.w);
									let v2989 = (((v2970 * v2986) + (v2971 * v2987)) + (v2972 * v2988));
									let v2990 = colliders_[v2960 + 21u];
									let v2991 = bitcast<f32>(v2990.x);
									let v2992 = bitcast<f32>(v2990.y);
									let v2993 = bitcast<f32>(v2990.z);
									let v2994 = (((v2970 * v2991) + (v2971 * v2992)) + (v2972 * v2993));
									let v2995 = colliders_[v2960 + 2u];
									let v2996 = bitcast<f32>(v2995.w);
									let v2997 = colliders_[v2960];
									let v2998 = ((v2894 >> 12u) * 3u);
									let v2999 = v2997.z + v2998;
									let v3000 = pool_[v2999 * 4u];
									let v3001 = bitcast<f32>(v3000);
									let v3002 = pool_[v2999 * 4u + 1u];
									let v3003 = bitcast<f32>(v3002);
									let v3004 = pool_[v2999 * 4u + 2u];
									let v3005 = bitcast<f32>(v3004);
									let v3006 = pool_[v2999 * 4u + 4u];
									let v3007 = bitcast<f32>(v3006);
									let v3008 = pool_[v2999 * 4u + 5u];
									let v3009 = bitcast<f32>(v3008);
									let v3010 = pool_[v2999 * 4u + 6u];
									let v3011 = bitcast<f32>(v3010);
									let v3012 = pool_[v2999 * 4u + 8u];
									let v3013 = bitcast<f32>(v3012);
									let v3014 = pool_[v2999 * 4u + 9u];
									let v3015 = bitcast<f32>(v3014);
									let v3016 = pool_[v2999 * 4u + 10u];
									let v3017 = bitcast<f32>(v3016);
									var v3018 = v3001;
									var v3019 = v3003;
									var v3020 = v3005;
									var v3021 = v3007;
									var v3022 = v3009;
									var v3023 = v3011;
									var v3024 = v3013;
									var v3025 = v3015;
									var v3026 = v3017;
									if (!(v2996 == 0f)) {
										let v3027 = colliders_[v2960 + 2u];
										let v3028 = v3027.x + v2998;
										let v3029 = pool_[v3028 * 4u];
										let v3030 = pool_[v3028 * 4u + 1u];
										let v3031 = pool_[v3028 * 4u + 2u];
										let v3032 = pool_[v3028 * 4u + 4u];
										let v3033 = pool_[v3028 * 4u + 5u];
										let v3034 = pool_[v3028 * 4u + 6u];
										let v3035 = pool_[v3028 * 4u + 8u];
										let v3036 = pool_[v3028 * 4u + 9u];
										let v3037 = pool_[v3028 * 4u + 10u];
										v3018 = (v3001 - (v2996 * bitcast<f32>(v3029)));
										v3019 = (v3003 - (v2996 * bitcast<f32>(v3030)));
										v3020 = (v3005 - (v2996 * bitcast<f32>(v3031)));
										v3021 = (v3007 - (v2996 * bitcast<f32>(v3032)));
										v3022 = (v3009 - (v2996 * bitcast<f32>(v3033)));
										v3023 = (v3011 - (v2996 * bitcast<f32>(v3034)));
										v3024 = (v3013 - (v2996 * bitcast<f32>(v3035)));
										v3025 = (v3015 - (v2996 * bitcast<f32>(v3036)));
										v3026 = (v3017 - (v2996 * bitcast<f32>(v3037)));
									}
									let v3038 = colliders_[v2960 + 7u];
									let v3039 = colliders_[v2960 + 8u];
									let v3040 = colliders_[v2960 + 9u];
									let v3041 = (((v2985 * bitcast<f32>(v3038.y)) + (v2989 * bitcast<f32>(v3039.x))) + (v2994 * bitcast<f32>(v3039.w)));
									let v3042 = (((v2985 * bitcast<f32>(v3038.z)) + (v2989 * bitcast<f32>(v3039.y))) + (v2994 * bitcast<f32>(v3040.x)));
									let v3043 = (((v2985 * bitcast<f32>(v3038.w)) + (v2989 * bitcast<f32>(v3039.z))) + (v2994 * bitcast<f32>(v3040.y)));
									let v3044 = (v3021 - v3018);
									let v3045 = (v3022 - v3019);
									let v3046 = (v3023 - v3020);
									let v3047 = (v3024 - v3018);
									let v3048 = (v3025 - v3019);
									let v3049 = (v3026 - v3020);
									let v3050 = ((v3045 * v3049) - (v3046 * v3048));
									let v3051 = ((v3046 * v3047) - (v3044 * v3049));
									let v3052 = ((v3044 * v3048) - (v3045 * v3047));
									let v3053 = (v3018 - v3041);
									let v3054 = (v3019 - v3042);
									let v3055 = (v3020 - v3043);
									let v3056 = (v3021 - v3041);
									let v3057 = (v3022 - v3042);
									let v3058 = (v3023 - v3043);
									let v3059 = (v3024 - v3041);
									let v3060 = (v3025 - v3042);
									let v3061 = (v3026 - v3043);
									let v3062 = max(((v3052 * ((v3056 * v3060) - (v3059 * v3057))) + ((v3050 * ((v3057 * v3061) - (v3060 * v3058))) + (v3051 * ((v3059 * v3058) - (v3056 * v3061))))), 1e-30f);
									let v3063 = max(((v3052 * ((v3059 * v3054) - (v3053 * v3060))) + ((v3050 * ((v3060 * v3055) - (v3054 * v3061))) + (v3051 * ((v3053 * v3061) - (v3059 * v3055))))), 1e-30f);
									let v3064 = max(((v3052 * ((v3053 * v3057) - (v3056 * v3054))) + ((v3050 * ((v3054 * v3058) - (v3057 * v3055))) + (v3051 * ((v3056 * v3055) - (v3053 * v3058))))), 1e-30f);
									let v3065 = (1f / (v3064 + (v3062 + v3063)));
									let v3066 = (v3062 * v3065);
									let v3067 = (v3063 * v3065);
									let v3068 = (v3064 * v3065);
									let v3069 = colliders_[v2960 + 2u];
									let v3070 = v3069.x + v2998;
									let v3071 = pool_[v3070 * 4u];
									let v3072 = pool_[v3070 * 4u + 1u];
									let v3073 = pool_[v3070 * 4u + 2u];
									let v3074 = pool_[v3070 * 4u + 4u];
									let v3075 = pool_[v3070 * 4u + 5u];
									let v3076 = pool_[v3070 * 4u + 6u];
									let v3077 = pool_[v3070 * 4u + 8u];
									let v3078 = pool_[v3070 * 4u + 9u];
									let v3079 = pool_[v3070 * 4u + 10u];
									let v3080 = ((bitcast<f32>(v3077) * v3068) + ((bitcast<f32>(v3071) * v3066) + (bitcast<f32>(v3074) * v3067)));
									let v3081 = ((bitcast<f32>(v3078) * v3068) + ((bitcast<f32>(v3072) * v3066) + (bitcast<f32>(v3075) * v3067)));
									let v3082 = ((bitcast<f32>(v3079) * v3068) + ((bitcast<f32>(v3073) * v3066) + (bitcast<f32>(v3076) * v3067)));
									let v3083 = colliders_[v2960 + 5u];
									let v3084 = colliders_[v2960 + 6u];
									let v3085 = (((bitcast<f32>(v3083.x) * v3080) + (bitcast<f32>(v3083.w) * v3081)) + (v3082 * bitcast<f32>(v3084.z)));
									let v3086 = (((bitcast<f32>(v3083.y) * v3080) + (bitcast<f32>(v3084.x) * v3081)) + (v3082 * bitcast<f32>(v3084.w)));
									let v3087 = (((bitcast<f32>(v3083.z) * v3080) + (bitcast<f32>(v3084.y) * v3081)) + (v3082 * bitcast<f32>(v3038.x)));
									v2977 = (((v2984 * v3085) + (v2988 * v3086)) + (v2993 * v3087));
									v2978 = (((v2982 * v3085) + (v2987 * v3086)) + (v2992 * v3087));
									v2979 = (((v2981 * v3085) + (v2986 * v3086)) + (v2991 * v3087));
								}
								let v3088 = (v2973 + v2979);
								let v3089 = (v2974 + v2978);
								let v3090 = (v2975 + v2977);
								let v3091 = (v1257 - v3088);
								let v3092 = (v1256 - v3089);
								let v3093 = (v1255 - v3090);
								let v3094 = (((v3093 * ((v134 * (v1258 - v175)) - v3090)) + ((v3091 * ((v134 * (v1260 - v173)) - v3088)) + (v3092 * ((v134 * (v1259 - v174)) - v3089)))) / ((((v3091 * v3091) + (v3092 * v3092)) + (v3093 * v3093)) + 1e-20f));
								let v3095 = (min(max(v3094, 0f), 1f) + (-1f));
								let v3096 = (v3091 * v3095);
								let v3097 = (v3092 * v3095);
								let v3098 = (v3093 * v3095);
								let v3099 = (v1257 + v3096);
								let v3100 = (v1256 + v3097);
								let v3101 = (v1255 + v3098);
								let v3102 = (v1251 * v3096);
								let v3103 = (v1251 * v3097);
								let v3104 = (v1251 * v3098);
								let v3105 = colliders_[v2960 + 24u];
								let v3106 = bitcast<f32>(v3105.z);
								if (!(v3106 == 0f)) {
									if (!(((v3104 * v3104) + ((v3102 * v3102) + (v3103 * v3103))) == 0f)) {
										let v3107 = (v1260 - v2967);
										let v3108 = (v1259 - v2968);
										let v3109 = (v1258 - v2969);
										let v3110 = (1f / v3106);
										let v3111 = (v3110 * ((v3109 * v3103) - (v3108 * v3104)));
										let v3112 = (v3110 * ((v3107 * v3104) - (v3109 * v3102)));
										let v3113 = (v3110 * ((v3108 * v3102) - (v3107 * v3103)));
										let v3114 = v30 * 2u + v2959 * 31u;
										let v3115 = wide_from_float(min(max((v3102 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v3116 = u32(atomicAdd(&impulse_sums_[v3114 * 2u], u32(v3115.x)));
										let v3117 = (u32((v3116 > (v3115.x ^ 4294967295u))) + vec2u(v3115.y >> 0u, 0u).x);
										if (v3117 != 0u) {
											atomicAdd(&impulse_sums_[v3114 * 2u + 1u], u32(v3117));
										}
										let v3118 = wide_from_float(min(max((v3103 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v3119 = u32(atomicAdd(&impulse_sums_[v3114 * 2u + 2u], u32(v3118.x)));
										let v3120 = (u32((v3119 > (v3118.x ^ 4294967295u))) + vec2u(v3118.y >> 0u, 0u).x);
										if (v3120 != 0u) {
											atomicAdd(&impulse_sums_[v3114 * 2u + 3u], u32(v3120));
										}
										let v3121 = wide_from_float(min(max((v3104 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v3122 = u32(atomicAdd(&impulse_sums_[v3114 * 2u + 4u], u32(v3121.x)));
										let v3123 = (u32((v3122 > (v3121.x ^ 4294967295u))) + vec2u(v3121.y >> 0u, 0u).x);
										if (v3123 != 0u) {
											atomicAdd(&impulse_sums_[v3114 * 2u + 5u], u32(v3123));
										}
										let v3124 = wide_from_float(min(max((v3111 * 16777216f), (-1e+15f)), 1e+15f));
										let v3125 = u32(atomicAdd(&impulse_sums_[v3114 * 2u + 6u], u32(v3124.x)));
										let v3126 = (u32((v3125 > (v3124.x ^ 4294967295u))) + vec2u(v3124.y >> 0u, 0u).x);
										if (v3126 != 0u) {
											atomicAdd(&impulse_sums_[v3114 * 2u + 7u], u32(v3126));
										}
										let v3127 = wide_from_float(min(max((v3112 * 16777216f), (-1e+15f)), 1e+15f));
										let v3128 = u32(atomicAdd(&impulse_sums_[v3114 * 2u + 8u], u32(v3127.x)));
										let v3129 = (u32((v3128 > (v3127.x ^ 4294967295u))) + vec2u(v3127.y >> 0u, 0u).x);
										if (v3129 != 0u) {
											atomicAdd(&impulse_sums_[v3114 * 2u + 9u], u32(v3129));
										}
										let v3130 = wide_from_float(min(max((v3113 * 16777216f), (-1e+15f)), 1e+15f));
										let v3131 = u32(atomicAdd(&impulse_sums_[v3114 * 2u + 10u], u32(v3130.x)));
										let v3132 = (u32((v3131 > (v3130.x ^ 4294967295u))) + vec2u(v3130.y >> 0u, 0u).x);
										if (v3132 != 0u) {
											atomicAdd(&impulse_sums_[v3114 * 2u + 11u], u32(v3132));
										}
									}
								}
								v2956 = v3101;
								v2957 = v3100;
								v2958 = v3099;
							}
							v2869 = v2956;
							v2870 = v2957;
							v2871 = v2958;
						}
						v2865 = v2871;
						v2866 = v2870;
						v2867 = v2869;
					}
					point_[v171].x = bitcast<u32>(v1260);
					point_[v171].y = bitcast<u32>(v1259);
					point_[v171].z = bitcast<u32>(v1258);
					motion_[v168].x = bitcast<u32>(v2865);
					motion_[v168].y = bitcast<u32>(v2866);
					motion_[v168].z = bitcast<u32>(v2867);
					grain_[v179] = vec4u(bitcast<u32>(v814), bitcast<u32>(v815), bitcast<u32>(v816), (((v818 | v817) | v819) | v820));
					if v135 {
						let v3133 = state_[v7];
						if (v156 < v3133.x) {
							let v3134 = motion_[v168];
							var v3135 = true;
							if (v3134.w <= 3221225471u) {
								var v3136 = 2.5f;
								var v3137 = false;
								if v11 {
									let v3138 = v16 + ((v3134.w >> 24u) & 15u) * 6u;
									v3136 = 3.2f;
									v3137 = ((materials_[v3138 + 4u].x == 0u) & (materials_[v3138 + 4u].w != 2u));
								}
								let v3139 = (!v3137);
								let v3140 = point_[v171];
								let v3141 = bitcast<f32>(v3140.x);
								let v3142 = bitcast<f32>(v3140.y);
								let v3143 = bitcast<f32>(v3140.z);
								let v3144 = (v24 * v3136);
								let v3145 = (v3144 * v3144);
								let v3146 = max(max((v114 - v3141), ((v3141 - v117) + 0f)), 0f);
								let v3147 = max(max((v115 - v3142), ((v3142 - v118) + 0f)), 0f);
								let v3148 = max(max((v116 - v3143), ((v3143 - v119) + 0f)), 0f);
								let v3149 = (((v3146 * v3146) + (v3147 * v3147)) + (v3148 * v3148));
								let v3150 = (!(v3149 >= v3145));
								let v3151 = sqrt(v3149);
								var v3152 = 0u;
								var v3153 = 3e+38f;
								var v3154 = 0u;
								var v3155 = v3144;
								var v3156 = 0u;
								var v3157 = f32();
								var v3158 = u32();
								var v3159 = f32();
								var v3160 = f32();
								loop {
									let v3161 = v3152;
									let v3162 = v3153;
									let v3163 = v3154;
									let v3164 = v3155;
									let v3165 = v3156;
									var v3166 = v3162;
									var v3167 = v3163;
									var v3168 = v3164;
									var v3169 = 0u;
									var v3170 = 3e+38f;
									if v113 {
										var v3171 = v3151;
										var v3172 = 0u;
										var v3173 = v3164;
										var v3174 = v3163;
										var v3175 = v3162;
										if v3150 {
											let v3176 = collider_bvh_[v120];
											let v3177 = collider_bvh_[v120 + 1u];
											let v3178 = max(max((bitcast<f32>(v3176.x) - v3141), ((v3141 - bitcast<f32>(v3177.x)) + 0f)), 0f);
											let v3179 = max(max((bitcast<f32>(v3176.y) - v3142), ((v3142 - bitcast<f32>(v3177.y)) + 0f)), 0f);
											let v3180 = max(max((bitcast<f32>(v3176.z) - v3143), ((v3143 - bitcast<f32>(v3177.z)) + 0f)), 0f);
											let v3181 = (v3165 == 0u);
											var v3182 = v3162;
											var v3183 = v3163;
											var v3184 = v3164;
											var v3185 = 0u;
											var v3186 = (((v3178 * v3178) + (v3179 * v3179)) + (v3180 * v3180));
											var v3187 = (v3177.w | (v3176.w << 3u));
											var v3188 = 3e+38f;
											var v3189 = 0u;
											var v3190 = f32();
											var v3191 = u32();
											var v3192 = f32();
											var v3193 = u32();
											var v3194 = f32();
											loop {
												let v3195 = v3182;
												let v3196 = v3183;
												let v3197 = v3184;
												let v3198 = v3185;
												let v3199 = v3186;
												let v3200 = v3187;
												let v3201 = v3188;
												let v3202 = v3189;
												let v3203 = (v3199 < v3145);
												let v3204 = (v3200 & 7u);
												var v3205 = v3199;
												var v3206 = v3200;
												var v3207 = v3201;
												var v3208 = v3202;
												var v3209 = v3203;
												var v3210 = v3204;
												if (v3203 & (v3204 == 0u)) {
													var v3211 = v3202;
													var v3212 = v3201;
													var v3213 = v3200;
													var v3214 = f32();
													var v3215 = u32();
													var v3216 = bool();
													var v3217 = u32();
													var v3218 = u32();
													var v3219 = f32();
													loop {
														let v3220 = v3211;
														let v3221 = v3212;
														let v3222 = v3213;
														let v3223 = v120 + (v3222 >> 3u) * 2u;
														let v3224 = collider_bvh_[v3223];
														let v3225 = collider_bvh_[v3223 + 1u];
														let v3226 = (v3225.w | (v3224.w << 3u));
														let v3227 = max(max((bitcast<f32>(v3224.x) - v3141), ((v3141 - bitcast<f32>(v3225.x)) + 0f)), 0f);
														let v3228 = max(max((bitcast<f32>(v3224.y) - v3142), ((v3142 - bitcast<f32>(v3225.y)) + 0f)), 0f);
														let v3229 = max(max((bitcast<f32>(v3224.z) - v3143), ((v3143 - bitcast<f32>(v3225.z)) + 0f)), 0f);
														let v3230 = (((v3227 * v3227) + (v3228 * v3228)) + (v3229 * v3229));
														let v3231 = collider_bvh_[v3223 + 2u];
														let v3232 = collider_bvh_[v3223 + 3u];
														let v3233 = (v3232.w | (v3231.w << 3u));
														let v3234 = max(max((bitcast<f32>(v3231.x) - v3141), ((v3141 - bitcast<f32>(v3232.x)) + 0f)), 0f);
														let v3235 = max(max((bitcast<f32>(v3231.y) - v3142), ((v3142 - bitcast<f32>(v3232.y)) + 0f)), 0f);
														let v3236 = max(max((bitcast<f32>(v3231.z) - v3143), ((v3143 - bitcast<f32>(v3232.z)) + 0f)), 0f);
														let v3237 = (((v3234 * v3234) + (v3235 * v3235)) + (v3236 * v3236));
														let v3238 = (v3230 <= v3237);
														let v3239 = select(v3230, v3237, v3238);
														let v3240 = select(v3233, v3226, v3238);
														let v3241 = select(v3237, v3230, v3238);
														var v3242 = f32();
														var v3243 = true;
														if (!(v3239 < v3145)) {
															v3242 = min(v3239, v3221);
															v3243 = false;
														}
														var v3244 = v3242;
														var v3245 = v3220;
														if v3243 {
															stack[v3220 * 2u] = select(v3226, v3233, v3238);
															stack[v3220 * 2u + 1u] = bitcast<u32>(v3239);
															v3244 = v3221;
															v3245 = (v3220 + 1u);
														}
														let v3246 = (v3241 < v3145);
														let v3247 = (v3240 & 7u);
														if (!(v3246 & (v3247 == 0u))) {
															v3214 = v3244;
															v3215 = v3245;
															v3216 = v3246;
															v3217 = v3247;
															v3218 = v3240;
															v3219 = v3241;
															break;
														}
														else {
															v3211 = v3245;
															v3212 = v3244;
															v3213 = v3240;
															continue;
														}
													}
													v3205 = v3219;
													v3206 = v3218;
													v3207 = v3214;
													v3208 = v3215;
													v3209 = v3216;
													v3210 = v3217;
												}
												var v3248 = f32();
												var v3249 = true;
												if (!v3209) {
													v3248 = min(v3205, v3207);
													v3249 = false;
												}
												var v3250 = v3195;
												var v3251 = v3196;
												var v3252 = v3197;
												var v3253 = v3198;
												var v3254 = v3248;
												if v3249 {
													var v3255 = v3198;
													var v3256 = v3197;
													var v3257 = v3196;
													var v3258 = v3195;
													if (v3210 != 0u) {
														let v3259 = (v3206 >> 3u);
														var v3260 = 0u;
														var v3261 = v3198;
														var v3262 = v3197;
														var v3263 = v3196;
														var v3264 = v3195;
														var v3265 = f32();
														var v3266 = u32();
														var v3267 = f32();
														var v3268 = u32();
														loop {
															let v3269 = v3260;
															let v3270 = v3261;
															let v3271 = v3262;
															let v3272 = v3263;
															let v3273 = v3264;
															let v3274 = (v3269 + v3259);
															let v3275 = v26 + v3274 * 27u;
															let v3276 = colliders_[v3275 + 4u];
															var v3277 = f32();
															var v3278 = u32();
															var v3279 = f32();
															var v3280 = true;
															if (v3276.x != 5u) {
																var v3281 = v3271;
																var v3282 = v3272;
																var v3283 = v3273;
																if v3181 {
																	let v3284 = colliders_[v3275 + 21u];
																	let v3285 = colliders_[v3275 + 22u];
																	let v3286 = (v3141 - bitcast<f32>(v3284.w));
																	let v3287 = (v3142 - bitcast<f32>(v3285.x));
																	let v3288 = (v3143 - bitcast<f32>(v3285.y));
																	let v3289 = colliders_[v3275 + 19u];
																	let v3290 = bitcast<f32>(v3289.z);
																	let v3291 = bitcast<f32>(v3289.w);
																	let v3292 = colliders_[v3275 + 20u];
																	let v3293 = bitcast<f32>(v3292.x);
																	let v3294 = (((v3286 * v3290) + (v3287 * v3291)) + (v3288 * v3293));
																	let v3295 = bitcast<f32>(v3292.y);
																	let v3296 = bitcast<f32>(v3292.z);
																	let v3297 = bitcast<f32>(v3292.w);
																	let v3298 = (((v3286 * v3295) + (v3287 * v3296)) + (v3288 * v3297));
																	let v3299 = bitcast<f32>(v3284.x);
																	let v3300 = bitcast<f32>(v3284.y);
																	let v3301 = bitcast<f32>(v3284.z);
																	let v3302 = (((v3286 * v3299) + (v3287 * v3300)) + (v3288 * v3301));
																	let v3303 = colliders_[v3275 + 4u];
																	let v3304 = bitcast<f32>(v3303.y);
																	let v3305 = bitcast<f32>(v3303.z);
																	let v3306 = bitcast<f32>(v3303.w);
																	var v3307 = f32();
																	var v3308 = f32();
																	var v3309 = f32();
																	var v3310 = f32();
																	var v3311 = false;
																	var v3312 = true;
																	if (i32(v3276.x) >= i32(2u)) {
																		var v3313 = f32();
																		var v3314 = f32();
																		var v3315 = f32();
																		var v3316 = f32();
																		var v3317 = false;
																		var v3318 = true;
																		if (i32(v3276.x) >= i32(3u)) {
																			var v3319 = f32();
																			var v3320 = f32();
																			var v3321 = f32();
																			var v3322 = f32();
																			var v3323 = true;
																			if (v3276.x == 3u) {
																				let v3324 = (v3298 - min(max(v3298, (v3304 - v3305)), (v3305 - v3304)));
																				let v3325 = sqrt(((v3302 * v3302) + ((v3294 * v3294) + (v3324 * v3324))));
																				let v3326 = (v3325 > 1e-12f);
																				let v3327 = (1f / v3325);
																				v3319 = select(0f, (v3302 * v3327), v3326);
																				v3320 = select(1f, (v3324 * v3327), v3326);
																				v3321 = select(0f, (v3294 * v3327), v3326);
																				v3322 = (v3325 - v3304);
																				v3323 = false;
																			}
																			v3313 = v3319;
																			v3314 = v3320;
																			v3315 = v3321;
																			v3316 = v3322;
																			v3317 = v3323;
																			v3318 = false;
																		}
																		var v3328 = v3313;
																		var v3329 = v3314;
																		var v3330 = v3315;
																		var v3331 = v3316;
																		if v3318 {
																			let v3332 = sqrt(((v3294 * v3294) + (v3302 * v3302)));
																			var v3333 = 1f;
																			var v3334 = 0f;
																			if (v3332 > 1e-12f) {
																				v3333 = (v3294 / v3332);
																				v3334 = (v3302 / v3332);
																			}
																			let v3335 = select(1f, (-1f), (v3298 < 0f));
																			let v3336 = (abs(v3332) - v3304);
																			let v3337 = (abs(v3298) - v3305);
																			let v3338 = max(v3336, 0f);
																			let v3339 = max(v3337, 0f);
																			let v3340 = sqrt(((v3339 * v3339) + (v3338 * v3338)));
																			var v3341 = f32();
																			var v3342 = f32();
																			var v3343 = f32();
																			var v3344 = true;
																			if (!(v3340 > 1e-12f)) {
																				var v3345 = v3335;
																				var v3346 = 0f;
																				var v3347 = v3337;
																				if ((!(v3337 >= (-1e+30f))) | (!(v3337 >= v3336))) {
																					let v3348 = (!(v3336 >= (-1e+30f)));
																					v3345 = 0f;
																					v3346 = select(1f, 0f, v3348);
																					v3347 = select(v3336, (-1e+30f), v3348);
																				}
																				v3341 = v3345;
																				v3342 = v3346;
																				v3343 = v3347;
																				v3344 = false;
																			}
																			var v3349 = v3343;
																			var v3350 = v3342;
																			var v3351 = v3341;
																			if v3344 {
																				let v3352 = (1f / v3340);
																				v3349 = v3340;
																				v3350 = (v3338 * v3352);
																				v3351 = ((v3335 * v3339) * v3352);
																			}
																			v3328 = ((v3334 * v3350) + 0f);
																			v3329 = ((v3350 * 0f) + v3351);
																			v3330 = ((v3333 * v3350) + 0f);
																			v3331 = v3349;
																		}
																		v3307 = v3328;
																		v3308 = v3329;
																		v3309 = v3330;
																		v3310 = v3331;
																		v3311 = v3317;
																		v3312 = false;
																	}
																	var v3353 = v3307;
																	var v3354 = v3308;
																	var v3355 = v3309;
																	var v3356 = v3310;
																	var v3357 = false;
																	var v3358 = v3311;
																	if v3312 {
																		var v3359 = f32();
																		var v3360 = f32();
																		var v3361 = f32();
																		var v3362 = f32();
																		var v3363 = true;
																		if (i32(v3276.x) >= i32(1u)) {
																			let v3364 = select(1f, (-1f), (v3294 < 0f));
																			let v3365 = select(1f, (-1f), (v3298 < 0f));
																			let v3366 = select(1f, (-1f), (v3302 < 0f));
																			let v3367 = (abs(v3294) - v3304);
																			let v3368 = (abs(v3298) - v3305);
																			let v3369 = (abs(v3302) - v3306);
																			let v3370 = max(v3367, 0f);
																			let v3371 = max(v3368, 0f);
																			let v3372 = max(v3369, 0f);
																			let v3373 = sqrt((((v3370 * v3370) + (v3371 * v3371)) + (v3372 * v3372)));
																			var v3374 = f32();
																			var v3375 = f32();
																			var v3376 = f32();
																			var v3377 = f32();
																			var v3378 = true;
																			if (!(v3373 > 1e-12f)) {
																				var v3379 = 0f;
																				var v3380 = v3365;
																				var v3381 = 0f;
																				var v3382 = v3368;
																				if select((!(v3368 >= v3369)), true, (!(v3368 >= v3367))) {
																					let v3383 = (!(v3367 >= v3369));
																					v3379 = select(0f, v3366, v3383);
																					v3380 = 0f;
																					v3381 = select(v3364, 0f, v3383);
																					v3382 = select(v3367, v3369, v3383);
																				}
																				v3374 = v3379;
																				v3375 = v3380;
																				v3376 = v3381;
																				v3377 = v3382;
																				v3378 = false;
																			}
																			var v3384 = v3374;
																			var v3385 = v3375;
																			var v3386 = v3376;
																			var v3387 = v3377;
																			if v3378 {
																				let v3388 = (1f / v3373);
																				v3384 = ((v3366 * v3372) * v3388);
																				v3385 = ((v3365 * v3371) * v3388);
																				v3386 = ((v3364 * v3370) * v3388);
																				v3387 = v3373;
																			}
																			v3359 = v3384;
																			v3360 = v3385;
																			v3361 = v3386;
																			v3362 = v3387;
																			v3363 = false;
																		}
																		var v3389 = false;
																		var v3390 = v3311;
																		if v3363 {
																			v3389 = true;
																			v3390 = (v3276.x != 0u);
																		}
																		v3353 = v3359;
																		v3354 = v3360;
																		v3355 = v3361;
																		v3356 = v3362;
																		v3357 = v3389;
																		v3358 = v3390;
																	}
																	var v3391 = v3353;
																	var v3392 = v3354;
																	var v3393 = v3355;
																	var v3394 = v3356;
																	var v3395 = v3357;
																	if v3358 {
																		v3391 = v3306;
																		v3392 = v3305;
																		v3393 = v3304;
																		v3394 = (((v3294 * v3304) + (v3298 * v3305)) + (v3302 * v3306));
																		v3395 = false;
																	}
																	var v3396 = v3394;
																	var v3397 = v3393;
																	var v3398 = v3392;
																	var v3399 = v3391;
																	if v3395 {
																		let v3400 = sqrt((((v3294 * v3294) + (v3298 * v3298)) + (v3302 * v3302)));
																		let v3401 = (v3400 > 1e-12f);
																		let v3402 = (1f / v3400);
																		v3396 = (v3400 - v3304);
																		v3397 = select(0f, (v3294 * v3402), v3401);
																		v3398 = select(1f, (v3298 * v3402), v3401);
																		v3399 = select(0f, (v3302 * v3402), v3401);
																	}
																	var v3403 = v3272;
																	if (v3396 < v3144) {
																		var v3404 = 0f;
																		var v3405 = 0f;
																		var v3406 = 0f;
																		if v3137 {
																			let v3407 = inverseSqrt(max(v3396, 1e-09f));
																			let v3408 = inverseSqrt(max((v3304 + v3396), 1e-09f));
																			var v3409 = false;
																			var v3410 = true;
																			if (i32(v3276.x) >= i32(4u)) {
																				v3409 = (v3276.x != 4u);
																				v3410 = false;
																			}
																			var v3411 = false;
																			var v3412 = v3409;
																			if v3410 {
																				v3411 = true;
																				v3412 = (v3276.x != 1u);
																			}
																			var v3413 = 0f;
																			var v3414 = 0f;
																			var v3415 = 0f;
																			var v3416 = v3411;
																			if v3412 {
																				let v3417 = (v3398 * 0f);
																				let v3418 = (v3417 - v3399);
																				let v3419 = ((v3399 * 0f) - (v3397 * 0f));
																				let v3420 = (v3397 - v3417);
																				let v3421 = inverseSqrt((((v3420 * v3420) + ((v3418 * v3418) + (v3419 * v3419))) + 1e-30f));
																				let v3422 = (v3418 * v3421);
																				let v3423 = (v3419 * v3421);
																				let v3424 = (v3420 * v3421);
																				var v3425 = f32();
																				var v3426 = f32();
																				var v3427 = f32();
																				var v3428 = true;
																				if (!((v3276.x != 0u) & (v3398 == 0f))) {
																					var v3429 = f32();
																					var v3430 = f32();
																					var v3431 = f32();
																					var v3432 = true;
																					if (v3276.x != 2u) {
																						v3429 = (v3399 * v3408);
																						v3430 = (v3398 * v3408);
																						v3431 = (v3397 * v3408);
																						v3432 = false;
																					}
																					var v3433 = v3429;
																					var v3434 = v3430;
																					var v3435 = v3431;
																					if v3432 {
																						v3433 = (v3407 * ((v3397 * v3423) - (v3398 * v3422)));
																						v3434 = (v3407 * ((v3399 * v3422) - (v3397 * v3424)));
																						v3435 = (v3407 * ((v3398 * v3424) - (v3399 * v3423)));
																					}
																					v3425 = v3433;
																					v3426 = v3434;
																					v3427 = v3435;
																					v3428 = false;
																				}
																				var v3436 = v3425;
																				var v3437 = v3426;
																				var v3438 = v3427;
																				if v3428 {
																					v3436 = (v3408 * v3424);
																					v3437 = (v3408 * v3423);
																					v3438 = (v3408 * v3422);
																				}
																				v3413 = v3436;
																				v3414 = v3437;
																				v3415 = v3438;
																				v3416 = false;
																			}
																			var v3439 = v3413;
																			var v3440 = v3414;
																			var v3441 = v3415;
																			if v3416 {
																				let v3442 = select(0f, 1f, (v3397 == 0f));
																				let v3443 = select(0f, 1f, (v3398 == 0f));
																				let v3444 = select(0f, 1f, (v3399 == 0f));
																				let v3445 = ((v3442 + v3443) + v3444);
																				var v3446 = f32();
																				var v3447 = f32();
																				var v3448 = f32();
																				var v3449 = true;
																				if (!(v3445 == 0f)) {
																					var v3450 = 0f;
																					var v3451 = 0f;
																					var v3452 = 0f;
																					if (v3445 == 1f) {
																						v3450 = (((v3397 * v3443) - (v3398 * v3442)) * v3407);
																						v3451 = (((v3399 * v3442) - (v3397 * v3444)) * v3407);
																						v3452 = (((v3398 * v3444) - (v3399 * v3443)) * v3407);
																					}
																					v3446 = v3450;
																					v3447 = v3451;
																					v3448 = v3452;
																					v3449 = false;
																				}
																				var v3453 = v3446;
																				var v3454 = v3447;
																				var v3455 = v3448;
																				if v3449 {
																					v3453 = (v3399 * v3407);
																					v3454 = (v3398 * v3407);
																					v3455 = (v3397 * v3407);
																				}
																				v3439 = v3453;
																				v3440 = v3454;
																				v3441 = v3455;
																			}
																			v3404 = v3439;
																			v3405 = v3440;
																			v3406 = v3441;
																		}
																		var v3456 = v3396;
																		var v3457 = true;
																		if v3137 {
																			let v3458 = colliders_[v3275 + 25u];
																			var v3459 = f32();
																			var v3460 = false;
																			if (!(bitcast<f32>(v3458.y) > 0f)) {
																				let v3461 = colliders_[v3275 + 26u];
																				let v3462 = (v136 * bitcast<f32>(v3461.y));
																				let v3463 = (v136 * bitcast<f32>(v3461.z));
																				let v3464 = (v136 * bitcast<f32>(v3461.w));
																				let v3465 = select((v3464 * 1e+06f), v3464, v137);
																				v3459 = (v3396 + (v104 * min((((((v3462 + v3463) + v3465) * 0.7853982f) / (((v3462 * v3465) + ((v3462 * v3463) + (v3463 * v3465))) + 1e-20f)) * 0.03f), 0.1f)));
																				v3460 = true;
																			}
																			v3456 = v3459;
																			v3457 = v3460;
																		}
																		var v3466 = v3272;
																		if v3457 {
																			let v3467 = (((v3290 * v3397) + (v3295 * v3398)) + (v3299 * v3399));
																			let v3468 = (((v3291 * v3397) + (v3296 * v3398)) + (v3300 * v3399));
																			let v3469 = (((v3293 * v3397) + (v3297 * v3398)) + (v3301 * v3399));
																			let v3470 = (((v3290 * v3406) + (v3295 * v3405)) + (v3299 * v3404));
																			let v3471 = (((v3291 * v3406) + (v3296 * v3405)) + (v3300 * v3404));
																			let v3472 = (((v3293 * v3406) + (v3297 * v3405)) + (v3301 * v3404));
																			var v3473 = 0u;
																			var v3474 = true;
																			if (v3272 != 0u) {
																				let v3475 = (v3467 * v3456);
																				let v3476 = (v3468 * v3456);
																				let v3477 = (v3469 * v3456);
																				let v3478 = (!(v3137 & (((v3472 * v3472) + ((v3470 * v3470) + (v3471 * v3471))) == 0f)));
																				var v3479 = 0u;
																				var v3480 = bool();
																				var v3481 = u32();
																				loop {
																					let v3482 = v3479;
																					let v3483 = v3482 * 2u;
																					let v3484 = stack[v3483 * 4u + 67u];
																					let v3485 = bitcast<f32>(v3484);
																					var v3486 = u32();
																					var v3487 = true;
																					var v3488 = v3482;
																					var v3489 = true;
																					if (v3485 <= v3456) {
																						let v3490 = stack[v3483 * 4u + 64u];
																						let v3491 = bitcast<f32>(v3490);
																						let v3492 = stack[v3483 * 4u + 65u];
																						let v3493 = bitcast<f32>(v3492);
																						let v3494 = stack[v3483 * 4u + 66u];
																						let v3495 = bitcast<f32>(v3494);
																						let v3496 = (((v3467 * v3491) + (v3468 * v3493)) + (v3469 * v3495));
																						var v3497 = bool();
																						var v3498 = false;
																						var v3499 = true;
																						if v3478 {
																							var v3500 = bool();
																							var v3501 = false;
																							if (!(v3137 & (v3496 > 0.48f))) {
																								v3500 = ((v3485 - ((v3477 * v3495) + ((v3475 * v3491) + (v3476 * v3493)))) <= (abs(v3485) * 0.3f));
																								v3501 = true;
																							}
																							v3497 = v3500;
																							v3498 = v3501;
																							v3499 = false;
																						}
																						var v3502 = v3497;
																						var v3503 = v3498;
																						if v3499 {
																							v3502 = (v3496 > 0.95f);
																							v3503 = true;
																						}
																						var v3504 = u32();
																						var v3505 = v3499;
																						var v3506 = true;
																						if v3503 {
																							var v3507 = u32();
																							var v3508 = false;
																							var v3509 = true;
																							if (!v3502) {
																								let v3510 = (v3482 + 1u);
																								v3507 = v3510;
																								v3508 = true;
																								v3509 = (v3510 == v3272);
																							}
																							v3504 = v3507;
																							v3505 = v3508;
																							v3506 = v3509;
																						}
																						v3486 = v3504;
																						v3487 = v3505;
																						v3488 = v3272;
																						v3489 = v3506;
																					}
																					if v3489 {
																						v3480 = v3487;
																						v3481 = v3488;
																						break;
																					}
																					else {
																						v3479 = v3486;
																						continue;
																					}
																				}
																				v3473 = v3481;
																				v3474 = v3480;
																			}
																			var v3511 = v3272;
																			if v3474 {
																				var v3512 = v3473;
																				var v3513 = v3274;
																				var v3514 = v3472;
																				var v3515 = v3471;
																				var v3516 = v3470;
																				var v3517 = v3456;
																				var v3518 = v3469;
																				var v3519 = v3468;
																				var v3520 = v3467;
																				if (v3473 < v3272) {
																					let v3521 = (abs(v3456) * 0.3f);
																					var v3522 = v3473;
																					var v3523 = v3473;
																					var v3524 = v3274;
																					var v3525 = v3472;
																					var v3526 = v3471;
																					var v3527 = v3470;
																					var v3528 = v3456;
																					var v3529 = v3469;
																					var v3530 = v3468;
																					var v3531 = v3467;
																					var v3532 = f32();
																					var v3533 = f32();
																					var v3534 = f32();
																					var v3535 = f32();
																					var v3536 = f32();
																					var v3537 = f32();
																					var v3538 = f32();
																					var v3539 = u32();
																					var v3540 = u32();
																					loop {
																						let v3541 = v3522;
																						let v3542 = v3523;
																						let v3543 = v3524;
																						let v3544 = v3525;
																						let v3545 = v3526;
																						let v3546 = v3527;
																						let v3547 = v3528;
																						let v3548 = v3529;
																						let v3549 = v3530;
																						let v3550 = v3531;
																						let v3551 = v3541 * 2u;
																						let v3552 = stack[v3551 * 4u + 64u];
																						let v3553 = bitcast<f32>(v3552);
																						let v3554 = stack[v3551 * 4u + 65u];
																						let v3555 = bitcast<f32>(v3554);
																						let v3556 = stack[v3551 * 4u + 66u];
																						let v3557 = bitcast<f32>(v3556);
																						let v3558 = stack[v3551 * 4u + 67u];
																						let v3559 = bitcast<f32>(v3558);
																						let v3560 = stack[v3551 * 4u + 68u];
																						let v3561 = bitcast<f32>(v3560);
																						let v3562 = stack[v3551 * 4u + 69u];
																						let v3563 = bitcast<f32>(v3562);
																						let v3564 = stack[v3551 * 4u + 70u];
																						let v3565 = bitcast<f32>(v3564);
																						let v3566 = stack[v3551 * 4u + 71u];
																						let v3567 = (((v3467 * v3553) + (v3468 * v3555)) + (v3469 * v3557));
																						var v3568 = false;
																						var v3569 = v3139;
																						if v3137 {
																							v3568 = true;
																							v3569 = (!((((v3561 * v3561) + (v3563 * v3563)) + (v3565 * v3565)) == 0f));
																						}
																						var v3570 = bool();
																						var v3571 = false;
																						var v3572 = v3568;
																						if v3569 {
																							var v3573 = bool();
																							var v3574 = false;
																							if (!(v3137 & (v3567 > 0.48f))) {
																								v3573 = ((v3456 - ((v3469 * (v3557 * v3559)) + ((v3467 * (v3553 * v3559)) + (v3468 * (v3555 * v3559))))) <= v3521);
																								v3574 = true;
																							}
																							v3570 = v3573;
																							v3571 = v3574;
																							v3572 = false;
																						}
																						var v3575 = v3570;
																						var v3576 = v3571;
																						if v3572 {
																							v3575 = (v3567 > 0.95f);
																							v3576 = true;
																						}
																						var v3577 = v3550;
																						var v3578 = v3549;
																						var v3579 = v3548;
																						var v3580 = v3547;
																						var v3581 = v3546;
																						var v3582 = v3545;
																						var v3583 = v3544;
																						var v3584 = v3543;
																						var v3585 = v3542;
																						if v3576 {
																							var v3586 = v3542;
																							var v3587 = v3543;
																							var v3588 = v3544;
																							var v3589 = v3545;
																							var v3590 = v3546;
																							var v3591 = v3547;
																							var v3592 = v3548;
																							var v3593 = v3549;
																							var v3594 = v3550;
																							if (!v3575) {
																								let v3595 = v3542 * 2u;
																								stack[v3595 * 4u + 64u] = bitcast<u32>(v3550);
																								stack[v3595 * 4u + 65u] = bitcast<u32>(v3549);
																								stack[v3595 * 4u + 66u] = bitcast<u32>(v3548);
																								stack[v3595 * 4u + 67u] = bitcast<u32>(v3547);
																								stack[v3595 * 4u + 68u] = bitcast<u32>(v3546);
																								stack[v3595 * 4u + 69u] = bitcast<u32>(v3545);
																								stack[v3595 * 4u + 70u] = bitcast<u32>(v3544);
																								stack[v3595 * 4u + 71u] = v3543;
																								v3586 = (v3542 + 1u);
																								v3587 = v3566;
																								v3588 = v3565;
																								v3589 = v3563;
																								v3590 = v3561;
																								v3591 = v3559;
																								v3592 = v3557;
																								v3593 = v3555;
																								v3594 = v3553;
																							}
																							v3577 = v3594;
																							v3578 = v3593;
																							v3579 = v3592;
																							v3580 = v3591;
																							v3581 = v3590;
																							v3582 = v3589;
																							v3583 = v3588;
																							v3584 = v3587;
																							v3585 = v3586;
																						}
																						let v3596 = (v3541 + 1u);
																						if (v3596 == v3272) {
																							v3532 = v3577;
																							v3533 = v3578;
																							v3534 = v3579;
																							v3535 = v3580;
																							v3536 = v3581;
																							v3537 = v3582;
																							v3538 = v3583;
																							v3539 = v3584;
																							v3540 = v3585;
																							break;
																						}
																						else {
																							v3522 = v3596;
																							v3523 = v3585;
																							v3524 = v3584;
																							v3525 = v3583;
																							v3526 = v3582;
																							v3527 = v3581;
																							v3528 = v3580;
																							v3529 = v3579;
																							v3530 = v3578;
																							v3531 = v3577;
																							continue;
																						}
																					}
																					v3512 = v3540;
																					v3513 = v3539;
																					v3514 = v3538;
																					v3515 = v3537;
																					v3516 = v3536;
																					v3517 = v3535;
																					v3518 = v3534;
																					v3519 = v3533;
																					v3520 = v3532;
																				}
																				var v3597 = v3512;
																				if (v3512 < 4u) {
																					let v3598 = v3512 * 2u;
																					stack[v3598 * 4u + 64u] = bitcast<u32>(v3520);
																					stack[v3598 * 4u + 65u] = bitcast<u32>(v3519);
																					stack[v3598 * 4u + 66u] = bitcast<u32>(v3518);
																					stack[v3598 * 4u + 67u] = bitcast<u32>(v3517);
																					stack[v3598 * 4u + 68u] = bitcast<u32>(v3516);
																					stack[v3598 * 4u + 69u] = bitcast<u32>(v3515);
																					stack[v3598 * 4u + 70u] = bitcast<u32>(v3514);
																					stack[v3598 * 4u + 71u] = v3513;
																					v3597 = (v3512 + 1u);
																				}
																				v3511 = v3597;
																			}
																			v3466 = v3511;
																		}
																		v3403 = v3466;
																	}
																	let v3599 = colliders_[v3275 + 22u];
																	let v3600 = colliders_[v3275 + 23u];
																	let v3601 = bitcast<f32>(v3600.y);
																	let v3602 = bitcast<f32>(v3600.z);
																	let v3603 = bitcast<f32>(v3600.w);
																	let v3604 = colliders_[v3275 + 21u];
																	let v3605 = (v3141 - bitcast<f32>(v3604.w));
																	let v3606 = (v3142 - bitcast<f32>(v3599.x));
																	let v3607 = (v3143 - bitcast<f32>(v3599.y));
																	let v3608 = (bitcast<f32>(v3599.z) + ((v3602 * v3607) - (v3603 * v3606)));
																	let v3609 = (bitcast<f32>(v3599.w) + ((v3603 * v3605) - (v3601 * v3607)));
																	let v3610 = (bitcast<f32>(v3600.x) + ((v3601 * v3606) - (v3602 * v3605)));
																	let v3611 = colliders_[v3275 + 2u];
																	let v3612 = (bitcast<f32>(v3611.z) + (sqrt(((v3610 * v3610) + ((v3608 * v3608) + (v3609 * v3609)))) * 2f));
																	let v3613 = colliders_[v3275 + 24u];
																	let v3614 = (v3396 - (v29 * v3612));
																	v3281 = min(v3271, v3614);
																	v3282 = v3403;
																	v3283 = min(v3273, (v3614 - select(3e+38f, (v138 * v3612), (v3613.w == 4294967295u))));
																}
																v3277 = v3281;
																v3278 = v3282;
																v3279 = v3283;
																v3280 = false;
															}
															var v3615 = v3279;
															var v3616 = v3278;
															var v3617 = v3277;
															var v3618 = v3270;
															if v3280 {
																let v3619 = (v3270 + 1u);
																let v3620 = (v3270 - v3165);
																if (v3620 < 8u) {
																	local0[v3620] = v3274;
																}
																v3615 = v3273;
																v3616 = v3272;
																v3617 = v3271;
																v3618 = v3619;
															}
															let v3621 = (v3269 + 1u);
															if (v3621 == v3210) {
																v3265 = v3615;
																v3266 = v3616;
																v3267 = v3617;
																v3268 = v3618;
																break;
															}
															else {
																v3260 = v3621;
																v3261 = v3618;
																v3262 = v3617;
																v3263 = v3616;
																v3264 = v3615;
																continue;
															}
														}
														v3255 = v3268;
														v3256 = v3267;
														v3257 = v3266;
														v3258 = v3265;
													}
													v3250 = v3258;
													v3251 = v3257;
													v3252 = v3256;
													v3253 = v3255;
													v3254 = v3207;
												}
												var v3622 = u32();
												var v3623 = u32();
												var v3624 = f32();
												var v3625 = true;
												if (v3208 != 0u) {
													let v3626 = (v3208 + 4294967295u);
													let v3627 = stack[v3626 * 2u];
													let v3628 = stack[v3626 * 2u + 1u];
													v3622 = v3626;
													v3623 = v3627;
													v3624 = bitcast<f32>(v3628);
													v3625 = false;
												}
												if v3625 {
													v3190 = v3250;
													v3191 = v3251;
													v3192 = v3252;
													v3193 = v3253;
													v3194 = v3254;
													break;
												}
												else {
													v3182 = v3250;
													v3183 = v3251;
													v3184 = v3252;
													v3185 = v3253;
													v3186 = v3624;
													v3187 = v3623;
													v3188 = v3254;
													v3189 = v3622;
													continue;
												}
											}
											v3171 = sqrt(v3194);
											v3172 = v3193;
											v3173 = v3192;
											v3174 = v3191;
											v3175 = v3190;
										}
										v3166 = v3175;
										v3167 = v3174;
										v3168 = v3173;
										v3169 = v3172;
										v3170 = v3171;
									}
									var v3629 = v3168;
									var v3630 = v3167;
									var v3631 = v3166;
									if (v3169 != v3165) {
										let v3632 = min(max((v3169 + v3161), 1u), 8u);
										var v3633 = 0u;
										var v3634 = v3168;
										var v3635 = v3167;
										var v3636 = v3166;
										var v3637 = f32();
										var v3638 = f32();
										var v3639 = u32();
										loop {
											let v3640 = v3633;
											let v3641 = v3634;
											let v3642 = v3635;
											let v3643 = v3636;
											let v3644 = local0[v3640];
											let v3645 = v26 + v3644 * 27u;
											let v3646 = colliders_[v3645 + 21u];
											let v3647 = colliders_[v3645 + 22u];
											let v3648 = colliders_[v3645 + 19u];
											let v3649 = bitcast<f32>(v3648.z);
											let v3650 = bitcast<f32>(v3648.w);
											let v3651 = colliders_[v3645 + 20u];
											let v3652 = bitcast<f32>(v3651.x);
											let v3653 = bitcast<f32>(v3651.y);
											let v3654 = bitcast<f32>(v3651.z);
											let v3655 = bitcast<f32>(v3651.w);
											let v3656 = bitcast<f32>(v3646.x);
											let v3657 = bitcast<f32>(v3646.y);
											let v3658 = bitcast<f32>(v3646.z);
											let v3659 = colliders_[v3645 + 5u];
											let v3660 = bitcast<f32>(v3659.x);
											let v3661 = bitcast<f32>(v3659.y);
											let v3662 = bitcast<f32>(v3659.z);
											let v3663 = bitcast<f32>(v3659.w);
											let v3664 = colliders_[v3645 + 6u];
											let v3665 = bitcast<f32>(v3664.x);
											let v3666 = bitcast<f32>(v3664.y);
											let v3667 = bitcast<f32>(v3664.z);
											let v3668 = bitcast<f32>(v3664.w);
											let v3669 = colliders_[v3645 + 7u];
											let v3670 = bitcast<f32>(v3669.x);
											let v3671 = colliders_[v3645 + 2u];
											let v3672 = bitcast<f32>(v3669.y);
											let v3673 = bitcast<f32>(v3669.z);
											let v3674 = bitcast<f32>(v3669.w);
											let v3675 = colliders_[v3645 + 8u];
											let v3676 = bitcast<f32>(v3675.x);
											let v3677 = bitcast<f32>(v3675.y);
											let v3678 = bitcast<f32>(v3675.z);
											let v3679 = bitcast<f32>(v3675.w);
											let v3680 = colliders_[v3645 + 9u];
											let v3681 = bitcast<f32>(v3680.x);
											let v3682 = bitcast<f32>(v3680.y);
											let v3683 = bitcast<f32>(v3680.z);
											let v3684 = bitcast<f32>(v3680.w);
											let v3685 = colliders_[v3645 + 10u];
											let v3686 = bitcast<f32>(v3685.x);
											let v3687 = (v3141 - bitcast<f32>(v3646.w));
											let v3688 = (v3142 - bitcast<f32>(v3647.x));
											let v3689 = (v3143 - bitcast<f32>(v3647.y));
											let v3690 = (((v3687 * v3649) + (v3688 * v3650)) + (v3689 * v3652));
											let v3691 = (((v3687 * v3653) + (v3688 * v3654)) + (v3689 * v3655));
											let v3692 = (((v3687 * v3656) + (v3688 * v3657)) + (v3689 * v3658));
											let v3693 = select(0f, (bitcast<f32>(v3671.w) + 0f), (bitcast<f32>(v3671.z) > 0f));
											let v3694 = (((v3690 * v3672) + (v3691 * v3676)) + (v3692 * v3679));
											let v3695 = (((v3690 * v3673) + (v3691 * v3677)) + (v3692 * v3681));
											let v3696 = (((v3690 * v3674) + (v3691 * v3678)) + (v3692 * v3682));
											let v3697 = colliders_[v3645 + 3u];
											let v3698 = colliders_[v3645];
											let v3699 = v3698.x + (v3697.x * u32(min(max((bitcast<f32>(v3697.y) * v3693), 0f), 7f))) * 2u;
											let v3700 = pool_[v3699 * 4u];
											let v3701 = pool_[v3699 * 4u + 1u];
											let v3702 = pool_[v3699 * 4u + 2u];
											let v3703 = pool_[v3699 * 4u + 3u];
											let v3704 = pool_[v3699 * 4u + 4u];
											let v3705 = pool_[v3699 * 4u + 5u];
											let v3706 = pool_[v3699 * 4u + 6u];
											let v3707 = pool_[v3699 * 4u + 7u];
											let v3708 = (v3683 * max(max((bitcast<f32>(v3700) - v3694), ((v3694 - bitcast<f32>(v3704)) + 0f)), 0f));
											let v3709 = (v3684 * max(max((bitcast<f32>(v3701) - v3695), ((v3695 - bitcast<f32>(v3705)) + 0f)), 0f));
											let v3710 = (v3686 * max(max((bitcast<f32>(v3702) - v3696), ((v3696 - bitcast<f32>(v3706)) + 0f)), 0f));
											let v3711 = (!(v3693 == 0f));
											let v3712 = (!((((v3667 * ((v3661 * v3666) - (v3662 * v3665))) + (((v3662 * v3663) - (v3660 * v3666)) * v3668)) + (((v3660 * v3665) - (v3661 * v3663)) * v3670)) > 0f));
											var v3713 = 0f;
											var v3714 = false;
											var v3715 = 0u;
											var v3716 = false;
											var v3717 = 0f;
											var v3718 = 0f;
											var v3719 = 0f;
											var v3720 = v3145;
											var v3721 = false;
											var v3722 = (((v3708 * v3708) + (v3709 * v3709)) + (v3710 * v3710));
											var v3723 = (v3707 | (v3703 << 3u));
											var v3724 = 3e+38f;
											var v3725 = 0u;
											var v3726 = f32();
											var v3727 = bool();
											var v3728 = u32();
											var v3729 = bool();
											var v3730 = f32();
											var v3731 = f32();
											var v3732 = f32();
											var v3733 = f32();
											var v3734 = bool();
											var v3735 = f32();
											var v3736 = bool();
											loop {
												let v3737 = v3713;
												let v3738 = v3714;
												let v3739 = v3715;
												let v3740 = v3716;
												let v3741 = v3717;
												let v3742 = v3718;
												let v3743 = v3719;
												let v3744 = v3720;
												let v3745 = v3721;
												let v3746 = v3722;
												let v3747 = v3723;
												let v3748 = v3724;
												let v3749 = v3725;
												let v3750 = (v3746 < v3744);
												let v3751 = (v3747 & 7u);
												var v3752 = v3746;
												var v3753 = v3747;
												var v3754 = v3748;
												var v3755 = v3749;
												var v3756 = v3750;
												var v3757 = v3751;
												if (v3750 & (v3751 == 0u)) {
													var v3758 = v3749;
													var v3759 = v3748;
													var v3760 = v3747;
													var v3761 = f32();
													var v3762 = u32();
													var v3763 = bool();
													var v3764 = u32();
													var v3765 = u32();
													var v3766 = f32();
													loop {
														let v3767 = v3758;
														let v3768 = v3759;
														let v3769 = v3760;
														let v3770 = v3699 + (v3769 >> 3u) * 2u;
														let v3771 = pool_[v3770 * 4u];
														let v3772 = pool_[v3770 * 4u + 1u];
														let v3773 = pool_[v3770 * 4u + 2u];
														let v3774 = pool_[v3770 * 4u + 3u];
														let v3775 = pool_[v3770 * 4u + 4u];
														let v3776 = pool_[v3770 * 4u + 5u];
														let v3777 = pool_[v3770 * 4u + 6u];
														let v3778 = pool_[v3770 * 4u + 7u];
														let v3779 = (v3778 | (v3774 << 3u));
														let v3780 = (v3683 * max(max((bitcast<f32>(v3771) - v3694), ((v3694 - bitcast<f32>(v3775)) + 0f)), 0f));
														let v3781 = (v3684 * max(max((bitcast<f32>(v3772) - v3695), ((v3695 - bitcast<f32>(v3776)) + 0f)), 0f));
														let v3782 = (v3686 * max(max((bitcast<f32>(v3773) - v3696), ((v3696 - bitcast<f32>(v3777)) + 0f)), 0f));
														let v3783 = (((v3780 * v3780) + (v3781 * v3781)) + (v3782 * v3782));
														let v3784 = pool_[v3770 * 4u + 8u];
														let v3785 = pool_[v3770 * 4u + 9u];
														let v3786 = pool_[v3770 * 4u + 10u];
														let v3787 = pool_[v3770 * 4u + 11u];
														let v3788 = pool_[v3770 * 4u + 12u];
														let v3789 = pool_[v3770 * 4u + 13u];
														let v3790 = pool_[v3770 * 4u + 14u];
														let v3791 = pool_[v3770 * 4u + 15u];
														let v3792 = (v3791 | (v3787 << 3u));
														let v3793 = (v3683 * max(max((bitcast<f32>(v3784) - v3694), ((v3694 - bitcast<f32>(v3788)) + 0f)), 0f));
														let v3794 = (v3684 * max(max((bitcast<f32>(v3785) - v3695), ((v3695 - bitcast<f32>(v3789)) + 0f)), 0f));
														let v3795 = (v3686 * max(max((bitcast<f32>(v3786) - v3696), ((v3696 - bitcast<f32>(v3790)) + 0f)), 0f));
														let v3796 = (((v3793 * v3793) + (v3794 * v3794)) + (v3795 * v3795));
														let v3797 = (v3783 <= v3796);
														let v3798 = select(v3783, v3796, v3797);
														let v3799 = select(v3792, v3779, v3797);
														let v3800 = select(v3796, v3783, v3797);
														var v3801 = f32();
														var v3802 = true;
														if (!(v3798 < v3744)) {
															v3801 = min(v3798, v3768);
															v3802 = false;
														}
														var v3803 = v3801;
														var v3804 = v3767;
														if v3802 {
															stack[v3767 * 2u] = select(v3779, v3792, v3797);
															stack[v3767 * 2u + 1u] = bitcast<u32>(v3798);
															v3803 = v3768;
															v3804 = (v3767 + 1u);
														}
														let v3805 = (v3800 < v3744);
														let v3806 = (v3799 & 7u);
														if (!(v3805 & (v3806 == 0u))) {
															v3761 = v3803;
															v3762 = v3804;
															v3763 = v3805;
															v3764 = v3806;
															v3765 = v3799;
															v3766 = v3800;
															break;
														}
														else {
															v3758 = v3804;
															v3759 = v3803;
															v3760 = v3799;
															continue;
														}
													}
													v3752 = v3766;
													v3753 = v3765;
													v3754 = v3761;
													v3755 = v3762;
													v3756 = v3763;
													v3757 = v3764;
												}
												var v3807 = f32();
												var v3808 = true;
												if (!v3756) {
													v3807 = min(v3752, v3754);
													v3808 = false;
												}
												var v3809 = v3737;
												var v3810 = v3738;
												var v3811 = v3739;
												var v3812 = v3740;
												var v3813 = v3741;
												var v3814 = v3742;
												var v3815 = v3743;
												var v3816 = v3744;
												var v3817 = v3745;
												var v3818 = v3807;
												if v3808 {
													var v3819 = v3745;
													var v3820 = v3744;
													var v3821 = v3743;
													var v3822 = v3742;
													var v3823 = v3741;
													var v3824 = v3740;
													var v3825 = v3739;
													var v3826 = v3738;
													var v3827 = v3737;
													if (v3757 != 0u) {
														let v3828 = (v3753 >> 3u);
														let v3829 = colliders_[v3645];
														var v3830 = 0u;
														var v3831 = v3744;
														var v3832 = v3743;
														var v3833 = v3742;
														var v3834 = v3741;
														var v3835 = v3740;
														var v3836 = v3739;
														var v3837 = v3738;
														var v3838 = v3737;
														var v3839 = f32();
														var v3840 = bool();
														var v3841 = u32();
														var v3842 = bool();
														var v3843 = f32();
														var v3844 = f32();
														var v3845 = f32();
														var v3846 = f32();
														loop {
															let v3847 = v3830;
															let v3848 = v3831;
															let v3849 = v3832;
															let v3850 = v3833;
															let v3851 = v3834;
															let v3852 = v3835;
															let v3853 = v3836;
															let v3854 = v3837;
															let v3855 = v3838;
															let v3856 = (v3847 + v3828);
															let v3857 = (v3856 * 3u);
															let v3858 = v3829.z + v3857;
															let v3859 = pool_[v3858 * 4u];
															let v3860 = bitcast<f32>(v3859);
															let v3861 = pool_[v3858 * 4u + 1u];
															let v3862 = bitcast<f32>(v3861);
															let v3863 = pool_[v3858 * 4u + 2u];
															let v3864 = bitcast<f32>(v3863);
															let v3865 = pool_[v3858 * 4u + 4u];
															let v3866 = bitcast<f32>(v3865);
															let v3867 = pool_[v3858 * 4u + 5u];
															let v3868 = bitcast<f32>(v3867);
															let v3869 = pool_[v3858 * 4u + 6u];
															let v3870 = bitcast<f32>(v3869);
															let v3871 = pool_[v3858 * 4u + 8u];
															let v3872 = bitcast<f32>(v3871);
															let v3873 = pool_[v3858 * 4u + 9u];
															let v3874 = bitcast<f32>(v3873);
															let v3875 = pool_[v3858 * 4u + 10u];
															let v3876 = bitcast<f32>(v3875);
															var v3877 = v3860;
															var v3878 = v3862;
															var v3879 = v3864;
															var v3880 = v3866;
															var v3881 = v3868;
															var v3882 = v3870;
															var v3883 = v3872;
															var v3884 = v3874;
															var v3885 = v3876;
															if v3711 {
																let v3886 = colliders_[v3645 + 2u];
																let v3887 = v3886.x + v3857;
																let v3888 = pool_[v3887 * 4u];
																let v3889 = pool_[v3887 * 4u + 1u];
																let v3890 = pool_[v3887 * 4u + 2u];
																let v3891 = pool_[v3887 * 4u + 4u];
																let v3892 = pool_[v3887 * 4u + 5u];
																let v3893 = pool_[v3887 * 4u + 6u];
																let v3894 = pool_[v3887 * 4u + 8u];
																let v3895 = pool_[v3887 * 4u + 9u];
																let v3896 = pool_[v3887 * 4u + 10u];
																v3877 = (v3860 - (v3693 * bitcast<f32>(v3888)));
																v3878 = (v3862 - (v3693 * bitcast<f32>(v3889)));
																v3879 = (v3864 - (v3693 * bitcast<f32>(v3890)));
																v3880 = (v3866 - (v3693 * bitcast<f32>(v3891)));
																v3881 = (v3868 - (v3693 * bitcast<f32>(v3892)));
																v3882 = (v3870 - (v3693 * bitcast<f32>(v3893)));
																v3883 = (v3872 - (v3693 * bitcast<f32>(v3894)));
																v3884 = (v3874 - (v3693 * bitcast<f32>(v3895)));
																v3885 = (v3876 - (v3693 * bitcast<f32>(v3896)));
															}
															let v3897 = (v3877 - v3694);
															let v3898 = (v3878 - v3695);
															let v3899 = (v3879 - v3696);
															let v3900 = (v3880 - v3694);
															let v3901 = (v3881 - v3695);
															let v3902 = (v3882 - v3696);
															let v3903 = (v3883 - v3694);
															let v3904 = (v3884 - v3695);
															let v3905 = (v3885 - v3696);
															let v3906 = (v3683 * max(max(min(min(v3897, v3900), v3903), (0f - max(max(v3897, v3900), v3903))), 0f));
															let v3907 = (v3684 * max(max(min(min(v3898, v3901), v3904), (0f - max(max(v3898, v3901), v3904))), 0f));
															let v3908 = (v3686 * max(max(min(min(v3899, v3902), v3905), (0f - max(max(v3899, v3902), v3905))), 0f));
															var v3909 = v3855;
															var v3910 = v3854;
															var v3911 = v3853;
															var v3912 = v3852;
															var v3913 = v3851;
															var v3914 = v3850;
															var v3915 = v3849;
															var v3916 = v3848;
															if (!((((v3906 * v3906) + (v3907 * v3907)) + (v3908 * v3908)) >= v3848)) {
																let v3917 = (((v3660 * v3897) + (v3663 * v3898)) + (v3667 * v3899));
																let v3918 = (((v3661 * v3897) + (v3665 * v3898)) + (v3668 * v3899));
																let v3919 = (((v3662 * v3897) + (v3666 * v3898)) + (v3670 * v3899));
																let v3920 = (((v3660 * v3900) + (v3663 * v3901)) + (v3667 * v3902));
																let v3921 = (((v3661 * v3900) + (v3665 * v3901)) + (v3668 * v3902));
																let v3922 = (((v3662 * v3900) + (v3666 * v3901)) + (v3670 * v3902));
																let v3923 = (((v3660 * v3903) + (v3663 * v3904)) + (v3667 * v3905));
																let v3924 = (((v3661 * v3903) + (v3665 * v3904)) + (v3668 * v3905));
																let v3925 = (((v3662 * v3903) + (v3666 * v3904)) + (v3670 * v3905));
																let v3926 = (v3920 - v3917);
																let v3927 = (v3921 - v3918);
																let v3928 = (v3922 - v3919);
																let v3929 = (v3923 - v3920);
																let v3930 = (v3924 - v3921);
																let v3931 = (v3925 - v3922);
																let v3932 = (v3917 - v3923);
																let v3933 = (v3918 - v3924);
																let v3934 = (v3919 - v3925);
																let v3935 = ((v3927 * v3931) - (v3928 * v3930));
																let v3936 = ((v3928 * v3929) - (v3926 * v3931));
																let v3937 = ((v3926 * v3930) - (v3927 * v3929));
																let v3938 = inverseSqrt((((v3937 * v3937) + ((v3935 * v3935) + (v3936 * v3936))) + 1e-30f));
																let v3939 = (v3935 * v3938);
																let v3940 = (v3936 * v3938);
																let v3941 = (v3937 * v3938);
																let v3942 = ((v3919 * v3941) + ((v3917 * v3939) + (v3918 * v3940)));
																let v3943 = (-v3942);
																var v3944 = v3848;
																var v3945 = v3849;
																var v3946 = v3850;
																var v3947 = v3851;
																var v3948 = v3852;
																var v3949 = v3853;
																var v3950 = v3854;
																var v3951 = v3855;
																if (!((v3942 * v3942) >= v3848)) {
																	let v3952 = ((((((v3917 * v3927) - (v3918 * v3926)) * v3941) + ((((v3918 * v3928) - (v3919 * v3927)) * v3939) + (((v3919 * v3926) - (v3917 * v3928)) * v3940))) > 0f) & (((((v3920 * v3930) - (v3921 * v3929)) * v3941) + ((((v3921 * v3931) - (v3922 * v3930)) * v3939) + (((v3922 * v3929) - (v3920 * v3931)) * v3940))) > 0f));
																	let v3953 = ((((((v3923 * v3933) - (v3924 * v3932)) * v3941) + ((((v3924 * v3934) - (v3925 * v3933)) * v3939) + (((v3925 * v3932) - (v3923 * v3934)) * v3940))) > 0f) & v3952);
																	var v3954 = f32();
																	var v3955 = f32();
																	var v3956 = f32();
																	var v3957 = false;
																	var v3958 = true;
																	if (!v3953) {
																		let v3959 = min(max(((-((v3919 * v3928) + ((v3917 * v3926) + (v3918 * v3927)))) / (((v3928 * v3928) + ((v3926 * v3926) + (v3927 * v3927))) + 1e-36f)), 0f), 1f);
																		let v3960 = (v3917 + (v3926 * v3959));
																		let v3961 = (v3918 + (v3927 * v3959));
																		let v3962 = (v3919 + (v3928 * v3959));
																		let v3963 = min(max(((-((v3922 * v3931) + ((v3920 * v3929) + (v3921 * v3930)))) / (((v3931 * v3931) + ((v3929 * v3929) + (v3930 * v3930))) + 1e-36f)), 0f), 1f);
																		let v3964 = (v3920 + (v3929 * v3963));
																		let v3965 = (v3921 + (v3930 * v3963));
																		let v3966 = (v3922 + (v3931 * v3963));
																		let v3967 = (((v3962 * v3962) + ((v3960 * v3960) + (v3961 * v3961))) < ((v3966 * v3966) + ((v3964 * v3964) + (v3965 * v3965))));
																		let v3968 = select(v3964, v3960, v3967);
																		let v3969 = select(v3965, v3961, v3967);
																		let v3970 = select(v3966, v3962, v3967);
																		let v3971 = min(max(((-((v3925 * v3934) + ((v3923 * v3932) + (v3924 * v3933)))) / (((v3934 * v3934) + ((v3932 * v3932) + (v3933 * v3933))) + 1e-36f)), 0f), 1f);
																		let v3972 = (v3923 + (v3932 * v3971));
																		let v3973 = (v3924 + (v3933 * v3971));
																		let v3974 = (v3925 + (v3934 * v3971));
																		let v3975 = (((v3970 * v3970) + ((v3968 * v3968) + (v3969 * v3969))) < ((v3974 * v3974) + ((v3972 * v3972) + (v3973 * v3973))));
																		let v3976 = select(v3972, v3968, v3975);
																		let v3977 = select(v3973, v3969, v3975);
																		let v3978 = select(v3974, v3970, v3975);
																		v3954 = (-v3978);
																		v3955 = (-v3977);
																		v3956 = (-v3976);
																		v3957 = (((v3978 * v3978) + ((v3976 * v3976) + (v3977 * v3977))) < v3848);
																		v3958 = false;
																	}
																	var v3979 = v3954;
																	var v3980 = v3955;
																	var v3981 = v3956;
																	var v3982 = v3957;
																	if v3958 {
																		v3979 = (v3941 * v3943);
																		v3980 = (v3940 * v3943);
																		v3981 = (v3939 * v3943);
																		v3982 = true;
																	}
																	var v3983 = v3848;
																	var v3984 = v3849;
																	var v3985 = v3850;
																	var v3986 = v3851;
																	var v3987 = v3852;
																	var v3988 = v3853;
																	var v3989 = v3854;
																	var v3990 = v3855;
																	if v3982 {
																		let v3991 = (((v3939 * v3981) + (v3940 * v3980)) + (v3941 * v3979));
																		let v3992 = (((v3981 * v3981) + (v3980 * v3980)) + (v3979 * v3979));
																		let v3993 = (v3992 > 1e-24f);
																		let v3994 = select(v3939, v3981, v3993);
																		let v3995 = select(v3940, v3980, v3993);
																		let v3996 = select(v3941, v3979, v3993);
																		let v3997 = (v3991 * v3991);
																		let v3998 = (v3997 < (v3992 * 0.9999f));
																		var v3999 = 0f;
																		if (v3997 > (v3992 * 0.9f)) {
																			let v4000 = v3858 + u32((v3712 != (!(v3991 > 0f))));
																			let v4001 = pool_[v4000 * 4u + 3u];
																			v3999 = bitcast<f32>(v4001);
																		}
																		v3983 = v3992;
																		v3984 = v3994;
																		v3985 = v3995;
																		v3986 = v3996;
																		v3987 = true;
																		v3988 = v3856;
																		v3989 = v3998;
																		v3990 = v3999;
																	}
																	v3944 = v3983;
																	v3945 = v3984;
																	v3946 = v3985;
																	v3947 = v3986;
																	v3948 = v3987;
																	v3949 = v3988;
																	v3950 = v3989;
																	v3951 = v3990;
																}
																v3909 = v3951;
																v3910 = v3950;
																v3911 = v3949;
																v3912 = v3948;
																v3913 = v3947;
																v3914 = v3946;
																v3915 = v3945;
																v3916 = v3944;
															}
															let v4002 = (v3847 + 1u);
															if (v4002 == v3757) {
																v3839 = v3909;
																v3840 = v3910;
																v3841 = v3911;
																v3842 = v3912;
																v3843 = v3913;
																v3844 = v3914;
																v3845 = v3915;
																v3846 = v3916;
																break;
															}
															else {
																v3830 = v4002;
																v3831 = v3916;
																v3832 = v3915;
																v3833 = v3914;
																v3834 = v3913;
																v3835 = v3912;
																v3836 = v3911;
																v3837 = v3910;
																v3838 = v3909;
																continue;
															}
														}
														v3819 = true;
														v3820 = v3846;
														v3821 = v3845;
														v3822 = v3844;
														v3823 = v3843;
														v3824 = v3842;
														v3825 = v3841;
														v3826 = v3840;
														v3827 = v3839;
													}
													v3809 = v3827;
													v3810 = v3826;
													v3811 = v3825;
													v3812 = v3824;
													v3813 = v3823;
													v3814 = v3822;
													v3815 = v3821;
													v3816 = v3820;
													v3817 = v3819;
													v3818 = v3754;
												}
												let v4003 = (!v3810);
												var v4004 = u32();
												var v4005 = u32();
												var v4006 = f32();
												var v4007 = true;
												if (v3755 != 0u) {
													let v4008 = (v3755 + 4294967295u);
													let v4009 = stack[v4008 * 2u];
													let v4010 = stack[v4008 * 2u + 1u];
													v4004 = v4008;
													v4005 = v4009;
													v4006 = bitcast<f32>(v4010);
													v4007 = false;
												}
												if v4007 {
													v3726 = v3809;
													v3727 = v3810;
													v3728 = v3811;
													v3729 = v3812;
													v3730 = v3813;
													v3731 = v3814;
													v3732 = v3815;
													v3733 = v3816;
													v3734 = v3817;
													v3735 = v3818;
													v3736 = v4003;
													break;
												}
												else {
													v3713 = v3809;
													v3714 = v3810;
													v3715 = v3811;
													v3716 = v3812;
													v3717 = v3813;
													v3718 = v3814;
													v3719 = v3815;
													v3720 = v3816;
													v3721 = v3817;
													v3722 = v4006;
													v3723 = v4005;
													v3724 = v3818;
													v3725 = v4004;
													continue;
												}
											}
											let v4011 = select(select(max(sqrt(v3735), v3144), v3144, v3734), sqrt(v3733), v3729);
											let v4012 = inverseSqrt((((v3730 * v3730) + ((v3731 * v3731) + (v3732 * v3732))) + 1e-30f));
											let v4013 = (v3732 * v4012);
											let v4014 = (v3731 * v4012);
											let v4015 = (v3730 * v4012);
											let v4016 = min(min(v3683, v3684), v3686);
											let v4017 = max(max((((v3660 * v3660) + (v3661 * v3661)) + (v3662 * v3662)), (((v3663 * v3663) + (v3665 * v3665)) + (v3666 * v3666))), (((v3667 * v3667) + (v3668 * v3668)) + (v3670 * v3670)));
											let v4018 = select(0f, v4016, ((v4016 * v4016) > (v4017 * 0.6f)));
											let v4019 = (v4018 * v3726);
											var v4020 = v3642;
											if (v4011 < v3144) {
												var v4021 = u32();
												var v4022 = f32();
												var v4023 = f32();
												var v4024 = f32();
												var v4025 = f32();
												var v4026 = f32();
												var v4027 = f32();
												var v4028 = f32();
												var v4029 = u32();
												var v4030 = u32();
												var v4031 = false;
												var v4032 = true;
												if v3139 {
													let v4033 = ((v3656 * v4015) + ((v3649 * v4013) + (v3653 * v4014)));
													let v4034 = ((v3657 * v4015) + ((v3650 * v4013) + (v3654 * v4014)));
													let v4035 = ((v3658 * v4015) + ((v3652 * v4013) + (v3655 * v4014)));
													let v4036 = (((v3649 * 0f) + (v3653 * 0f)) + (v3656 * 0f));
													let v4037 = (((v3650 * 0f) + (v3654 * 0f)) + (v3657 * 0f));
													let v4038 = (((v3652 * 0f) + (v3655 * 0f)) + (v3658 * 0f));
													let v4039 = ((v3728 << 12u) | v3644);
													var v4040 = 0u;
													var v4041 = true;
													if (v3642 != 0u) {
														let v4042 = (v4011 * v4033);
														let v4043 = (v4011 * v4034);
														let v4044 = (v4011 * v4035);
														var v4045 = 0u;
														var v4046 = bool();
														var v4047 = u32();
														loop {
															let v4048 = v4045;
															let v4049 = v4048 * 2u;
															let v4050 = stack[v4049 * 4u + 67u];
															let v4051 = bitcast<f32>(v4050);
															var v4052 = u32();
															var v4053 = true;
															var v4054 = v4048;
															var v4055 = true;
															if (v4051 <= v4011) {
																let v4056 = stack[v4049 * 4u + 64u];
																let v4057 = stack[v4049 * 4u + 65u];
																let v4058 = stack[v4049 * 4u + 66u];
																var v4059 = u32();
																var v4060 = false;
																var v4061 = true;
																if (!((v4051 - ((v4044 * bitcast<f32>(v4058)) + ((v4042 * bitcast<f32>(v4056)) + (v4043 * bitcast<f32>(v4057))))) <= (abs(v4051) * 0.3f))) {
																	let v4062 = (v4048 + 1u);
																	v4059 = v4062;
																	v4060 = true;
																	v4061 = (v4062 == v3642);
																}
																v4052 = v4059;
																v4053 = v4060;
																v4054 = v3642;
																v4055 = v4061;
															}
															if v4055 {
																v4046 = v4053;
																v4047 = v4054;
																break;
															}
															else {
																v4045 = v4052;
																continue;
															}
														}
														v4040 = v4047;
														v4041 = v4046;
													}
													var v4063 = u32();
													var v4064 = f32();
													var v4065 = f32();
													var v4066 = f32();
													var v4067 = f32();
													var v4068 = f32();
													var v4069 = f32();
													var v4070 = f32();
													var v4071 = u32();
													var v4072 = v3642;
													var v4073 = false;
													if v4041 {
														var v4074 = v4040;
														var v4075 = v4039;
														var v4076 = v4038;
														var v4077 = v4037;
														var v4078 = v4036;
														var v4079 = v4011;
														var v4080 = v4035;
														var v4081 = v4034;
														var v4082 = v4033;
														if (v4040 < v3642) {
															let v4083 = (abs(v4011) * 0.3f);
															var v4084 = v4040;
															var v4085 = v4040;
															var v4086 = v4039;
															var v4087 = v4038;
															var v4088 = v4037;
															var v4089 = v4036;
															var v4090 = v4011;
															var v4091 = v4035;
															var v4092 = v4034;
															var v4093 = v4033;
															var v4094 = f32();
															var v4095 = f32();
															var v4096 = f32();
															var v4097 = f32();
															var v4098 = f32();
															var v4099 = f32();
															var v4100 = f32();
															var v4101 = u32();
															var v4102 = u32();
															loop {
																let v4103 = v4084;
																let v4104 = v4085;
																let v4105 = v4086;
																let v4106 = v4087;
																let v4107 = v4088;
																let v4108 = v4089;
																let v4109 = v4090;
																let v4110 = v4091;
																let v4111 = v4092;
																let v4112 = v4093;
																let v4113 = v4103 * 2u;
																let v4114 = stack[v4113 * 4u + 64u];
																let v4115 = bitcast<f32>(v4114);
																let v4116 = stack[v4113 * 4u + 65u];
																let v4117 = bitcast<f32>(v4116);
																let v4118 = stack[v4113 * 4u + 66u];
																let v4119 = bitcast<f32>(v4118);
																let v4120 = stack[v4113 * 4u + 67u];
																let v4121 = bitcast<f32>(v4120);
																var v4122 = v4112;
																var v4123 = v4111;
																var v4124 = v4110;
																var v4125 = v4109;
																var v4126 = v4108;
																var v4127 = v4107;
																var v4128 = v4106;
																var v4129 = v4105;
																var v4130 = v4104;
																if (!((v4011 - ((v4035 * (v4119 * v4121)) + ((v4033 * (v4115 * v4121)) + (v4034 * (v4117 * v4121))))) <= v4083)) {
																	let v4131 = stack[v4113 * 4u + 71u];
																	let v4132 = stack[v4113 * 4u + 70u];
																	let v4133 = stack[v4113 * 4u + 69u];
																	let v4134 = stack[v4113 * 4u + 68u];
																	let v4135 = v4104 * 2u;
																	stack[v4135 * 4u + 64u] = bitcast<u32>(v4112);
																	stack[v4135 * 4u + 65u] = bitcast<u32>(v4111);
																	stack[v4135 * 4u + 66u] = bitcast<u32>(v4110);
																	stack[v4135 * 4u + 67u] = bitcast<u32>(v4109);
																	stack[v4135 * 4u + 68u] = bitcast<u32>(v4108);
																	stack[v4135 * 4u + 69u] = bitcast<u32>(v4107);
																	stack[v4135 * 4u + 70u] = bitcast<u32>(v4106);
																	stack[v4135 * 4u + 71u] = v4105;
																	v4122 = v4115;
																	v4123 = v4117;
																	v4124 = v4119;
																	v4125 = v4121;
																	v4126 = bitcast<f32>(v4134);
																	v4127 = bitcast<f32>(v4133);
																	v4128 = bitcast<f32>(v4132);
																	v4129 = v4131;
																	v4130 = (v4104 + 1u);
																}
																let v4136 = (v4103 + 1u);
																if (v4136 == v3642) {
																	v4094 = v4122;
																	v4095 = v4123;
																	v4096 = v4124;
																	v4097 = v4125;
																	v4098 = v4126;
																	v4099 = v4127;
																	v4100 = v4128;
																	v4101 = v4129;
																	v4102 = v4130;
																	break;
																}
																else {
																	v4084 = v4136;
																	v4085 = v4130;
																	v4086 = v4129;
																	v4087 = v4128;
																	v4088 = v4127;
																	v4089 = v4126;
																	v4090 = v4125;
																	v4091 = v4124;
																	v4092 = v4123;
																	v4093 = v4122;
																	continue;
																}
															}
															v4074 = v4102;
															v4075 = v4101;
															v4076 = v4100;
															v4077 = v4099;
															v4078 = v4098;
															v4079 = v4097;
															v4080 = v4096;
															v4081 = v4095;
															v4082 = v4094;
														}
														v4063 = v4075;
														v4064 = v4076;
														v4065 = v4077;
														v4066 = v4078;
														v4067 = v4079;
														v4068 = v4080;
														v4069 = v4081;
														v4070 = v4082;
														v4071 = v4074;
														v4072 = v4074;
														v4073 = (v4074 < 4u);
													}
													v4021 = v4063;
													v4022 = v4064;
													v4023 = v4065;
													v4024 = v4066;
													v4025 = v4067;
													v4026 = v4068;
													v4027 = v4069;
													v4028 = v4070;
													v4029 = v4071;
													v4030 = v4072;
													v4031 = v4073;
													v4032 = false;
												}
												var v4137 = v4021;
												var v4138 = v4022;
												var v4139 = v4023;
												var v4140 = v4024;
												var v4141 = v4025;
												var v4142 = v4026;
												var v4143 = v4027;
												var v4144 = v4028;
												var v4145 = v4029;
												var v4146 = v4030;
												var v4147 = v4031;
												if v4032 {
													let v4148 = colliders_[v3645 + 1u];
													let v4149 = (v3728 * 3u);
													let v4150 = v4148.x * 4u + v4149;
													let v4151 = pool_[v4150];
													let v4152 = pool_[v4150 + 1u];
													let v4153 = pool_[v4150 + 2u];
													let v4154 = ((v4152 | v4151) | v4153);
													var v4155 = v4015;
													var v4156 = v4014;
													var v4157 = v4013;
													var v4158 = v4011;
													if ((v4154 & 1073741823u) != 0u) {
														let v4159 = colliders_[v3645];
														let v4160 = (v3692 - (v4011 * v4015));
														let v4161 = (v3691 - (v4011 * v4014));
														let v4162 = (v3690 - (v4011 * v4013));
														let v4163 = v4159.z + v4149;
														let v4164 = pool_[v4163 * 4u];
														let v4165 = bitcast<f32>(v4164);
														let v4166 = pool_[v4163 * 4u + 1u];
														let v4167 = bitcast<f32>(v4166);
														let v4168 = pool_[v4163 * 4u + 2u];
														let v4169 = bitcast<f32>(v4168);
														let v4170 = ((((v3660 * v4165) + (v3663 * v4167)) + (v3667 * v4169)) - v4162);
														let v4171 = ((((v3661 * v4165) + (v3665 * v4167)) + (v3668 * v4169)) - v4161);
														let v4172 = ((((v3662 * v4165) + (v3666 * v4167)) + (v3670 * v4169)) - v4160);
														stack[0u] = bitcast<u32>(v4170);
														stack[1u] = bitcast<u32>(v4171);
														stack[2u] = bitcast<u32>(v4172);
														let v4173 = pool_[v4163 * 4u + 4u];
														let v4174 = bitcast<f32>(v4173);
														let v4175 = pool_[v4163 * 4u + 5u];
														let v4176 = bitcast<f32>(v4175);
														let v4177 = pool_[v4163 * 4u + 6u];
														let v4178 = bitcast<f32>(v4177);
														let v4179 = ((((v3660 * v4174) + (v3663 * v4176)) + (v3667 * v4178)) - v4162);
														let v4180 = ((((v3661 * v4174) + (v3665 * v4176)) + (v3668 * v4178)) - v4161);
														let v4181 = ((((v3662 * v4174) + (v3666 * v4176)) + (v3670 * v4178)) - v4160);
														stack[3u] = bitcast<u32>(v4179);
														stack[4u] = bitcast<u32>(v4180);
														stack[5u] = bitcast<u32>(v4181);
														let v4182 = pool_[v4163 * 4u + 8u];
														let v4183 = bitcast<f32>(v4182);
														let v4184 = pool_[v4163 * 4u + 9u];
														let v4185 = bitcast<f32>(v4184);
														let v4186 = pool_[v4163 * 4u + 10u];
														let v4187 = bitcast<f32>(v4186);
														let v4188 = ((((v3660 * v4183) + (v3663 * v4185)) + (v3667 * v4187)) - v4162);
														let v4189 = ((((v3661 * v4183) + (v3665 * v4185)) + (v3668 * v4187)) - v4161);
														let v4190 = ((((v3662 * v4183) + (v3666 * v4185)) + (v3670 * v4187)) - v4160);
														stack[6u] = bitcast<u32>(v4188);
														stack[7u] = bitcast<u32>(v4189);
														stack[8u] = bitcast<u32>(v4190);
														let v4191 = (v4179 - v4170);
														let v4192 = (v4180 - v4171);
														let v4193 = (v4181 - v4172);
														let v4194 = (v4188 - v4170);
														let v4195 = (v4189 - v4171);
														let v4196 = (v4190 - v4172);
														let v4197 = ((v4192 * v4196) - (v4193 * v4195));
														let v4198 = ((v4193 * v4194) - (v4191 * v4196));
														let v4199 = ((v4191 * v4195) - (v4192 * v4194));
														var v4200 = 1f;
														if v3727 {
															let v4201 = inverseSqrt((((v4199 * v4199) + ((v4197 * v4197) + (v4198 * v4198))) + 1e-30f));
															v4200 = ((v4015 * (v4199 * v4201)) + ((v4013 * (v4197 * v4201)) + (v4014 * (v4198 * v4201))));
														}
														var v4202 = v4013;
														var v4203 = v4014;
														var v4204 = v4015;
														if v3727 {
															let v4205 = inverseSqrt((((v4199 * v4199) + ((v4197 * v4197) + (v4198 * v4198))) + 1e-30f));
															let v4206 = select(1f, (-1f), (v4200 < 0f));
															v4202 = (v4206 * (v4197 * v4205));
															v4203 = (v4206 * (v4198 * v4205));
															v4204 = (v4206 * (v4199 * v4205));
														}
														let v4207 = (((v3660 * v4202) + (v3661 * v4203)) + (v3662 * v4204));
														let v4208 = (((v3663 * v4202) + (v3665 * v4203)) + (v3666 * v4204));
														let v4209 = (((v3667 * v4202) + (v3668 * v4203)) + (v3670 * v4204));
														let v4210 = (v4174 - v4165);
														let v4211 = (v4176 - v4167);
														let v4212 = (v4178 - v4169);
														let v4213 = (v4183 - v4165);
														let v4214 = (v4185 - v4167);
														let v4215 = (v4187 - v4169);
														let v4216 = sqrt(((v4209 * v4209) + ((v4207 * v4207) + (v4208 * v4208))));
														let v4217 = select(v4216, (-v4216), (((((v4210 * v4214) - (v4211 * v4213)) * v4209) + ((((v4211 * v4215) - (v4212 * v4214)) * v4207) + (((v4212 * v4213) - (v4210 * v4215)) * v4208))) < 0f));
														let v4218 = (v4217 * 0.001953125f);
														let v4219 = (!(v4018 == 0f));
														let v4220 = (1f / (((v4197 * v4202) + (v4198 * v4203)) + (v4199 * v4204)));
														var v4221 = 0u;
														var v4222 = f32();
														var v4223 = f32();
														var v4224 = f32();
														var v4225 = f32();
														var v4226 = f32();
														var v4227 = f32();
														var v4228 = f32();
														var v4229 = f32();
														var v4230 = u32();
														loop {
															let v4231 = v4221;
															let v4232 = v4222;
															let v4233 = v4223;
															let v4234 = v4224;
															let v4235 = v4225;
															var v4236 = u32();
															var v4237 = v4235;
															var v4238 = v4234;
															var v4239 = v4233;
															var v4240 = v4232;
															var v4241 = true;
															if (v4231 != 3u) {
																let v4242 = (v4231 + 1u);
																let v4243 = v4150 + v4231;
																let v4244 = pool_[v4243];
																let v4245 = f32(i32(u32(i32((v4244 << 22u)) >> 22u)));
																let v4246 = f32(i32(u32(i32((v4244 << 12u)) >> 22u)));
																let v4247 = f32(i32(u32(i32((v4244 << 2u)) >> 22u)));
																let v4248 = (v4218 * ((v3674 * v4247) + ((v3672 * v4245) + (v3673 * v4246))));
																let v4249 = (v4218 * ((v3678 * v4247) + ((v3676 * v4245) + (v3677 * v4246))));
																let v4250 = (v4218 * ((v3682 * v4247) + ((v3679 * v4245) + (v3681 * v4246))));
																let v4251 = v4231 * 3u;
																stack[v4251 + 9u] = bitcast<u32>(v4248);
																stack[v4251 + 10u] = bitcast<u32>(v4249);
																stack[v4251 + 11u] = bitcast<u32>(v4250);
																let v4252 = (v4219 | (!(((v4250 * v4250) + ((v4248 * v4248) + (v4249 * v4249))) > 0.09f)));
																let v4253 = (!v4252);
																var v4254 = v4011;
																var v4255 = v4013;
																var v4256 = v4014;
																var v4257 = v4015;
																if v4252 {
																	let v4258 = ((v4231 + 2u) % 3u) * 3u;
																	let v4259 = stack[v4258];
																	let v4260 = stack[v4258 + 1u];
																	let v4261 = stack[v4258 + 2u];
																	let v4262 = select(v4242, 0u, (v4242 == 3u)) * 3u;
																	let v4263 = stack[v4262];
																	let v4264 = bitcast<f32>(v4263);
																	let v4265 = stack[v4262 + 1u];
																	let v4266 = bitcast<f32>(v4265);
																	let v4267 = stack[v4262 + 2u];
																	let v4268 = bitcast<f32>(v4267);
																	let v4269 = (bitcast<f32>(v4259) - v4264);
																	let v4270 = (bitcast<f32>(v4260) - v4266);
																	let v4271 = (bitcast<f32>(v4261) - v4268);
																	let v4272 = (v4220 * ((v4203 * v4271) - (v4204 * v4270)));
																	let v4273 = (v4220 * ((v4204 * v4269) - (v4202 * v4271)));
																	let v4274 = (v4220 * ((v4202 * v4270) - (v4203 * v4269)));
																	let v4275 = v4231 * 3u;
																	stack[v4275 + 18u] = bitcast<u32>(v4272);
																	stack[v4275 + 19u] = bitcast<u32>(v4273);
																	stack[v4275 + 20u] = bitcast<u32>(v4274);
																	local2[v4231] = bitcast<u32>((-((v4268 * v4274) + ((v4264 * v4272) + (v4266 * v4273)))));
																	v4254 = v4232;
																	v4255 = v4233;
																	v4256 = v4234;
																	v4257 = v4235;
																}
																v4236 = v4242;
																v4237 = v4257;
																v4238 = v4256;
																v4239 = v4255;
																v4240 = v4254;
																v4241 = v4253;
															}
															if v4241 {
																v4226 = v4237;
																v4227 = v4238;
																v4228 = v4239;
																v4229 = v4240;
																v4230 = v4231;
																break;
															}
															else {
																v4221 = v4236;
																v4222 = v4240;
																v4223 = v4239;
																v4224 = v4238;
																v4225 = v4237;
																continue;
															}
														}
														var v4276 = v4226;
														var v4277 = v4227;
														var v4278 = v4228;
														var v4279 = v4229;
														if (v4230 > 2u) {
															var v4280 = 0u;
															var v4281 = 0f;
															var v4282 = 0f;
															var v4283 = 0f;
															var v4284 = 0f;
															var v4285 = f32();
															var v4286 = f32();
															var v4287 = f32();
															var v4288 = f32();
															loop {
																let v4289 = v4280;
																let v4290 = v4281;
																let v4291 = v4282;
																let v4292 = v4283;
																let v4293 = v4284;
																let v4294 = (v4289 + 1u);
																let v4295 = (v4294 == 3u);
																let v4296 = select(v4294, 0u, v4295);
																let v4297 = v4289 * 3u;
																let v4298 = stack[v4297];
																let v4299 = stack[v4297 + 1u];
																let v4300 = stack[v4297 + 2u];
																let v4301 = v4296 * 3u;
																let v4302 = stack[v4301];
																let v4303 = stack[v4301 + 1u];
																let v4304 = stack[v4301 + 2u];
																let v4305 = (bitcast<f32>(v4298) - bitcast<f32>(v4302));
																let v4306 = (bitcast<f32>(v4299) - bitcast<f32>(v4303));
																let v4307 = (bitcast<f32>(v4300) - bitcast<f32>(v4304));
																let v4308 = v4289 * 3u;
																let v4309 = stack[v4308 + 9u];
																let v4310 = stack[v4308 + 10u];
																let v4311 = stack[v4308 + 11u];
																let v4312 = v4296 * 3u;
																let v4313 = stack[v4312 + 9u];
																let v4314 = stack[v4312 + 10u];
																let v4315 = stack[v4312 + 11u];
																let v4316 = (((v4305 * (bitcast<f32>(v4309) - bitcast<f32>(v4313))) + (v4306 * (bitcast<f32>(v4310) - bitcast<f32>(v4314)))) + (v4307 * (bitcast<f32>(v4311) - bitcast<f32>(v4315))));
																let v4317 = ((v4316 * 0.5f) * min(max((4f - ((abs(v4316) * 4f) / (sqrt((((v4305 * v4305) + (v4306 * v4306)) + (v4307 * v4307))) * 0.7f))), 0f), 1f));
																let v4318 = local2[v4289];
																let v4319 = bitcast<f32>(v4318);
																let v4320 = local2[v4296];
																let v4321 = bitcast<f32>(v4320);
																let v4322 = (v4290 + ((v4319 * v4321) * v4317));
																let v4323 = v4289 * 3u;
																let v4324 = stack[v4323 + 18u];
																let v4325 = stack[v4323 + 19u];
																let v4326 = stack[v4323 + 20u];
																let v4327 = v4296 * 3u;
																let v4328 = stack[v4327 + 18u];
																let v4329 = stack[v4327 + 19u];
																let v4330 = stack[v4327 + 20u];
																let v4331 = (v4291 + (((v4321 * bitcast<f32>(v4324)) + (v4319 * bitcast<f32>(v4328))) * v4317));
																let v4332 = (v4292 + (((v4321 * bitcast<f32>(v4325)) + (v4319 * bitcast<f32>(v4329))) * v4317));
																let v4333 = (v4293 + (((v4321 * bitcast<f32>(v4326)) + (v4319 * bitcast<f32>(v4330))) * v4317));
																if v4295 {
																	v4285 = v4322;
																	v4286 = v4331;
																	v4287 = v4332;
																	v4288 = v4333;
																	break;
																}
																else {
																	v4280 = v4294;
																	v4281 = v4322;
																	v4282 = v4331;
																	v4283 = v4332;
																	v4284 = v4333;
																	continue;
																}
															}
															var v4334 = v4015;
															var v4335 = v4014;
															var v4336 = v4013;
															var v4337 = v4011;
															if (!(v4285 >= 0f)) {
																let v4338 = min(max((((v4285 * 2f) / v139) + 2f), 0f), 1f);
																let v4339 = ((v4204 * v4288) + ((v4203 * v4287) + (v4202 * v4286)));
																let v4340 = (v4202 - ((v4286 - (v4202 * v4339)) * v4338));
																let v4341 = (v4203 - ((v4287 - (v4203 * v4339)) * v4338));
																let v4342 = (v4204 - ((v4288 - (v4204 * v4339)) * v4338));
																let v4343 = inverseSqrt((((v4342 * v4342) + ((v4340 * v4340) + (v4341 * v4341))) + 1e-30f));
																v4334 = (v4342 * v4343);
																v4335 = (v4341 * v4343);
																v4336 = (v4340 * v4343);
																v4337 = (v4011 + (abs(v4200) * min((-v4285), v139)));
															}
															v4276 = v4334;
															v4277 = v4335;
															v4278 = v4336;
															v4279 = v4337;
														}
														v4155 = v4276;
														v4156 = v4277;
														v4157 = v4278;
														v4158 = v4279;
													}
													var v4344 = u32();
													var v4345 = f32();
													var v4346 = f32();
													var v4347 = f32();
													var v4348 = f32();
													var v4349 = f32();
													var v4350 = f32();
													var v4351 = f32();
													var v4352 = u32();
													var v4353 = u32();
													var v4354 = v4031;
													var v4355 = true;
													if v3736 {
														let v4356 = colliders_[v3645];
														let v4357 = v4356.z + v4149;
														let v4358 = ((v3662 * v4015) + ((v3660 * v4013) + (v3661 * v4014)));
														let v4359 = ((v3666 * v4015) + ((v3663 * v4013) + (v3665 * v4014)));
														let v4360 = ((v3670 * v4015) + ((v3667 * v4013) + (v3668 * v4014)));
														let v4361 = pool_[v4357 * 4u];
														let v4362 = bitcast<f32>(v4361);
														let v4363 = pool_[v4357 * 4u + 1u];
														let v4364 = bitcast<f32>(v4363);
														let v4365 = pool_[v4357 * 4u + 2u];
														let v4366 = bitcast<f32>(v4365);
														let v4367 = pool_[v4357 * 4u + 4u];
														let v4368 = pool_[v4357 * 4u + 5u];
														let v4369 = pool_[v4357 * 4u + 6u];
														let v4370 = (bitcast<f32>(v4367) - v4362);
														let v4371 = (bitcast<f32>(v4368) - v4364);
														let v4372 = (bitcast<f32>(v4369) - v4366);
														let v4373 = pool_[v4357 * 4u + 8u];
														let v4374 = pool_[v4357 * 4u + 9u];
														let v4375 = pool_[v4357 * 4u + 10u];
														let v4376 = (bitcast<f32>(v4373) - v4362);
														let v4377 = (bitcast<f32>(v4374) - v4364);
														let v4378 = (bitcast<f32>(v4375) - v4366);
														let v4379 = (((v4360 * ((v4370 * v4377) - (v4371 * v4376))) + ((v4358 * ((v4371 * v4378) - (v4372 * v4377))) + (v4359 * ((v4372 * v4376) - (v4370 * v4378))))) < 0f);
														var v4380 = 0f;
														var v4381 = 0u;
														var v4382 = f32();
														loop {
															let v4383 = v4380;
															let v4384 = v4381;
															let v4385 = (v4384 + v4149);
															let v4386 = (v4384 + 1u);
															let v4387 = (v4386 == 3u);
															let v4388 = (select(v4386, 0u, v4387) + v4149);
															let v4389 = v4356.z + v4388;
															let v4390 = pool_[v4389 * 4u];
															let v4391 = pool_[v4389 * 4u + 1u];
															let v4392 = pool_[v4389 * 4u + 2u];
															let v4393 = v4356.z + v4385;
															let v4394 = pool_[v4393 * 4u];
															let v4395 = pool_[v4393 * 4u + 1u];
															let v4396 = pool_[v4393 * 4u + 2u];
															let v4397 = (bitcast<f32>(v4390) - bitcast<f32>(v4394));
															let v4398 = (bitcast<f32>(v4391) - bitcast<f32>(v4395));
															let v4399 = (bitcast<f32>(v4392) - bitcast<f32>(v4396));
															let v4400 = v4148.x * 4u + v4385;
															let v4401 = pool_[v4400];
															let v4402 = v4148.x * 4u + v4388;
															let v4403 = pool_[v4402];
															let v4404 = ((v4397 * f32(i32((u32(i32((v4401 << 22u)) >> 22u) - u32(i32((v4403 << 22u)) >> 22u))))) + (v4398 * f32(i32((u32(i32((v4401 << 12u)) >> 22u) - u32(i32((v4403 << 12u)) >> 22u))))));
															let v4405 = ((v4399 * f32(i32((u32(i32((v4401 << 2u)) >> 22u) - u32(i32((v4403 << 2u)) >> 22u))))) + v4404);
															let v4406 = max(v4383, (select(v4405, (-v4405), v4379) / (((((v4397 * v4397) + (v4398 * v4398)) + (v4399 * v4399)) * 512f) + 1e-36f)));
															if v4387 {
																v4382 = v4406;
																break;
															}
															else {
																v4380 = v4406;
																v4381 = v4386;
																continue;
															}
														}
														let v4407 = colliders_[v3645 + 25u];
														var v4408 = u32();
														var v4409 = f32();
														var v4410 = f32();
														var v4411 = f32();
														var v4412 = f32();
														var v4413 = f32();
														var v4414 = f32();
														var v4415 = f32();
														var v4416 = u32();
														var v4417 = v3642;
														var v4418 = v4031;
														if (!(bitcast<f32>(v4407.y) > 0f)) {
															let v4419 = (v4382 / sqrt(((v4360 * v4360) + ((v4358 * v4358) + (v4359 * v4359)))));
															let v4420 = select(0f, (-sqrt(v4419)), ((v104 * v4419) > 0.25f));
															let v4421 = (v4015 * v4420);
															let v4422 = (v4014 * v4420);
															let v4423 = (v4013 * v4420);
															let v4424 = colliders_[v3645 + 26u];
															let v4425 = (v136 * bitcast<f32>(v4424.y));
															let v4426 = (v136 * bitcast<f32>(v4424.z));
															let v4427 = (v136 * bitcast<f32>(v4424.w));
															let v4428 = select((v4427 * 1e+06f), v4427, v137);
															let v4429 = (v4158 + (v104 * min((((((v4425 + v4426) + v4428) * 0.7853982f) / (((v4425 * v4428) + ((v4425 * v4426) + (v4426 * v4428))) + 1e-20f)) * 0.03f), 0.1f)));
															let v4430 = (((v3649 * v4157) + (v3653 * v4156)) + (v3656 * v4155));
															let v4431 = (((v3650 * v4157) + (v3654 * v4156)) + (v3657 * v4155));
															let v4432 = (((v3652 * v4157) + (v3655 * v4156)) + (v3658 * v4155));
															let v4433 = ((v3656 * v4421) + ((v3649 * v4423) + (v3653 * v4422)));
															let v4434 = ((v3657 * v4421) + ((v3650 * v4423) + (v3654 * v4422)));
															let v4435 = ((v3658 * v4421) + ((v3652 * v4423) + (v3655 * v4422)));
															let v4436 = ((v3728 << 12u) | v3644);
															var v4437 = 0u;
															var v4438 = true;
															if (v3642 != 0u) {
																let v4439 = (!(((v4435 * v4435) + ((v4433 * v4433) + (v4434 * v4434))) == 0f));
																let v4440 = (v4430 * v4429);
																let v4441 = (v4431 * v4429);
																let v4442 = (v4432 * v4429);
																var v4443 = 0u;
																var v4444 = bool();
																var v4445 = u32();
																loop {
																	let v4446 = v4443;
																	let v4447 = v4446 * 2u;
																	let v4448 = stack[v4447 * 4u + 67u];
																	let v4449 = bitcast<f32>(v4448);
																	var v4450 = u32();
																	var v4451 = true;
																	var v4452 = v4446;
																	var v4453 = true;
																	if (v4449 <= v4429) {
																		let v4454 = stack[v4447 * 4u + 64u];
																		let v4455 = bitcast<f32>(v4454);
																		let v4456 = stack[v4447 * 4u + 65u];
																		let v4457 = bitcast<f32>(v4456);
																		let v4458 = stack[v4447 * 4u + 66u];
																		let v4459 = bitcast<f32>(v4458);
																		let v4460 = (((v4430 * v4455) + (v4431 * v4457)) + (v4432 * v4459));
																		var v4461 = bool();
																		var v4462 = false;
																		var v4463 = true;
																		if v4439 {
																			var v4464 = bool();
																			var v4465 = false;
																			if (!(v4460 > 0.48f)) {
																				v4464 = ((v4449 - ((v4442 * v4459) + ((v4440 * v4455) + (v4441 * v4457)))) <= (abs(v4449) * 0.3f));
																				v4465 = true;
																			}
																			v4461 = v4464;
																			v4462 = v4465;
																			v4463 = false;
																		}
																		var v4466 = v4461;
																		var v4467 = v4462;
																		if v4463 {
																			v4466 = (v4460 > 0.95f);
																			v4467 = true;
																		}
																		var v4468 = u32();
																		var v4469 = v4463;
																		var v4470 = true;
																		if v4467 {
																			var v4471 = u32();
																			var v4472 = false;
																			var v4473 = true;
																			if (!v4466) {
																				let v4474 = (v4446 + 1u);
																				v4471 = v4474;
																				v4472 = true;
																				v4473 = (v4474 == v3642);
																			}
																			v4468 = v4471;
																			v4469 = v4472;
																			v4470 = v4473;
																		}
																		v4450 = v4468;
																		v4451 = v4469;
																		v4452 = v3642;
																		v4453 = v4470;
																	}
																	if v4453 {
																		v4444 = v4451;
																		v4445 = v4452;
																		break;
																	}
																	else {
																		v4443 = v4450;
																		continue;
																	}
																}
																v4437 = v4445;
																v4438 = v4444;
															}
															var v4475 = u32();
															var v4476 = f32();
															var v4477 = f32();
															var v4478 = f32();
															var v4479 = f32();
															var v4480 = f32();
															var v4481 = f32();
															var v4482 = f32();
															var v4483 = u32();
															var v4484 = v3642;
															var v4485 = v4031;
															if v4438 {
																var v4486 = v4437;
																var v4487 = v4436;
																var v4488 = v4435;
																var v4489 = v4434;
																var v4490 = v4433;
																var v4491 = v4429;
																var v4492 = v4432;
																var v4493 = v4431;
																var v4494 = v4430;
																if (v4437 < v3642) {
																	let v4495 = (abs(v4429) * 0.3f);
																	var v4496 = v4437;
																	var v4497 = v4437;
																	var v4498 = v4436;
																	var v4499 = v4435;
																	var v4500 = v4434;
																	var v4501 = v4433;
																	var v4502 = v4429;
																	var v4503 = v4432;
																	var v4504 = v4431;
																	var v4505 = v4430;
																	var v4506 = f32();
																	var v4507 = f32();
																	var v4508 = f32();
																	var v4509 = f32();
																	var v4510 = f32();
																	var v4511 = f32();
																	var v4512 = f32();
																	var v4513 = u32();
																	var v4514 = u32();
																	loop {
																		let v4515 = v4496;
																		let v4516 = v4497;
																		let v4517 = v4498;
																		let v4518 = v4499;
																		let v4519 = v4500;
																		let v4520 = v4501;
																		let v4521 = v4502;
																		let v4522 = v4503;
																		let v4523 = v4504;
																		let v4524 = v4505;
																		let v4525 = v4515 * 2u;
																		let v4526 = stack[v4525 * 4u + 64u];
																		let v4527 = bitcast<f32>(v4526);
																		let v4528 = stack[v4525 * 4u + 65u];
																		let v4529 = bitcast<f32>(v4528);
																		let v4530 = stack[v4525 * 4u + 66u];
																		let v4531 = bitcast<f32>(v4530);
																		let v4532 = stack[v4525 * 4u + 67u];
																		let v4533 = bitcast<f32>(v4532);
																		let v4534 = stack[v4525 * 4u + 68u];
																		let v4535 = bitcast<f32>(v4534);
																		let v4536 = stack[v4525 * 4u + 69u];
																		let v4537 = bitcast<f32>(v4536);
																		let v4538 = stack[v4525 * 4u + 70u];
																		let v4539 = bitcast<f32>(v4538);
																		let v4540 = stack[v4525 * 4u + 71u];
																		let v4541 = (((v4430 * v4527) + (v4431 * v4529)) + (v4432 * v4531));
																		var v4542 = bool();
																		var v4543 = false;
																		var v4544 = true;
																		if (!((((v4535 * v4535) + (v4537 * v4537)) + (v4539 * v4539)) == 0f)) {
																			var v4545 = bool();
																			var v4546 = false;
																			if (!(v4541 > 0.48f)) {
																				v4545 = ((v4429 - ((v4432 * (v4531 * v4533)) + ((v4430 * (v4527 * v4533)) + (v4431 * (v4529 * v4533))))) <= v4495);
																				v4546 = true;
																			}
																			v4542 = v4545;
																			v4543 = v4546;
																			v4544 = false;
																		}
																		var v4547 = v4542;
																		var v4548 = v4543;
																		if v4544 {
																			v4547 = (v4541 > 0.95f);
																			v4548 = true;
																		}
																		var v4549 = v4524;
																		var v4550 = v4523;
																		var v4551 = v4522;
																		var v4552 = v4521;
																		var v4553 = v4520;
																		var v4554 = v4519;
																		var v4555 = v4518;
																		var v4556 = v4517;
																		var v4557 = v4516;
																		if v4548 {
																			var v4558 = v4516;
																			var v4559 = v4517;
																			var v4560 = v4518;
																			var v4561 = v4519;
																			var v4562 = v4520;
																			var v4563 = v4521;
																			var v4564 = v4522;
																			var v4565 = v4523;
																			var v4566 = v4524;
																			if (!v4547) {
																				let v4567 = v4516 * 2u;
																				stack[v4567 * 4u + 64u] = bitcast<u32>(v4524);
																				stack[v4567 * 4u + 65u] = bitcast<u32>(v4523);
																				stack[v4567 * 4u + 66u] = bitcast<u32>(v4522);
																				stack[v4567 * 4u + 67u] = bitcast<u32>(v4521);
																				stack[v4567 * 4u + 68u] = bitcast<u32>(v4520);
																				stack[v4567 * 4u + 69u] = bitcast<u32>(v4519);
																				stack[v4567 * 4u + 70u] = bitcast<u32>(v4518);
																				stack[v4567 * 4u + 71u] = v4517;
																				v4558 = (v4516 + 1u);
																				v4559 = v4540;
																				v4560 = v4539;
																				v4561 = v4537;
																				v4562 = v4535;
																				v4563 = v4533;
																				v4564 = v4531;
																				v4565 = v4529;
																				v4566 = v4527;
																			}
																			v4549 = v4566;
																			v4550 = v4565;
																			v4551 = v4564;
																			v4552 = v4563;
																			v4553 = v4562;
																			v4554 = v4561;
																			v4555 = v4560;
																			v4556 = v4559;
																			v4557 = v4558;
																		}
																		let v4568 = (v4515 + 1u);
																		if (v4568 == v3642) {
																			v4506 = v4549;
																			v4507 = v4550;
																			v4508 = v4551;
																			v4509 = v4552;
																			v4510 = v4553;
																			v4511 = v4554;
																			v4512 = v4555;
																			v4513 = v4556;
																			v4514 = v4557;
																			break;
																		}
																		else {
																			v4496 = v4568;
																			v4497 = v4557;
																			v4498 = v4556;
																			v4499 = v4555;
																			v4500 = v4554;
																			v4501 = v4553;
																			v4502 = v4552;
																			v4503 = v4551;
																			v4504 = v4550;
																			v4505 = v4549;
																			continue;
																		}
																	}
																	v4486 = v4514;
																	v4487 = v4513;
																	v4488 = v4512;
																	v4489 = v4511;
																	v4490 = v4510;
																	v4491 = v4509;
																	v4492 = v4508;
																	v4493 = v4507;
																	v4494 = v4506;
																}
																v4475 = v4487;
																v4476 = v4488;
																v4477 = v4489;
																v4478 = v4490;
																v4479 = v4491;
																v4480 = v4492;
																v4481 = v4493;
																v4482 = v4494;
																v4483 = v4486;
																v4484 = v4486;
																v4485 = (v4486 < 4u);
															}
															v4408 = v4475;
															v4409 = v4476;
															v4410 = v4477;
															v4411 = v4478;
															v4412 = v4479;
															v4413 = v4480;
															v4414 = v4481;
															v4415 = v4482;
															v4416 = v4483;
															v4417 = v4484;
															v4418 = v4485;
														}
														v4344 = v4408;
														v4345 = v4409;
														v4346 = v4410;
														v4347 = v4411;
														v4348 = v4412;
														v4349 = v4413;
														v4350 = v4414;
														v4351 = v4415;
														v4352 = v4416;
														v4353 = v4417;
														v4354 = v4418;
														v4355 = false;
													}
													var v4569 = v4344;
													var v4570 = v4345;
													var v4571 = v4346;
													var v4572 = v4347;
													var v4573 = v4348;
													var v4574 = v4349;
													var v4575 = v4350;
													var v4576 = v4351;
													var v4577 = v4352;
													var v4578 = v4353;
													var v4579 = v4354;
													if v4355 {
														let v4580 = colliders_[v3645];
														var v4581 = f32();
														var v4582 = f32();
														var v4583 = f32();
														var v4584 = f32();
														var v4585 = f32();
														var v4586 = f32();
														var v4587 = f32();
														var v4588 = f32();
														var v4589 = f32();
														var v4590 = f32();
														var v4591 = f32();
														var v4592 = f32();
														var v4593 = f32();
														var v4594 = true;
														if ((v4154 & 1073741824u) != 0u) {
															let v4595 = (v4011 * v4013);
															let v4596 = (v4011 * v4014);
															let v4597 = (v4011 * v4015);
															let v4598 = v4580.z + v4149;
															let v4599 = pool_[v4598 * 4u];
															let v4600 = bitcast<f32>(v4599);
															let v4601 = pool_[v4598 * 4u + 1u];
															let v4602 = bitcast<f32>(v4601);
															let v4603 = pool_[v4598 * 4u + 2u];
															let v4604 = bitcast<f32>(v4603);
															let v4605 = pool_[v4598 * 4u + 4u];
															let v4606 = bitcast<f32>(v4605);
															let v4607 = pool_[v4598 * 4u + 5u];
															let v4608 = bitcast<f32>(v4607);
															let v4609 = pool_[v4598 * 4u + 6u];
															let v4610 = bitcast<f32>(v4609);
															let v4611 = pool_[v4598 * 4u + 8u];
															let v4612 = bitcast<f32>(v4611);
															let v4613 = pool_[v4598 * 4u + 9u];
															let v4614 = bitcast<f32>(v4613);
															let v4615 = pool_[v4598 * 4u + 10u];
															let v4616 = bitcast<f32>(v4615);
															var v4617 = v4600;
															var v4618 = v4602;
															var v4619 = v4604;
															var v4620 = v4606;
															var v4621 = v4608;
															var v4622 = v4610;
															var v4623 = v4612;
															var v4624 = v4614;
															var v4625 = v4616;
															if v3711 {
																let v4626 = colliders_[v3645 + 2u];
																let v4627 = v4626.x + v4149;
																let v4628 = pool_[v4627 * 4u];
																let v4629 = pool_[v4627 * 4u + 1u];
																let v4630 = pool_[v4627 * 4u + 2u];
																let v4631 = pool_[v4627 * 4u + 4u];
																let v4632 = pool_[v4627 * 4u + 5u];
																let v4633 = pool_[v4627 * 4u + 6u];
																let v4634 = pool_[v4627 * 4u + 8u];
																let v4635 = pool_[v4627 * 4u + 9u];
																let v4636 = pool_[v4627 * 4u + 10u];
																v4617 = (v4600 - (v3693 * bitcast<f32>(v4628)));
																v4618 = (v4602 - (v3693 * bitcast<f32>(v4629)));
																v4619 = (v4604 - (v3693 * bitcast<f32>(v4630)));
																v4620 = (v4606 - (v3693 * bitcast<f32>(v4631)));
																v4621 = (v4608 - (v3693 * bitcast<f32>(v4632)));
																v4622 = (v4610 - (v3693 * bitcast<f32>(v4633)));
																v4623 = (v4612 - (v3693 * bitcast<f32>(v4634)));
																v4624 = (v4614 - (v3693 * bitcast<f32>(v4635)));
																v4625 = (v4616 - (v3693 * bitcast<f32>(v4636)));
															}
															let v4637 = (v3692 - v4597);
															let v4638 = (v3691 - v4596);
															let v4639 = (v3690 - v4595);
															let v4640 = ((((v3660 * v4617) + (v3663 * v4618)) + (v3667 * v4619)) - v4639);
															let v4641 = ((((v3661 * v4617) + (v3665 * v4618)) + (v3668 * v4619)) - v4638);
															let v4642 = ((((v3662 * v4617) + (v3666 * v4618)) + (v3670 * v4619)) - v4637);
															let v4643 = ((((v3660 * v4620) + (v3663 * v4621)) + (v3667 * v4622)) - v4639);
															let v4644 = ((((v3661 * v4620) + (v3665 * v4621)) + (v3668 * v4622)) - v4638);
															let v4645 = ((((v3662 * v4620) + (v3666 * v4621)) + (v3670 * v4622)) - v4637);
															let v4646 = ((((v3660 * v4623) + (v3663 * v4624)) + (v3667 * v4625)) - v4639);
															let v4647 = ((((v3661 * v4623) + (v3665 * v4624)) + (v3668 * v4625)) - v4638);
															let v4648 = ((((v3662 * v4623) + (v3666 * v4624)) + (v3670 * v4625)) - v4637);
															let v4649 = (v4011 * 0.01f);
															var v4650 = v4642;
															var v4651 = v4641;
															var v4652 = v4640;
															if (i32(v4151) <= i32(4294967295u)) {
																let v4653 = (v4643 - v4640);
																let v4654 = (v4644 - v4641);
																let v4655 = (v4645 - v4642);
																let v4656 = inverseSqrt((((v4655 * v4655) + ((v4653 * v4653) + (v4654 * v4654))) + 1e-30f));
																let v4657 = (v4653 * v4656);
																let v4658 = (v4654 * v4656);
																let v4659 = (v4655 * v4656);
																v4650 = ((v4640 * v4658) - (v4641 * v4657));
																v4651 = ((v4642 * v4657) - (v4640 * v4659));
																v4652 = ((v4641 * v4659) - (v4642 * v4658));
															}
															var v4660 = 0u;
															if ((v4151 & 1073741824u) != 0u) {
																v4660 = u32((sqrt(((v4650 * v4650) + ((v4651 * v4651) + (v4652 * v4652)))) < v4649));
															}
															var v4661 = v4645;
															var v4662 = v4644;
															var v4663 = v4643;
															if (i32(v4152) <= i32(4294967295u)) {
																let v4664 = (v4646 - v4643);
																let v4665 = (v4647 - v4644);
																let v4666 = (v4648 - v4645);
																let v4667 = inverseSqrt((((v4666 * v4666) + ((v4664 * v4664) + (v4665 * v4665))) + 1e-30f));
																let v4668 = (v4664 * v4667);
																let v4669 = (v4665 * v4667);
																let v4670 = (v4666 * v4667);
																v4661 = ((v4643 * v4669) - (v4644 * v4668));
																v4662 = ((v4645 * v4668) - (v4643 * v4670));
																v4663 = ((v4644 * v4670) - (v4645 * v4669));
															}
															var v4671 = v4660;
															if ((v4152 & 1073741824u) != 0u) {
																v4671 = (v4660 | u32((sqrt(((v4661 * v4661) + ((v4662 * v4662) + (v4663 * v4663)))) < v4649)));
															}
															var v4672 = v4648;
															var v4673 = v4647;
															var v4674 = v4646;
															if (i32(v4153) <= i32(4294967295u)) {
																let v4675 = (v4640 - v4646);
																let v4676 = (v4641 - v4647);
																let v4677 = (v4642 - v4648);
																let v4678 = inverseSqrt((((v4677 * v4677) + ((v4675 * v4675) + (v4676 * v4676))) + 1e-30f));
																let v4679 = (v4675 * v4678);
																let v4680 = (v4676 * v4678);
																let v4681 = (v4677 * v4678);
																v4672 = ((v4646 * v4680) - (v4647 * v4679));
																v4673 = ((v4648 * v4679) - (v4646 * v4681));
																v4674 = ((v4647 * v4681) - (v4648 * v4680));
															}
															var v4682 = v4671;
															if ((v4153 & 1073741824u) != 0u) {
																v4682 = (v4671 | u32((sqrt(((v4672 * v4672) + ((v4673 * v4673) + (v4674 * v4674)))) < v4649)));
															}
															var v4683 = v4015;
															var v4684 = v4014;
															var v4685 = v4013;
															var v4686 = v4011;
															if (v4682 != 0u) {
																let v4687 = (v4643 - v4640);
																let v4688 = (v4644 - v4641);
																let v4689 = (v4645 - v4642);
																let v4690 = (v4646 - v4640);
																let v4691 = (v4647 - v4641);
																let v4692 = (v4648 - v4642);
																let v4693 = ((v4688 * v4692) - (v4689 * v4691));
																let v4694 = ((v4689 * v4690) - (v4687 * v4692));
																let v4695 = ((v4687 * v4691) - (v4688 * v4690));
																let v4696 = inverseSqrt((((v4695 * v4695) + ((v4693 * v4693) + (v4694 * v4694))) + 1e-30f));
																let v4697 = (v4693 * v4696);
																let v4698 = (v4694 * v4696);
																let v4699 = (v4695 * v4696);
																let v4700 = ((v4597 * v4699) + ((v4595 * v4697) + (v4596 * v4698)));
																let v4701 = (v4595 - (v4697 * v4700));
																let v4702 = (v4596 - (v4698 * v4700));
																let v4703 = (v4597 - (v4699 * v4700));
																let v4704 = (v4595 + (v4701 * 2f));
																let v4705 = (v4596 + (v4702 * 2f));
																let v4706 = (v4597 + (v4703 * 2f));
																let v4707 = (v4595 + (v4701 * 8f));
																let v4708 = (v4596 + (v4702 * 8f));
																let v4709 = (v4597 + (v4703 * 8f));
																let v4710 = inverseSqrt((((v4709 * v4709) + ((v4707 * v4707) + (v4708 * v4708))) + 1e-30f));
																v4683 = (v4710 * v4709);
																v4684 = (v4710 * v4708);
																v4685 = (v4710 * v4707);
																v4686 = sqrt(((v4706 * v4706) + ((v4704 * v4704) + (v4705 * v4705))));
															}
															v4581 = v4683;
															v4582 = v4684;
															v4583 = v4685;
															v4584 = v4686;
															v4585 = v4600;
															v4586 = v4602;
															v4587 = v4604;
															v4588 = v4606;
															v4589 = v4608;
															v4590 = v4610;
															v4591 = v4612;
															v4592 = v4614;
															v4593 = v4616;
															v4594 = false;
														}
														var v4711 = v4593;
														var v4712 = v4592;
														var v4713 = v4591;
														var v4714 = v4590;
														var v4715 = v4589;
														var v4716 = v4588;
														var v4717 = v4587;
														var v4718 = v4586;
														var v4719 = v4585;
														var v4720 = v4584;
														var v4721 = v4583;
														var v4722 = v4582;
														var v4723 = v4581;
														if v4594 {
															let v4724 = v4580.z + v4149;
															let v4725 = pool_[v4724 * 4u];
															let v4726 = pool_[v4724 * 4u + 1u];
															let v4727 = pool_[v4724 * 4u + 2u];
															let v4728 = pool_[v4724 * 4u + 4u];
															let v4729 = pool_[v4724 * 4u + 5u];
															let v4730 = pool_[v4724 * 4u + 6u];
															let v4731 = pool_[v4724 * 4u + 8u];
															let v4732 = pool_[v4724 * 4u + 9u];
															let v4733 = pool_[v4724 * 4u + 10u];
															v4711 = bitcast<f32>(v4733);
															v4712 = bitcast<f32>(v4732);
															v4713 = bitcast<f32>(v4731);
															v4714 = bitcast<f32>(v4730);
															v4715 = bitcast<f32>(v4729);
															v4716 = bitcast<f32>(v4728);
															v4717 = bitcast<f32>(v4727);
															v4718 = bitcast<f32>(v4726);
															v4719 = bitcast<f32>(v4725);
															v4720 = v4011;
															v4721 = v4013;
															v4722 = v4014;
															v4723 = v4015;
														}
														let v4734 = ((v4158 - v4011) + v4720);
														var v4735 = v4719;
														var v4736 = v4718;
														var v4737 = v4717;
														var v4738 = v4716;
														var v4739 = v4715;
														var v4740 = v4714;
														var v4741 = v4713;
														var v4742 = v4712;
														var v4743 = v4711;
														if v3711 {
															let v4744 = colliders_[v3645 + 2u];
															let v4745 = v4744.x + v4149;
															let v4746 = pool_[v4745 * 4u];
															let v4747 = pool_[v4745 * 4u + 1u];
															let v4748 = pool_[v4745 * 4u + 2u];
															let v4749 = pool_[v4745 * 4u + 4u];
															let v4750 = pool_[v4745 * 4u + 5u];
															let v4751 = pool_[v4745 * 4u + 6u];
															let v4752 = pool_[v4745 * 4u + 8u];
															let v4753 = pool_[v4745 * 4u + 9u];
															let v4754 = pool_[v4745 * 4u + 10u];
															v4735 = (v4719 - (v3693 * bitcast<f32>(v4746)));
															v4736 = (v4718 - (v3693 * bitcast<f32>(v4747)));
															v4737 = (v4717 - (v3693 * bitcast<f32>(v4748)));
															v4738 = (v4716 - (v3693 * bitcast<f32>(v4749)));
															v4739 = (v4715 - (v3693 * bitcast<f32>(v4750)));
															v4740 = (v4714 - (v3693 * bitcast<f32>(v4751)));
															v4741 = (v4713 - (v3693 * bitcast<f32>(v4752)));
															v4742 = (v4712 - (v3693 * bitcast<f32>(v4753)));
															v4743 = (v4711 - (v3693 * bitcast<f32>(v4754)));
														}
														let v4755 = (v4738 - v4735);
														let v4756 = (v4739 - v4736);
														let v4757 = (v4740 - v4737);
														let v4758 = (v4741 - v4738);
														let v4759 = (v4742 - v4739);
														let v4760 = (v4743 - v4740);
														let v4761 = (v4735 - v4741);
														let v4762 = (v4736 - v4742);
														let v4763 = (v4737 - v4743);
														let v4764 = (((v3660 * v4755) + (v3663 * v4756)) + (v3667 * v4757));
														let v4765 = (((v3661 * v4755) + (v3665 * v4756)) + (v3668 * v4757));
														let v4766 = (((v3662 * v4755) + (v3666 * v4756)) + (v3670 * v4757));
														let v4767 = inverseSqrt((((v4766 * v4766) + ((v4764 * v4764) + (v4765 * v4765))) + 1e-30f));
														let v4768 = (v4767 * v4764);
														let v4769 = (v4767 * v4765);
														let v4770 = (v4767 * v4766);
														var v4771 = v4013;
														var v4772 = v4014;
														var v4773 = v4015;
														if (abs(((v4015 * v4770) + ((v4013 * v4768) + (v4014 * v4769)))) < 0.001f) {
															v4771 = ((v4014 * v4770) - (v4015 * v4769));
															v4772 = ((v4015 * v4768) - (v4013 * v4770));
															v4773 = ((v4013 * v4769) - (v4014 * v4768));
														}
														let v4774 = (((v3660 * v4758) + (v3663 * v4759)) + (v3667 * v4760));
														let v4775 = (((v3661 * v4758) + (v3665 * v4759)) + (v3668 * v4760));
														let v4776 = (((v3662 * v4758) + (v3666 * v4759)) + (v3670 * v4760));
														let v4777 = inverseSqrt((((v4776 * v4776) + ((v4774 * v4774) + (v4775 * v4775))) + 1e-30f));
														let v4778 = (v4777 * v4774);
														let v4779 = (v4777 * v4775);
														let v4780 = (v4777 * v4776);
														var v4781 = v4771;
														var v4782 = v4772;
														var v4783 = v4773;
														if (abs(((v4015 * v4780) + ((v4013 * v4778) + (v4014 * v4779)))) < 0.001f) {
															v4781 = ((v4014 * v4780) - (v4015 * v4779));
															v4782 = ((v4015 * v4778) - (v4013 * v4780));
															v4783 = ((v4013 * v4779) - (v4014 * v4778));
														}
														let v4784 = (((v3660 * v4761) + (v3663 * v4762)) + (v3667 * v4763));
														let v4785 = (((v3661 * v4761) + (v3665 * v4762)) + (v3668 * v4763));
														let v4786 = (((v3662 * v4761) + (v3666 * v4762)) + (v3670 * v4763));
														let v4787 = inverseSqrt((((v4786 * v4786) + ((v4784 * v4784) + (v4785 * v4785))) + 1e-30f));
														let v4788 = (v4787 * v4784);
														let v4789 = (v4787 * v4785);
														let v4790 = (v4787 * v4786);
														var v4791 = v4781;
														var v4792 = v4782;
														var v4793 = v4783;
														if (abs(((v4015 * v4790) + ((v4013 * v4788) + (v4014 * v4789)))) < 0.001f) {
															v4791 = ((v4014 * v4790) - (v4015 * v4789));
															v4792 = ((v4015 * v4788) - (v4013 * v4790));
															v4793 = ((v4013 * v4789) - (v4014 * v4788));
														}
														let v4794 = inverseSqrt(max(v4011, 1e-09f));
														let v4795 = colliders_[v3645 + 25u];
														var v4796 = u32();
														var v4797 = f32();
														var v4798 = f32();
														var v4799 = f32();
														var v4800 = f32();
														var v4801 = f32();
														var v4802 = f32();
														var v4803 = f32();
														var v4804 = u32();
														var v4805 = v3642;
														var v4806 = v4354;
														if (!(bitcast<f32>(v4795.y) > 0f)) {
															let v4807 = (v4793 * v4794);
															let v4808 = (v4792 * v4794);
															let v4809 = (v4791 * v4794);
															let v4810 = colliders_[v3645 + 26u];
															let v4811 = (v136 * bitcast<f32>(v4810.y));
															let v4812 = (v136 * bitcast<f32>(v4810.z));
															let v4813 = (v136 * bitcast<f32>(v4810.w));
															let v4814 = select((v4813 * 1e+06f), v4813, v137);
															let v4815 = (v4734 + (v104 * min((((((v4811 + v4812) + v4814) * 0.7853982f) / (((v4811 * v4814) + ((v4811 * v4812) + (v4812 * v4814))) + 1e-20f)) * 0.03f), 0.1f)));
															let v4816 = (((v3649 * v4721) + (v3653 * v4722)) + (v3656 * v4723));
															let v4817 = (((v3650 * v4721) + (v3654 * v4722)) + (v3657 * v4723));
															let v4818 = (((v3652 * v4721) + (v3655 * v4722)) + (v3658 * v4723));
															let v4819 = ((v3656 * v4807) + ((v3649 * v4809) + (v3653 * v4808)));
															let v4820 = ((v3657 * v4807) + ((v3650 * v4809) + (v3654 * v4808)));
															let v4821 = ((v3658 * v4807) + ((v3652 * v4809) + (v3655 * v4808)));
															let v4822 = ((v3728 << 12u) | v3644);
															var v4823 = 0u;
															var v4824 = true;
															if (v3642 != 0u) {
																let v4825 = (!(((v4821 * v4821) + ((v4819 * v4819) + (v4820 * v4820))) == 0f));
																let v4826 = (v4816 * v4815);
																let v4827 = (v4817 * v4815);
																let v4828 = (v4818 * v4815);
																var v4829 = 0u;
																var v4830 = bool();
																var v4831 = u32();
																loop {
																	let v4832 = v4829;
																	let v4833 = v4832 * 2u;
																	let v4834 = stack[v4833 * 4u + 67u];
																	let v4835 = bitcast<f32>(v4834);
																	var v4836 = u32();
																	var v4837 = true;
																	var v4838 = v4832;
																	var v4839 = true;
																	if (v4835 <= v4815) {
																		let v4840 = stack[v4833 * 4u + 64u];
																		let v4841 = bitcast<f32>(v4840);
																		let v4842 = stack[v4833 * 4u + 65u];
																		let v4843 = bitcast<f32>(v4842);
																		let v4844 = stack[v4833 * 4u + 66u];
																		let v4845 = bitcast<f32>(v4844);
																		let v4846 = (((v4816 * v4841) + (v4817 * v4843)) + (v4818 * v4845));
																		var v4847 = bool();
																		var v4848 = false;
																		var v4849 = true;
																		if v4825 {
																			var v4850 = bool();
																			var v4851 = false;
																			if (!(v4846 > 0.48f)) {
																				v4850 = ((v4835 - ((v4828 * v4845) + ((v4826 * v4841) + (v4827 * v4843)))) <= (abs(v4835) * 0.3f));
																				v4851 = true;
																			}
																			v4847 = v4850;
																			v4848 = v4851;
																			v4849 = false;
																		}
																		var v4852 = v4847;
																		var v4853 = v4848;
																		if v4849 {
																			v4852 = (v4846 > 0.95f);
																			v4853 = true;
																		}
																		var v4854 = u32();
																		var v4855 = v4849;
																		var v4856 = true;
																		if v4853 {
																			var v4857 = u32();
																			var v4858 = false;
																			var v4859 = true;
																			if (!v4852) {
																				let v4860 = (v4832 + 1u);
																				v4857 = v4860;
																				v4858 = true;
																				v4859 = (v4860 == v3642);
																			}
																			v4854 = v4857;
																			v4855 = v4858;
																			v4856 = v4859;
																		}
																		v4836 = v4854;
																		v4837 = v4855;
																		v4838 = v3642;
																		v4839 = v4856;
																	}
																	if v4839 {
																		v4830 = v4837;
																		v4831 = v4838;
																		break;
																	}
																	else {
																		v4829 = v4836;
																		continue;
																	}
																}
																v4823 = v4831;
																v4824 = v4830;
															}
															var v4861 = u32();
															var v4862 = f32();
															var v4863 = f32();
															var v4864 = f32();
															var v4865 = f32();
															var v4866 = f32();
															var v4867 = f32();
															var v4868 = f32();
															var v4869 = u32();
															var v4870 = v3642;
															var v4871 = v4354;
															if v4824 {
																var v4872 = v4823;
																var v4873 = v4822;
																var v4874 = v4821;
																var v4875 = v4820;
																var v4876 = v4819;
																var v4877 = v4815;
																var v4878 = v4818;
																var v4879 = v4817;
																var v4880 = v4816;
																if (v4823 < v3642) {
																	let v4881 = (abs(v4815) * 0.3f);
																	var v4882 = v4823;
																	var v4883 = v4823;
																	var v4884 = v4822;
																	var v4885 = v4821;
																	var v4886 = v4820;
																	var v4887 = v4819;
																	var v4888 = v4815;
																	var v4889 = v4818;
																	var v4890 = v4817;
																	var v4891 = v4816;
																	var v4892 = f32();
																	var v4893 = f32();
																	var v4894 = f32();
																	var v4895 = f32();
																	var v4896 = f32();
																	var v4897 = f32();
																	var v4898 = f32();
																	var v4899 = u32();
																	var v4900 = u32();
																	loop {
																		let v4901 = v4882;
																		let v4902 = v4883;
																		let v4903 = v4884;
																		let v4904 = v4885;
																		let v4905 = v4886;
																		let v4906 = v4887;
																		let v4907 = v4888;
																		let v4908 = v4889;
																		let v4909 = v4890;
																		let v4910 = v4891;
																		let v4911 = v4901 * 2u;
																		let v4912 = stack[v4911 * 4u + 64u];
																		let v4913 = bitcast<f32>(v4912);
																		let v4914 = stack[v4911 * 4u + 65u];
																		let v4915 = bitcast<f32>(v4914);
																		let v4916 = stack[v4911 * 4u + 66u];
																		let v4917 = bitcast<f32>(v4916);
																		let v4918 = stack[v4911 * 4u + 67u];
																		let v4919 = bitcast<f32>(v4918);
																		let v4920 = stack[v4911 * 4u + 68u];
																		let v4921 = bitcast<f32>(v4920);
																		let v4922 = stack[v4911 * 4u + 69u];
																		let v4923 = bitcast<f32>(v4922);
																		let v4924 = stack[v4911 * 4u + 70u];
																		let v4925 = bitcast<f32>(v4924);
																		let v4926 = stack[v4911 * 4u + 71u];
																		let v4927 = (((v4816 * v4913) + (v4817 * v4915)) + (v4818 * v4917));
																		var v4928 = bool();
																		var v4929 = false;
																		var v4930 = true;
																		if (!((((v4921 * v4921) + (v4923 * v4923)) + (v4925 * v4925)) == 0f)) {
																			var v4931 = bool();
																			var v4932 = false;
																			if (!(v4927 > 0.48f)) {
																				v4931 = ((v4815 - ((v4818 * (v4917 * v4919)) + ((v4816 * (v4913 * v4919)) + (v4817 * (v4915 * v4919))))) <= v4881);
																				v4932 = true;
																			}
																			v4928 = v4931;
																			v4929 = v4932;
																			v4930 = false;
																		}
																		var v4933 = v4928;
																		var v4934 = v4929;
																		if v4930 {
																			v4933 = (v4927 > 0.95f);
																			v4934 = true;
																		}
																		var v4935 = v4910;
																		var v4936 = v4909;
																		var v4937 = v4908;
																		var v4938 = v4907;
																		var v4939 = v4906;
																		var v4940 = v4905;
																		var v4941 = v4904;
																		var v4942 = v4903;
																		var v4943 = v4902;
																		if v4934 {
																			var v4944 = v4902;
																			var v4945 = v4903;
																			var v4946 = v4904;
																			var v4947 = v4905;
																			var v4948 = v4906;
																			var v4949 = v4907;
																			var v4950 = v4908;
																			var v4951 = v4909;
																			var v4952 = v4910;
																			if (!v4933) {
																				let v4953 = v4902 * 2u;
																				stack[v4953 * 4u + 64u] = bitcast<u32>(v4910);
																				stack[v4953 * 4u + 65u] = bitcast<u32>(v4909);
																				stack[v4953 * 4u + 66u] = bitcast<u32>(v4908);
																				stack[v4953 * 4u + 67u] = bitcast<u32>(v4907);
																				stack[v4953 * 4u + 68u] = bitcast<u32>(v4906);
																				stack[v4953 * 4u + 69u] = bitcast<u32>(v4905);
																				stack[v4953 * 4u + 70u] = bitcast<u32>(v4904);
																				stack[v4953 * 4u + 71u] = v4903;
																				v4944 = (v4902 + 1u);
																				v4945 = v4926;
																				v4946 = v4925;
																				v4947 = v4923;
																				v4948 = v4921;
																				v4949 = v4919;
																				v4950 = v4917;
																				v4951 = v4915;
																				v4952 = v4913;
																			}
																			v4935 = v4952;
																			v4936 = v4951;
																			v4937 = v4950;
																			v4938 = v4949;
																			v4939 = v4948;
																			v4940 = v4947;
																			v4941 = v4946;
																			v4942 = v4945;
																			v4943 = v4944;
																		}
																		let v4954 = (v4901 + 1u);
																		if (v4954 == v3642) {
																			v4892 = v4935;
																			v4893 = v4936;
																			v4894 = v4937;
																			v4895 = v4938;
																			v4896 = v4939;
																			v4897 = v4940;
																			v4898 = v4941;
																			v4899 = v4942;
																			v4900 = v4943;
																			break;
																		}
																		else {
																			v4882 = v4954;
																			v4883 = v4943;
																			v4884 = v4942;
																			v4885 = v4941;
																			v4886 = v4940;
																			v4887 = v4939;
																			v4888 = v4938;
																			v4889 = v4937;
																			v4890 = v4936;
																			v4891 = v4935;
																			continue;
																		}
																	}
																	v4872 = v4900;
																	v4873 = v4899;
																	v4874 = v4898;
																	v4875 = v4897;
																	v4876 = v4896;
																	v4877 = v4895;
																	v4878 = v4894;
																	v4879 = v4893;
																	v4880 = v4892;
																}
																v4861 = v4873;
																v4862 = v4874;
																v4863 = v4875;
																v4864 = v4876;
																v4865 = v4877;
																v4866 = v4878;
																v4867 = v4879;
																v4868 = v4880;
																v4869 = v4872;
																v4870 = v4872;
																v4871 = (v4872 < 4u);
															}
															v4796 = v4861;
															v4797 = v4862;
															v4798 = v4863;
															v4799 = v4864;
															v4800 = v4865;
															v4801 = v4866;
															v4802 = v4867;
															v4803 = v4868;
															v4804 = v4869;
															v4805 = v4870;
															v4806 = v4871;
														}
														v4569 = v4796;
														v4570 = v4797;
														v4571 = v4798;
														v4572 = v4799;
														v4573 = v4800;
														v4574 = v4801;
														v4575 = v4802;
														v4576 = v4803;
														v4577 = v4804;
														v4578 = v4805;
														v4579 = v4806;
													}
													v4137 = v4569;
													v4138 = v4570;
													v4139 = v4571;
													v4140 = v4572;
													v4141 = v4573;
													v4142 = v4574;
													v4143 = v4575;
													v4144 = v4576;
													v4145 = v4577;
													v4146 = v4578;
													v4147 = v4579;
												}
												var v4955 = v4146;
												if v4147 {
													let v4956 = v4145 * 2u;
													stack[v4956 * 4u + 64u] = bitcast<u32>(v4144);
													stack[v4956 * 4u + 65u] = bitcast<u32>(v4143);
													stack[v4956 * 4u + 66u] = bitcast<u32>(v4142);
													stack[v4956 * 4u + 67u] = bitcast<u32>(v4141);
													stack[v4956 * 4u + 68u] = bitcast<u32>(v4140);
													stack[v4956 * 4u + 69u] = bitcast<u32>(v4139);
													stack[v4956 * 4u + 70u] = bitcast<u32>(v4138);
													stack[v4956 * 4u + 71u] = v4137;
													v4955 = (v4145 + 1u);
												}
												let v4957 = colliders_[v3645 + 3u];
												let v4958 = bitcast<f32>(v4957.z);
												let v4959 = max((v4958 * 2f), v140);
												let v4960 = ((!(v4958 > 0f)) | (!(v4959 < v3144)));
												let v4961 = select(v4959, v3144, v4960);
												var v4962 = v4955;
												if (!select((v4019 > (v4011 + v4961)), true, (v4011 >= v4961))) {
													let v4963 = select(0f, v141, (v3137 & v4960));
													let v4964 = (v4963 > 0f);
													var v4965 = false;
													if v4964 {
														let v4966 = colliders_[v3645];
														let v4967 = (v3728 * 3u);
														let v4968 = v4966.z + v4967;
														let v4969 = colliders_[v3645 + 5u];
														let v4970 = (((v4013 * bitcast<f32>(v4969.x)) + (v4014 * bitcast<f32>(v4969.y))) + (v4015 * bitcast<f32>(v4969.z)));
														let v4971 = colliders_[v3645 + 6u];
														let v4972 = (((v4013 * bitcast<f32>(v4969.w)) + (v4014 * bitcast<f32>(v4971.x))) + (v4015 * bitcast<f32>(v4971.y)));
														let v4973 = colliders_[v3645 + 7u];
														let v4974 = (((v4013 * bitcast<f32>(v4971.z)) + (v4014 * bitcast<f32>(v4971.w))) + (v4015 * bitcast<f32>(v4973.x)));
														let v4975 = pool_[v4968 * 4u];
														let v4976 = bitcast<f32>(v4975);
														let v4977 = pool_[v4968 * 4u + 1u];
														let v4978 = bitcast<f32>(v4977);
														let v4979 = pool_[v4968 * 4u + 2u];
														let v4980 = bitcast<f32>(v4979);
														let v4981 = pool_[v4968 * 4u + 4u];
														let v4982 = pool_[v4968 * 4u + 5u];
														let v4983 = pool_[v4968 * 4u + 6u];
														let v4984 = (bitcast<f32>(v4981) - v4976);
														let v4985 = (bitcast<f32>(v4982) - v4978);
														let v4986 = (bitcast<f32>(v4983) - v4980);
														let v4987 = pool_[v4968 * 4u + 8u];
														let v4988 = pool_[v4968 * 4u + 9u];
														let v4989 = pool_[v4968 * 4u + 10u];
														let v4990 = (bitcast<f32>(v4987) - v4976);
														let v4991 = (bitcast<f32>(v4988) - v4978);
														let v4992 = (bitcast<f32>(v4989) - v4980);
														let v4993 = (((v4974 * ((v4984 * v4991) - (v4985 * v4990))) + ((v4970 * ((v4985 * v4992) - (v4986 * v4991))) + (v4972 * ((v4986 * v4990) - (v4984 * v4992))))) < 0f);
														let v4994 = colliders_[v3645 + 1u];
														var v4995 = 0f;
														var v4996 = 0u;
														var v4997 = f32();
														loop {
															let v4998 = v4995;
															let v4999 = v4996;
															let v5000 = (v4999 + v4967);
															let v5001 = (v4999 + 1u);
															let v5002 = (v5001 == 3u);
															let v5003 = (select(v5001, 0u, v5002) + v4967);
															let v5004 = v4966.z + v5003;
															let v5005 = pool_[v5004 * 4u];
															let v5006 = pool_[v5004 * 4u + 1u];
															let v5007 = pool_[v5004 * 4u + 2u];
															let v5008 = v4966.z + v5000;
															let v5009 = pool_[v5008 * 4u];
															let v5010 = pool_[v5008 * 4u + 1u];
															let v5011 = pool_[v5008 * 4u + 2u];
															let v5012 = (bitcast<f32>(v5005) - bitcast<f32>(v5009));
															let v5013 = (bitcast<f32>(v5006) - bitcast<f32>(v5010));
															let v5014 = (bitcast<f32>(v5007) - bitcast<f32>(v5011));
															let v5015 = v4994.x * 4u + v5000;
															let v5016 = pool_[v5015];
															let v5017 = v4994.x * 4u + v5003;
															let v5018 = pool_[v5017];
															let v5019 = ((v5012 * f32(i32((u32(i32((v5016 << 22u)) >> 22u) - u32(i32((v5018 << 22u)) >> 22u))))) + (v5013 * f32(i32((u32(i32((v5016 << 12u)) >> 22u) - u32(i32((v5018 << 12u)) >> 22u))))));
															let v5020 = ((v5014 * f32(i32((u32(i32((v5016 << 2u)) >> 22u) - u32(i32((v5018 << 2u)) >> 22u))))) + v5019);
															let v5021 = max(v4998, (select(v5020, (-v5020), v4993) / (((((v5012 * v5012) + (v5013 * v5013)) + (v5014 * v5014)) * 512f) + 1e-36f)));
															if v5002 {
																v4997 = v5021;
																break;
															}
															else {
																v4995 = v5021;
																v4996 = v5001;
																continue;
															}
														}
														let v5022 = (v4997 / sqrt((((v4970 * v4970) + (v4972 * v4972)) + (v4974 * v4974))));
														let v5023 = select(0f, (-sqrt(v5022)), ((v104 * v5022) > 0.25f));
														let v5024 = (v4013 * v5023);
														let v5025 = (v4014 * v5023);
														let v5026 = (v4015 * v5023);
														v4965 = (!(((v5026 * v5026) + ((v5024 * v5024) + (v5025 * v5025))) > 0f));
													}
													let v5027 = (v4961 * v4961);
													let v5028 = select(0.3f, 0.050000012f, v4965);
													let v5029 = select(0.85f, 0.95f, v4965);
													let v5030 = (v5028 + (-1f));
													let v5031 = (v4011 * v5030);
													let v5032 = (abs(v4011) * v5028);
													let v5033 = (v4011 * v4013);
													let v5034 = (v4011 * v4014);
													let v5035 = (v4011 * v4015);
													var v5036 = v4015;
													var v5037 = v4014;
													var v5038 = v4013;
													var v5039 = v4011;
													var v5040 = v4015;
													var v5041 = v4014;
													var v5042 = v4013;
													var v5043 = v4011;
													var v5044 = 1u;
													var v5045 = v4955;
													var v5046 = u32();
													loop {
														let v5047 = v5036;
														let v5048 = v5037;
														let v5049 = v5038;
														let v5050 = v5039;
														let v5051 = v5040;
														let v5052 = v5041;
														let v5053 = v5042;
														let v5054 = v5043;
														let v5055 = v5044;
														let v5056 = v5045;
														let v5057 = colliders_[v3645 + 5u];
														let v5058 = bitcast<f32>(v5057.x);
														let v5059 = bitcast<f32>(v5057.y);
														let v5060 = bitcast<f32>(v5057.z);
														let v5061 = bitcast<f32>(v5057.w);
														let v5062 = colliders_[v3645 + 6u];
														let v5063 = bitcast<f32>(v5062.x);
														let v5064 = bitcast<f32>(v5062.y);
														let v5065 = bitcast<f32>(v5062.z);
														let v5066 = bitcast<f32>(v5062.w);
														let v5067 = colliders_[v3645 + 7u];
														let v5068 = bitcast<f32>(v5067.x);
														let v5069 = colliders_[v3645 + 9u];
														let v5070 = bitcast<f32>(v5069.z);
														let v5071 = bitcast<f32>(v5069.w);
														let v5072 = colliders_[v3645 + 10u];
														let v5073 = bitcast<f32>(v5072.x);
														let v5074 = bitcast<f32>(v5069.y);
														let v5075 = bitcast<f32>(v5069.x);
														let v5076 = colliders_[v3645 + 8u];
														let v5077 = bitcast<f32>(v5076.w);
														let v5078 = bitcast<f32>(v5076.z);
														let v5079 = bitcast<f32>(v5076.y);
														let v5080 = bitcast<f32>(v5076.x);
														let v5081 = bitcast<f32>(v5067.w);
														let v5082 = bitcast<f32>(v5067.z);
														let v5083 = bitcast<f32>(v5067.y);
														let v5084 = colliders_[v3645 + 2u];
														let v5085 = (((v4013 * v5058) + (v4014 * v5059)) + (v4015 * v5060));
														let v5086 = (((v4013 * v5061) + (v4014 * v5063)) + (v4015 * v5064));
														let v5087 = (((v4013 * v5065) + (v4014 * v5066)) + (v4015 * v5068));
														let v5088 = (((v5053 * v5058) + (v5052 * v5059)) + (v5051 * v5060));
														let v5089 = (((v5053 * v5061) + (v5052 * v5063)) + (v5051 * v5064));
														let v5090 = (((v5053 * v5065) + (v5052 * v5066)) + (v5051 * v5068));
														let v5091 = (((v5049 * v5058) + (v5048 * v5059)) + (v5047 * v5060));
														let v5092 = (((v5049 * v5061) + (v5048 * v5063)) + (v5047 * v5064));
														let v5093 = (((v5049 * v5065) + (v5048 * v5066)) + (v5047 * v5068));
														let v5094 = select(0f, (bitcast<f32>(v5084.w) + 0f), (bitcast<f32>(v5084.z) > 0f));
														let v5095 = ((v3692 * v5077) + ((v3691 * v5080) + (v3690 * v5083)));
														let v5096 = ((v3692 * v5075) + ((v3691 * v5079) + (v3690 * v5082)));
														let v5097 = ((v3692 * v5074) + ((v3691 * v5078) + (v3690 * v5081)));
														let v5098 = colliders_[v3645 + 3u];
														let v5099 = colliders_[v3645];
														let v5100 = v5099.x + (v5098.x * u32(min(max((bitcast<f32>(v5098.y) * v5094), 0f), 7f))) * 2u;
														let v5101 = pool_[v5100 * 4u];
														let v5102 = bitcast<f32>(v5101);
														let v5103 = pool_[v5100 * 4u + 1u];
														let v5104 = bitcast<f32>(v5103);
														let v5105 = pool_[v5100 * 4u + 2u];
														let v5106 = bitcast<f32>(v5105);
														let v5107 = pool_[v5100 * 4u + 3u];
														let v5108 = pool_[v5100 * 4u + 4u];
														let v5109 = bitcast<f32>(v5108);
														let v5110 = pool_[v5100 * 4u + 5u];
														let v5111 = bitcast<f32>(v5110);
														let v5112 = pool_[v5100 * 4u + 6u];
														let v5113 = bitcast<f32>(v5112);
														let v5114 = pool_[v5100 * 4u + 7u];
														let v5115 = (v5114 | (v5107 << 3u));
														let v5116 = (v5102 - v5095);
														let v5117 = (v5104 - v5096);
														let v5118 = (v5106 - v5097);
														let v5119 = (v5109 - v5095);
														let v5120 = (v5111 - v5096);
														let v5121 = (v5113 - v5097);
														var v5122 = 3e+38f;
														if (!(((max((v5085 * v5116), (v5085 * v5119)) + max((v5086 * v5117), (v5086 * v5120))) + max((v5087 * v5118), (v5087 * v5121))) <= v5031)) {
															let v5123 = (v5055 > 1u);
															var v5124 = (!v5123);
															if v5123 {
																v5124 = (!(((max((v5088 * v5116), (v5088 * v5119)) + max((v5089 * v5117), (v5089 * v5120))) + max((v5090 * v5118), (v5090 * v5121))) <= (v5030 * v5054)));
															}
															var v5125 = 3e+38f;
															if v5124 {
																let v5126 = (v5055 > 2u);
																var v5127 = (!v5126);
																if v5126 {
																	v5127 = (!(((max((v5091 * v5116), (v5091 * v5119)) + max((v5092 * v5117), (v5092 * v5120))) + max((v5093 * v5118), (v5093 * v5121))) <= (v5030 * v5050)));
																}
																var v5128 = 3e+38f;
																if v5127 {
																	let v5129 = (v5070 * max(max(v5116, ((v5095 - v5109) + 0f)), 0f));
																	let v5130 = (v5071 * max(max(v5117, ((v5096 - v5111) + 0f)), 0f));
																	let v5131 = (v5073 * max(max(v5118, ((v5097 - v5113) + 0f)), 0f));
																	v5128 = (((v5129 * v5129) + (v5130 * v5130)) + (v5131 * v5131));
																}
																v5125 = v5128;
															}
															v5122 = v5125;
														}
														let v5132 = (!(v5094 == 0f));
														let v5133 = (!((((v5065 * ((v5059 * v5064) - (v5060 * v5063))) + (((v5060 * v5061) - (v5058 * v5064)) * v5066)) + (((v5058 * v5063) - (v5059 * v5061)) * v5068)) > 0f));
														let v5134 = (v5055 > 1u);
														let v5135 = (!v5134);
														let v5136 = (v5030 * v5054);
														let v5137 = (v5055 > 2u);
														let v5138 = (!v5137);
														let v5139 = (v5030 * v5050);
														let v5140 = (v5028 * abs(v5054));
														let v5141 = (v5028 * abs(v5050));
														let v5142 = (v5053 * v5054);
														let v5143 = (v5052 * v5054);
														let v5144 = (v5051 * v5054);
														let v5145 = (v5049 * v5050);
														let v5146 = (v5048 * v5050);
														let v5147 = (v5047 * v5050);
														var v5148 = false;
														var v5149 = 0u;
														var v5150 = false;
														var v5151 = 0f;
														var v5152 = 0f;
														var v5153 = 0f;
														var v5154 = v5027;
														var v5155 = false;
														var v5156 = v5122;
														var v5157 = v5115;
														var v5158 = 3e+38f;
														var v5159 = 0u;
														var v5160 = bool();
														var v5161 = u32();
														var v5162 = bool();
														var v5163 = f32();
														var v5164 = f32();
														var v5165 = f32();
														var v5166 = f32();
														var v5167 = bool();
														var v5168 = f32();
														var v5169 = bool();
														loop {
															let v5170 = v5148;
															let v5171 = v5149;
															let v5172 = v5150;
															let v5173 = v5151;
															let v5174 = v5152;
															let v5175 = v5153;
															let v5176 = v5154;
															let v5177 = v5155;
															let v5178 = v5156;
															let v5179 = v5157;
															let v5180 = v5158;
															let v5181 = v5159;
															let v5182 = (v5178 < v5176);
															let v5183 = (v5179 & 7u);
															var v5184 = v5178;
															var v5185 = v5179;
															var v5186 = v5180;
															var v5187 = v5181;
															var v5188 = v5182;
															var v5189 = v5183;
															if (v5182 & (v5183 == 0u)) {
																var v5190 = v5181;
																var v5191 = v5180;
																var v5192 = v5179;
																var v5193 = f32();
																var v5194 = u32();
																var v5195 = bool();
																var v5196 = u32();
																var v5197 = u32();
																var v5198 = f32();
																loop {
																	let v5199 = v5190;
																	let v5200 = v5191;
																	let v5201 = v5192;
																	let v5202 = v5100 + (v5201 >> 3u) * 2u;
																	let v5203 = pool_[v5202 * 4u];
																	let v5204 = pool_[v5202 * 4u + 1u];
																	let v5205 = pool_[v5202 * 4u + 2u];
																	let v5206 = pool_[v5202 * 4u + 3u];
																	let v5207 = pool_[v5202 * 4u + 4u];
																	let v5208 = bitcast<f32>(v5207);
																	let v5209 = pool_[v5202 * 4u + 5u];
																	let v5210 = bitcast<f32>(v5209);
																	let v5211 = pool_[v5202 * 4u + 6u];
																	let v5212 = bitcast<f32>(v5211);
																	let v5213 = pool_[v5202 * 4u + 7u];
																	let v5214 = (v5213 | (v5206 << 3u));
																	let v5215 = (bitcast<f32>(v5203) - v5095);
																	let v5216 = (bitcast<f32>(v5204) - v5096);
																	let v5217 = (bitcast<f32>(v5205) - v5097);
																	let v5218 = (v5208 - v5095);
																	let v5219 = (v5210 - v5096);
																	let v5220 = (v5212 - v5097);
																	var v5221 = 3e+38f;
																	if (!(((max((v5085 * v5215), (v5085 * v5218)) + max((v5086 * v5216), (v5086 * v5219))) + max((v5087 * v5217), (v5087 * v5220))) <= v5031)) {
																		var v5222 = v5135;
																		if v5134 {
																			v5222 = (!(((max((v5088 * v5215), (v5088 * v5218)) + max((v5089 * v5216), (v5089 * v5219))) + max((v5090 * v5217), (v5090 * v5220))) <= v5136));
																		}
																		var v5223 = 3e+38f;
																		if v5222 {
																			var v5224 = v5138;
																			if v5137 {
																				v5224 = (!(((max((v5091 * v5215), (v5091 * v5218)) + max((v5092 * v5216), (v5092 * v5219))) + max((v5093 * v5217), (v5093 * v5220))) <= v5139));
																			}
																			var v5225 = 3e+38f;
																			if v5224 {
																				let v5226 = (v5070 * max(max(v5215, ((v5095 - v5208) + 0f)), 0f));
																				let v5227 = (v5071 * max(max(v5216, ((v5096 - v5210) + 0f)), 0f));
																				let v5228 = (v5073 * max(max(v5217, ((v5097 - v5212) + 0f)), 0f));
																				v5225 = (((v5226 * v5226) + (v5227 * v5227)) + (v5228 * v5228));
																			}
																			v5223 = v5225;
																		}
																		v5221 = v5223;
																	}
																	let v5229 = pool_[v5202 * 4u + 8u];
																	let v5230 = pool_[v5202 * 4u + 9u];
																	let v5231 = pool_[v5202 * 4u + 10u];
																	let v5232 = pool_[v5202 * 4u + 11u];
																	let v5233 = pool_[v5202 * 4u + 12u];
																	let v5234 = bitcast<f32>(v5233);
																	let v5235 = pool_[v5202 * 4u + 13u];
																	let v5236 = bitcast<f32>(v5235);
																	let v5237 = pool_[v5202 * 4u + 14u];
																	let v5238 = bitcast<f32>(v5237);
																	let v5239 = pool_[v5202 * 4u + 15u];
																	let v5240 = (v5239 | (v5232 << 3u));
																	let v5241 = (bitcast<f32>(v5229) - v5095);
																	let v5242 = (bitcast<f32>(v5230) - v5096);
																	let v5243 = (bitcast<f32>(v5231) - v5097);
																	let v5244 = (v5234 - v5095);
																	let v5245 = (v5236 - v5096);
																	let v5246 = (v5238 - v5097);
																	var v5247 = 3e+38f;
																	if (!(((max((v5085 * v5241), (v5085 * v5244)) + max((v5086 * v5242), (v5086 * v5245))) + max((v5087 * v5243), (v5087 * v5246))) <= v5031)) {
																		var v5248 = v5135;
																		if v5134 {
																			v5248 = (!(((max((v5088 * v5241), (v5088 * v5244)) + max((v5089 * v5242), (v5089 * v5245))) + max((v5090 * v5243), (v5090 * v5246))) <= v5136));
																		}
																		var v5249 = 3e+38f;
																		if v5248 {
																			var v5250 = v5138;
																			if v5137 {
																				v5250 = (!(((max((v5091 * v5241), (v5091 * v5244)) + max((v5092 * v5242), (v5092 * v5245))) + max((v5093 * v5243), (v5093 * v5246))) <= v5139));
																			}
																			var v5251 = 3e+38f;
																			if v5250 {
																				let v5252 = (v5070 * max(max(v5241, ((v5095 - v5234) + 0f)), 0f));
																				let v5253 = (v5071 * max(max(v5242, ((v5096 - v5236) + 0f)), 0f));
																				let v5254 = (v5073 * max(max(v5243, ((v5097 - v5238) + 0f)), 0f));
																				v5251 = (((v5252 * v5252) + (v5253 * v5253)) + (v5254 * v5254));
																			}
																			v5249 = v5251;
																		}
																		v5247 = v5249;
																	}
																	let v5255 = (v5221 <= v5247);
																	let v5256 = select(v5221, v5247, v5255);
																	let v5257 = select(v5240, v5214, v5255);
																	let v5258 = select(v5247, v5221, v5255);
																	var v5259 = f32();
																	var v5260 = true;
																	if (!(v5256 < v5176)) {
																		v5259 = min(v5256, v5200);
																		v5260 = false;
																	}
																	var v5261 = v5259;
																	var v5262 = v5199;
																	if v5260 {
																		stack[v5199 * 2u] = select(v5214, v5240, v5255);
																		stack[v5199 * 2u + 1u] = bitcast<u32>(v5256);
																		v5261 = v5200;
																		v5262 = (v5199 + 1u);
																	}
																	let v5263 = (v5258 < v5176);
																	let v5264 = (v5257 & 7u);
																	if (!(v5263 & (v5264 == 0u))) {
																		v5193 = v5261;
																		v5194 = v5262;
																		v5195 = v5263;
																		v5196 = v5264;
																		v5197 = v5257;
																		v5198 = v5258;
																		break;
																	}
																	else {
																		v5190 = v5262;
																		v5191 = v5261;
																		v5192 = v5257;
																		continue;
																	}
																}
																v5184 = v5198;
																v5185 = v5197;
																v5186 = v5193;
																v5187 = v5194;
																v5188 = v5195;
																v5189 = v5196;
															}
															var v5265 = f32();
															var v5266 = true;
															if (!v5188) {
																v5265 = min(v5184, v5186);
																v5266 = false;
															}
															var v5267 = v5170;
															var v5268 = v5171;
															var v5269 = v5172;
															var v5270 = v5173;
															var v5271 = v5174;
															var v5272 = v5175;
															var v5273 = v5176;
															var v5274 = v5177;
															var v5275 = v5265;
															if v5266 {
																var v5276 = v5177;
																var v5277 = v5176;
																var v5278 = v5175;
																var v5279 = v5174;
																var v5280 = v5173;
																var v5281 = v5172;
																var v5282 = v5171;
																var v5283 = v5170;
																if (v5189 != 0u) {
																	let v5284 = (v5185 >> 3u);
																	let v5285 = colliders_[v3645];
																	var v5286 = 0u;
																	var v5287 = v5176;
																	var v5288 = v5175;
																	var v5289 = v5174;
																	var v5290 = v5173;
																	var v5291 = v5172;
																	var v5292 = v5171;
																	var v5293 = v5170;
																	var v5294 = bool();
																	var v5295 = u32();
																	var v5296 = bool();
																	var v5297 = f32();
																	var v5298 = f32();
																	var v5299 = f32();
																	var v5300 = f32();
																	loop {
																		let v5301 = v5286;
																		let v5302 = v5287;
																		let v5303 = v5288;
																		let v5304 = v5289;
																		let v5305 = v5290;
																		let v5306 = v5291;
																		let v5307 = v5292;
																		let v5308 = v5293;
																		let v5309 = (v5301 + v5284);
																		let v5310 = (v5309 * 3u);
																		let v5311 = v5285.z + v5310;
																		let v5312 = pool_[v5311 * 4u];
																		let v5313 = bitcast<f32>(v5312);
																		let v5314 = pool_[v5311 * 4u + 1u];
																		let v5315 = bitcast<f32>(v5314);
																		let v5316 = pool_[v5311 * 4u + 2u];
																		let v5317 = bitcast<f32>(v5316);
																		let v5318 = pool_[v5311 * 4u + 4u];
																		let v5319 = bitcast<f32>(v5318);
																		let v5320 = pool_[v5311 * 4u + 5u];
																		let v5321 = bitcast<f32>(v5320);
																		let v5322 = pool_[v5311 * 4u + 6u];
																		let v5323 = bitcast<f32>(v5322);
																		let v5324 = pool_[v5311 * 4u + 8u];
																		let v5325 = bitcast<f32>(v5324);
																		let v5326 = pool_[v5311 * 4u + 9u];
																		let v5327 = bitcast<f32>(v5326);
																		let v5328 = pool_[v5311 * 4u + 10u];
																		let v5329 = bitcast<f32>(v5328);
																		var v5330 = v5313;
																		var v5331 = v5315;
																		var v5332 = v5317;
																		var v5333 = v5319;
																		var v5334 = v5321;
																		var v5335 = v5323;
																		var v5336 = v5325;
																		var v5337 = v5327;
																		var v5338 = v5329;
																		if v5132 {
																			let v5339 = colliders_[v3645 + 2u];
																			let v5340 = v5339.x + v5310;
																			let v5341 = pool_[v5340 * 4u];
																			let v5342 = pool_[v5340 * 4u + 1u];
																			let v5343 = pool_[v5340 * 4u + 2u];
																			let v5344 = pool_[v5340 * 4u + 4u];
																			let v5345 = pool_[v5340 * 4u + 5u];
																			let v5346 = pool_[v5340 * 4u + 6u];
																			let v5347 = pool_[v5340 * 4u + 8u];
																			let v5348 = pool_[v5340 * 4u + 9u];
																			let v5349 = pool_[v5340 * 4u + 10u];
																			v5330 = (v5313 - (v5094 * bitcast<f32>(v5341)));
																			v5331 = (v5315 - (v5094 * bitcast<f32>(v5342)));
																			v5332 = (v5317 - (v5094 * bitcast<f32>(v5343)));
																			v5333 = (v5319 - (v5094 * bitcast<f32>(v5344)));
																			v5334 = (v5321 - (v5094 * bitcast<f32>(v5345)));
																			v5335 = (v5323 - (v5094 * bitcast<f32>(v5346)));
																			v5336 = (v5325 - (v5094 * bitcast<f32>(v5347)));
																			v5337 = (v5327 - (v5094 * bitcast<f32>(v5348)));
																			v5338 = (v5329 - (v5094 * bitcast<f32>(v5349)));
																		}
																		let v5350 = (v5330 - v5095);
																		let v5351 = (v5331 - v5096);
																		let v5352 = (v5332 - v5097);
																		let v5353 = (v5333 - v5095);
																		let v5354 = (v5334 - v5096);
																		let v5355 = (v5335 - v5097);
																		let v5356 = (v5336 - v5095);
																		let v5357 = (v5337 - v5096);
																		let v5358 = (v5338 - v5097);
																		let v5359 = max(max((((v5085 * v5350) + (v5086 * v5351)) + (v5087 * v5352)), (((v5085 * v5353) + (v5086 * v5354)) + (v5087 * v5355))), (((v5085 * v5356) + (v5086 * v5357)) + (v5087 * v5358)));
																		var v5360 = v5308;
																		var v5361 = v5307;
																		var v5362 = v5306;
																		var v5363 = v5305;
																		var v5364 = v5304;
																		var v5365 = v5303;
																		var v5366 = v5302;
																		if (!(v5359 <= v5031)) {
																			var v5367 = v5135;
																			if v5134 {
																				let v5368 = max(max((((v5088 * v5350) + (v5089 * v5351)) + (v5090 * v5352)), (((v5088 * v5353) + (v5089 * v5354)) + (v5090 * v5355))), (((v5088 * v5356) + (v5089 * v5357)) + (v5090 * v5358)));
																				v5367 = (!(v5368 <= v5136));
																			}
																			var v5369 = v5302;
																			var v5370 = v5303;
																			var v5371 = v5304;
																			var v5372 = v5305;
																			var v5373 = v5306;
																			var v5374 = v5307;
																			var v5375 = v5308;
																			if v5367 {
																				var v5376 = v5138;
																				if v5137 {
																					let v5377 = max(max((((v5091 * v5350) + (v5092 * v5351)) + (v5093 * v5352)), (((v5091 * v5353) + (v5092 * v5354)) + (v5093 * v5355))), (((v5091 * v5356) + (v5092 * v5357)) + (v5093 * v5358)));
																					v5376 = (!(v5377 <= v5139));
																				}
																				var v5378 = v5302;
																				var v5379 = v5303;
																				var v5380 = v5304;
																				var v5381 = v5305;
																				var v5382 = v5306;
																				var v5383 = v5307;
																				var v5384 = v5308;
																				if v5376 {
																					let v5385 = (v5070 * max(max(min(min(v5350, v5353), v5356), (0f - max(max(v5350, v5353), v5356))), 0f));
																					let v5386 = (v5071 * max(max(min(min(v5351, v5354), v5357), (0f - max(max(v5351, v5354), v5357))), 0f));
																					let v5387 = (v5073 * max(max(min(min(v5352, v5355), v5358), (0f - max(max(v5352, v5355), v5358))), 0f));
																					var v5388 = v5302;
																					var v5389 = v5303;
																					var v5390 = v5304;
																					var v5391 = v5305;
																					var v5392 = v5306;
																					var v5393 = v5307;
																					var v5394 = v5308;
																					if (!((((v5385 * v5385) + (v5386 * v5386)) + (v5387 * v5387)) >= v5302)) {
																						let v5395 = (((v5058 * v5350) + (v5061 * v5351)) + (v5065 * v5352));
																						let v5396 = (((v5059 * v5350) + (v5063 * v5351)) + (v5066 * v5352));
																						let v5397 = (((v5060 * v5350) + (v5064 * v5351)) + (v5068 * v5352));
																						let v5398 = (((v5058 * v5353) + (v5061 * v5354)) + (v5065 * v5355));
																						let v5399 = (((v5059 * v5353) + (v5063 * v5354)) + (v5066 * v5355));
																						let v5400 = (((v5060 * v5353) + (v5064 * v5354)) + (v5068 * v5355));
																						let v5401 = (((v5058 * v5356) + (v5061 * v5357)) + (v5065 * v5358));
																						let v5402 = (((v5059 * v5356) + (v5063 * v5357)) + (v5066 * v5358));
																						let v5403 = (((v5060 * v5356) + (v5064 * v5357)) + (v5068 * v5358));
																						let v5404 = (v5398 - v5395);
																						let v5405 = (v5399 - v5396);
																						let v5406 = (v5400 - v5397);
																						let v5407 = (v5401 - v5398);
																						let v5408 = (v5402 - v5399);
																						let v5409 = (v5403 - v5400);
																						let v5410 = (v5395 - v5401);
																						let v5411 = (v5396 - v5402);
																						let v5412 = (v5397 - v5403);
																						let v5413 = ((v5405 * v5409) - (v5406 * v5408));
																						let v5414 = ((v5406 * v5407) - (v5404 * v5409));
																						let v5415 = ((v5404 * v5408) - (v5405 * v5407));
																						let v5416 = inverseSqrt((((v5415 * v5415) + ((v5413 * v5413) + (v5414 * v5414))) + 1e-30f));
																						let v5417 = (v5413 * v5416);
																						let v5418 = (v5414 * v5416);
																						let v5419 = (v5415 * v5416);
																						let v5420 = ((v5397 * v5419) + ((v5395 * v5417) + (v5396 * v5418)));
																						let v5421 = (-v5420);
																						var v5422 = v5302;
																						var v5423 = v5303;
																						var v5424 = v5304;
																						var v5425 = v5305;
																						var v5426 = v5306;
																						var v5427 = v5307;
																						var v5428 = v5308;
																						if (!((v5420 * v5420) >= v5302)) {
																							let v5429 = ((((((v5395 * v5405) - (v5396 * v5404)) * v5419) + ((((v5396 * v5406) - (v5397 * v5405)) * v5417) + (((v5397 * v5404) - (v5395 * v5406)) * v5418))) > 0f) & (((((v5398 * v5408) - (v5399 * v5407)) * v5419) + ((((v5399 * v5409) - (v5400 * v5408)) * v5417) + (((v5400 * v5407) - (v5398 * v5409)) * v5418))) > 0f));
																							let v5430 = ((((((v5401 * v5411) - (v5402 * v5410)) * v5419) + ((((v5402 * v5412) - (v5403 * v5411)) * v5417) + (((v5403 * v5410) - (v5401 * v5412)) * v5418))) > 0f) & v5429);
																							var v5431 = f32();
																							var v5432 = f32();
																							var v5433 = f32();
																							var v5434 = false;
																							var v5435 = true;
																							if (!v5430) {
																								let v5436 = min(max(((-((v5397 * v5406) + ((v5395 * v5404) + (v5396 * v5405)))) / (((v5406 * v5406) + ((v5404 * v5404) + (v5405 * v5405))) + 1e-36f)), 0f), 1f);
																								let v5437 = (v5395 + (v5404 * v5436));
																								let v5438 = (v5396 + (v5405 * v5436));
																								let v5439 = (v5397 + (v5406 * v5436));
																								let v5440 = min(max(((-((v5400 * v5409) + ((v5398 * v5407) + (v5399 * v5408)))) / (((v5409 * v5409) + ((v5407 * v5407) + (v5408 * v5408))) + 1e-36f)), 0f), 1f);
																								let v5441 = (v5398 + (v5407 * v5440));
																								let v5442 = (v5399 + (v5408 * v5440));
																								let v5443 = (v5400 + (v5409 * v5440));
																								let v5444 = (((v5439 * v5439) + ((v5437 * v5437) + (v5438 * v5438))) < ((v5443 * v5443) + ((v5441 * v5441) + (v5442 * v5442))));
																								let v5445 = select(v5441, v5437, v5444);
																								let v5446 = select(v5442, v5438, v5444);
																								let v5447 = select(v5443, v5439, v5444);
																								let v5448 = min(max(((-((v5403 * v5412) + ((v5401 * v5410) + (v5402 * v5411)))) / (((v5412 * v5412) + ((v5410 * v5410) + (v5411 * v5411))) + 1e-36f)), 0f), 1f);
																								let v5449 = (v5401 + (v5410 * v5448));
																								let v5450 = (v5402 + (v5411 * v5448));
																								let v5451 = (v5403 + (v5412 * v5448));
																								let v5452 = (((v5447 * v5447) + ((v5445 * v5445) + (v5446 * v5446))) < ((v5451 * v5451) + ((v5449 * v5449) + (v5450 * v5450))));
																								let v5453 = select(v5449, v5445, v5452);
																								let v5454 = select(v5450, v5446, v5452);
																								let v5455 = select(v5451, v5447, v5452);
																								v5431 = (-v5455);
																								v5432 = (-v5454);
																								v5433 = (-v5453);
																								v5434 = (((v5455 * v5455) + ((v5453 * v5453) + (v5454 * v5454))) < v5302);
																								v5435 = false;
																							}
																							var v5456 = v5431;
																							var v5457 = v5432;
																							var v5458 = v5433;
																							var v5459 = v5434;
																							if v5435 {
																								v5456 = (v5419 * v5421);
																								v5457 = (v5418 * v5421);
																								v5458 = (v5417 * v5421);
																								v5459 = true;
																							}
																							var v5460 = v5302;
																							var v5461 = v5303;
																							var v5462 = v5304;
																							var v5463 = v5305;
																							var v5464 = v5306;
																							var v5465 = v5307;
																							var v5466 = v5308;
																							if v5459 {
																								var v5467 = v5302;
																								var v5468 = v5303;
																								var v5469 = v5304;
																								var v5470 = v5305;
																								var v5471 = v5306;
																								var v5472 = v5307;
																								var v5473 = v5308;
																								if (!((v4011 - (((v4013 * v5458) + (v4014 * v5457)) + (v4015 * v5456))) <= v5032)) {
																									var v5474 = v5135;
																									if v5134 {
																										v5474 = (!((v5054 - (((v5053 * v5458) + (v5052 * v5457)) + (v5051 * v5456))) <= v5140));
																									}
																									var v5475 = v5302;
																									var v5476 = v5303;
																									var v5477 = v5304;
																									var v5478 = v5305;
																									var v5479 = v5306;
																									var v5480 = v5307;
																									var v5481 = v5308;
																									if v5474 {
																										var v5482 = v5138;
																										if v5137 {
																											v5482 = (!((v5050 - (((v5049 * v5458) + (v5048 * v5457)) + (v5047 * v5456))) <= v5141));
																										}
																										var v5483 = v5302;
																										var v5484 = v5303;
																										var v5485 = v5304;
																										var v5486 = v5305;
																										var v5487 = v5306;
																										var v5488 = v5307;
																										var v5489 = v5308;
																										if v5482 {
																											let v5490 = (((v5417 * v5458) + (v5418 * v5457)) + (v5419 * v5456));
																											var v5491 = 0f;
																											if v4964 {
																												let v5492 = (v5133 != (v5490 > 0f));
																												let v5493 = colliders_[v3645 + 1u];
																												var v5494 = 0f;
																												var v5495 = 0u;
																												var v5496 = f32();
																												loop {
																													let v5497 = v5494;
																													let v5498 = v5495;
																													let v5499 = (v5498 + v5310);
																													let v5500 = (v5498 + 1u);
																													let v5501 = (v5500 == 3u);
																													let v5502 = (select(v5500, 0u, v5501) + v5310);
																													let v5503 = v5285.z + v5502;
																													let v5504 = pool_[v5503 * 4u];
																													let v5505 = pool_[v5503 * 4u + 1u];
																													let v5506 = pool_[v5503 * 4u + 2u];
																													let v5507 = v5285.z + v5499;
																													let v5508 = pool_[v5507 * 4u];
																													let v5509 = pool_[v5507 * 4u + 1u];
																													let v5510 = pool_[v5507 * 4u + 2u];
																													let v5511 = (bitcast<f32>(v5504) - bitcast<f32>(v5508));
																													let v5512 = (bitcast<f32>(v5505) - bitcast<f32>(v5509));
																													let v5513 = (bitcast<f32>(v5506) - bitcast<f32>(v5510));
																													let v5514 = v5493.x * 4u + v5499;
																													let v5515 = pool_[v5514];
																													let v5516 = v5493.x * 4u + v5502;
																													let v5517 = pool_[v5516];
																													let v5518 = ((v5511 * f32(i32((u32(i32((v5515 << 22u)) >> 22u) - u32(i32((v5517 << 22u)) >> 22u))))) + (v5512 * f32(i32((u32(i32((v5515 << 12u)) >> 22u) - u32(i32((v5517 << 12u)) >> 22u))))));
																													let v5519 = ((v5513 * f32(i32((u32(i32((v5515 << 2u)) >> 22u) - u32(i32((v5517 << 2u)) >> 22u))))) + v5518);
																													let v5520 = max(v5497, (select((-v5519), v5519, v5492) / (((((v5511 * v5511) + (v5512 * v5512)) + (v5513 * v5513)) * 512f) + 1e-36f)));
																													if v5501 {
																														v5496 = v5520;
																														break;
																													}
																													else {
																														v5494 = v5520;
																														v5495 = v5500;
																														continue;
																													}
																												}
																												v5491 = v5496;
																											}
																											let v5521 = ((v5060 * v5419) + ((v5058 * v5417) + (v5059 * v5418)));
																											let v5522 = ((v5064 * v5419) + ((v5061 * v5417) + (v5063 * v5418)));
																											let v5523 = ((v5068 * v5419) + ((v5065 * v5417) + (v5066 * v5418)));
																											let v5524 = (v5490 < 0f);
																											let v5525 = abs(v5490);
																											let v5526 = select(0f, (v5491 * 2f), (!(v5491 <= (v4963 * sqrt(((v5523 * v5523) + ((v5521 * v5521) + (v5522 * v5522))))))));
																											let v5527 = ((v4015 * v5419) + ((v4013 * v5417) + (v4014 * v5418)));
																											let v5528 = select(v5527, (-v5527), v5524);
																											var v5529 = v5302;
																											var v5530 = v5303;
																											var v5531 = v5304;
																											var v5532 = v5305;
																											var v5533 = v5306;
																											var v5534 = v5307;
																											var v5535 = v5308;
																											if select((!(v5525 >= v4011)), true, (!(v5528 > v5029))) {
																												let v5536 = (v5033 - v5458);
																												let v5537 = (v5034 - v5457);
																												let v5538 = (v5035 - v5456);
																												let v5539 = ((((v5081 * v5536) + (v5078 * v5537)) + (v5074 * v5538)) * v5526);
																												let v5540 = ((((v5082 * v5536) + (v5079 * v5537)) + (v5075 * v5538)) * v5526);
																												let v5541 = ((((v5083 * v5536) + (v5080 * v5537)) + (v5077 * v5538)) * v5526);
																												var v5542 = v5302;
																												var v5543 = v5303;
																												var v5544 = v5304;
																												var v5545 = v5305;
																												var v5546 = v5306;
																												var v5547 = v5307;
																												var v5548 = v5308;
																												if (!((2f - (v5528 * 2f)) < ((v5539 * v5539) + ((v5540 * v5540) + (v5541 * v5541))))) {
																													var v5549 = true;
																													if v5134 {
																														let v5550 = ((v5051 * v5419) + ((v5053 * v5417) + (v5052 * v5418)));
																														let v5551 = select(v5550, (-v5550), v5524);
																														var v5552 = false;
																														if select((!(v5525 >= v5054)), true, (!(v5551 > v5029))) {
																															let v5553 = (v5142 - v5458);
																															let v5554 = (v5143 - v5457);
																															let v5555 = (v5144 - v5456);
																															let v5556 = ((((v5081 * v5553) + (v5078 * v5554)) + (v5074 * v5555)) * v5526);
																															let v5557 = ((((v5082 * v5553) + (v5079 * v5554)) + (v5075 * v5555)) * v5526);
																															let v5558 = ((((v5083 * v5553) + (v5080 * v5554)) + (v5077 * v5555)) * v5526);
																															v5552 = (!((2f - (v5551 * 2f)) < ((v5556 * v5556) + ((v5557 * v5557) + (v5558 * v5558)))));
																														}
																														v5549 = v5552;
																													}
																													var v5559 = v5302;
																													var v5560 = v5303;
																													var v5561 = v5304;
																													var v5562 = v5305;
																													var v5563 = v5306;
																													var v5564 = v5307;
																													var v5565 = v5308;
																													if v5549 {
																														var v5566 = true;
																														if v5137 {
																															let v5567 = ((v5047 * v5419) + ((v5049 * v5417) + (v5048 * v5418)));
																															let v5568 = select(v5567, (-v5567), v5524);
																															var v5569 = false;
																															if select((!(v5525 >= v5050)), true, (!(v5568 > v5029))) {
																																let v5570 = (v5145 - v5458);
																																let v5571 = (v5146 - v5457);
																																let v5572 = (v5147 - v5456);
																																let v5573 = ((((v5081 * v5570) + (v5078 * v5571)) + (v5074 * v5572)) * v5526);
																																let v5574 = ((((v5082 * v5570) + (v5079 * v5571)) + (v5075 * v5572)) * v5526);
																																let v5575 = ((((v5083 * v5570) + (v5080 * v5571)) + (v5077 * v5572)) * v5526);
																																v5569 = (!((2f - (v5568 * 2f)) < ((v5573 * v5573) + ((v5574 * v5574) + (v5575 * v5575)))));
																															}
																															v5566 = v5569;
																														}
																														var v5576 = v5302;
																														var v5577 = v5303;
																														var v5578 = v5304;
																														var v5579 = v5305;
																														var v5580 = v5306;
																														var v5581 = v5307;
																														var v5582 = v5308;
																														if v5566 {
																															let v5583 = (((v5458 * v5458) + (v5457 * v5457)) + (v5456 * v5456));
																															let v5584 = (v5583 > 1e-24f);
																															v5576 = v5583;
																															v5577 = select(v5417, v5458, v5584);
																															v5578 = select(v5418, v5457, v5584);
																															v5579 = select(v5419, v5456, v5584);
																															v5580 = true;
																															v5581 = v5309;
																															v5582 = ((v5490 * v5490) < (v5583 * 0.9999f));
																														}
																														v5559 = v5576;
																														v5560 = v5577;
																														v5561 = v5578;
																														v5562 = v5579;
																														v5563 = v5580;
																														v5564 = v5581;
																														v5565 = v5582;
																													}
																													v5542 = v5559;
																													v5543 = v5560;
																													v5544 = v5561;
																													v5545 = v5562;
																													v5546 = v5563;
																													v5547 = v5564;
																													v5548 = v5565;
																												}
																												v5529 = v5542;
																												v5530 = v5543;
																												v5531 = v5544;
																												v5532 = v5545;
																												v5533 = v5546;
																												v5534 = v5547;
																												v5535 = v5548;
																											}
																											v5483 = v5529;
																											v5484 = v5530;
																											v5485 = v5531;
																											v5486 = v5532;
																											v5487 = v5533;
																											v5488 = v5534;
																											v5489 = v5535;
																										}
																										v5475 = v5483;
																										v5476 = v5484;
																										v5477 = v5485;
																										v5478 = v5486;
																										v5479 = v5487;
																										v5480 = v5488;
																										v5481 = v5489;
																									}
																									v5467 = v5475;
																									v5468 = v5476;
																									v5469 = v5477;
																									v5470 = v5478;
																									v5471 = v5479;
																									v5472 = v5480;
																									v5473 = v5481;
																								}
																								v5460 = v5467;
																								v5461 = v5468;
																								v5462 = v5469;
																								v5463 = v5470;
																								v5464 = v5471;
																								v5465 = v5472;
																								v5466 = v5473;
																							}
																							v5422 = v5460;
																							v5423 = v5461;
																							v5424 = v5462;
																							v5425 = v5463;
																							v5426 = v5464;
																							v5427 = v5465;
																							v5428 = v5466;
																						}
																						v5388 = v5422;
																						v5389 = v5423;
																						v5390 = v5424;
																						v5391 = v5425;
																						v5392 = v5426;
																						v5393 = v5427;
																						v5394 = v5428;
																					}
																					v5378 = v5388;
																					v5379 = v5389;
																					v5380 = v5390;
																					v5381 = v5391;
																					v5382 = v5392;
																					v5383 = v5393;
																					v5384 = v5394;
																				}
																				v5369 = v5378;
																				v5370 = v5379;
																				v5371 = v5380;
																				v5372 = v5381;
																				v5373 = v5382;
																				v5374 = v5383;
																				v5375 = v5384;
																			}
																			v5360 = v5375;
																			v5361 = v5374;
																			v5362 = v5373;
																			v5363 = v5372;
																			v5364 = v5371;
																			v5365 = v5370;
																			v5366 = v5369;
																		}
																		let v5585 = (v5301 + 1u);
																		if (v5585 == v5189) {
																			v5294 = v5360;
																			v5295 = v5361;
																			v5296 = v5362;
																			v5297 = v5363;
																			v5298 = v5364;
																			v5299 = v5365;
																			v5300 = v5366;
																			break;
																		}
																		else {
																			v5286 = v5585;
																			v5287 = v5366;
																			v5288 = v5365;
																			v5289 = v5364;
																			v5290 = v5363;
																			v5291 = v5362;
																			v5292 = v5361;
																			v5293 = v5360;
																			continue;
																		}
																	}
																	v5276 = true;
																	v5277 = v5300;
																	v5278 = v5299;
																	v5279 = v5298;
																	v5280 = v5297;
																	v5281 = v5296;
																	v5282 = v5295;
																	v5283 = v5294;
																}
																v5267 = v5283;
																v5268 = v5282;
																v5269 = v5281;
																v5270 = v5280;
																v5271 = v5279;
																v5272 = v5278;
																v5273 = v5277;
																v5274 = v5276;
																v5275 = v5186;
															}
															let v5586 = (!v5267);
															var v5587 = u32();
															var v5588 = u32();
															var v5589 = f32();
															var v5590 = true;
															if (v5187 != 0u) {
																let v5591 = (v5187 + 4294967295u);
																let v5592 = stack[v5591 * 2u];
																let v5593 = stack[v5591 * 2u + 1u];
																v5587 = v5591;
																v5588 = v5592;
																v5589 = bitcast<f32>(v5593);
																v5590 = false;
															}
															if v5590 {
																v5160 = v5267;
																v5161 = v5268;
																v5162 = v5269;
																v5163 = v5270;
																v5164 = v5271;
																v5165 = v5272;
																v5166 = v5273;
																v5167 = v5274;
																v5168 = v5275;
																v5169 = v5586;
																break;
															}
															else {
																v5148 = v5267;
																v5149 = v5268;
																v5150 = v5269;
																v5151 = v5270;
																v5152 = v5271;
																v5153 = v5272;
																v5154 = v5273;
																v5155 = v5274;
																v5156 = v5589;
																v5157 = v5588;
																v5158 = v5275;
																v5159 = v5587;
																continue;
															}
														}
														let v5594 = select(select(max(sqrt(v5168), v4961), v4961, v5167), sqrt(v5166), v5162);
														let v5595 = inverseSqrt((((v5163 * v5163) + ((v5164 * v5164) + (v5165 * v5165))) + 1e-30f));
														let v5596 = (v5165 * v5595);
														let v5597 = (v5164 * v5595);
														let v5598 = (v5163 * v5595);
														var v5599 = v5056;
														var v5600 = u32();
														var v5601 = f32();
														var v5602 = f32();
														var v5603 = f32();
														var v5604 = f32();
														var v5605 = true;
														if (v5594 < v4961) {
															var v5606 = true;
															if (v4965 & v5160) {
																let v5607 = (v5594 * 0.25f);
																let v5608 = (v5594 - v5607);
																let v5609 = (v3690 - (v5608 * v5596));
																let v5610 = (v3691 - (v5608 * v5597));
																let v5611 = (v3692 - (v5608 * v5598));
																let v5612 = (v5607 * 0.95f);
																let v5613 = ((v5077 * v5611) + ((v5083 * v5609) + (v5080 * v5610)));
																let v5614 = ((v5075 * v5611) + ((v5082 * v5609) + (v5079 * v5610)));
																let v5615 = ((v5074 * v5611) + ((v5081 * v5609) + (v5078 * v5610)));
																let v5616 = (v5070 * max(max((v5102 - v5613), ((v5613 - v5109) + 0f)), 0f));
																let v5617 = (v5071 * max(max((v5104 - v5614), ((v5614 - v5111) + 0f)), 0f));
																let v5618 = (v5073 * max(max((v5106 - v5615), ((v5615 - v5113) + 0f)), 0f));
																var v5619 = false;
																var v5620 = (v5612 * v5612);
																var v5621 = false;
																var v5622 = ((v5618 * v5618) + ((v5616 * v5616) + (v5617 * v5617)));
																var v5623 = v5115;
																var v5624 = 3e+38f;
																var v5625 = 0u;
																var v5626 = bool();
																var v5627 = f32();
																var v5628 = bool();
																var v5629 = f32();
																loop {
																	let v5630 = v5619;
																	let v5631 = v5620;
																	let v5632 = v5621;
																	let v5633 = v5622;
																	let v5634 = v5623;
																	let v5635 = v5624;
																	let v5636 = v5625;
																	let v5637 = (v5633 < v5631);
																	let v5638 = (v5634 & 7u);
																	var v5639 = v5633;
																	var v5640 = v5634;
																	var v5641 = v5635;
																	var v5642 = v5636;
																	var v5643 = v5637;
																	var v5644 = v5638;
																	if (v5637 & (v5638 == 0u)) {
																		var v5645 = v5636;
																		var v5646 = v5635;
																		var v5647 = v5634;
																		var v5648 = f32();
																		var v5649 = u32();
																		var v5650 = bool();
																		var v5651 = u32();
																		var v5652 = u32();
																		var v5653 = f32();
																		loop {
																			let v5654 = v5645;
																			let v5655 = v5646;
																			let v5656 = v5647;
																			let v5657 = v5100 + (v5656 >> 3u) * 2u;
																			let v5658 = pool_[v5657 * 4u];
																			let v5659 = pool_[v5657 * 4u + 1u];
																			let v5660 = pool_[v5657 * 4u + 2u];
																			let v5661 = pool_[v5657 * 4u + 3u];
																			let v5662 = pool_[v5657 * 4u + 4u];
																			let v5663 = pool_[v5657 * 4u + 5u];
																			let v5664 = pool_[v5657 * 4u + 6u];
																			let v5665 = pool_[v5657 * 4u + 7u];
																			let v5666 = (v5665 | (v5661 << 3u));
																			let v5667 = (v5070 * max(max((bitcast<f32>(v5658) - v5613), ((v5613 - bitcast<f32>(v5662)) + 0f)), 0f));
																			let v5668 = (v5071 * max(max((bitcast<f32>(v5659) - v5614), ((v5614 - bitcast<f32>(v5663)) + 0f)), 0f));
																			let v5669 = (v5073 * max(max((bitcast<f32>(v5660) - v5615), ((v5615 - bitcast<f32>(v5664)) + 0f)), 0f));
																			let v5670 = (((v5667 * v5667) + (v5668 * v5668)) + (v5669 * v5669));
																			let v5671 = pool_[v5657 * 4u + 8u];
																			let v5672 = pool_[v5657 * 4u + 9u];
																			let v5673 = pool_[v5657 * 4u + 10u];
																			let v5674 = pool_[v5657 * 4u + 11u];
																			let v5675 = pool_[v5657 * 4u + 12u];
																			let v5676 = pool_[v5657 * 4u + 13u];
																			let v5677 = pool_[v5657 * 4u + 14u];
																			let v5678 = pool_[v5657 * 4u + 15u];
																			let v5679 = (v5678 | (v5674 << 3u));
																			let v5680 = (v5070 * max(max((bitcast<f32>(v5671) - v5613), ((v5613 - bitcast<f32>(v5675)) + 0f)), 0f));
																			let v5681 = (v5071 * max(max((bitcast<f32>(v5672) - v5614), ((v5614 - bitcast<f32>(v5676)) + 0f)), 0f));
																			let v5682 = (v5073 * max(max((bitcast<f32>(v5673) - v5615), ((v5615 - bitcast<f32>(v5677)) + 0f)), 0f));
																			let v5683 = (((v5680 * v5680) + (v5681 * v5681)) + (v5682 * v5682));
																			let v5684 = (v5670 <= v5683);
																			let v5685 = select(v5670, v5683, v5684);
																			let v5686 = select(v5679, v5666, v5684);
																			let v5687 = select(v5683, v5670, v5684);
																			var v5688 = f32();
																			var v5689 = true;
																			if (!(v5685 < v5631)) {
																				v5688 = min(v5685, v5655);
																				v5689 = false;
																			}
																			var v5690 = v5688;
																			var v5691 = v5654;
																			if v5689 {
																				stack[v5654 * 2u] = select(v5666, v5679, v5684);
																				stack[v5654 * 2u + 1u] = bitcast<u32>(v5685);
																				v5690 = v5655;
																				v5691 = (v5654 + 1u);
																			}
																			let v5692 = (v5687 < v5631);
																			let v5693 = (v5686 & 7u);
																			if (!(v5692 & (v5693 == 0u))) {
																				v5648 = v5690;
																				v5649 = v5691;
																				v5650 = v5692;
																				v5651 = v5693;
																				v5652 = v5686;
																				v5653 = v5687;
																				break;
																			}
																			else {
																				v5645 = v5691;
																				v5646 = v5690;
																				v5647 = v5686;
																				continue;
																			}
																		}
																		v5639 = v5653;
																		v5640 = v5652;
																		v5641 = v5648;
																		v5642 = v5649;
																		v5643 = v5650;
																		v5644 = v5651;
																	}
																	var v5694 = f32();
																	var v5695 = true;
																	if (!v5643) {
																		v5694 = min(v5639, v5641);
																		v5695 = false;
																	}
																	var v5696 = v5630;
																	var v5697 = v5631;
																	var v5698 = v5632;
																	var v5699 = v5694;
																	if v5695 {
																		var v5700 = v5632;
																		var v5701 = v5631;
																		var v5702 = v5630;
																		if (v5644 != 0u) {
																			let v5703 = (v5640 >> 3u);
																			let v5704 = colliders_[v3645];
																			var v5705 = 0u;
																			var v5706 = v5631;
																			var v5707 = v5630;
																			var v5708 = bool();
																			var v5709 = f32();
																			loop {
																				let v5710 = v5705;
																				let v5711 = v5706;
																				let v5712 = v5707;
																				let v5713 = ((v5710 + v5703) * 3u);
																				let v5714 = v5704.z + v5713;
																				let v5715 = pool_[v5714 * 4u];
																				let v5716 = bitcast<f32>(v5715);
																				let v5717 = pool_[v5714 * 4u + 1u];
																				let v5718 = bitcast<f32>(v5717);
																				let v5719 = pool_[v5714 * 4u + 2u];
																				let v5720 = bitcast<f32>(v5719);
																				let v5721 = pool_[v5714 * 4u + 4u];
																				let v5722 = bitcast<f32>(v5721);
																				let v5723 = pool_[v5714 * 4u + 5u];
																				let v5724 = bitcast<f32>(v5723);
																				let v5725 = pool_[v5714 * 4u + 6u];
																				let v5726 = bitcast<f32>(v5725);
																				let v5727 = pool_[v5714 * 4u + 8u];
																				let v5728 = bitcast<f32>(v5727);
																				let v5729 = pool_[v5714 * 4u + 9u];
																				let v5730 = bitcast<f32>(v5729);
																				let v5731 = pool_[v5714 * 4u + 10u];
																				let v5732 = bitcast<f32>(v5731);
																				var v5733 = v5716;
																				var v5734 = v5718;
																				var v5735 = v5720;
																				var v5736 = v5722;
																				var v5737 = v5724;
																				var v5738 = v5726;
																				var v5739 = v5728;
																				var v5740 = v5730;
																				var v5741 = v5732;
																				if v5132 {
																					let v5742 = colliders_[v3645 + 2u];
																					let v5743 = v5742.x + v5713;
																					let v5744 = pool_[v5743 * 4u];
																					let v5745 = pool_[v5743 * 4u + 1u];
																					let v5746 = pool_[v5743 * 4u + 2u];
																					let v5747 = pool_[v5743 * 4u + 4u];
																					let v5748 = pool_[v5743 * 4u + 5u];
																					let v5749 = pool_[v5743 * 4u + 6u];
																					let v5750 = pool_[v5743 * 4u + 8u];
																					let v5751 = pool_[v5743 * 4u + 9u];
																					let v5752 = pool_[v5743 * 4u + 10u];
																					v5733 = (v5716 - (v5094 * bitcast<f32>(v5744)));
																					v5734 = (v5718 - (v5094 * bitcast<f32>(v5745)));
																					v5735 = (v5720 - (v5094 * bitcast<f32>(v5746)));
																					v5736 = (v5722 - (v5094 * bitcast<f32>(v5747)));
																					v5737 = (v5724 - (v5094 * bitcast<f32>(v5748)));
																					v5738 = (v5726 - (v5094 * bitcast<f32>(v5749)));
																					v5739 = (v5728 - (v5094 * bitcast<f32>(v5750)));
																					v5740 = (v5730 - (v5094 * bitcast<f32>(v5751)));
																					v5741 = (v5732 - (v5094 * bitcast<f32>(v5752)));
																				}
																				let v5753 = (v5733 - v5613);
																				let v5754 = (v5734 - v5614);
																				let v5755 = (v5735 - v5615);
																				let v5756 = (v5736 - v5613);
																				let v5757 = (v5737 - v5614);
																				let v5758 = (v5738 - v5615);
																				let v5759 = (v5739 - v5613);
																				let v5760 = (v5740 - v5614);
																				let v5761 = (v5741 - v5615);
																				let v5762 = (v5070 * max(max(min(min(v5753, v5756), v5759), (0f - max(max(v5753, v5756), v5759))), 0f));
																				let v5763 = (v5071 * max(max(min(min(v5754, v5757), v5760), (0f - max(max(v5754, v5757), v5760))), 0f));
																				let v5764 = (v5073 * max(max(min(min(v5755, v5758), v5761), (0f - max(max(v5755, v5758), v5761))), 0f));
																				var v5765 = v5712;
																				var v5766 = v5711;
																				if (!((((v5762 * v5762) + (v5763 * v5763)) + (v5764 * v5764)) >= v5711)) {
																					let v5767 = (((v5058 * v5753) + (v5061 * v5754)) + (v5065 * v5755));
																					let v5768 = (((v5059 * v5753) + (v5063 * v5754)) + (v5066 * v5755));
																					let v5769 = (((v5060 * v5753) + (v5064 * v5754)) + (v5068 * v5755));
																					let v5770 = (((v5058 * v5756) + (v5061 * v5757)) + (v5065 * v5758));
																					let v5771 = (((v5059 * v5756) + (v5063 * v5757)) + (v5066 * v5758));
																					let v5772 = (((v5060 * v5756) + (v5064 * v5757)) + (v5068 * v5758));
																					let v5773 = (((v5058 * v5759) + (v5061 * v5760)) + (v5065 * v5761));
																					let v5774 = (((v5059 * v5759) + (v5063 * v5760)) + (v5066 * v5761));
																					let v5775 = (((v5060 * v5759) + (v5064 * v5760)) + (v5068 * v5761));
																					let v5776 = (v5770 - v5767);
																					let v5777 = (v5771 - v5768);
																					let v5778 = (v5772 - v5769);
																					let v5779 = (v5773 - v5770);
																					let v5780 = (v5774 - v5771);
																					let v5781 = (v5775 - v5772);
																					let v5782 = (v5767 - v5773);
																					let v5783 = (v5768 - v5774);
																					let v5784 = (v5769 - v5775);
																					let v5785 = ((v5777 * v5781) - (v5778 * v5780));
																					let v5786 = ((v5778 * v5779) - (v5776 * v5781));
																					let v5787 = ((v5776 * v5780) - (v5777 * v5779));
																					let v5788 = inverseSqrt((((v5787 * v5787) + ((v5785 * v5785) + (v5786 * v5786))) + 1e-30f));
																					let v5789 = (v5785 * v5788);
																					let v5790 = (v5786 * v5788);
																					let v5791 = (v5787 * v5788);
																					let v5792 = ((v5769 * v5791) + ((v5767 * v5789) + (v5768 * v5790)));
																					let v5793 = (-v5792);
																					var v5794 = v5711;
																					var v5795 = v5712;
																					if (!((v5792 * v5792) >= v5711)) {
																						let v5796 = ((((((v5767 * v5777) - (v5768 * v5776)) * v5791) + ((((v5768 * v5778) - (v5769 * v5777)) * v5789) + (((v5769 * v5776) - (v5767 * v5778)) * v5790))) > 0f) & (((((v5770 * v5780) - (v5771 * v5779)) * v5791) + ((((v5771 * v5781) - (v5772 * v5780)) * v5789) + (((v5772 * v5779) - (v5770 * v5781)) * v5790))) > 0f));
																						let v5797 = ((((((v5773 * v5783) - (v5774 * v5782)) * v5791) + ((((v5774 * v5784) - (v5775 * v5783)) * v5789) + (((v5775 * v5782) - (v5773 * v5784)) * v5790))) > 0f) & v5796);
																						var v5798 = f32();
																						var v5799 = f32();
																						var v5800 = f32();
																						var v5801 = false;
																						var v5802 = true;
																						if (!v5797) {
																							let v5803 = min(max(((-((v5769 * v5778) + ((v5767 * v5776) + (v5768 * v5777)))) / (((v5778 * v5778) + ((v5776 * v5776) + (v5777 * v5777))) + 1e-36f)), 0f), 1f);
																							let v5804 = (v5767 + (v5776 * v5803));
																							let v5805 = (v5768 + (v5777 * v5803));
																							let v5806 = (v5769 + (v5778 * v5803));
																							let v5807 = min(max(((-((v5772 * v5781) + ((v5770 * v5779) + (v5771 * v5780)))) / (((v5781 * v5781) + ((v5779 * v5779) + (v5780 * v5780))) + 1e-36f)), 0f), 1f);
																							let v5808 = (v5770 + (v5779 * v5807));
																							let v5809 = (v5771 + (v5780 * v5807));
																							let v5810 = (v5772 + (v5781 * v5807));
																							let v5811 = (((v5806 * v5806) + ((v5804 * v5804) + (v5805 * v5805))) < ((v5810 * v5810) + ((v5808 * v5808) + (v5809 * v5809))));
																							let v5812 = select(v5808, v5804, v5811);
																							let v5813 = select(v5809, v5805, v5811);
																							let v5814 = select(v5810, v5806, v5811);
																							let v5815 = min(max(((-((v5775 * v5784) + ((v5773 * v5782) + (v5774 * v5783)))) / (((v5784 * v5784) + ((v5782 * v5782) + (v5783 * v5783))) + 1e-36f)), 0f), 1f);
																							let v5816 = (v5773 + (v5782 * v5815));
																							let v5817 = (v5774 + (v5783 * v5815));
																							let v5818 = (v5775 + (v5784 * v5815));
																							let v5819 = (((v5814 * v5814) + ((v5812 * v5812) + (v5813 * v5813))) < ((v5818 * v5818) + ((v5816 * v5816) + (v5817 * v5817))));
																							let v5820 = select(v5816, v5812, v5819);
																							let v5821 = select(v5817, v5813, v5819);
																							let v5822 = select(v5818, v5814, v5819);
																							v5798 = (-v5822);
																							v5799 = (-v5821);
																							v5800 = (-v5820);
																							v5801 = (((v5822 * v5822) + ((v5820 * v5820) + (v5821 * v5821))) < v5711);
																							v5802 = false;
																						}
																						var v5823 = v5798;
																						var v5824 = v5799;
																						var v5825 = v5800;
																						var v5826 = v5801;
																						if v5802 {
																							v5823 = (v5791 * v5793);
																							v5824 = (v5790 * v5793);
																							v5825 = (v5789 * v5793);
																							v5826 = true;
																						}
																						var v5827 = v5711;
																						var v5828 = v5712;
																						if v5826 {
																							v5827 = (((v5825 * v5825) + (v5824 * v5824)) + (v5823 * v5823));
																							v5828 = true;
																						}
																						v5794 = v5827;
																						v5795 = v5828;
																					}
																					v5765 = v5795;
																					v5766 = v5794;
																				}
																				let v5829 = (v5710 + 1u);
																				if (v5829 == v5644) {
																					v5708 = v5765;
																					v5709 = v5766;
																					break;
																				}
																				else {
																					v5705 = v5829;
																					v5706 = v5766;
																					v5707 = v5765;
																					continue;
																				}
																			}
																			v5700 = true;
																			v5701 = v5709;
																			v5702 = v5708;
																		}
																		v5696 = v5702;
																		v5697 = v5701;
																		v5698 = v5700;
																		v5699 = v5641;
																	}
																	var v5830 = u32();
																	var v5831 = u32();
																	var v5832 = f32();
																	var v5833 = true;
																	if (v5642 != 0u) {
																		let v5834 = (v5642 + 4294967295u);
																		let v5835 = stack[v5834 * 2u];
																		let v5836 = stack[v5834 * 2u + 1u];
																		v5830 = v5834;
																		v5831 = v5835;
																		v5832 = bitcast<f32>(v5836);
																		v5833 = false;
																	}
																	if v5833 {
																		v5626 = v5696;
																		v5627 = v5697;
																		v5628 = v5698;
																		v5629 = v5699;
																		break;
																	}
																	else {
																		v5619 = v5696;
																		v5620 = v5697;
																		v5621 = v5698;
																		v5622 = v5832;
																		v5623 = v5831;
																		v5624 = v5699;
																		v5625 = v5830;
																		continue;
																	}
																}
																v5606 = (!(select(select(max(sqrt(v5629), v5612), v5612, v5628), sqrt(v5627), v5626) < v5612));
															}
															var v5837 = v5056;
															if v5606 {
																var v5838 = u32();
																var v5839 = u32();
																var v5840 = f32();
																var v5841 = f32();
																var v5842 = f32();
																var v5843 = f32();
																var v5844 = f32();
																var v5845 = f32();
																var v5846 = f32();
																var v5847 = u32();
																var v5848 = false;
																var v5849 = true;
																if v3139 {
																	let v5850 = colliders_[v3645 + 19u];
																	let v5851 = bitcast<f32>(v5850.z);
																	let v5852 = bitcast<f32>(v5850.w);
																	let v5853 = colliders_[v3645 + 20u];
																	let v5854 = bitcast<f32>(v5853.x);
																	let v5855 = bitcast<f32>(v5853.y);
																	let v5856 = bitcast<f32>(v5853.z);
																	let v5857 = bitcast<f32>(v5853.w);
																	let v5858 = colliders_[v3645 + 21u];
																	let v5859 = bitcast<f32>(v5858.x);
																	let v5860 = bitcast<f32>(v5858.y);
																	let v5861 = bitcast<f32>(v5858.z);
																	let v5862 = (((v5596 * v5851) + (v5597 * v5855)) + (v5598 * v5859));
																	let v5863 = (((v5596 * v5852) + (v5597 * v5856)) + (v5598 * v5860));
																	let v5864 = (((v5596 * v5854) + (v5597 * v5857)) + (v5598 * v5861));
																	let v5865 = (((v5851 * 0f) + (v5855 * 0f)) + (v5859 * 0f));
																	let v5866 = (((v5852 * 0f) + (v5856 * 0f)) + (v5860 * 0f));
																	let v5867 = (((v5854 * 0f) + (v5857 * 0f)) + (v5861 * 0f));
																	let v5868 = ((v5161 << 12u) | v3644);
																	var v5869 = 0u;
																	var v5870 = true;
																	if (v5056 != 0u) {
																		let v5871 = (v5594 * v5862);
																		let v5872 = (v5594 * v5863);
																		let v5873 = (v5594 * v5864);
																		var v5874 = 0u;
																		var v5875 = bool();
																		var v5876 = u32();
																		loop {
																			let v5877 = v5874;
																			let v5878 = v5877 * 2u;
																			let v5879 = stack[v5878 * 4u + 67u];
																			let v5880 = bitcast<f32>(v5879);
																			var v5881 = u32();
																			var v5882 = true;
																			var v5883 = v5877;
																			var v5884 = true;
																			if (v5880 <= v5594) {
																				let v5885 = stack[v5878 * 4u + 64u];
																				let v5886 = stack[v5878 * 4u + 65u];
																				let v5887 = stack[v5878 * 4u + 66u];
																				var v5888 = u32();
																				var v5889 = false;
																				var v5890 = true;
																				if (!((v5880 - ((v5873 * bitcast<f32>(v5887)) + ((v5871 * bitcast<f32>(v5885)) + (v5872 * bitcast<f32>(v5886))))) <= (abs(v5880) * 0.3f))) {
																					let v5891 = (v5877 + 1u);
																					v5888 = v5891;
																					v5889 = true;
																					v5890 = (v5891 == v5056);
																				}
																				v5881 = v5888;
																				v5882 = v5889;
																				v5883 = v5056;
																				v5884 = v5890;
																			}
																			if v5884 {
																				v5875 = v5882;
																				v5876 = v5883;
																				break;
																			}
																			else {
																				v5874 = v5881;
																				continue;
																			}
																		}
																		v5869 = v5876;
																		v5870 = v5875;
																	}
																	var v5892 = v5056;
																	var v5893 = u32();
																	var v5894 = f32();
																	var v5895 = f32();
																	var v5896 = f32();
																	var v5897 = f32();
																	var v5898 = f32();
																	var v5899 = f32();
																	var v5900 = f32();
																	var v5901 = u32();
																	var v5902 = false;
																	if v5870 {
																		var v5903 = v5869;
																		var v5904 = v5868;
																		var v5905 = v5867;
																		var v5906 = v5866;
																		var v5907 = v5865;
																		var v5908 = v5594;
																		var v5909 = v5864;
																		var v5910 = v5863;
																		var v5911 = v5862;
																		if (v5869 < v5056) {
																			let v5912 = (abs(v5594) * 0.3f);
																			var v5913 = v5869;
																			var v5914 = v5869;
																			var v5915 = v5868;
																			var v5916 = v5867;
																			var v5917 = v5866;
																			var v5918 = v5865;
																			var v5919 = v5594;
																			var v5920 = v5864;
																			var v5921 = v5863;
																			var v5922 = v5862;
																			var v5923 = f32();
																			var v5924 = f32();
																			var v5925 = f32();
																			var v5926 = f32();
																			var v5927 = f32();
																			var v5928 = f32();
																			var v5929 = f32();
																			var v5930 = u32();
																			var v5931 = u32();
																			loop {
																				let v5932 = v5913;
																				let v5933 = v5914;
																				let v5934 = v5915;
																				let v5935 = v5916;
																				let v5936 = v5917;
																				let v5937 = v5918;
																				let v5938 = v5919;
																				let v5939 = v5920;
																				let v5940 = v5921;
																				let v5941 = v5922;
																				let v5942 = v5932 * 2u;
																				let v5943 = stack[v5942 * 4u + 64u];
																				let v5944 = bitcast<f32>(v5943);
																				let v5945 = stack[v5942 * 4u + 65u];
																				let v5946 = bitcast<f32>(v5945);
																				let v5947 = stack[v5942 * 4u + 66u];
																				let v5948 = bitcast<f32>(v5947);
																				let v5949 = stack[v5942 * 4u + 67u];
																				let v5950 = bitcast<f32>(v5949);
																				var v5951 = v5941;
																				var v5952 = v5940;
																				var v5953 = v5939;
																				var v5954 = v5938;
																				var v5955 = v5937;
																				var v5956 = v5936;
																				var v5957 = v5935;
																				var v5958 = v5934;
																				var v5959 = v5933;
																				if (!((v5594 - ((v5864 * (v5948 * v5950)) + ((v5862 * (v5944 * v5950)) + (v5863 * (v5946 * v5950))))) <= v5912)) {
																					let v5960 = stack[v5942 * 4u + 71u];
																					let v5961 = stack[v5942 * 4u + 70u];
																					let v5962 = stack[v5942 * 4u + 69u];
																					let v5963 = stack[v5942 * 4u + 68u];
																					let v5964 = v5933 * 2u;
																					stack[v5964 * 4u + 64u] = bitcast<u32>(v5941);
																					stack[v5964 * 4u + 65u] = bitcast<u32>(v5940);
																					stack[v5964 * 4u + 66u] = bitcast<u32>(v5939);
																					stack[v5964 * 4u + 67u] = bitcast<u32>(v5938);
																					stack[v5964 * 4u + 68u] = bitcast<u32>(v5937);
																					stack[v5964 * 4u + 69u] = bitcast<u32>(v5936);
																					stack[v5964 * 4u + 70u] = bitcast<u32>(v5935);
																					stack[v5964 * 4u + 71u] = v5934;
																					v5951 = v5944;
																					v5952 = v5946;
																					v5953 = v5948;
																					v5954 = v5950;
																					v5955 = bitcast<f32>(v5963);
																					v5956 = bitcast<f32>(v5962);
																					v5957 = bitcast<f32>(v5961);
																					v5958 = v5960;
																					v5959 = (v5933 + 1u);
																				}
																				let v5965 = (v5932 + 1u);
																				if (v5965 == v5056) {
																					v5923 = v5951;
																					v5924 = v5952;
																					v5925 = v5953;
																					v5926 = v5954;
																					v5927 = v5955;
																					v5928 = v5956;
																					v5929 = v5957;
																					v5930 = v5958;
																					v5931 = v5959;
																					break;
																				}
																				else {
																					v5913 = v5965;
																					v5914 = v5959;
																					v5915 = v5958;
																					v5916 = v5957;
																					v5917 = v5956;
																					v5918 = v5955;
																					v5919 = v5954;
																					v5920 = v5953;
																					v5921 = v5952;
																					v5922 = v5951;
																					continue;
																				}
																			}
																			v5903 = v5931;
																			v5904 = v5930;
																			v5905 = v5929;
																			v5906 = v5928;
																			v5907 = v5927;
																			v5908 = v5926;
																			v5909 = v5925;
																			v5910 = v5924;
																			v5911 = v5923;
																		}
																		v5892 = v5903;
																		v5893 = v5904;
																		v5894 = v5905;
																		v5895 = v5906;
																		v5896 = v5907;
																		v5897 = v5908;
																		v5898 = v5909;
																		v5899 = v5910;
																		v5900 = v5911;
																		v5901 = v5903;
																		v5902 = (v5903 < 4u);
																	}
																	v5838 = v5892;
																	v5839 = v5893;
																	v5840 = v5894;
																	v5841 = v5895;
																	v5842 = v5896;
																	v5843 = v5897;
																	v5844 = v5898;
																	v5845 = v5899;
																	v5846 = v5900;
																	v5847 = v5901;
																	v5848 = v5902;
																	v5849 = false;
																}
																var v5966 = v5838;
																var v5967 = v5839;
																var v5968 = v5840;
																var v5969 = v5841;
																var v5970 = v5842;
																var v5971 = v5843;
																var v5972 = v5844;
																var v5973 = v5845;
																var v5974 = v5846;
																var v5975 = v5847;
																var v5976 = v5848;
																if v5849 {
																	let v5977 = colliders_[v3645 + 1u];
																	let v5978 = (v5161 * 3u);
																	let v5979 = v5977.x * 4u + v5978;
																	let v5980 = pool_[v5979];
																	let v5981 = pool_[v5979 + 1u];
																	let v5982 = pool_[v5979 + 2u];
																	let v5983 = ((v5981 | v5980) | v5982);
																	var v5984 = v5598;
																	var v5985 = v5597;
																	var v5986 = v5596;
																	var v5987 = v5594;
																	if ((v5983 & 1073741823u) != 0u) {
																		let v5988 = colliders_[v3645];
																		let v5989 = (v3692 - (v5594 * v5598));
																		let v5990 = (v3691 - (v5594 * v5597));
																		let v5991 = (v3690 - (v5594 * v5596));
																		let v5992 = v5988.z + v5978;
																		let v5993 = pool_[v5992 * 4u];
																		let v5994 = bitcast<f32>(v5993);
																		let v5995 = pool_[v5992 * 4u + 1u];
																		let v5996 = bitcast<f32>(v5995);
																		let v5997 = pool_[v5992 * 4u + 2u];
																		let v5998 = bitcast<f32>(v5997);
																		let v5999 = ((((v5058 * v5994) + (v5061 * v5996)) + (v5065 * v5998)) - v5991);
																		let v6000 = ((((v5059 * v5994) + (v5063 * v5996)) + (v5066 * v5998)) - v5990);
																		let v6001 = ((((v5060 * v5994) + (v5064 * v5996)) + (v5068 * v5998)) - v5989);
																		stack[0u] = bitcast<u32>(v5999);
																		stack[1u] = bitcast<u32>(v6000);
																		stack[2u] = bitcast<u32>(v6001);
																		let v6002 = pool_[v5992 * 4u + 4u];
																		let v6003 = bitcast<f32>(v6002);
																		let v6004 = pool_[v5992 * 4u + 5u];
																		let v6005 = bitcast<f32>(v6004);
																		let v6006 = pool_[v5992 * 4u + 6u];
																		let v6007 = bitcast<f32>(v6006);
																		let v6008 = ((((v5058 * v6003) + (v5061 * v6005)) + (v5065 * v6007)) - v5991);
																		let v6009 = ((((v5059 * v6003) + (v5063 * v6005)) + (v5066 * v6007)) - v5990);
																		let v6010 = ((((v5060 * v6003) + (v5064 * v6005)) + (v5068 * v6007)) - v5989);
																		stack[3u] = bitcast<u32>(v6008);
																		stack[4u] = bitcast<u32>(v6009);
																		stack[5u] = bitcast<u32>(v6010);
																		let v6011 = pool_[v5992 * 4u + 8u];
																		let v6012 = bitcast<f32>(v6011);
																		let v6013 = pool_[v5992 * 4u + 9u];
																		let v6014 = bitcast<f32>(v6013);
																		let v6015 = pool_[v5992 * 4u + 10u];
																		let v6016 = bitcast<f32>(v6015);
																		let v6017 = ((((v5058 * v6012) + (v5061 * v6014)) + (v5065 * v6016)) - v5991);
																		let v6018 = ((((v5059 * v6012) + (v5063 * v6014)) + (v5066 * v6016)) - v5990);
																		let v6019 = ((((v5060 * v6012) + (v5064 * v6014)) + (v5068 * v6016)) - v5989);
																		stack[6u] = bitcast<u32>(v6017);
																		stack[7u] = bitcast<u32>(v6018);
																		stack[8u] = bitcast<u32>(v6019);
																		let v6020 = (v6008 - v5999);
																		let v6021 = (v6009 - v6000);
																		let v6022 = (v6010 - v6001);
																		let v6023 = (v6017 - v5999);
																		let v6024 = (v6018 - v6000);
																		let v6025 = (v6019 - v6001);
																		let v6026 = ((v6021 * v6025) - (v6022 * v6024));
																		let v6027 = ((v6022 * v6023) - (v6020 * v6025));
																		let v6028 = ((v6020 * v6024) - (v6021 * v6023));
																		var v6029 = 1f;
																		if v5160 {
																			let v6030 = inverseSqrt((((v6028 * v6028) + ((v6026 * v6026) + (v6027 * v6027))) + 1e-30f));
																			v6029 = ((v5598 * (v6028 * v6030)) + ((v5596 * (v6026 * v6030)) + (v5597 * (v6027 * v6030))));
																		}
																		var v6031 = v5596;
																		var v6032 = v5597;
																		var v6033 = v5598;
																		if v5160 {
																			let v6034 = inverseSqrt((((v6028 * v6028) + ((v6026 * v6026) + (v6027 * v6027))) + 1e-30f));
																			let v6035 = select(1f, (-1f), (v6029 < 0f));
																			v6031 = (v6035 * (v6026 * v6034));
																			v6032 = (v6035 * (v6027 * v6034));
																			v6033 = (v6035 * (v6028 * v6034));
																		}
																		let v6036 = (((v5058 * v6031) + (v5059 * v6032)) + (v5060 * v6033));
																		let v6037 = (((v5061 * v6031) + (v5063 * v6032)) + (v5064 * v6033));
																		let v6038 = (((v5065 * v6031) + (v5066 * v6032)) + (v5068 * v6033));
																		let v6039 = (v6003 - v5994);
																		let v6040 = (v6005 - v5996);
																		let v6041 = (v6007 - v5998);
																		let v6042 = (v6012 - v5994);
																		let v6043 = (v6014 - v5996);
																		let v6044 = (v6016 - v5998);
																		let v6045 = sqrt(((v6038 * v6038) + ((v6036 * v6036) + (v6037 * v6037))));
																		let v6046 = select(v6045, (-v6045), (((((v6039 * v6043) - (v6040 * v6042)) * v6038) + ((((v6040 * v6044) - (v6041 * v6043)) * v6036) + (((v6041 * v6042) - (v6039 * v6044)) * v6037))) < 0f));
																		let v6047 = (v6046 * 0.001953125f);
																		let v6048 = (1f / (((v6026 * v6031) + (v6027 * v6032)) + (v6028 * v6033)));
																		let v6049 = min(min(v5070, v5071), v5073);
																		let v6050 = max(max((((v5058 * v5058) + (v5059 * v5059)) + (v5060 * v5060)), (((v5061 * v5061) + (v5063 * v5063)) + (v5064 * v5064))), (((v5065 * v5065) + (v5066 * v5066)) + (v5068 * v5068)));
																		let v6051 = ((!(v6049 == 0f)) & ((v6049 * v6049) > (v6050 * 0.6f)));
																		var v6052 = 0u;
																		var v6053 = f32();
																		var v6054 = f32();
																		var v6055 = f32();
																		var v6056 = f32();
																		var v6057 = f32();
																		var v6058 = f32();
																		var v6059 = f32();
																		var v6060 = f32();
																		var v6061 = u32();
																		loop {
																			let v6062 = v6052;
																			let v6063 = v6053;
																			let v6064 = v6054;
																			let v6065 = v6055;
																			let v6066 = v6056;
																			var v6067 = u32();
																			var v6068 = v6066;
																			var v6069 = v6065;
																			var v6070 = v6064;
																			var v6071 = v6063;
																			var v6072 = true;
																			if (v6062 != 3u) {
																				let v6073 = (v6062 + 1u);
																				let v6074 = v5979 + v6062;
																				let v6075 = pool_[v6074];
																				let v6076 = f32(i32(u32(i32((v6075 << 22u)) >> 22u)));
																				let v6077 = f32(i32(u32(i32((v6075 << 12u)) >> 22u)));
																				let v6078 = f32(i32(u32(i32((v6075 << 2u)) >> 22u)));
																				let v6079 = (v6047 * ((v5081 * v6078) + ((v5083 * v6076) + (v5082 * v6077))));
																				let v6080 = (v6047 * ((v5078 * v6078) + ((v5080 * v6076) + (v5079 * v6077))));
																				let v6081 = (v6047 * ((v5074 * v6078) + ((v5077 * v6076) + (v5075 * v6077))));
																				let v6082 = v6062 * 3u;
																				stack[v6082 + 9u] = bitcast<u32>(v6079);
																				stack[v6082 + 10u] = bitcast<u32>(v6080);
																				stack[v6082 + 11u] = bitcast<u32>(v6081);
																				let v6083 = select(v6051, true, (!(((v6081 * v6081) + ((v6079 * v6079) + (v6080 * v6080))) > 0.09f)));
																				let v6084 = (!v6083);
																				var v6085 = v5594;
																				var v6086 = v5596;
																				var v6087 = v5597;
																				var v6088 = v5598;
																				if v6083 {
																					let v6089 = ((v6062 + 2u) % 3u) * 3u;
																					let v6090 = stack[v6089];
																					let v6091 = stack[v6089 + 1u];
																					let v6092 = stack[v6089 + 2u];
																					let v6093 = select(v6073, 0u, (v6073 == 3u)) * 3u;
																					let v6094 = stack[v6093];
																					let v6095 = bitcast<f32>(v6094);
																					let v6096 = stack[v6093 + 1u];
																					let v6097 = bitcast<f32>(v6096);
																					let v6098 = stack[v6093 + 2u];
																					let v6099 = bitcast<f32>(v6098);
																					let v6100 = (bitcast<f32>(v6090) - v6095);
																					let v6101 = (bitcast<f32>(v6091) - v6097);
																					let v6102 = (bitcast<f32>(v6092) - v6099);
																					let v6103 = (v6048 * ((v6032 * v6102) - (v6033 * v6101)));
																					let v6104 = (v6048 * ((v6033 * v6100) - (v6031 * v6102)));
																					let v6105 = (v6048 * ((v6031 * v6101) - (v6032 * v6100)));
																					let v6106 = v6062 * 3u;
																					stack[v6106 + 18u] = bitcast<u32>(v6103);
																					stack[v6106 + 19u] = bitcast<u32>(v6104);
																					stack[v6106 + 20u] = bitcast<u32>(v6105);
																					local1[v6062] = bitcast<u32>((-((v6099 * v6105) + ((v6095 * v6103) + (v6097 * v6104)))));
																					v6085 = v6063;
																					v6086 = v6064;
																					v6087 = v6065;
																					v6088 = v6066;
																				}
																				v6067 = v6073;
																				v6068 = v6088;
																				v6069 = v6087;
																				v6070 = v6086;
																				v6071 = v6085;
																				v6072 = v6084;
																			}
																			if v6072 {
																				v6057 = v6068;
																				v6058 = v6069;
																				v6059 = v6070;
																				v6060 = v6071;
																				v6061 = v6062;
																				break;
																			}
																			else {
																				v6052 = v6067;
																				v6053 = v6071;
																				v6054 = v6070;
																				v6055 = v6069;
																				v6056 = v6068;
																				continue;
																			}
																		}
																		var v6107 = v6057;
																		var v6108 = v6058;
																		var v6109 = v6059;
																		var v6110 = v6060;
																		if (v6061 > 2u) {
																			var v6111 = 0u;
																			var v6112 = 0f;
																			var v6113 = 0f;
																			var v6114 = 0f;
																			var v6115 = 0f;
																			var v6116 = f32();
																			var v6117 = f32();
																			var v6118 = f32();
																			var v6119 = f32();
																			loop {
																				let v6120 = v6111;
																				let v6121 = v6112;
																				let v6122 = v6113;
																				let v6123 = v6114;
																				let v6124 = v6115;
																				let v6125 = (v6120 + 1u);
																				let v6126 = (v6125 == 3u);
																				let v6127 = select(v6125, 0u, v6126);
																				let v6128 = v6120 * 3u;
																				let v6129 = stack[v6128];
																				let v6130 = stack[v6128 + 1u];
																				let v6131 = stack[v6128 + 2u];
																				let v6132 = v6127 * 3u;
																				let v6133 = stack[v6132];
																				let v6134 = stack[v6132 + 1u];
																				let v6135 = stack[v6132 + 2u];
																				let v6136 = (bitcast<f32>(v6129) - bitcast<f32>(v6133));
																				let v6137 = (bitcast<f32>(v6130) - bitcast<f32>(v6134));
																				let v6138 = (bitcast<f32>(v6131) - bitcast<f32>(v6135));
																				let v6139 = v6120 * 3u;
																				let v6140 = stack[v6139 + 9u];
																				let v6141 = stack[v6139 + 10u];
																				let v6142 = stack[v6139 + 11u];
																				let v6143 = v6127 * 3u;
																				let v6144 = stack[v6143 + 9u];
																				let v6145 = stack[v6143 + 10u];
																				let v6146 = stack[v6143 + 11u];
																				let v6147 = (((v6136 * (bitcast<f32>(v6140) - bitcast<f32>(v6144))) + (v6137 * (bitcast<f32>(v6141) - bitcast<f32>(v6145)))) + (v6138 * (bitcast<f32>(v6142) - bitcast<f32>(v6146))));
																				let v6148 = ((v6147 * 0.5f) * min(max((4f - ((abs(v6147) * 4f) / (sqrt((((v6136 * v6136) + (v6137 * v6137)) + (v6138 * v6138))) * 0.7f))), 0f), 1f));
																				let v6149 = local1[v6120];
																				let v6150 = bitcast<f32>(v6149);
																				let v6151 = local1[v6127];
																				let v6152 = bitcast<f32>(v6151);
																				let v6153 = (v6121 + ((v6150 * v6152) * v6148));
																				let v6154 = v6120 * 3u;
																				let v6155 = stack[v6154 + 18u];
																				let v6156 = stack[v6154 + 19u];
																				let v6157 = stack[v6154 + 20u];
																				let v6158 = v6127 * 3u;
																				let v6159 = stack[v6158 + 18u];
																				let v6160 = stack[v6158 + 19u];
																				let v6161 = stack[v6158 + 20u];
																				let v6162 = (v6122 + (((v6152 * bitcast<f32>(v6155)) + (v6150 * bitcast<f32>(v6159))) * v6148));
																				let v6163 = (v6123 + (((v6152 * bitcast<f32>(v6156)) + (v6150 * bitcast<f32>(v6160))) * v6148));
																				let v6164 = (v6124 + (((v6152 * bitcast<f32>(v6157)) + (v6150 * bitcast<f32>(v6161))) * v6148));
																				if v6126 {
																					v6116 = v6153;
																					v6117 = v6162;
																					v6118 = v6163;
																					v6119 = v6164;
																					break;
																				}
																				else {
																					v6111 = v6125;
																					v6112 = v6153;
																					v6113 = v6162;
																					v6114 = v6163;
																					v6115 = v6164;
																					continue;
																				}
																			}
																			var v6165 = v5598;
																			var v6166 = v5597;
																			var v6167 = v5596;
																			var v6168 = v5594;
																			if (!(v6116 >= 0f)) {
																				let v6169 = min(max((((v6116 * 2f) / v139) + 2f), 0f), 1f);
																				let v6170 = ((v6033 * v6119) + ((v6032 * v6118) + (v6031 * v6117)));
																				let v6171 = (v6031 - ((v6117 - (v6031 * v6170)) * v6169));
																				let v6172 = (v6032 - ((v6118 - (v6032 * v6170)) * v6169));
																				let v6173 = (v6033 - ((v6119 - (v6033 * v6170)) * v6169));
																				let v6174 = inverseSqrt((((v6173 * v6173) + ((v6171 * v6171) + (v6172 * v6172))) + 1e-30f));
																				v6165 = (v6173 * v6174);
																				v6166 = (v6172 * v6174);
																				v6167 = (v6171 * v6174);
																				v6168 = (v5594 + (abs(v6029) * min((-v6116), v139)));
																			}
																			v6107 = v6165;
																			v6108 = v6166;
																			v6109 = v6167;
																			v6110 = v6168;
																		}
																		v5984 = v6107;
																		v5985 = v6108;
																		v5986 = v6109;
																		v5987 = v6110;
																	}
																	var v6175 = u32();
																	var v6176 = u32();
																	var v6177 = f32();
																	var v6178 = f32();
																	var v6179 = f32();
																	var v6180 = f32();
																	var v6181 = f32();
																	var v6182 = f32();
																	var v6183 = f32();
																	var v6184 = u32();
																	var v6185 = v5848;
																	var v6186 = true;
																	if v5169 {
																		let v6187 = colliders_[v3645];
																		let v6188 = v6187.z + v5978;
																		let v6189 = ((v5060 * v5598) + ((v5058 * v5596) + (v5059 * v5597)));
																		let v6190 = ((v5064 * v5598) + ((v5061 * v5596) + (v5063 * v5597)));
																		let v6191 = ((v5068 * v5598) + ((v5065 * v5596) + (v5066 * v5597)));
																		let v6192 = pool_[v6188 * 4u];
																		let v6193 = bitcast<f32>(v6192);
																		let v6194 = pool_[v6188 * 4u + 1u];
																		let v6195 = bitcast<f32>(v6194);
																		let v6196 = pool_[v6188 * 4u + 2u];
																		let v6197 = bitcast<f32>(v6196);
																		let v6198 = pool_[v6188 * 4u + 4u];
																		let v6199 = pool_[v6188 * 4u + 5u];
																		let v6200 = pool_[v6188 * 4u + 6u];
																		let v6201 = (bitcast<f32>(v6198) - v6193);
																		let v6202 = (bitcast<f32>(v6199) - v6195);
																		let v6203 = (bitcast<f32>(v6200) - v6197);
																		let v6204 = pool_[v6188 * 4u + 8u];
																		let v6205 = pool_[v6188 * 4u + 9u];
																		let v6206 = pool_[v6188 * 4u + 10u];
																		let v6207 = (bitcast<f32>(v6204) - v6193);
																		let v6208 = (bitcast<f32>(v6205) - v6195);
																		let v6209 = (bitcast<f32>(v6206) - v6197);
																		let v6210 = (((v6191 * ((v6201 * v6208) - (v6202 * v6207))) + ((v6189 * ((v6202 * v6209) - (v6203 * v6208))) + (v6190 * ((v6203 * v6207) - (v6201 * v6209))))) < 0f);
																		var v6211 = 0f;
																		var v6212 = 0u;
																		var v6213 = f32();
																		loop {
																			let v6214 = v6211;
																			let v6215 = v6212;
																			let v6216 = (v6215 + v5978);
																			let v6217 = (v6215 + 1u);
																			let v6218 = (v6217 == 3u);
																			let v6219 = (select(v6217, 0u, v6218) + v5978);
																			let v6220 = v6187.z + v6219;
																			let v6221 = pool_[v6220 * 4u];
																			let v6222 = pool_[v6220 * 4u + 1u];
																			let v6223 = pool_[v6220 * 4u + 2u];
																			let v6224 = v6187.z + v6216;
																			let v6225 = pool_[v6224 * 4u];
																			let v6226 = pool_[v6224 * 4u + 1u];
																			let v6227 = pool_[v6224 * 4u + 2u];
																			let v6228 = (bitcast<f32>(v6221) - bitcast<f32>(v6225));
																			let v6229 = (bitcast<f32>(v6222) - bitcast<f32>(v6226));
																			let v6230 = (bitcast<f32>(v6223) - bitcast<f32>(v6227));
																			let v6231 = v5977.x * 4u + v6216;
																			let v6232 = pool_[v6231];
																			let v6233 = v5977.x * 4u + v6219;
																			let v6234 = pool_[v6233];
																			let v6235 = ((v6228 * f32(i32((u32(i32((v6232 << 22u)) >> 22u) - u32(i32((v6234 << 22u)) >> 22u))))) + (v6229 * f32(i32((u32(i32((v6232 << 12u)) >> 22u) - u32(i32((v6234 << 12u)) >> 22u))))));
																			let v6236 = ((v6230 * f32(i32((u32(i32((v6232 << 2u)) >> 22u) - u32(i32((v6234 << 2u)) >> 22u))))) + v6235);
																			let v6237 = max(v6214, (select(v6236, (-v6236), v6210) / (((((v6228 * v6228) + (v6229 * v6229)) + (v6230 * v6230)) * 512f) + 1e-36f)));
																			if v6218 {
																				v6213 = v6237;
																				break;
																			}
																			else {
																				v6211 = v6237;
																				v6212 = v6217;
																				continue;
																			}
																		}
																		let v6238 = colliders_[v3645 + 25u];
																		var v6239 = v5056;
																		var v6240 = u32();
																		var v6241 = f32();
																		var v6242 = f32();
																		var v6243 = f32();
																		var v6244 = f32();
																		var v6245 = f32();
																		var v6246 = f32();
																		var v6247 = f32();
																		var v6248 = u32();
																		var v6249 = v5848;
																		if (!(bitcast<f32>(v6238.y) > 0f)) {
																			let v6250 = (v6213 / sqrt(((v6191 * v6191) + ((v6189 * v6189) + (v6190 * v6190)))));
																			let v6251 = select(0f, (-sqrt(v6250)), ((v104 * v6250) > 0.25f));
																			let v6252 = (v5598 * v6251);
																			let v6253 = (v5597 * v6251);
																			let v6254 = (v5596 * v6251);
																			let v6255 = colliders_[v3645 + 26u];
																			let v6256 = (v136 * bitcast<f32>(v6255.y));
																			let v6257 = (v136 * bitcast<f32>(v6255.z));
																			let v6258 = (v136 * bitcast<f32>(v6255.w));
																			let v6259 = select((v6258 * 1e+06f), v6258, v137);
																			let v6260 = (v5987 + (v104 * min((((((v6256 + v6257) + v6259) * 0.7853982f) / (((v6256 * v6259) + ((v6256 * v6257) + (v6257 * v6259))) + 1e-20f)) * 0.03f), 0.1f)));
																			let v6261 = colliders_[v3645 + 19u];
																			let v6262 = bitcast<f32>(v6261.z);
																			let v6263 = bitcast<f32>(v6261.w);
																			let v6264 = colliders_[v3645 + 20u];
																			let v6265 = bitcast<f32>(v6264.x);
																			let v6266 = bitcast<f32>(v6264.y);
																			let v6267 = bitcast<f32>(v6264.z);
																			let v6268 = bitcast<f32>(v6264.w);
																			let v6269 = colliders_[v3645 + 21u];
																			let v6270 = bitcast<f32>(v6269.x);
																			let v6271 = bitcast<f32>(v6269.y);
																			let v6272 = bitcast<f32>(v6269.z);
																			let v6273 = (((v5986 * v6262) + (v5985 * v6266)) + (v5984 * v6270));
																			let v6274 = (((v5986 * v6263) + (v5985 * v6267)) + (v5984 * v6271));
																			let v6275 = (((v5986 * v6265) + (v5985 * v6268)) + (v5984 * v6272));
																			let v6276 = (((v6254 * v6262) + (v6253 * v6266)) + (v6252 * v6270));
																			let v6277 = (((v6254 * v6263) + (v6253 * v6267)) + (v6252 * v6271));
																			let v6278 = (((v6254 * v6265) + (v6253 * v6268)) + (v6252 * v6272));
																			let v6279 = ((v5161 << 12u) | v3644);
																			var v6280 = 0u;
																			var v6281 = true;
																			if (v5056 != 0u) {
																				let v6282 = (!((((v6276 * v6276) + (v6277 * v6277)) + (v6278 * v6278)) == 0f));
																				let v6283 = (v6273 * v6260);
																				let v6284 = (v6274 * v6260);
																				let v6285 = (v6275 * v6260);
																				var v6286 = 0u;
																				var v6287 = bool();
																				var v6288 = u32();
																				loop {
																					let v6289 = v6286;
																					let v6290 = v6289 * 2u;
																					let v6291 = stack[v6290 * 4u + 67u];
																					let v6292 = bitcast<f32>(v6291);
																					var v6293 = u32();
																					var v6294 = true;
																					var v6295 = v6289;
																					var v6296 = true;
																					if (v6292 <= v6260) {
																						let v6297 = stack[v6290 * 4u + 64u];
																						let v6298 = bitcast<f32>(v6297);
																						let v6299 = stack[v6290 * 4u + 65u];
																						let v6300 = bitcast<f32>(v6299);
																						let v6301 = stack[v6290 * 4u + 66u];
																						let v6302 = bitcast<f32>(v6301);
																						let v6303 = (((v6273 * v6298) + (v6274 * v6300)) + (v6275 * v6302));
																						var v6304 = bool();
																						var v6305 = false;
																						var v6306 = true;
																						if v6282 {
																							var v6307 = bool();
																							var v6308 = false;
																							if (!(v6303 > 0.48f)) {
																								v6307 = ((v6292 - ((v6285 * v6302) + ((v6283 * v6298) + (v6284 * v6300)))) <= (abs(v6292) * 0.3f));
																								v6308 = true;
																							}
																							v6304 = v6307;
																							v6305 = v6308;
																							v6306 = false;
																						}
																						var v6309 = v6304;
																						var v6310 = v6305;
																						if v6306 {
																							v6309 = (v6303 > 0.95f);
																							v6310 = true;
																						}
																						var v6311 = u32();
																						var v6312 = v6306;
																						var v6313 = true;
																						if v6310 {
																							var v6314 = u32();
																							var v6315 = false;
																							var v6316 = true;
																							if (!v6309) {
																								let v6317 = (v6289 + 1u);
																								v6314 = v6317;
																								v6315 = true;
																								v6316 = (v6317 == v5056);
																							}
																							v6311 = v6314;
																							v6312 = v6315;
																							v6313 = v6316;
																						}
																						v6293 = v6311;
																						v6294 = v6312;
																						v6295 = v5056;
																						v6296 = v6313;
																					}
																					if v6296 {
																						v6287 = v6294;
																						v6288 = v6295;
																						break;
																					}
																					else {
																						v6286 = v6293;
																						continue;
																					}
																				}
																				v6280 = v6288;
																				v6281 = v6287;
																			}
																			var v6318 = v5056;
																			var v6319 = u32();
																			var v6320 = f32();
																			var v6321 = f32();
																			var v6322 = f32();
																			var v6323 = f32();
																			var v6324 = f32();
																			var v6325 = f32();
																			var v6326 = f32();
																			var v6327 = u32();
																			var v6328 = v5848;
																			if v6281 {
																				var v6329 = v6280;
																				var v6330 = v6279;
																				var v6331 = v6278;
																				var v6332 = v6277;
																				var v6333 = v6276;
																				var v6334 = v6260;
																				var v6335 = v6275;
																				var v6336 = v6274;
																				var v6337 = v6273;
																				if (v6280 < v5056) {
																					let v6338 = (abs(v6260) * 0.3f);
																					var v6339 = v6280;
																					var v6340 = v6280;
																					var v6341 = v6279;
																					var v6342 = v6278;
																					var v6343 = v6277;
																					var v6344 = v6276;
																					var v6345 = v6260;
																					var v6346 = v6275;
																					var v6347 = v6274;
																					var v6348 = v6273;
																					var v6349 = f32();
																					var v6350 = f32();
																					var v6351 = f32();
																					var v6352 = f32();
																					var v6353 = f32();
																					var v6354 = f32();
																					var v6355 = f32();
																					var v6356 = u32();
																					var v6357 = u32();
																					loop {
																						let v6358 = v6339;
																						let v6359 = v6340;
																						let v6360 = v6341;
																						let v6361 = v6342;
																						let v6362 = v6343;
																						let v6363 = v6344;
																						let v6364 = v6345;
																						let v6365 = v6346;
																						let v6366 = v6347;
																						let v6367 = v6348;
																						let v6368 = v6358 * 2u;
																						let v6369 = stack[v6368 * 4u + 64u];
																						let v6370 = bitcast<f32>(v6369);
																						let v6371 = stack[v6368 * 4u + 65u];
																						let v6372 = bitcast<f32>(v6371);
																						let v6373 = stack[v6368 * 4u + 66u];
																						let v6374 = bitcast<f32>(v6373);
																						let v6375 = stack[v6368 * 4u + 67u];
																						let v6376 = bitcast<f32>(v6375);
																						let v6377 = stack[v6368 * 4u + 68u];
																						let v6378 = bitcast<f32>(v6377);
																						let v6379 = stack[v6368 * 4u + 69u];
																						let v6380 = bitcast<f32>(v6379);
																						let v6381 = stack[v6368 * 4u + 70u];
																						let v6382 = bitcast<f32>(v6381);
																						let v6383 = stack[v6368 * 4u + 71u];
																						let v6384 = (((v6273 * v6370) + (v6274 * v6372)) + (v6275 * v6374));
																						var v6385 = bool();
																						var v6386 = false;
																						var v6387 = true;
																						if (!((((v6378 * v6378) + (v6380 * v6380)) + (v6382 * v6382)) == 0f)) {
																							var v6388 = bool();
																							var v6389 = false;
																							if (!(v6384 > 0.48f)) {
																								v6388 = ((v6260 - ((v6275 * (v6374 * v6376)) + ((v6273 * (v6370 * v6376)) + (v6274 * (v6372 * v6376))))) <= v6338);
																								v6389 = true;
																							}
																							v6385 = v6388;
																							v6386 = v6389;
																							v6387 = false;
																						}
																						var v6390 = v6385;
																						var v6391 = v6386;
																						if v6387 {
																							v6390 = (v6384 > 0.95f);
																							v6391 = true;
																						}
																						var v6392 = v6367;
																						var v6393 = v6366;
																						var v6394 = v6365;
																						var v6395 = v6364;
																						var v6396 = v6363;
																						var v6397 = v6362;
																						var v6398 = v6361;
																						var v6399 = v6360;
																						var v6400 = v6359;
																						if v6391 {
																							var v6401 = v6359;
																							var v6402 = v6360;
																							var v6403 = v6361;
																							var v6404 = v6362;
																							var v6405 = v6363;
																							var v6406 = v6364;
																							var v6407 = v6365;
																							var v6408 = v6366;
																							var v6409 = v6367;
																							if (!v6390) {
																								let v6410 = v6359 * 2u;
																								stack[v6410 * 4u + 64u] = bitcast<u32>(v6367);
																								stack[v6410 * 4u + 65u] = bitcast<u32>(v6366);
																								stack[v6410 * 4u + 66u] = bitcast<u32>(v6365);
																								stack[v6410 * 4u + 67u] = bitcast<u32>(v6364);
																								stack[v6410 * 4u + 68u] = bitcast<u32>(v6363);
																								stack[v6410 * 4u + 69u] = bitcast<u32>(v6362);
																								stack[v6410 * 4u + 70u] = bitcast<u32>(v6361);
																								stack[v6410 * 4u + 71u] = v6360;
																								v6401 = (v6359 + 1u);
																								v6402 = v6383;
																								v6403 = v6382;
																								v6404 = v6380;
																								v6405 = v6378;
																								v6406 = v6376;
																								v6407 = v6374;
																								v6408 = v6372;
																								v6409 = v6370;
																							}
																							v6392 = v6409;
																							v6393 = v6408;
																							v6394 = v6407;
																							v6395 = v6406;
																							v6396 = v6405;
																							v6397 = v6404;
																							v6398 = v6403;
																							v6399 = v6402;
																							v6400 = v6401;
																						}
																						let v6411 = (v6358 + 1u);
																						if (v6411 == v5056) {
																							v6349 = v6392;
																							v6350 = v6393;
																							v6351 = v6394;
																							v6352 = v6395;
																							v6353 = v6396;
																							v6354 = v6397;
																							v6355 = v6398;
																							v6356 = v6399;
																							v6357 = v6400;
																							break;
																						}
																						else {
																							v6339 = v6411;
																							v6340 = v6400;
																							v6341 = v6399;
																							v6342 = v6398;
																							v6343 = v6397;
																							v6344 = v6396;
																							v6345 = v6395;
																							v6346 = v6394;
																							v6347 = v6393;
																							v6348 = v6392;
																							continue;
																						}
																					}
																					v6329 = v6357;
																					v6330 = v6356;
																					v6331 = v6355;
																					v6332 = v6354;
																					v6333 = v6353;
																					v6334 = v6352;
																					v6335 = v6351;
																					v6336 = v6350;
																					v6337 = v6349;
																				}
																				v6318 = v6329;
																				v6319 = v6330;
																				v6320 = v6331;
																				v6321 = v6332;
																				v6322 = v6333;
																				v6323 = v6334;
																				v6324 = v6335;
																				v6325 = v6336;
																				v6326 = v6337;
																				v6327 = v6329;
																				v6328 = (v6329 < 4u);
																			}
																			v6239 = v6318;
																			v6240 = v6319;
																			v6241 = v6320;
																			v6242 = v6321;
																			v6243 = v6322;
																			v6244 = v6323;
																			v6245 = v6324;
																			v6246 = v6325;
																			v6247 = v6326;
																			v6248 = v6327;
																			v6249 = v6328;
																		}
																		v6175 = v6239;
																		v6176 = v6240;
																		v6177 = v6241;
																		v6178 = v6242;
																		v6179 = v6243;
																		v6180 = v6244;
																		v6181 = v6245;
																		v6182 = v6246;
																		v6183 = v6247;
																		v6184 = v6248;
																		v6185 = v6249;
																		v6186 = false;
																	}
																	var v6412 = v6175;
																	var v6413 = v6176;
																	var v6414 = v6177;
																	var v6415 = v6178;
																	var v6416 = v6179;
																	var v6417 = v6180;
																	var v6418 = v6181;
																	var v6419 = v6182;
																	var v6420 = v6183;
																	var v6421 = v6184;
																	var v6422 = v6185;
																	if v6186 {
																		let v6423 = colliders_[v3645];
																		var v6424 = f32();
																		var v6425 = f32();
																		var v6426 = f32();
																		var v6427 = f32();
																		var v6428 = f32();
																		var v6429 = f32();
																		var v6430 = f32();
																		var v6431 = f32();
																		var v6432 = f32();
																		var v6433 = f32();
																		var v6434 = f32();
																		var v6435 = f32();
																		var v6436 = f32();
																		var v6437 = true;
																		if ((v5983 & 1073741824u) != 0u) {
																			let v6438 = (v5594 * v5596);
																			let v6439 = (v5594 * v5597);
																			let v6440 = (v5594 * v5598);
																			let v6441 = v6423.z + v5978;
																			let v6442 = pool_[v6441 * 4u];
																			let v6443 = bitcast<f32>(v6442);
																			let v6444 = pool_[v6441 * 4u + 1u];
																			let v6445 = bitcast<f32>(v6444);
																			let v6446 = pool_[v6441 * 4u + 2u];
																			let v6447 = bitcast<f32>(v6446);
																			let v6448 = pool_[v6441 * 4u + 4u];
																			let v6449 = bitcast<f32>(v6448);
																			let v6450 = pool_[v6441 * 4u + 5u];
																			let v6451 = bitcast<f32>(v6450);
																			let v6452 = pool_[v6441 * 4u + 6u];
																			let v6453 = bitcast<f32>(v6452);
																			let v6454 = pool_[v6441 * 4u + 8u];
																			let v6455 = bitcast<f32>(v6454);
																			let v6456 = pool_[v6441 * 4u + 9u];
																			let v6457 = bitcast<f32>(v6456);
																			let v6458 = pool_[v6441 * 4u + 10u];
																			let v6459 = bitcast<f32>(v6458);
																			var v6460 = v6443;
																			var v6461 = v6445;
																			var v6462 = v6447;
																			var v6463 = v6449;
																			var v6464 = v6451;
																			var v6465 = v6453;
																			var v6466 = v6455;
																			var v6467 = v6457;
																			var v6468 = v6459;
																			if v5132 {
																				let v6469 = colliders_[v3645 + 2u];
																				let v6470 = v6469.x + v5978;
																				let v6471 = pool_[v6470 * 4u];
																				let v6472 = pool_[v6470 * 4u + 1u];
																				let v6473 = pool_[v6470 * 4u + 2u];
																				let v6474 = pool_[v6470 * 4u + 4u];
																				let v6475 = pool_[v6470 * 4u + 5u];
																				let v6476 = pool_[v6470 * 4u + 6u];
																				let v6477 = pool_[v6470 * 4u + 8u];
																				let v6478 = pool_[v6470 * 4u + 9u];
																				let v6479 = pool_[v6470 * 4u + 10u];
																				v6460 = (v6443 - (v5094 * bitcast<f32>(v6471)));
																				v6461 = (v6445 - (v5094 * bitcast<f32>(v6472)));
																				v6462 = (v6447 - (v5094 * bitcast<f32>(v6473)));
																				v6463 = (v6449 - (v5094 * bitcast<f32>(v6474)));
																				v6464 = (v6451 - (v5094 * bitcast<f32>(v6475)));
																				v6465 = (v6453 - (v5094 * bitcast<f32>(v6476)));
																				v6466 = (v6455 - (v5094 * bitcast<f32>(v6477)));
																				v6467 = (v6457 - (v5094 * bitcast<f32>(v6478)));
																				v6468 = (v6459 - (v5094 * bitcast<f32>(v6479)));
																			}
																			let v6480 = (v3692 - v6440);
																			let v6481 = (v3691 - v6439);
																			let v6482 = (v3690 - v6438);
																			let v6483 = ((((v5058 * v6460) + (v5061 * v6461)) + (v5065 * v6462)) - v6482);
																			let v6484 = ((((v5059 * v6460) + (v5063 * v6461)) + (v5066 * v6462)) - v6481);
																			let v6485 = ((((v5060 * v6460) + (v5064 * v6461)) + (v5068 * v6462)) - v6480);
																			let v6486 = ((((v5058 * v6463) + (v5061 * v6464)) + (v5065 * v6465)) - v6482);
																			let v6487 = ((((v5059 * v6463) + (v5063 * v6464)) + (v5066 * v6465)) - v6481);
																			let v6488 = ((((v5060 * v6463) + (v5064 * v6464)) + (v5068 * v6465)) - v6480);
																			let v6489 = ((((v5058 * v6466) + (v5061 * v6467)) + (v5065 * v6468)) - v6482);
																			let v6490 = ((((v5059 * v6466) + (v5063 * v6467)) + (v5066 * v6468)) - v6481);
																			let v6491 = ((((v5060 * v6466) + (v5064 * v6467)) + (v5068 * v6468)) - v6480);
																			let v6492 = (v5594 * 0.01f);
																			var v6493 = v6485;
																			var v6494 = v6484;
																			var v6495 = v6483;
																			if (i32(v5980) <= i32(4294967295u)) {
																				let v6496 = (v6486 - v6483);
																				let v6497 = (v6487 - v6484);
																				let v6498 = (v6488 - v6485);
																				let v6499 = inverseSqrt((((v6498 * v6498) + ((v6496 * v6496) + (v6497 * v6497))) + 1e-30f));
																				let v6500 = (v6496 * v6499);
																				let v6501 = (v6497 * v6499);
																				let v6502 = (v6498 * v6499);
																				v6493 = ((v6483 * v6501) - (v6484 * v6500));
																				v6494 = ((v6485 * v6500) - (v6483 * v6502));
																				v6495 = ((v6484 * v6502) - (v6485 * v6501));
																			}
																			var v6503 = 0u;
																			if ((v5980 & 1073741824u) != 0u) {
																				v6503 = u32((sqrt(((v6493 * v6493) + ((v6494 * v6494) + (v6495 * v6495)))) < v6492));
																			}
																			var v6504 = v6488;
																			var v6505 = v6487;
																			var v6506 = v6486;
																			if (i32(v5981) <= i32(4294967295u)) {
																				let v6507 = (v6489 - v6486);
																				let v6508 = (v6490 - v6487);
																				let v6509 = (v6491 - v6488);
																				let v6510 = inverseSqrt((((v6509 * v6509) + ((v6507 * v6507) + (v6508 * v6508))) + 1e-30f));
																				let v6511 = (v6507 * v6510);
																				let v6512 = (v6508 * v6510);
																				let v6513 = (v6509 * v6510);
																				v6504 = ((v6486 * v6512) - (v6487 * v6511));
																				v6505 = ((v6488 * v6511) - (v6486 * v6513));
																				v6506 = ((v6487 * v6513) - (v6488 * v6512));
																			}
																			var v6514 = v6503;
																			if ((v5981 & 1073741824u) != 0u) {
																				v6514 = (v6503 | u32((sqrt(((v6504 * v6504) + ((v6505 * v6505) + (v6506 * v6506)))) < v6492)));
																			}
																			var v6515 = v6491;
																			var v6516 = v6490;
																			var v6517 = v6489;
																			if (i32(v5982) <= i32(4294967295u)) {
																				let v6518 = (v6483 - v6489);
																				let v6519 = (v6484 - v6490);
																				let v6520 = (v6485 - v6491);
																				let v6521 = inverseSqrt((((v6520 * v6520) + ((v6518 * v6518) + (v6519 * v6519))) + 1e-30f));
																				let v6522 = (v6518 * v6521);
																				let v6523 = (v6519 * v6521);
																				let v6524 = (v6520 * v6521);
																				v6515 = ((v6489 * v6523) - (v6490 * v6522));
																				v6516 = ((v6491 * v6522) - (v6489 * v6524));
																				v6517 = ((v6490 * v6524) - (v6491 * v6523));
																			}
																			var v6525 = v6514;
																			if ((v5982 & 1073741824u) != 0u) {
																				v6525 = (v6514 | u32((sqrt(((v6515 * v6515) + ((v6516 * v6516) + (v6517 * v6517)))) < v6492)));
																			}
																			var v6526 = v5598;
																			var v6527 = v5597;
																			var v6528 = v5596;
																			var v6529 = v5594;
																			if (v6525 != 0u) {
																				let v6530 = (v6486 - v6483);
																				let v6531 = (v6487 - v6484);
																				let v6532 = (v6488 - v6485);
																				let v6533 = (v6489 - v6483);
																				let v6534 = (v6490 - v6484);
																				let v6535 = (v6491 - v6485);
																				let v6536 = ((v6531 * v6535) - (v6532 * v6534));
																				let v6537 = ((v6532 * v6533) - (v6530 * v6535));
																				let v6538 = ((v6530 * v6534) - (v6531 * v6533));
																				let v6539 = inverseSqrt((((v6538 * v6538) + ((v6536 * v6536) + (v6537 * v6537))) + 1e-30f));
																				let v6540 = (v6536 * v6539);
																				let v6541 = (v6537 * v6539);
																				let v6542 = (v6538 * v6539);
																				let v6543 = ((v6440 * v6542) + ((v6438 * v6540) + (v6439 * v6541)));
																				let v6544 = (v6438 - (v6540 * v6543));
																				let v6545 = (v6439 - (v6541 * v6543));
																				let v6546 = (v6440 - (v6542 * v6543));
																				let v6547 = (v6438 + (v6544 * 2f));
																				let v6548 = (v6439 + (v6545 * 2f));
																				let v6549 = (v6440 + (v6546 * 2f));
																				let v6550 = (v6438 + (v6544 * 8f));
																				let v6551 = (v6439 + (v6545 * 8f));
																				let v6552 = (v6440 + (v6546 * 8f));
																				let v6553 = inverseSqrt((((v6552 * v6552) + ((v6550 * v6550) + (v6551 * v6551))) + 1e-30f));
																				v6526 = (v6553 * v6552);
																				v6527 = (v6553 * v6551);
																				v6528 = (v6553 * v6550);
																				v6529 = sqrt(((v6549 * v6549) + ((v6547 * v6547) + (v6548 * v6548))));
																			}
																			v6424 = v6526;
																			v6425 = v6527;
																			v6426 = v6528;
																			v6427 = v6529;
																			v6428 = v6443;
																			v6429 = v6445;
																			v6430 = v6447;
																			v6431 = v6449;
																			v6432 = v6451;
																			v6433 = v6453;
																			v6434 = v6455;
																			v6435 = v6457;
																			v6436 = v6459;
																			v6437 = false;
																		}
																		var v6554 = v6436;
																		var v6555 = v6435;
																		var v6556 = v6434;
																		var v6557 = v6433;
																		var v6558 = v6432;
																		var v6559 = v6431;
																		var v6560 = v6430;
																		var v6561 = v6429;
																		var v6562 = v6428;
																		var v6563 = v6427;
																		var v6564 = v6426;
																		var v6565 = v6425;
																		var v6566 = v6424;
																		if v6437 {
																			let v6567 = v6423.z + v5978;
																			let v6568 = pool_[v6567 * 4u];
																			let v6569 = pool_[v6567 * 4u + 1u];
																			let v6570 = pool_[v6567 * 4u + 2u];
																			let v6571 = pool_[v6567 * 4u + 4u];
																			let v6572 = pool_[v6567 * 4u + 5u];
																			let v6573 = pool_[v6567 * 4u + 6u];
																			let v6574 = pool_[v6567 * 4u + 8u];
																			let v6575 = pool_[v6567 * 4u + 9u];
																			let v6576 = pool_[v6567 * 4u + 10u];
																			v6554 = bitcast<f32>(v6576);
																			v6555 = bitcast<f32>(v6575);
																			v6556 = bitcast<f32>(v6574);
																			v6557 = bitcast<f32>(v6573);
																			v6558 = bitcast<f32>(v6572);
																			v6559 = bitcast<f32>(v6571);
																			v6560 = bitcast<f32>(v6570);
																			v6561 = bitcast<f32>(v6569);
																			v6562 = bitcast<f32>(v6568);
																			v6563 = v5594;
																			v6564 = v5596;
																			v6565 = v5597;
																			v6566 = v5598;
																		}
																		let v6577 = ((v5987 - v5594) + v6563);
																		var v6578 = v6562;
																		var v6579 = v6561;
																		var v6580 = v6560;
																		var v6581 = v6559;
																		var v6582 = v6558;
																		var v6583 = v6557;
																		var v6584 = v6556;
																		var v6585 = v6555;
																		var v6586 = v6554;
																		if v5132 {
																			let v6587 = colliders_[v3645 + 2u];
																			let v6588 = v6587.x + v5978;
																			let v6589 = pool_[v6588 * 4u];
																			let v6590 = pool_[v6588 * 4u + 1u];
																			let v6591 = pool_[v6588 * 4u + 2u];
																			let v6592 = pool_[v6588 * 4u + 4u];
																			let v6593 = pool_[v6588 * 4u + 5u];
																			let v6594 = pool_[v6588 * 4u + 6u];
																			let v6595 = pool_[v6588 * 4u + 8u];
																			let v6596 = pool_[v6588 * 4u + 9u];
																			let v6597 = pool_[v6588 * 4u + 10u];
																			v6578 = (v6562 - (v5094 * bitcast<f32>(v6589)));
																			v6579 = (v6561 - (v5094 * bitcast<f32>(v6590)));
																			v6580 = (v6560 - (v5094 * bitcast<f32>(v6591)));
																			v6581 = (v6559 - (v5094 * bitcast<f32>(v6592)));
																			v6582 = (v6558 - (v5094 * bitcast<f32>(v6593)));
																			v6583 = (v6557 - (v5094 * bitcast<f32>(v6594)));
																			v6584 = (v6556 - (v5094 * bitcast<f32>(v6595)));
																			v6585 = (v6555 - (v5094 * bitcast<f32>(v6596)));
																			v6586 = (v6554 - (v5094 * bitcast<f32>(v6597)));
																		}
																		let v6598 = (v6581 - v6578);
																		let v6599 = (v6582 - v6579);
																		let v6600 = (v6583 - v6580);
																		let v6601 = (v6584 - v6581);
																		let v6602 = (v6585 - v6582);
																		let v6603 = (v6586 - v6583);
																		let v6604 = (v6578 - v6584);
																		let v6605 = (v6579 - v6585);
																		let v6606 = (v6580 - v6586);
																		let v6607 = (((v5058 * v6598) + (v5061 * v6599)) + (v5065 * v6600));
																		let v6608 = (((v5059 * v6598) + (v5063 * v6599)) + (v5066 * v6600));
																		let v6609 = (((v5060 * v6598) + (v5064 * v6599)) + (v5068 * v6600));
																		let v6610 = inverseSqrt((((v6609 * v6609) + ((v6607 * v6607) + (v6608 * v6608))) + 1e-30f));
																		let v6611 = (v6610 * v6607);
																		let v6612 = (v6610 * v6608);
																		let v6613 = (v6610 * v6609);
																		var v6614 = v5596;
																		var v6615 = v5597;
																		var v6616 = v5598;
																		if (abs(((v5598 * v6613) + ((v5596 * v6611) + (v5597 * v6612)))) < 0.001f) {
																			v6614 = ((v5597 * v6613) - (v5598 * v6612));
																			v6615 = ((v5598 * v6611) - (v5596 * v6613));
																			v6616 = ((v5596 * v6612) - (v5597 * v6611));
																		}
																		let v6617 = (((v5058 * v6601) + (v5061 * v6602)) + (v5065 * v6603));
																		let v6618 = (((v5059 * v6601) + (v5063 * v6602)) + (v5066 * v6603));
																		let v6619 = (((v5060 * v6601) + (v5064 * v6602)) + (v5068 * v6603));
																		let v6620 = inverseSqrt((((v6619 * v6619) + ((v6617 * v6617) + (v6618 * v6618))) + 1e-30f));
																		let v6621 = (v6620 * v6617);
																		let v6622 = (v6620 * v6618);
																		let v6623 = (v6620 * v6619);
																		var v6624 = v6614;
																		var v6625 = v6615;
																		var v6626 = v6616;
																		if (abs(((v5598 * v6623) + ((v5596 * v6621) + (v5597 * v6622)))) < 0.001f) {
																			v6624 = ((v5597 * v6623) - (v5598 * v6622));
																			v6625 = ((v5598 * v6621) - (v5596 * v6623));
																			v6626 = ((v5596 * v6622) - (v5597 * v6621));
																		}
																		let v6627 = (((v5058 * v6604) + (v5061 * v6605)) + (v5065 * v6606));
																		let v6628 = (((v5059 * v6604) + (v5063 * v6605)) + (v5066 * v6606));
																		let v6629 = (((v5060 * v6604) + (v5064 * v6605)) + (v5068 * v6606));
																		let v6630 = inverseSqrt((((v6629 * v6629) + ((v6627 * v6627) + (v6628 * v6628))) + 1e-30f));
																		let v6631 = (v6630 * v6627);
																		let v6632 = (v6630 * v6628);
																		let v6633 = (v6630 * v6629);
																		var v6634 = v6624;
																		var v6635 = v6625;
																		var v6636 = v6626;
																		if (abs(((v5598 * v6633) + ((v5596 * v6631) + (v5597 * v6632)))) < 0.001f) {
																			v6634 = ((v5597 * v6633) - (v5598 * v6632));
																			v6635 = ((v5598 * v6631) - (v5596 * v6633));
																			v6636 = ((v5596 * v6632) - (v5597 * v6631));
																		}
																		let v6637 = inverseSqrt(max(v5594, 1e-09f));
																		let v6638 = colliders_[v3645 + 25u];
																		var v6639 = v5056;
																		var v6640 = u32();
																		var v6641 = f32();
																		var v6642 = f32();
																		var v6643 = f32();
																		var v6644 = f32();
																		var v6645 = f32();
																		var v6646 = f32();
																		var v6647 = f32();
																		var v6648 = u32();
																		var v6649 = v6185;
																		if (!(bitcast<f32>(v6638.y) > 0f)) {
																			let v6650 = (v6636 * v6637);
																			let v6651 = (v6635 * v6637);
																			let v6652 = (v6634 * v6637);
																			let v6653 = colliders_[v3645 + 26u];
																			let v6654 = (v136 * bitcast<f32>(v6653.y));
																			let v6655 = (v136 * bitcast<f32>(v6653.z));
																			let v6656 = (v136 * bitcast<f32>(v6653.w));
																			let v6657 = select((v6656 * 1e+06f), v6656, v137);
																			let v6658 = (v6577 + (v104 * min((((((v6654 + v6655) + v6657) * 0.7853982f) / (((v6654 * v6657) + ((v6654 * v6655) + (v6655 * v6657))) + 1e-20f)) * 0.03f), 0.1f)));
																			let v6659 = colliders_[v3645 + 19u];
																			let v6660 = bitcast<f32>(v6659.z);
																			let v6661 = bitcast<f32>(v6659.w);
																			let v6662 = colliders_[v3645 + 20u];
																			let v6663 = bitcast<f32>(v6662.x);
																			let v6664 = bitcast<f32>(v6662.y);
																			let v6665 = bitcast<f32>(v6662.z);
																			let v6666 = bitcast<f32>(v6662.w);
																			let v6667 = colliders_[v3645 + 21u];
																			let v6668 = bitcast<f32>(v6667.x);
																			let v6669 = bitcast<f32>(v6667.y);
																			let v6670 = bitcast<f32>(v6667.z);
																			let v6671 = (((v6564 * v6660) + (v6565 * v6664)) + (v6566 * v6668));
																			let v6672 = (((v6564 * v6661) + (v6565 * v6665)) + (v6566 * v6669));
																			let v6673 = (((v6564 * v6663) + (v6565 * v6666)) + (v6566 * v6670));
																			let v6674 = (((v6652 * v6660) + (v6651 * v6664)) + (v6650 * v6668));
																			let v6675 = (((v6652 * v6661) + (v6651 * v6665)) + (v6650 * v6669));
																			let v6676 = (((v6652 * v6663) + (v6651 * v6666)) + (v6650 * v6670));
																			let v6677 = ((v5161 << 12u) | v3644);
																			var v6678 = 0u;
																			var v6679 = true;
																			if (v5056 != 0u) {
																				let v6680 = (!((((v6674 * v6674) + (v6675 * v6675)) + (v6676 * v6676)) == 0f));
																				let v6681 = (v6671 * v6658);
																				let v6682 = (v6672 * v6658);
																				let v6683 = (v6673 * v6658);
																				var v6684 = 0u;
																				var v6685 = bool();
																				var v6686 = u32();
																				loop {
																					let v6687 = v6684;
																					let v6688 = v6687 * 2u;
																					let v6689 = stack[v6688 * 4u + 67u];
																					let v6690 = bitcast<f32>(v6689);
																					var v6691 = u32();
																					var v6692 = true;
																					var v6693 = v6687;
																					var v6694 = true;
																					if (v6690 <= v6658) {
																						let v6695 = stack[v6688 * 4u + 64u];
																						let v6696 = bitcast<f32>(v6695);
																						let v6697 = stack[v6688 * 4u + 65u];
																						let v6698 = bitcast<f32>(v6697);
																						let v6699 = stack[v6688 * 4u + 66u];
																						let v6700 = bitcast<f32>(v6699);
																						let v6701 = (((v6671 * v6696) + (v6672 * v6698)) + (v6673 * v6700));
																						var v6702 = bool();
																						var v6703 = false;
																						var v6704 = true;
																						if v6680 {
																							var v6705 = bool();
																							var v6706 = false;
																							if (!(v6701 > 0.48f)) {
																								v6705 = ((v6690 - ((v6683 * v6700) + ((v6681 * v6696) + (v6682 * v6698)))) <= (abs(v6690) * 0.3f));
																								v6706 = true;
																							}
																							v6702 = v6705;
																							v6703 = v6706;
																							v6704 = false;
																						}
																						var v6707 = v6702;
																						var v6708 = v6703;
																						if v6704 {
																							v6707 = (v6701 > 0.95f);
																							v6708 = true;
																						}
																						var v6709 = u32();
																						var v6710 = v6704;
																						var v6711 = true;
																						if v6708 {
																							var v6712 = u32();
																							var v6713 = false;
																							var v6714 = true;
																							if (!v6707) {
																								let v6715 = (v6687 + 1u);
																								v6712 = v6715;
																								v6713 = true;
																								v6714 = (v6715 == v5056);
																							}
																							v6709 = v6712;
																							v6710 = v6713;
																							v6711 = v6714;
																						}
																						v6691 = v6709;
																						v6692 = v6710;
																						v6693 = v5056;
																						v6694 = v6711;
																					}
																					if v6694 {
																						v6685 = v6692;
																						v6686 = v6693;
																						break;
																					}
																					else {
																						v6684 = v6691;
																						continue;
																					}
																				}
																				v6678 = v6686;
																				v6679 = v6685;
																			}
																			var v6716 = v5056;
																			var v6717 = u32();
																			var v6718 = f32();
																			var v6719 = f32();
																			var v6720 = f32();
																			var v6721 = f32();
																			var v6722 = f32();
																			var v6723 = f32();
																			var v6724 = f32();
																			var v6725 = u32();
																			var v6726 = v6185;
																			if v6679 {
																				var v6727 = v6678;
																				var v6728 = v6677;
																				var v6729 = v6676;
																				var v6730 = v6675;
																				var v6731 = v6674;
																				var v6732 = v6658;
																				var v6733 = v6673;
																				var v6734 = v6672;
																				var v6735 = v6671;
																				if (v6678 < v5056) {
																					let v6736 = (abs(v6658) * 0.3f);
																					var v6737 = v6678;
																					var v6738 = v6678;
																					var v6739 = v6677;
																					var v6740 = v6676;
																					var v6741 = v6675;
																					var v6742 = v6674;
																					var v6743 = v6658;
																					var v6744 = v6673;
																					var v6745 = v6672;
																					var v6746 = v6671;
																					var v6747 = f32();
																					var v6748 = f32();
																					var v6749 = f32();
																					var v6750 = f32();
																					var v6751 = f32();
																					var v6752 = f32();
																					var v6753 = f32();
																					var v6754 = u32();
																					var v6755 = u32();
																					loop {
																						let v6756 = v6737;
																						let v6757 = v6738;
																						let v6758 = v6739;
																						let v6759 = v6740;
																						let v6760 = v6741;
																						let v6761 = v6742;
																						let v6762 = v6743;
																						let v6763 = v6744;
																						let v6764 = v6745;
																						let v6765 = v6746;
																						let v6766 = v6756 * 2u;
																						let v6767 = stack[v6766 * 4u + 64u];
																						let v6768 = bitcast<f32>(v6767);
																						let v6769 = stack[v6766 * 4u + 65u];
																						let v6770 = bitcast<f32>(v6769);
																						let v6771 = stack[v6766 * 4u + 66u];
																						let v6772 = bitcast<f32>(v6771);
																						let v6773 = stack[v6766 * 4u + 67u];
																						let v6774 = bitcast<f32>(v6773);
																						let v6775 = stack[v6766 * 4u + 68u];
																						let v6776 = bitcast<f32>(v6775);
																						let v6777 = stack[v6766 * 4u + 69u];
																						let v6778 = bitcast<f32>(v6777);
																						let v6779 = stack[v6766 * 4u + 70u];
																						let v6780 = bitcast<f32>(v6779);
																						let v6781 = stack[v6766 * 4u + 71u];
																						let v6782 = (((v6671 * v6768) + (v6672 * v6770)) + (v6673 * v6772));
																						var v6783 = bool();
																						var v6784 = false;
																						var v6785 = true;
																						if (!((((v6776 * v6776) + (v6778 * v6778)) + (v6780 * v6780)) == 0f)) {
																							var v6786 = bool();
																							var v6787 = false;
																							if (!(v6782 > 0.48f)) {
																								v6786 = ((v6658 - ((v6673 * (v6772 * v6774)) + ((v6671 * (v6768 * v6774)) + (v6672 * (v6770 * v6774))))) <= v6736);
																								v6787 = true;
																							}
																							v6783 = v6786;
																							v6784 = v6787;
																							v6785 = false;
																						}
																						var v6788 = v6783;
																						var v6789 = v6784;
																						if v6785 {
																							v6788 = (v6782 > 0.95f);
																							v6789 = true;
																						}
																						var v6790 = v6765;
																						var v6791 = v6764;
																						var v6792 = v6763;
																						var v6793 = v6762;
																						var v6794 = v6761;
																						var v6795 = v6760;
																						var v6796 = v6759;
																						var v6797 = v6758;
																						var v6798 = v6757;
																						if v6789 {
																							var v6799 = v6757;
																							var v6800 = v6758;
																							var v6801 = v6759;
																							var v6802 = v6760;
																							var v6803 = v6761;
																							var v6804 = v6762;
																							var v6805 = v6763;
																							var v6806 = v6764;
																							var v6807 = v6765;
																							if (!v6788) {
																								let v6808 = v6757 * 2u;
																								stack[v6808 * 4u + 64u] = bitcast<u32>(v6765);
																								stack[v6808 * 4u + 65u] = bitcast<u32>(v6764);
																								stack[v6808 * 4u + 66u] = bitcast<u32>(v6763);
																								stack[v6808 * 4u + 67u] = bitcast<u32>(v6762);
																								stack[v6808 * 4u + 68u] = bitcast<u32>(v6761);
																								stack[v6808 * 4u + 69u] = bitcast<u32>(v6760);
																								stack[v6808 * 4u + 70u] = bitcast<u32>(v6759);
																								stack[v6808 * 4u + 71u] = v6758;
																								v6799 = (v6757 + 1u);
																								v6800 = v6781;
																								v6801 = v6780;
																								v6802 = v6778;
																								v6803 = v6776;
																								v6804 = v6774;
																								v6805 = v6772;
																								v6806 = v6770;
																								v6807 = v6768;
																							}
																							v6790 = v6807;
																							v6791 = v6806;
																							v6792 = v6805;
																							v6793 = v6804;
																							v6794 = v6803;
																							v6795 = v6802;
																							v6796 = v6801;
																							v6797 = v6800;
																							v6798 = v6799;
																						}
																						let v6809 = (v6756 + 1u);
																						if (v6809 == v5056) {
																							v6747 = v6790;
																							v6748 = v6791;
																							v6749 = v6792;
																							v6750 = v6793;
																							v6751 = v6794;
																							v6752 = v6795;
																							v6753 = v6796;
																							v6754 = v6797;
																							v6755 = v6798;
																							break;
																						}
																						else {
																							v6737 = v6809;
																							v6738 = v6798;
																							v6739 = v6797;
																							v6740 = v6796;
																							v6741 = v6795;
																							v6742 = v6794;
																							v6743 = v6793;
																							v6744 = v6792;
																							v6745 = v6791;
																							v6746 = v6790;
																							continue;
																						}
																					}
																					v6727 = v6755;
																					v6728 = v6754;
																					v6729 = v6753;
																					v6730 = v6752;
																					v6731 = v6751;
																					v6732 = v6750;
																					v6733 = v6749;
																					v6734 = v6748;
																					v6735 = v6747;
																				}
																				v6716 = v6727;
																				v6717 = v6728;
																				v6718 = v6729;
																				v6719 = v6730;
																				v6720 = v6731;
																				v6721 = v6732;
																				v6722 = v6733;
																				v6723 = v6734;
																				v6724 = v6735;
																				v6725 = v6727;
																				v6726 = (v6727 < 4u);
																			}
																			v6639 = v6716;
																			v6640 = v6717;
																			v6641 = v6718;
																			v6642 = v6719;
																			v6643 = v6720;
																			v6644 = v6721;
																			v6645 = v6722;
																			v6646 = v6723;
																			v6647 = v6724;
																			v6648 = v6725;
																			v6649 = v6726;
																		}
																		v6412 = v6639;
																		v6413 = v6640;
																		v6414 = v6641;
																		v6415 = v6642;
																		v6416 = v6643;
																		v6417 = v6644;
																		v6418 = v6645;
																		v6419 = v6646;
																		v6420 = v6647;
																		v6421 = v6648;
																		v6422 = v6649;
																	}
																	v5966 = v6412;
																	v5967 = v6413;
																	v5968 = v6414;
																	v5969 = v6415;
																	v5970 = v6416;
																	v5971 = v6417;
																	v5972 = v6418;
																	v5973 = v6419;
																	v5974 = v6420;
																	v5975 = v6421;
																	v5976 = v6422;
																}
																var v6810 = v5966;
																if v5976 {
																	let v6811 = v5975 * 2u;
																	stack[v6811 * 4u + 64u] = bitcast<u32>(v5974);
																	stack[v6811 * 4u + 65u] = bitcast<u32>(v5973);
																	stack[v6811 * 4u + 66u] = bitcast<u32>(v5972);
																	stack[v6811 * 4u + 67u] = bitcast<u32>(v5971);
																	stack[v6811 * 4u + 68u] = bitcast<u32>(v5970);
																	stack[v6811 * 4u + 69u] = bitcast<u32>(v5969);
																	stack[v6811 * 4u + 70u] = bitcast<u32>(v5968);
																	stack[v6811 * 4u + 71u] = v5967;
																	v6810 = (v5975 + 1u);
																}
																v5837 = v6810;
															}
															var v6812 = v5051;
															var v6813 = v5052;
															var v6814 = v5053;
															var v6815 = v5054;
															if (v5055 == 1u) {
																v6812 = v5598;
																v6813 = v5597;
																v6814 = v5596;
																v6815 = v5594;
															}
															let v6816 = (v5055 + 1u);
															v5599 = v5837;
															v5600 = v6816;
															v5601 = v6815;
															v5602 = v6814;
															v5603 = v6813;
															v5604 = v6812;
															v5605 = (v6816 == 4u);
														}
														if v5605 {
															v5046 = v5599;
															break;
														}
														else {
															v5036 = v5598;
															v5037 = v5597;
															v5038 = v5596;
															v5039 = v5594;
															v5040 = v5604;
															v5041 = v5603;
															v5042 = v5602;
															v5043 = v5601;
															v5044 = v5600;
															v5045 = v5599;
															continue;
														}
													}
													v4962 = v5046;
												}
												v4020 = v4962;
											}
											let v6817 = colliders_[v3645 + 22u];
											let v6818 = colliders_[v3645 + 23u];
											let v6819 = bitcast<f32>(v6818.y);
											let v6820 = bitcast<f32>(v6818.z);
											let v6821 = bitcast<f32>(v6818.w);
											let v6822 = colliders_[v3645 + 21u];
											let v6823 = (v3141 - bitcast<f32>(v6822.w));
											let v6824 = (v3142 - bitcast<f32>(v6817.x));
											let v6825 = (v3143 - bitcast<f32>(v6817.y));
											let v6826 = (bitcast<f32>(v6817.z) + ((v6820 * v6825) - (v6821 * v6824)));
											let v6827 = (bitcast<f32>(v6817.w) + ((v6821 * v6823) - (v6819 * v6825)));
											let v6828 = (bitcast<f32>(v6818.x) + ((v6819 * v6824) - (v6820 * v6823)));
											let v6829 = colliders_[v3645 + 2u];
											let v6830 = (bitcast<f32>(v6829.z) + (sqrt(((v6828 * v6828) + ((v6826 * v6826) + (v6827 * v6827)))) * 2f));
											let v6831 = colliders_[v3645 + 24u];
											let v6832 = (v4011 - (v29 * v6830));
											let v6833 = min(v3641, v6832);
											let v6834 = min(v3643, (v6832 - select(3e+38f, (v138 * v6830), (v6831.w == 4294967295u))));
											let v6835 = (v3640 + 1u);
											if (v6835 == v3632) {
												v3637 = v6833;
												v3638 = v6834;
												v3639 = v4020;
												break;
											}
											else {
												v3633 = v6835;
												v3634 = v6833;
												v3635 = v4020;
												v3636 = v6834;
												continue;
											}
										}
										v3629 = v3637;
										v3630 = v3639;
										v3631 = v3638;
									}
									let v6836 = (v3165 + 8u);
									if (v3169 <= v6836) {
										v3157 = v3629;
										v3158 = v3630;
										v3159 = v3631;
										v3160 = v3170;
										break;
									}
									else {
										v3152 = (v3161 + 4294967288u);
										v3153 = v3631;
										v3154 = v3630;
										v3155 = v3629;
										v3156 = v6836;
										continue;
									}
								}
								let v6837 = select(v3157, min(v3159, v3160), (v3159 > v3144));
								if (v3158 != 0u) {
									let v6838 = (v3158 & 1u);
									var v6839 = 0u;
									var v6840 = true;
									if (v3158 != 1u) {
										let v6841 = (v3158 & 4294967294u);
										let v6842 = v19 + v156 * 2u;
										var v6843 = 0u;
										loop {
											let v6844 = v6843;
											let v6845 = v6844 * 2u;
											let v6846 = v6842 + (v6844 * v20) * 2u;
											let v6847 = stack[v6845 * 4u + 64u];
											let v6848 = stack[v6845 * 4u + 65u];
											let v6849 = stack[v6845 * 4u + 66u];
											let v6850 = stack[v6845 * 4u + 67u];
											let v6851 = stack[v6845 * 4u + 68u];
											let v6852 = stack[v6845 * 4u + 69u];
											let v6853 = stack[v6845 * 4u + 70u];
											let v6854 = stack[v6845 * 4u + 71u];
											contacts_[v6846] = vec4u(v6847, v6848, v6849, v6850);
											let v6855 = (v6844 | 1u);
											let v6856 = v6855 * 2u;
											let v6857 = v6842 + (v6855 * v20) * 2u;
											let v6858 = stack[v6856 * 4u + 64u];
											let v6859 = stack[v6856 * 4u + 65u];
											let v6860 = stack[v6856 * 4u + 66u];
											let v6861 = stack[v6856 * 4u + 67u];
											let v6862 = stack[v6856 * 4u + 68u];
											let v6863 = stack[v6856 * 4u + 69u];
											let v6864 = stack[v6856 * 4u + 70u];
											let v6865 = stack[v6856 * 4u + 71u];
											contacts_[v6846 + 1u] = vec4u(v6851, v6852, v6853, v6854);
											contacts_[v6857] = vec4u(v6858, v6859, v6860, v6861);
											let v6866 = (v6844 + 2u);
											contacts_[v6857 + 1u] = vec4u(v6862, v6863, v6864, v6865);
											if (v6866 == v6841) {
												break;
											}
											else {
												v6843 = v6866;
												continue;
											}
										}
										v6839 = v6841;
										v6840 = (v6838 != 0u);
									}
									if v6840 {
										let v6867 = v6839 * 2u;
										let v6868 = v19 + (v6839 * v20) * 2u;
										let v6869 = v6868 + v156 * 2u;
										let v6870 = stack[v6867 * 4u + 64u];
										let v6871 = stack[v6867 * 4u + 65u];
										let v6872 = stack[v6867 * 4u + 66u];
										let v6873 = stack[v6867 * 4u + 67u];
										let v6874 = stack[v6867 * 4u + 68u];
										let v6875 = stack[v6867 * 4u + 69u];
										let v6876 = stack[v6867 * 4u + 70u];
										let v6877 = stack[v6867 * 4u + 71u];
										contacts_[v6869] = vec4u(v6870, v6871, v6872, v6873);
										contacts_[v6869 + 1u] = vec4u(v6874, v6875, v6876, v6877);
									}
								}
								let v6878 = v17 * 2u + v156;
								nearby_[v6878] = vec2u(v3158, bitcast<u32>(v6837));
								v3135 = false;
							}
							if v3135 {
								let v6879 = v17 * 2u + v156;
								nearby_[v6879] = vec2u(0u, 4284592614u);
							}
						}
					}
				}
				let v6880 = (v154 + v1);
				let v6881 = state_[v7 + 1u];
				if (v6880 >= v6881.y) {
					break;
				}
				else {
					v153 = v6880;
					continue;
				}
			}
		}
	}
}
