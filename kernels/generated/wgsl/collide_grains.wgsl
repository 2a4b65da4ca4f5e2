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
					var v194 = 1u;
					if v190 {
						var v195 = 0u;
						var v196 = v178;
						var v197 = v177;
						var v198 = v176;
						var v199 = 0u;
						var v200 = f32();
						var v201 = f32();
						var v202 = f32();
						var v203 = u32();
						loop {
							let v204 = v195;
							let v205 = v196;
							let v206 = v197;
							let v207 = v198;
							let v208 = v199;
							let v209 = v164 + (v204 * v163) * 2u;
							let v210 = contacts_[v209];
							let v211 = bitcast<f32>(v210.x);
							let v212 = bitcast<f32>(v210.y);
							let v213 = bitcast<f32>(v210.z);
							let v214 = bitcast<f32>(v210.w);
							let v215 = contacts_[v209 + 1u];
							let v216 = (v215.w & 4095u);
							let v217 = v26 + v216 * 27u;
							let v218 = colliders_[v217 + 24u];
							var v219 = v205;
							var v220 = v206;
							var v221 = v207;
							var v222 = v208;
							if (v218.w != 4294967295u) {
								let v223 = ((v214 - v189) - v27);
								var v224 = v207;
								var v225 = v206;
								var v226 = v205;
								if (v223 <= 0f) {
									let v227 = v28 * 2u + v218.w * 77u;
									let v228 = bodies_[v227 + 71u];
									let v229 = bodies_[v227 + 72u];
									v224 = (v207 + ((bitcast<f32>(v228.y) * 2f) * 0.5f));
									v225 = (v206 + ((bitcast<f32>(v229.x) * 2f) * 0.5f));
									v226 = (v205 + ((bitcast<f32>(v229.y) * 2f) * 0.5f));
								}
								let v230 = colliders_[v217 + 22u];
								let v231 = colliders_[v217 + 23u];
								let v232 = bitcast<f32>(v231.y);
								let v233 = bitcast<f32>(v231.z);
								let v234 = bitcast<f32>(v231.w);
								let v235 = colliders_[v217 + 21u];
								let v236 = (v173 - bitcast<f32>(v235.w));
								let v237 = (v174 - bitcast<f32>(v230.x));
								let v238 = (v175 - bitcast<f32>(v230.y));
								let v239 = (bitcast<f32>(v230.z) + ((v233 * v238) - (v234 * v237)));
								let v240 = (bitcast<f32>(v230.w) + ((v234 * v236) - (v232 * v238)));
								let v241 = (bitcast<f32>(v231.x) + ((v232 * v237) - (v233 * v236)));
								let v242 = colliders_[v217 + 2u];
								var v243 = 0f;
								var v244 = 0f;
								var v245 = 0f;
								if (!(bitcast<f32>(v242.z) == 0f)) {
									let v246 = colliders_[v217 + 19u];
									let v247 = bitcast<f32>(v246.z);
									let v248 = bitcast<f32>(v246.w);
									let v249 = colliders_[v217 + 20u];
									let v250 = bitcast<f32>(v249.x);
									let v251 = (((v236 * v247) + (v237 * v248)) + (v238 * v250));
									let v252 = bitcast<f32>(v249.y);
									let v253 = bitcast<f32>(v249.z);
									let v254 = bitcast<f32>(v249.w);
									let v255 = (((v236 * v252) + (v237 * v253)) + (v238 * v254));
									let v256 = colliders_[v217 + 21u];
									let v257 = bitcast<f32>(v256.x);
									let v258 = bitcast<f32>(v256.y);
									let v259 = bitcast<f32>(v256.z);
									let v260 = (((v236 * v257) + (v237 * v258)) + (v238 * v259));
									let v261 = colliders_[v217 + 2u];
									let v262 = bitcast<f32>(v261.w);
									let v263 = colliders_[v217];
									let v264 = ((v215.w >> 12u) * 3u);
									let v265 = v263.z + v264;
									let v266 = pool_[v265 * 4u];
									let v267 = bitcast<f32>(v266);
									let v268 = pool_[v265 * 4u + 1u];
									let v269 = bitcast<f32>(v268);
									let v270 = pool_[v265 * 4u + 2u];
									let v271 = bitcast<f32>(v270);
									let v272 = pool_[v265 * 4u + 4u];
									let v273 = bitcast<f32>(v272);
									let v274 = pool_[v265 * 4u + 5u];
									let v275 = bitcast<f32>(v274);
									let v276 = pool_[v265 * 4u + 6u];
									let v277 = bitcast<f32>(v276);
									let v278 = pool_[v265 * 4u + 8u];
									let v279 = bitcast<f32>(v278);
									let v280 = pool_[v265 * 4u + 9u];
									let v281 = bitcast<f32>(v280);
									let v282 = pool_[v265 * 4u + 10u];
									let v283 = bitcast<f32>(v282);
									var v284 = v267;
									var v285 = v269;
									var v286 = v271;
									var v287 = v273;
									var v288 = v275;
									var v289 = v277;
									var v290 = v279;
									var v291 = v281;
									var v292 = v283;
									if (!(v262 == 0f)) {
										let v293 = colliders_[v217 + 2u];
										let v294 = v293.x + v264;
										let v295 = pool_[v294 * 4u];
										let v296 = pool_[v294 * 4u + 1u];
										let v297 = pool_[v294 * 4u + 2u];
										let v298 = pool_[v294 * 4u + 4u];
										let v299 = pool_[v294 * 4u + 5u];
										let v300 = pool_[v294 * 4u + 6u];
										let v301 = pool_[v294 * 4u + 8u];
										let v302 = pool_[v294 * 4u + 9u];
										let v303 = pool_[v294 * 4u + 10u];
										v284 = (v267 - (v262 * bitcast<f32>(v295)));
										v285 = (v269 - (v262 * bitcast<f32>(v296)));
										v286 = (v271 - (v262 * bitcast<f32>(v297)));
										v287 = (v273 - (v262 * bitcast<f32>(v298)));
										v288 = (v275 - (v262 * bitcast<f32>(v299)));
										v289 = (v277 - (v262 * bitcast<f32>(v300)));
										v290 = (v279 - (v262 * bitcast<f32>(v301)));
										v291 = (v281 - (v262 * bitcast<f32>(v302)));
										v292 = (v283 - (v262 * bitcast<f32>(v303)));
									}
									let v304 = colliders_[v217 + 7u];
									let v305 = colliders_[v217 + 8u];
									let v306 = colliders_[v217 + 9u];
									let v307 = (((v251 * bitcast<f32>(v304.y)) + (v255 * bitcast<f32>(v305.x))) + (v260 * bitcast<f32>(v305.w)));
									let v308 = (((v251 * bitcast<f32>(v304.z)) + (v255 * bitcast<f32>(v305.y))) + (v260 * bitcast<f32>(v306.x)));
									let v309 = (((v251 * bitcast<f32>(v304.w)) + (v255 * bitcast<f32>(v305.z))) + (v260 * bitcast<f32>(v306.y)));
									let v310 = (v287 - v284);
									let v311 = (v288 - v285);
									let v312 = (v289 - v286);
									let v313 = (v290 - v284);
									let v314 = (v291 - v285);
									let v315 = (v292 - v286);
									let v316 = ((v311 * v315) - (v312 * v314));
									let v317 = ((v312 * v313) - (v310 * v315));
									let v318 = ((v310 * v314) - (v311 * v313));
									let v319 = (v284 - v307);
									let v320 = (v285 - v308);
									let v321 = (v286 - v309);
									let v322 = (v287 - v307);
									let v323 = (v288 - v308);
									let v324 = (v289 - v309);
									let v325 = (v290 - v307);
									let v326 = (v291 - v308);
									let v327 = (v292 - v309);
									let v328 = max(((v318 * ((v322 * v326) - (v325 * v323))) + ((v316 * ((v323 * v327) - (v326 * v324))) + (v317 * ((v325 * v324) - (v322 * v327))))), 1e-30f);
									let v329 = max(((v318 * ((v325 * v320) - (v319 * v326))) + ((v316 * ((v326 * v321) - (v320 * v327))) + (v317 * ((v319 * v327) - (v325 * v321))))), 1e-30f);
									let v330 = max(((v318 * ((v319 * v323) - (v322 * v320))) + ((v316 * ((v320 * v324) - (v323 * v321))) + (v317 * ((v322 * v321) - (v319 * v324))))), 1e-30f);
									let v331 = (1f / (v330 + (v328 + v329)));
									let v332 = (v328 * v331);
									let v333 = (v329 * v331);
									let v334 = (v330 * v331);
									let v335 = colliders_[v217 + 2u];
									let v336 = v335.x + v264;
									let v337 = pool_[v336 * 4u];
									let v338 = pool_[v336 * 4u + 1u];
									let v339 = pool_[v336 * 4u + 2u];
									let v340 = pool_[v336 * 4u + 4u];
									let v341 = pool_[v336 * 4u + 5u];
									let v342 = pool_[v336 * 4u + 6u];
									let v343 = pool_[v336 * 4u + 8u];
									let v344 = pool_[v336 * 4u + 9u];
									let v345 = pool_[v336 * 4u + 10u];
									let v346 = ((bitcast<f32>(v343) * v334) + ((bitcast<f32>(v337) * v332) + (bitcast<f32>(v340) * v333)));
									let v347 = ((bitcast<f32>(v344) * v334) + ((bitcast<f32>(v338) * v332) + (bitcast<f32>(v341) * v333)));
									let v348 = ((bitcast<f32>(v345) * v334) + ((bitcast<f32>(v339) * v332) + (bitcast<f32>(v342) * v333)));
									let v349 = colliders_[v217 + 5u];
									let v350 = colliders_[v217 + 6u];
									let v351 = (((bitcast<f32>(v349.x) * v346) + (bitcast<f32>(v349.w) * v347)) + (v348 * bitcast<f32>(v350.z)));
									let v352 = (((bitcast<f32>(v349.y) * v346) + (bitcast<f32>(v350.x) * v347)) + (v348 * bitcast<f32>(v350.w)));
									let v353 = (((bitcast<f32>(v349.z) * v346) + (bitcast<f32>(v350.y) * v347)) + (v348 * bitcast<f32>(v304.x)));
									v243 = (((v250 * v351) + (v254 * v352)) + (v259 * v353));
									v244 = (((v248 * v351) + (v253 * v352)) + (v258 * v353));
									v245 = (((v247 * v351) + (v252 * v352)) + (v257 * v353));
								}
								if (!(v223 > (v29 * max((-(((v211 * (v224 - (v239 + v245))) + (v212 * (v225 - (v240 + v244)))) + (v213 * (v226 - (v241 + v243))))), 0f)))) {
									let v354 = (bitcast<f32>(materials_[v170 + 1u].x) * 2f);
									let v355 = v28 * 2u + v218.w * 77u;
									let v356 = bodies_[v355 + 4u];
									let v357 = bodies_[v355 + 5u];
									let v358 = (v173 - bitcast<f32>(v356.y));
									let v359 = (v174 - bitcast<f32>(v357.x));
									let v360 = (v175 - bitcast<f32>(v357.y));
									let v361 = ((v213 * v359) - (v212 * v360));
									let v362 = ((v211 * v360) - (v213 * v358));
									let v363 = ((v212 * v358) - (v211 * v359));
									let v364 = bodies_[v355 + 66u];
									let v365 = bodies_[v355 + 67u];
									let v366 = bodies_[v355 + 68u];
									let v367 = bodies_[v355 + 69u];
									let v368 = bodies_[v355 + 70u];
									let v369 = ((v361 * (((bitcast<f32>(v364.y) * v361) + (v362 * bitcast<f32>(v366.x))) + (v363 * bitcast<f32>(v367.y)))) + (v362 * (((bitcast<f32>(v365.x) * v361) + (v362 * bitcast<f32>(v366.y))) + (v363 * bitcast<f32>(v368.x)))));
									let v370 = v30 * 2u + v216 * 31u;
									let v371 = ((v354 * (bitcast<f32>(v364.x) + (v369 + (v363 * (((v361 * bitcast<f32>(v365.y)) + (v362 * bitcast<f32>(v367.x))) + (v363 * bitcast<f32>(v368.y))))))) * 16777216f);
									let v372 = wide_from_float(min(max(v371, (-1e+15f)), 1e+15f));
									let v373 = u32(atomicAdd(&impulse_sums_[v370 * 2u + 12u], u32(v372.x)));
									let v374 = (u32((v373 > (v372.x ^ 4294967295u))) + vec2u(v372.y >> 0u, 0u).x);
									if (v374 != 0u) {
										atomicAdd(&impulse_sums_[v370 * 2u + 13u], u32(v374));
									}
									let v375 = wide_from_float(min(max((v354 * 16777216f), (-1e+15f)), 1e+15f));
									let v376 = u32(atomicAdd(&impulse_sums_[v370 * 2u + 14u], u32(v375.x)));
									let v377 = (u32((v376 > (v375.x ^ 4294967295u))) + vec2u(v375.y >> 0u, 0u).x);
									if (v377 != 0u) {
										atomicAdd(&impulse_sums_[v370 * 2u + 15u], u32(v377));
									}
									let v378 = colliders_[v217 + 24u];
									if (v378.w != 4294967295u) {
										let v379 = (v214 / v24);
										let v380 = wide_from_float(min(max(((v379 * (v379 * v354)) * 16777216f), (-1e+15f)), 1e+15f));
										let v381 = u32(atomicAdd(&impulse_sums_[v370 * 2u + 52u], u32(v380.x)));
										let v382 = (u32((v381 > (v380.x ^ 4294967295u))) + vec2u(v380.y >> 0u, 0u).x);
										if (v382 != 0u) {
											atomicAdd(&impulse_sums_[v370 * 2u + 53u], u32(v382));
										}
									}
								}
								v219 = v226;
								v220 = v225;
								v221 = v224;
								v222 = 1u;
							}
							let v383 = (v204 + 1u);
							if (v383 == v161) {
								v200 = v219;
								v201 = v220;
								v202 = v221;
								v203 = v222;
								break;
							}
							else {
								v195 = v383;
								v196 = v219;
								v197 = v220;
								v198 = v221;
								v199 = v222;
								continue;
							}
						}
						v191 = v200;
						v192 = v201;
						v193 = v202;
						v194 = ((v203 ^ 1u) & 255u);
					}
					let v384 = select(4u, 2u, (v161 < 2u));
					let v385 = (v189 * 0.4f);
					let v386 = (1f / v385);
					let v387 = (v173 - v87);
					let v388 = (v174 - v88);
					let v389 = (v175 - v89);
					let v390 = (v84 + ((v43 * v389) - (v44 * v388)));
					let v391 = (v85 + ((v44 * v387) - (v42 * v389)));
					let v392 = (v86 + ((v42 * v388) - (v43 * v387)));
					let v393 = u32((((v392 * v392) + ((v390 * v390) + (v391 * v391))) > 0f));
					var v394 = v194;
					var v395 = (((v187 & 16u) & 255u) != 0u);
					var v396 = v188;
					var v397 = v183;
					var v398 = v182;
					var v399 = v181;
					var v400 = v191;
					var v401 = v192;
					var v402 = v193;
					var v403 = bool();
					var v404 = u32();
					var v405 = f32();
					var v406 = f32();
					var v407 = f32();
					var v408 = f32();
					var v409 = f32();
					var v410 = f32();
					loop {
						let v411 = v394;
						let v412 = v395;
						let v413 = v396;
						let v414 = v397;
						let v415 = v398;
						let v416 = v399;
						let v417 = v400;
						let v418 = v401;
						let v419 = v402;
						var v420 = v412;
						var v421 = v414;
						var v422 = v415;
						var v423 = v416;
						var v424 = v417;
						var v425 = v418;
						var v426 = v419;
						if v190 {
							let v427 = (v411 == 0u);
							let v428 = (!v427);
							let v429 = (v411 <= 1u);
							var v430 = 0u;
							var v431 = v412;
							var v432 = v414;
							var v433 = v415;
							var v434 = v416;
							var v435 = v417;
							var v436 = v418;
							var v437 = v419;
							var v438 = bool();
							var v439 = f32();
							var v440 = f32();
							var v441 = f32();
							var v442 = f32();
							var v443 = f32();
							var v444 = f32();
							loop {
								let v445 = v430;
								let v446 = v431;
								let v447 = v432;
								let v448 = v433;
								let v449 = v434;
								let v450 = v435;
								let v451 = v436;
								let v452 = v437;
								let v453 = v164 + (v445 * v163) * 2u;
								let v454 = contacts_[v453];
								let v455 = bitcast<f32>(v454.x);
								let v456 = bitcast<f32>(v454.y);
								let v457 = bitcast<f32>(v454.z);
								let v458 = bitcast<f32>(v454.w);
								let v459 = contacts_[v453 + 1u];
								let v460 = (v459.w & 4095u);
								let v461 = v26 + v460 * 27u;
								var v462 = v428;
								if v427 {
									let v463 = colliders_[v461 + 24u];
									v462 = (v463.w == 4294967295u);
								}
								var v464 = v446;
								var v465 = v447;
								var v466 = v448;
								var v467 = v449;
								var v468 = v450;
								var v469 = v451;
								var v470 = v452;
								if v462 {
									let v471 = colliders_[v461 + 22u];
									let v472 = colliders_[v461 + 23u];
									let v473 = bitcast<f32>(v472.y);
									let v474 = bitcast<f32>(v472.z);
									let v475 = bitcast<f32>(v472.w);
									let v476 = colliders_[v461 + 21u];
									let v477 = (v173 - bitcast<f32>(v476.w));
									let v478 = (v174 - bitcast<f32>(v471.x));
									let v479 = (v175 - bitcast<f32>(v471.y));
									let v480 = (bitcast<f32>(v471.z) + ((v474 * v479) - (v475 * v478)));
									let v481 = (bitcast<f32>(v471.w) + ((v475 * v477) - (v473 * v479)));
									let v482 = (bitcast<f32>(v472.x) + ((v473 * v478) - (v474 * v477)));
									let v483 = colliders_[v461 + 2u];
									var v484 = 0f;
									var v485 = 0f;
									var v486 = 0f;
									if (!(bitcast<f32>(v483.z) == 0f)) {
										let v487 = colliders_[v461 + 19u];
										let v488 = bitcast<f32>(v487.z);
										let v489 = bitcast<f32>(v487.w);
										let v490 = colliders_[v461 + 20u];
										let v491 = bitcast<f32>(v490.x);
										let v492 = (((v477 * v488) + (v478 * v489)) + (v479 * v491));
										let v493 = bitcast<f32>(v490.y);
										let v494 = bitcast<f32>(v490.z);
										let v495 = bitcast<f32>(v490.w);
										let v496 = (((v477 * v493) + (v478 * v494)) + (v479 * v495));
										let v497 = colliders_[v461 + 21u];
										let v498 = bitcast<f32>(v497.x);
										let v499 = bitcast<f32>(v497.y);
										let v500 = bitcast<f32>(v497.z);
										let v501 = (((v477 * v498) + (v478 * v499)) + (v479 * v500));
										let v502 = colliders_[v461 + 2u];
										let v503 = bitcast<f32>(v502.w);
										let v504 = colliders_[v461];
										let v505 = ((v459.w >> 12u) * 3u);
										let v506 = v504.z + v505;
										let v507 = pool_[v506 * 4u];
										let v508 = bitcast<f32>(v507);
										let v509 = pool_[v506 * 4u + 1u];
										let v510 = bitcast<f32>(v509);
										let v511 = pool_[v506 * 4u + 2u];
										let v512 = bitcast<f32>(v511);
										let v513 = pool_[v506 * 4u + 4u];
										let v514 = bitcast<f32>(v513);
										let v515 = pool_[v506 * 4u + 5u];
										let v516 = bitcast<f32>(v515);
										let v517 = pool_[v506 * 4u + 6u];
										let v518 = bitcast<f32>(v517);
										let v519 = pool_[v506 * 4u + 8u];
										let v520 = bitcast<f32>(v519);
										let v521 = pool_[v506 * 4u + 9u];
										let v522 = bitcast<f32>(v521);
										let v523 = pool_[v506 * 4u + 10u];
										let v524 = bitcast<f32>(v523);
										var v525 = v508;
										var v526 = v510;
										var v527 = v512;
										var v528 = v514;
										var v529 = v516;
										var v530 = v518;
										var v531 = v520;
										var v532 = v522;
										var v533 = v524;
										if (!(v503 == 0f)) {
											let v534 = colliders_[v461 + 2u];
											let v535 = v534.x + v505;
											let v536 = pool_[v535 * 4u];
											let v537 = pool_[v535 * 4u + 1u];
											let v538 = pool_[v535 * 4u + 2u];
											let v539 = pool_[v535 * 4u + 4u];
											let v540 = pool_[v535 * 4u + 5u];
											let v541 = pool_[v535 * 4u + 6u];
											let v542 = pool_[v535 * 4u + 8u];
											let v543 = pool_[v535 * 4u + 9u];
											let v544 = pool_[v535 * 4u + 10u];
											v525 = (v508 - (v503 * bitcast<f32>(v536)));
											v526 = (v510 - (v503 * bitcast<f32>(v537)));
											v527 = (v512 - (v503 * bitcast<f32>(v538)));
											v528 = (v514 - (v503 * bitcast<f32>(v539)));
											v529 = (v516 - (v503 * bitcast<f32>(v540)));
											v530 = (v518 - (v503 * bitcast<f32>(v541)));
											v531 = (v520 - (v503 * bitcast<f32>(v542)));
											v532 = (v522 - (v503 * bitcast<f32>(v543)));
											v533 = (v524 - (v503 * bitcast<f32>(v544)));
										}
										let v545 = colliders_[v461 + 7u];
										let v546 = colliders_[v461 + 8u];
										let v547 = colliders_[v461 + 9u];
										let v548 = (((v492 * bitcast<f32>(v545.y)) + (v496 * bitcast<f32>(v546.x))) + (v501 * bitcast<f32>(v546.w)));
										let v549 = (((v492 * bitcast<f32>(v545.z)) + (v496 * bitcast<f32>(v546.y))) + (v501 * bitcast<f32>(v547.x)));
										let v550 = (((v492 * bitcast<f32>(v545.w)) + (v496 * bitcast<f32>(v546.z))) + (v501 * bitcast<f32>(v547.y)));
										let v551 = (v528 - v525);
										let v552 = (v529 - v526);
										let v553 = (v530 - v527);
										let v554 = (v531 - v525);
										let v555 = (v532 - v526);
										let v556 = (v533 - v527);
										let v557 = ((v552 * v556) - (v553 * v555));
										let v558 = ((v553 * v554) - (v551 * v556));
										let v559 = ((v551 * v555) - (v552 * v554));
										let v560 = (v525 - v548);
										let v561 = (v526 - v549);
										let v562 = (v527 - v550);
										let v563 = (v528 - v548);
										let v564 = (v529 - v549);
										let v565 = (v530 - v550);
										let v566 = (v531 - v548);
										let v567 = (v532 - v549);
										let v568 = (v533 - v550);
										let v569 = max(((v559 * ((v563 * v567) - (v566 * v564))) + ((v557 * ((v564 * v568) - (v567 * v565))) + (v558 * ((v566 * v565) - (v563 * v568))))), 1e-30f);
										let v570 = max(((v559 * ((v566 * v561) - (v560 * v567))) + ((v557 * ((v567 * v562) - (v561 * v568))) + (v558 * ((v560 * v568) - (v566 * v562))))), 1e-30f);
										let v571 = max(((v559 * ((v560 * v564) - (v563 * v561))) + ((v557 * ((v561 * v565) - (v564 * v562))) + (v558 * ((v563 * v562) - (v560 * v565))))), 1e-30f);
										let v572 = (1f / (v571 + (v569 + v570)));
										let v573 = (v569 * v572);
										let v574 = (v570 * v572);
										let v575 = (v571 * v572);
										let v576 = colliders_[v461 + 2u];
										let v577 = v576.x + v505;
										let v578 = pool_[v577 * 4u];
										let v579 = pool_[v577 * 4u + 1u];
										let v580 = pool_[v577 * 4u + 2u];
										let v581 = pool_[v577 * 4u + 4u];
										let v582 = pool_[v577 * 4u + 5u];
										let v583 = pool_[v577 * 4u + 6u];
										let v584 = pool_[v577 * 4u + 8u];
										let v585 = pool_[v577 * 4u + 9u];
										let v586 = pool_[v577 * 4u + 10u];
										let v587 = ((bitcast<f32>(v584) * v575) + ((bitcast<f32>(v578) * v573) + (bitcast<f32>(v581) * v574)));
										let v588 = ((bitcast<f32>(v585) * v575) + ((bitcast<f32>(v579) * v573) + (bitcast<f32>(v582) * v574)));
										let v589 = ((bitcast<f32>(v586) * v575) + ((bitcast<f32>(v580) * v573) + (bitcast<f32>(v583) * v574)));
										let v590 = colliders_[v461 + 5u];
										let v591 = colliders_[v461 + 6u];
										let v592 = (((bitcast<f32>(v590.x) * v587) + (bitcast<f32>(v590.w) * v588)) + (v589 * bitcast<f32>(v591.z)));
										let v593 = (((bitcast<f32>(v590.y) * v587) + (bitcast<f32>(v591.x) * v588)) + (v589 * bitcast<f32>(v591.w)));
										let v594 = (((bitcast<f32>(v590.z) * v587) + (bitcast<f32>(v591.y) * v588)) + (v589 * bitcast<f32>(v545.x)));
										v484 = (((v491 * v592) + (v495 * v593)) + (v500 * v594));
										v485 = (((v489 * v592) + (v494 * v593)) + (v499 * v594));
										v486 = (((v488 * v592) + (v493 * v593)) + (v498 * v594));
									}
									let v595 = (v452 - (v480 + v486));
									let v596 = (v451 - (v481 + v485));
									let v597 = (v450 - (v482 + v484));
									let v598 = (v458 - v189);
									let v599 = (((v455 * v595) + (v456 * v596)) + (v457 * v597));
									let v600 = (min(((-select(v598, (min((v31 + v598), 0f) * 0.1f), (v598 < v31))) / v29), v32) - v599);
									var v601 = 0f;
									var v602 = 0f;
									var v603 = 0f;
									var v604 = v446;
									var v605 = v447;
									var v606 = v448;
									var v607 = v449;
									var v608 = v450;
									var v609 = v451;
									var v610 = v452;
									if (!(v600 <= 0f)) {
										let v611 = (-v599);
										let v612 = colliders_[v461 + 24u];
										let v613 = bitcast<f32>(v612.y);
										let v614 = bitcast<f32>(v612.x);
										let v615 = select(v600, max(v600, ((v613 + 1f) * v611)), ((v613 > 0f) & ((v29 * v611) > v31)));
										let v616 = (v595 - (v455 * v599));
										let v617 = (v596 - (v456 * v599));
										let v618 = (v597 - (v457 * v599));
										let v619 = (v189 * (v449 - v473));
										let v620 = (v189 * (v448 - v474));
										let v621 = (v189 * (v447 - v475));
										var v622 = v614;
										if (v614 < 0f) {
											let v623 = (max((-(((v33 * v455) + (v34 * v456)) + (v35 * v457))), 0f) * ((v618 * v618) + ((v616 * v616) + (v617 * v617))));
											v622 = ((((v623 * 2f) / (v37 + v623)) + 1f) * bitcast<f32>(materials_[v170 + 3u].x));
										}
										let v624 = bitcast<f32>(materials_[v170 + 3u].y);
										let v625 = (v619 * 0.4f);
										let v626 = (v620 * 0.4f);
										let v627 = (v621 * 0.4f);
										let v628 = (((v457 * v617) - (v456 * v618)) - v625);
										let v629 = (((v455 * v618) - (v457 * v616)) - v626);
										let v630 = (((v456 * v616) - (v455 * v617)) - v627);
										let v631 = (v615 * select(v624, v622, (v624 < 0f)));
										let v632 = ((v630 * v630) + ((v628 * v628) + (v629 * v629)));
										let v633 = (v631 * v631);
										var v634 = v628;
										var v635 = v629;
										var v636 = v630;
										if (v632 > v633) {
											let v637 = (v631 * inverseSqrt(v632));
											v634 = (v628 * v637);
											v635 = (v629 * v637);
											v636 = (v630 * v637);
										}
										let v638 = (v619 + (v634 * 2.5f));
										let v639 = (v620 + (v635 * 2.5f));
										let v640 = (v621 + (v636 * 2.5f));
										let v641 = ((v616 - ((v457 * v639) - (v456 * v640))) * (-0.2857143f));
										let v642 = ((v617 - ((v455 * v640) - (v457 * v638))) * (-0.2857143f));
										let v643 = ((v618 - ((v456 * v638) - (v455 * v639))) * (-0.2857143f));
										let v644 = (v615 * v622);
										let v645 = ((v643 * v643) + ((v641 * v641) + (v642 * v642)));
										var v646 = v641;
										var v647 = v642;
										var v648 = v643;
										if (v645 > (v644 * v644)) {
											let v649 = (v644 * inverseSqrt(v645));
											v646 = (v641 * v649);
											v647 = (v642 * v649);
											v648 = (v643 * v649);
										}
										let v650 = ((v456 * v648) - (v457 * v647));
										let v651 = ((v457 * v646) - (v455 * v648));
										let v652 = ((v455 * v647) - (v456 * v646));
										let v653 = (v650 - v625);
										let v654 = (v651 - v626);
										let v655 = (v652 - v627);
										let v656 = ((v655 * v655) + ((v653 * v653) + (v654 * v654)));
										var v657 = v653;
										var v658 = v654;
										var v659 = v655;
										if (v656 > v633) {
											let v660 = (v631 * inverseSqrt(v656));
											v657 = (v653 * v660);
											v658 = (v654 * v660);
											v659 = (v655 * v660);
										}
										let v661 = ((v455 * v615) + v646);
										let v662 = ((v456 * v615) + v647);
										let v663 = ((v457 * v615) + v648);
										v601 = v663;
										v602 = v662;
										v603 = v661;
										v604 = true;
										v605 = (v447 + (v386 * (v659 - v652)));
										v606 = (v448 + (v386 * (v658 - v651)));
										v607 = (v449 + (v386 * (v657 - v650)));
										v608 = (v450 + v663);
										v609 = (v451 + v662);
										v610 = (v452 + v661);
									}
									let v664 = bitcast<f32>(materials_[v170 + 1u].x);
									var v665 = true;
									if v429 {
										let v666 = (v603 * v664);
										let v667 = (v602 * v664);
										let v668 = (v601 * v664);
										let v669 = colliders_[v461 + 24u];
										let v670 = bitcast<f32>(v669.z);
										if (!(v670 == 0f)) {
											if (!(((v668 * v668) + ((v666 * v666) + (v667 * v667))) == 0f)) {
												let v671 = (1f / v670);
												let v672 = (v671 * ((v479 * v667) - (v478 * v668)));
												let v673 = (v671 * ((v477 * v668) - (v479 * v666)));
												let v674 = (v671 * ((v478 * v666) - (v477 * v667)));
												let v675 = v30 * 2u + v460 * 31u;
												let v676 = wide_from_float(min(max((v666 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v677 = u32(atomicAdd(&impulse_sums_[v675 * 2u], u32(v676.x)));
												let v678 = (u32((v677 > (v676.x ^ 4294967295u))) + vec2u(v676.y >> 0u, 0u).x);
												if (v678 != 0u) {
													atomicAdd(&impulse_sums_[v675 * 2u + 1u], u32(v678));
												}
												let v679 = wide_from_float(min(max((v667 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v680 = u32(atomicAdd(&impulse_sums_[v675 * 2u + 2u], u32(v679.x)));
												let v681 = (u32((v680 > (v679.x ^ 4294967295u))) + vec2u(v679.y >> 0u, 0u).x);
												if (v681 != 0u) {
													atomicAdd(&impulse_sums_[v675 * 2u + 3u], u32(v681));
												}
												let v682 = wide_from_float(min(max((v668 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v683 = u32(atomicAdd(&impulse_sums_[v675 * 2u + 4u], u32(v682.x)));
												let v684 = (u32((v683 > (v682.x ^ 4294967295u))) + vec2u(v682.y >> 0u, 0u).x);
												if (v684 != 0u) {
													atomicAdd(&impulse_sums_[v675 * 2u + 5u], u32(v684));
												}
												let v685 = wide_from_float(min(max((v672 * 16777216f), (-1e+15f)), 1e+15f));
												let v686 = u32(atomicAdd(&impulse_sums_[v675 * 2u + 6u], u32(v685.x)));
												let v687 = (u32((v686 > (v685.x ^ 4294967295u))) + vec2u(v685.y >> 0u, 0u).x);
												if (v687 != 0u) {
													atomicAdd(&impulse_sums_[v675 * 2u + 7u], u32(v687));
												}
												let v688 = wide_from_float(min(max((v673 * 16777216f), (-1e+15f)), 1e+15f));
												let v689 = u32(atomicAdd(&impulse_sums_[v675 * 2u + 8u], u32(v688.x)));
												let v690 = (u32((v689 > (v688.x ^ 4294967295u))) + vec2u(v688.y >> 0u, 0u).x);
												if (v690 != 0u) {
													atomicAdd(&impulse_sums_[v675 * 2u + 9u], u32(v690));
												}
												let v691 = wide_from_float(min(max((v674 * 16777216f), (-1e+15f)), 1e+15f));
												let v692 = u32(atomicAdd(&impulse_sums_[v675 * 2u + 10u], u32(v691.x)));
												let v693 = (u32((v692 > (v691.x ^ 4294967295u))) + vec2u(v691.y >> 0u, 0u).x);
												if (v693 != 0u) {
													atomicAdd(&impulse_sums_[v675 * 2u + 11u], u32(v693));
												}
											}
										}
										v665 = false;
									}
									if v665 {
										let v694 = (((v603 * v603) + (v602 * v602)) + (v601 * v601));
										if (!(v694 == 0f)) {
											let v695 = (v603 * v664);
											let v696 = (v602 * v664);
											let v697 = (v601 * v664);
											let v698 = colliders_[v461 + 24u];
											let v699 = bitcast<f32>(v698.z);
											if (!(v699 == 0f)) {
												if (!(((v697 * v697) + ((v695 * v695) + (v696 * v696))) == 0f)) {
													let v700 = (1f / v699);
													let v701 = (((v479 * v696) - (v478 * v697)) * v700);
													let v702 = (((v477 * v697) - (v479 * v695)) * v700);
													let v703 = (((v478 * v695) - (v477 * v696)) * v700);
													let v704 = v30 * 2u + v460 * 31u;
													let v705 = wide_from_float(min(max((v695 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v706 = u32(atomicAdd(&impulse_sums_[v704 * 2u], u32(v705.x)));
													let v707 = (u32((v706 > (v705.x ^ 4294967295u))) + vec2u(v705.y >> 0u, 0u).x);
													if (v707 != 0u) {
														atomicAdd(&impulse_sums_[v704 * 2u + 1u], u32(v707));
													}
													let v708 = wide_from_float(min(max((v696 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v709 = u32(atomicAdd(&impulse_sums_[v704 * 2u + 2u], u32(v708.x)));
													let v710 = (u32((v709 > (v708.x ^ 4294967295u))) + vec2u(v708.y >> 0u, 0u).x);
													if (v710 != 0u) {
														atomicAdd(&impulse_sums_[v704 * 2u + 3u], u32(v710));
													}
													let v711 = wide_from_float(min(max((v697 * (-16777216f)), (-1e+15f)), 1e+15f));
													let v712 = u32(atomicAdd(&impulse_sums_[v704 * 2u + 4u], u32(v711.x)));
													let v713 = (u32((v712 > (v711.x ^ 4294967295u))) + vec2u(v711.y >> 0u, 0u).x);
													if (v713 != 0u) {
														atomicAdd(&impulse_sums_[v704 * 2u + 5u], u32(v713));
													}
													let v714 = wide_from_float(min(max((v701 * 16777216f), (-1e+15f)), 1e+15f));
													let v715 = u32(atomicAdd(&impulse_sums_[v704 * 2u + 6u], u32(v714.x)));
													let v716 = (u32((v715 > (v714.x ^ 4294967295u))) + vec2u(v714.y >> 0u, 0u).x);
													if (v716 != 0u) {
														atomicAdd(&impulse_sums_[v704 * 2u + 7u], u32(v716));
													}
													let v717 = wide_from_float(min(max((v702 * 16777216f), (-1e+15f)), 1e+15f));
													let v718 = u32(atomicAdd(&impulse_sums_[v704 * 2u + 8u], u32(v717.x)));
													let v719 = (u32((v718 > (v717.x ^ 4294967295u))) + vec2u(v717.y >> 0u, 0u).x);
													if (v719 != 0u) {
														atomicAdd(&impulse_sums_[v704 * 2u + 9u], u32(v719));
													}
													let v720 = wide_from_float(min(max((v703 * 16777216f), (-1e+15f)), 1e+15f));
													let v721 = u32(atomicAdd(&impulse_sums_[v704 * 2u + 10u], u32(v720.x)));
													let v722 = (u32((v721 > (v720.x ^ 4294967295u))) + vec2u(v720.y >> 0u, 0u).x);
													if (v722 != 0u) {
														atomicAdd(&impulse_sums_[v704 * 2u + 11u], u32(v722));
													}
												}
											}
											let v723 = inverseSqrt((v694 + 1e-30f));
											let v724 = colliders_[v461 + 24u];
											if (v724.w != 4294967295u) {
												let v725 = (v601 * v723);
												let v726 = (v602 * v723);
												let v727 = (v603 * v723);
												let v728 = v28 * 2u + v724.w * 77u;
												let v729 = bodies_[v728 + 4u];
												let v730 = bodies_[v728 + 5u];
												let v731 = (v173 - bitcast<f32>(v729.y));
												let v732 = (v174 - bitcast<f32>(v730.x));
												let v733 = (v175 - bitcast<f32>(v730.y));
												let v734 = ((v725 * v732) - (v726 * v733));
												let v735 = ((v727 * v733) - (v725 * v731));
												let v736 = ((v726 * v731) - (v727 * v732));
												let v737 = bodies_[v728 + 66u];
												let v738 = bodies_[v728 + 67u];
												let v739 = bodies_[v728 + 68u];
												let v740 = bodies_[v728 + 69u];
												let v741 = bodies_[v728 + 70u];
												let v742 = ((v734 * (((bitcast<f32>(v737.y) * v734) + (v735 * bitcast<f32>(v739.x))) + (v736 * bitcast<f32>(v740.y)))) + (v735 * (((bitcast<f32>(v738.x) * v734) + (v735 * bitcast<f32>(v739.y))) + (v736 * bitcast<f32>(v741.x)))));
												let v743 = v30 * 2u + v460 * 31u;
												let v744 = ((v664 * (bitcast<f32>(v737.x) + (v742 + (v736 * (((v734 * bitcast<f32>(v738.y)) + (v735 * bitcast<f32>(v740.x))) + (v736 * bitcast<f32>(v741.y))))))) * 16777216f);
												let v745 = wide_from_float(min(max(v744, (-1e+15f)), 1e+15f));
												let v746 = u32(atomicAdd(&impulse_sums_[v743 * 2u + 12u], u32(v745.x)));
												let v747 = (u32((v746 > (v745.x ^ 4294967295u))) + vec2u(v745.y >> 0u, 0u).x);
												if (v747 != 0u) {
													atomicAdd(&impulse_sums_[v743 * 2u + 13u], u32(v747));
												}
											}
										}
									}
									v464 = v604;
									v465 = v605;
									v466 = v606;
									v467 = v607;
									v468 = v608;
									v469 = v609;
									v470 = v610;
								}
								let v748 = (v445 + 1u);
								if (v748 == v161) {
									v438 = v464;
									v439 = v465;
									v440 = v466;
									v441 = v467;
									v442 = v468;
									v443 = v469;
									v444 = v470;
									break;
								}
								else {
									v430 = v748;
									v431 = v464;
									v432 = v465;
									v433 = v466;
									v434 = v467;
									v435 = v468;
									v436 = v469;
									v437 = v470;
									continue;
								}
							}
							v420 = v438;
							v421 = v439;
							v422 = v440;
							v423 = v441;
							v424 = v442;
							v425 = v443;
							v426 = v444;
						}
						var v749 = 0u;
						if v39 {
							var v750 = v56;
							var v751 = v55;
							var v752 = v54;
							var v753 = v63;
							var v754 = v64;
							var v755 = v65;
							var v756 = v72;
							var v757 = v73;
							var v758 = v74;
							if v46 {
								v750 = v127;
								v751 = v126;
								v752 = v125;
								v753 = v128;
								v754 = v129;
								v755 = v130;
								v756 = v131;
								v757 = v132;
								v758 = v133;
							}
							let v759 = ((v389 * v750) + ((v388 * v751) + (v387 * v752)));
							let v760 = (((v387 * v753) + (v388 * v754)) + (v389 * v755));
							let v761 = (((v387 * v756) + (v388 * v757)) + (v389 * v758));
							var v762 = 0u;
							if (max(max((abs(v759) - v93), (abs(v760) - v94)), (abs(v761) - v95)) > 0f) {
								let v763 = (((select(0u, 2u, (v761 > v95)) | u32((v761 < v98))) << 4u) | (((select(0u, 2u, (v760 > v94)) | u32((v760 < v97))) << 2u) | (select(0u, 2u, (v759 > v93)) | u32((v759 < v96)))));
								v762 = v763;
							}
							v749 = v762;
						}
						var v764 = v420;
						var v765 = v413;
						var v766 = v421;
						var v767 = v422;
						var v768 = v423;
						var v769 = v424;
						var v770 = v425;
						var v771 = v426;
						if (v749 != 0u) {
							var v772 = v56;
							var v773 = v55;
							var v774 = v54;
							var v775 = v63;
							var v776 = v64;
							var v777 = v65;
							var v778 = v72;
							var v779 = v73;
							var v780 = v74;
							if v46 {
								v772 = v127;
								v773 = v126;
								v774 = v125;
								v775 = v128;
								v776 = v129;
								v777 = v130;
								v778 = v131;
								v779 = v132;
								v780 = v133;
							}
							let v781 = ((v389 * v772) + ((v388 * v773) + (v387 * v774)));
							let v782 = (((v387 * v775) + (v388 * v776)) + (v389 * v777));
							let v783 = (((v387 * v778) + (v388 * v779)) + (v389 * v780));
							var v784 = v749;
							var v785 = v420;
							var v786 = v421;
							var v787 = v422;
							var v788 = v423;
							var v789 = v424;
							var v790 = v425;
							var v791 = v426;
							var v792 = bool();
							var v793 = f32();
							var v794 = f32();
							var v795 = f32();
							var v796 = f32();
							var v797 = f32();
							var v798 = f32();
							loop {
								let v799 = v784;
								let v800 = v785;
								let v801 = v786;
								let v802 = v787;
								let v803 = v788;
								let v804 = v789;
								let v805 = v790;
								let v806 = v791;
								let v807 = countTrailingZeros(v799);
								let v808 = select(0f, 1f, (v807 < 2u));
								let v809 = select(0f, 1f, ((v807 & 30u) == 2u));
								let v810 = select(0f, 1f, (v807 > 3u));
								let v811 = ((v807 & 1u) == 0u);
								let v812 = select((-v810), v810, v811);
								let v813 = select((-v809), v809, v811);
								let v814 = select((-v808), v808, v811);
								let v815 = ((v778 * v812) + ((v774 * v814) + (v775 * v813)));
								let v816 = ((v779 * v812) + ((v773 * v814) + (v776 * v813)));
								let v817 = ((v780 * v812) + ((v772 * v814) + (v777 * v813)));
								let v818 = (v806 - v390);
								let v819 = (v805 - v391);
								let v820 = (v804 - v392);
								let v821 = ((((v92 * v810) + ((v90 * v808) + (v91 * v809))) + ((v783 * v812) + ((v781 * v814) + (v782 * v813)))) - v189);
								let v822 = ((v820 * v817) + ((v818 * v815) + (v819 * v816)));
								let v823 = (min(((-select(v821, (min((v31 + v821), 0f) * 0.1f), (v821 < v31))) / v29), v32) - v822);
								var v824 = v800;
								var v825 = v801;
								var v826 = v802;
								var v827 = v803;
								var v828 = v804;
								var v829 = v805;
								var v830 = v806;
								if (!(v823 <= 0f)) {
									let v831 = (v818 - (v815 * v822));
									let v832 = (v819 - (v816 * v822));
									let v833 = (v820 - (v817 * v822));
									let v834 = (v189 * (v803 - v42));
									let v835 = (v189 * (v802 - v43));
									let v836 = (v189 * (v801 - v44));
									var v837 = v99;
									if v100 {
										let v838 = (max((-((v35 * v817) + ((v33 * v815) + (v34 * v816)))), 0f) * ((v833 * v833) + ((v831 * v831) + (v832 * v832))));
										v837 = ((((v838 * 2f) / (v37 + v838)) + 1f) * bitcast<f32>(materials_[v170 + 3u].x));
									}
									let v839 = bitcast<f32>(materials_[v170 + 3u].y);
									let v840 = (v834 * 0.4f);
									let v841 = (v835 * 0.4f);
									let v842 = (v836 * 0.4f);
									let v843 = (((v817 * v832) - (v816 * v833)) - v840);
									let v844 = (((v815 * v833) - (v817 * v831)) - v841);
									let v845 = (((v816 * v831) - (v815 * v832)) - v842);
									let v846 = (v823 * select(v839, v837, (v839 < 0f)));
									let v847 = ((v845 * v845) + ((v844 * v844) + (v843 * v843)));
									let v848 = (v846 * v846);
									var v849 = v843;
									var v850 = v844;
									var v851 = v845;
									if (v847 > v848) {
										let v852 = (v846 * inverseSqrt(v847));
										v849 = (v843 * v852);
										v850 = (v844 * v852);
										v851 = (v845 * v852);
									}
									let v853 = (v834 + (v849 * 2.5f));
									let v854 = (v835 + (v850 * 2.5f));
									let v855 = (v836 + (v851 * 2.5f));
									let v856 = ((v831 - ((v817 * v854) - (v816 * v855))) * (-0.2857143f));
									let v857 = ((v832 - ((v815 * v855) - (v817 * v853))) * (-0.2857143f));
									let v858 = ((v833 - ((v816 * v853) - (v815 * v854))) * (-0.2857143f));
									let v859 = (v823 * v837);
									let v860 = ((v858 * v858) + ((v856 * v856) + (v857 * v857)));
									var v861 = v856;
									var v862 = v857;
									var v863 = v858;
									if (v860 > (v859 * v859)) {
										let v864 = (v859 * inverseSqrt(v860));
										v861 = (v856 * v864);
										v862 = (v857 * v864);
										v863 = (v858 * v864);
									}
									let v865 = ((v816 * v863) - (v817 * v862));
									let v866 = ((v817 * v861) - (v815 * v863));
									let v867 = ((v815 * v862) - (v816 * v861));
									let v868 = (v865 - v840);
									let v869 = (v866 - v841);
									let v870 = (v867 - v842);
									let v871 = ((v870 * v870) + ((v868 * v868) + (v869 * v869)));
									var v872 = v868;
									var v873 = v869;
									var v874 = v870;
									if (v871 > v848) {
										let v875 = (v846 * inverseSqrt(v871));
										v872 = (v868 * v875);
										v873 = (v869 * v875);
										v874 = (v870 * v875);
									}
									v824 = true;
									v825 = (v801 + (v386 * (v874 - v867)));
									v826 = (v802 + (v386 * (v873 - v866)));
									v827 = (v803 + (v386 * (v872 - v865)));
									v828 = (v804 + ((v817 * v823) + v863));
									v829 = (v805 + ((v816 * v823) + v862));
									v830 = (v806 + ((v815 * v823) + v861));
								}
								let v876 = ((v799 + 4294967295u) & v799);
								if (v876 == 0u) {
									v792 = v824;
									v793 = v825;
									v794 = v826;
									v795 = v827;
									v796 = v828;
									v797 = v829;
									v798 = v830;
									break;
								}
								else {
									v784 = v876;
									v785 = v824;
									v786 = v825;
									v787 = v826;
									v788 = v827;
									v789 = v828;
									v790 = v829;
									v791 = v830;
									continue;
								}
							}
							v764 = v792;
							v765 = ((v413 | v393) & 255u);
							v766 = v793;
							v767 = v794;
							v768 = v795;
							v769 = v796;
							v770 = v797;
							v771 = v798;
						}
						let v877 = (v411 + 1u);
						if (v877 == v384) {
							v403 = v764;
							v404 = v765;
							v405 = v766;
							v406 = v767;
							v407 = v768;
							v408 = v769;
							v409 = v770;
							v410 = v771;
							break;
						}
						else {
							v394 = v877;
							v395 = v764;
							v396 = v765;
							v397 = v766;
							v398 = v767;
							v399 = v768;
							v400 = v769;
							v401 = v770;
							v402 = v771;
							continue;
						}
					}
					let v878 = ((v404 & 1u) != 0u);
					let v879 = sqrt(((((v410 * v410) + (v409 * v409)) + (v408 * v408)) + ((v189 * v385) * (((v407 * v407) + (v406 * v406)) + (v405 * v405)))));
					let v880 = ((v180.w & 50331648u) == 0u);
					var v881 = 1f;
					if ((v403 & (((v187 & 4u) & 255u) == 0u)) & ((v879 * v879) <= v102)) {
						let v882 = (v29 * (v101 * select(0.028f, 0.02f, v880)));
						var v883 = 0f;
						if (v879 > (v882 * 1.25f)) {
							v883 = (1f - (v882 / v879));
						}
						v881 = v883;
					}
					let v884 = (v169.w > 3221225471u);
					var v885 = min(max((v410 * v881), (-1e+15f)), 1e+15f);
					var v886 = min(max((v409 * v881), (-1e+15f)), 1e+15f);
					var v887 = min(max((v408 * v881), (-1e+15f)), 1e+15f);
					var v888 = min(max((v407 * v881), (-1e+15f)), 1e+15f);
					var v889 = min(max((v406 * v881), (-1e+15f)), 1e+15f);
					var v890 = min(max((v405 * v881), (-1e+15f)), 1e+15f);
					var v891 = v184;
					var v892 = v185;
					var v893 = v186;
					var v894 = select(select(33554432u, 16777216u, select(v880, true, v878)), 0u, (v881 > 0f));
					if v884 {
						let v895 = v103 + v156;
						let v896 = motion_before_[v895];
						v885 = bitcast<f32>(v896.x);
						v886 = bitcast<f32>(v896.y);
						v887 = bitcast<f32>(v896.z);
						v888 = 0f;
						v889 = 0f;
						v890 = 0f;
						v891 = 0u;
						v892 = 0u;
						v893 = 0u;
						v894 = 0u;
					}
					let v897 = (v173 + (v29 * v885));
					let v898 = (v174 + (v29 * v886));
					let v899 = (v175 + (v29 * v887));
					let v900 = bitcast<f32>(materials_[v170 + 1u].x);
					let v901 = min(v161, 2u);
					let v902 = (v189 * 0.8f);
					var v903 = v897;
					var v904 = v898;
					var v905 = v899;
					var v906 = v885;
					var v907 = v886;
					var v908 = v887;
					if v190 {
						var v909 = 0u;
						var v910 = v887;
						var v911 = v886;
						var v912 = v885;
						var v913 = v899;
						var v914 = v898;
						var v915 = v897;
						var v916 = f32();
						var v917 = f32();
						var v918 = f32();
						var v919 = f32();
						var v920 = f32();
						var v921 = f32();
						loop {
							let v922 = v909;
							let v923 = v910;
							let v924 = v911;
							let v925 = v912;
							let v926 = v913;
							let v927 = v914;
							let v928 = v915;
							var v929 = 0u;
							var v930 = v923;
							var v931 = v924;
							var v932 = v925;
							var v933 = v926;
							var v934 = v927;
							var v935 = v928;
							var v936 = f32();
							var v937 = f32();
							var v938 = f32();
							var v939 = f32();
							var v940 = f32();
							var v941 = f32();
							loop {
								let v942 = v929;
								let v943 = v930;
								let v944 = v931;
								let v945 = v932;
								let v946 = v933;
								let v947 = v934;
								let v948 = v935;
								let v949 = v164 + (v942 * v163) * 2u;
								let v950 = contacts_[v949];
								let v951 = bitcast<f32>(v950.x);
								let v952 = bitcast<f32>(v950.y);
								let v953 = bitcast<f32>(v950.z);
								let v954 = bitcast<f32>(v950.w);
								let v955 = contacts_[v949 + 1u];
								var v956 = v943;
								var v957 = v944;
								var v958 = v945;
								var v959 = v946;
								var v960 = v947;
								var v961 = v948;
								if (!((v954 < 0f) | (v954 > v104))) {
									let v962 = (v955.w & 4095u);
									let v963 = v26 + v962 * 27u;
									let v964 = colliders_[v963 + 16u];
									let v965 = colliders_[v963 + 17u];
									let v966 = (((v951 * bitcast<f32>(v964.z)) + (v952 * bitcast<f32>(v964.w))) + (v953 * bitcast<f32>(v965.x)));
									let v967 = (((v951 * bitcast<f32>(v965.y)) + (v952 * bitcast<f32>(v965.z))) + (v953 * bitcast<f32>(v965.w)));
									let v968 = colliders_[v963 + 18u];
									let v969 = (((v951 * bitcast<f32>(v968.x)) + (v952 * bitcast<f32>(v968.y))) + (v953 * bitcast<f32>(v968.z)));
									let v970 = colliders_[v963 + 19u];
									let v971 = bitcast<f32>(v970.z);
									let v972 = bitcast<f32>(v970.w);
									let v973 = colliders_[v963 + 20u];
									let v974 = bitcast<f32>(v973.x);
									let v975 = bitcast<f32>(v973.y);
									let v976 = bitcast<f32>(v973.z);
									let v977 = bitcast<f32>(v973.w);
									let v978 = colliders_[v963 + 21u];
									let v979 = bitcast<f32>(v978.x);
									let v980 = bitcast<f32>(v978.y);
									let v981 = bitcast<f32>(v978.z);
									let v982 = (((v966 * v971) + (v967 * v975)) + (v969 * v979));
									let v983 = (((v966 * v972) + (v967 * v976)) + (v969 * v980));
									let v984 = (((v966 * v974) + (v967 * v977)) + (v969 * v981));
									let v985 = colliders_[v963 + 2u];
									let v986 = (!(bitcast<f32>(v985.z) == 0f));
									var v987 = 0f;
									var v988 = 0f;
									var v989 = 0f;
									if v986 {
										let v990 = colliders_[v963 + 21u];
										let v991 = colliders_[v963 + 22u];
										let v992 = (v948 - bitcast<f32>(v990.w));
										let v993 = (v947 - bitcast<f32>(v991.x));
										let v994 = (v946 - bitcast<f32>(v991.y));
										let v995 = (((v971 * v992) + (v972 * v993)) + (v974 * v994));
										let v996 = (((v975 * v992) + (v976 * v993)) + (v977 * v994));
										let v997 = (((v979 * v992) + (v980 * v993)) + (v981 * v994));
										let v998 = colliders_[v963 + 2u];
										let v999 = bitcast<f32>(v998.w);
										let v1000 = colliders_[v963];
										let v1001 = ((v955.w >> 12u) * 3u);
										let v1002 = v1000.z + v1001;
										let v1003 = pool_[v1002 * 4u];
										let v1004 = bitcast<f32>(v1003);
										let v1005 = pool_[v1002 * 4u + 1u];
										let v1006 = bitcast<f32>(v1005);
										let v1007 = pool_[v1002 * 4u + 2u];
										let v1008 = bitcast<f32>(v1007);
										let v1009 = pool_[v1002 * 4u + 4u];
										let v1010 = bitcast<f32>(v1009);
										let v1011 = pool_[v1002 * 4u + 5u];
										let v1012 = bitcast<f32>(v1011);
										let v1013 = pool_[v1002 * 4u + 6u];
										let v1014 = bitcast<f32>(v1013);
										let v1015 = pool_[v1002 * 4u + 8u];
										let v1016 = bitcast<f32>(v1015);
										let v1017 = pool_[v1002 * 4u + 9u];
										let v1018 = bitcast<f32>(v1017);
										let v1019 = pool_[v1002 * 4u + 10u];
										let v1020 = bitcast<f32>(v1019);
										var v1021 = v1004;
										var v1022 = v1006;
										var v1023 = v1008;
										var v1024 = v1010;
										var v1025 = v1012;
										var v1026 = v1014;
										var v1027 = v1016;
										var v1028 = v1018;
										var v1029 = v1020;
										if (!(v999 == 0f)) {
											let v1030 = colliders_[v963 + 2u];
											let v1031 = v1030.x + v1001;
											let v1032 = pool_[v1031 * 4u];
											let v1033 = pool_[v1031 * 4u + 1u];
											let v1034 = pool_[v1031 * 4u + 2u];
											let v1035 = pool_[v1031 * 4u + 4u];
											let v1036 = pool_[v1031 * 4u + 5u];
											let v1037 = pool_[v1031 * 4u + 6u];
											let v1038 = pool_[v1031 * 4u + 8u];
											let v1039 = pool_[v1031 * 4u + 9u];
											let v1040 = pool_[v1031 * 4u + 10u];
											v1021 = (v1004 - (v999 * bitcast<f32>(v1032)));
											v1022 = (v1006 - (v999 * bitcast<f32>(v1033)));
											v1023 = (v1008 - (v999 * bitcast<f32>(v1034)));
											v1024 = (v1010 - (v999 * bitcast<f32>(v1035)));
											v1025 = (v1012 - (v999 * bitcast<f32>(v1036)));
											v1026 = (v1014 - (v999 * bitcast<f32>(v1037)));
											v1027 = (v1016 - (v999 * bitcast<f32>(v1038)));
											v1028 = (v1018 - (v999 * bitcast<f32>(v1039)));
											v1029 = (v1020 - (v999 * bitcast<f32>(v1040)));
										}
										let v1041 = colliders_[v963 + 7u];
										let v1042 = colliders_[v963 + 8u];
										let v1043 = colliders_[v963 + 9u];
										let v1044 = (((v995 * bitcast<f32>(v1041.y)) + (v996 * bitcast<f32>(v1042.x))) + (v997 * bitcast<f32>(v1042.w)));
										let v1045 = (((v995 * bitcast<f32>(v1041.z)) + (v996 * bitcast<f32>(v1042.y))) + (v997 * bitcast<f32>(v1043.x)));
										let v1046 = (((v995 * bitcast<f32>(v1041.w)) + (v996 * bitcast<f32>(v1042.z))) + (v997 * bitcast<f32>(v1043.y)));
										let v1047 = (v1024 - v1021);
										let v1048 = (v1025 - v1022);
										let v1049 = (v1026 - v1023);
										let v1050 = (v1027 - v1021);
										let v1051 = (v1028 - v1022);
										let v1052 = (v1029 - v1023);
										let v1053 = ((v1048 * v1052) - (v1049 * v1051));
										let v1054 = ((v1049 * v1050) - (v1047 * v1052));
										let v1055 = ((v1047 * v1051) - (v1048 * v1050));
										let v1056 = (v1021 - v1044);
										let v1057 = (v1022 - v1045);
										let v1058 = (v1023 - v1046);
										let v1059 = (v1024 - v1044);
										let v1060 = (v1025 - v1045);
										let v1061 = (v1026 - v1046);
										let v1062 = (v1027 - v1044);
										let v1063 = (v1028 - v1045);
										let v1064 = (v1029 - v1046);
										let v1065 = max(((v1055 * ((v1059 * v1063) - (v1062 * v1060))) + ((v1053 * ((v1060 * v1064) - (v1063 * v1061))) + (v1054 * ((v1062 * v1061) - (v1059 * v1064))))), 1e-30f);
										let v1066 = max(((v1055 * ((v1062 * v1057) - (v1056 * v1063))) + ((v1053 * ((v1063 * v1058) - (v1057 * v1064))) + (v1054 * ((v1056 * v1064) - (v1062 * v1058))))), 1e-30f);
										let v1067 = max(((v1055 * ((v1056 * v1060) - (v1059 * v1057))) + ((v1053 * ((v1057 * v1061) - (v1060 * v1058))) + (v1054 * ((v1059 * v1058) - (v1056 * v1061))))), 1e-30f);
										let v1068 = (1f / (v1067 + (v1065 + v1066)));
										let v1069 = (v1065 * v1068);
										let v1070 = (v1066 * v1068);
										let v1071 = (v1067 * v1068);
										let v1072 = colliders_[v963 + 2u];
										let v1073 = v1072.x + v1001;
										let v1074 = pool_[v1073 * 4u];
										let v1075 = pool_[v1073 * 4u + 1u];
										let v1076 = pool_[v1073 * 4u + 2u];
										let v1077 = pool_[v1073 * 4u + 4u];
										let v1078 = pool_[v1073 * 4u + 5u];
										let v1079 = pool_[v1073 * 4u + 6u];
										let v1080 = pool_[v1073 * 4u + 8u];
										let v1081 = pool_[v1073 * 4u + 9u];
										let v1082 = pool_[v1073 * 4u + 10u];
										let v1083 = ((bitcast<f32>(v1080) * v1071) + ((bitcast<f32>(v1074) * v1069) + (bitcast<f32>(v1077) * v1070)));
										let v1084 = ((bitcast<f32>(v1081) * v1071) + ((bitcast<f32>(v1075) * v1069) + (bitcast<f32>(v1078) * v1070)));
										let v1085 = ((bitcast<f32>(v1082) * v1071) + ((bitcast<f32>(v1076) * v1069) + (bitcast<f32>(v1079) * v1070)));
										let v1086 = colliders_[v963 + 5u];
										let v1087 = colliders_[v963 + 6u];
										let v1088 = (((bitcast<f32>(v1086.x) * v1083) + (bitcast<f32>(v1086.w) * v1084)) + (v1085 * bitcast<f32>(v1087.z)));
										let v1089 = (((bitcast<f32>(v1086.y) * v1083) + (bitcast<f32>(v1087.x) * v1084)) + (v1085 * bitcast<f32>(v1087.w)));
										let v1090 = (((bitcast<f32>(v1086.z) * v1083) + (bitcast<f32>(v1087.y) * v1084)) + (v1085 * bitcast<f32>(v1041.x)));
										v987 = (((v974 * v1088) + (v977 * v1089)) + (v981 * v1090));
										v988 = (((v972 * v1088) + (v976 * v1089)) + (v980 * v1090));
										v989 = (((v971 * v1088) + (v975 * v1089)) + (v979 * v1090));
									}
									let v1091 = colliders_[v963 + 18u];
									let v1092 = bitcast<f32>(v1091.w);
									let v1093 = colliders_[v963 + 19u];
									let v1094 = bitcast<f32>(v1093.x);
									let v1095 = bitcast<f32>(v1093.y);
									let v1096 = (((v984 * ((v946 - v175) - (v29 * v987))) + ((v982 * ((v948 - v173) - (v29 * v989))) + (v983 * ((v947 - v174) - (v29 * v988))))) + ((((v982 - v951) * (v173 - v1092)) + ((v983 - v952) * (v174 - v1094))) + ((v984 - v953) * (v175 - v1095))));
									let v1097 = colliders_[v963 + 21u];
									let v1098 = bitcast<f32>(v1097.w);
									let v1099 = colliders_[v963 + 22u];
									let v1100 = bitcast<f32>(v1099.x);
									let v1101 = bitcast<f32>(v1099.y);
									let v1102 = ((v902 - v954) - (v1096 - (((v982 * (v1098 - v1092)) + (v983 * (v1100 - v1094))) + (v984 * (v1101 - v1095)))));
									var v1103 = v943;
									var v1104 = v944;
									var v1105 = v945;
									var v1106 = v946;
									var v1107 = v947;
									var v1108 = v948;
									if (!(v1102 <= 0f)) {
										let v1109 = (v948 + (v982 * v1102));
										let v1110 = (v947 + (v983 * v1102));
										let v1111 = (v946 + (v984 * v1102));
										let v1112 = colliders_[v963 + 22u];
										let v1113 = colliders_[v963 + 23u];
										let v1114 = bitcast<f32>(v1113.y);
										let v1115 = bitcast<f32>(v1113.z);
										let v1116 = bitcast<f32>(v1113.w);
										let v1117 = (v1109 - v1098);
										let v1118 = (v1110 - v1100);
										let v1119 = (v1111 - v1101);
										let v1120 = (bitcast<f32>(v1112.z) + ((v1119 * v1115) - (v1118 * v1116)));
										let v1121 = (bitcast<f32>(v1112.w) + ((v1117 * v1116) - (v1119 * v1114)));
										let v1122 = (bitcast<f32>(v1113.x) + ((v1118 * v1114) - (v1117 * v1115)));
										var v1123 = 0f;
										var v1124 = 0f;
										var v1125 = 0f;
										if v986 {
											let v1126 = ((v974 * v1119) + ((v971 * v1117) + (v972 * v1118)));
											let v1127 = ((v977 * v1119) + ((v975 * v1117) + (v976 * v1118)));
											let v1128 = ((v981 * v1119) + ((v979 * v1117) + (v980 * v1118)));
											let v1129 = colliders_[v963 + 2u];
											let v1130 = bitcast<f32>(v1129.w);
											let v1131 = colliders_[v963];
											let v1132 = ((v955.w >> 12u) * 3u);
											let v1133 = v1131.z + v1132;
											let v1134 = pool_[v1133 * 4u];
											let v1135 = bitcast<f32>(v1134);
											let v1136 = pool_[v1133 * 4u + 1u];
											let v1137 = bitcast<f32>(v1136);
											let v1138 = pool_[v1133 * 4u + 2u];
											let v1139 = bitcast<f32>(v1138);
											let v1140 = pool_[v1133 * 4u + 4u];
											let v1141 = bitcast<f32>(v1140);
											let v1142 = pool_[v1133 * 4u + 5u];
											let v1143 = bitcast<f32>(v1142);
											let v1144 = pool_[v1133 * 4u + 6u];
											let v1145 = bitcast<f32>(v1144);
											let v1146 = pool_[v1133 * 4u + 8u];
											let v1147 = bitcast<f32>(v1146);
											let v1148 = pool_[v1133 * 4u + 9u];
											let v1149 = bitcast<f32>(v1148);
											let v1150 = pool_[v1133 * 4u + 10u];
											let v1151 = bitcast<f32>(v1150);
											var v1152 = v1135;
											var v1153 = v1137;
											var v1154 = v1139;
											var v1155 = v1141;
											var v1156 = v1143;
											var v1157 = v1145;
											var v1158 = v1147;
											var v1159 = v1149;
											var v1160 = v1151;
											if (!(v1130 == 0f)) {
												let v1161 = colliders_[v963 + 2u];
												let v1162 = v1161.x + v1132;
												let v1163 = pool_[v1162 * 4u];
												let v1164 = pool_[v1162 * 4u + 1u];
												let v1165 = pool_[v1162 * 4u + 2u];
												let v1166 = pool_[v1162 * 4u + 4u];
												let v1167 = pool_[v1162 * 4u + 5u];
												let v1168 = pool_[v1162 * 4u + 6u];
												let v1169 = pool_[v1162 * 4u + 8u];
												let v1170 = pool_[v1162 * 4u + 9u];
												let v1171 = pool_[v1162 * 4u + 10u];
												v1152 = (v1135 - (v1130 * bitcast<f32>(v1163)));
												v1153 = (v1137 - (v1130 * bitcast<f32>(v1164)));
												v1154 = (v1139 - (v1130 * bitcast<f32>(v1165)));
												v1155 = (v1141 - (v1130 * bitcast<f32>(v1166)));
												v1156 = (v1143 - (v1130 * bitcast<f32>(v1167)));
												v1157 = (v1145 - (v1130 * bitcast<f32>(v1168)));
												v1158 = (v1147 - (v1130 * bitcast<f32>(v1169)));
												v1159 = (v1149 - (v1130 * bitcast<f32>(v1170)));
												v1160 = (v1151 - (v1130 * bitcast<f32>(v1171)));
											}
											let v1172 = colliders_[v963 + 7u];
											let v1173 = colliders_[v963 + 8u];
											let v1174 = colliders_[v963 + 9u];
											let v1175 = (((v1126 * bitcast<f32>(v1172.y)) + (v1127 * bitcast<f32>(v1173.x))) + (v1128 * bitcast<f32>(v1173.w)));
											let v1176 = (((v1126 * bitcast<f32>(v1172.z)) + (v1127 * bitcast<f32>(v1173.y))) + (v1128 * bitcast<f32>(v1174.x)));
											let v1177 = (((v1126 * bitcast<f32>(v1172.w)) + (v1127 * bitcast<f32>(v1173.z))) + (v1128 * bitcast<f32>(v1174.y)));
											let v1178 = (v1155 - v1152);
											let v1179 = (v1156 - v1153);
											let v1180 = (v1157 - v1154);
											let v1181 = (v1158 - v1152);
											let v1182 = (v1159 - v1153);
											let v1183 = (v1160 - v1154);
											let v1184 = ((v1179 * v1183) - (v1180 * v1182));
											let v1185 = ((v1180 * v1181) - (v1178 * v1183));
											let v1186 = ((v1178 * v1182) - (v1179 * v1181));
											let v1187 = (v1152 - v1175);
											let v1188 = (v1153 - v1176);
											let v1189 = (v1154 - v1177);
											let v1190 = (v1155 - v1175);
											let v1191 = (v1156 - v1176);
											let v1192 = (v1157 - v1177);
											let v1193 = (v1158 - v1175);
											let v1194 = (v1159 - v1176);
											let v1195 = (v1160 - v1177);
											let v1196 = max(((v1186 * ((v1190 * v1194) - (v1193 * v1191))) + ((v1184 * ((v1191 * v1195) - (v1194 * v1192))) + (v1185 * ((v1193 * v1192) - (v1190 * v1195))))), 1e-30f);
											let v1197 = max(((v1186 * ((v1193 * v1188) - (v1187 * v1194))) + ((v1184 * ((v1194 * v1189) - (v1188 * v1195))) + (v1185 * ((v1187 * v1195) - (v1193 * v1189))))), 1e-30f);
											let v1198 = max(((v1186 * ((v1187 * v1191) - (v1190 * v1188))) + ((v1184 * ((v1188 * v1192) - (v1191 * v1189))) + (v1185 * ((v1190 * v1189) - (v1187 * v1192))))), 1e-30f);
											let v1199 = (1f / (v1198 + (v1196 + v1197)));
											let v1200 = (v1196 * v1199);
											let v1201 = (v1197 * v1199);
											let v1202 = (v1198 * v1199);
											let v1203 = colliders_[v963 + 2u];
											let v1204 = v1203.x + v1132;
											let v1205 = pool_[v1204 * 4u];
											let v1206 = pool_[v1204 * 4u + 1u];
											let v1207 = pool_[v1204 * 4u + 2u];
											let v1208 = pool_[v1204 * 4u + 4u];
											let v1209 = pool_[v1204 * 4u + 5u];
											let v1210 = pool_[v1204 * 4u + 6u];
											let v1211 = pool_[v1204 * 4u + 8u];
											let v1212 = pool_[v1204 * 4u + 9u];
											let v1213 = pool_[v1204 * 4u + 10u];
											let v1214 = ((bitcast<f32>(v1211) * v1202) + ((bitcast<f32>(v1205) * v1200) + (bitcast<f32>(v1208) * v1201)));
											let v1215 = ((bitcast<f32>(v1212) * v1202) + ((bitcast<f32>(v1206) * v1200) + (bitcast<f32>(v1209) * v1201)));
											let v1216 = ((bitcast<f32>(v1213) * v1202) + ((bitcast<f32>(v1207) * v1200) + (bitcast<f32>(v1210) * v1201)));
											let v1217 = colliders_[v963 + 5u];
											let v1218 = colliders_[v963 + 6u];
											let v1219 = (((bitcast<f32>(v1217.x) * v1214) + (bitcast<f32>(v1217.w) * v1215)) + (v1216 * bitcast<f32>(v1218.z)));
											let v1220 = (((bitcast<f32>(v1217.y) * v1214) + (bitcast<f32>(v1218.x) * v1215)) + (v1216 * bitcast<f32>(v1218.w)));
											let v1221 = (((bitcast<f32>(v1217.z) * v1214) + (bitcast<f32>(v1218.y) * v1215)) + (v1216 * bitcast<f32>(v1172.x)));
											v1123 = (((v974 * v1219) + (v977 * v1220)) + (v981 * v1221));
											v1124 = (((v972 * v1219) + (v976 * v1220)) + (v980 * v1221));
											v1125 = (((v971 * v1219) + (v975 * v1220)) + (v979 * v1221));
										}
										let v1222 = (v945 - (v1120 + v1125));
										let v1223 = (v944 - (v1121 + v1124));
										let v1224 = (v943 - (v1122 + v1123));
										let v1225 = (((v982 * v1222) + (v983 * v1223)) + (v984 * v1224));
										var v1226 = 0f;
										var v1227 = 0f;
										var v1228 = 0f;
										var v1229 = v943;
										var v1230 = v944;
										var v1231 = v945;
										if (!(v1225 >= 0f)) {
											let v1232 = colliders_[v963 + 24u];
											let v1233 = ((max(bitcast<f32>(v1232.y), 0f) + 1f) * (-v1225));
											let v1234 = (v1222 - (v982 * v1225));
											let v1235 = (v1223 - (v983 * v1225));
											let v1236 = (v1224 - (v984 * v1225));
											let v1237 = (max(bitcast<f32>(v1232.x), 0f) * v1233);
											let v1238 = ((v1236 * v1236) + ((v1234 * v1234) + (v1235 * v1235)));
											var v1239 = v1234;
											var v1240 = v1235;
											var v1241 = v1236;
											if (v1238 > (v1237 * v1237)) {
												let v1242 = (v1237 * inverseSqrt(v1238));
												v1239 = (v1234 * v1242);
												v1240 = (v1235 * v1242);
												v1241 = (v1236 * v1242);
											}
											let v1243 = ((v982 * v1233) - v1239);
											let v1244 = ((v983 * v1233) - v1240);
											let v1245 = ((v984 * v1233) - v1241);
											let v1246 = (v945 + v1243);
											let v1247 = (v944 + v1244);
											let v1248 = (v943 + v1245);
											let v1249 = (((v1243 * v1243) + (v1244 * v1244)) + (v1245 * v1245));
											if (!(v1249 == 0f)) {
												let v1250 = (v900 * v1243);
												let v1251 = (v900 * v1244);
												let v1252 = (v900 * v1245);
												let v1253 = colliders_[v963 + 24u];
												let v1254 = bitcast<f32>(v1253.z);
												if (!(v1254 == 0f)) {
													if (!((((v1250 * v1250) + (v1251 * v1251)) + (v1252 * v1252)) == 0f)) {
														let v1255 = (1f / v1254);
														let v1256 = (((v1119 * v1251) - (v1118 * v1252)) * v1255);
														let v1257 = (((v1117 * v1252) - (v1119 * v1250)) * v1255);
														let v1258 = (((v1118 * v1250) - (v1117 * v1251)) * v1255);
														let v1259 = v30 * 2u + v962 * 31u;
														let v1260 = wide_from_float(min(max((v1250 * (-16777216f)), (-1e+15f)), 1e+15f));
														let v1261 = u32(atomicAdd(&impulse_sums_[v1259 * 2u], u32(v1260.x)));
														let v1262 = (u32((v1261 > (v1260.x ^ 4294967295u))) + vec2u(v1260.y >> 0u, 0u).x);
														if (v1262 != 0u) {
															atomicAdd(&impulse_sums_[v1259 * 2u + 1u], u32(v1262));
														}
														let v1263 = wide_from_float(min(max((v1251 * (-16777216f)), (-1e+15f)), 1e+15f));
														let v1264 = u32(atomicAdd(&impulse_sums_[v1259 * 2u + 2u], u32(v1263.x)));
														let v1265 = (u32((v1264 > (v1263.x ^ 4294967295u))) + vec2u(v1263.y >> 0u, 0u).x);
														if (v1265 != 0u) {
															atomicAdd(&impulse_sums_[v1259 * 2u + 3u], u32(v1265));
														}
														let v1266 = wide_from_float(min(max((v1252 * (-16777216f)), (-1e+15f)), 1e+15f));
														let v1267 = u32(atomicAdd(&impulse_sums_[v1259 * 2u + 4u], u32(v1266.x)));
														let v1268 = (u32((v1267 > (v1266.x ^ 4294967295u))) + vec2u(v1266.y >> 0u, 0u).x);
														if (v1268 != 0u) {
															atomicAdd(&impulse_sums_[v1259 * 2u + 5u], u32(v1268));
														}
														let v1269 = wide_from_float(min(max((v1256 * 16777216f), (-1e+15f)), 1e+15f));
														let v1270 = u32(atomicAdd(&impulse_sums_[v1259 * 2u + 6u], u32(v1269.x)));
														let v1271 = (u32((v1270 > (v1269.x ^ 4294967295u))) + vec2u(v1269.y >> 0u, 0u).x);
														if (v1271 != 0u) {
															atomicAdd(&impulse_sums_[v1259 * 2u + 7u], u32(v1271));
														}
														let v1272 = wide_from_float(min(max((v1257 * 16777216f), (-1e+15f)), 1e+15f));
														let v1273 = u32(atomicAdd(&impulse_sums_[v1259 * 2u + 8u], u32(v1272.x)));
														let v1274 = (u32((v1273 > (v1272.x ^ 4294967295u))) + vec2u(v1272.y >> 0u, 0u).x);
														if (v1274 != 0u) {
															atomicAdd(&impulse_sums_[v1259 * 2u + 9u], u32(v1274));
														}
														let v1275 = wide_from_float(min(max((v1258 * 16777216f), (-1e+15f)), 1e+15f));
														let v1276 = u32(atomicAdd(&impulse_sums_[v1259 * 2u + 10u], u32(v1275.x)));
														let v1277 = (u32((v1276 > (v1275.x ^ 4294967295u))) + vec2u(v1275.y >> 0u, 0u).x);
														if (v1277 != 0u) {
															atomicAdd(&impulse_sums_[v1259 * 2u + 11u], u32(v1277));
														}
													}
												}
												let v1278 = inverseSqrt((v1249 + 1e-30f));
												let v1279 = colliders_[v963 + 24u];
												if (v1279.w != 4294967295u) {
													let v1280 = (v1245 * v1278);
													let v1281 = (v1244 * v1278);
													let v1282 = (v1243 * v1278);
													let v1283 = v28 * 2u + v1279.w * 77u;
													let v1284 = bodies_[v1283 + 4u];
													let v1285 = bodies_[v1283 + 5u];
													let v1286 = (v1109 - bitcast<f32>(v1284.y));
													let v1287 = (v1110 - bitcast<f32>(v1285.x));
													let v1288 = (v1111 - bitcast<f32>(v1285.y));
													let v1289 = ((v1280 * v1287) - (v1281 * v1288));
													let v1290 = ((v1282 * v1288) - (v1280 * v1286));
													let v1291 = ((v1281 * v1286) - (v1282 * v1287));
													let v1292 = bodies_[v1283 + 66u];
													let v1293 = bodies_[v1283 + 67u];
													let v1294 = bodies_[v1283 + 68u];
													let v1295 = bodies_[v1283 + 69u];
													let v1296 = bodies_[v1283 + 70u];
													let v1297 = ((v1289 * (((bitcast<f32>(v1292.y) * v1289) + (v1290 * bitcast<f32>(v1294.x))) + (v1291 * bitcast<f32>(v1295.y)))) + (v1290 * (((bitcast<f32>(v1293.x) * v1289) + (v1290 * bitcast<f32>(v1294.y))) + (v1291 * bitcast<f32>(v1296.x)))));
													let v1298 = v30 * 2u + v962 * 31u;
													let v1299 = ((v900 * (bitcast<f32>(v1292.x) + (v1297 + (v1291 * (((v1289 * bitcast<f32>(v1293.y)) + (v1290 * bitcast<f32>(v1295.x))) + (v1291 * bitcast<f32>(v1296.y))))))) * 16777216f);
													let v1300 = wide_from_float(min(max(v1299, (-1e+15f)), 1e+15f));
													let v1301 = u32(atomicAdd(&impulse_sums_[v1298 * 2u + 12u], u32(v1300.x)));
													let v1302 = (u32((v1301 > (v1300.x ^ 4294967295u))) + vec2u(v1300.y >> 0u, 0u).x);
													if (v1302 != 0u) {
														atomicAdd(&impulse_sums_[v1298 * 2u + 13u], u32(v1302));
													}
												}
											}
											v1226 = v1241;
											v1227 = v1240;
											v1228 = v1239;
											v1229 = v1248;
											v1230 = v1247;
											v1231 = v1246;
										}
										v1103 = v1229;
										v1104 = v1230;
										v1105 = v1231;
										v1106 = (v1111 - (v29 * v1226));
										v1107 = (v1110 - (v29 * v1227));
										v1108 = (v1109 - (v29 * v1228));
									}
									v956 = v1103;
									v957 = v1104;
									v958 = v1105;
									v959 = v1106;
									v960 = v1107;
									v961 = v1108;
								}
								let v1303 = (v942 + 1u);
								if (v1303 == v161) {
									v936 = v956;
									v937 = v957;
									v938 = v958;
									v939 = v959;
									v940 = v960;
									v941 = v961;
									break;
								}
								else {
									v929 = v1303;
									v930 = v956;
									v931 = v957;
									v932 = v958;
									v933 = v959;
									v934 = v960;
									v935 = v961;
									continue;
								}
							}
							let v1304 = (v922 + 1u);
							if (v1304 == v901) {
								v916 = v936;
								v917 = v937;
								v918 = v938;
								v919 = v939;
								v920 = v940;
								v921 = v941;
								break;
							}
							else {
								v909 = v1304;
								v910 = v936;
								v911 = v937;
								v912 = v938;
								v913 = v939;
								v914 = v940;
								v915 = v941;
								continue;
							}
						}
						v903 = v921;
						v904 = v920;
						v905 = v919;
						v906 = v918;
						v907 = v917;
						v908 = v916;
					}
					let v1305 = select(v902, v105, v884);
					var v1306 = v908;
					var v1307 = v907;
					var v1308 = v906;
					var v1309 = v905;
					var v1310 = v904;
					var v1311 = v903;
					if v39 {
						var v1312 = v56;
						var v1313 = v55;
						var v1314 = v54;
						var v1315 = v63;
						var v1316 = v64;
						var v1317 = v65;
						var v1318 = v72;
						var v1319 = v73;
						var v1320 = v74;
						if v106 {
							v1312 = v146;
							v1313 = v145;
							v1314 = v144;
							v1315 = v147;
							v1316 = v148;
							v1317 = v149;
							v1318 = v150;
							v1319 = v151;
							v1320 = v152;
						}
						let v1321 = (v903 - v109);
						let v1322 = (v904 - v110);
						let v1323 = (v905 - v111);
						let v1324 = ((v1323 * v1312) + ((v1322 * v1313) + (v1321 * v1314)));
						let v1325 = (((v1321 * v1315) + (v1322 * v1316)) + (v1323 * v1317));
						let v1326 = (((v1321 * v1318) + (v1322 * v1319)) + (v1323 * v1320));
						let v1327 = max((v90 - v1305), 0f);
						let v1328 = max((v91 - v1305), 0f);
						let v1329 = max((v92 - v1305), 0f);
						var v1330 = v908;
						var v1331 = v907;
						var v1332 = v906;
						var v1333 = v905;
						var v1334 = v904;
						var v1335 = v903;
						if (((!(abs(v1324) <= v1327)) | (!(abs(v1325) <= v1328))) | (!(abs(v1326) <= v1329))) {
							let v1336 = min(max(v1324, (-v1327)), v1327);
							let v1337 = min(max(v1325, (-v1328)), v1328);
							let v1338 = min(max(v1326, (-v1329)), v1329);
							let v1339 = (((v1314 * v1336) + (v1315 * v1337)) + (v1318 * v1338));
							let v1340 = (((v1313 * v1336) + (v1316 * v1337)) + (v1319 * v1338));
							let v1341 = (((v1312 * v1336) + (v1317 * v1337)) + (v1320 * v1338));
							let v1342 = (v84 + ((v43 * v1341) - (v44 * v1340)));
							let v1343 = (v85 + ((v44 * v1339) - (v42 * v1341)));
							let v1344 = (v86 + ((v42 * v1340) - (v43 * v1339)));
							let v1345 = (v906 - v1342);
							let v1346 = (v907 - v1343);
							let v1347 = (v908 - v1344);
							let v1348 = (select((-0f), 1f, (v1336 == v1324)) * ((v1312 * v1347) + ((v1314 * v1345) + (v1313 * v1346))));
							let v1349 = (select((-0f), 1f, (v1337 == v1325)) * ((v1317 * v1347) + ((v1315 * v1345) + (v1316 * v1346))));
							let v1350 = (select((-0f), 1f, (v1338 == v1326)) * ((v1320 * v1347) + ((v1318 * v1345) + (v1319 * v1346))));
							v1330 = (v1344 + ((v1320 * v1350) + ((v1312 * v1348) + (v1317 * v1349))));
							v1331 = (v1343 + ((v1319 * v1350) + ((v1313 * v1348) + (v1316 * v1349))));
							v1332 = (v1342 + ((v1318 * v1350) + ((v1314 * v1348) + (v1315 * v1349))));
							v1333 = (v111 + v1341);
							v1334 = (v110 + v1340);
							v1335 = (v109 + v1339);
						}
						v1306 = v1330;
						v1307 = v1331;
						v1308 = v1332;
						v1309 = v1333;
						v1310 = v1334;
						v1311 = v1335;
					}
					let v1351 = bitcast<f32>(materials_[v170 + 1u].x);
					let v1352 = (v1311 - v173);
					let v1353 = (v1310 - v174);
					let v1354 = (v1309 - v175);
					var v1355 = v1306;
					var v1356 = v1307;
					var v1357 = v1308;
					var v1358 = v1309;
					var v1359 = v1310;
					var v1360 = v1311;
					if (sqrt((((v1352 * v1352) + (v1353 * v1353)) + (v1354 * v1354))) > (v162 - v112)) {
						let v1361 = (v24 * select(0.25f, 0.1f, v884));
						let v1362 = (v1361 * v1361);
						let v1363 = (v1361 * 2f);
						let v1364 = (v1361 * 0.99f);
						var v1365 = 0u;
						var v1366 = v1306;
						var v1367 = v1307;
						var v1368 = v1308;
						var v1369 = v1309;
						var v1370 = v1310;
						var v1371 = v1311;
						var v1372 = 4294967295u;
						var v1373 = u32();
						var v1374 = f32();
						var v1375 = f32();
						var v1376 = f32();
						var v1377 = f32();
						var v1378 = f32();
						var v1379 = f32();
						var v1380 = u32();
						loop {
							let v1381 = v1365;
							let v1382 = v1366;
							let v1383 = v1367;
							let v1384 = v1368;
							let v1385 = v1369;
							let v1386 = v1370;
							let v1387 = v1371;
							let v1388 = v1372;
							let v1389 = min(v173, v1387);
							let v1390 = min(v174, v1386);
							let v1391 = min(v175, v1385);
							let v1392 = max(v173, v1387);
							let v1393 = max(v174, v1386);
							let v1394 = max(v175, v1385);
							var v1395 = 4294967295u;
							var v1396 = 0f;
							var v1397 = 0f;
							var v1398 = 0f;
							var v1399 = v1387;
							var v1400 = v1386;
							var v1401 = v1385;
							var v1402 = 3145725u;
							if v113 {
								let v1403 = max(max((v114 - v1392), ((v1389 - v117) + 0f)), 0f);
								let v1404 = max(max((v115 - v1393), ((v1390 - v118) + 0f)), 0f);
								let v1405 = max(max((v116 - v1394), ((v1391 - v119) + 0f)), 0f);
								var v1406 = 3145725u;
								var v1407 = v1385;
								var v1408 = v1386;
								var v1409 = v1387;
								var v1410 = 0f;
								var v1411 = 0f;
								var v1412 = 0f;
								var v1413 = 4294967295u;
								if (!(((v1405 * v1405) + ((v1404 * v1404) + (v1403 * v1403))) >= v1362)) {
									let v1414 = collider_bvh_[v120];
									let v1415 = collider_bvh_[v120 + 1u];
									let v1416 = max(max((bitcast<f32>(v1414.x) - v1392), ((v1389 - bitcast<f32>(v1415.x)) + 0f)), 0f);
									let v1417 = max(max((bitcast<f32>(v1414.y) - v1393), ((v1390 - bitcast<f32>(v1415.y)) + 0f)), 0f);
									let v1418 = max(max((bitcast<f32>(v1414.z) - v1394), ((v1391 - bitcast<f32>(v1415.z)) + 0f)), 0f);
									let v1419 = (v1388 != 4294967295u);
									let v1420 = v26 + v1388 * 27u;
									let v1421 = (v1381 != 3u);
									var v1422 = 4294967295u;
									var v1423 = 1f;
									var v1424 = 0f;
									var v1425 = 0f;
									var v1426 = 0f;
									var v1427 = v1387;
									var v1428 = v1386;
									var v1429 = v1385;
									var v1430 = 0u;
									var v1431 = (((v1416 * v1416) + (v1417 * v1417)) + (v1418 * v1418));
									var v1432 = (v1415.w | (v1414.w << 3u));
									var v1433 = 0u;
									var v1434 = u32();
									var v1435 = f32();
									var v1436 = f32();
									var v1437 = f32();
									var v1438 = f32();
									var v1439 = f32();
									var v1440 = f32();
									var v1441 = u32();
									loop {
										let v1442 = v1422;
										let v1443 = v1423;
										let v1444 = v1424;
										let v1445 = v1425;
										let v1446 = v1426;
										let v1447 = v1427;
										let v1448 = v1428;
										let v1449 = v1429;
										let v1450 = v1430;
										let v1451 = v1431;
										let v1452 = v1432;
										let v1453 = v1433;
										let v1454 = (v1451 < v1362);
										let v1455 = (v1452 & 7u);
										var v1456 = v1452;
										var v1457 = v1453;
										var v1458 = v1454;
										var v1459 = v1455;
										if (v1454 & (v1455 == 0u)) {
											var v1460 = v1453;
											var v1461 = v1452;
											var v1462 = u32();
											var v1463 = bool();
											var v1464 = u32();
											var v1465 = u32();
											loop {
												let v1466 = v1460;
												let v1467 = v1461;
												let v1468 = v120 + (v1467 >> 3u) * 2u;
												let v1469 = collider_bvh_[v1468];
												let v1470 = collider_bvh_[v1468 + 1u];
												let v1471 = (v1470.w | (v1469.w << 3u));
												let v1472 = max(max((bitcast<f32>(v1469.x) - v1392), ((v1389 - bitcast<f32>(v1470.x)) + 0f)), 0f);
												let v1473 = max(max((bitcast<f32>(v1469.y) - v1393), ((v1390 - bitcast<f32>(v1470.y)) + 0f)), 0f);
												let v1474 = max(max((bitcast<f32>(v1469.z) - v1394), ((v1391 - bitcast<f32>(v1470.z)) + 0f)), 0f);
												let v1475 = (((v1472 * v1472) + (v1473 * v1473)) + (v1474 * v1474));
												let v1476 = collider_bvh_[v1468 + 2u];
												let v1477 = collider_bvh_[v1468 + 3u];
												let v1478 = (v1477.w | (v1476.w << 3u));
												let v1479 = max(max((bitcast<f32>(v1476.x) - v1392), ((v1389 - bitcast<f32>(v1477.x)) + 0f)), 0f);
												let v1480 = max(max((bitcast<f32>(v1476.y) - v1393), ((v1390 - bitcast<f32>(v1477.y)) + 0f)), 0f);
												let v1481 = max(max((bitcast<f32>(v1476.z) - v1394), ((v1391 - bitcast<f32>(v1477.z)) + 0f)), 0f);
												let v1482 = (((v1479 * v1479) + (v1480 * v1480)) + (v1481 * v1481));
												let v1483 = (v1475 <= v1482);
												let v1484 = select(v1475, v1482, v1483);
												let v1485 = select(v1478, v1471, v1483);
												let v1486 = select(v1482, v1475, v1483);
												var v1487 = v1466;
												if (v1484 < v1362) {
													stack[v1466 * 2u + 64u] = select(v1471, v1478, v1483);
													stack[v1466 * 2u + 65u] = bitcast<u32>(v1484);
													v1487 = (v1466 + 1u);
												}
												let v1488 = (v1486 < v1362);
												let v1489 = (v1485 & 7u);
												if (!(v1488 & (v1489 == 0u))) {
													v1462 = v1487;
													v1463 = v1488;
													v1464 = v1489;
													v1465 = v1485;
													break;
												}
												else {
													v1460 = v1487;
													v1461 = v1485;
													continue;
												}
											}
											v1456 = v1465;
											v1457 = v1462;
											v1458 = v1463;
											v1459 = v1464;
										}
										var v1490 = v1450;
										var v1491 = v1449;
										var v1492 = v1448;
										var v1493 = v1447;
										var v1494 = v1446;
										var v1495 = v1445;
										var v1496 = v1444;
										var v1497 = v1443;
										var v1498 = v1442;
										if (v1458 & (v1459 != 0u)) {
											let v1499 = (v1456 >> 3u);
											var v1500 = 0u;
											var v1501 = v1450;
											var v1502 = v1449;
											var v1503 = v1448;
											var v1504 = v1447;
											var v1505 = v1446;
											var v1506 = v1445;
											var v1507 = v1444;
											var v1508 = v1443;
											var v1509 = v1442;
											var v1510 = u32();
											var v1511 = f32();
											var v1512 = f32();
											var v1513 = f32();
											var v1514 = f32();
											var v1515 = f32();
											var v1516 = f32();
											var v1517 = f32();
											var v1518 = u32();
											loop {
												let v1519 = v1500;
												let v1520 = v1501;
												let v1521 = v1502;
												let v1522 = v1503;
												let v1523 = v1504;
												let v1524 = v1505;
												let v1525 = v1506;
												let v1526 = v1507;
												let v1527 = v1508;
												let v1528 = v1509;
												let v1529 = (v1519 + v1499);
												var v1530 = true;
												if v1419 {
													var v1531 = false;
													if (v1529 != v1388) {
														let v1532 = v26 + v1529 * 27u;
														let v1533 = colliders_[v1532 + 22u];
														let v1534 = bitcast<f32>(v1533.z);
														let v1535 = bitcast<f32>(v1533.w);
														let v1536 = colliders_[v1532 + 23u];
														let v1537 = bitcast<f32>(v1536.x);
														let v1538 = bitcast<f32>(v1536.y);
														let v1539 = bitcast<f32>(v1536.z);
														let v1540 = bitcast<f32>(v1536.w);
														let v1541 = colliders_[v1532 + 2u];
														let v1542 = colliders_[v1532 + 24u];
														let v1543 = ((v1542.w == 4294967295u) & ((bitcast<f32>(v1541.z) + ((((v1534 * v1534) + (v1535 * v1535)) + (v1537 * v1537)) + (((v1538 * v1538) + (v1539 * v1539)) + (v1540 * v1540)))) == 0f));
														var v1544 = 3e+38f;
														if (!v1543) {
															let v1545 = colliders_[v1532 + 26u];
															let v1546 = bitcast<f32>(v1545.y);
															let v1547 = bitcast<f32>(v1545.z);
															let v1548 = bitcast<f32>(v1545.w);
															let v1549 = (((v1546 * v1546) + (v1547 * v1547)) + (v1548 * v1548));
															v1544 = select(1.5e+38f, sqrt(v1549), (v1549 > 0f));
														}
														let v1550 = colliders_[v1420 + 22u];
														let v1551 = bitcast<f32>(v1550.z);
														let v1552 = bitcast<f32>(v1550.w);
														let v1553 = colliders_[v1420 + 23u];
														let v1554 = bitcast<f32>(v1553.x);
														let v1555 = bitcast<f32>(v1553.y);
														let v1556 = bitcast<f32>(v1553.z);
														let v1557 = bitcast<f32>(v1553.w);
														let v1558 = colliders_[v1420 + 2u];
														let v1559 = colliders_[v1420 + 24u];
														let v1560 = ((v1559.w == 4294967295u) & ((bitcast<f32>(v1558.z) + ((((v1551 * v1551) + (v1552 * v1552)) + (v1554 * v1554)) + (((v1555 * v1555) + (v1556 * v1556)) + (v1557 * v1557)))) == 0f));
														var v1561 = 3e+38f;
														if (!v1560) {
															let v1562 = colliders_[v1420 + 26u];
															let v1563 = bitcast<f32>(v1562.y);
															let v1564 = bitcast<f32>(v1562.z);
															let v1565 = bitcast<f32>(v1562.w);
															let v1566 = (((v1563 * v1563) + (v1564 * v1564)) + (v1565 * v1565));
															v1561 = select(1.5e+38f, sqrt(v1566), (v1566 > 0f));
														}
														v1531 = (!(v1544 < v1561));
													}
													v1530 = v1531;
												}
												var v1567 = v1528;
												var v1568 = v1527;
												var v1569 = v1526;
												var v1570 = v1525;
												var v1571 = v1524;
												var v1572 = v1523;
												var v1573 = v1522;
												var v1574 = v1521;
												var v1575 = v1520;
												if v1530 {
													let v1576 = v26 + v1529 * 27u;
													var v1577 = bool();
													var v1578 = bool();
													var v1579 = false;
													var v1580 = false;
													var v1581 = false;
													var v1582 = true;
													if v121 {
														let v1583 = colliders_[v1576 + 25u];
														var v1584 = false;
														var v1585 = false;
														var v1586 = true;
														if (!(bitcast<f32>(v1583.y) > 0f)) {
															v1584 = true;
															v1585 = v884;
															v1586 = false;
														}
														var v1587 = bool();
														var v1588 = bool();
														var v1589 = false;
														if v1586 {
															let v1590 = select((materials_[v170 + 4u].w == 2u), true, (materials_[v170 + 4u].x != 0u));
															v1587 = v1590;
															v1588 = v1590;
															v1589 = true;
														}
														v1577 = v1587;
														v1578 = v1588;
														v1579 = v1584;
														v1580 = v1585;
														v1581 = v1589;
														v1582 = false;
													}
													var v1591 = v1577;
													var v1592 = v1578;
													var v1593 = v1581;
													if v1582 {
														let v1594 = colliders_[v1576 + 25u];
														let v1595 = (v1594.x != 0u);
														v1591 = v1595;
														v1592 = v1595;
														v1593 = true;
													}
													var v1596 = v1591;
													var v1597 = false;
													var v1598 = v1580;
													if v1593 {
														v1596 = v1592;
														v1597 = true;
														v1598 = (v884 & v1592);
													}
													var v1599 = v1596;
													var v1600 = v1579;
													var v1601 = v1597;
													if v1598 {
														let v1602 = colliders_[v1576 + 18u];
														let v1603 = colliders_[v1576 + 19u];
														let v1604 = (v173 - bitcast<f32>(v1602.w));
														let v1605 = (v174 - bitcast<f32>(v1603.x));
														let v1606 = (v175 - bitcast<f32>(v1603.y));
														let v1607 = colliders_[v1576 + 16u];
														let v1608 = colliders_[v1576 + 17u];
														let v1609 = (((v1604 * bitcast<f32>(v1607.z)) + (v1605 * bitcast<f32>(v1607.w))) + (v1606 * bitcast<f32>(v1608.x)));
														let v1610 = (((v1604 * bitcast<f32>(v1608.y)) + (v1605 * bitcast<f32>(v1608.z))) + (v1606 * bitcast<f32>(v1608.w)));
														let v1611 = (((v1604 * bitcast<f32>(v1602.x)) + (v1605 * bitcast<f32>(v1602.y))) + (v1606 * bitcast<f32>(v1602.z)));
														let v1612 = colliders_[v1576 + 21u];
														let v1613 = bitcast<f32>(v1612.w);
														let v1614 = colliders_[v1576 + 22u];
														let v1615 = bitcast<f32>(v1614.x);
														let v1616 = bitcast<f32>(v1614.y);
														let v1617 = bitcast<f32>(v1603.z);
														let v1618 = bitcast<f32>(v1603.w);
														let v1619 = colliders_[v1576 + 20u];
														let v1620 = bitcast<f32>(v1619.x);
														let v1621 = bitcast<f32>(v1619.y);
														let v1622 = bitcast<f32>(v1619.z);
														let v1623 = bitcast<f32>(v1619.w);
														let v1624 = bitcast<f32>(v1612.x);
														let v1625 = bitcast<f32>(v1612.y);
														let v1626 = bitcast<f32>(v1612.z);
														let v1627 = (v1613 + (((v1609 * v1617) + (v1610 * v1621)) + (v1611 * v1624)));
														let v1628 = (v1615 + (((v1609 * v1618) + (v1610 * v1622)) + (v1611 * v1625)));
														let v1629 = (v1616 + (((v1609 * v1620) + (v1610 * v1623)) + (v1611 * v1626)));
														let v1630 = colliders_[v1576 + 4u];
														var v1631 = bool();
														var v1632 = true;
														if (v1630.x != 5u) {
															let v1633 = (v1627 - v1613);
															let v1634 = (v1628 - v1615);
															let v1635 = (v1629 - v1616);
															let v1636 = (((v1617 * v1633) + (v1618 * v1634)) + (v1620 * v1635));
															let v1637 = (((v1621 * v1633) + (v1622 * v1634)) + (v1623 * v1635));
															let v1638 = (((v1624 * v1633) + (v1625 * v1634)) + (v1626 * v1635));
															let v1639 = colliders_[v1576 + 4u];
															let v1640 = bitcast<f32>(v1639.y);
															let v1641 = bitcast<f32>(v1639.z);
															let v1642 = bitcast<f32>(v1639.w);
															var v1643 = f32();
															var v1644 = false;
															var v1645 = true;
															if (i32(v1630.x) >= i32(2u)) {
																var v1646 = f32();
																var v1647 = false;
																var v1648 = true;
																if (i32(v1630.x) >= i32(3u)) {
																	var v1649 = f32();
																	var v1650 = true;
																	if (v1630.x == 3u) {
																		let v1651 = (v1637 - min(max(v1637, (v1640 - v1641)), (v1641 - v1640)));
																		v1649 = (sqrt(((v1638 * v1638) + ((v1636 * v1636) + (v1651 * v1651)))) - v1640);
																		v1650 = false;
																	}
																	v1646 = v1649;
																	v1647 = v1650;
																	v1648 = false;
																}
																var v1652 = v1646;
																if v1648 {
																	let v1653 = (abs(sqrt(((v1636 * v1636) + (v1638 * v1638)))) - v1640);
																	let v1654 = (abs(v1637) - v1641);
																	let v1655 = max(v1653, 0f);
																	let v1656 = max(v1654, 0f);
																	let v1657 = sqrt(((v1655 * v1655) + (v1656 * v1656)));
																	var v1658 = v1657;
																	if (!(v1657 > 1e-12f)) {
																		v1658 = select(v1654, select((-1e+30f), v1653, (v1653 >= (-1e+30f))), ((!(v1654 >= v1653)) | (!(v1654 >= (-1e+30f)))));
																	}
																	v1652 = v1658;
																}
																v1643 = v1652;
																v1644 = v1647;
																v1645 = false;
															}
															var v1659 = v1643;
															var v1660 = false;
															var v1661 = v1644;
															if v1645 {
																var v1662 = f32();
																var v1663 = true;
																if (i32(v1630.x) >= i32(1u)) {
																	let v1664 = (abs(v1636) - v1640);
																	let v1665 = (abs(v1637) - v1641);
																	let v1666 = (abs(v1638) - v1642);
																	let v1667 = max(v1664, 0f);
																	let v1668 = max(v1665, 0f);
																	let v1669 = max(v1666, 0f);
																	let v1670 = sqrt((((v1667 * v1667) + (v1668 * v1668)) + (v1669 * v1669)));
																	var v1671 = v1670;
																	if (!(v1670 > 1e-12f)) {
																		v1671 = select(v1665, select(v1666, v1664, (v1664 >= v1666)), select((!(v1665 >= v1666)), true, (!(v1665 >= v1664))));
																	}
																	v1662 = v1671;
																	v1663 = false;
																}
																var v1672 = false;
																var v1673 = v1644;
																if v1663 {
																	v1672 = true;
																	v1673 = (v1630.x != 0u);
																}
																v1659 = v1662;
																v1660 = v1672;
																v1661 = v1673;
															}
															var v1674 = v1659;
															var v1675 = v1660;
															if v1661 {
																v1674 = (((v1636 * v1640) + (v1637 * v1641)) + (v1638 * v1642));
																v1675 = false;
															}
															var v1676 = v1674;
															if v1675 {
																v1676 = (sqrt(((v1638 * v1638) + ((v1636 * v1636) + (v1637 * v1637)))) - v1640);
															}
															v1631 = (v1676 <= 0f);
															v1632 = false;
														}
														var v1677 = v1631;
														if v1632 {
															let v1678 = colliders_[v1576 + 10u];
															let v1679 = (v1678.y == 0u);
															var v1680 = (!v1679);
															if v1679 {
																let v1681 = colliders_[v1576 + 15u];
																v1680 = (v1681.w == 1u);
															}
															var v1682 = false;
															if v1680 {
																var v1683 = v1529;
																var v1684 = 0f;
																var v1685 = f32();
																loop {
																	let v1686 = v1683;
																	let v1687 = v1684;
																	let v1688 = v26 + v1686 * 27u;
																	let v1689 = colliders_[v1688 + 21u];
																	let v1690 = colliders_[v1688 + 22u];
																	let v1691 = (v1627 - bitcast<f32>(v1689.w));
																	let v1692 = (v1628 - bitcast<f32>(v1690.x));
																	let v1693 = (v1629 - bitcast<f32>(v1690.y));
																	let v1694 = colliders_[v1688 + 19u];
																	let v1695 = bitcast<f32>(v1694.z);
																	let v1696 = bitcast<f32>(v1694.w);
																	let v1697 = colliders_[v1688 + 20u];
																	let v1698 = bitcast<f32>(v1697.x);
																	let v1699 = (((v1691 * v1695) + (v1692 * v1696)) + (v1693 * v1698));
																	let v1700 = bitcast<f32>(v1697.y);
																	let v1701 = bitcast<f32>(v1697.z);
																	let v1702 = bitcast<f32>(v1697.w);
																	let v1703 = (((v1691 * v1700) + (v1692 * v1701)) + (v1693 * v1702));
																	let v1704 = bitcast<f32>(v1689.x);
																	let v1705 = bitcast<f32>(v1689.y);
																	let v1706 = bitcast<f32>(v1689.z);
																	let v1707 = (((v1691 * v1704) + (v1692 * v1705)) + (v1693 * v1706));
																	let v1708 = colliders_[v1688 + 7u];
																	let v1709 = bitcast<f32>(v1708.y);
																	let v1710 = bitcast<f32>(v1708.z);
																	let v1711 = bitcast<f32>(v1708.w);
																	let v1712 = colliders_[v1688 + 8u];
																	let v1713 = bitcast<f32>(v1712.x);
																	let v1714 = bitcast<f32>(v1712.y);
																	let v1715 = bitcast<f32>(v1712.z);
																	let v1716 = bitcast<f32>(v1712.w);
																	let v1717 = colliders_[v1688 + 9u];
																	let v1718 = bitcast<f32>(v1717.x);
																	let v1719 = bitcast<f32>(v1717.y);
																	let v1720 = (((v1699 * v1709) + (v1703 * v1713)) + (v1707 * v1716));
																	let v1721 = (((v1699 * v1710) + (v1703 * v1714)) + (v1707 * v1718));
																	let v1722 = (((v1699 * v1711) + (v1703 * v1715)) + (v1707 * v1719));
																	let v1723 = (((v1695 * 0.1373f) + v1696) + (v1698 * 0.2718f));
																	let v1724 = (((v1700 * 0.1373f) + v1701) + (v1702 * 0.2718f));
																	let v1725 = (((v1704 * 0.1373f) + v1705) + (v1706 * 0.2718f));
																	let v1726 = (((v1723 * v1709) + (v1724 * v1713)) + (v1725 * v1716));
																	let v1727 = (((v1723 * v1710) + (v1724 * v1714)) + (v1725 * v1718));
																	let v1728 = (((v1723 * v1711) + (v1724 * v1715)) + (v1725 * v1719));
																	let v1729 = colliders_[v1688 + 2u];
																	let v1730 = select(0f, (v29 + bitcast<f32>(v1729.w)), (bitcast<f32>(v1729.z) > 0f));
																	let v1731 = (select(1f, (-1f), (v1726 < 0f)) / max(abs(v1726), 1e-12f));
																	let v1732 = (select(1f, (-1f), (v1727 < 0f)) / max(abs(v1727), 1e-12f));
																	let v1733 = (select(1f, (-1f), (v1728 < 0f)) / max(abs(v1728), 1e-12f));
																	let v1734 = inverseSqrt(((((v1726 * v1726) + (v1727 * v1727)) + (v1728 * v1728)) + 1e-30f));
																	let v1735 = (v1726 * v1734);
																	let v1736 = (v1727 * v1734);
																	let v1737 = (v1728 * v1734);
																	let v1738 = (abs(v1737) < 0.7f);
																	let v1739 = select(1f, 0f, v1738);
																	let v1740 = select(0f, 1f, v1738);
																	let v1741 = ((v1736 * v1740) - (v1737 * 0f));
																	let v1742 = ((v1737 * v1739) - (v1735 * v1740));
																	let v1743 = ((v1735 * 0f) - (v1736 * v1739));
																	let v1744 = inverseSqrt((((v1743 * v1743) + ((v1741 * v1741) + (v1742 * v1742))) + 1e-30f));
																	let v1745 = (v1744 * v1741);
																	let v1746 = (v1744 * v1742);
																	let v1747 = (v1744 * v1743);
																	let v1748 = ((v1737 * v1746) - (v1736 * v1747));
																	let v1749 = ((v1735 * v1747) - (v1737 * v1745));
																	let v1750 = ((v1736 * v1745) - (v1735 * v1746));
																	let v1751 = colliders_[v1688 + 3u];
																	let v1752 = colliders_[v1688];
																	let v1753 = v1752.x + (v1751.x * u32(min(max((v1730 * bitcast<f32>(v1751.y)), 0f), 7f))) * 2u;
																	let v1754 = pool_[v1753 * 4u];
																	let v1755 = pool_[v1753 * 4u + 1u];
																	let v1756 = pool_[v1753 * 4u + 2u];
																	let v1757 = pool_[v1753 * 4u + 3u];
																	let v1758 = pool_[v1753 * 4u + 4u];
																	let v1759 = pool_[v1753 * 4u + 5u];
																	let v1760 = pool_[v1753 * 4u + 6u];
																	let v1761 = pool_[v1753 * 4u + 7u];
																	let v1762 = (v1731 * (bitcast<f32>(v1754) - v1720));
																	let v1763 = (v1732 * (bitcast<f32>(v1755) - v1721));
																	let v1764 = (v1733 * (bitcast<f32>(v1756) - v1722));
																	let v1765 = (v1731 * (bitcast<f32>(v1758) - v1720));
																	let v1766 = (v1732 * (bitcast<f32>(v1759) - v1721));
																	let v1767 = (v1733 * (bitcast<f32>(v1760) - v1722));
																	let v1768 = max(max(min(v1762, v1765), min(v1763, v1766)), max(min(v1764, v1767), 0f));
																	let v1769 = (!(v1730 == 0f));
																	var v1770 = 0u;
																	var v1771 = select(3e+38f, v1768, (v1768 <= (min(min(max(v1762, v1765), max(v1763, v1766)), max(v1764, v1767)) * 1.0001f)));
																	var v1772 = (v1761 | (v1757 << 3u));
																	var v1773 = 0u;
																	var v1774 = u32();
																	loop {
																		let v1775 = v1770;
																		let v1776 = v1771;
																		let v1777 = v1772;
																		let v1778 = v1773;
																		let v1779 = (v1776 < 3e+38f);
																		let v1780 = (v1777 & 7u);
																		var v1781 = v1777;
																		var v1782 = v1778;
																		var v1783 = v1779;
																		var v1784 = v1780;
																		if (v1779 & (v1780 == 0u)) {
																			var v1785 = v1778;
																			var v1786 = v1777;
																			var v1787 = u32();
																			var v1788 = bool();
																			var v1789 = u32();
																			var v1790 = u32();
																			loop {
																				let v1791 = v1785;
																				let v1792 = v1786;
																				let v1793 = v1753 + (v1792 >> 3u) * 2u;
																				let v1794 = pool_[v1793 * 4u];
																				let v1795 = pool_[v1793 * 4u + 1u];
																				let v1796 = pool_[v1793 * 4u + 2u];
																				let v1797 = pool_[v1793 * 4u + 3u];
																				let v1798 = pool_[v1793 * 4u + 4u];
																				let v1799 = pool_[v1793 * 4u + 5u];
																				let v1800 = pool_[v1793 * 4u + 6u];
																				let v1801 = pool_[v1793 * 4u + 7u];
																				let v1802 = (v1801 | (v1797 << 3u));
																				let v1803 = (v1731 * (bitcast<f32>(v1794) - v1720));
																				let v1804 = (v1732 * (bitcast<f32>(v1795) - v1721));
																				let v1805 = (v1733 * (bitcast<f32>(v1796) - v1722));
																				let v1806 = (v1731 * (bitcast<f32>(v1798) - v1720));
																				let v1807 = (v1732 * (bitcast<f32>(v1799) - v1721));
																				let v1808 = (v1733 * (bitcast<f32>(v1800) - v1722));
																				let v1809 = max(max(min(v1803, v1806), min(v1804, v1807)), max(min(v1805, v1808), 0f));
																				let v1810 = select(3e+38f, v1809, (v1809 <= (min(min(max(v1803, v1806), max(v1804, v1807)), max(v1805, v1808)) * 1.0001f)));
																				let v1811 = pool_[v1793 * 4u + 8u];
																				let v1812 = pool_[v1793 * 4u + 9u];
																				let v1813 = pool_[v1793 * 4u + 10u];
																				let v1814 = pool_[v1793 * 4u + 11u];
																				let v1815 = pool_[v1793 * 4u + 12u];
																				let v1816 = pool_[v1793 * 4u + 13u];
																				let v1817 = pool_[v1793 * 4u + 14u];
																				let v1818 = pool_[v1793 * 4u + 15u];
																				let v1819 = (v1818 | (v1814 << 3u));
																				let v1820 = (v1731 * (bitcast<f32>(v1811) - v1720));
																				let v1821 = (v1732 * (bitcast<f32>(v1812) - v1721));
																				let v1822 = (v1733 * (bitcast<f32>(v1813) - v1722));
																				let v1823 = (v1731 * (bitcast<f32>(v1815) - v1720));
																				let v1824 = (v1732 * (bitcast<f32>(v1816) - v1721));
																				let v1825 = (v1733 * (bitcast<f32>(v1817) - v1722));
																				let v1826 = max(max(min(v1820, v1823), min(v1821, v1824)), max(min(v1822, v1825), 0f));
																				let v1827 = select(3e+38f, v1826, (v1826 <= (min(min(max(v1820, v1823), max(v1821, v1824)), max(v1822, v1825)) * 1.0001f)));
																				let v1828 = (v1810 <= v1827);
																				let v1829 = select(v1810, v1827, v1828);
																				let v1830 = select(v1819, v1802, v1828);
																				let v1831 = select(v1827, v1810, v1828);
																				var v1832 = v1791;
																				if (v1829 < 3e+38f) {
																					stack[v1791 * 2u] = select(v1802, v1819, v1828);
																					stack[v1791 * 2u + 1u] = bitcast<u32>(v1829);
																					v1832 = (v1791 + 1u);
																				}
																				let v1833 = (v1831 < 3e+38f);
																				let v1834 = (v1830 & 7u);
																				if (!(v1833 & (v1834 == 0u))) {
																					v1787 = v1832;
																					v1788 = v1833;
																					v1789 = v1834;
																					v1790 = v1830;
																					break;
																				}
																				else {
																					v1785 = v1832;
																					v1786 = v1830;
																					continue;
																				}
																			}
																			v1781 = v1790;
																			v1782 = v1787;
																			v1783 = v1788;
																			v1784 = v1789;
																		}
																		var v1835 = v1775;
																		if (v1783 & (v1784 != 0u)) {
																			let v1836 = (v1781 >> 3u);
																			let v1837 = colliders_[v1688];
																			var v1838 = 0u;
																			var v1839 = v1775;
																			var v1840 = u32();
																			loop {
																				let v1841 = v1838;
																				let v1842 = v1839;
																				let v1843 = ((v1841 + v1836) * 3u);
																				let v1844 = v1837.z + v1843;
																				let v1845 = pool_[v1844 * 4u];
																				let v1846 = bitcast<f32>(v1845);
																				let v1847 = pool_[v1844 * 4u + 1u];
																				let v1848 = bitcast<f32>(v1847);
																				let v1849 = pool_[v1844 * 4u + 2u];
																				let v1850 = bitcast<f32>(v1849);
																				let v1851 = pool_[v1844 * 4u + 4u];
																				let v1852 = bitcast<f32>(v1851);
																				let v1853 = pool_[v1844 * 4u + 5u];
																				let v1854 = bitcast<f32>(v1853);
																				let v1855 = pool_[v1844 * 4u + 6u];
																				let v1856 = bitcast<f32>(v1855);
																				let v1857 = pool_[v1844 * 4u + 8u];
																				let v1858 = bitcast<f32>(v1857);
																				let v1859 = pool_[v1844 * 4u + 9u];
																				let v1860 = bitcast<f32>(v1859);
																				let v1861 = pool_[v1844 * 4u + 10u];
																				let v1862 = bitcast<f32>(v1861);
																				var v1863 = v1846;
																				var v1864 = v1848;
																				var v1865 = v1850;
																				var v1866 = v1852;
																				var v1867 = v1854;
																				var v1868 = v1856;
																				var v1869 = v1858;
																				var v1870 = v1860;
																				var v1871 = v1862;
																				if v1769 {
																					let v1872 = colliders_[v1688 + 2u];
																					let v1873 = v1872.x + v1843;
																					let v1874 = pool_[v1873 * 4u];
																					let v1875 = pool_[v1873 * 4u + 1u];
																					let v1876 = pool_[v1873 * 4u + 2u];
																					let v1877 = pool_[v1873 * 4u + 4u];
																					let v1878 = pool_[v1873 * 4u + 5u];
																					let v1879 = pool_[v1873 * 4u + 6u];
																					let v1880 = pool_[v1873 * 4u + 8u];
																					let v1881 = pool_[v1873 * 4u + 9u];
																					let v1882 = pool_[v1873 * 4u + 10u];
																					v1863 = (v1846 - (v1730 * bitcast<f32>(v1874)));
																					v1864 = (v1848 - (v1730 * bitcast<f32>(v1875)));
																					v1865 = (v1850 - (v1730 * bitcast<f32>(v1876)));
																					v1866 = (v1852 - (v1730 * bitcast<f32>(v1877)));
																					v1867 = (v1854 - (v1730 * bitcast<f32>(v1878)));
																					v1868 = (v1856 - (v1730 * bitcast<f32>(v1879)));
																					v1869 = (v1858 - (v1730 * bitcast<f32>(v1880)));
																					v1870 = (v1860 - (v1730 * bitcast<f32>(v1881)));
																					v1871 = (v1862 - (v1730 * bitcast<f32>(v1882)));
																				}
																				let v1883 = (v1863 - v1720);
																				let v1884 = (v1864 - v1721);
																				let v1885 = (v1865 - v1722);
																				let v1886 = (((v1745 * v1883) + (v1746 * v1884)) + (v1747 * v1885));
																				let v1887 = (((v1735 * v1883) + (v1736 * v1884)) + (v1737 * v1885));
																				let v1888 = (((v1748 * v1883) + (v1749 * v1884)) + (v1750 * v1885));
																				let v1889 = (v1866 - v1720);
																				let v1890 = (v1867 - v1721);
																				let v1891 = (v1868 - v1722);
																				let v1892 = (((v1745 * v1889) + (v1746 * v1890)) + (v1747 * v1891));
																				let v1893 = (((v1735 * v1889) + (v1736 * v1890)) + (v1737 * v1891));
																				let v1894 = (((v1748 * v1889) + (v1749 * v1890)) + (v1750 * v1891));
																				let v1895 = (v1869 - v1720);
																				let v1896 = (v1870 - v1721);
																				let v1897 = (v1871 - v1722);
																				let v1898 = (((v1745 * v1895) + (v1746 * v1896)) + (v1747 * v1897));
																				let v1899 = (((v1735 * v1895) + (v1736 * v1896)) + (v1737 * v1897));
																				let v1900 = (((v1748 * v1895) + (v1749 * v1896)) + (v1750 * v1897));
																				var v1901 = true;
																				if (!(v1886 > v1892)) {
																					v1901 = ((v1886 == v1892) & (v1888 > v1894));
																				}
																				let v1902 = (v1901 != ((select(v1888, v1894, v1901) * select(v1892, v1886, v1901)) > (select(v1886, v1892, v1901) * select(v1894, v1888, v1901))));
																				var v1903 = true;
																				if (!(v1892 > v1898)) {
																					v1903 = ((v1892 == v1898) & (v1894 > v1900));
																				}
																				var v1904 = v1842;
																				if (!(v1902 != (v1903 != ((select(v1894, v1900, v1903) * select(v1898, v1892, v1903)) > (select(v1892, v1898, v1903) * select(v1900, v1894, v1903)))))) {
																					var v1905 = true;
																					if (!(v1898 > v1886)) {
																						v1905 = ((v1898 == v1886) & (v1900 > v1888));
																					}
																					var v1906 = v1842;
																					if (!(v1902 != (v1905 != ((select(v1900, v1888, v1905) * select(v1886, v1898, v1905)) > (select(v1898, v1886, v1905) * select(v1888, v1900, v1905)))))) {
																						let v1907 = (v1892 - v1886);
																						let v1908 = (v1893 - v1887);
																						let v1909 = (v1894 - v1888);
																						let v1910 = (v1898 - v1886);
																						let v1911 = (v1899 - v1887);
																						let v1912 = (v1900 - v1888);
																						let v1913 = ((!(((v1888 * ((v1907 * v1911) - (v1908 * v1910))) + ((v1886 * ((v1908 * v1912) - (v1909 * v1911))) + (v1887 * ((v1909 * v1910) - (v1907 * v1912))))) > 0f)) != v1902);
																						v1906 = (select(0u, select(4294967295u, 1u, v1902), v1913) + v1842);
																					}
																					v1904 = v1906;
																				}
																				let v1914 = (v1841 + 1u);
																				if (v1914 == v1784) {
																					v1840 = v1904;
																					break;
																				}
																				else {
																					v1838 = v1914;
																					v1839 = v1904;
																					continue;
																				}
																			}
																			v1835 = v1840;
																		}
																		var v1915 = u32();
																		var v1916 = u32();
																		var v1917 = f32();
																		var v1918 = true;
																		if (v1782 != 0u) {
																			let v1919 = (v1782 + 4294967295u);
																			let v1920 = stack[v1919 * 2u];
																			let v1921 = stack[v1919 * 2u + 1u];
																			v1915 = v1919;
																			v1916 = v1920;
																			v1917 = bitcast<f32>(v1921);
																			v1918 = false;
																		}
																		if v1918 {
																			v1774 = v1835;
																			break;
																		}
																		else {
																			v1770 = v1835;
																			v1771 = v1917;
																			v1772 = v1916;
																			v1773 = v1915;
																			continue;
																		}
																	}
																	let v1922 = (v1687 + f32(i32(v1774)));
																	let v1923 = colliders_[v1688 + 16u];
																	if (v1923.x == v1529) {
																		v1685 = v1922;
																		break;
																	}
																	else {
																		v1683 = v1923.x;
																		v1684 = v1922;
																		continue;
																	}
																}
																v1682 = (v1685 > 0.5f);
															}
															v1677 = v1682;
														}
														v1599 = (!v1677);
														v1600 = false;
														v1601 = true;
													}
													var v1924 = v1600;
													if v1601 {
														v1924 = v1599;
													}
													var v1925 = v1520;
													var v1926 = v1521;
													var v1927 = v1522;
													var v1928 = v1523;
													var v1929 = v1524;
													var v1930 = v1525;
													var v1931 = v1526;
													var v1932 = v1527;
													var v1933 = v1528;
													if v1924 {
														var v1934 = f32();
														var v1935 = false;
														var v1936 = true;
														if v1421 {
															let v1937 = colliders_[v1576 + 2u];
															v1934 = bitcast<f32>(v1937.z);
															v1935 = true;
															v1936 = false;
														}
														var v1938 = v1934;
														var v1939 = v1935;
														if v1936 {
															let v1940 = colliders_[v1576 + 22u];
															let v1941 = bitcast<f32>(v1940.z);
															let v1942 = bitcast<f32>(v1940.w);
															let v1943 = colliders_[v1576 + 23u];
															let v1944 = bitcast<f32>(v1943.x);
															let v1945 = bitcast<f32>(v1943.y);
															let v1946 = bitcast<f32>(v1943.z);
															let v1947 = bitcast<f32>(v1943.w);
															let v1948 = colliders_[v1576 + 2u];
															let v1949 = bitcast<f32>(v1948.z);
															let v1950 = colliders_[v1576 + 24u];
															let v1951 = ((v1950.w == 4294967295u) & ((v1949 + ((((v1941 * v1941) + (v1942 * v1942)) + (v1944 * v1944)) + (((v1945 * v1945) + (v1946 * v1946)) + (v1947 * v1947)))) == 0f));
															var v1952 = v1951;
															if (!v1951) {
																let v1953 = colliders_[v1576 + 26u];
																let v1954 = bitcast<f32>(v1953.y);
																let v1955 = bitcast<f32>(v1953.z);
																let v1956 = bitcast<f32>(v1953.w);
																let v1957 = (((v1954 * v1954) + (v1955 * v1955)) + (v1956 * v1956));
																v1952 = (!((!(v1957 > 0f)) | (sqrt(v1957) < 3e+38f)));
															}
															v1938 = v1949;
															v1939 = v1952;
														}
														var v1958 = v1520;
														var v1959 = v1521;
														var v1960 = v1522;
														var v1961 = v1523;
														var v1962 = v1524;
														var v1963 = v1525;
														var v1964 = v1526;
														var v1965 = v1527;
														var v1966 = v1528;
														if v1939 {
															let v1967 = colliders_[v1576 + 18u];
															let v1968 = colliders_[v1576 + 19u];
															let v1969 = (v173 - bitcast<f32>(v1967.w));
															let v1970 = (v174 - bitcast<f32>(v1968.x));
															let v1971 = (v175 - bitcast<f32>(v1968.y));
															let v1972 = colliders_[v1576 + 16u];
															let v1973 = colliders_[v1576 + 17u];
															let v1974 = (((v1969 * bitcast<f32>(v1972.z)) + (v1970 * bitcast<f32>(v1972.w))) + (v1971 * bitcast<f32>(v1973.x)));
															let v1975 = (((v1969 * bitcast<f32>(v1973.y)) + (v1970 * bitcast<f32>(v1973.z))) + (v1971 * bitcast<f32>(v1973.w)));
															let v1976 = (((v1969 * bitcast<f32>(v1967.x)) + (v1970 * bitcast<f32>(v1967.y))) + (v1971 * bitcast<f32>(v1967.z)));
															let v1977 = colliders_[v1576 + 21u];
															let v1978 = bitcast<f32>(v1977.w);
															let v1979 = colliders_[v1576 + 22u];
															let v1980 = bitcast<f32>(v1979.x);
															let v1981 = bitcast<f32>(v1979.y);
															let v1982 = (v1387 - v1978);
															let v1983 = (v1386 - v1980);
															let v1984 = (v1385 - v1981);
															let v1985 = bitcast<f32>(v1968.z);
															let v1986 = bitcast<f32>(v1968.w);
															let v1987 = colliders_[v1576 + 20u];
															let v1988 = bitcast<f32>(v1987.x);
															let v1989 = (((v1982 * v1985) + (v1983 * v1986)) + (v1984 * v1988));
															let v1990 = bitcast<f32>(v1987.y);
															let v1991 = bitcast<f32>(v1987.z);
															let v1992 = bitcast<f32>(v1987.w);
															let v1993 = (((v1982 * v1990) + (v1983 * v1991)) + (v1984 * v1992));
															let v1994 = bitcast<f32>(v1977.x);
															let v1995 = bitcast<f32>(v1977.y);
															let v1996 = bitcast<f32>(v1977.z);
															let v1997 = (((v1982 * v1994) + (v1983 * v1995)) + (v1984 * v1996));
															let v1998 = select(0f, (v29 * v1938), v122);
															let v1999 = (v1989 - v1974);
															let v2000 = (v1993 - v1975);
															let v2001 = (v1997 - v1976);
															let v2002 = (v1998 + sqrt((((v1999 * v1999) + (v2000 * v2000)) + (v2001 * v2001))));
															let v2003 = colliders_[v1576 + 4u];
															let v2004 = (v2003.x != 5u);
															let v2005 = (v1938 > 0f);
															var v2006 = 0u;
															var v2007 = 0f;
															var v2008 = 0f;
															var v2009 = 0f;
															var v2010 = f32();
															var v2011 = f32();
															var v2012 = f32();
															var v2013 = f32();
															var v2014 = bool();
															var v2015 = f32();
															var v2016 = f32();
															var v2017 = f32();
															var v2018 = f32();
															var v2019 = f32();
															var v2020 = u32();
															var v2021 = f32();
															var v2022 = f32();
															var v2023 = f32();
															var v2024 = f32();
															loop {
																let v2025 = v2006;
																let v2026 = v2007;
																let v2027 = v2008;
																let v2028 = v2009;
																let v2029 = v2010;
																let v2030 = v2011;
																let v2031 = v2012;
																let v2032 = (1f - v2027);
																let v2033 = (v2002 * v2032);
																let v2034 = (v1974 + (v1999 * v2027));
																let v2035 = (v1975 + (v2000 * v2027));
																let v2036 = (v1976 + (v2001 * v2027));
																let v2037 = (v1363 + v2033);
																var v2038 = f32();
																var v2039 = f32();
																var v2040 = f32();
																var v2041 = f32();
																var v2042 = true;
																if v2004 {
																	let v2043 = colliders_[v1576 + 4u];
																	let v2044 = bitcast<f32>(v2043.y);
																	let v2045 = bitcast<f32>(v2043.z);
																	let v2046 = bitcast<f32>(v2043.w);
																	var v2047 = f32();
																	var v2048 = f32();
																	var v2049 = f32();
																	var v2050 = f32();
																	var v2051 = false;
																	var v2052 = true;
																	if (i32(v2003.x) >= i32(2u)) {
																		var v2053 = f32();
																		var v2054 = f32();
																		var v2055 = f32();
																		var v2056 = f32();
																		var v2057 = false;
																		var v2058 = true;
																		if (i32(v2003.x) >= i32(3u)) {
																			var v2059 = f32();
																			var v2060 = f32();
																			var v2061 = f32();
																			var v2062 = f32();
																			var v2063 = true;
																			if (v2003.x == 3u) {
																				let v2064 = (v2035 - min(max(v2035, (v2044 - v2045)), (v2045 - v2044)));
																				let v2065 = sqrt(((v2036 * v2036) + ((v2034 * v2034) + (v2064 * v2064))));
																				let v2066 = (v2065 > 1e-12f);
																				let v2067 = (1f / v2065);
																				v2059 = select(0f, (v2036 * v2067), v2066);
																				v2060 = select(1f, (v2064 * v2067), v2066);
																				v2061 = select(0f, (v2034 * v2067), v2066);
																				v2062 = (v2065 - v2044);
																				v2063 = false;
																			}
																			v2053 = v2059;
																			v2054 = v2060;
																			v2055 = v2061;
																			v2056 = v2062;
																			v2057 = v2063;
																			v2058 = false;
																		}
																		var v2068 = v2053;
																		var v2069 = v2054;
																		var v2070 = v2055;
																		var v2071 = v2056;
																		if v2058 {
																			let v2072 = sqrt(((v2034 * v2034) + (v2036 * v2036)));
																			var v2073 = 1f;
																			var v2074 = 0f;
																			if (v2072 > 1e-12f) {
																				v2073 = (v2034 / v2072);
																				v2074 = (v2036 / v2072);
																			}
																			let v2075 = select(1f, (-1f), (v2035 < 0f));
																			let v2076 = (abs(v2072) - v2044);
																			let v2077 = (abs(v2035) - v2045);
																			let v2078 = max(v2076, 0f);
																			let v2079 = max(v2077, 0f);
																			let v2080 = sqrt(((v2078 * v2078) + (v2079 * v2079)));
																			var v2081 = f32();
																			var v2082 = f32();
																			var v2083 = f32();
																			var v2084 = true;
																			if (!(v2080 > 1e-12f)) {
																				var v2085 = v2075;
																				var v2086 = 0f;
																				var v2087 = v2077;
																				if ((!(v2077 >= v2076)) | (!(v2077 >= (-1e+30f)))) {
																					let v2088 = (!(v2076 >= (-1e+30f)));
																					v2085 = 0f;
																					v2086 = select(1f, 0f, v2088);
																					v2087 = select(v2076, (-1e+30f), v2088);
																				}
																				v2081 = v2085;
																				v2082 = v2086;
																				v2083 = v2087;
																				v2084 = false;
																			}
																			var v2089 = v2083;
																			var v2090 = v2082;
																			var v2091 = v2081;
																			if v2084 {
																				let v2092 = (1f / v2080);
																				v2089 = v2080;
																				v2090 = (v2078 * v2092);
																				v2091 = ((v2075 * v2079) * v2092);
																			}
																			v2068 = ((v2074 * v2090) + 0f);
																			v2069 = ((v2090 * 0f) + v2091);
																			v2070 = ((v2073 * v2090) + 0f);
																			v2071 = v2089;
																		}
																		v2047 = v2068;
																		v2048 = v2069;
																		v2049 = v2070;
																		v2050 = v2071;
																		v2051 = v2057;
																		v2052 = false;
																	}
																	var v2093 = v2047;
																	var v2094 = v2048;
																	var v2095 = v2049;
																	var v2096 = v2050;
																	var v2097 = false;
																	var v2098 = v2051;
																	if v2052 {
																		var v2099 = f32();
																		var v2100 = f32();
																		var v2101 = f32();
																		var v2102 = f32();
																		var v2103 = true;
																		if (i32(v2003.x) >= i32(1u)) {
																			let v2104 = select(1f, (-1f), (v2034 < 0f));
																			let v2105 = select(1f, (-1f), (v2035 < 0f));
																			let v2106 = select(1f, (-1f), (v2036 < 0f));
																			let v2107 = (abs(v2034) - v2044);
																			let v2108 = (abs(v2035) - v2045);
																			let v2109 = (abs(v2036) - v2046);
																			let v2110 = max(v2107, 0f);
																			let v2111 = max(v2108, 0f);
																			let v2112 = max(v2109, 0f);
																			let v2113 = sqrt((((v2110 * v2110) + (v2111 * v2111)) + (v2112 * v2112)));
																			var v2114 = f32();
																			var v2115 = f32();
																			var v2116 = f32();
																			var v2117 = f32();
																			var v2118 = true;
																			if (!(v2113 > 1e-12f)) {
																				var v2119 = 0f;
																				var v2120 = v2105;
																				var v2121 = 0f;
																				var v2122 = v2108;
																				if select((!(v2108 >= v2109)), true, (!(v2108 >= v2107))) {
																					let v2123 = (!(v2107 >= v2109));
																					v2119 = select(0f, v2106, v2123);
																					v2120 = 0f;
																					v2121 = select(v2104, 0f, v2123);
																					v2122 = select(v2107, v2109, v2123);
																				}
																				v2114 = v2119;
																				v2115 = v2120;
																				v2116 = v2121;
																				v2117 = v2122;
																				v2118 = false;
																			}
																			var v2124 = v2114;
																			var v2125 = v2115;
																			var v2126 = v2116;
																			var v2127 = v2117;
																			if v2118 {
																				let v2128 = (1f / v2113);
																				v2124 = ((v2106 * v2112) * v2128);
																				v2125 = ((v2105 * v2111) * v2128);
																				v2126 = ((v2104 * v2110) * v2128);
																				v2127 = v2113;
																			}
																			v2099 = v2124;
																			v2100 = v2125;
																			v2101 = v2126;
																			v2102 = v2127;
																			v2103 = false;
																		}
																		var v2129 = false;
																		var v2130 = v2051;
																		if v2103 {
																			v2129 = true;
																			v2130 = (v2003.x != 0u);
																		}
																		v2093 = v2099;
																		v2094 = v2100;
																		v2095 = v2101;
																		v2096 = v2102;
																		v2097 = v2129;
																		v2098 = v2130;
																	}
																	var v2131 = v2093;
																	var v2132 = v2094;
																	var v2133 = v2095;
																	var v2134 = v2096;
																	var v2135 = v2097;
																	if v2098 {
																		v2131 = v2046;
																		v2132 = v2045;
																		v2133 = v2044;
																		v2134 = (((v2034 * v2044) + (v2035 * v2045)) + (v2036 * v2046));
																		v2135 = false;
																	}
																	var v2136 = v2131;
																	var v2137 = v2132;
																	var v2138 = v2133;
																	var v2139 = v2134;
																	if v2135 {
																		let v2140 = sqrt(((v2036 * v2036) + ((v2034 * v2034) + (v2035 * v2035))));
																		let v2141 = (v2140 > 1e-12f);
																		let v2142 = (1f / v2140);
																		v2136 = select(0f, (v2036 * v2142), v2141);
																		v2137 = select(1f, (v2035 * v2142), v2141);
																		v2138 = select(0f, (v2034 * v2142), v2141);
																		v2139 = (v2140 - v2044);
																	}
																	v2038 = v2136;
																	v2039 = v2137;
																	v2040 = v2138;
																	v2041 = v2139;
																	v2042 = false;
																}
																var v2143 = 0u;
																var v2144 = v2038;
																var v2145 = v2039;
																var v2146 = v2040;
																var v2147 = v2041;
																if v2042 {
																	let v2148 = colliders_[v1576 + 5u];
																	let v2149 = bitcast<f32>(v2148.x);
																	let v2150 = bitcast<f32>(v2148.y);
																	let v2151 = bitcast<f32>(v2148.z);
																	let v2152 = bitcast<f32>(v2148.w);
																	let v2153 = colliders_[v1576 + 6u];
																	let v2154 = bitcast<f32>(v2153.x);
																	let v2155 = bitcast<f32>(v2153.y);
																	let v2156 = bitcast<f32>(v2153.z);
																	let v2157 = bitcast<f32>(v2153.w);
																	let v2158 = colliders_[v1576 + 7u];
																	let v2159 = bitcast<f32>(v2158.x);
																	let v2160 = colliders_[v1576 + 9u];
																	let v2161 = bitcast<f32>(v2160.z);
																	let v2162 = bitcast<f32>(v2160.w);
																	let v2163 = colliders_[v1576 + 10u];
																	let v2164 = bitcast<f32>(v2163.x);
																	let v2165 = colliders_[v1576 + 8u];
																	let v2166 = colliders_[v1576 + 2u];
																	let v2167 = select(0f, (select(0f, (v29 * v2032), v122) + bitcast<f32>(v2166.w)), v2005);
																	let v2168 = ((v2036 * bitcast<f32>(v2165.w)) + ((v2035 * bitcast<f32>(v2165.x)) + (v2034 * bitcast<f32>(v2158.y))));
																	let v2169 = ((v2036 * bitcast<f32>(v2160.x)) + ((v2035 * bitcast<f32>(v2165.y)) + (v2034 * bitcast<f32>(v2158.z))));
																	let v2170 = ((v2036 * bitcast<f32>(v2160.y)) + ((v2035 * bitcast<f32>(v2165.z)) + (v2034 * bitcast<f32>(v2158.w))));
																	let v2171 = colliders_[v1576 + 3u];
																	let v2172 = colliders_[v1576];
																	let v2173 = v2172.x + (v2171.x * u32(min(max((bitcast<f32>(v2171.y) * v2167), 0f), 7f))) * 2u;
																	let v2174 = pool_[v2173 * 4u];
																	let v2175 = pool_[v2173 * 4u + 1u];
																	let v2176 = pool_[v2173 * 4u + 2u];
																	let v2177 = pool_[v2173 * 4u + 3u];
																	let v2178 = pool_[v2173 * 4u + 4u];
																	let v2179 = pool_[v2173 * 4u + 5u];
																	let v2180 = pool_[v2173 * 4u + 6u];
																	let v2181 = pool_[v2173 * 4u + 7u];
																	let v2182 = (v2161 * max(max((bitcast<f32>(v2174) - v2168), ((v2168 - bitcast<f32>(v2178)) + 0f)), 0f));
																	let v2183 = (v2162 * max(max((bitcast<f32>(v2175) - v2169), ((v2169 - bitcast<f32>(v2179)) + 0f)), 0f));
																	let v2184 = (v2164 * max(max((bitcast<f32>(v2176) - v2170), ((v2170 - bitcast<f32>(v2180)) + 0f)), 0f));
																	let v2185 = (!(v2167 == 0f));
																	var v2186 = 0u;
																	var v2187 = false;
																	var v2188 = 0f;
																	var v2189 = 0f;
																	var v2190 = 0f;
																	var v2191 = (v2037 * v2037);
																	var v2192 = false;
																	var v2193 = (((v2182 * v2182) + (v2183 * v2183)) + (v2184 * v2184));
																	var v2194 = (v2181 | (v2177 << 3u));
																	var v2195 = 3e+38f;
																	var v2196 = 0u;
																	var v2197 = u32();
																	var v2198 = bool();
																	var v2199 = f32();
																	var v2200 = f32();
																	var v2201 = f32();
																	var v2202 = f32();
																	var v2203 = bool();
																	var v2204 = f32();
																	loop {
																		let v2205 = v2186;
																		let v2206 = v2187;
																		let v2207 = v2188;
																		let v2208 = v2189;
																		let v2209 = v2190;
																		let v2210 = v2191;
																		let v2211 = v2192;
																		let v2212 = v2193;
																		let v2213 = v2194;
																		let v2214 = v2195;
																		let v2215 = v2196;
																		let v2216 = (v2212 < v2210);
																		let v2217 = (v2213 & 7u);
																		var v2218 = v2212;
																		var v2219 = v2213;
																		var v2220 = v2214;
																		var v2221 = v2215;
																		var v2222 = v2216;
																		var v2223 = v2217;
																		if (v2216 & (v2217 == 0u)) {
																			var v2224 = v2215;
																			var v2225 = v2214;
																			var v2226 = v2213;
																			var v2227 = f32();
																			var v2228 = u32();
																			var v2229 = bool();
																			var v2230 = u32();
																			var v2231 = u32();
																			var v2232 = f32();
																			loop {
																				let v2233 = v2224;
																				let v2234 = v2225;
																				let v2235 = v2226;
																				let v2236 = v2173 + (v2235 >> 3u) * 2u;
																				let v2237 = pool_[v2236 * 4u];
																				let v2238 = pool_[v2236 * 4u + 1u];
																				let v2239 = pool_[v2236 * 4u + 2u];
																				let v2240 = pool_[v2236 * 4u + 3u];
																				let v2241 = pool_[v2236 * 4u + 4u];
																				let v2242 = pool_[v2236 * 4u + 5u];
																				let v2243 = pool_[v2236 * 4u + 6u];
																				let v2244 = pool_[v2236 * 4u + 7u];
																				let v2245 = (v2244 | (v2240 << 3u));
																				let v2246 = (v2161 * max(max((bitcast<f32>(v2237) - v2168), ((v2168 - bitcast<f32>(v2241)) + 0f)), 0f));
																				let v2247 = (v2162 * max(max((bitcast<f32>(v2238) - v2169), ((v2169 - bitcast<f32>(v2242)) + 0f)), 0f));
																				let v2248 = (v2164 * max(max((bitcast<f32>(v2239) - v2170), ((v2170 - bitcast<f32>(v2243)) + 0f)), 0f));
																				let v2249 = (((v2246 * v2246) + (v2247 * v2247)) + (v2248 * v2248));
																				let v2250 = pool_[v2236 * 4u + 8u];
																				let v2251 = pool_[v2236 * 4u + 9u];
																				let v2252 = pool_[v2236 * 4u + 10u];
																				let v2253 = pool_[v2236 * 4u + 11u];
																				let v2254 = pool_[v2236 * 4u + 12u];
																				let v2255 = pool_[v2236 * 4u + 13u];
																				let v2256 = pool_[v2236 * 4u + 14u];
																				let v2257 = pool_[v2236 * 4u + 15u];
																				let v2258 = (v2257 | (v2253 << 3u));
																				let v2259 = (v2161 * max(max((bitcast<f32>(v2250) - v2168), ((v2168 - bitcast<f32>(v2254)) + 0f)), 0f));
																				let v2260 = (v2162 * max(max((bitcast<f32>(v2251) - v2169), ((v2169 - bitcast<f32>(v2255)) + 0f)), 0f));
																				let v2261 = (v2164 * max(max((bitcast<f32>(v2252) - v2170), ((v2170 - bitcast<f32>(v2256)) + 0f)), 0f));
																				let v2262 = (((v2259 * v2259) + (v2260 * v2260)) + (v2261 * v2261));
																				let v2263 = (v2249 <= v2262);
																				let v2264 = select(v2249, v2262, v2263);
																				let v2265 = select(v2258, v2245, v2263);
																				let v2266 = select(v2262, v2249, v2263);
																				var v2267 = f32();
																				var v2268 = true;
																				if (!(v2264 < v2210)) {
																					v2267 = min(v2264, v2234);
																					v2268 = false;
																				}
																				var v2269 = v2267;
																				var v2270 = v2233;
																				if v2268 {
																					stack[v2233 * 2u] = select(v2245, v2258, v2263);
																					stack[v2233 * 2u + 1u] = bitcast<u32>(v2264);
																					v2269 = v2234;
																					v2270 = (v2233 + 1u);
																				}
																				let v2271 = (v2266 < v2210);
																				let v2272 = (v2265 & 7u);
																				if (!(v2271 & (v2272 == 0u))) {
																					v2227 = v2269;
																					v2228 = v2270;
																					v2229 = v2271;
																					v2230 = v2272;
																					v2231 = v2265;
																					v2232 = v2266;
																					break;
																				}
																				else {
																					v2224 = v2270;
																					v2225 = v2269;
																					v2226 = v2265;
																					continue;
																				}
																			}
																			v2218 = v2232;
																			v2219 = v2231;
																			v2220 = v2227;
																			v2221 = v2228;
																			v2222 = v2229;
																			v2223 = v2230;
																		}
																		var v2273 = f32();
																		var v2274 = true;
																		if (!v2222) {
																			v2273 = min(v2218, v2220);
																			v2274 = false;
																		}
																		var v2275 = v2205;
																		var v2276 = v2206;
																		var v2277 = v2207;
																		var v2278 = v2208;
																		var v2279 = v2209;
																		var v2280 = v2210;
																		var v2281 = v2211;
																		var v2282 = v2273;
																		if v2274 {
																			var v2283 = v2211;
																			var v2284 = v2210;
																			var v2285 = v2209;
																			var v2286 = v2208;
																			var v2287 = v2207;
																			var v2288 = v2206;
																			var v2289 = v2205;
																			if (v2223 != 0u) {
																				let v2290 = (v2219 >> 3u);
																				let v2291 = colliders_[v1576];
																				var v2292 = 0u;
																				var v2293 = v2210;
																				var v2294 = v2209;
																				var v2295 = v2208;
																				var v2296 = v2207;
																				var v2297 = v2206;
																				var v2298 = v2205;
																				var v2299 = u32();
																				var v2300 = bool();
																				var v2301 = f32();
																				var v2302 = f32();
																				var v2303 = f32();
																				var v2304 = f32();
																				loop {
																					let v2305 = v2292;
																					let v2306 = v2293;
																					let v2307 = v2294;
																					let v2308 = v2295;
																					let v2309 = v2296;
																					let v2310 = v2297;
																					let v2311 = v2298;
																					let v2312 = (v2305 + v2290);
																					let v2313 = (v2312 * 3u);
																					let v2314 = v2291.z + v2313;
																					let v2315 = pool_[v2314 * 4u];
																					let v2316 = bitcast<f32>(v2315);
																					let v2317 = pool_[v2314 * 4u + 1u];
																					let v2318 = bitcast<f32>(v2317);
																					let v2319 = pool_[v2314 * 4u + 2u];
																					let v2320 = bitcast<f32>(v2319);
																					let v2321 = pool_[v2314 * 4u + 4u];
																					let v2322 = bitcast<f32>(v2321);
																					let v2323 = pool_[v2314 * 4u + 5u];
																					let v2324 = bitcast<f32>(v2323);
																					let v2325 = pool_[v2314 * 4u + 6u];
																					let v2326 = bitcast<f32>(v2325);
																					let v2327 = pool_[v2314 * 4u + 8u];
																					let v2328 = bitcast<f32>(v2327);
																					let v2329 = pool_[v2314 * 4u + 9u];
																					let v2330 = bitcast<f32>(v2329);
																					let v2331 = pool_[v2314 * 4u + 10u];
																					let v2332 = bitcast<f32>(v2331);
																					var v2333 = v2316;
																					var v2334 = v2318;
																					var v2335 = v2320;
																					var v2336 = v2322;
																					var v2337 = v2324;
																					var v2338 = v2326;
																					var v2339 = v2328;
																					var v2340 = v2330;
																					var v2341 = v2332;
																					if v2185 {
																						let v2342 = colliders_[v1576 + 2u];
																						let v2343 = v2342.x + v2313;
																						let v2344 = pool_[v2343 * 4u];
																						let v2345 = pool_[v2343 * 4u + 1u];
																						let v2346 = pool_[v2343 * 4u + 2u];
																						let v2347 = pool_[v2343 * 4u + 4u];
																						let v2348 = pool_[v2343 * 4u + 5u];
																						let v2349 = pool_[v2343 * 4u + 6u];
																						let v2350 = pool_[v2343 * 4u + 8u];
																						let v2351 = pool_[v2343 * 4u + 9u];
																						let v2352 = pool_[v2343 * 4u + 10u];
																						v2333 = (v2316 - (v2167 * bitcast<f32>(v2344)));
																						v2334 = (v2318 - (v2167 * bitcast<f32>(v2345)));
																						v2335 = (v2320 - (v2167 * bitcast<f32>(v2346)));
																						v2336 = (v2322 - (v2167 * bitcast<f32>(v2347)));
																						v2337 = (v2324 - (v2167 * bitcast<f32>(v2348)));
																						v2338 = (v2326 - (v2167 * bitcast<f32>(v2349)));
																						v2339 = (v2328 - (v2167 * bitcast<f32>(v2350)));
																						v2340 = (v2330 - (v2167 * bitcast<f32>(v2351)));
																						v2341 = (v2332 - (v2167 * bitcast<f32>(v2352)));
																					}
																					let v2353 = (v2333 - v2168);
																					let v2354 = (v2334 - v2169);
																					let v2355 = (v2335 - v2170);
																					let v2356 = (v2336 - v2168);
																					let v2357 = (v2337 - v2169);
																					let v2358 = (v2338 - v2170);
																					let v2359 = (v2339 - v2168);
																					let v2360 = (v2340 - v2169);
																					let v2361 = (v2341 - v2170);
																					let v2362 = (v2161 * max(max(min(min(v2353, v2356), v2359), (0f - max(max(v2353, v2356), v2359))), 0f));
																					let v2363 = (v2162 * max(max(min(min(v2354, v2357), v2360), (0f - max(max(v2354, v2357), v2360))), 0f));
																					let v2364 = (v2164 * max(max(min(min(v2355, v2358), v2361), (0f - max(max(v2355, v2358), v2361))), 0f));
																					var v2365 = v2311;
																					var v2366 = v2310;
																					var v2367 = v2309;
																					var v2368 = v2308;
																					var v2369 = v2307;
																					var v2370 = v2306;
																					if (!((((v2362 * v2362) + (v2363 * v2363)) + (v2364 * v2364)) >= v2306)) {
																						let v2371 = (((v2149 * v2353) + (v2152 * v2354)) + (v2156 * v2355));
																						let v2372 = (((v2150 * v2353) + (v2154 * v2354)) + (v2157 * v2355));
																						let v2373 = (((v2151 * v2353) + (v2155 * v2354)) + (v2159 * v2355));
																						let v2374 = (((v2149 * v2356) + (v2152 * v2357)) + (v2156 * v2358));
																						let v2375 = (((v2150 * v2356) + (v2154 * v2357)) + (v2157 * v2358));
																						let v2376 = (((v2151 * v2356) + (v2155 * v2357)) + (v2159 * v2358));
																						let v2377 = (((v2149 * v2359) + (v2152 * v2360)) + (v2156 * v2361));
																						let v2378 = (((v2150 * v2359) + (v2154 * v2360)) + (v2157 * v2361));
																						let v2379 = (((v2151 * v2359) + (v2155 * v2360)) + (v2159 * v2361));
																						let v2380 = (v2374 - v2371);
																						let v2381 = (v2375 - v2372);
																						let v2382 = (v2376 - v2373);
																						let v2383 = (v2377 - v2374);
																						let v2384 = (v2378 - v2375);
																						let v2385 = (v2379 - v2376);
																						let v2386 = (v2371 - v2377);
																						let v2387 = (v2372 - v2378);
																						let v2388 = (v2373 - v2379);
																						let v2389 = ((v2381 * v2385) - (v2382 * v2384));
																						let v2390 = ((v2382 * v2383) - (v2380 * v2385));
																						let v2391 = ((v2380 * v2384) - (v2381 * v2383));
																						let v2392 = inverseSqrt((((v2391 * v2391) + ((v2389 * v2389) + (v2390 * v2390))) + 1e-30f));
																						let v2393 = (v2389 * v2392);
																						let v2394 = (v2390 * v2392);
																						let v2395 = (v2391 * v2392);
																						let v2396 = ((v2373 * v2395) + ((v2371 * v2393) + (v2372 * v2394)));
																						let v2397 = (-v2396);
																						var v2398 = v2306;
																						var v2399 = v2307;
																						var v2400 = v2308;
																						var v2401 = v2309;
																						var v2402 = v2310;
																						var v2403 = v2311;
																						if (!((v2396 * v2396) >= v2306)) {
																							let v2404 = ((((((v2371 * v2381) - (v2372 * v2380)) * v2395) + ((((v2372 * v2382) - (v2373 * v2381)) * v2393) + (((v2373 * v2380) - (v2371 * v2382)) * v2394))) > 0f) & (((((v2374 * v2384) - (v2375 * v2383)) * v2395) + ((((v2375 * v2385) - (v2376 * v2384)) * v2393) + (((v2376 * v2383) - (v2374 * v2385)) * v2394))) > 0f));
																							let v2405 = ((((((v2377 * v2387) - (v2378 * v2386)) * v2395) + ((((v2378 * v2388) - (v2379 * v2387)) * v2393) + (((v2379 * v2386) - (v2377 * v2388)) * v2394))) > 0f) & v2404);
																							var v2406 = f32();
																							var v2407 = f32();
																							var v2408 = f32();
																							var v2409 = false;
																							var v2410 = true;
																							if (!v2405) {
																								let v2411 = min(max(((-((v2373 * v2382) + ((v2371 * v2380) + (v2372 * v2381)))) / (((v2382 * v2382) + ((v2380 * v2380) + (v2381 * v2381))) + 1e-36f)), 0f), 1f);
																								let v2412 = (v2371 + (v2380 * v2411));
																								let v2413 = (v2372 + (v2381 * v2411));
																								let v2414 = (v2373 + (v2382 * v2411));
																								let v2415 = min(max(((-((v2376 * v2385) + ((v2374 * v2383) + (v2375 * v2384)))) / (((v2385 * v2385) + ((v2383 * v2383) + (v2384 * v2384))) + 1e-36f)), 0f), 1f);
																								let v2416 = (v2374 + (v2383 * v2415));
																								let v2417 = (v2375 + (v2384 * v2415));
																								let v2418 = (v2376 + (v2385 * v2415));
																								let v2419 = (((v2414 * v2414) + ((v2412 * v2412) + (v2413 * v2413))) < ((v2418 * v2418) + ((v2416 * v2416) + (v2417 * v2417))));
																								let v2420 = select(v2416, v2412, v2419);
																								let v2421 = select(v2417, v2413, v2419);
																								let v2422 = select(v2418, v2414, v2419);
																								let v2423 = min(max(((-((v2379 * v2388) + ((v2377 * v2386) + (v2378 * v2387)))) / (((v2388 * v2388) + ((v2386 * v2386) + (v2387 * v2387))) + 1e-36f)), 0f), 1f);
																								let v2424 = (v2377 + (v2386 * v2423));
																								let v2425 = (v2378 + (v2387 * v2423));
																								let v2426 = (v2379 + (v2388 * v2423));
																								let v2427 = (((v2422 * v2422) + ((v2420 * v2420) + (v2421 * v2421))) < ((v2426 * v2426) + ((v2424 * v2424) + (v2425 * v2425))));
																								let v2428 = select(v2424, v2420, v2427);
																								let v2429 = select(v2425, v2421, v2427);
																								let v2430 = select(v2426, v2422, v2427);
																								v2406 = (-v2430);
																								v2407 = (-v2429);
																								v2408 = (-v2428);
																								v2409 = (((v2430 * v2430) + ((v2428 * v2428) + (v2429 * v2429))) < v2306);
																								v2410 = false;
																							}
																							var v2431 = v2406;
																							var v2432 = v2407;
																							var v2433 = v2408;
																							var v2434 = v2409;
																							if v2410 {
																								v2431 = (v2395 * v2397);
																								v2432 = (v2394 * v2397);
																								v2433 = (v2393 * v2397);
																								v2434 = true;
																							}
																							var v2435 = v2306;
																							var v2436 = v2307;
																							var v2437 = v2308;
																							var v2438 = v2309;
																							var v2439 = v2310;
																							var v2440 = v2311;
																							if v2434 {
																								let v2441 = (((v2433 * v2433) + (v2432 * v2432)) + (v2431 * v2431));
																								let v2442 = (v2441 > 1e-24f);
																								v2435 = v2441;
																								v2436 = select(v2393, v2433, v2442);
																								v2437 = select(v2394, v2432, v2442);
																								v2438 = select(v2395, v2431, v2442);
																								v2439 = true;
																								v2440 = v2312;
																							}
																							v2398 = v2435;
																							v2399 = v2436;
																							v2400 = v2437;
																							v2401 = v2438;
																							v2402 = v2439;
																							v2403 = v2440;
																						}
																						v2365 = v2403;
																						v2366 = v2402;
																						v2367 = v2401;
																						v2368 = v2400;
																						v2369 = v2399;
																						v2370 = v2398;
																					}
																					let v2443 = (v2305 + 1u);
																					if (v2443 == v2223) {
																						v2299 = v2365;
																						v2300 = v2366;
																						v2301 = v2367;
																						v2302 = v2368;
																						v2303 = v2369;
																						v2304 = v2370;
																						break;
																					}
																					else {
																						v2292 = v2443;
																						v2293 = v2370;
																						v2294 = v2369;
																						v2295 = v2368;
																						v2296 = v2367;
																						v2297 = v2366;
																						v2298 = v2365;
																						continue;
																					}
																				}
																				v2283 = true;
																				v2284 = v2304;
																				v2285 = v2303;
																				v2286 = v2302;
																				v2287 = v2301;
																				v2288 = v2300;
																				v2289 = v2299;
																			}
																			v2275 = v2289;
																			v2276 = v2288;
																			v2277 = v2287;
																			v2278 = v2286;
																			v2279 = v2285;
																			v2280 = v2284;
																			v2281 = v2283;
																			v2282 = v2220;
																		}
																		var v2444 = u32();
																		var v2445 = u32();
																		var v2446 = f32();
																		var v2447 = true;
																		if (v2221 != 0u) {
																			let v2448 = (v2221 + 4294967295u);
																			let v2449 = stack[v2448 * 2u];
																			let v2450 = stack[v2448 * 2u + 1u];
																			v2444 = v2448;
																			v2445 = v2449;
																			v2446 = bitcast<f32>(v2450);
																			v2447 = false;
																		}
																		if v2447 {
																			v2197 = v2275;
																			v2198 = v2276;
																			v2199 = v2277;
																			v2200 = v2278;
																			v2201 = v2279;
																			v2202 = v2280;
																			v2203 = v2281;
																			v2204 = v2282;
																			break;
																		}
																		else {
																			v2186 = v2275;
																			v2187 = v2276;
																			v2188 = v2277;
																			v2189 = v2278;
																			v2190 = v2279;
																			v2191 = v2280;
																			v2192 = v2281;
																			v2193 = v2446;
																			v2194 = v2445;
																			v2195 = v2282;
																			v2196 = v2444;
																			continue;
																		}
																	}
																	let v2451 = inverseSqrt((((v2199 * v2199) + ((v2200 * v2200) + (v2201 * v2201))) + 1e-30f));
																	v2143 = v2197;
																	v2144 = (v2199 * v2451);
																	v2145 = (v2200 * v2451);
																	v2146 = (v2201 * v2451);
																	v2147 = select(select(max(sqrt(v2204), v2037), v2037, v2203), sqrt(v2202), v2198);
																}
																var v2452 = v2026;
																var v2453 = false;
																var v2454 = false;
																var v2455 = v2027;
																var v2456 = v2028;
																var v2457 = v1989;
																var v2458 = v1993;
																var v2459 = v1997;
																if (!((v2025 == 0u) & (v2147 <= 0f))) {
																	var v2460 = v2031;
																	var v2461 = v2030;
																	var v2462 = v2029;
																	var v2463 = v2028;
																	var v2464 = v2027;
																	var v2465 = true;
																	var v2466 = false;
																	var v2467 = v2026;
																	if (!(v2147 < min(v1364, v2026))) {
																		let v2468 = (v2147 - v1361);
																		var v2469 = v1997;
																		var v2470 = v1993;
																		var v2471 = v1989;
																		var v2472 = v2028;
																		var v2473 = v2027;
																		var v2474 = false;
																		var v2475 = false;
																		if (!(v2033 <= max(v2468, 0f))) {
																			var v2476 = v2027;
																			var v2477 = true;
																			var v2478 = false;
																			if (v2025 != 47u) {
																				v2476 = min((v2027 + (max(v2468, (v2147 * 0.5f)) / v2002)), 1f);
																				v2477 = false;
																				v2478 = true;
																			}
																			v2469 = v2031;
																			v2470 = v2030;
																			v2471 = v2029;
																			v2472 = v2027;
																			v2473 = v2476;
																			v2474 = v2477;
																			v2475 = v2478;
																		}
																		v2460 = v2469;
																		v2461 = v2470;
																		v2462 = v2471;
																		v2463 = v2472;
																		v2464 = v2473;
																		v2465 = v2474;
																		v2466 = v2475;
																		v2467 = v2147;
																	}
																	v2452 = v2467;
																	v2453 = v2466;
																	v2454 = v2465;
																	v2455 = v2464;
																	v2456 = v2463;
																	v2457 = v2462;
																	v2458 = v2461;
																	v2459 = v2460;
																}
																if (!v2453) {
																	v2013 = v2452;
																	v2014 = v2454;
																	v2015 = v2455;
																	v2016 = v2456;
																	v2017 = v2457;
																	v2018 = v2458;
																	v2019 = v2459;
																	v2020 = v2143;
																	v2021 = v2144;
																	v2022 = v2145;
																	v2023 = v2146;
																	v2024 = v2147;
																	break;
																}
																else {
																	v2006 = (v2025 + 1u);
																	v2007 = v2452;
																	v2008 = v2455;
																	v2009 = v2456;
																	v2010 = v2457;
																	v2011 = v2458;
																	v2012 = v2459;
																	continue;
																}
															}
															var v2479 = 1f;
															var v2480 = 0f;
															var v2481 = 0f;
															var v2482 = 0f;
															var v2483 = v2017;
															var v2484 = v2018;
															var v2485 = v2019;
															var v2486 = 0u;
															if v2014 {
																var v2487 = f32();
																var v2488 = f32();
																var v2489 = f32();
																var v2490 = f32();
																var v2491 = f32();
																var v2492 = f32();
																var v2493 = true;
																if (!(v1998 == 0f)) {
																	let v2494 = (v29 * (1f - v2015));
																	let v2495 = ((v1974 + (v1999 * v2015)) - (v2024 * v2023));
																	let v2496 = ((v1975 + (v2000 * v2015)) - (v2024 * v2022));
																	let v2497 = ((v1976 + (v2001 * v2015)) - (v2024 * v2021));
																	let v2498 = colliders_[v1576 + 2u];
																	let v2499 = bitcast<f32>(v2498.w);
																	let v2500 = (v2494 + v2499);
																	let v2501 = colliders_[v1576];
																	let v2502 = (v2020 * 3u);
																	let v2503 = v2501.z + v2502;
																	let v2504 = pool_[v2503 * 4u];
																	let v2505 = bitcast<f32>(v2504);
																	let v2506 = pool_[v2503 * 4u + 1u];
																	let v2507 = bitcast<f32>(v2506);
																	let v2508 = pool_[v2503 * 4u + 2u];
																	let v2509 = bitcast<f32>(v2508);
																	let v2510 = pool_[v2503 * 4u + 4u];
																	let v2511 = bitcast<f32>(v2510);
																	let v2512 = pool_[v2503 * 4u + 5u];
																	let v2513 = bitcast<f32>(v2512);
																	let v2514 = pool_[v2503 * 4u + 6u];
																	let v2515 = bitcast<f32>(v2514);
																	let v2516 = pool_[v2503 * 4u + 8u];
																	let v2517 = bitcast<f32>(v2516);
																	let v2518 = pool_[v2503 * 4u + 9u];
																	let v2519 = bitcast<f32>(v2518);
																	let v2520 = pool_[v2503 * 4u + 10u];
																	let v2521 = bitcast<f32>(v2520);
																	let v2522 = (!(v2500 == 0f));
																	var v2523 = v2505;
																	var v2524 = v2507;
																	var v2525 = v2509;
																	var v2526 = v2511;
																	var v2527 = v2513;
																	var v2528 = v2515;
																	var v2529 = v2517;
																	var v2530 = v2519;
																	var v2531 = v2521;
																	if v2522 {
																		let v2532 = colliders_[v1576 + 2u];
																		let v2533 = v2532.x + v2502;
																		let v2534 = pool_[v2533 * 4u];
																		let v2535 = pool_[v2533 * 4u + 1u];
																		let v2536 = pool_[v2533 * 4u + 2u];
																		let v2537 = pool_[v2533 * 4u + 4u];
																		let v2538 = pool_[v2533 * 4u + 5u];
																		let v2539 = pool_[v2533 * 4u + 6u];
																		let v2540 = pool_[v2533 * 4u + 8u];
																		let v2541 = pool_[v2533 * 4u + 9u];
																		let v2542 = pool_[v2533 * 4u + 10u];
																		v2523 = (v2505 - (v2500 * bitcast<f32>(v2534)));
																		v2524 = (v2507 - (v2500 * bitcast<f32>(v2535)));
																		v2525 = (v2509 - (v2500 * bitcast<f32>(v2536)));
																		v2526 = (v2511 - (v2500 * bitcast<f32>(v2537)));
																		v2527 = (v2513 - (v2500 * bitcast<f32>(v2538)));
																		v2528 = (v2515 - (v2500 * bitcast<f32>(v2539)));
																		v2529 = (v2517 - (v2500 * bitcast<f32>(v2540)));
																		v2530 = (v2519 - (v2500 * bitcast<f32>(v2541)));
																		v2531 = (v2521 - (v2500 * bitcast<f32>(v2542)));
																	}
																	let v2543 = colliders_[v1576 + 7u];
																	let v2544 = bitcast<f32>(v2543.y);
																	let v2545 = bitcast<f32>(v2543.z);
																	let v2546 = bitcast<f32>(v2543.w);
																	let v2547 = colliders_[v1576 + 8u];
																	let v2548 = bitcast<f32>(v2547.x);
																	let v2549 = bitcast<f32>(v2547.y);
																	let v2550 = bitcast<f32>(v2547.z);
																	let v2551 = bitcast<f32>(v2547.w);
																	let v2552 = colliders_[v1576 + 9u];
																	let v2553 = bitcast<f32>(v2552.x);
																	let v2554 = bitcast<f32>(v2552.y);
																	let v2555 = (((v2495 * v2544) + (v2496 * v2548)) + (v2497 * v2551));
																	let v2556 = (((v2495 * v2545) + (v2496 * v2549)) + (v2497 * v2553));
																	let v2557 = (((v2495 * v2546) + (v2496 * v2550)) + (v2497 * v2554));
																	let v2558 = (v2526 - v2523);
																	let v2559 = (v2527 - v2524);
																	let v2560 = (v2528 - v2525);
																	let v2561 = (v2529 - v2523);
																	let v2562 = (v2530 - v2524);
																	let v2563 = (v2531 - v2525);
																	let v2564 = ((v2559 * v2563) - (v2560 * v2562));
																	let v2565 = ((v2560 * v2561) - (v2558 * v2563));
																	let v2566 = ((v2558 * v2562) - (v2559 * v2561));
																	let v2567 = (v2523 - v2555);
																	let v2568 = (v2524 - v2556);
																	let v2569 = (v2525 - v2557);
																	let v2570 = (v2526 - v2555);
																	let v2571 = (v2527 - v2556);
																	let v2572 = (v2528 - v2557);
																	let v2573 = (v2529 - v2555);
																	let v2574 = (v2530 - v2556);
																	let v2575 = (v2531 - v2557);
																	let v2576 = max(((v2566 * ((v2570 * v2574) - (v2573 * v2571))) + ((v2564 * ((v2571 * v2575) - (v2574 * v2572))) + (v2565 * ((v2573 * v2572) - (v2570 * v2575))))), 1e-30f);
																	let v2577 = max(((v2566 * ((v2573 * v2568) - (v2567 * v2574))) + ((v2564 * ((v2574 * v2569) - (v2568 * v2575))) + (v2565 * ((v2567 * v2575) - (v2573 * v2569))))), 1e-30f);
																	let v2578 = max(((v2566 * ((v2567 * v2571) - (v2570 * v2568))) + ((v2564 * ((v2568 * v2572) - (v2571 * v2569))) + (v2565 * ((v2570 * v2569) - (v2567 * v2572))))), 1e-30f);
																	let v2579 = (1f / (v2578 + (v2576 + v2577)));
																	let v2580 = (v2576 * v2579);
																	let v2581 = (v2577 * v2579);
																	let v2582 = (v2578 * v2579);
																	let v2583 = colliders_[v1576 + 2u];
																	let v2584 = v2583.x + v2502;
																	let v2585 = pool_[v2584 * 4u];
																	let v2586 = bitcast<f32>(v2585);
																	let v2587 = pool_[v2584 * 4u + 1u];
																	let v2588 = bitcast<f32>(v2587);
																	let v2589 = pool_[v2584 * 4u + 2u];
																	let v2590 = bitcast<f32>(v2589);
																	let v2591 = pool_[v2584 * 4u + 4u];
																	let v2592 = bitcast<f32>(v2591);
																	let v2593 = pool_[v2584 * 4u + 5u];
																	let v2594 = bitcast<f32>(v2593);
																	let v2595 = pool_[v2584 * 4u + 6u];
																	let v2596 = bitcast<f32>(v2595);
																	let v2597 = pool_[v2584 * 4u + 8u];
																	let v2598 = bitcast<f32>(v2597);
																	let v2599 = pool_[v2584 * 4u + 9u];
																	let v2600 = bitcast<f32>(v2599);
																	let v2601 = pool_[v2584 * 4u + 10u];
																	let v2602 = bitcast<f32>(v2601);
																	let v2603 = ((v2598 * v2582) + ((v2586 * v2580) + (v2592 * v2581)));
																	let v2604 = ((v2600 * v2582) + ((v2588 * v2580) + (v2594 * v2581)));
																	let v2605 = ((v2602 * v2582) + ((v2590 * v2580) + (v2596 * v2581)));
																	let v2606 = colliders_[v1576 + 5u];
																	let v2607 = colliders_[v1576 + 6u];
																	let v2608 = (v2495 + (v2494 * (((bitcast<f32>(v2606.x) * v2603) + (bitcast<f32>(v2606.w) * v2604)) + (v2605 * bitcast<f32>(v2607.z)))));
																	let v2609 = (v2496 + (v2494 * (((bitcast<f32>(v2606.y) * v2603) + (bitcast<f32>(v2607.x) * v2604)) + (v2605 * bitcast<f32>(v2607.w)))));
																	let v2610 = (v2497 + (v2494 * (((bitcast<f32>(v2606.z) * v2603) + (bitcast<f32>(v2607.y) * v2604)) + (v2605 * bitcast<f32>(v2543.x)))));
																	var v2611 = v2505;
																	var v2612 = v2507;
																	var v2613 = v2509;
																	var v2614 = v2511;
																	var v2615 = v2513;
																	var v2616 = v2515;
																	var v2617 = v2517;
																	var v2618 = v2519;
																	var v2619 = v2521;
																	if v2522 {
																		v2611 = (v2505 - (v2500 * v2586));
																		v2612 = (v2507 - (v2500 * v2588));
																		v2613 = (v2509 - (v2500 * v2590));
																		v2614 = (v2511 - (v2500 * v2592));
																		v2615 = (v2513 - (v2500 * v2594));
																		v2616 = (v2515 - (v2500 * v2596));
																		v2617 = (v2517 - (v2500 * v2598));
																		v2618 = (v2519 - (v2500 * v2600));
																		v2619 = (v2521 - (v2500 * v2602));
																	}
																	let v2620 = (v2614 - v2611);
																	let v2621 = (v2615 - v2612);
																	let v2622 = (v2616 - v2613);
																	let v2623 = (v2617 - v2611);
																	let v2624 = (v2618 - v2612);
																	let v2625 = (v2619 - v2613);
																	let v2626 = ((v2621 * v2625) - (v2622 * v2624));
																	let v2627 = ((v2622 * v2623) - (v2620 * v2625));
																	let v2628 = ((v2620 * v2624) - (v2621 * v2623));
																	let v2629 = ((v2546 * v2628) + ((v2544 * v2626) + (v2545 * v2627)));
																	let v2630 = ((v2550 * v2628) + ((v2548 * v2626) + (v2549 * v2627)));
																	let v2631 = ((v2554 * v2628) + ((v2551 * v2626) + (v2553 * v2627)));
																	let v2632 = inverseSqrt((((v2631 * v2631) + ((v2629 * v2629) + (v2630 * v2630))) + 1e-30f));
																	let v2633 = (v2632 * v2629);
																	let v2634 = (v2632 * v2630);
																	let v2635 = (v2632 * v2631);
																	var v2636 = v2505;
																	var v2637 = v2507;
																	var v2638 = v2509;
																	var v2639 = v2511;
																	var v2640 = v2513;
																	var v2641 = v2515;
																	var v2642 = v2517;
																	var v2643 = v2519;
																	var v2644 = v2521;
																	if (!(v2499 == 0f)) {
																		v2636 = (v2505 - (v2499 * v2586));
																		v2637 = (v2507 - (v2499 * v2588));
																		v2638 = (v2509 - (v2499 * v2590));
																		v2639 = (v2511 - (v2499 * v2592));
																		v2640 = (v2513 - (v2499 * v2594));
																		v2641 = (v2515 - (v2499 * v2596));
																		v2642 = (v2517 - (v2499 * v2598));
																		v2643 = (v2519 - (v2499 * v2600));
																		v2644 = (v2521 - (v2499 * v2602));
																	}
																	let v2645 = (v2639 - v2636);
																	let v2646 = (v2640 - v2637);
																	let v2647 = (v2641 - v2638);
																	let v2648 = (v2642 - v2636);
																	let v2649 = (v2643 - v2637);
																	let v2650 = (v2644 - v2638);
																	let v2651 = ((v2646 * v2650) - (v2647 * v2649));
																	let v2652 = ((v2647 * v2648) - (v2645 * v2650));
																	let v2653 = ((v2645 * v2649) - (v2646 * v2648));
																	let v2654 = ((v2546 * v2653) + ((v2544 * v2651) + (v2545 * v2652)));
																	let v2655 = ((v2550 * v2653) + ((v2548 * v2651) + (v2549 * v2652)));
																	let v2656 = ((v2554 * v2653) + ((v2551 * v2651) + (v2553 * v2652)));
																	let v2657 = inverseSqrt((((v2656 * v2656) + ((v2654 * v2654) + (v2655 * v2655))) + 1e-30f));
																	let v2658 = (v2657 * v2654);
																	let v2659 = (v2657 * v2655);
																	let v2660 = (v2657 * v2656);
																	let v2661 = ((v2634 * v2660) - (v2635 * v2659));
																	let v2662 = ((v2635 * v2658) - (v2633 * v2660));
																	let v2663 = ((v2633 * v2659) - (v2634 * v2658));
																	let v2664 = ((v2021 * v2662) - (v2022 * v2663));
																	let v2665 = ((v2023 * v2663) - (v2021 * v2661));
																	let v2666 = ((v2022 * v2661) - (v2023 * v2662));
																	let v2667 = (1f / max((((v2635 * v2660) + ((v2633 * v2658) + (v2634 * v2659))) + 1f), 0.001f));
																	let v2668 = ((v2023 + v2664) + (((v2662 * v2666) - (v2663 * v2665)) * v2667));
																	let v2669 = ((v2022 + v2665) + (((v2663 * v2664) - (v2661 * v2666)) * v2667));
																	let v2670 = ((v2021 + v2666) + (((v2661 * v2665) - (v2662 * v2664)) * v2667));
																	let v2671 = inverseSqrt((((v2670 * v2670) + ((v2668 * v2668) + (v2669 * v2669))) + 1e-30f));
																	let v2672 = (v2671 * v2668);
																	let v2673 = (v2671 * v2669);
																	let v2674 = (v2671 * v2670);
																	let v2675 = max(min(v1361, v2013), v2024);
																	v2487 = (v2610 + (v2675 * v2674));
																	v2488 = (v2609 + (v2675 * v2673));
																	v2489 = (v2608 + (v2675 * v2672));
																	v2490 = v2674;
																	v2491 = v2673;
																	v2492 = v2672;
																	v2493 = false;
																}
																var v2676 = v2487;
																var v2677 = v2488;
																var v2678 = v2489;
																var v2679 = v2490;
																var v2680 = v2491;
																var v2681 = v2492;
																if v2493 {
																	let v2682 = (v2024 < v2013);
																	v2676 = (v1976 + (v2001 * v2016));
																	v2677 = (v1975 + (v2000 * v2016));
																	v2678 = (v1974 + (v1999 * v2016));
																	v2679 = select(0f, v2021, v2682);
																	v2680 = select(0f, v2022, v2682);
																	v2681 = select(0f, v2023, v2682);
																}
																v2479 = v2016;
																v2480 = v2681;
																v2481 = v2680;
																v2482 = v2679;
																v2483 = v2678;
																v2484 = v2677;
																v2485 = v2676;
																v2486 = v2020;
															}
															var v2683 = v1520;
															var v2684 = v1521;
															var v2685 = v1522;
															var v2686 = v1523;
															var v2687 = v1524;
															var v2688 = v1525;
															var v2689 = v1526;
															var v2690 = v1527;
															var v2691 = v1528;
															if (!(v2479 >= v1527)) {
																v2683 = v2486;
																v2684 = (v1981 + (((v1988 * v2483) + (v1992 * v2484)) + (v1996 * v2485)));
																v2685 = (v1980 + (((v1986 * v2483) + (v1991 * v2484)) + (v1995 * v2485)));
																v2686 = (v1978 + (((v1985 * v2483) + (v1990 * v2484)) + (v1994 * v2485)));
																v2687 = (((v1988 * v2480) + (v1992 * v2481)) + (v1996 * v2482));
																v2688 = (((v1986 * v2480) + (v1991 * v2481)) + (v1995 * v2482));
																v2689 = (((v1985 * v2480) + (v1990 * v2481)) + (v1994 * v2482));
																v2690 = v2479;
																v2691 = v1529;
															}
															v1958 = v2683;
															v1959 = v2684;
															v1960 = v2685;
															v1961 = v2686;
															v1962 = v2687;
															v1963 = v2688;
															v1964 = v2689;
															v1965 = v2690;
															v1966 = v2691;
														}
														v1925 = v1958;
														v1926 = v1959;
														v1927 = v1960;
														v1928 = v1961;
														v1929 = v1962;
														v1930 = v1963;
														v1931 = v1964;
														v1932 = v1965;
														v1933 = v1966;
													}
													v1567 = v1933;
													v1568 = v1932;
													v1569 = v1931;
													v1570 = v1930;
													v1571 = v1929;
													v1572 = v1928;
													v1573 = v1927;
													v1574 = v1926;
													v1575 = v1925;
												}
												let v2692 = (v1519 + 1u);
												if (v2692 == v1459) {
													v1510 = v1567;
													v1511 = v1568;
													v1512 = v1569;
													v1513 = v1570;
													v1514 = v1571;
													v1515 = v1572;
													v1516 = v1573;
													v1517 = v1574;
													v1518 = v1575;
													break;
												}
												else {
													v1500 = v2692;
													v1501 = v1575;
													v1502 = v1574;
													v1503 = v1573;
													v1504 = v1572;
													v1505 = v1571;
													v1506 = v1570;
													v1507 = v1569;
													v1508 = v1568;
													v1509 = v1567;
													continue;
												}
											}
											v1490 = v1518;
											v1491 = v1517;
											v1492 = v1516;
											v1493 = v1515;
											v1494 = v1514;
											v1495 = v1513;
											v1496 = v1512;
											v1497 = v1511;
											v1498 = v1510;
										}
										var v2693 = u32();
										var v2694 = u32();
										var v2695 = f32();
										var v2696 = true;
										if (v1457 != 0u) {
											let v2697 = (v1457 + 4294967295u);
											let v2698 = stack[v2697 * 2u + 64u];
											let v2699 = stack[v2697 * 2u + 65u];
											v2693 = v2697;
											v2694 = v2698;
											v2695 = bitcast<f32>(v2699);
											v2696 = false;
										}
										if v2696 {
											v1434 = v1490;
											v1435 = v1491;
											v1436 = v1492;
											v1437 = v1493;
											v1438 = v1494;
											v1439 = v1495;
											v1440 = v1496;
											v1441 = v1498;
											break;
										}
										else {
											v1422 = v1498;
											v1423 = v1497;
											v1424 = v1496;
											v1425 = v1495;
											v1426 = v1494;
											v1427 = v1493;
											v1428 = v1492;
											v1429 = v1491;
											v1430 = v1490;
											v1431 = v2695;
											v1432 = v2694;
											v1433 = v2693;
											continue;
										}
									}
									v1406 = ((((v1434 << 12u) | v1441) >> 12u) * 3u);
									v1407 = v1435;
									v1408 = v1436;
									v1409 = v1437;
									v1410 = v1438;
									v1411 = v1439;
									v1412 = v1440;
									v1413 = v1441;
								}
								v1395 = v1413;
								v1396 = v1412;
								v1397 = v1411;
								v1398 = v1410;
								v1399 = v1409;
								v1400 = v1408;
								v1401 = v1407;
								v1402 = v1406;
							}
							var v2700 = 2u;
							var v2701 = false;
							var v2702 = v1382;
							var v2703 = v1383;
							var v2704 = v1384;
							var v2705 = v1385;
							var v2706 = v1386;
							var v2707 = v1387;
							var v2708 = v1388;
							if (v1395 != 4294967295u) {
								let v2709 = (v1395 & 4095u);
								let v2710 = v26 + v2709 * 27u;
								let v2711 = colliders_[v2710 + 22u];
								let v2712 = colliders_[v2710 + 23u];
								let v2713 = bitcast<f32>(v2712.y);
								let v2714 = bitcast<f32>(v2712.z);
								let v2715 = bitcast<f32>(v2712.w);
								let v2716 = colliders_[v2710 + 21u];
								let v2717 = (v1399 - bitcast<f32>(v2716.w));
								let v2718 = (v1400 - bitcast<f32>(v2711.x));
								let v2719 = (v1401 - bitcast<f32>(v2711.y));
								let v2720 = (bitcast<f32>(v2711.z) + ((v2714 * v2719) - (v2715 * v2718)));
								let v2721 = (bitcast<f32>(v2711.w) + ((v2715 * v2717) - (v2713 * v2719)));
								let v2722 = (bitcast<f32>(v2712.x) + ((v2713 * v2718) - (v2714 * v2717)));
								let v2723 = colliders_[v2710 + 2u];
								var v2724 = 0f;
								var v2725 = 0f;
								var v2726 = 0f;
								if (!(bitcast<f32>(v2723.z) == 0f)) {
									let v2727 = colliders_[v2710 + 19u];
									let v2728 = bitcast<f32>(v2727.z);
									let v2729 = bitcast<f32>(v2727.w);
									let v2730 = colliders_[v2710 + 20u];
									let v2731 = bitcast<f32>(v2730.x);
									let v2732 = (((v2717 * v2728) + (v2718 * v2729)) + (v2719 * v2731));
									let v2733 = bitcast<f32>(v2730.y);
									let v2734 = bitcast<f32>(v2730.z);
									let v2735 = bitcast<f32>(v2730.w);
									let v2736 = (((v2717 * v2733) + (v2718 * v2734)) + (v2719 * v2735));
									let v2737 = colliders_[v2710 + 21u];
									let v2738 = bitcast<f32>(v2737.x);
									let v2739 = bitcast<f32>(v2737.y);
									let v2740 = bitcast<f32>(v2737.z);
									let v2741 = (((v2717 * v2738) + (v2718 * v2739)) + (v2719 * v2740));
									let v2742 = colliders_[v2710 + 2u];
									let v2743 = bitcast<f32>(v2742.w);
									let v2744 = colliders_[v2710];
									let v2745 = v2744.z + v1402;
									let v2746 = pool_[v2745 * 4u];
									let v2747 = bitcast<f32>(v2746);
									let v2748 = pool_[v2745 * 4u + 1u];
									let v2749 = bitcast<f32>(v2748);
									let v2750 = pool_[v2745 * 4u + 2u];
									let v2751 = bitcast<f32>(v2750);
									let v2752 = pool_[v2745 * 4u + 4u];
									let v2753 = bitcast<f32>(v2752);
									let v2754 = pool_[v2745 * 4u + 5u];
									let v2755 = bitcast<f32>(v2754);
									let v2756 = pool_[v2745 * 4u + 6u];
									let v2757 = bitcast<f32>(v2756);
									let v2758 = pool_[v2745 * 4u + 8u];
									let v2759 = bitcast<f32>(v2758);
									let v2760 = pool_[v2745 * 4u + 9u];
									let v2761 = bitcast<f32>(v2760);
									let v2762 = pool_[v2745 * 4u + 10u];
									let v2763 = bitcast<f32>(v2762);
									var v2764 = v2747;
									var v2765 = v2749;
									var v2766 = v2751;
									var v2767 = v2753;
									var v2768 = v2755;
									var v2769 = v2757;
									var v2770 = v2759;
									var v2771 = v2761;
									var v2772 = v2763;
									if (!(v2743 == 0f)) {
										let v2773 = colliders_[v2710 + 2u];
										let v2774 = v2773.x + v1402;
										let v2775 = pool_[v2774 * 4u];
										let v2776 = pool_[v2774 * 4u + 1u];
										let v2777 = pool_[v2774 * 4u + 2u];
										let v2778 = pool_[v2774 * 4u + 4u];
										let v2779 = pool_[v2774 * 4u + 5u];
										let v2780 = pool_[v2774 * 4u + 6u];
										let v2781 = pool_[v2774 * 4u + 8u];
										let v2782 = pool_[v2774 * 4u + 9u];
										let v2783 = pool_[v2774 * 4u + 10u];
										v2764 = (v2747 - (v2743 * bitcast<f32>(v2775)));
										v2765 = (v2749 - (v2743 * bitcast<f32>(v2776)));
										v2766 = (v2751 - (v2743 * bitcast<f32>(v2777)));
										v2767 = (v2753 - (v2743 * bitcast<f32>(v2778)));
										v2768 = (v2755 - (v2743 * bitcast<f32>(v2779)));
										v2769 = (v2757 - (v2743 * bitcast<f32>(v2780)));
										v2770 = (v2759 - (v2743 * bitcast<f32>(v2781)));
										v2771 = (v2761 - (v2743 * bitcast<f32>(v2782)));
										v2772 = (v2763 - (v2743 * bitcast<f32>(v2783)));
									}
									let v2784 = colliders_[v2710 + 7u];
									let v2785 = colliders_[v2710 + 8u];
									let v2786 = colliders_[v2710 + 9u];
									let v2787 = (((v2732 * bitcast<f32>(v2784.y)) + (v2736 * bitcast<f32>(v2785.x))) + (v2741 * bitcast<f32>(v2785.w)));
									let v2788 = (((v2732 * bitcast<f32>(v2784.z)) + (v2736 * bitcast<f32>(v2785.y))) + (v2741 * bitcast<f32>(v2786.x)));
									let v2789 = (((v2732 * bitcast<f32>(v2784.w)) + (v2736 * bitcast<f32>(v2785.z))) + (v2741 * bitcast<f32>(v2786.y)));
									let v2790 = (v2767 - v2764);
									let v2791 = (v2768 - v2765);
									let v2792 = (v2769 - v2766);
									let v2793 = (v2770 - v2764);
									let v2794 = (v2771 - v2765);
									let v2795 = (v2772 - v2766);
									let v2796 = ((v2791 * v2795) - (v2792 * v2794));
									let v2797 = ((v2792 * v2793) - (v2790 * v2795));
									let v2798 = ((v2790 * v2794) - (v2791 * v2793));
									let v2799 = (v2764 - v2787);
									let v2800 = (v2765 - v2788);
									let v2801 = (v2766 - v2789);
									let v2802 = (v2767 - v2787);
									let v2803 = (v2768 - v2788);
									let v2804 = (v2769 - v2789);
									let v2805 = (v2770 - v2787);
									let v2806 = (v2771 - v2788);
									let v2807 = (v2772 - v2789);
									let v2808 = max(((v2798 * ((v2802 * v2806) - (v2805 * v2803))) + ((v2796 * ((v2803 * v2807) - (v2806 * v2804))) + (v2797 * ((v2805 * v2804) - (v2802 * v2807))))), 1e-30f);
									let v2809 = max(((v2798 * ((v2805 * v2800) - (v2799 * v2806))) + ((v2796 * ((v2806 * v2801) - (v2800 * v2807))) + (v2797 * ((v2799 * v2807) - (v2805 * v2801))))), 1e-30f);
									let v2810 = max(((v2798 * ((v2799 * v2803) - (v2802 * v2800))) + ((v2796 * ((v2800 * v2804) - (v2803 * v2801))) + (v2797 * ((v2802 * v2801) - (v2799 * v2804))))), 1e-30f);
									let v2811 = (1f / (v2810 + (v2808 + v2809)));
									let v2812 = (v2808 * v2811);
									let v2813 = (v2809 * v2811);
									let v2814 = (v2810 * v2811);
									let v2815 = colliders_[v2710 + 2u];
									let v2816 = v2815.x + v1402;
									let v2817 = pool_[v2816 * 4u];
									let v2818 = pool_[v2816 * 4u + 1u];
									let v2819 = pool_[v2816 * 4u + 2u];
									let v2820 = pool_[v2816 * 4u + 4u];
									let v2821 = pool_[v2816 * 4u + 5u];
									let v2822 = pool_[v2816 * 4u + 6u];
									let v2823 = pool_[v2816 * 4u + 8u];
									let v2824 = pool_[v2816 * 4u + 9u];
									let v2825 = pool_[v2816 * 4u + 10u];
									let v2826 = ((bitcast<f32>(v2823) * v2814) + ((bitcast<f32>(v2817) * v2812) + (bitcast<f32>(v2820) * v2813)));
									let v2827 = ((bitcast<f32>(v2824) * v2814) + ((bitcast<f32>(v2818) * v2812) + (bitcast<f32>(v2821) * v2813)));
									let v2828 = ((bitcast<f32>(v2825) * v2814) + ((bitcast<f32>(v2819) * v2812) + (bitcast<f32>(v2822) * v2813)));
									let v2829 = colliders_[v2710 + 5u];
									let v2830 = colliders_[v2710 + 6u];
									let v2831 = (((bitcast<f32>(v2829.x) * v2826) + (bitcast<f32>(v2829.w) * v2827)) + (v2828 * bitcast<f32>(v2830.z)));
									let v2832 = (((bitcast<f32>(v2829.y) * v2826) + (bitcast<f32>(v2830.x) * v2827)) + (v2828 * bitcast<f32>(v2830.w)));
									let v2833 = (((bitcast<f32>(v2829.z) * v2826) + (bitcast<f32>(v2830.y) * v2827)) + (v2828 * bitcast<f32>(v2784.x)));
									v2724 = (((v2731 * v2831) + (v2735 * v2832)) + (v2740 * v2833));
									v2725 = (((v2729 * v2831) + (v2734 * v2832)) + (v2739 * v2833));
									v2726 = (((v2728 * v2831) + (v2733 * v2832)) + (v2738 * v2833));
								}
								let v2834 = (v1384 - (v2720 + v2726));
								let v2835 = (v1383 - (v2721 + v2725));
								let v2836 = (v1382 - (v2722 + v2724));
								let v2837 = (((v1396 * v2834) + (v1397 * v2835)) + (v1398 * v2836));
								var v2838 = v1382;
								var v2839 = v1383;
								var v2840 = v1384;
								if (!(v2837 >= 0f)) {
									let v2841 = colliders_[v2710 + 24u];
									let v2842 = ((max(bitcast<f32>(v2841.y), 0f) + 1f) * (-v2837));
									let v2843 = (v2834 - (v1396 * v2837));
									let v2844 = (v2835 - (v1397 * v2837));
									let v2845 = (v2836 - (v1398 * v2837));
									let v2846 = (max(bitcast<f32>(v2841.x), 0f) * v2842);
									let v2847 = ((v2845 * v2845) + ((v2843 * v2843) + (v2844 * v2844)));
									var v2848 = v2843;
									var v2849 = v2844;
									var v2850 = v2845;
									if (v2847 > (v2846 * v2846)) {
										let v2851 = (v2846 * inverseSqrt(v2847));
										v2848 = (v2843 * v2851);
										v2849 = (v2844 * v2851);
										v2850 = (v2845 * v2851);
									}
									let v2852 = ((v1396 * v2842) - v2848);
									let v2853 = ((v1397 * v2842) - v2849);
									let v2854 = ((v1398 * v2842) - v2850);
									let v2855 = (v1384 + v2852);
									let v2856 = (v1383 + v2853);
									let v2857 = (v1382 + v2854);
									let v2858 = (((v2852 * v2852) + (v2853 * v2853)) + (v2854 * v2854));
									if (!(v2858 == 0f)) {
										let v2859 = (v1351 * v2852);
										let v2860 = (v1351 * v2853);
										let v2861 = (v1351 * v2854);
										let v2862 = colliders_[v2710 + 24u];
										let v2863 = bitcast<f32>(v2862.z);
										if (!(v2863 == 0f)) {
											if (!((((v2859 * v2859) + (v2860 * v2860)) + (v2861 * v2861)) == 0f)) {
												let v2864 = (1f / v2863);
												let v2865 = (((v2719 * v2860) - (v2718 * v2861)) * v2864);
												let v2866 = (((v2717 * v2861) - (v2719 * v2859)) * v2864);
												let v2867 = (((v2718 * v2859) - (v2717 * v2860)) * v2864);
												let v2868 = v30 * 2u + v2709 * 31u;
												let v2869 = wide_from_float(min(max((v2859 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v2870 = u32(atomicAdd(&impulse_sums_[v2868 * 2u], u32(v2869.x)));
												let v2871 = (u32((v2870 > (v2869.x ^ 4294967295u))) + vec2u(v2869.y >> 0u, 0u).x);
												if (v2871 != 0u) {
													atomicAdd(&impulse_sums_[v2868 * 2u + 1u], u32(v2871));
												}
												let v2872 = wide_from_float(min(max((v2860 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v2873 = u32(atomicAdd(&impulse_sums_[v2868 * 2u + 2u], u32(v2872.x)));
												let v2874 = (u32((v2873 > (v2872.x ^ 4294967295u))) + vec2u(v2872.y >> 0u, 0u).x);
												if (v2874 != 0u) {
													atomicAdd(&impulse_sums_[v2868 * 2u + 3u], u32(v2874));
												}
												let v2875 = wide_from_float(min(max((v2861 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v2876 = u32(atomicAdd(&impulse_sums_[v2868 * 2u + 4u], u32(v2875.x)));
												let v2877 = (u32((v2876 > (v2875.x ^ 4294967295u))) + vec2u(v2875.y >> 0u, 0u).x);
												if (v2877 != 0u) {
													atomicAdd(&impulse_sums_[v2868 * 2u + 5u], u32(v2877));
												}
												let v2878 = wide_from_float(min(max((v2865 * 16777216f), (-1e+15f)), 1e+15f));
												let v2879 = u32(atomicAdd(&impulse_sums_[v2868 * 2u + 6u], u32(v2878.x)));
												let v2880 = (u32((v2879 > (v2878.x ^ 4294967295u))) + vec2u(v2878.y >> 0u, 0u).x);
												if (v2880 != 0u) {
													atomicAdd(&impulse_sums_[v2868 * 2u + 7u], u32(v2880));
												}
												let v2881 = wide_from_float(min(max((v2866 * 16777216f), (-1e+15f)), 1e+15f));
												let v2882 = u32(atomicAdd(&impulse_sums_[v2868 * 2u + 8u], u32(v2881.x)));
												let v2883 = (u32((v2882 > (v2881.x ^ 4294967295u))) + vec2u(v2881.y >> 0u, 0u).x);
												if (v2883 != 0u) {
													atomicAdd(&impulse_sums_[v2868 * 2u + 9u], u32(v2883));
												}
												let v2884 = wide_from_float(min(max((v2867 * 16777216f), (-1e+15f)), 1e+15f));
												let v2885 = u32(atomicAdd(&impulse_sums_[v2868 * 2u + 10u], u32(v2884.x)));
												let v2886 = (u32((v2885 > (v2884.x ^ 4294967295u))) + vec2u(v2884.y >> 0u, 0u).x);
												if (v2886 != 0u) {
													atomicAdd(&impulse_sums_[v2868 * 2u + 11u], u32(v2886));
												}
											}
										}
										let v2887 = inverseSqrt((v2858 + 1e-30f));
										let v2888 = colliders_[v2710 + 24u];
										if (v2888.w != 4294967295u) {
											let v2889 = (v2854 * v2887);
											let v2890 = (v2853 * v2887);
											let v2891 = (v2852 * v2887);
											let v2892 = v28 * 2u + v2888.w * 77u;
											let v2893 = bodies_[v2892 + 4u];
											let v2894 = bodies_[v2892 + 5u];
											let v2895 = (v1399 - bitcast<f32>(v2893.y));
											let v2896 = (v1400 - bitcast<f32>(v2894.x));
											let v2897 = (v1401 - bitcast<f32>(v2894.y));
											let v2898 = ((v2889 * v2896) - (v2890 * v2897));
											let v2899 = ((v2891 * v2897) - (v2889 * v2895));
											let v2900 = ((v2890 * v2895) - (v2891 * v2896));
											let v2901 = bodies_[v2892 + 66u];
											let v2902 = bodies_[v2892 + 67u];
											let v2903 = bodies_[v2892 + 68u];
											let v2904 = bodies_[v2892 + 69u];
											let v2905 = bodies_[v2892 + 70u];
											let v2906 = ((v2898 * (((bitcast<f32>(v2901.y) * v2898) + (v2899 * bitcast<f32>(v2903.x))) + (v2900 * bitcast<f32>(v2904.y)))) + (v2899 * (((bitcast<f32>(v2902.x) * v2898) + (v2899 * bitcast<f32>(v2903.y))) + (v2900 * bitcast<f32>(v2905.x)))));
											let v2907 = v30 * 2u + v2709 * 31u;
											let v2908 = ((v1351 * (bitcast<f32>(v2901.x) + (v2906 + (v2900 * (((v2898 * bitcast<f32>(v2902.y)) + (v2899 * bitcast<f32>(v2904.x))) + (v2900 * bitcast<f32>(v2905.y))))))) * 16777216f);
											let v2909 = wide_from_float(min(max(v2908, (-1e+15f)), 1e+15f));
											let v2910 = u32(atomicAdd(&impulse_sums_[v2907 * 2u + 12u], u32(v2909.x)));
											let v2911 = (u32((v2910 > (v2909.x ^ 4294967295u))) + vec2u(v2909.y >> 0u, 0u).x);
											if (v2911 != 0u) {
												atomicAdd(&impulse_sums_[v2907 * 2u + 13u], u32(v2911));
											}
										}
									}
									v2838 = v2857;
									v2839 = v2856;
									v2840 = v2855;
								}
								let v2912 = v26 + v1395 * 27u;
								let v2913 = colliders_[v2912 + 22u];
								let v2914 = bitcast<f32>(v2913.z);
								let v2915 = bitcast<f32>(v2913.w);
								let v2916 = colliders_[v2912 + 23u];
								let v2917 = bitcast<f32>(v2916.x);
								let v2918 = bitcast<f32>(v2916.y);
								let v2919 = bitcast<f32>(v2916.z);
								let v2920 = bitcast<f32>(v2916.w);
								let v2921 = colliders_[v2912 + 2u];
								let v2922 = colliders_[v2912 + 24u];
								let v2923 = ((v2922.w == 4294967295u) & ((bitcast<f32>(v2921.z) + ((((v2914 * v2914) + (v2915 * v2915)) + (v2917 * v2917)) + (((v2918 * v2918) + (v2919 * v2919)) + (v2920 * v2920)))) == 0f));
								var v2924 = 1u;
								var v2925 = false;
								var v2926 = v1388;
								if (!v2923) {
									let v2927 = colliders_[v2912 + 26u];
									let v2928 = bitcast<f32>(v2927.y);
									let v2929 = bitcast<f32>(v2927.z);
									let v2930 = bitcast<f32>(v2927.w);
									let v2931 = (((v2928 * v2928) + (v2929 * v2929)) + (v2930 * v2930));
									var v2932 = 1u;
									var v2933 = false;
									var v2934 = v1388;
									if (!((v2931 > 0f) & (sqrt(v2931) == 3e+38f))) {
										v2932 = 0u;
										v2933 = true;
										v2934 = v1395;
									}
									v2924 = v2932;
									v2925 = v2933;
									v2926 = v2934;
								}
								v2700 = v2924;
								v2701 = v2925;
								v2702 = v2838;
								v2703 = v2839;
								v2704 = v2840;
								v2705 = v1401;
								v2706 = v1400;
								v2707 = v1399;
								v2708 = v2926;
							}
							var v2935 = u32();
							var v2936 = v2700;
							var v2937 = true;
							if v2701 {
								let v2938 = (v1381 + 1u);
								v2935 = v2938;
								v2936 = 2u;
								v2937 = (v2938 == 4u);
							}
							if v2937 {
								v1373 = v2936;
								v1374 = v2702;
								v1375 = v2703;
								v1376 = v2704;
								v1377 = v2705;
								v1378 = v2706;
								v1379 = v2707;
								v1380 = v2708;
								break;
							}
							else {
								v1365 = v2935;
								v1366 = v2702;
								v1367 = v2703;
								v1368 = v2704;
								v1369 = v2705;
								v1370 = v2706;
								v1371 = v2707;
								v1372 = v2708;
								continue;
							}
						}
						var v2939 = v1374;
						var v2940 = v1375;
						var v2941 = v1376;
						var v2942 = v1377;
						var v2943 = v1378;
						var v2944 = v1379;
						if (!select((v1380 == 4294967295u), true, (v1373 != 2u))) {
							var v2945 = v1374;
							var v2946 = v1375;
							var v2947 = v1376;
							var v2948 = v1377;
							var v2949 = v1378;
							var v2950 = v1379;
							if v39 {
								var v2951 = v56;
								var v2952 = v55;
								var v2953 = v54;
								var v2954 = v63;
								var v2955 = v64;
								var v2956 = v65;
								var v2957 = v72;
								var v2958 = v73;
								var v2959 = v74;
								if v106 {
									v2951 = v146;
									v2952 = v145;
									v2953 = v144;
									v2954 = v147;
									v2955 = v148;
									v2956 = v149;
									v2957 = v150;
									v2958 = v151;
									v2959 = v152;
								}
								let v2960 = (v1379 - v109);
								let v2961 = (v1378 - v110);
								let v2962 = (v1377 - v111);
								let v2963 = ((v2962 * v2951) + ((v2961 * v2952) + (v2960 * v2953)));
								let v2964 = (((v2960 * v2954) + (v2961 * v2955)) + (v2962 * v2956));
								let v2965 = (((v2960 * v2957) + (v2961 * v2958)) + (v2962 * v2959));
								let v2966 = max((v90 - v1361), 0f);
								let v2967 = max((v91 - v1361), 0f);
								let v2968 = max((v92 - v1361), 0f);
								var v2969 = v1374;
								var v2970 = v1375;
								var v2971 = v1376;
								var v2972 = v1377;
								var v2973 = v1378;
								var v2974 = v1379;
								if (((!(abs(v2963) <= v2966)) | (!(abs(v2964) <= v2967))) | (!(abs(v2965) <= v2968))) {
									let v2975 = min(max(v2963, (-v2966)), v2966);
									let v2976 = min(max(v2964, (-v2967)), v2967);
									let v2977 = min(max(v2965, (-v2968)), v2968);
									let v2978 = (((v2953 * v2975) + (v2954 * v2976)) + (v2957 * v2977));
									let v2979 = (((v2952 * v2975) + (v2955 * v2976)) + (v2958 * v2977));
									let v2980 = (((v2951 * v2975) + (v2956 * v2976)) + (v2959 * v2977));
									let v2981 = (v84 + ((v43 * v2980) - (v44 * v2979)));
									let v2982 = (v85 + ((v44 * v2978) - (v42 * v2980)));
									let v2983 = (v86 + ((v42 * v2979) - (v43 * v2978)));
									let v2984 = (v1376 - v2981);
									let v2985 = (v1375 - v2982);
									let v2986 = (v1374 - v2983);
									let v2987 = (select((-0f), 1f, (v2975 == v2963)) * ((v2951 * v2986) + ((v2953 * v2984) + (v2952 * v2985))));
									let v2988 = (select((-0f), 1f, (v2976 == v2964)) * ((v2956 * v2986) + ((v2954 * v2984) + (v2955 * v2985))));
									let v2989 = (select((-0f), 1f, (v2977 == v2965)) * ((v2959 * v2986) + ((v2957 * v2984) + (v2958 * v2985))));
									v2969 = (v2983 + ((v2959 * v2989) + ((v2951 * v2987) + (v2956 * v2988))));
									v2970 = (v2982 + ((v2958 * v2989) + ((v2952 * v2987) + (v2955 * v2988))));
									v2971 = (v2981 + ((v2957 * v2989) + ((v2953 * v2987) + (v2954 * v2988))));
									v2972 = (v111 + v2980);
									v2973 = (v110 + v2979);
									v2974 = (v109 + v2978);
								}
								v2945 = v2969;
								v2946 = v2970;
								v2947 = v2971;
								v2948 = v2972;
								v2949 = v2973;
								v2950 = v2974;
							}
							v2939 = v2945;
							v2940 = v2946;
							v2941 = v2947;
							v2942 = v2948;
							v2943 = v2949;
							v2944 = v2950;
						}
						v1355 = v2939;
						v1356 = v2940;
						v1357 = v2941;
						v1358 = v2942;
						v1359 = v2943;
						v1360 = v2944;
					}
					let v2990 = (v902 * 1.1f);
					var v2991 = v1357;
					var v2992 = v1356;
					var v2993 = v1355;
					if v190 {
						let v2994 = contacts_[v164];
						var v2995 = v1355;
						var v2996 = v1356;
						var v2997 = v1357;
						if (!(bitcast<f32>(v2994.w) > v2990)) {
							var v2998 = 0u;
							if v39 {
								var v2999 = v56;
								var v3000 = v55;
								var v3001 = v54;
								var v3002 = v63;
								var v3003 = v64;
								var v3004 = v65;
								var v3005 = v72;
								var v3006 = v73;
								var v3007 = v74;
								if v46 {
									v2999 = v127;
									v3000 = v126;
									v3001 = v125;
									v3002 = v128;
									v3003 = v129;
									v3004 = v130;
									v3005 = v131;
									v3006 = v132;
									v3007 = v133;
								}
								let v3008 = ((v389 * v2999) + ((v388 * v3000) + (v387 * v3001)));
								let v3009 = (((v387 * v3002) + (v388 * v3003)) + (v389 * v3004));
								let v3010 = (((v387 * v3005) + (v388 * v3006)) + (v389 * v3007));
								let v3011 = (v90 - v2990);
								let v3012 = (v91 - v2990);
								let v3013 = (v92 - v2990);
								var v3014 = 0u;
								if (max(max((abs(v3008) - v3011), (abs(v3009) - v3012)), (abs(v3010) - v3013)) > 0f) {
									let v3015 = (((select(0u, 2u, (v3010 > v3013)) | u32((v3010 < (-v3013)))) << 4u) | (((select(0u, 2u, (v3009 > v3012)) | u32((v3009 < (-v3012)))) << 2u) | (select(0u, 2u, (v3008 > v3011)) | u32((v3008 < (-v3011))))));
									v3014 = v3015;
								}
								v2998 = v3014;
							}
							let v3016 = (v2998 != 0u);
							var v3017 = 0u;
							var v3018 = false;
							var v3019 = 0u;
							var v3020 = u32();
							var v3021 = bool();
							loop {
								let v3022 = v3017;
								let v3023 = v3018;
								let v3024 = v3019;
								let v3025 = v164 + (v3022 * v163) * 2u;
								let v3026 = contacts_[v3025];
								let v3027 = bitcast<f32>(v3026.x);
								let v3028 = bitcast<f32>(v3026.y);
								let v3029 = bitcast<f32>(v3026.z);
								let v3030 = bitcast<f32>(v3026.w);
								let v3031 = contacts_[v3025 + 1u];
								var v3032 = v3024;
								var v3033 = v3023;
								if v3016 {
									var v3034 = v56;
									var v3035 = v55;
									var v3036 = v54;
									var v3037 = v63;
									var v3038 = v64;
									var v3039 = v65;
									var v3040 = v72;
									var v3041 = v73;
									var v3042 = v74;
									if v46 {
										v3034 = v127;
										v3035 = v126;
										v3036 = v125;
										v3037 = v128;
										v3038 = v129;
										v3039 = v130;
										v3040 = v131;
										v3041 = v132;
										v3042 = v133;
									}
									let v3043 = ((v389 * v3034) + ((v388 * v3035) + (v387 * v3036)));
									let v3044 = (((v387 * v3037) + (v388 * v3038)) + (v389 * v3039));
									let v3045 = (((v387 * v3040) + (v388 * v3041)) + (v389 * v3042));
									var v3046 = v2998;
									var v3047 = v3023;
									var v3048 = v3024;
									var v3049 = u32();
									var v3050 = bool();
									loop {
										let v3051 = v3046;
										let v3052 = v3047;
										let v3053 = v3048;
										let v3054 = countTrailingZeros(v3051);
										let v3055 = select(0f, 1f, (v3054 < 2u));
										let v3056 = select(0f, 1f, ((v3054 & 30u) == 2u));
										let v3057 = select(0f, 1f, (v3054 > 3u));
										let v3058 = ((v3054 & 1u) == 0u);
										let v3059 = select((-v3057), v3057, v3058);
										let v3060 = select((-v3056), v3056, v3058);
										let v3061 = select((-v3055), v3055, v3058);
										let v3062 = ((v3029 * ((v3042 * v3059) + ((v3034 * v3061) + (v3039 * v3060)))) + ((v3027 * ((v3040 * v3059) + ((v3036 * v3061) + (v3037 * v3060)))) + (v3028 * ((v3041 * v3059) + ((v3035 * v3061) + (v3038 * v3060))))));
										let v3063 = ((v3062 < (-0.05f)) & (max(v3030, (((v92 * v3057) + ((v90 * v3055) + (v91 * v3056))) + ((v3045 * v3059) + ((v3043 * v3061) + (v3044 * v3060))))) < v2990));
										let v3064 = select(v3053, v3031.w, v3063);
										let v3065 = select(v3052, true, v3063);
										let v3066 = ((v3051 + 4294967295u) & v3051);
										if (v3066 == 0u) {
											v3049 = v3064;
											v3050 = v3065;
											break;
										}
										else {
											v3046 = v3066;
											v3047 = v3065;
											v3048 = v3064;
											continue;
										}
									}
									v3032 = v3049;
									v3033 = v3050;
								}
								var v3067 = 0u;
								var v3068 = v3033;
								var v3069 = v3032;
								var v3070 = u32();
								var v3071 = bool();
								loop {
									let v3072 = v3067;
									let v3073 = v3068;
									let v3074 = v3069;
									let v3075 = v164 + (v3072 * v163) * 2u;
									let v3076 = contacts_[v3075];
									let v3077 = (((((v3027 * bitcast<f32>(v3076.x)) + (v3028 * bitcast<f32>(v3076.y))) + (v3029 * bitcast<f32>(v3076.z))) < (-0.05f)) & (max(v3030, bitcast<f32>(v3076.w)) < v2990));
									let v3078 = select(v3074, v3031.w, v3077);
									let v3079 = select(v3073, true, v3077);
									let v3080 = (v3072 + 1u);
									if (v3080 == v161) {
										v3070 = v3078;
										v3071 = v3079;
										break;
									}
									else {
										v3067 = v3080;
										v3068 = v3079;
										v3069 = v3078;
										continue;
									}
								}
								let v3081 = (v3022 + 1u);
								if (v3081 == v161) {
									v3020 = v3070;
									v3021 = v3071;
									break;
								}
								else {
									v3017 = v3081;
									v3018 = v3071;
									v3019 = v3070;
									continue;
								}
							}
							var v3082 = v1355;
							var v3083 = v1356;
							var v3084 = v1357;
							if v3021 {
								let v3085 = (v3020 & 4095u);
								let v3086 = v26 + v3085 * 27u;
								let v3087 = colliders_[v3086 + 22u];
								let v3088 = colliders_[v3086 + 23u];
								let v3089 = bitcast<f32>(v3088.y);
								let v3090 = bitcast<f32>(v3088.z);
								let v3091 = bitcast<f32>(v3088.w);
								let v3092 = colliders_[v3086 + 21u];
								let v3093 = bitcast<f32>(v3092.w);
								let v3094 = bitcast<f32>(v3087.x);
								let v3095 = bitcast<f32>(v3087.y);
								let v3096 = (v173 - v3093);
								let v3097 = (v174 - v3094);
								let v3098 = (v175 - v3095);
								let v3099 = (bitcast<f32>(v3087.z) + ((v3090 * v3098) - (v3091 * v3097)));
								let v3100 = (bitcast<f32>(v3087.w) + ((v3091 * v3096) - (v3089 * v3098)));
								let v3101 = (bitcast<f32>(v3088.x) + ((v3089 * v3097) - (v3090 * v3096)));
								let v3102 = colliders_[v3086 + 2u];
								var v3103 = 0f;
								var v3104 = 0f;
								var v3105 = 0f;
								if (!(bitcast<f32>(v3102.z) == 0f)) {
									let v3106 = colliders_[v3086 + 19u];
									let v3107 = bitcast<f32>(v3106.z);
									let v3108 = bitcast<f32>(v3106.w);
									let v3109 = colliders_[v3086 + 20u];
									let v3110 = bitcast<f32>(v3109.x);
									let v3111 = (((v3096 * v3107) + (v3097 * v3108)) + (v3098 * v3110));
									let v3112 = bitcast<f32>(v3109.y);
									let v3113 = bitcast<f32>(v3109.z);
									let v3114 = bitcast<f32>(v3109.w);
									let v3115 = (((v3096 * v3112) + (v3097 * v3113)) + (v3098 * v3114));
									let v3116 = colliders_[v3086 + 21u];
									let v3117 = bitcast<f32>(v3116.x);
									let v3118 = bitcast<f32>(v3116.y);
									let v3119 = bitcast<f32>(v3116.z);
									let v3120 = (((v3096 * v3117) + (v3097 * v3118)) + (v3098 * v3119));
									let v3121 = colliders_[v3086 + 2u];
									let v3122 = bitcast<f32>(v3121.w);
									let v3123 = colliders_[v3086];
									let v3124 = ((v3020 >> 12u) * 3u);
									let v3125 = v3123.z + v3124;
									let v3126 = pool_[v3125 * 4u];
									let v3127 = bitcast<f32>(v3126);
									let v3128 = pool_[v3125 * 4u + 1u];
									let v3129 = bitcast<f32>(v3128);
									let v3130 = pool_[v3125 * 4u + 2u];
									let v3131 = bitcast<f32>(v3130);
									let v3132 = pool_[v3125 * 4u + 4u];
									let v3133 = bitcast<f32>(v3132);
									let v3134 = pool_[v3125 * 4u + 5u];
									let v3135 = bitcast<f32>(v3134);
									let v3136 = pool_[v3125 * 4u + 6u];
									let v3137 = bitcast<f32>(v3136);
									let v3138 = pool_[v3125 * 4u + 8u];
									let v3139 = bitcast<f32>(v3138);
									let v3140 = pool_[v3125 * 4u + 9u];
									let v3141 = bitcast<f32>(v3140);
									let v3142 = pool_[v3125 * 4u + 10u];
									let v3143 = bitcast<f32>(v3142);
									var v3144 = v3127;
									var v3145 = v3129;
									var v3146 = v3131;
									var v3147 = v3133;
									var v3148 = v3135;
									var v3149 = v3137;
									var v3150 = v3139;
									var v3151 = v3141;
									var v3152 = v3143;
									if (!(v3122 == 0f)) {
										let v3153 = colliders_[v3086 + 2u];
										let v3154 = v3153.x + v3124;
										let v3155 = pool_[v3154 * 4u];
										let v3156 = pool_[v3154 * 4u + 1u];
										let v3157 = pool_[v3154 * 4u + 2u];
										let v3158 = pool_[v3154 * 4u + 4u];
										let v3159 = pool_[v3154 * 4u + 5u];
										let v3160 = pool_[v3154 * 4u + 6u];
										let v3161 = pool_[v3154 * 4u + 8u];
										let v3162 = pool_[v3154 * 4u + 9u];
										let v3163 = pool_[v3154 * 4u + 10u];
										v3144 = (v3127 - (v3122 * bitcast<f32>(v3155)));
										v3145 = (v3129 - (v3122 * bitcast<f32>(v3156)));
										v3146 = (v3131 - (v3122 * bitcast<f32>(v3157)));
										v3147 = (v3133 - (v3122 * bitcast<f32>(v3158)));
										v3148 = (v3135 - (v3122 * bitcast<f32>(v3159)));
										v3149 = (v3137 - (v3122 * bitcast<f32>(v3160)));
										v3150 = (v3139 - (v3122 * bitcast<f32>(v3161)));
										v3151 = (v3141 - (v3122 * bitcast<f32>(v3162)));
										v3152 = (v3143 - (v3122 * bitcast<f32>(v3163)));
									}
									let v3164 = colliders_[v3086 + 7u];
									let v3165 = colliders_[v3086 + 8u];
									let v3166 = colliders_[v3086 + 9u];
									let v3167 = (((v3111 * bitcast<f32>(v3164.y)) + (v3115 * bitcast<f32>(v3165.x))) + (v3120 * bitcast<f32>(v3165.w)));
									let v3168 = (((v3111 * bitcast<f32>(v3164.z)) + (v3115 * bitcast<f32>(v3165.y))) + (v3120 * bitcast<f32>(v3166.x)));
									let v3169 = (((v3111 * bitcast<f32>(v3164.w)) + (v3115 * bitcast<f32>(v3165.z))) + (v3120 * bitcast<f32>(v3166.y)));
									let v3170 = (v3147 - v3144);
									let v3171 = (v3148 - v3145);
									let v3172 = (v3149 - v3146);
									let v3173 = (v3150 - v3144);
									let v3174 = (v3151 - v3145);
									let v3175 = (v3152 - v3146);
									let v3176 = ((v3171 * v3175) - (v3172 * v3174));
									let v3177 = ((v3172 * v3173) - (v3170 * v3175));
									let v3178 = ((v3170 * v3174) - (v3171 * v3173));
									let v3179 = (v3144 - v3167);
									let v3180 = (v3145 - v3168);
									let v3181 = (v3146 - v3169);
									let v3182 = (v3147 - v3167);
									let v3183 = (v3148 - v3168);
									let v3184 = (v3149 - v3169);
									let v3185 = (v3150 - v3167);
									let v3186 = (v3151 - v3168);
									let v3187 = (v3152 - v3169);
									let v3188 = max(((v3178 * ((v3182 * v3186) - (v3185 * v3183))) + ((v3176 * ((v3183 * v3187) - (v3186 * v3184))) + (v3177 * ((v3185 * v3184) - (v3182 * v3187))))), 1e-30f);
									let v3189 = max(((v3178 * ((v3185 * v3180) - (v3179 * v3186))) + ((v3176 * ((v3186 * v3181) - (v3180 * v3187))) + (v3177 * ((v3179 * v3187) - (v3185 * v3181))))), 1e-30f);
									let v3190 = max(((v3178 * ((v3179 * v3183) - (v3182 * v3180))) + ((v3176 * ((v3180 * v3184) - (v3183 * v3181))) + (v3177 * ((v3182 * v3181) - (v3179 * v3184))))), 1e-30f);
									let v3191 = (1f / (v3190 + (v3188 + v3189)));
									let v3192 = (v3188 * v3191);
									let v3193 = (v3189 * v3191);
									let v3194 = (v3190 * v3191);
									let v3195 = colliders_[v3086 + 2u];
									let v3196 = v3195.x + v3124;
									let v3197 = pool_[v3196 * 4u];
									let v3198 = pool_[v3196 * 4u + 1u];
									let v3199 = pool_[v3196 * 4u + 2u];
									let v3200 = pool_[v3196 * 4u + 4u];
									let v3201 = pool_[v3196 * 4u + 5u];
									let v3202 = pool_[v3196 * 4u + 6u];
									let v3203 = pool_[v3196 * 4u + 8u];
									let v3204 = pool_[v3196 * 4u + 9u];
									let v3205 = pool_[v3196 * 4u + 10u];
									let v3206 = ((bitcast<f32>(v3203) * v3194) + ((bitcast<f32>(v3197) * v3192) + (bitcast<f32>(v3200) * v3193)));
									let v3207 = ((bitcast<f32>(v3204) * v3194) + ((bitcast<f32>(v3198) * v3192) + (bitcast<f32>(v3201) * v3193)));
									let v3208 = ((bitcast<f32>(v3205) * v3194) + ((bitcast<f32>(v3199) * v3192) + (bitcast<f32>(v3202) * v3193)));
									let v3209 = colliders_[v3086 + 5u];
									let v3210 = colliders_[v3086 + 6u];
									let v3211 = (((bitcast<f32>(v3209.x) * v3206) + (bitcast<f32>(v3209.w) * v3207)) + (v3208 * bitcast<f32>(v3210.z)));
									let v3212 = (((bitcast<f32>(v3209.y) * v3206) + (bitcast<f32>(v3210.x) * v3207)) + (v3208 * bitcast<f32>(v3210.w)));
									let v3213 = (((bitcast<f32>(v3209.z) * v3206) + (bitcast<f32>(v3210.y) * v3207)) + (v3208 * bitcast<f32>(v3164.x)));
									v3103 = (((v3110 * v3211) + (v3114 * v3212)) + (v3119 * v3213));
									v3104 = (((v3108 * v3211) + (v3113 * v3212)) + (v3118 * v3213));
									v3105 = (((v3107 * v3211) + (v3112 * v3212)) + (v3117 * v3213));
								}
								let v3214 = (v3099 + v3105);
								let v3215 = (v3100 + v3104);
								let v3216 = (v3101 + v3103);
								let v3217 = (v1357 - v3214);
								let v3218 = (v1356 - v3215);
								let v3219 = (v1355 - v3216);
								let v3220 = (((v3219 * ((v134 * (v1358 - v175)) - v3216)) + ((v3217 * ((v134 * (v1360 - v173)) - v3214)) + (v3218 * ((v134 * (v1359 - v174)) - v3215)))) / ((((v3217 * v3217) + (v3218 * v3218)) + (v3219 * v3219)) + 1e-20f));
								let v3221 = (min(max(v3220, 0f), 1f) + (-1f));
								let v3222 = (v3217 * v3221);
								let v3223 = (v3218 * v3221);
								let v3224 = (v3219 * v3221);
								let v3225 = (v1357 + v3222);
								let v3226 = (v1356 + v3223);
								let v3227 = (v1355 + v3224);
								let v3228 = ((v3224 * v3224) + ((v3222 * v3222) + (v3223 * v3223)));
								if (!(v3228 == 0f)) {
									let v3229 = (v1351 * v3222);
									let v3230 = (v1351 * v3223);
									let v3231 = (v1351 * v3224);
									let v3232 = colliders_[v3086 + 24u];
									let v3233 = bitcast<f32>(v3232.z);
									if (!(v3233 == 0f)) {
										if (!(((v3231 * v3231) + ((v3229 * v3229) + (v3230 * v3230))) == 0f)) {
											let v3234 = (v1360 - v3093);
											let v3235 = (v1359 - v3094);
											let v3236 = (v1358 - v3095);
											let v3237 = (1f / v3233);
											let v3238 = (((v3236 * v3230) - (v3235 * v3231)) * v3237);
											let v3239 = (((v3234 * v3231) - (v3236 * v3229)) * v3237);
											let v3240 = (((v3235 * v3229) - (v3234 * v3230)) * v3237);
											let v3241 = v30 * 2u + v3085 * 31u;
											let v3242 = wide_from_float(min(max((v3229 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v3243 = u32(atomicAdd(&impulse_sums_[v3241 * 2u], u32(v3242.x)));
											let v3244 = (u32((v3243 > (v3242.x ^ 4294967295u))) + vec2u(v3242.y >> 0u, 0u).x);
											if (v3244 != 0u) {
												atomicAdd(&impulse_sums_[v3241 * 2u + 1u], u32(v3244));
											}
											let v3245 = wide_from_float(min(max((v3230 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v3246 = u32(atomicAdd(&impulse_sums_[v3241 * 2u + 2u], u32(v3245.x)));
											let v3247 = (u32((v3246 > (v3245.x ^ 4294967295u))) + vec2u(v3245.y >> 0u, 0u).x);
											if (v3247 != 0u) {
												atomicAdd(&impulse_sums_[v3241 * 2u + 3u], u32(v3247));
											}
											let v3248 = wide_from_float(min(max((v3231 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v3249 = u32(atomicAdd(&impulse_sums_[v3241 * 2u + 4u], u32(v3248.x)));
											let v3250 = (u32((v3249 > (v3248.x ^ 4294967295u))) + vec2u(v3248.y >> 0u, 0u).x);
											if (v3250 != 0u) {
												atomicAdd(&impulse_sums_[v3241 * 2u + 5u], u32(v3250));
											}
											let v3251 = wide_from_float(min(max((v3238 * 16777216f), (-1e+15f)), 1e+15f));
											let v3252 = u32(atomicAdd(&impulse_sums_[v3241 * 2u + 6u], u32(v3251.x)));
											let v3253 = (u32((v3252 > (v3251.x ^ 4294967295u))) + vec2u(v3251.y >> 0u, 0u).x);
											if (v3253 != 0u) {
												atomicAdd(&impulse_sums_[v3241 * 2u + 7u], u32(v3253));
											}
											let v3254 = wide_from_float(min(max((v3239 * 16777216f), (-1e+15f)), 1e+15f));
											let v3255 = u32(atomicAdd(&impulse_sums_[v3241 * 2u + 8u], u32(v3254.x)));
											let v3256 = (u32((v3255 > (v3254.x ^ 4294967295u))) + vec2u(v3254.y >> 0u, 0u).x);
											if (v3256 != 0u) {
												atomicAdd(&impulse_sums_[v3241 * 2u + 9u], u32(v3256));
											}
											let v3257 = wide_from_float(min(max((v3240 * 16777216f), (-1e+15f)), 1e+15f));
											let v3258 = u32(atomicAdd(&impulse_sums_[v3241 * 2u + 10u], u32(v3257.x)));
											let v3259 = (u32((v3258 > (v3257.x ^ 4294967295u))) + vec2u(v3257.y >> 0u, 0u).x);
											if (v3259 != 0u) {
												atomicAdd(&impulse_sums_[v3241 * 2u + 11u], u32(v3259));
											}
										}
									}
									let v3260 = inverseSqrt((v3228 + 1e-30f));
									let v3261 = colliders_[v3086 + 24u];
									if (v3261.w != 4294967295u) {
										let v3262 = (v3224 * v3260);
										let v3263 = (v3223 * v3260);
										let v3264 = (v3222 * v3260);
										let v3265 = v28 * 2u + v3261.w * 77u;
										let v3266 = bodies_[v3265 + 4u];
										let v3267 = bodies_[v3265 + 5u];
										let v3268 = (v1360 - bitcast<f32>(v3266.y));
										let v3269 = (v1359 - bitcast<f32>(v3267.x));
										let v3270 = (v1358 - bitcast<f32>(v3267.y));
										let v3271 = ((v3262 * v3269) - (v3263 * v3270));
										let v3272 = ((v3264 * v3270) - (v3262 * v3268));
										let v3273 = ((v3263 * v3268) - (v3264 * v3269));
										let v3274 = bodies_[v3265 + 66u];
										let v3275 = bodies_[v3265 + 67u];
										let v3276 = bodies_[v3265 + 68u];
										let v3277 = bodies_[v3265 + 69u];
										let v3278 = bodies_[v3265 + 70u];
										let v3279 = ((v3271 * (((bitcast<f32>(v3274.y) * v3271) + (v3272 * bitcast<f32>(v3276.x))) + (v3273 * bitcast<f32>(v3277.y)))) + (v3272 * (((bitcast<f32>(v3275.x) * v3271) + (v3272 * bitcast<f32>(v3276.y))) + (v3273 * bitcast<f32>(v3278.x)))));
										let v3280 = v30 * 2u + v3085 * 31u;
										let v3281 = ((v1351 * (bitcast<f32>(v3274.x) + (v3279 + (v3273 * (((v3271 * bitcast<f32>(v3275.y)) + (v3272 * bitcast<f32>(v3277.x))) + (v3273 * bitcast<f32>(v3278.y))))))) * 16777216f);
										let v3282 = wide_from_float(min(max(v3281, (-1e+15f)), 1e+15f));
										let v3283 = u32(atomicAdd(&impulse_sums_[v3280 * 2u + 12u], u32(v3282.x)));
										let v3284 = (u32((v3283 > (v3282.x ^ 4294967295u))) + vec2u(v3282.y >> 0u, 0u).x);
										if (v3284 != 0u) {
											atomicAdd(&impulse_sums_[v3280 * 2u + 13u], u32(v3284));
										}
									}
								}
								v3082 = v3227;
								v3083 = v3226;
								v3084 = v3225;
							}
							v2995 = v3082;
							v2996 = v3083;
							v2997 = v3084;
						}
						v2991 = v2997;
						v2992 = v2996;
						v2993 = v2995;
					}
					point_[v171].x = bitcast<u32>(v1360);
					point_[v171].y = bitcast<u32>(v1359);
					point_[v171].z = bitcast<u32>(v1358);
					motion_[v168].x = bitcast<u32>(v2991);
					motion_[v168].y = bitcast<u32>(v2992);
					motion_[v168].z = bitcast<u32>(v2993);
					grain_[v179] = vec4u(bitcast<u32>(v888), bitcast<u32>(v889), bitcast<u32>(v890), (((v892 | v891) | v893) | v894));
					if v135 {
						let v3285 = state_[v7];
						if (v156 < v3285.x) {
							let v3286 = motion_[v168];
							var v3287 = true;
							if (v3286.w <= 3221225471u) {
								var v3288 = 2.5f;
								var v3289 = false;
								if v11 {
									let v3290 = v16 + ((v3286.w >> 24u) & 15u) * 6u;
									v3288 = 3.2f;
									v3289 = ((materials_[v3290 + 4u].x == 0u) & (materials_[v3290 + 4u].w != 2u));
								}
								let v3291 = (!v3289);
								let v3292 = point_[v171];
								let v3293 = bitcast<f32>(v3292.x);
								let v3294 = bitcast<f32>(v3292.y);
								let v3295 = bitcast<f32>(v3292.z);
								let v3296 = (v24 * v3288);
								let v3297 = (v3296 * v3296);
								let v3298 = max(max((v114 - v3293), ((v3293 - v117) + 0f)), 0f);
								let v3299 = max(max((v115 - v3294), ((v3294 - v118) + 0f)), 0f);
								let v3300 = max(max((v116 - v3295), ((v3295 - v119) + 0f)), 0f);
								let v3301 = (((v3298 * v3298) + (v3299 * v3299)) + (v3300 * v3300));
								let v3302 = (!(v3301 >= v3297));
								let v3303 = sqrt(v3301);
								var v3304 = 0u;
								var v3305 = 3e+38f;
								var v3306 = 0u;
								var v3307 = v3296;
								var v3308 = 0u;
								var v3309 = f32();
								var v3310 = u32();
								var v3311 = f32();
								var v3312 = f32();
								loop {
									let v3313 = v3304;
									let v3314 = v3305;
									let v3315 = v3306;
									let v3316 = v3307;
									let v3317 = v3308;
									var v3318 = v3314;
									var v3319 = v3315;
									var v3320 = v3316;
									var v3321 = 0u;
									var v3322 = 3e+38f;
									if v113 {
										var v3323 = v3303;
										var v3324 = 0u;
										var v3325 = v3316;
										var v3326 = v3315;
										var v3327 = v3314;
										if v3302 {
											let v3328 = collider_bvh_[v120];
											let v3329 = collider_bvh_[v120 + 1u];
											let v3330 = max(max((bitcast<f32>(v3328.x) - v3293), ((v3293 - bitcast<f32>(v3329.x)) + 0f)), 0f);
											let v3331 = max(max((bitcast<f32>(v3328.y) - v3294), ((v3294 - bitcast<f32>(v3329.y)) + 0f)), 0f);
											let v3332 = max(max((bitcast<f32>(v3328.z) - v3295), ((v3295 - bitcast<f32>(v3329.z)) + 0f)), 0f);
											let v3333 = (v3317 == 0u);
											var v3334 = v3314;
											var v3335 = v3315;
											var v3336 = v3316;
											var v3337 = 0u;
											var v3338 = (((v3330 * v3330) + (v3331 * v3331)) + (v3332 * v3332));
											var v3339 = (v3329.w | (v3328.w << 3u));
											var v3340 = 3e+38f;
											var v3341 = 0u;
											var v3342 = f32();
											var v3343 = u32();
											var v3344 = f32();
											var v3345 = u32();
											var v3346 = f32();
											loop {
												let v3347 = v3334;
												let v3348 = v3335;
												let v3349 = v3336;
												let v3350 = v3337;
												let v3351 = v3338;
												let v3352 = v3339;
												let v3353 = v3340;
												let v3354 = v3341;
												let v3355 = (v3351 < v3297);
												let v3356 = (v3352 & 7u);
												var v3357 = v3351;
												var v3358 = v3352;
												var v3359 = v3353;
												var v3360 = v3354;
												var v3361 = v3355;
												var v3362 = v3356;
												if (v3355 & (v3356 == 0u)) {
													var v3363 = v3354;
													var v3364 = v3353;
													var v3365 = v3352;
													var v3366 = f32();
													var v3367 = u32();
													var v3368 = bool();
													var v3369 = u32();
													var v3370 = u32();
													var v3371 = f32();
													loop {
														let v3372 = v3363;
														let v3373 = v3364;
														let v3374 = v3365;
														let v3375 = v120 + (v3374 >> 3u) * 2u;
														let v3376 = collider_bvh_[v3375];
														let v3377 = collider_bvh_[v3375 + 1u];
														let v3378 = (v3377.w | (v3376.w << 3u));
														let v3379 = max(max((bitcast<f32>(v3376.x) - v3293), ((v3293 - bitcast<f32>(v3377.x)) + 0f)), 0f);
														let v3380 = max(max((bitcast<f32>(v3376.y) - v3294), ((v3294 - bitcast<f32>(v3377.y)) + 0f)), 0f);
														let v3381 = max(max((bitcast<f32>(v3376.z) - v3295), ((v3295 - bitcast<f32>(v3377.z)) + 0f)), 0f);
														let v3382 = (((v3379 * v3379) + (v3380 * v3380)) + (v3381 * v3381));
														let v3383 = collider_bvh_[v3375 + 2u];
														let v3384 = collider_bvh_[v3375 + 3u];
														let v3385 = (v3384.w | (v3383.w << 3u));
														let v3386 = max(max((bitcast<f32>(v3383.x) - v3293), ((v3293 - bitcast<f32>(v3384.x)) + 0f)), 0f);
														let v3387 = max(max((bitcast<f32>(v3383.y) - v3294), ((v3294 - bitcast<f32>(v3384.y)) + 0f)), 0f);
														let v3388 = max(max((bitcast<f32>(v3383.z) - v3295), ((v3295 - bitcast<f32>(v3384.z)) + 0f)), 0f);
														let v3389 = (((v3386 * v3386) + (v3387 * v3387)) + (v3388 * v3388));
														let v3390 = (v3382 <= v3389);
														let v3391 = select(v3382, v3389, v3390);
														let v3392 = select(v3385, v3378, v3390);
														let v3393 = select(v3389, v3382, v3390);
														var v3394 = f32();
														var v3395 = true;
														if (!(v3391 < v3297)) {
															v3394 = min(v3391, v3373);
															v3395 = false;
														}
														var v3396 = v3394;
														var v3397 = v3372;
														if v3395 {
															stack[v3372 * 2u] = select(v3378, v3385, v3390);
															stack[v3372 * 2u + 1u] = bitcast<u32>(v3391);
															v3396 = v3373;
															v3397 = (v3372 + 1u);
														}
														let v3398 = (v3393 < v3297);
														let v3399 = (v3392 & 7u);
														if (!(v3398 & (v3399 == 0u))) {
															v3366 = v3396;
															v3367 = v3397;
															v3368 = v3398;
															v3369 = v3399;
															v3370 = v3392;
															v3371 = v3393;
															break;
														}
														else {
															v3363 = v3397;
															v3364 = v3396;
															v3365 = v3392;
															continue;
														}
													}
													v3357 = v3371;
													v3358 = v3370;
													v3359 = v3366;
													v3360 = v3367;
													v3361 = v3368;
													v3362 = v3369;
												}
												var v3400 = f32();
												var v3401 = true;
												if (!v3361) {
													v3400 = min(v3357, v3359);
													v3401 = false;
												}
												var v3402 = v3347;
												var v3403 = v3348;
												var v3404 = v3349;
												var v3405 = v3350;
												var v3406 = v3400;
												if v3401 {
													var v3407 = v3350;
													var v3408 = v3349;
													var v3409 = v3348;
													var v3410 = v3347;
													if (v3362 != 0u) {
														let v3411 = (v3358 >> 3u);
														var v3412 = 0u;
														var v3413 = v3350;
														var v3414 = v3349;
														var v3415 = v3348;
														var v3416 = v3347;
														var v3417 = f32();
														var v3418 = u32();
														var v3419 = f32();
														var v3420 = u32();
														loop {
															let v3421 = v3412;
															let v3422 = v3413;
															let v3423 = v3414;
															let v3424 = v3415;
															let v3425 = v3416;
															let v3426 = (v3421 + v3411);
															let v3427 = v26 + v3426 * 27u;
															let v3428 = colliders_[v3427 + 4u];
															var v3429 = f32();
															var v3430 = u32();
															var v3431 = f32();
															var v3432 = true;
															if (v3428.x != 5u) {
																var v3433 = v3423;
																var v3434 = v3424;
																var v3435 = v3425;
																if v3333 {
																	let v3436 = colliders_[v3427 + 21u];
																	let v3437 = colliders_[v3427 + 22u];
																	let v3438 = (v3293 - bitcast<f32>(v3436.w));
																	let v3439 = (v3294 - bitcast<f32>(v3437.x));
																	let v3440 = (v3295 - bitcast<f32>(v3437.y));
																	let v3441 = colliders_[v3427 + 19u];
																	let v3442 = bitcast<f32>(v3441.z);
																	let v3443 = bitcast<f32>(v3441.w);
																	let v3444 = colliders_[v3427 + 20u];
																	let v3445 = bitcast<f32>(v3444.x);
																	let v3446 = (((v3438 * v3442) + (v3439 * v3443)) + (v3440 * v3445));
																	let v3447 = bitcast<f32>(v3444.y);
																	let v3448 = bitcast<f32>(v3444.z);
																	let v3449 = bitcast<f32>(v3444.w);
																	let v3450 = (((v3438 * v3447) + (v3439 * v3448)) + (v3440 * v3449));
																	let v3451 = bitcast<f32>(v3436.x);
																	let v3452 = bitcast<f32>(v3436.y);
																	let v3453 = bitcast<f32>(v3436.z);
																	let v3454 = (((v3438 * v3451) + (v3439 * v3452)) + (v3440 * v3453));
																	let v3455 = colliders_[v3427 + 4u];
																	let v3456 = bitcast<f32>(v3455.y);
																	let v3457 = bitcast<f32>(v3455.z);
																	let v3458 = bitcast<f32>(v3455.w);
																	var v3459 = f32();
																	var v3460 = f32();
																	var v3461 = f32();
																	var v3462 = f32();
																	var v3463 = false;
																	var v3464 = true;
																	if (i32(v3428.x) >= i32(2u)) {
																		var v3465 = f32();
																		var v3466 = f32();
																		var v3467 = f32();
																		var v3468 = f32();
																		var v3469 = false;
																		var v3470 = true;
																		if (i32(v3428.x) >= i32(3u)) {
																			var v3471 = f32();
																			var v3472 = f32();
																			var v3473 = f32();
																			var v3474 = f32();
																			var v3475 = true;
																			if (v3428.x == 3u) {
																				let v3476 = (v3450 - min(max(v3450, (v3456 - v3457)), (v3457 - v3456)));
																				let v3477 = sqrt(((v3454 * v3454) + ((v3446 * v3446) + (v3476 * v3476))));
																				let v3478 = (v3477 > 1e-12f);
																				let v3479 = (1f / v3477);
																				v3471 = select(0f, (v3454 * v3479), v3478);
																				v3472 = select(1f, (v3476 * v3479), v3478);
																				v3473 = select(0f, (v3446 * v3479), v3478);
																				v3474 = (v3477 - v3456);
																				v3475 = false;
																			}
																			v3465 = v3471;
																			v3466 = v3472;
																			v3467 = v3473;
																			v3468 = v3474;
																			v3469 = v3475;
																			v3470 = false;
																		}
																		var v3480 = v3465;
																		var v3481 = v3466;
																		var v3482 = v3467;
																		var v3483 = v3468;
																		if v3470 {
																			let v3484 = sqrt(((v3446 * v3446) + (v3454 * v3454)));
																			var v3485 = 1f;
																			var v3486 = 0f;
																			if (v3484 > 1e-12f) {
																				v3485 = (v3446 / v3484);
																				v3486 = (v3454 / v3484);
																			}
																			let v3487 = select(1f, (-1f), (v3450 < 0f));
																			let v3488 = (abs(v3484) - v3456);
																			let v3489 = (abs(v3450) - v3457);
																			let v3490 = max(v3488, 0f);
																			let v3491 = max(v3489, 0f);
																			let v3492 = sqrt(((v3491 * v3491) + (v3490 * v3490)));
																			var v3493 = f32();
																			var v3494 = f32();
																			var v3495 = f32();
																			var v3496 = true;
																			if (!(v3492 > 1e-12f)) {
																				var v3497 = v3487;
																				var v3498 = 0f;
																				var v3499 = v3489;
																				if ((!(v3489 >= (-1e+30f))) | (!(v3489 >= v3488))) {
																					let v3500 = (!(v3488 >= (-1e+30f)));
																					v3497 = 0f;
																					v3498 = select(1f, 0f, v3500);
																					v3499 = select(v3488, (-1e+30f), v3500);
																				}
																				v3493 = v3497;
																				v3494 = v3498;
																				v3495 = v3499;
																				v3496 = false;
																			}
																			var v3501 = v3495;
																			var v3502 = v3494;
																			var v3503 = v3493;
																			if v3496 {
																				let v3504 = (1f / v3492);
																				v3501 = v3492;
																				v3502 = (v3490 * v3504);
																				v3503 = ((v3487 * v3491) * v3504);
																			}
																			v3480 = ((v3486 * v3502) + 0f);
																			v3481 = ((v3502 * 0f) + v3503);
																			v3482 = ((v3485 * v3502) + 0f);
																			v3483 = v3501;
																		}
																		v3459 = v3480;
																		v3460 = v3481;
																		v3461 = v3482;
																		v3462 = v3483;
																		v3463 = v3469;
																		v3464 = false;
																	}
																	var v3505 = v3459;
																	var v3506 = v3460;
																	var v3507 = v3461;
																	var v3508 = v3462;
																	var v3509 = false;
																	var v3510 = v3463;
																	if v3464 {
																		var v3511 = f32();
																		var v3512 = f32();
																		var v3513 = f32();
																		var v3514 = f32();
																		var v3515 = true;
																		if (i32(v3428.x) >= i32(1u)) {
																			let v3516 = select(1f, (-1f), (v3446 < 0f));
																			let v3517 = select(1f, (-1f), (v3450 < 0f));
																			let v3518 = select(1f, (-1f), (v3454 < 0f));
																			let v3519 = (abs(v3446) - v3456);
																			let v3520 = (abs(v3450) - v3457);
																			let v3521 = (abs(v3454) - v3458);
																			let v3522 = max(v3519, 0f);
																			let v3523 = max(v3520, 0f);
																			let v3524 = max(v3521, 0f);
																			let v3525 = sqrt((((v3522 * v3522) + (v3523 * v3523)) + (v3524 * v3524)));
																			var v3526 = f32();
																			var v3527 = f32();
																			var v3528 = f32();
																			var v3529 = f32();
																			var v3530 = true;
																			if (!(v3525 > 1e-12f)) {
																				var v3531 = 0f;
																				var v3532 = v3517;
																				var v3533 = 0f;
																				var v3534 = v3520;
																				if select((!(v3520 >= v3521)), true, (!(v3520 >= v3519))) {
																					let v3535 = (!(v3519 >= v3521));
																					v3531 = select(0f, v3518, v3535);
																					v3532 = 0f;
																					v3533 = select(v3516, 0f, v3535);
																					v3534 = select(v3519, v3521, v3535);
																				}
																				v3526 = v3531;
																				v3527 = v3532;
																				v3528 = v3533;
																				v3529 = v3534;
																				v3530 = false;
																			}
																			var v3536 = v3526;
																			var v3537 = v3527;
																			var v3538 = v3528;
																			var v3539 = v3529;
																			if v3530 {
																				let v3540 = (1f / v3525);
																				v3536 = ((v3518 * v3524) * v3540);
																				v3537 = ((v3517 * v3523) * v3540);
																				v3538 = ((v3516 * v3522) * v3540);
																				v3539 = v3525;
																			}
																			v3511 = v3536;
																			v3512 = v3537;
																			v3513 = v3538;
																			v3514 = v3539;
																			v3515 = false;
																		}
																		var v3541 = false;
																		var v3542 = v3463;
																		if v3515 {
																			v3541 = true;
																			v3542 = (v3428.x != 0u);
																		}
																		v3505 = v3511;
																		v3506 = v3512;
																		v3507 = v3513;
																		v3508 = v3514;
																		v3509 = v3541;
																		v3510 = v3542;
																	}
																	var v3543 = v3505;
																	var v3544 = v3506;
																	var v3545 = v3507;
																	var v3546 = v3508;
																	var v3547 = v3509;
																	if v3510 {
																		v3543 = v3458;
																		v3544 = v3457;
																		v3545 = v3456;
																		v3546 = (((v3446 * v3456) + (v3450 * v3457)) + (v3454 * v3458));
																		v3547 = false;
																	}
																	var v3548 = v3546;
																	var v3549 = v3545;
																	var v3550 = v3544;
																	var v3551 = v3543;
																	if v3547 {
																		let v3552 = sqrt((((v3446 * v3446) + (v3450 * v3450)) + (v3454 * v3454)));
																		let v3553 = (v3552 > 1e-12f);
																		let v3554 = (1f / v3552);
																		v3548 = (v3552 - v3456);
																		v3549 = select(0f, (v3446 * v3554), v3553);
																		v3550 = select(1f, (v3450 * v3554), v3553);
																		v3551 = select(0f, (v3454 * v3554), v3553);
																	}
																	var v3555 = v3424;
																	if (v3548 < v3296) {
																		var v3556 = 0f;
																		var v3557 = 0f;
																		var v3558 = 0f;
																		if v3289 {
																			let v3559 = inverseSqrt(max(v3548, 1e-09f));
																			let v3560 = inverseSqrt(max((v3456 + v3548), 1e-09f));
																			var v3561 = false;
																			var v3562 = true;
																			if (i32(v3428.x) >= i32(4u)) {
																				v3561 = (v3428.x != 4u);
																				v3562 = false;
																			}
																			var v3563 = false;
																			var v3564 = v3561;
																			if v3562 {
																				v3563 = true;
																				v3564 = (v3428.x != 1u);
																			}
																			var v3565 = 0f;
																			var v3566 = 0f;
																			var v3567 = 0f;
																			var v3568 = v3563;
																			if v3564 {
																				let v3569 = (v3550 * 0f);
																				let v3570 = (v3569 - v3551);
																				let v3571 = ((v3551 * 0f) - (v3549 * 0f));
																				let v3572 = (v3549 - v3569);
																				let v3573 = inverseSqrt((((v3572 * v3572) + ((v3570 * v3570) + (v3571 * v3571))) + 1e-30f));
																				let v3574 = (v3570 * v3573);
																				let v3575 = (v3571 * v3573);
																				let v3576 = (v3572 * v3573);
																				var v3577 = f32();
																				var v3578 = f32();
																				var v3579 = f32();
																				var v3580 = true;
																				if (!((v3428.x != 0u) & (v3550 == 0f))) {
																					var v3581 = f32();
																					var v3582 = f32();
																					var v3583 = f32();
																					var v3584 = true;
																					if (v3428.x != 2u) {
																						v3581 = (v3551 * v3560);
																						v3582 = (v3550 * v3560);
																						v3583 = (v3549 * v3560);
																						v3584 = false;
																					}
																					var v3585 = v3581;
																					var v3586 = v3582;
																					var v3587 = v3583;
																					if v3584 {
																						v3585 = (v3559 * ((v3549 * v3575) - (v3550 * v3574)));
																						v3586 = (v3559 * ((v3551 * v3574) - (v3549 * v3576)));
																						v3587 = (v3559 * ((v3550 * v3576) - (v3551 * v3575)));
																					}
																					v3577 = v3585;
																					v3578 = v3586;
																					v3579 = v3587;
																					v3580 = false;
																				}
																				var v3588 = v3577;
																				var v3589 = v3578;
																				var v3590 = v3579;
																				if v3580 {
																					v3588 = (v3560 * v3576);
																					v3589 = (v3560 * v3575);
																					v3590 = (v3560 * v3574);
																				}
																				v3565 = v3588;
																				v3566 = v3589;
																				v3567 = v3590;
																				v3568 = false;
																			}
																			var v3591 = v3565;
																			var v3592 = v3566;
																			var v3593 = v3567;
																			if v3568 {
																				let v3594 = select(0f, 1f, (v3549 == 0f));
																				let v3595 = select(0f, 1f, (v3550 == 0f));
																				let v3596 = select(0f, 1f, (v3551 == 0f));
																				let v3597 = ((v3594 + v3595) + v3596);
																				var v3598 = f32();
																				var v3599 = f32();
																				var v3600 = f32();
																				var v3601 = true;
																				if (!(v3597 == 0f)) {
																					var v3602 = 0f;
																					var v3603 = 0f;
																					var v3604 = 0f;
																					if (v3597 == 1f) {
																						v3602 = (((v3549 * v3595) - (v3550 * v3594)) * v3559);
																						v3603 = (((v3551 * v3594) - (v3549 * v3596)) * v3559);
																						v3604 = (((v3550 * v3596) - (v3551 * v3595)) * v3559);
																					}
																					v3598 = v3602;
																					v3599 = v3603;
																					v3600 = v3604;
																					v3601 = false;
																				}
																				var v3605 = v3598;
																				var v3606 = v3599;
																				var v3607 = v3600;
																				if v3601 {
																					v3605 = (v3551 * v3559);
																					v3606 = (v3550 * v3559);
																					v3607 = (v3549 * v3559);
																				}
																				v3591 = v3605;
																				v3592 = v3606;
																				v3593 = v3607;
																			}
																			v3556 = v3591;
																			v3557 = v3592;
																			v3558 = v3593;
																		}
																		var v3608 = v3548;
																		var v3609 = true;
																		if v3289 {
																			let v3610 = colliders_[v3427 + 25u];
																			var v3611 = f32();
																			var v3612 = false;
																			if (!(bitcast<f32>(v3610.y) > 0f)) {
																				let v3613 = colliders_[v3427 + 26u];
																				let v3614 = (v136 * bitcast<f32>(v3613.y));
																				let v3615 = (v136 * bitcast<f32>(v3613.z));
																				let v3616 = (v136 * bitcast<f32>(v3613.w));
																				let v3617 = select((v3616 * 1e+06f), v3616, v137);
																				v3611 = (v3548 + (v104 * min((((((v3614 + v3615) + v3617) * 0.7853982f) / (((v3614 * v3617) + ((v3614 * v3615) + (v3615 * v3617))) + 1e-20f)) * 0.03f), 0.1f)));
																				v3612 = true;
																			}
																			v3608 = v3611;
																			v3609 = v3612;
																		}
																		var v3618 = v3424;
																		if v3609 {
																			let v3619 = (((v3442 * v3549) + (v3447 * v3550)) + (v3451 * v3551));
																			let v3620 = (((v3443 * v3549) + (v3448 * v3550)) + (v3452 * v3551));
																			let v3621 = (((v3445 * v3549) + (v3449 * v3550)) + (v3453 * v3551));
																			let v3622 = (((v3442 * v3558) + (v3447 * v3557)) + (v3451 * v3556));
																			let v3623 = (((v3443 * v3558) + (v3448 * v3557)) + (v3452 * v3556));
																			let v3624 = (((v3445 * v3558) + (v3449 * v3557)) + (v3453 * v3556));
																			var v3625 = 0u;
																			var v3626 = true;
																			if (v3424 != 0u) {
																				let v3627 = (v3619 * v3608);
																				let v3628 = (v3620 * v3608);
																				let v3629 = (v3621 * v3608);
																				let v3630 = (!(v3289 & (((v3624 * v3624) + ((v3622 * v3622) + (v3623 * v3623))) == 0f)));
																				var v3631 = 0u;
																				var v3632 = bool();
																				var v3633 = u32();
																				loop {
																					let v3634 = v3631;
																					let v3635 = v3634 * 2u;
																					let v3636 = stack[v3635 * 4u + 67u];
																					let v3637 = bitcast<f32>(v3636);
																					var v3638 = u32();
																					var v3639 = true;
																					var v3640 = v3634;
																					var v3641 = true;
																					if (v3637 <= v3608) {
																						let v3642 = stack[v3635 * 4u + 64u];
																						let v3643 = bitcast<f32>(v3642);
																						let v3644 = stack[v3635 * 4u + 65u];
																						let v3645 = bitcast<f32>(v3644);
																						let v3646 = stack[v3635 * 4u + 66u];
																						let v3647 = bitcast<f32>(v3646);
																						let v3648 = (((v3619 * v3643) + (v3620 * v3645)) + (v3621 * v3647));
																						var v3649 = bool();
																						var v3650 = false;
																						var v3651 = true;
																						if v3630 {
																							var v3652 = bool();
																							var v3653 = false;
																							if (!(v3289 & (v3648 > 0.48f))) {
																								v3652 = ((v3637 - ((v3629 * v3647) + ((v3627 * v3643) + (v3628 * v3645)))) <= (abs(v3637) * 0.3f));
																								v3653 = true;
																							}
																							v3649 = v3652;
																							v3650 = v3653;
																							v3651 = false;
																						}
																						var v3654 = v3649;
																						var v3655 = v3650;
																						if v3651 {
																							v3654 = (v3648 > 0.95f);
																							v3655 = true;
																						}
																						var v3656 = u32();
																						var v3657 = v3651;
																						var v3658 = true;
																						if v3655 {
																							var v3659 = u32();
																							var v3660 = false;
																							var v3661 = true;
																							if (!v3654) {
																								let v3662 = (v3634 + 1u);
																								v3659 = v3662;
																								v3660 = true;
																								v3661 = (v3662 == v3424);
																							}
																							v3656 = v3659;
																							v3657 = v3660;
																							v3658 = v3661;
																						}
																						v3638 = v3656;
																						v3639 = v3657;
																						v3640 = v3424;
																						v3641 = v3658;
																					}
																					if v3641 {
																						v3632 = v3639;
																						v3633 = v3640;
																						break;
																					}
																					else {
																						v3631 = v3638;
																						continue;
																					}
																				}
																				v3625 = v3633;
																				v3626 = v3632;
																			}
																			var v3663 = v3424;
																			if v3626 {
																				var v3664 = v3625;
																				var v3665 = v3426;
																				var v3666 = v3624;
																				var v3667 = v3623;
																				var v3668 = v3622;
																				var v3669 = v3608;
																				var v3670 = v3621;
																				var v3671 = v3620;
																				var v3672 = v3619;
																				if (v3625 < v3424) {
																					let v3673 = (abs(v3608) * 0.3f);
																					var v3674 = v3625;
																					var v3675 = v3625;
																					var v3676 = v3426;
																					var v3677 = v3624;
																					var v3678 = v3623;
																					var v3679 = v3622;
																					var v3680 = v3608;
																					var v3681 = v3621;
																					var v3682 = v3620;
																					var v3683 = v3619;
																					var v3684 = f32();
																					var v3685 = f32();
																					var v3686 = f32();
																					var v3687 = f32();
																					var v3688 = f32();
																					var v3689 = f32();
																					var v3690 = f32();
																					var v3691 = u32();
																					var v3692 = u32();
																					loop {
																						let v3693 = v3674;
																						let v3694 = v3675;
																						let v3695 = v3676;
																						let v3696 = v3677;
																						let v3697 = v3678;
																						let v3698 = v3679;
																						let v3699 = v3680;
																						let v3700 = v3681;
																						let v3701 = v3682;
																						let v3702 = v3683;
																						let v3703 = v3693 * 2u;
																						let v3704 = stack[v3703 * 4u + 64u];
																						let v3705 = bitcast<f32>(v3704);
																						let v3706 = stack[v3703 * 4u + 65u];
																						let v3707 = bitcast<f32>(v3706);
																						let v3708 = stack[v3703 * 4u + 66u];
																						let v3709 = bitcast<f32>(v3708);
																						let v3710 = stack[v3703 * 4u + 67u];
																						let v3711 = bitcast<f32>(v3710);
																						let v3712 = stack[v3703 * 4u + 68u];
																						let v3713 = bitcast<f32>(v3712);
																						let v3714 = stack[v3703 * 4u + 69u];
																						let v3715 = bitcast<f32>(v3714);
																						let v3716 = stack[v3703 * 4u + 70u];
																						let v3717 = bitcast<f32>(v3716);
																						let v3718 = stack[v3703 * 4u + 71u];
																						let v3719 = (((v3619 * v3705) + (v3620 * v3707)) + (v3621 * v3709));
																						var v3720 = false;
																						var v3721 = v3291;
																						if v3289 {
																							v3720 = true;
																							v3721 = (!((((v3713 * v3713) + (v3715 * v3715)) + (v3717 * v3717)) == 0f));
																						}
																						var v3722 = bool();
																						var v3723 = false;
																						var v3724 = v3720;
																						if v3721 {
																							var v3725 = bool();
																							var v3726 = false;
																							if (!(v3289 & (v3719 > 0.48f))) {
																								v3725 = ((v3608 - ((v3621 * (v3709 * v3711)) + ((v3619 * (v3705 * v3711)) + (v3620 * (v3707 * v3711))))) <= v3673);
																								v3726 = true;
																							}
																							v3722 = v3725;
																							v3723 = v3726;
																							v3724 = false;
																						}
																						var v3727 = v3722;
																						var v3728 = v3723;
																						if v3724 {
																							v3727 = (v3719 > 0.95f);
																							v3728 = true;
																						}
																						var v3729 = v3702;
																						var v3730 = v3701;
																						var v3731 = v3700;
																						var v3732 = v3699;
																						var v3733 = v3698;
																						var v3734 = v3697;
																						var v3735 = v3696;
																						var v3736 = v3695;
																						var v3737 = v3694;
																						if v3728 {
																							var v3738 = v3694;
																							var v3739 = v3695;
																							var v3740 = v3696;
																							var v3741 = v3697;
																							var v3742 = v3698;
																							var v3743 = v3699;
																							var v3744 = v3700;
																							var v3745 = v3701;
																							var v3746 = v3702;
																							if (!v3727) {
																								let v3747 = v3694 * 2u;
																								stack[v3747 * 4u + 64u] = bitcast<u32>(v3702);
																								stack[v3747 * 4u + 65u] = bitcast<u32>(v3701);
																								stack[v3747 * 4u + 66u] = bitcast<u32>(v3700);
																								stack[v3747 * 4u + 67u] = bitcast<u32>(v3699);
																								stack[v3747 * 4u + 68u] = bitcast<u32>(v3698);
																								stack[v3747 * 4u + 69u] = bitcast<u32>(v3697);
																								stack[v3747 * 4u + 70u] = bitcast<u32>(v3696);
																								stack[v3747 * 4u + 71u] = v3695;
																								v3738 = (v3694 + 1u);
																								v3739 = v3718;
																								v3740 = v3717;
																								v3741 = v3715;
																								v3742 = v3713;
																								v3743 = v3711;
																								v3744 = v3709;
																								v3745 = v3707;
																								v3746 = v3705;
																							}
																							v3729 = v3746;
																							v3730 = v3745;
																							v3731 = v3744;
																							v3732 = v3743;
																							v3733 = v3742;
																							v3734 = v3741;
																							v3735 = v3740;
																							v3736 = v3739;
																							v3737 = v3738;
																						}
																						let v3748 = (v3693 + 1u);
																						if (v3748 == v3424) {
																							v3684 = v3729;
																							v3685 = v3730;
																							v3686 = v3731;
																							v3687 = v3732;
																							v3688 = v3733;
																							v3689 = v3734;
																							v3690 = v3735;
																							v3691 = v3736;
																							v3692 = v3737;
																							break;
																						}
																						else {
																							v3674 = v3748;
																							v3675 = v3737;
																							v3676 = v3736;
																							v3677 = v3735;
																							v3678 = v3734;
																							v3679 = v3733;
																							v3680 = v3732;
																							v3681 = v3731;
																							v3682 = v3730;
																							v3683 = v3729;
																							continue;
																						}
																					}
																					v3664 = v3692;
																					v3665 = v3691;
																					v3666 = v3690;
																					v3667 = v3689;
																					v3668 = v3688;
																					v3669 = v3687;
																					v3670 = v3686;
																					v3671 = v3685;
																					v3672 = v3684;
																				}
																				var v3749 = v3664;
																				if (v3664 < 4u) {
																					let v3750 = v3664 * 2u;
																					stack[v3750 * 4u + 64u] = bitcast<u32>(v3672);
																					stack[v3750 * 4u + 65u] = bitcast<u32>(v3671);
																					stack[v3750 * 4u + 66u] = bitcast<u32>(v3670);
																					stack[v3750 * 4u + 67u] = bitcast<u32>(v3669);
																					stack[v3750 * 4u + 68u] = bitcast<u32>(v3668);
																					stack[v3750 * 4u + 69u] = bitcast<u32>(v3667);
																					stack[v3750 * 4u + 70u] = bitcast<u32>(v3666);
																					stack[v3750 * 4u + 71u] = v3665;
																					v3749 = (v3664 + 1u);
																				}
																				v3663 = v3749;
																			}
																			v3618 = v3663;
																		}
																		v3555 = v3618;
																	}
																	let v3751 = colliders_[v3427 + 22u];
																	let v3752 = colliders_[v3427 + 23u];
																	let v3753 = bitcast<f32>(v3752.y);
																	let v3754 = bitcast<f32>(v3752.z);
																	let v3755 = bitcast<f32>(v3752.w);
																	let v3756 = colliders_[v3427 + 21u];
																	let v3757 = (v3293 - bitcast<f32>(v3756.w));
																	let v3758 = (v3294 - bitcast<f32>(v3751.x));
																	let v3759 = (v3295 - bitcast<f32>(v3751.y));
																	let v3760 = (bitcast<f32>(v3751.z) + ((v3754 * v3759) - (v3755 * v3758)));
																	let v3761 = (bitcast<f32>(v3751.w) + ((v3755 * v3757) - (v3753 * v3759)));
																	let v3762 = (bitcast<f32>(v3752.x) + ((v3753 * v3758) - (v3754 * v3757)));
																	let v3763 = colliders_[v3427 + 2u];
																	let v3764 = (bitcast<f32>(v3763.z) + (sqrt(((v3762 * v3762) + ((v3760 * v3760) + (v3761 * v3761)))) * 2f));
																	let v3765 = colliders_[v3427 + 24u];
																	let v3766 = (v3548 - (v29 * v3764));
																	v3433 = min(v3423, v3766);
																	v3434 = v3555;
																	v3435 = min(v3425, (v3766 - select(3e+38f, (v138 * v3764), (v3765.w == 4294967295u))));
																}
																v3429 = v3433;
																v3430 = v3434;
																v3431 = v3435;
																v3432 = false;
															}
															var v3767 = v3431;
															var v3768 = v3430;
															var v3769 = v3429;
															var v3770 = v3422;
															if v3432 {
																let v3771 = (v3422 + 1u);
																let v3772 = (v3422 - v3317);
																if (v3772 < 8u) {
																	local0[v3772] = v3426;
																}
																v3767 = v3425;
																v3768 = v3424;
																v3769 = v3423;
																v3770 = v3771;
															}
															let v3773 = (v3421 + 1u);
															if (v3773 == v3362) {
																v3417 = v3767;
																v3418 = v3768;
																v3419 = v3769;
																v3420 = v3770;
																break;
															}
															else {
																v3412 = v3773;
																v3413 = v3770;
																v3414 = v3769;
																v3415 = v3768;
																v3416 = v3767;
																continue;
															}
														}
														v3407 = v3420;
														v3408 = v3419;
														v3409 = v3418;
														v3410 = v3417;
													}
													v3402 = v3410;
													v3403 = v3409;
													v3404 = v3408;
													v3405 = v3407;
													v3406 = v3359;
												}
												var v3774 = u32();
												var v3775 = u32();
												var v3776 = f32();
												var v3777 = true;
												if (v3360 != 0u) {
													let v3778 = (v3360 + 4294967295u);
													let v3779 = stack[v3778 * 2u];
													let v3780 = stack[v3778 * 2u + 1u];
													v3774 = v3778;
													v3775 = v3779;
													v3776 = bitcast<f32>(v3780);
													v3777 = false;
												}
												if v3777 {
													v3342 = v3402;
													v3343 = v3403;
													v3344 = v3404;
													v3345 = v3405;
													v3346 = v3406;
													break;
												}
												else {
													v3334 = v3402;
													v3335 = v3403;
													v3336 = v3404;
													v3337 = v3405;
													v3338 = v3776;
													v3339 = v3775;
													v3340 = v3406;
													v3341 = v3774;
													continue;
												}
											}
											v3323 = sqrt(v3346);
											v3324 = v3345;
											v3325 = v3344;
											v3326 = v3343;
											v3327 = v3342;
										}
										v3318 = v3327;
										v3319 = v3326;
										v3320 = v3325;
										v3321 = v3324;
										v3322 = v3323;
									}
									var v3781 = v3320;
									var v3782 = v3319;
									var v3783 = v3318;
									if (v3321 != v3317) {
										let v3784 = min(max((v3321 + v3313), 1u), 8u);
										var v3785 = 0u;
										var v3786 = v3320;
										var v3787 = v3319;
										var v3788 = v3318;
										var v3789 = f32();
										var v3790 = f32();
										var v3791 = u32();
										loop {
											let v3792 = v3785;
											let v3793 = v3786;
											let v3794 = v3787;
											let v3795 = v3788;
											let v3796 = local0[v3792];
											let v3797 = v26 + v3796 * 27u;
											let v3798 = colliders_[v3797 + 21u];
											let v3799 = colliders_[v3797 + 22u];
											let v3800 = colliders_[v3797 + 19u];
											let v3801 = bitcast<f32>(v3800.z);
											let v3802 = bitcast<f32>(v3800.w);
											let v3803 = colliders_[v3797 + 20u];
											let v3804 = bitcast<f32>(v3803.x);
											let v3805 = bitcast<f32>(v3803.y);
											let v3806 = bitcast<f32>(v3803.z);
											let v3807 = bitcast<f32>(v3803.w);
											let v3808 = bitcast<f32>(v3798.x);
											let v3809 = bitcast<f32>(v3798.y);
											let v3810 = bitcast<f32>(v3798.z);
											let v3811 = colliders_[v3797 + 5u];
											let v3812 = bitcast<f32>(v3811.x);
											let v3813 = bitcast<f32>(v3811.y);
											let v3814 = bitcast<f32>(v3811.z);
											let v3815 = bitcast<f32>(v3811.w);
											let v3816 = colliders_[v3797 + 6u];
											let v3817 = bitcast<f32>(v3816.x);
											let v3818 = bitcast<f32>(v3816.y);
											let v3819 = bitcast<f32>(v3816.z);
											let v3820 = bitcast<f32>(v3816.w);
											let v3821 = colliders_[v3797 + 7u];
											let v3822 = bitcast<f32>(v3821.x);
											let v3823 = colliders_[v3797 + 2u];
											let v3824 = bitcast<f32>(v3821.y);
											let v3825 = bitcast<f32>(v3821.z);
											let v3826 = bitcast<f32>(v3821.w);
											let v3827 = colliders_[v3797 + 8u];
											let v3828 = bitcast<f32>(v3827.x);
											let v3829 = bitcast<f32>(v3827.y);
											let v3830 = bitcast<f32>(v3827.z);
											let v3831 = bitcast<f32>(v3827.w);
											let v3832 = colliders_[v3797 + 9u];
											let v3833 = bitcast<f32>(v3832.x);
											let v3834 = bitcast<f32>(v3832.y);
											let v3835 = bitcast<f32>(v3832.z);
											let v3836 = bitcast<f32>(v3832.w);
											let v3837 = colliders_[v3797 + 10u];
											let v3838 = bitcast<f32>(v3837.x);
											let v3839 = (v3293 - bitcast<f32>(v3798.w));
											let v3840 = (v3294 - bitcast<f32>(v3799.x));
											let v3841 = (v3295 - bitcast<f32>(v3799.y));
											let v3842 = (((v3839 * v3801) + (v3840 * v3802)) + (v3841 * v3804));
											let v3843 = (((v3839 * v3805) + (v3840 * v3806)) + (v3841 * v3807));
											let v3844 = (((v3839 * v3808) + (v3840 * v3809)) + (v3841 * v3810));
											let v3845 = select(0f, (bitcast<f32>(v3823.w) + 0f), (bitcast<f32>(v3823.z) > 0f));
											let v3846 = (((v3842 * v3824) + (v3843 * v3828)) + (v3844 * v3831));
											let v3847 = (((v3842 * v3825) + (v3843 * v3829)) + (v3844 * v3833));
											let v3848 = (((v3842 * v3826) + (v3843 * v3830)) + (v3844 * v3834));
											let v3849 = colliders_[v3797 + 3u];
											let v3850 = colliders_[v3797];
											let v3851 = v3850.x + (v3849.x * u32(min(max((bitcast<f32>(v3849.y) * v3845), 0f), 7f))) * 2u;
											let v3852 = pool_[v3851 * 4u];
											let v3853 = pool_[v3851 * 4u + 1u];
											let v3854 = pool_[v3851 * 4u + 2u];
											let v3855 = pool_[v3851 * 4u + 3u];
											let v3856 = pool_[v3851 * 4u + 4u];
											let v3857 = pool_[v3851 * 4u + 5u];
											let v3858 = pool_[v3851 * 4u + 6u];
											let v3859 = pool_[v3851 * 4u + 7u];
											let v3860 = (v3835 * max(max((bitcast<f32>(v3852) - v3846), ((v3846 - bitcast<f32>(v3856)) + 0f)), 0f));
											let v3861 = (v3836 * max(max((bitcast<f32>(v3853) - v3847), ((v3847 - bitcast<f32>(v3857)) + 0f)), 0f));
											let v3862 = (v3838 * max(max((bitcast<f32>(v3854) - v3848), ((v3848 - bitcast<f32>(v3858)) + 0f)), 0f));
											let v3863 = (!(v3845 == 0f));
											let v3864 = (!((((v3819 * ((v3813 * v3818) - (v3814 * v3817))) + (((v3814 * v3815) - (v3812 * v3818)) * v3820)) + (((v3812 * v3817) - (v3813 * v3815)) * v3822)) > 0f));
											var v3865 = 0f;
											var v3866 = false;
											var v3867 = 0u;
											var v3868 = false;
											var v3869 = 0f;
											var v3870 = 0f;
											var v3871 = 0f;
											var v3872 = v3297;
											var v3873 = false;
											var v3874 = (((v3860 * v3860) + (v3861 * v3861)) + (v3862 * v3862));
											var v3875 = (v3859 | (v3855 << 3u));
											var v3876 = 3e+38f;
											var v3877 = 0u;
											var v3878 = f32();
											var v3879 = bool();
											var v3880 = u32();
											var v3881 = bool();
											var v3882 = f32();
											var v3883 = f32();
											var v3884 = f32();
											var v3885 = f32();
											var v3886 = bool();
											var v3887 = f32();
											var v3888 = bool();
											loop {
												let v3889 = v3865;
												let v3890 = v3866;
												let v3891 = v3867;
												let v3892 = v3868;
												let v3893 = v3869;
												let v3894 = v3870;
												let v3895 = v3871;
												let v3896 = v3872;
												let v3897 = v3873;
												let v3898 = v3874;
												let v3899 = v3875;
												let v3900 = v3876;
												let v3901 = v3877;
												let v3902 = (v3898 < v3896);
												let v3903 = (v3899 & 7u);
												var v3904 = v3898;
												var v3905 = v3899;
												var v3906 = v3900;
												var v3907 = v3901;
												var v3908 = v3902;
												var v3909 = v3903;
												if (v3902 & (v3903 == 0u)) {
													var v3910 = v3901;
													var v3911 = v3900;
													var v3912 = v3899;
													var v3913 = f32();
													var v3914 = u32();
													var v3915 = bool();
													var v3916 = u32();
													var v3917 = u32();
													var v3918 = f32();
													loop {
														let v3919 = v3910;
														let v3920 = v3911;
														let v3921 = v3912;
														let v3922 = v3851 + (v3921 >> 3u) * 2u;
														let v3923 = pool_[v3922 * 4u];
														let v3924 = pool_[v3922 * 4u + 1u];
														let v3925 = pool_[v3922 * 4u + 2u];
														let v3926 = pool_[v3922 * 4u + 3u];
														let v3927 = pool_[v3922 * 4u + 4u];
														let v3928 = pool_[v3922 * 4u + 5u];
														let v3929 = pool_[v3922 * 4u + 6u];
														let v3930 = pool_[v3922 * 4u + 7u];
														let v3931 = (v3930 | (v3926 << 3u));
														let v3932 = (v3835 * max(max((bitcast<f32>(v3923) - v3846), ((v3846 - bitcast<f32>(v3927)) + 0f)), 0f));
														let v3933 = (v3836 * max(max((bitcast<f32>(v3924) - v3847), ((v3847 - bitcast<f32>(v3928)) + 0f)), 0f));
														let v3934 = (v3838 * max(max((bitcast<f32>(v3925) - v3848), ((v3848 - bitcast<f32>(v3929)) + 0f)), 0f));
														let v3935 = (((v3932 * v3932) + (v3933 * v3933)) + (v3934 * v3934));
														let v3936 = pool_[v3922 * 4u + 8u];
														let v3937 = pool_[v3922 * 4u + 9u];
														let v3938 = pool_[v3922 * 4u + 10u];
														let v3939 = pool_[v3922 * 4u + 11u];
														let v3940 = pool_[v3922 * 4u + 12u];
														let v3941 = pool_[v3922 * 4u + 13u];
														let v3942 = pool_[v3922 * 4u + 14u];
														let v3943 = pool_[v3922 * 4u + 15u];
														let v3944 = (v3943 | (v3939 << 3u));
														let v3945 = (v3835 * max(max((bitcast<f32>(v3936) - v3846), ((v3846 - bitcast<f32>(v3940)) + 0f)), 0f));
														let v3946 = (v3836 * max(max((bitcast<f32>(v3937) - v3847), ((v3847 - bitcast<f32>(v3941)) + 0f)), 0f));
														let v3947 = (v3838 * max(max((bitcast<f32>(v3938) - v3848), ((v3848 - bitcast<f32>(v3942)) + 0f)), 0f));
														let v3948 = (((v3945 * v3945) + (v3946 * v3946)) + (v3947 * v3947));
														let v3949 = (v3935 <= v3948);
														let v3950 = select(v3935, v3948, v3949);
														let v3951 = select(v3944, v3931, v3949);
														let v3952 = select(v3948, v3935, v3949);
														var v3953 = f32();
														var v3954 = true;
														if (!(v3950 < v3896)) {
															v3953 = min(v3950, v3920);
															v3954 = false;
														}
														var v3955 = v3953;
														var v3956 = v3919;
														if v3954 {
															stack[v3919 * 2u] = select(v3931, v3944, v3949);
															stack[v3919 * 2u + 1u] = bitcast<u32>(v3950);
															v3955 = v3920;
															v3956 = (v3919 + 1u);
														}
														let v3957 = (v3952 < v3896);
														let v3958 = (v3951 & 7u);
														if (!(v3957 & (v3958 == 0u))) {
															v3913 = v3955;
															v3914 = v3956;
															v3915 = v3957;
															v3916 = v3958;
															v3917 = v3951;
															v3918 = v3952;
															break;
														}
														else {
															v3910 = v3956;
															v3911 = v3955;
															v3912 = v3951;
															continue;
														}
													}
													v3904 = v3918;
													v3905 = v3917;
													v3906 = v3913;
													v3907 = v3914;
													v3908 = v3915;
													v3909 = v3916;
												}
												var v3959 = f32();
												var v3960 = true;
												if (!v3908) {
													v3959 = min(v3904, v3906);
													v3960 = false;
												}
												var v3961 = v3889;
												var v3962 = v3890;
												var v3963 = v3891;
												var v3964 = v3892;
												var v3965 = v3893;
												var v3966 = v3894;
												var v3967 = v3895;
												var v3968 = v3896;
												var v3969 = v3897;
												var v3970 = v3959;
												if v3960 {
													var v3971 = v3897;
													var v3972 = v3896;
													var v3973 = v3895;
													var v3974 = v3894;
													var v3975 = v3893;
													var v3976 = v3892;
													var v3977 = v3891;
													var v3978 = v3890;
													var v3979 = v3889;
													if (v3909 != 0u) {
														let v3980 = (v3905 >> 3u);
														let v3981 = colliders_[v3797];
														var v3982 = 0u;
														var v3983 = v3896;
														var v3984 = v3895;
														var v3985 = v3894;
														var v3986 = v3893;
														var v3987 = v3892;
														var v3988 = v3891;
														var v3989 = v3890;
														var v3990 = v3889;
														var v3991 = f32();
														var v3992 = bool();
														var v3993 = u32();
														var v3994 = bool();
														var v3995 = f32();
														var v3996 = f32();
														var v3997 = f32();
														var v3998 = f32();
														loop {
															let v3999 = v3982;
															let v4000 = v3983;
															let v4001 = v3984;
															let v4002 = v3985;
															let v4003 = v3986;
															let v4004 = v3987;
															let v4005 = v3988;
															let v4006 = v3989;
															let v4007 = v3990;
															let v4008 = (v3999 + v3980);
															let v4009 = (v4008 * 3u);
															let v4010 = v3981.z + v4009;
															let v4011 = pool_[v4010 * 4u];
															let v4012 = bitcast<f32>(v4011);
															let v4013 = pool_[v4010 * 4u + 1u];
															let v4014 = bitcast<f32>(v4013);
															let v4015 = pool_[v4010 * 4u + 2u];
															let v4016 = bitcast<f32>(v4015);
															let v4017 = pool_[v4010 * 4u + 4u];
															let v4018 = bitcast<f32>(v4017);
															let v4019 = pool_[v4010 * 4u + 5u];
															let v4020 = bitcast<f32>(v4019);
															let v4021 = pool_[v4010 * 4u + 6u];
															let v4022 = bitcast<f32>(v4021);
															let v4023 = pool_[v4010 * 4u + 8u];
															let v4024 = bitcast<f32>(v4023);
															let v4025 = pool_[v4010 * 4u + 9u];
															let v4026 = bitcast<f32>(v4025);
															let v4027 = pool_[v4010 * 4u + 10u];
															let v4028 = bitcast<f32>(v4027);
															var v4029 = v4012;
															var v4030 = v4014;
															var v4031 = v4016;
															var v4032 = v4018;
															var v4033 = v4020;
															var v4034 = v4022;
															var v4035 = v4024;
															var v4036 = v4026;
															var v4037 = v4028;
															if v3863 {
																let v4038 = colliders_[v3797 + 2u];
																let v4039 = v4038.x + v4009;
																let v4040 = pool_[v4039 * 4u];
																let v4041 = pool_[v4039 * 4u + 1u];
																let v4042 = pool_[v4039 * 4u + 2u];
																let v4043 = pool_[v4039 * 4u + 4u];
																let v4044 = pool_[v4039 * 4u + 5u];
																let v4045 = pool_[v4039 * 4u + 6u];
																let v4046 = pool_[v4039 * 4u + 8u];
																let v4047 = pool_[v4039 * 4u + 9u];
																let v4048 = pool_[v4039 * 4u + 10u];
																v4029 = (v4012 - (v3845 * bitcast<f32>(v4040)));
																v4030 = (v4014 - (v3845 * bitcast<f32>(v4041)));
																v4031 = (v4016 - (v3845 * bitcast<f32>(v4042)));
																v4032 = (v4018 - (v3845 * bitcast<f32>(v4043)));
																v4033 = (v4020 - (v3845 * bitcast<f32>(v4044)));
																v4034 = (v4022 - (v3845 * bitcast<f32>(v4045)));
																v4035 = (v4024 - (v3845 * bitcast<f32>(v4046)));
																v4036 = (v4026 - (v3845 * bitcast<f32>(v4047)));
																v4037 = (v4028 - (v3845 * bitcast<f32>(v4048)));
															}
															let v4049 = (v4029 - v3846);
															let v4050 = (v4030 - v3847);
															let v4051 = (v4031 - v3848);
															let v4052 = (v4032 - v3846);
															let v4053 = (v4033 - v3847);
															let v4054 = (v4034 - v3848);
															let v4055 = (v4035 - v3846);
															let v4056 = (v4036 - v3847);
															let v4057 = (v4037 - v3848);
															let v4058 = (v3835 * max(max(min(min(v4049, v4052), v4055), (0f - max(max(v4049, v4052), v4055))), 0f));
															let v4059 = (v3836 * max(max(min(min(v4050, v4053), v4056), (0f - max(max(v4050, v4053), v4056))), 0f));
															let v4060 = (v3838 * max(max(min(min(v4051, v4054), v4057), (0f - max(max(v4051, v4054), v4057))), 0f));
															var v4061 = v4007;
															var v4062 = v4006;
															var v4063 = v4005;
															var v4064 = v4004;
															var v4065 = v4003;
															var v4066 = v4002;
															var v4067 = v4001;
															var v4068 = v4000;
															if (!((((v4058 * v4058) + (v4059 * v4059)) + (v4060 * v4060)) >= v4000)) {
																let v4069 = (((v3812 * v4049) + (v3815 * v4050)) + (v3819 * v4051));
																let v4070 = (((v3813 * v4049) + (v3817 * v4050)) + (v3820 * v4051));
																let v4071 = (((v3814 * v4049) + (v3818 * v4050)) + (v3822 * v4051));
																let v4072 = (((v3812 * v4052) + (v3815 * v4053)) + (v3819 * v4054));
																let v4073 = (((v3813 * v4052) + (v3817 * v4053)) + (v3820 * v4054));
																let v4074 = (((v3814 * v4052) + (v3818 * v4053)) + (v3822 * v4054));
																let v4075 = (((v3812 * v4055) + (v3815 * v4056)) + (v3819 * v4057));
																let v4076 = (((v3813 * v4055) + (v3817 * v4056)) + (v3820 * v4057));
																let v4077 = (((v3814 * v4055) + (v3818 * v4056)) + (v3822 * v4057));
																let v4078 = (v4072 - v4069);
																let v4079 = (v4073 - v4070);
																let v4080 = (v4074 - v4071);
																let v4081 = (v4075 - v4072);
																let v4082 = (v4076 - v4073);
																let v4083 = (v4077 - v4074);
																let v4084 = (v4069 - v4075);
																let v4085 = (v4070 - v4076);
																let v4086 = (v4071 - v4077);
																let v4087 = ((v4079 * v4083) - (v4080 * v4082));
																let v4088 = ((v4080 * v4081) - (v4078 * v4083));
																let v4089 = ((v4078 * v4082) - (v4079 * v4081));
																let v4090 = inverseSqrt((((v4089 * v4089) + ((v4087 * v4087) + (v4088 * v4088))) + 1e-30f));
																let v4091 = (v4087 * v4090);
																let v4092 = (v4088 * v4090);
																let v4093 = (v4089 * v4090);
																let v4094 = ((v4071 * v4093) + ((v4069 * v4091) + (v4070 * v4092)));
																let v4095 = (-v4094);
																var v4096 = v4000;
																var v4097 = v4001;
																var v4098 = v4002;
																var v4099 = v4003;
																var v4100 = v4004;
																var v4101 = v4005;
																var v4102 = v4006;
																var v4103 = v4007;
																if (!((v4094 * v4094) >= v4000)) {
																	let v4104 = ((((((v4069 * v4079) - (v4070 * v4078)) * v4093) + ((((v4070 * v4080) - (v4071 * v4079)) * v4091) + (((v4071 * v4078) - (v4069 * v4080)) * v4092))) > 0f) & (((((v4072 * v4082) - (v4073 * v4081)) * v4093) + ((((v4073 * v4083) - (v4074 * v4082)) * v4091) + (((v4074 * v4081) - (v4072 * v4083)) * v4092))) > 0f));
																	let v4105 = ((((((v4075 * v4085) - (v4076 * v4084)) * v4093) + ((((v4076 * v4086) - (v4077 * v4085)) * v4091) + (((v4077 * v4084) - (v4075 * v4086)) * v4092))) > 0f) & v4104);
																	var v4106 = f32();
																	var v4107 = f32();
																	var v4108 = f32();
																	var v4109 = false;
																	var v4110 = true;
																	if (!v4105) {
																		let v4111 = min(max(((-((v4071 * v4080) + ((v4069 * v4078) + (v4070 * v4079)))) / (((v4080 * v4080) + ((v4078 * v4078) + (v4079 * v4079))) + 1e-36f)), 0f), 1f);
																		let v4112 = (v4069 + (v4078 * v4111));
																		let v4113 = (v4070 + (v4079 * v4111));
																		let v4114 = (v4071 + (v4080 * v4111));
																		let v4115 = min(max(((-((v4074 * v4083) + ((v4072 * v4081) + (v4073 * v4082)))) / (((v4083 * v4083) + ((v4081 * v4081) + (v4082 * v4082))) + 1e-36f)), 0f), 1f);
																		let v4116 = (v4072 + (v4081 * v4115));
																		let v4117 = (v4073 + (v4082 * v4115));
																		let v4118 = (v4074 + (v4083 * v4115));
																		let v4119 = (((v4114 * v4114) + ((v4112 * v4112) + (v4113 * v4113))) < ((v4118 * v4118) + ((v4116 * v4116) + (v4117 * v4117))));
																		let v4120 = select(v4116, v4112, v4119);
																		let v4121 = select(v4117, v4113, v4119);
																		let v4122 = select(v4118, v4114, v4119);
																		let v4123 = min(max(((-((v4077 * v4086) + ((v4075 * v4084) + (v4076 * v4085)))) / (((v4086 * v4086) + ((v4084 * v4084) + (v4085 * v4085))) + 1e-36f)), 0f), 1f);
																		let v4124 = (v4075 + (v4084 * v4123));
																		let v4125 = (v4076 + (v4085 * v4123));
																		let v4126 = (v4077 + (v4086 * v4123));
																		let v4127 = (((v4122 * v4122) + ((v4120 * v4120) + (v4121 * v4121))) < ((v4126 * v4126) + ((v4124 * v4124) + (v4125 * v4125))));
																		let v4128 = select(v4124, v4120, v4127);
																		let v4129 = select(v4125, v4121, v4127);
																		let v4130 = select(v4126, v4122, v4127);
																		v4106 = (-v4130);
																		v4107 = (-v4129);
																		v4108 = (-v4128);
																		v4109 = (((v4130 * v4130) + ((v4128 * v4128) + (v4129 * v4129))) < v4000);
																		v4110 = false;
																	}
																	var v4131 = v4106;
																	var v4132 = v4107;
																	var v4133 = v4108;
																	var v4134 = v4109;
																	if v4110 {
																		v4131 = (v4093 * v4095);
																		v4132 = (v4092 * v4095);
																		v4133 = (v4091 * v4095);
																		v4134 = true;
																	}
																	var v4135 = v4000;
																	var v4136 = v4001;
																	var v4137 = v4002;
																	var v4138 = v4003;
																	var v4139 = v4004;
																	var v4140 = v4005;
																	var v4141 = v4006;
																	var v4142 = v4007;
																	if v4134 {
																		let v4143 = (((v4091 * v4133) + (v4092 * v4132)) + (v4093 * v4131));
																		let v4144 = (((v4133 * v4133) + (v4132 * v4132)) + (v4131 * v4131));
																		let v4145 = (v4144 > 1e-24f);
																		let v4146 = select(v4091, v4133, v4145);
																		let v4147 = select(v4092, v4132, v4145);
																		let v4148 = select(v4093, v4131, v4145);
																		let v4149 = (v4143 * v4143);
																		let v4150 = (v4149 < (v4144 * 0.9999f));
																		var v4151 = 0f;
																		if (v4149 > (v4144 * 0.9f)) {
																			let v4152 = v4010 + u32((v3864 != (!(v4143 > 0f))));
																			let v4153 = pool_[v4152 * 4u + 3u];
																			v4151 = bitcast<f32>(v4153);
																		}
																		v4135 = v4144;
																		v4136 = v4146;
																		v4137 = v4147;
																		v4138 = v4148;
																		v4139 = true;
																		v4140 = v4008;
																		v4141 = v4150;
																		v4142 = v4151;
																	}
																	v4096 = v4135;
																	v4097 = v4136;
																	v4098 = v4137;
																	v4099 = v4138;
																	v4100 = v4139;
																	v4101 = v4140;
																	v4102 = v4141;
																	v4103 = v4142;
																}
																v4061 = v4103;
																v4062 = v4102;
																v4063 = v4101;
																v4064 = v4100;
																v4065 = v4099;
																v4066 = v4098;
																v4067 = v4097;
																v4068 = v4096;
															}
															let v4154 = (v3999 + 1u);
															if (v4154 == v3909) {
																v3991 = v4061;
																v3992 = v4062;
																v3993 = v4063;
																v3994 = v4064;
																v3995 = v4065;
																v3996 = v4066;
																v3997 = v4067;
																v3998 = v4068;
																break;
															}
															else {
																v3982 = v4154;
																v3983 = v4068;
																v3984 = v4067;
																v3985 = v4066;
																v3986 = v4065;
																v3987 = v4064;
																v3988 = v4063;
																v3989 = v4062;
																v3990 = v4061;
																continue;
															}
														}
														v3971 = true;
														v3972 = v3998;
														v3973 = v3997;
														v3974 = v3996;
														v3975 = v3995;
														v3976 = v3994;
														v3977 = v3993;
														v3978 = v3992;
														v3979 = v3991;
													}
													v3961 = v3979;
													v3962 = v3978;
													v3963 = v3977;
													v3964 = v3976;
													v3965 = v3975;
													v3966 = v3974;
													v3967 = v3973;
													v3968 = v3972;
													v3969 = v3971;
													v3970 = v3906;
												}
												let v4155 = (!v3962);
												var v4156 = u32();
												var v4157 = u32();
												var v4158 = f32();
												var v4159 = true;
												if (v3907 != 0u) {
													let v4160 = (v3907 + 4294967295u);
													let v4161 = stack[v4160 * 2u];
													let v4162 = stack[v4160 * 2u + 1u];
													v4156 = v4160;
													v4157 = v4161;
													v4158 = bitcast<f32>(v4162);
													v4159 = false;
												}
												if v4159 {
													v3878 = v3961;
													v3879 = v3962;
													v3880 = v3963;
													v3881 = v3964;
													v3882 = v3965;
													v3883 = v3966;
													v3884 = v3967;
													v3885 = v3968;
													v3886 = v3969;
													v3887 = v3970;
													v3888 = v4155;
													break;
												}
												else {
													v3865 = v3961;
													v3866 = v3962;
													v3867 = v3963;
													v3868 = v3964;
													v3869 = v3965;
													v3870 = v3966;
													v3871 = v3967;
													v3872 = v3968;
													v3873 = v3969;
													v3874 = v4158;
													v3875 = v4157;
													v3876 = v3970;
													v3877 = v4156;
													continue;
												}
											}
											let v4163 = select(select(max(sqrt(v3887), v3296), v3296, v3886), sqrt(v3885), v3881);
											let v4164 = inverseSqrt((((v3882 * v3882) + ((v3883 * v3883) + (v3884 * v3884))) + 1e-30f));
											let v4165 = (v3884 * v4164);
											let v4166 = (v3883 * v4164);
											let v4167 = (v3882 * v4164);
											let v4168 = min(min(v3835, v3836), v3838);
											let v4169 = max(max((((v3812 * v3812) + (v3813 * v3813)) + (v3814 * v3814)), (((v3815 * v3815) + (v3817 * v3817)) + (v3818 * v3818))), (((v3819 * v3819) + (v3820 * v3820)) + (v3822 * v3822)));
											let v4170 = select(0f, v4168, ((v4168 * v4168) > (v4169 * 0.6f)));
											let v4171 = (v4170 * v3878);
											var v4172 = v3794;
											if (v4163 < v3296) {
												var v4173 = u32();
												var v4174 = f32();
												var v4175 = f32();
												var v4176 = f32();
												var v4177 = f32();
												var v4178 = f32();
												var v4179 = f32();
												var v4180 = f32();
												var v4181 = u32();
												var v4182 = u32();
												var v4183 = false;
												var v4184 = true;
												if v3291 {
													let v4185 = ((v3808 * v4167) + ((v3801 * v4165) + (v3805 * v4166)));
													let v4186 = ((v3809 * v4167) + ((v3802 * v4165) + (v3806 * v4166)));
													let v4187 = ((v3810 * v4167) + ((v3804 * v4165) + (v3807 * v4166)));
													let v4188 = (((v3801 * 0f) + (v3805 * 0f)) + (v3808 * 0f));
													let v4189 = (((v3802 * 0f) + (v3806 * 0f)) + (v3809 * 0f));
													let v4190 = (((v3804 * 0f) + (v3807 * 0f)) + (v3810 * 0f));
													let v4191 = ((v3880 << 12u) | v3796);
													var v4192 = 0u;
													var v4193 = true;
													if (v3794 != 0u) {
														let v4194 = (v4163 * v4185);
														let v4195 = (v4163 * v4186);
														let v4196 = (v4163 * v4187);
														var v4197 = 0u;
														var v4198 = bool();
														var v4199 = u32();
														loop {
															let v4200 = v4197;
															let v4201 = v4200 * 2u;
															let v4202 = stack[v4201 * 4u + 67u];
															let v4203 = bitcast<f32>(v4202);
															var v4204 = u32();
															var v4205 = true;
															var v4206 = v4200;
															var v4207 = true;
															if (v4203 <= v4163) {
																let v4208 = stack[v4201 * 4u + 64u];
																let v4209 = stack[v4201 * 4u + 65u];
																let v4210 = stack[v4201 * 4u + 66u];
																var v4211 = u32();
																var v4212 = false;
																var v4213 = true;
																if (!((v4203 - ((v4196 * bitcast<f32>(v4210)) + ((v4194 * bitcast<f32>(v4208)) + (v4195 * bitcast<f32>(v4209))))) <= (abs(v4203) * 0.3f))) {
																	let v4214 = (v4200 + 1u);
																	v4211 = v4214;
																	v4212 = true;
																	v4213 = (v4214 == v3794);
																}
																v4204 = v4211;
																v4205 = v4212;
																v4206 = v3794;
																v4207 = v4213;
															}
															if v4207 {
																v4198 = v4205;
																v4199 = v4206;
																break;
															}
															else {
																v4197 = v4204;
																continue;
															}
														}
														v4192 = v4199;
														v4193 = v4198;
													}
													var v4215 = u32();
													var v4216 = f32();
													var v4217 = f32();
													var v4218 = f32();
													var v4219 = f32();
													var v4220 = f32();
													var v4221 = f32();
													var v4222 = f32();
													var v4223 = u32();
													var v4224 = v3794;
													var v4225 = false;
													if v4193 {
														var v4226 = v4192;
														var v4227 = v4191;
														var v4228 = v4190;
														var v4229 = v4189;
														var v4230 = v4188;
														var v4231 = v4163;
														var v4232 = v4187;
														var v4233 = v4186;
														var v4234 = v4185;
														if (v4192 < v3794) {
															let v4235 = (abs(v4163) * 0.3f);
															var v4236 = v4192;
															var v4237 = v4192;
															var v4238 = v4191;
															var v4239 = v4190;
															var v4240 = v4189;
															var v4241 = v4188;
															var v4242 = v4163;
															var v4243 = v4187;
															var v4244 = v4186;
															var v4245 = v4185;
															var v4246 = f32();
															var v4247 = f32();
															var v4248 = f32();
															var v4249 = f32();
															var v4250 = f32();
															var v4251 = f32();
															var v4252 = f32();
															var v4253 = u32();
															var v4254 = u32();
															loop {
																let v4255 = v4236;
																let v4256 = v4237;
																let v4257 = v4238;
																let v4258 = v4239;
																let v4259 = v4240;
																let v4260 = v4241;
																let v4261 = v4242;
																let v4262 = v4243;
																let v4263 = v4244;
																let v4264 = v4245;
																let v4265 = v4255 * 2u;
																let v4266 = stack[v4265 * 4u + 64u];
																let v4267 = bitcast<f32>(v4266);
																let v4268 = stack[v4265 * 4u + 65u];
																let v4269 = bitcast<f32>(v4268);
																let v4270 = stack[v4265 * 4u + 66u];
																let v4271 = bitcast<f32>(v4270);
																let v4272 = stack[v4265 * 4u + 67u];
																let v4273 = bitcast<f32>(v4272);
																var v4274 = v4264;
																var v4275 = v4263;
																var v4276 = v4262;
																var v4277 = v4261;
																var v4278 = v4260;
																var v4279 = v4259;
																var v4280 = v4258;
																var v4281 = v4257;
																var v4282 = v4256;
																if (!((v4163 - ((v4187 * (v4271 * v4273)) + ((v4185 * (v4267 * v4273)) + (v4186 * (v4269 * v4273))))) <= v4235)) {
																	let v4283 = stack[v4265 * 4u + 71u];
																	let v4284 = stack[v4265 * 4u + 70u];
																	let v4285 = stack[v4265 * 4u + 69u];
																	let v4286 = stack[v4265 * 4u + 68u];
																	let v4287 = v4256 * 2u;
																	stack[v4287 * 4u + 64u] = bitcast<u32>(v4264);
																	stack[v4287 * 4u + 65u] = bitcast<u32>(v4263);
																	stack[v4287 * 4u + 66u] = bitcast<u32>(v4262);
																	stack[v4287 * 4u + 67u] = bitcast<u32>(v4261);
																	stack[v4287 * 4u + 68u] = bitcast<u32>(v4260);
																	stack[v4287 * 4u + 69u] = bitcast<u32>(v4259);
																	stack[v4287 * 4u + 70u] = bitcast<u32>(v4258);
																	stack[v4287 * 4u + 71u] = v4257;
																	v4274 = v4267;
																	v4275 = v4269;
																	v4276 = v4271;
																	v4277 = v4273;
																	v4278 = bitcast<f32>(v4286);
																	v4279 = bitcast<f32>(v4285);
																	v4280 = bitcast<f32>(v4284);
																	v4281 = v4283;
																	v4282 = (v4256 + 1u);
																}
																let v4288 = (v4255 + 1u);
																if (v4288 == v3794) {
																	v4246 = v4274;
																	v4247 = v4275;
																	v4248 = v4276;
																	v4249 = v4277;
																	v4250 = v4278;
																	v4251 = v4279;
																	v4252 = v4280;
																	v4253 = v4281;
																	v4254 = v4282;
																	break;
																}
																else {
																	v4236 = v4288;
																	v4237 = v4282;
																	v4238 = v4281;
																	v4239 = v4280;
																	v4240 = v4279;
																	v4241 = v4278;
																	v4242 = v4277;
																	v4243 = v4276;
																	v4244 = v4275;
																	v4245 = v4274;
																	continue;
																}
															}
															v4226 = v4254;
															v4227 = v4253;
															v4228 = v4252;
															v4229 = v4251;
															v4230 = v4250;
															v4231 = v4249;
															v4232 = v4248;
															v4233 = v4247;
															v4234 = v4246;
														}
														v4215 = v4227;
														v4216 = v4228;
														v4217 = v4229;
														v4218 = v4230;
														v4219 = v4231;
														v4220 = v4232;
														v4221 = v4233;
														v4222 = v4234;
														v4223 = v4226;
														v4224 = v4226;
														v4225 = (v4226 < 4u);
													}
													v4173 = v4215;
													v4174 = v4216;
													v4175 = v4217;
													v4176 = v4218;
													v4177 = v4219;
													v4178 = v4220;
													v4179 = v4221;
													v4180 = v4222;
													v4181 = v4223;
													v4182 = v4224;
													v4183 = v4225;
													v4184 = false;
												}
												var v4289 = v4173;
												var v4290 = v4174;
												var v4291 = v4175;
												var v4292 = v4176;
												var v4293 = v4177;
												var v4294 = v4178;
												var v4295 = v4179;
												var v4296 = v4180;
												var v4297 = v4181;
												var v4298 = v4182;
												var v4299 = v4183;
												if v4184 {
													let v4300 = colliders_[v3797 + 1u];
													let v4301 = (v3880 * 3u);
													let v4302 = v4300.x * 4u + v4301;
													let v4303 = pool_[v4302];
													let v4304 = pool_[v4302 + 1u];
													let v4305 = pool_[v4302 + 2u];
													let v4306 = ((v4304 | v4303) | v4305);
													var v4307 = v4167;
													var v4308 = v4166;
													var v4309 = v4165;
													var v4310 = v4163;
													if ((v4306 & 1073741823u) != 0u) {
														let v4311 = colliders_[v3797];
														let v4312 = (v3844 - (v4163 * v4167));
														let v4313 = (v3843 - (v4163 * v4166));
														let v4314 = (v3842 - (v4163 * v4165));
														let v4315 = v4311.z + v4301;
														let v4316 = pool_[v4315 * 4u];
														let v4317 = bitcast<f32>(v4316);
														let v4318 = pool_[v4315 * 4u + 1u];
														let v4319 = bitcast<f32>(v4318);
														let v4320 = pool_[v4315 * 4u + 2u];
														let v4321 = bitcast<f32>(v4320);
														let v4322 = ((((v3812 * v4317) + (v3815 * v4319)) + (v3819 * v4321)) - v4314);
														let v4323 = ((((v3813 * v4317) + (v3817 * v4319)) + (v3820 * v4321)) - v4313);
														let v4324 = ((((v3814 * v4317) + (v3818 * v4319)) + (v3822 * v4321)) - v4312);
														stack[0u] = bitcast<u32>(v4322);
														stack[1u] = bitcast<u32>(v4323);
														stack[2u] = bitcast<u32>(v4324);
														let v4325 = pool_[v4315 * 4u + 4u];
														let v4326 = bitcast<f32>(v4325);
														let v4327 = pool_[v4315 * 4u + 5u];
														let v4328 = bitcast<f32>(v4327);
														let v4329 = pool_[v4315 * 4u + 6u];
														let v4330 = bitcast<f32>(v4329);
														let v4331 = ((((v3812 * v4326) + (v3815 * v4328)) + (v3819 * v4330)) - v4314);
														let v4332 = ((((v3813 * v4326) + (v3817 * v4328)) + (v3820 * v4330)) - v4313);
														let v4333 = ((((v3814 * v4326) + (v3818 * v4328)) + (v3822 * v4330)) - v4312);
														stack[3u] = bitcast<u32>(v4331);
														stack[4u] = bitcast<u32>(v4332);
														stack[5u] = bitcast<u32>(v4333);
														let v4334 = pool_[v4315 * 4u + 8u];
														let v4335 = bitcast<f32>(v4334);
														let v4336 = pool_[v4315 * 4u + 9u];
														let v4337 = bitcast<f32>(v4336);
														let v4338 = pool_[v4315 * 4u + 10u];
														let v4339 = bitcast<f32>(v4338);
														let v4340 = ((((v3812 * v4335) + (v3815 * v4337)) + (v3819 * v4339)) - v4314);
														let v4341 = ((((v3813 * v4335) + (v3817 * v4337)) + (v3820 * v4339)) - v4313);
														let v4342 = ((((v3814 * v4335) + (v3818 * v4337)) + (v3822 * v4339)) - v4312);
														stack[6u] = bitcast<u32>(v4340);
														stack[7u] = bitcast<u32>(v4341);
														stack[8u] = bitcast<u32>(v4342);
														let v4343 = (v4331 - v4322);
														let v4344 = (v4332 - v4323);
														let v4345 = (v4333 - v4324);
														let v4346 = (v4340 - v4322);
														let v4347 = (v4341 - v4323);
														let v4348 = (v4342 - v4324);
														let v4349 = ((v4344 * v4348) - (v4345 * v4347));
														let v4350 = ((v4345 * v4346) - (v4343 * v4348));
														let v4351 = ((v4343 * v4347) - (v4344 * v4346));
														var v4352 = 1f;
														if v3879 {
															let v4353 = inverseSqrt((((v4351 * v4351) + ((v4349 * v4349) + (v4350 * v4350))) + 1e-30f));
															v4352 = ((v4167 * (v4351 * v4353)) + ((v4165 * (v4349 * v4353)) + (v4166 * (v4350 * v4353))));
														}
														var v4354 = v4165;
														var v4355 = v4166;
														var v4356 = v4167;
														if v3879 {
															let v4357 = inverseSqrt((((v4351 * v4351) + ((v4349 * v4349) + (v4350 * v4350))) + 1e-30f));
															let v4358 = select(1f, (-1f), (v4352 < 0f));
															v4354 = (v4358 * (v4349 * v4357));
															v4355 = (v4358 * (v4350 * v4357));
															v4356 = (v4358 * (v4351 * v4357));
														}
														let v4359 = (((v3812 * v4354) + (v3813 * v4355)) + (v3814 * v4356));
														let v4360 = (((v3815 * v4354) + (v3817 * v4355)) + (v3818 * v4356));
														let v4361 = (((v3819 * v4354) + (v3820 * v4355)) + (v3822 * v4356));
														let v4362 = (v4326 - v4317);
														let v4363 = (v4328 - v4319);
														let v4364 = (v4330 - v4321);
														let v4365 = (v4335 - v4317);
														let v4366 = (v4337 - v4319);
														let v4367 = (v4339 - v4321);
														let v4368 = sqrt(((v4361 * v4361) + ((v4359 * v4359) + (v4360 * v4360))));
														let v4369 = select(v4368, (-v4368), (((((v4362 * v4366) - (v4363 * v4365)) * v4361) + ((((v4363 * v4367) - (v4364 * v4366)) * v4359) + (((v4364 * v4365) - (v4362 * v4367)) * v4360))) < 0f));
														let v4370 = (v4369 * 0.001953125f);
														let v4371 = (!(v4170 == 0f));
														let v4372 = (1f / (((v4349 * v4354) + (v4350 * v4355)) + (v4351 * v4356)));
														var v4373 = 0u;
														var v4374 = f32();
														var v4375 = f32();
														var v4376 = f32();
														var v4377 = f32();
														var v4378 = f32();
														var v4379 = f32();
														var v4380 = f32();
														var v4381 = f32();
														var v4382 = u32();
														loop {
															let v4383 = v4373;
															let v4384 = v4374;
															let v4385 = v4375;
															let v4386 = v4376;
															let v4387 = v4377;
															var v4388 = u32();
															var v4389 = v4387;
															var v4390 = v4386;
															var v4391 = v4385;
															var v4392 = v4384;
															var v4393 = true;
															if (v4383 != 3u) {
																let v4394 = (v4383 + 1u);
																let v4395 = v4302 + v4383;
																let v4396 = pool_[v4395];
																let v4397 = f32(i32(u32(i32((v4396 << 22u)) >> 22u)));
																let v4398 = f32(i32(u32(i32((v4396 << 12u)) >> 22u)));
																let v4399 = f32(i32(u32(i32((v4396 << 2u)) >> 22u)));
																let v4400 = (v4370 * ((v3826 * v4399) + ((v3824 * v4397) + (v3825 * v4398))));
																let v4401 = (v4370 * ((v3830 * v4399) + ((v3828 * v4397) + (v3829 * v4398))));
																let v4402 = (v4370 * ((v3834 * v4399) + ((v3831 * v4397) + (v3833 * v4398))));
																let v4403 = v4383 * 3u;
																stack[v4403 + 9u] = bitcast<u32>(v4400);
																stack[v4403 + 10u] = bitcast<u32>(v4401);
																stack[v4403 + 11u] = bitcast<u32>(v4402);
																let v4404 = (v4371 | (!(((v4402 * v4402) + ((v4400 * v4400) + (v4401 * v4401))) > 0.09f)));
																let v4405 = (!v4404);
																var v4406 = v4163;
																var v4407 = v4165;
																var v4408 = v4166;
																var v4409 = v4167;
																if v4404 {
																	let v4410 = ((v4383 + 2u) % 3u) * 3u;
																	let v4411 = stack[v4410];
																	let v4412 = stack[v4410 + 1u];
																	let v4413 = stack[v4410 + 2u];
																	let v4414 = select(v4394, 0u, (v4394 == 3u)) * 3u;
																	let v4415 = stack[v4414];
																	let v4416 = bitcast<f32>(v4415);
																	let v4417 = stack[v4414 + 1u];
																	let v4418 = bitcast<f32>(v4417);
																	let v4419 = stack[v4414 + 2u];
																	let v4420 = bitcast<f32>(v4419);
																	let v4421 = (bitcast<f32>(v4411) - v4416);
																	let v4422 = (bitcast<f32>(v4412) - v4418);
																	let v4423 = (bitcast<f32>(v4413) - v4420);
																	let v4424 = (v4372 * ((v4355 * v4423) - (v4356 * v4422)));
																	let v4425 = (v4372 * ((v4356 * v4421) - (v4354 * v4423)));
																	let v4426 = (v4372 * ((v4354 * v4422) - (v4355 * v4421)));
																	let v4427 = v4383 * 3u;
																	stack[v4427 + 18u] = bitcast<u32>(v4424);
																	stack[v4427 + 19u] = bitcast<u32>(v4425);
																	stack[v4427 + 20u] = bitcast<u32>(v4426);
																	local2[v4383] = bitcast<u32>((-((v4420 * v4426) + ((v4416 * v4424) + (v4418 * v4425)))));
																	v4406 = v4384;
																	v4407 = v4385;
																	v4408 = v4386;
																	v4409 = v4387;
																}
																v4388 = v4394;
																v4389 = v4409;
																v4390 = v4408;
																v4391 = v4407;
																v4392 = v4406;
																v4393 = v4405;
															}
															if v4393 {
																v4378 = v4389;
																v4379 = v4390;
																v4380 = v4391;
																v4381 = v4392;
																v4382 = v4383;
																break;
															}
															else {
																v4373 = v4388;
																v4374 = v4392;
																v4375 = v4391;
																v4376 = v4390;
																v4377 = v4389;
																continue;
															}
														}
														var v4428 = v4378;
														var v4429 = v4379;
														var v4430 = v4380;
														var v4431 = v4381;
														if (v4382 > 2u) {
															var v4432 = 0u;
															var v4433 = 0f;
															var v4434 = 0f;
															var v4435 = 0f;
															var v4436 = 0f;
															var v4437 = f32();
															var v4438 = f32();
															var v4439 = f32();
															var v4440 = f32();
															loop {
																let v4441 = v4432;
																let v4442 = v4433;
																let v4443 = v4434;
																let v4444 = v4435;
																let v4445 = v4436;
																let v4446 = (v4441 + 1u);
																let v4447 = (v4446 == 3u);
																let v4448 = select(v4446, 0u, v4447);
																let v4449 = v4441 * 3u;
																let v4450 = stack[v4449];
																let v4451 = stack[v4449 + 1u];
																let v4452 = stack[v4449 + 2u];
																let v4453 = v4448 * 3u;
																let v4454 = stack[v4453];
																let v4455 = stack[v4453 + 1u];
																let v4456 = stack[v4453 + 2u];
																let v4457 = (bitcast<f32>(v4450) - bitcast<f32>(v4454));
																let v4458 = (bitcast<f32>(v4451) - bitcast<f32>(v4455));
																let v4459 = (bitcast<f32>(v4452) - bitcast<f32>(v4456));
																let v4460 = v4441 * 3u;
																let v4461 = stack[v4460 + 9u];
																let v4462 = stack[v4460 + 10u];
																let v4463 = stack[v4460 + 11u];
																let v4464 = v4448 * 3u;
																let v4465 = stack[v4464 + 9u];
																let v4466 = stack[v4464 + 10u];
																let v4467 = stack[v4464 + 11u];
																let v4468 = (((v4457 * (bitcast<f32>(v4461) - bitcast<f32>(v4465))) + (v4458 * (bitcast<f32>(v4462) - bitcast<f32>(v4466)))) + (v4459 * (bitcast<f32>(v4463) - bitcast<f32>(v4467))));
																let v4469 = ((v4468 * 0.5f) * min(max((4f - ((abs(v4468) * 4f) / (sqrt((((v4457 * v4457) + (v4458 * v4458)) + (v4459 * v4459))) * 0.7f))), 0f), 1f));
																let v4470 = local2[v4441];
																let v4471 = bitcast<f32>(v4470);
																let v4472 = local2[v4448];
																let v4473 = bitcast<f32>(v4472);
																let v4474 = (v4442 + ((v4471 * v4473) * v4469));
																let v4475 = v4441 * 3u;
																let v4476 = stack[v4475 + 18u];
																let v4477 = stack[v4475 + 19u];
																let v4478 = stack[v4475 + 20u];
																let v4479 = v4448 * 3u;
																let v4480 = stack[v4479 + 18u];
																let v4481 = stack[v4479 + 19u];
																let v4482 = stack[v4479 + 20u];
																let v4483 = (v4443 + (((v4473 * bitcast<f32>(v4476)) + (v4471 * bitcast<f32>(v4480))) * v4469));
																let v4484 = (v4444 + (((v4473 * bitcast<f32>(v4477)) + (v4471 * bitcast<f32>(v4481))) * v4469));
																let v4485 = (v4445 + (((v4473 * bitcast<f32>(v4478)) + (v4471 * bitcast<f32>(v4482))) * v4469));
																if v4447 {
																	v4437 = v4474;
																	v4438 = v4483;
																	v4439 = v4484;
																	v4440 = v4485;
																	break;
																}
																else {
																	v4432 = v4446;
																	v4433 = v4474;
																	v4434 = v4483;
																	v4435 = v4484;
																	v4436 = v4485;
																	continue;
																}
															}
															var v4486 = v4167;
															var v4487 = v4166;
															var v4488 = v4165;
															var v4489 = v4163;
															if (!(v4437 >= 0f)) {
																let v4490 = min(max((((v4437 * 2f) / v139) + 2f), 0f), 1f);
																let v4491 = ((v4356 * v4440) + ((v4355 * v4439) + (v4354 * v4438)));
																let v4492 = (v4354 - ((v4438 - (v4354 * v4491)) * v4490));
																let v4493 = (v4355 - ((v4439 - (v4355 * v4491)) * v4490));
																let v4494 = (v4356 - ((v4440 - (v4356 * v4491)) * v4490));
																let v4495 = inverseSqrt((((v4494 * v4494) + ((v4492 * v4492) + (v4493 * v4493))) + 1e-30f));
																v4486 = (v4494 * v4495);
																v4487 = (v4493 * v4495);
																v4488 = (v4492 * v4495);
																v4489 = (v4163 + (abs(v4352) * min((-v4437), v139)));
															}
															v4428 = v4486;
															v4429 = v4487;
															v4430 = v4488;
															v4431 = v4489;
														}
														v4307 = v4428;
														v4308 = v4429;
														v4309 = v4430;
														v4310 = v4431;
													}
													var v4496 = u32();
													var v4497 = f32();
													var v4498 = f32();
													var v4499 = f32();
													var v4500 = f32();
													var v4501 = f32();
													var v4502 = f32();
													var v4503 = f32();
													var v4504 = u32();
													var v4505 = u32();
													var v4506 = v4183;
													var v4507 = true;
													if v3888 {
														let v4508 = colliders_[v3797];
														let v4509 = v4508.z + v4301;
														let v4510 = ((v3814 * v4167) + ((v3812 * v4165) + (v3813 * v4166)));
														let v4511 = ((v3818 * v4167) + ((v3815 * v4165) + (v3817 * v4166)));
														let v4512 = ((v3822 * v4167) + ((v3819 * v4165) + (v3820 * v4166)));
														let v4513 = pool_[v4509 * 4u];
														let v4514 = bitcast<f32>(v4513);
														let v4515 = pool_[v4509 * 4u + 1u];
														let v4516 = bitcast<f32>(v4515);
														let v4517 = pool_[v4509 * 4u + 2u];
														let v4518 = bitcast<f32>(v4517);
														let v4519 = pool_[v4509 * 4u + 4u];
														let v4520 = pool_[v4509 * 4u + 5u];
														let v4521 = pool_[v4509 * 4u + 6u];
														let v4522 = (bitcast<f32>(v4519) - v4514);
														let v4523 = (bitcast<f32>(v4520) - v4516);
														let v4524 = (bitcast<f32>(v4521) - v4518);
														let v4525 = pool_[v4509 * 4u + 8u];
														let v4526 = pool_[v4509 * 4u + 9u];
														let v4527 = pool_[v4509 * 4u + 10u];
														let v4528 = (bitcast<f32>(v4525) - v4514);
														let v4529 = (bitcast<f32>(v4526) - v4516);
														let v4530 = (bitcast<f32>(v4527) - v4518);
														let v4531 = (((v4512 * ((v4522 * v4529) - (v4523 * v4528))) + ((v4510 * ((v4523 * v4530) - (v4524 * v4529))) + (v4511 * ((v4524 * v4528) - (v4522 * v4530))))) < 0f);
														var v4532 = 0f;
														var v4533 = 0u;
														var v4534 = f32();
														loop {
															let v4535 = v4532;
															let v4536 = v4533;
															let v4537 = (v4536 + v4301);
															let v4538 = (v4536 + 1u);
															let v4539 = (v4538 == 3u);
															let v4540 = (select(v4538, 0u, v4539) + v4301);
															let v4541 = v4508.z + v4540;
															let v4542 = pool_[v4541 * 4u];
															let v4543 = pool_[v4541 * 4u + 1u];
															let v4544 = pool_[v4541 * 4u + 2u];
															let v4545 = v4508.z + v4537;
															let v4546 = pool_[v4545 * 4u];
															let v4547 = pool_[v4545 * 4u + 1u];
															let v4548 = pool_[v4545 * 4u + 2u];
															let v4549 = (bitcast<f32>(v4542) - bitcast<f32>(v4546));
															let v4550 = (bitcast<f32>(v4543) - bitcast<f32>(v4547));
															let v4551 = (bitcast<f32>(v4544) - bitcast<f32>(v4548));
															let v4552 = v4300.x * 4u + v4537;
															let v4553 = pool_[v4552];
															let v4554 = v4300.x * 4u + v4540;
															let v4555 = pool_[v4554];
															let v4556 = ((v4549 * f32(i32((u32(i32((v4553 << 22u)) >> 22u) - u32(i32((v4555 << 22u)) >> 22u))))) + (v4550 * f32(i32((u32(i32((v4553 << 12u)) >> 22u) - u32(i32((v4555 << 12u)) >> 22u))))));
															let v4557 = ((v4551 * f32(i32((u32(i32((v4553 << 2u)) >> 22u) - u32(i32((v4555 << 2u)) >> 22u))))) + v4556);
															let v4558 = max(v4535, (select(v4557, (-v4557), v4531) / (((((v4549 * v4549) + (v4550 * v4550)) + (v4551 * v4551)) * 512f) + 1e-36f)));
															if v4539 {
																v4534 = v4558;
																break;
															}
															else {
																v4532 = v4558;
																v4533 = v4538;
																continue;
															}
														}
														let v4559 = colliders_[v3797 + 25u];
														var v4560 = u32();
														var v4561 = f32();
														var v4562 = f32();
														var v4563 = f32();
														var v4564 = f32();
														var v4565 = f32();
														var v4566 = f32();
														var v4567 = f32();
														var v4568 = u32();
														var v4569 = v3794;
														var v4570 = v4183;
														if (!(bitcast<f32>(v4559.y) > 0f)) {
															let v4571 = (v4534 / sqrt(((v4512 * v4512) + ((v4510 * v4510) + (v4511 * v4511)))));
															let v4572 = select(0f, (-sqrt(v4571)), ((v104 * v4571) > 0.25f));
															let v4573 = (v4167 * v4572);
															let v4574 = (v4166 * v4572);
															let v4575 = (v4165 * v4572);
															let v4576 = colliders_[v3797 + 26u];
															let v4577 = (v136 * bitcast<f32>(v4576.y));
															let v4578 = (v136 * bitcast<f32>(v4576.z));
															let v4579 = (v136 * bitcast<f32>(v4576.w));
															let v4580 = select((v4579 * 1e+06f), v4579, v137);
															let v4581 = (v4310 + (v104 * min((((((v4577 + v4578) + v4580) * 0.7853982f) / (((v4577 * v4580) + ((v4577 * v4578) + (v4578 * v4580))) + 1e-20f)) * 0.03f), 0.1f)));
															let v4582 = (((v3801 * v4309) + (v3805 * v4308)) + (v3808 * v4307));
															let v4583 = (((v3802 * v4309) + (v3806 * v4308)) + (v3809 * v4307));
															let v4584 = (((v3804 * v4309) + (v3807 * v4308)) + (v3810 * v4307));
															let v4585 = ((v3808 * v4573) + ((v3801 * v4575) + (v3805 * v4574)));
															let v4586 = ((v3809 * v4573) + ((v3802 * v4575) + (v3806 * v4574)));
															let v4587 = ((v3810 * v4573) + ((v3804 * v4575) + (v3807 * v4574)));
															let v4588 = ((v3880 << 12u) | v3796);
															var v4589 = 0u;
															var v4590 = true;
															if (v3794 != 0u) {
																let v4591 = (!(((v4587 * v4587) + ((v4585 * v4585) + (v4586 * v4586))) == 0f));
																let v4592 = (v4582 * v4581);
																let v4593 = (v4583 * v4581);
																let v4594 = (v4584 * v4581);
																var v4595 = 0u;
																var v4596 = bool();
																var v4597 = u32();
																loop {
																	let v4598 = v4595;
																	let v4599 = v4598 * 2u;
																	let v4600 = stack[v4599 * 4u + 67u];
																	let v4601 = bitcast<f32>(v4600);
																	var v4602 = u32();
																	var v4603 = true;
																	var v4604 = v4598;
																	var v4605 = true;
																	if (v4601 <= v4581) {
																		let v4606 = stack[v4599 * 4u + 64u];
																		let v4607 = bitcast<f32>(v4606);
																		let v4608 = stack[v4599 * 4u + 65u];
																		let v4609 = bitcast<f32>(v4608);
																		let v4610 = stack[v4599 * 4u + 66u];
																		let v4611 = bitcast<f32>(v4610);
																		let v4612 = (((v4582 * v4607) + (v4583 * v4609)) + (v4584 * v4611));
																		var v4613 = bool();
																		var v4614 = false;
																		var v4615 = true;
																		if v4591 {
																			var v4616 = bool();
																			var v4617 = false;
																			if (!(v4612 > 0.48f)) {
																				v4616 = ((v4601 - ((v4594 * v4611) + ((v4592 * v4607) + (v4593 * v4609)))) <= (abs(v4601) * 0.3f));
																				v4617 = true;
																			}
																			v4613 = v4616;
																			v4614 = v4617;
																			v4615 = false;
																		}
																		var v4618 = v4613;
																		var v4619 = v4614;
																		if v4615 {
																			v4618 = (v4612 > 0.95f);
																			v4619 = true;
																		}
																		var v4620 = u32();
																		var v4621 = v4615;
																		var v4622 = true;
																		if v4619 {
																			var v4623 = u32();
																			var v4624 = false;
																			var v4625 = true;
																			if (!v4618) {
																				let v4626 = (v4598 + 1u);
																				v4623 = v4626;
																				v4624 = true;
																				v4625 = (v4626 == v3794);
																			}
																			v4620 = v4623;
																			v4621 = v4624;
																			v4622 = v4625;
																		}
																		v4602 = v4620;
																		v4603 = v4621;
																		v4604 = v3794;
																		v4605 = v4622;
																	}
																	if v4605 {
																		v4596 = v4603;
																		v4597 = v4604;
																		break;
																	}
																	else {
																		v4595 = v4602;
																		continue;
																	}
																}
																v4589 = v4597;
																v4590 = v4596;
															}
															var v4627 = u32();
															var v4628 = f32();
															var v4629 = f32();
															var v4630 = f32();
															var v4631 = f32();
															var v4632 = f32();
															var v4633 = f32();
															var v4634 = f32();
															var v4635 = u32();
															var v4636 = v3794;
															var v4637 = v4183;
															if v4590 {
																var v4638 = v4589;
																var v4639 = v4588;
																var v4640 = v4587;
																var v4641 = v4586;
																var v4642 = v4585;
																var v4643 = v4581;
																var v4644 = v4584;
																var v4645 = v4583;
																var v4646 = v4582;
																if (v4589 < v3794) {
																	let v4647 = (abs(v4581) * 0.3f);
																	var v4648 = v4589;
																	var v4649 = v4589;
																	var v4650 = v4588;
																	var v4651 = v4587;
																	var v4652 = v4586;
																	var v4653 = v4585;
																	var v4654 = v4581;
																	var v4655 = v4584;
																	var v4656 = v4583;
																	var v4657 = v4582;
																	var v4658 = f32();
																	var v4659 = f32();
																	var v4660 = f32();
																	var v4661 = f32();
																	var v4662 = f32();
																	var v4663 = f32();
																	var v4664 = f32();
																	var v4665 = u32();
																	var v4666 = u32();
																	loop {
																		let v4667 = v4648;
																		let v4668 = v4649;
																		let v4669 = v4650;
																		let v4670 = v4651;
																		let v4671 = v4652;
																		let v4672 = v4653;
																		let v4673 = v4654;
																		let v4674 = v4655;
																		let v4675 = v4656;
																		let v4676 = v4657;
																		let v4677 = v4667 * 2u;
																		let v4678 = stack[v4677 * 4u + 64u];
																		let v4679 = bitcast<f32>(v4678);
																		let v4680 = stack[v4677 * 4u + 65u];
																		let v4681 = bitcast<f32>(v4680);
																		let v4682 = stack[v4677 * 4u + 66u];
																		let v4683 = bitcast<f32>(v4682);
																		let v4684 = stack[v4677 * 4u + 67u];
																		let v4685 = bitcast<f32>(v4684);
																		let v4686 = stack[v4677 * 4u + 68u];
																		let v4687 = bitcast<f32>(v4686);
																		let v4688 = stack[v4677 * 4u + 69u];
																		let v4689 = bitcast<f32>(v4688);
																		let v4690 = stack[v4677 * 4u + 70u];
																		let v4691 = bitcast<f32>(v4690);
																		let v4692 = stack[v4677 * 4u + 71u];
																		let v4693 = (((v4582 * v4679) + (v4583 * v4681)) + (v4584 * v4683));
																		var v4694 = bool();
																		var v4695 = false;
																		var v4696 = true;
																		if (!((((v4687 * v4687) + (v4689 * v4689)) + (v4691 * v4691)) == 0f)) {
																			var v4697 = bool();
																			var v4698 = false;
																			if (!(v4693 > 0.48f)) {
																				v4697 = ((v4581 - ((v4584 * (v4683 * v4685)) + ((v4582 * (v4679 * v4685)) + (v4583 * (v4681 * v4685))))) <= v4647);
																				v4698 = true;
																			}
																			v4694 = v4697;
																			v4695 = v4698;
																			v4696 = false;
																		}
																		var v4699 = v4694;
																		var v4700 = v4695;
																		if v4696 {
																			v4699 = (v4693 > 0.95f);
																			v4700 = true;
																		}
																		var v4701 = v4676;
																		var v4702 = v4675;
																		var v4703 = v4674;
																		var v4704 = v4673;
																		var v4705 = v4672;
																		var v4706 = v4671;
																		var v4707 = v4670;
																		var v4708 = v4669;
																		var v4709 = v4668;
																		if v4700 {
																			var v4710 = v4668;
																			var v4711 = v4669;
																			var v4712 = v4670;
																			var v4713 = v4671;
																			var v4714 = v4672;
																			var v4715 = v4673;
																			var v4716 = v4674;
																			var v4717 = v4675;
																			var v4718 = v4676;
																			if (!v4699) {
																				let v4719 = v4668 * 2u;
																				stack[v4719 * 4u + 64u] = bitcast<u32>(v4676);
																				stack[v4719 * 4u + 65u] = bitcast<u32>(v4675);
																				stack[v4719 * 4u + 66u] = bitcast<u32>(v4674);
																				stack[v4719 * 4u + 67u] = bitcast<u32>(v4673);
																				stack[v4719 * 4u + 68u] = bitcast<u32>(v4672);
																				stack[v4719 * 4u + 69u] = bitcast<u32>(v4671);
																				stack[v4719 * 4u + 70u] = bitcast<u32>(v4670);
																				stack[v4719 * 4u + 71u] = v4669;
																				v4710 = (v4668 + 1u);
																				v4711 = v4692;
																				v4712 = v4691;
																				v4713 = v4689;
																				v4714 = v4687;
																				v4715 = v4685;
																				v4716 = v4683;
																				v4717 = v4681;
																				v4718 = v4679;
																			}
																			v4701 = v4718;
																			v4702 = v4717;
																			v4703 = v4716;
																			v4704 = v4715;
																			v4705 = v4714;
																			v4706 = v4713;
																			v4707 = v4712;
																			v4708 = v4711;
																			v4709 = v4710;
																		}
																		let v4720 = (v4667 + 1u);
																		if (v4720 == v3794) {
																			v4658 = v4701;
																			v4659 = v4702;
																			v4660 = v4703;
																			v4661 = v4704;
																			v4662 = v4705;
																			v4663 = v4706;
																			v4664 = v4707;
																			v4665 = v4708;
																			v4666 = v4709;
																			break;
																		}
																		else {
																			v4648 = v4720;
																			v4649 = v4709;
																			v4650 = v4708;
																			v4651 = v4707;
																			v4652 = v4706;
																			v4653 = v4705;
																			v4654 = v4704;
																			v4655 = v4703;
																			v4656 = v4702;
																			v4657 = v4701;
																			continue;
																		}
																	}
																	v4638 = v4666;
																	v4639 = v4665;
																	v4640 = v4664;
																	v4641 = v4663;
																	v4642 = v4662;
																	v4643 = v4661;
																	v4644 = v4660;
																	v4645 = v4659;
																	v4646 = v4658;
																}
																v4627 = v4639;
																v4628 = v4640;
																v4629 = v4641;
																v4630 = v4642;
																v4631 = v4643;
																v4632 = v4644;
																v4633 = v4645;
																v4634 = v4646;
																v4635 = v4638;
																v4636 = v4638;
																v4637 = (v4638 < 4u);
															}
															v4560 = v4627;
															v4561 = v4628;
															v4562 = v4629;
															v4563 = v4630;
															v4564 = v4631;
															v4565 = v4632;
															v4566 = v4633;
															v4567 = v4634;
															v4568 = v4635;
															v4569 = v4636;
															v4570 = v4637;
														}
														v4496 = v4560;
														v4497 = v4561;
														v4498 = v4562;
														v4499 = v4563;
														v4500 = v4564;
														v4501 = v4565;
														v4502 = v4566;
														v4503 = v4567;
														v4504 = v4568;
														v4505 = v4569;
														v4506 = v4570;
														v4507 = false;
													}
													var v4721 = v4496;
													var v4722 = v4497;
													var v4723 = v4498;
													var v4724 = v4499;
													var v4725 = v4500;
													var v4726 = v4501;
													var v4727 = v4502;
													var v4728 = v4503;
													var v4729 = v4504;
													var v4730 = v4505;
													var v4731 = v4506;
													if v4507 {
														let v4732 = colliders_[v3797];
														var v4733 = f32();
														var v4734 = f32();
														var v4735 = f32();
														var v4736 = f32();
														var v4737 = f32();
														var v4738 = f32();
														var v4739 = f32();
														var v4740 = f32();
														var v4741 = f32();
														var v4742 = f32();
														var v4743 = f32();
														var v4744 = f32();
														var v4745 = f32();
														var v4746 = true;
														if ((v4306 & 1073741824u) != 0u) {
															let v4747 = (v4163 * v4165);
															let v4748 = (v4163 * v4166);
															let v4749 = (v4163 * v4167);
															let v4750 = v4732.z + v4301;
															let v4751 = pool_[v4750 * 4u];
															let v4752 = bitcast<f32>(v4751);
															let v4753 = pool_[v4750 * 4u + 1u];
															let v4754 = bitcast<f32>(v4753);
															let v4755 = pool_[v4750 * 4u + 2u];
															let v4756 = bitcast<f32>(v4755);
															let v4757 = pool_[v4750 * 4u + 4u];
															let v4758 = bitcast<f32>(v4757);
															let v4759 = pool_[v4750 * 4u + 5u];
															let v4760 = bitcast<f32>(v4759);
															let v4761 = pool_[v4750 * 4u + 6u];
															let v4762 = bitcast<f32>(v4761);
															let v4763 = pool_[v4750 * 4u + 8u];
															let v4764 = bitcast<f32>(v4763);
															let v4765 = pool_[v4750 * 4u + 9u];
															let v4766 = bitcast<f32>(v4765);
															let v4767 = pool_[v4750 * 4u + 10u];
															let v4768 = bitcast<f32>(v4767);
															var v4769 = v4752;
															var v4770 = v4754;
															var v4771 = v4756;
															var v4772 = v4758;
															var v4773 = v4760;
															var v4774 = v4762;
															var v4775 = v4764;
															var v4776 = v4766;
															var v4777 = v4768;
															if v3863 {
																let v4778 = colliders_[v3797 + 2u];
																let v4779 = v4778.x + v4301;
																let v4780 = pool_[v4779 * 4u];
																let v4781 = pool_[v4779 * 4u + 1u];
																let v4782 = pool_[v4779 * 4u + 2u];
																let v4783 = pool_[v4779 * 4u + 4u];
																let v4784 = pool_[v4779 * 4u + 5u];
																let v4785 = pool_[v4779 * 4u + 6u];
																let v4786 = pool_[v4779 * 4u + 8u];
																let v4787 = pool_[v4779 * 4u + 9u];
																let v4788 = pool_[v4779 * 4u + 10u];
																v4769 = (v4752 - (v3845 * bitcast<f32>(v4780)));
																v4770 = (v4754 - (v3845 * bitcast<f32>(v4781)));
																v4771 = (v4756 - (v3845 * bitcast<f32>(v4782)));
																v4772 = (v4758 - (v3845 * bitcast<f32>(v4783)));
																v4773 = (v4760 - (v3845 * bitcast<f32>(v4784)));
																v4774 = (v4762 - (v3845 * bitcast<f32>(v4785)));
																v4775 = (v4764 - (v3845 * bitcast<f32>(v4786)));
																v4776 = (v4766 - (v3845 * bitcast<f32>(v4787)));
																v4777 = (v4768 - (v3845 * bitcast<f32>(v4788)));
															}
															let v4789 = (v3844 - v4749);
															let v4790 = (v3843 - v4748);
															let v4791 = (v3842 - v4747);
															let v4792 = ((((v3812 * v4769) + (v3815 * v4770)) + (v3819 * v4771)) - v4791);
															let v4793 = ((((v3813 * v4769) + (v3817 * v4770)) + (v3820 * v4771)) - v4790);
															let v4794 = ((((v3814 * v4769) + (v3818 * v4770)) + (v3822 * v4771)) - v4789);
															let v4795 = ((((v3812 * v4772) + (v3815 * v4773)) + (v3819 * v4774)) - v4791);
															let v4796 = ((((v3813 * v4772) + (v3817 * v4773)) + (v3820 * v4774)) - v4790);
															let v4797 = ((((v3814 * v4772) + (v3818 * v4773)) + (v3822 * v4774)) - v4789);
															let v4798 = ((((v3812 * v4775) + (v3815 * v4776)) + (v3819 * v4777)) - v4791);
															let v4799 = ((((v3813 * v4775) + (v3817 * v4776)) + (v3820 * v4777)) - v4790);
															let v4800 = ((((v3814 * v4775) + (v3818 * v4776)) + (v3822 * v4777)) - v4789);
															let v4801 = (v4163 * 0.01f);
															var v4802 = v4794;
															var v4803 = v4793;
															var v4804 = v4792;
															if (i32(v4303) <= i32(4294967295u)) {
																let v4805 = (v4795 - v4792);
																let v4806 = (v4796 - v4793);
																let v4807 = (v4797 - v4794);
																let v4808 = inverseSqrt((((v4807 * v4807) + ((v4805 * v4805) + (v4806 * v4806))) + 1e-30f));
																let v4809 = (v4805 * v4808);
																let v4810 = (v4806 * v4808);
																let v4811 = (v4807 * v4808);
																v4802 = ((v4792 * v4810) - (v4793 * v4809));
																v4803 = ((v4794 * v4809) - (v4792 * v4811));
																v4804 = ((v4793 * v4811) - (v4794 * v4810));
															}
															var v4812 = 0u;
															if ((v4303 & 1073741824u) != 0u) {
																v4812 = u32((sqrt(((v4802 * v4802) + ((v4803 * v4803) + (v4804 * v4804)))) < v4801));
															}
															var v4813 = v4797;
															var v4814 = v4796;
															var v4815 = v4795;
															if (i32(v4304) <= i32(4294967295u)) {
																let v4816 = (v4798 - v4795);
																let v4817 = (v4799 - v4796);
																let v4818 = (v4800 - v4797);
																let v4819 = inverseSqrt((((v4818 * v4818) + ((v4816 * v4816) + (v4817 * v4817))) + 1e-30f));
																let v4820 = (v4816 * v4819);
																let v4821 = (v4817 * v4819);
																let v4822 = (v4818 * v4819);
																v4813 = ((v4795 * v4821) - (v4796 * v4820));
																v4814 = ((v4797 * v4820) - (v4795 * v4822));
																v4815 = ((v4796 * v4822) - (v4797 * v4821));
															}
															var v4823 = v4812;
															if ((v4304 & 1073741824u) != 0u) {
																v4823 = (v4812 | u32((sqrt(((v4813 * v4813) + ((v4814 * v4814) + (v4815 * v4815)))) < v4801)));
															}
															var v4824 = v4800;
															var v4825 = v4799;
															var v4826 = v4798;
															if (i32(v4305) <= i32(4294967295u)) {
																let v4827 = (v4792 - v4798);
																let v4828 = (v4793 - v4799);
																let v4829 = (v4794 - v4800);
																let v4830 = inverseSqrt((((v4829 * v4829) + ((v4827 * v4827) + (v4828 * v4828))) + 1e-30f));
																let v4831 = (v4827 * v4830);
																let v4832 = (v4828 * v4830);
																let v4833 = (v4829 * v4830);
																v4824 = ((v4798 * v4832) - (v4799 * v4831));
																v4825 = ((v4800 * v4831) - (v4798 * v4833));
																v4826 = ((v4799 * v4833) - (v4800 * v4832));
															}
															var v4834 = v4823;
															if ((v4305 & 1073741824u) != 0u) {
																v4834 = (v4823 | u32((sqrt(((v4824 * v4824) + ((v4825 * v4825) + (v4826 * v4826)))) < v4801)));
															}
															var v4835 = v4167;
															var v4836 = v4166;
															var v4837 = v4165;
															var v4838 = v4163;
															if (v4834 != 0u) {
																let v4839 = (v4795 - v4792);
																let v4840 = (v4796 - v4793);
																let v4841 = (v4797 - v4794);
																let v4842 = (v4798 - v4792);
																let v4843 = (v4799 - v4793);
																let v4844 = (v4800 - v4794);
																let v4845 = ((v4840 * v4844) - (v4841 * v4843));
																let v4846 = ((v4841 * v4842) - (v4839 * v4844));
																let v4847 = ((v4839 * v4843) - (v4840 * v4842));
																let v4848 = inverseSqrt((((v4847 * v4847) + ((v4845 * v4845) + (v4846 * v4846))) + 1e-30f));
																let v4849 = (v4845 * v4848);
																let v4850 = (v4846 * v4848);
																let v4851 = (v4847 * v4848);
																let v4852 = ((v4749 * v4851) + ((v4747 * v4849) + (v4748 * v4850)));
																let v4853 = (v4747 - (v4849 * v4852));
																let v4854 = (v4748 - (v4850 * v4852));
																let v4855 = (v4749 - (v4851 * v4852));
																let v4856 = (v4747 + (v4853 * 2f));
																let v4857 = (v4748 + (v4854 * 2f));
																let v4858 = (v4749 + (v4855 * 2f));
																let v4859 = (v4747 + (v4853 * 8f));
																let v4860 = (v4748 + (v4854 * 8f));
																let v4861 = (v4749 + (v4855 * 8f));
																let v4862 = inverseSqrt((((v4861 * v4861) + ((v4859 * v4859) + (v4860 * v4860))) + 1e-30f));
																v4835 = (v4862 * v4861);
																v4836 = (v4862 * v4860);
																v4837 = (v4862 * v4859);
																v4838 = sqrt(((v4858 * v4858) + ((v4856 * v4856) + (v4857 * v4857))));
															}
															v4733 = v4835;
															v4734 = v4836;
															v4735 = v4837;
															v4736 = v4838;
															v4737 = v4752;
															v4738 = v4754;
															v4739 = v4756;
															v4740 = v4758;
															v4741 = v4760;
															v4742 = v4762;
															v4743 = v4764;
															v4744 = v4766;
															v4745 = v4768;
															v4746 = false;
														}
														var v4863 = v4745;
														var v4864 = v4744;
														var v4865 = v4743;
														var v4866 = v4742;
														var v4867 = v4741;
														var v4868 = v4740;
														var v4869 = v4739;
														var v4870 = v4738;
														var v4871 = v4737;
														var v4872 = v4736;
														var v4873 = v4735;
														var v4874 = v4734;
														var v4875 = v4733;
														if v4746 {
															let v4876 = v4732.z + v4301;
															let v4877 = pool_[v4876 * 4u];
															let v4878 = pool_[v4876 * 4u + 1u];
															let v4879 = pool_[v4876 * 4u + 2u];
															let v4880 = pool_[v4876 * 4u + 4u];
															let v4881 = pool_[v4876 * 4u + 5u];
															let v4882 = pool_[v4876 * 4u + 6u];
															let v4883 = pool_[v4876 * 4u + 8u];
															let v4884 = pool_[v4876 * 4u + 9u];
															let v4885 = pool_[v4876 * 4u + 10u];
															v4863 = bitcast<f32>(v4885);
															v4864 = bitcast<f32>(v4884);
															v4865 = bitcast<f32>(v4883);
															v4866 = bitcast<f32>(v4882);
															v4867 = bitcast<f32>(v4881);
															v4868 = bitcast<f32>(v4880);
															v4869 = bitcast<f32>(v4879);
															v4870 = bitcast<f32>(v4878);
															v4871 = bitcast<f32>(v4877);
															v4872 = v4163;
															v4873 = v4165;
															v4874 = v4166;
															v4875 = v4167;
														}
														let v4886 = ((v4310 - v4163) + v4872);
														var v4887 = v4871;
														var v4888 = v4870;
														var v4889 = v4869;
														var v4890 = v4868;
														var v4891 = v4867;
														var v4892 = v4866;
														var v4893 = v4865;
														var v4894 = v4864;
														var v4895 = v4863;
														if v3863 {
															let v4896 = colliders_[v3797 + 2u];
															let v4897 = v4896.x + v4301;
															let v4898 = pool_[v4897 * 4u];
															let v4899 = pool_[v4897 * 4u + 1u];
															let v4900 = pool_[v4897 * 4u + 2u];
															let v4901 = pool_[v4897 * 4u + 4u];
															let v4902 = pool_[v4897 * 4u + 5u];
															let v4903 = pool_[v4897 * 4u + 6u];
															let v4904 = pool_[v4897 * 4u + 8u];
															let v4905 = pool_[v4897 * 4u + 9u];
															let v4906 = pool_[v4897 * 4u + 10u];
															v4887 = (v4871 - (v3845 * bitcast<f32>(v4898)));
															v4888 = (v4870 - (v3845 * bitcast<f32>(v4899)));
															v4889 = (v4869 - (v3845 * bitcast<f32>(v4900)));
															v4890 = (v4868 - (v3845 * bitcast<f32>(v4901)));
															v4891 = (v4867 - (v3845 * bitcast<f32>(v4902)));
															v4892 = (v4866 - (v3845 * bitcast<f32>(v4903)));
															v4893 = (v4865 - (v3845 * bitcast<f32>(v4904)));
															v4894 = (v4864 - (v3845 * bitcast<f32>(v4905)));
															v4895 = (v4863 - (v3845 * bitcast<f32>(v4906)));
														}
														let v4907 = (v4890 - v4887);
														let v4908 = (v4891 - v4888);
														let v4909 = (v4892 - v4889);
														let v4910 = (v4893 - v4890);
														let v4911 = (v4894 - v4891);
														let v4912 = (v4895 - v4892);
														let v4913 = (v4887 - v4893);
														let v4914 = (v4888 - v4894);
														let v4915 = (v4889 - v4895);
														let v4916 = (((v3812 * v4907) + (v3815 * v4908)) + (v3819 * v4909));
														let v4917 = (((v3813 * v4907) + (v3817 * v4908)) + (v3820 * v4909));
														let v4918 = (((v3814 * v4907) + (v3818 * v4908)) + (v3822 * v4909));
														let v4919 = inverseSqrt((((v4918 * v4918) + ((v4916 * v4916) + (v4917 * v4917))) + 1e-30f));
														let v4920 = (v4919 * v4916);
														let v4921 = (v4919 * v4917);
														let v4922 = (v4919 * v4918);
														var v4923 = v4165;
														var v4924 = v4166;
														var v4925 = v4167;
														if (abs(((v4167 * v4922) + ((v4165 * v4920) + (v4166 * v4921)))) < 0.001f) {
															v4923 = ((v4166 * v4922) - (v4167 * v4921));
															v4924 = ((v4167 * v4920) - (v4165 * v4922));
															v4925 = ((v4165 * v4921) - (v4166 * v4920));
														}
														let v4926 = (((v3812 * v4910) + (v3815 * v4911)) + (v3819 * v4912));
														let v4927 = (((v3813 * v4910) + (v3817 * v4911)) + (v3820 * v4912));
														let v4928 = (((v3814 * v4910) + (v3818 * v4911)) + (v3822 * v4912));
														let v4929 = inverseSqrt((((v4928 * v4928) + ((v4926 * v4926) + (v4927 * v4927))) + 1e-30f));
														let v4930 = (v4929 * v4926);
														let v4931 = (v4929 * v4927);
														let v4932 = (v4929 * v4928);
														var v4933 = v4923;
														var v4934 = v4924;
														var v4935 = v4925;
														if (abs(((v4167 * v4932) + ((v4165 * v4930) + (v4166 * v4931)))) < 0.001f) {
															v4933 = ((v4166 * v4932) - (v4167 * v4931));
															v4934 = ((v4167 * v4930) - (v4165 * v4932));
															v4935 = ((v4165 * v4931) - (v4166 * v4930));
														}
														let v4936 = (((v3812 * v4913) + (v3815 * v4914)) + (v3819 * v4915));
														let v4937 = (((v3813 * v4913) + (v3817 * v4914)) + (v3820 * v4915));
														let v4938 = (((v3814 * v4913) + (v3818 * v4914)) + (v3822 * v4915));
														let v4939 = inverseSqrt((((v4938 * v4938) + ((v4936 * v4936) + (v4937 * v4937))) + 1e-30f));
														let v4940 = (v4939 * v4936);
														let v4941 = (v4939 * v4937);
														let v4942 = (v4939 * v4938);
														var v4943 = v4933;
														var v4944 = v4934;
														var v4945 = v4935;
														if (abs(((v4167 * v4942) + ((v4165 * v4940) + (v4166 * v4941)))) < 0.001f) {
															v4943 = ((v4166 * v4942) - (v4167 * v4941));
															v4944 = ((v4167 * v4940) - (v4165 * v4942));
															v4945 = ((v4165 * v4941) - (v4166 * v4940));
														}
														let v4946 = inverseSqrt(max(v4163, 1e-09f));
														let v4947 = colliders_[v3797 + 25u];
														var v4948 = u32();
														var v4949 = f32();
														var v4950 = f32();
														var v4951 = f32();
														var v4952 = f32();
														var v4953 = f32();
														var v4954 = f32();
														var v4955 = f32();
														var v4956 = u32();
														var v4957 = v3794;
														var v4958 = v4506;
														if (!(bitcast<f32>(v4947.y) > 0f)) {
															let v4959 = (v4945 * v4946);
															let v4960 = (v4944 * v4946);
															let v4961 = (v4943 * v4946);
															let v4962 = colliders_[v3797 + 26u];
															let v4963 = (v136 * bitcast<f32>(v4962.y));
															let v4964 = (v136 * bitcast<f32>(v4962.z));
															let v4965 = (v136 * bitcast<f32>(v4962.w));
															let v4966 = select((v4965 * 1e+06f), v4965, v137);
															let v4967 = (v4886 + (v104 * min((((((v4963 + v4964) + v4966) * 0.7853982f) / (((v4963 * v4966) + ((v4963 * v4964) + (v4964 * v4966))) + 1e-20f)) * 0.03f), 0.1f)));
															let v4968 = (((v3801 * v4873) + (v3805 * v4874)) + (v3808 * v4875));
															let v4969 = (((v3802 * v4873) + (v3806 * v4874)) + (v3809 * v4875));
															let v4970 = (((v3804 * v4873) + (v3807 * v4874)) + (v3810 * v4875));
															let v4971 = ((v3808 * v4959) + ((v3801 * v4961) + (v3805 * v4960)));
															let v4972 = ((v3809 * v4959) + ((v3802 * v4961) + (v3806 * v4960)));
															let v4973 = ((v3810 * v4959) + ((v3804 * v4961) + (v3807 * v4960)));
															let v4974 = ((v3880 << 12u) | v3796);
															var v4975 = 0u;
															var v4976 = true;
															if (v3794 != 0u) {
																let v4977 = (!(((v4973 * v4973) + ((v4971 * v4971) + (v4972 * v4972))) == 0f));
																let v4978 = (v4968 * v4967);
																let v4979 = (v4969 * v4967);
																let v4980 = (v4970 * v4967);
																var v4981 = 0u;
																var v4982 = bool();
																var v4983 = u32();
																loop {
																	let v4984 = v4981;
																	let v4985 = v4984 * 2u;
																	let v4986 = stack[v4985 * 4u + 67u];
																	let v4987 = bitcast<f32>(v4986);
																	var v4988 = u32();
																	var v4989 = true;
																	var v4990 = v4984;
																	var v4991 = true;
																	if (v4987 <= v4967) {
																		let v4992 = stack[v4985 * 4u + 64u];
																		let v4993 = bitcast<f32>(v4992);
																		let v4994 = stack[v4985 * 4u + 65u];
																		let v4995 = bitcast<f32>(v4994);
																		let v4996 = stack[v4985 * 4u + 66u];
																		let v4997 = bitcast<f32>(v4996);
																		let v4998 = (((v4968 * v4993) + (v4969 * v4995)) + (v4970 * v4997));
																		var v4999 = bool();
																		var v5000 = false;
																		var v5001 = true;
																		if v4977 {
																			var v5002 = bool();
																			var v5003 = false;
																			if (!(v4998 > 0.48f)) {
																				v5002 = ((v4987 - ((v4980 * v4997) + ((v4978 * v4993) + (v4979 * v4995)))) <= (abs(v4987) * 0.3f));
																				v5003 = true;
																			}
																			v4999 = v5002;
																			v5000 = v5003;
																			v5001 = false;
																		}
																		var v5004 = v4999;
																		var v5005 = v5000;
																		if v5001 {
																			v5004 = (v4998 > 0.95f);
																			v5005 = true;
																		}
																		var v5006 = u32();
																		var v5007 = v5001;
																		var v5008 = true;
																		if v5005 {
																			var v5009 = u32();
																			var v5010 = false;
																			var v5011 = true;
																			if (!v5004) {
																				let v5012 = (v4984 + 1u);
																				v5009 = v5012;
																				v5010 = true;
																				v5011 = (v5012 == v3794);
																			}
																			v5006 = v5009;
																			v5007 = v5010;
																			v5008 = v5011;
																		}
																		v4988 = v5006;
																		v4989 = v5007;
																		v4990 = v3794;
																		v4991 = v5008;
																	}
																	if v4991 {
																		v4982 = v4989;
																		v4983 = v4990;
																		break;
																	}
																	else {
																		v4981 = v4988;
																		continue;
																	}
																}
																v4975 = v4983;
																v4976 = v4982;
															}
															var v5013 = u32();
															var v5014 = f32();
															var v5015 = f32();
															var v5016 = f32();
															var v5017 = f32();
															var v5018 = f32();
															var v5019 = f32();
															var v5020 = f32();
															var v5021 = u32();
															var v5022 = v3794;
															var v5023 = v4506;
															if v4976 {
																var v5024 = v4975;
																var v5025 = v4974;
																var v5026 = v4973;
																var v5027 = v4972;
																var v5028 = v4971;
																var v5029 = v4967;
																var v5030 = v4970;
																var v5031 = v4969;
																var v5032 = v4968;
																if (v4975 < v3794) {
																	let v5033 = (abs(v4967) * 0.3f);
																	var v5034 = v4975;
																	var v5035 = v4975;
																	var v5036 = v4974;
																	var v5037 = v4973;
																	var v5038 = v4972;
																	var v5039 = v4971;
																	var v5040 = v4967;
																	var v5041 = v4970;
																	var v5042 = v4969;
																	var v5043 = v4968;
																	var v5044 = f32();
																	var v5045 = f32();
																	var v5046 = f32();
																	var v5047 = f32();
																	var v5048 = f32();
																	var v5049 = f32();
																	var v5050 = f32();
																	var v5051 = u32();
																	var v5052 = u32();
																	loop {
																		let v5053 = v5034;
																		let v5054 = v5035;
																		let v5055 = v5036;
																		let v5056 = v5037;
																		let v5057 = v5038;
																		let v5058 = v5039;
																		let v5059 = v5040;
																		let v5060 = v5041;
																		let v5061 = v5042;
																		let v5062 = v5043;
																		let v5063 = v5053 * 2u;
																		let v5064 = stack[v5063 * 4u + 64u];
																		let v5065 = bitcast<f32>(v5064);
																		let v5066 = stack[v5063 * 4u + 65u];
																		let v5067 = bitcast<f32>(v5066);
																		let v5068 = stack[v5063 * 4u + 66u];
																		let v5069 = bitcast<f32>(v5068);
																		let v5070 = stack[v5063 * 4u + 67u];
																		let v5071 = bitcast<f32>(v5070);
																		let v5072 = stack[v5063 * 4u + 68u];
																		let v5073 = bitcast<f32>(v5072);
																		let v5074 = stack[v5063 * 4u + 69u];
																		let v5075 = bitcast<f32>(v5074);
																		let v5076 = stack[v5063 * 4u + 70u];
																		let v5077 = bitcast<f32>(v5076);
																		let v5078 = stack[v5063 * 4u + 71u];
																		let v5079 = (((v4968 * v5065) + (v4969 * v5067)) + (v4970 * v5069));
																		var v5080 = bool();
																		var v5081 = false;
																		var v5082 = true;
																		if (!((((v5073 * v5073) + (v5075 * v5075)) + (v5077 * v5077)) == 0f)) {
																			var v5083 = bool();
																			var v5084 = false;
																			if (!(v5079 > 0.48f)) {
																				v5083 = ((v4967 - ((v4970 * (v5069 * v5071)) + ((v4968 * (v5065 * v5071)) + (v4969 * (v5067 * v5071))))) <= v5033);
																				v5084 = true;
																			}
																			v5080 = v5083;
																			v5081 = v5084;
																			v5082 = false;
																		}
																		var v5085 = v5080;
																		var v5086 = v5081;
																		if v5082 {
																			v5085 = (v5079 > 0.95f);
																			v5086 = true;
																		}
																		var v5087 = v5062;
																		var v5088 = v5061;
																		var v5089 = v5060;
																		var v5090 = v5059;
																		var v5091 = v5058;
																		var v5092 = v5057;
																		var v5093 = v5056;
																		var v5094 = v5055;
																		var v5095 = v5054;
																		if v5086 {
																			var v5096 = v5054;
																			var v5097 = v5055;
																			var v5098 = v5056;
																			var v5099 = v5057;
																			var v5100 = v5058;
																			var v5101 = v5059;
																			var v5102 = v5060;
																			var v5103 = v5061;
																			var v5104 = v5062;
																			if (!v5085) {
																				let v5105 = v5054 * 2u;
																				stack[v5105 * 4u + 64u] = bitcast<u32>(v5062);
																				stack[v5105 * 4u + 65u] = bitcast<u32>(v5061);
																				stack[v5105 * 4u + 66u] = bitcast<u32>(v5060);
																				stack[v5105 * 4u + 67u] = bitcast<u32>(v5059);
																				stack[v5105 * 4u + 68u] = bitcast<u32>(v5058);
																				stack[v5105 * 4u + 69u] = bitcast<u32>(v5057);
																				stack[v5105 * 4u + 70u] = bitcast<u32>(v5056);
																				stack[v5105 * 4u + 71u] = v5055;
																				v5096 = (v5054 + 1u);
																				v5097 = v5078;
																				v5098 = v5077;
																				v5099 = v5075;
																				v5100 = v5073;
																				v5101 = v5071;
																				v5102 = v5069;
																				v5103 = v5067;
																				v5104 = v5065;
																			}
																			v5087 = v5104;
																			v5088 = v5103;
																			v5089 = v5102;
																			v5090 = v5101;
																			v5091 = v5100;
																			v5092 = v5099;
																			v5093 = v5098;
																			v5094 = v5097;
																			v5095 = v5096;
																		}
																		let v5106 = (v5053 + 1u);
																		if (v5106 == v3794) {
																			v5044 = v5087;
																			v5045 = v5088;
																			v5046 = v5089;
																			v5047 = v5090;
																			v5048 = v5091;
																			v5049 = v5092;
																			v5050 = v5093;
																			v5051 = v5094;
																			v5052 = v5095;
																			break;
																		}
																		else {
																			v5034 = v5106;
																			v5035 = v5095;
																			v5036 = v5094;
																			v5037 = v5093;
																			v5038 = v5092;
																			v5039 = v5091;
																			v5040 = v5090;
																			v5041 = v5089;
																			v5042 = v5088;
																			v5043 = v5087;
																			continue;
																		}
																	}
																	v5024 = v5052;
																	v5025 = v5051;
																	v5026 = v5050;
																	v5027 = v5049;
																	v5028 = v5048;
																	v5029 = v5047;
																	v5030 = v5046;
																	v5031 = v5045;
																	v5032 = v5044;
																}
																v5013 = v5025;
																v5014 = v5026;
																v5015 = v5027;
																v5016 = v5028;
																v5017 = v5029;
																v5018 = v5030;
																v5019 = v5031;
																v5020 = v5032;
																v5021 = v5024;
																v5022 = v5024;
																v5023 = (v5024 < 4u);
															}
															v4948 = v5013;
															v4949 = v5014;
															v4950 = v5015;
															v4951 = v5016;
															v4952 = v5017;
															v4953 = v5018;
															v4954 = v5019;
															v4955 = v5020;
															v4956 = v5021;
															v4957 = v5022;
															v4958 = v5023;
														}
														v4721 = v4948;
														v4722 = v4949;
														v4723 = v4950;
														v4724 = v4951;
														v4725 = v4952;
														v4726 = v4953;
														v4727 = v4954;
														v4728 = v4955;
														v4729 = v4956;
														v4730 = v4957;
														v4731 = v4958;
													}
													v4289 = v4721;
													v4290 = v4722;
													v4291 = v4723;
													v4292 = v4724;
													v4293 = v4725;
													v4294 = v4726;
													v4295 = v4727;
													v4296 = v4728;
													v4297 = v4729;
													v4298 = v4730;
													v4299 = v4731;
												}
												var v5107 = v4298;
												if v4299 {
													let v5108 = v4297 * 2u;
													stack[v5108 * 4u + 64u] = bitcast<u32>(v4296);
													stack[v5108 * 4u + 65u] = bitcast<u32>(v4295);
													stack[v5108 * 4u + 66u] = bitcast<u32>(v4294);
													stack[v5108 * 4u + 67u] = bitcast<u32>(v4293);
													stack[v5108 * 4u + 68u] = bitcast<u32>(v4292);
													stack[v5108 * 4u + 69u] = bitcast<u32>(v4291);
													stack[v5108 * 4u + 70u] = bitcast<u32>(v4290);
													stack[v5108 * 4u + 71u] = v4289;
													v5107 = (v4297 + 1u);
												}
												let v5109 = colliders_[v3797 + 3u];
												let v5110 = bitcast<f32>(v5109.z);
												let v5111 = max((v5110 * 2f), v140);
												let v5112 = ((!(v5110 > 0f)) | (!(v5111 < v3296)));
												let v5113 = select(v5111, v3296, v5112);
												var v5114 = v5107;
												if (!select((v4171 > (v4163 + v5113)), true, (v4163 >= v5113))) {
													let v5115 = select(0f, v141, (v3289 & v5112));
													let v5116 = (v5115 > 0f);
													var v5117 = false;
													if v5116 {
														let v5118 = colliders_[v3797];
														let v5119 = (v3880 * 3u);
														let v5120 = v5118.z + v5119;
														let v5121 = colliders_[v3797 + 5u];
														let v5122 = (((v4165 * bitcast<f32>(v5121.x)) + (v4166 * bitcast<f32>(v5121.y))) + (v4167 * bitcast<f32>(v5121.z)));
														let v5123 = colliders_[v3797 + 6u];
														let v5124 = (((v4165 * bitcast<f32>(v5121.w)) + (v4166 * bitcast<f32>(v5123.x))) + (v4167 * bitcast<f32>(v5123.y)));
														let v5125 = colliders_[v3797 + 7u];
														let v5126 = (((v4165 * bitcast<f32>(v5123.z)) + (v4166 * bitcast<f32>(v5123.w))) + (v4167 * bitcast<f32>(v5125.x)));
														let v5127 = pool_[v5120 * 4u];
														let v5128 = bitcast<f32>(v5127);
														let v5129 = pool_[v5120 * 4u + 1u];
														let v5130 = bitcast<f32>(v5129);
														let v5131 = pool_[v5120 * 4u + 2u];
														let v5132 = bitcast<f32>(v5131);
														let v5133 = pool_[v5120 * 4u + 4u];
														let v5134 = pool_[v5120 * 4u + 5u];
														let v5135 = pool_[v5120 * 4u + 6u];
														let v5136 = (bitcast<f32>(v5133) - v5128);
														let v5137 = (bitcast<f32>(v5134) - v5130);
														let v5138 = (bitcast<f32>(v5135) - v5132);
														let v5139 = pool_[v5120 * 4u + 8u];
														let v5140 = pool_[v5120 * 4u + 9u];
														let v5141 = pool_[v5120 * 4u + 10u];
														let v5142 = (bitcast<f32>(v5139) - v5128);
														let v5143 = (bitcast<f32>(v5140) - v5130);
														let v5144 = (bitcast<f32>(v5141) - v5132);
														let v5145 = (((v5126 * ((v5136 * v5143) - (v5137 * v5142))) + ((v5122 * ((v5137 * v5144) - (v5138 * v5143))) + (v5124 * ((v5138 * v5142) - (v5136 * v5144))))) < 0f);
														let v5146 = colliders_[v3797 + 1u];
														var v5147 = 0f;
														var v5148 = 0u;
														var v5149 = f32();
														loop {
															let v5150 = v5147;
															let v5151 = v5148;
															let v5152 = (v5151 + v5119);
															let v5153 = (v5151 + 1u);
															let v5154 = (v5153 == 3u);
															let v5155 = (select(v5153, 0u, v5154) + v5119);
															let v5156 = v5118.z + v5155;
															let v5157 = pool_[v5156 * 4u];
															let v5158 = pool_[v5156 * 4u + 1u];
															let v5159 = pool_[v5156 * 4u + 2u];
															let v5160 = v5118.z + v5152;
															let v5161 = pool_[v5160 * 4u];
															let v5162 = pool_[v5160 * 4u + 1u];
															let v5163 = pool_[v5160 * 4u + 2u];
															let v5164 = (bitcast<f32>(v5157) - bitcast<f32>(v5161));
															let v5165 = (bitcast<f32>(v5158) - bitcast<f32>(v5162));
															let v5166 = (bitcast<f32>(v5159) - bitcast<f32>(v5163));
															let v5167 = v5146.x * 4u + v5152;
															let v5168 = pool_[v5167];
															let v5169 = v5146.x * 4u + v5155;
															let v5170 = pool_[v5169];
															let v5171 = ((v5164 * f32(i32((u32(i32((v5168 << 22u)) >> 22u) - u32(i32((v5170 << 22u)) >> 22u))))) + (v5165 * f32(i32((u32(i32((v5168 << 12u)) >> 22u) - u32(i32((v5170 << 12u)) >> 22u))))));
															let v5172 = ((v5166 * f32(i32((u32(i32((v5168 << 2u)) >> 22u) - u32(i32((v5170 << 2u)) >> 22u))))) + v5171);
															let v5173 = max(v5150, (select(v5172, (-v5172), v5145) / (((((v5164 * v5164) + (v5165 * v5165)) + (v5166 * v5166)) * 512f) + 1e-36f)));
															if v5154 {
																v5149 = v5173;
																break;
															}
															else {
																v5147 = v5173;
																v5148 = v5153;
																continue;
															}
														}
														let v5174 = (v5149 / sqrt((((v5122 * v5122) + (v5124 * v5124)) + (v5126 * v5126))));
														let v5175 = select(0f, (-sqrt(v5174)), ((v104 * v5174) > 0.25f));
														let v5176 = (v4165 * v5175);
														let v5177 = (v4166 * v5175);
														let v5178 = (v4167 * v5175);
														v5117 = (!(((v5178 * v5178) + ((v5176 * v5176) + (v5177 * v5177))) > 0f));
													}
													let v5179 = (v5113 * v5113);
													let v5180 = select(0.3f, 0.050000012f, v5117);
													let v5181 = select(0.85f, 0.95f, v5117);
													let v5182 = (v5180 + (-1f));
													let v5183 = (v4163 * v5182);
													let v5184 = (abs(v4163) * v5180);
													let v5185 = (v4163 * v4165);
													let v5186 = (v4163 * v4166);
													let v5187 = (v4163 * v4167);
													var v5188 = v4167;
													var v5189 = v4166;
													var v5190 = v4165;
													var v5191 = v4163;
													var v5192 = v4167;
													var v5193 = v4166;
													var v5194 = v4165;
													var v5195 = v4163;
													var v5196 = 1u;
													var v5197 = v5107;
													var v5198 = u32();
													loop {
														let v5199 = v5188;
														let v5200 = v5189;
														let v5201 = v5190;
														let v5202 = v5191;
														let v5203 = v5192;
														let v5204 = v5193;
														let v5205 = v5194;
														let v5206 = v5195;
														let v5207 = v5196;
														let v5208 = v5197;
														let v5209 = colliders_[v3797 + 5u];
														let v5210 = bitcast<f32>(v5209.x);
														let v5211 = bitcast<f32>(v5209.y);
														let v5212 = bitcast<f32>(v5209.z);
														let v5213 = bitcast<f32>(v5209.w);
														let v5214 = colliders_[v3797 + 6u];
														let v5215 = bitcast<f32>(v5214.x);
														let v5216 = bitcast<f32>(v5214.y);
														let v5217 = bitcast<f32>(v5214.z);
														let v5218 = bitcast<f32>(v5214.w);
														let v5219 = colliders_[v3797 + 7u];
														let v5220 = bitcast<f32>(v5219.x);
														let v5221 = bitcast<f32>(v5219.y);
														let v5222 = bitcast<f32>(v5219.z);
														let v5223 = bitcast<f32>(v5219.w);
														let v5224 = colliders_[v3797 + 8u];
														let v5225 = bitcast<f32>(v5224.x);
														let v5226 = bitcast<f32>(v5224.y);
														let v5227 = bitcast<f32>(v5224.z);
														let v5228 = bitcast<f32>(v5224.w);
														let v5229 = colliders_[v3797 + 9u];
														let v5230 = bitcast<f32>(v5229.x);
														let v5231 = bitcast<f32>(v5229.y);
														let v5232 = bitcast<f32>(v5229.z);
														let v5233 = bitcast<f32>(v5229.w);
														let v5234 = colliders_[v3797 + 10u];
														let v5235 = bitcast<f32>(v5234.x);
														let v5236 = colliders_[v3797 + 2u];
														let v5237 = (((v4165 * v5210) + (v4166 * v5211)) + (v4167 * v5212));
														let v5238 = (((v4165 * v5213) + (v4166 * v5215)) + (v4167 * v5216));
														let v5239 = (((v4165 * v5217) + (v4166 * v5218)) + (v4167 * v5220));
														let v5240 = (((v5205 * v5210) + (v5204 * v5211)) + (v5203 * v5212));
														let v5241 = (((v5205 * v5213) + (v5204 * v5215)) + (v5203 * v5216));
														let v5242 = (((v5205 * v5217) + (v5204 * v5218)) + (v5203 * v5220));
														let v5243 = (((v5201 * v5210) + (v5200 * v5211)) + (v5199 * v5212));
														let v5244 = (((v5201 * v5213) + (v5200 * v5215)) + (v5199 * v5216));
														let v5245 = (((v5201 * v5217) + (v5200 * v5218)) + (v5199 * v5220));
														let v5246 = select(0f, (bitcast<f32>(v5236.w) + 0f), (bitcast<f32>(v5236.z) > 0f));
														let v5247 = (((v3842 * v5221) + (v3843 * v5225)) + (v3844 * v5228));
														let v5248 = (((v3842 * v5222) + (v3843 * v5226)) + (v3844 * v5230));
														let v5249 = (((v3842 * v5223) + (v3843 * v5227)) + (v3844 * v5231));
														let v5250 = colliders_[v3797 + 3u];
														let v5251 = colliders_[v3797];
														let v5252 = v5251.x + (v5250.x * u32(min(max((bitcast<f32>(v5250.y) * v5246), 0f), 7f))) * 2u;
														let v5253 = pool_[v5252 * 4u];
														let v5254 = bitcast<f32>(v5253);
														let v5255 = pool_[v5252 * 4u + 1u];
														let v5256 = bitcast<f32>(v5255);
														let v5257 = pool_[v5252 * 4u + 2u];
														let v5258 = bitcast<f32>(v5257);
														let v5259 = pool_[v5252 * 4u + 3u];
														let v5260 = pool_[v5252 * 4u + 4u];
														let v5261 = bitcast<f32>(v5260);
														let v5262 = pool_[v5252 * 4u + 5u];
														let v5263 = bitcast<f32>(v5262);
														let v5264 = pool_[v5252 * 4u + 6u];
														let v5265 = bitcast<f32>(v5264);
														let v5266 = pool_[v5252 * 4u + 7u];
														let v5267 = (v5266 | (v5259 << 3u));
														let v5268 = (v5254 - v5247);
														let v5269 = (v5256 - v5248);
														let v5270 = (v5258 - v5249);
														let v5271 = (v5261 - v5247);
														let v5272 = (v5263 - v5248);
														let v5273 = (v5265 - v5249);
														var v5274 = 3e+38f;
														if (!(((max((v5237 * v5268), (v5237 * v5271)) + max((v5238 * v5269), (v5238 * v5272))) + max((v5239 * v5270), (v5239 * v5273))) <= v5183)) {
															let v5275 = (v5207 > 1u);
															var v5276 = (!v5275);
															if v5275 {
																v5276 = (!(((max((v5240 * v5268), (v5240 * v5271)) + max((v5241 * v5269), (v5241 * v5272))) + max((v5242 * v5270), (v5242 * v5273))) <= (v5182 * v5206)));
															}
															var v5277 = 3e+38f;
															if v5276 {
																let v5278 = (v5207 > 2u);
																var v5279 = (!v5278);
																if v5278 {
																	v5279 = (!(((max((v5243 * v5268), (v5243 * v5271)) + max((v5244 * v5269), (v5244 * v5272))) + max((v5245 * v5270), (v5245 * v5273))) <= (v5182 * v5202)));
																}
																var v5280 = 3e+38f;
																if v5279 {
																	let v5281 = (v5232 * max(max(v5268, ((v5247 - v5261) + 0f)), 0f));
																	let v5282 = (v5233 * max(max(v5269, ((v5248 - v5263) + 0f)), 0f));
																	let v5283 = (v5235 * max(max(v5270, ((v5249 - v5265) + 0f)), 0f));
																	v5280 = (((v5281 * v5281) + (v5282 * v5282)) + (v5283 * v5283));
																}
																v5277 = v5280;
															}
															v5274 = v5277;
														}
														let v5284 = (!(v5246 == 0f));
														let v5285 = (!((((v5217 * ((v5211 * v5216) - (v5212 * v5215))) + (((v5212 * v5213) - (v5210 * v5216)) * v5218)) + (((v5210 * v5215) - (v5211 * v5213)) * v5220)) > 0f));
														let v5286 = (v5207 > 1u);
														let v5287 = (!v5286);
														let v5288 = (v5182 * v5206);
														let v5289 = (v5207 > 2u);
														let v5290 = (!v5289);
														let v5291 = (v5182 * v5202);
														let v5292 = (v5180 * abs(v5206));
														let v5293 = (v5180 * abs(v5202));
														let v5294 = (v5205 * v5206);
														let v5295 = (v5204 * v5206);
														let v5296 = (v5203 * v5206);
														let v5297 = (v5201 * v5202);
														let v5298 = (v5200 * v5202);
														let v5299 = (v5199 * v5202);
														var v5300 = false;
														var v5301 = 0u;
														var v5302 = false;
														var v5303 = 0f;
														var v5304 = 0f;
														var v5305 = 0f;
														var v5306 = v5179;
														var v5307 = false;
														var v5308 = v5274;
														var v5309 = v5267;
														var v5310 = 3e+38f;
														var v5311 = 0u;
														var v5312 = bool();
														var v5313 = u32();
														var v5314 = bool();
														var v5315 = f32();
														var v5316 = f32();
														var v5317 = f32();
														var v5318 = f32();
														var v5319 = bool();
														var v5320 = f32();
														var v5321 = bool();
														loop {
															let v5322 = v5300;
															let v5323 = v5301;
															let v5324 = v5302;
															let v5325 = v5303;
															let v5326 = v5304;
															let v5327 = v5305;
															let v5328 = v5306;
															let v5329 = v5307;
															let v5330 = v5308;
															let v5331 = v5309;
															let v5332 = v5310;
															let v5333 = v5311;
															let v5334 = (v5330 < v5328);
															let v5335 = (v5331 & 7u);
															var v5336 = v5330;
															var v5337 = v5331;
															var v5338 = v5332;
															var v5339 = v5333;
															var v5340 = v5334;
															var v5341 = v5335;
															if (v5334 & (v5335 == 0u)) {
																var v5342 = v5333;
																var v5343 = v5332;
																var v5344 = v5331;
																var v5345 = f32();
																var v5346 = u32();
																var v5347 = bool();
																var v5348 = u32();
																var v5349 = u32();
																var v5350 = f32();
																loop {
																	let v5351 = v5342;
																	let v5352 = v5343;
																	let v5353 = v5344;
																	let v5354 = v5252 + (v5353 >> 3u) * 2u;
																	let v5355 = pool_[v5354 * 4u];
																	let v5356 = pool_[v5354 * 4u + 1u];
																	let v5357 = pool_[v5354 * 4u + 2u];
																	let v5358 = pool_[v5354 * 4u + 3u];
																	let v5359 = pool_[v5354 * 4u + 4u];
																	let v5360 = bitcast<f32>(v5359);
																	let v5361 = pool_[v5354 * 4u + 5u];
																	let v5362 = bitcast<f32>(v5361);
																	let v5363 = pool_[v5354 * 4u + 6u];
																	let v5364 = bitcast<f32>(v5363);
																	let v5365 = pool_[v5354 * 4u + 7u];
																	let v5366 = (v5365 | (v5358 << 3u));
																	let v5367 = (bitcast<f32>(v5355) - v5247);
																	let v5368 = (bitcast<f32>(v5356) - v5248);
																	let v5369 = (bitcast<f32>(v5357) - v5249);
																	let v5370 = (v5360 - v5247);
																	let v5371 = (v5362 - v5248);
																	let v5372 = (v5364 - v5249);
																	var v5373 = 3e+38f;
																	if (!(((max((v5237 * v5367), (v5237 * v5370)) + max((v5238 * v5368), (v5238 * v5371))) + max((v5239 * v5369), (v5239 * v5372))) <= v5183)) {
																		var v5374 = v5287;
																		if v5286 {
																			v5374 = (!(((max((v5240 * v5367), (v5240 * v5370)) + max((v5241 * v5368), (v5241 * v5371))) + max((v5242 * v5369), (v5242 * v5372))) <= v5288));
																		}
																		var v5375 = 3e+38f;
																		if v5374 {
																			var v5376 = v5290;
																			if v5289 {
																				v5376 = (!(((max((v5243 * v5367), (v5243 * v5370)) + max((v5244 * v5368), (v5244 * v5371))) + max((v5245 * v5369), (v5245 * v5372))) <= v5291));
																			}
																			var v5377 = 3e+38f;
																			if v5376 {
																				let v5378 = (v5232 * max(max(v5367, ((v5247 - v5360) + 0f)), 0f));
																				let v5379 = (v5233 * max(max(v5368, ((v5248 - v5362) + 0f)), 0f));
																				let v5380 = (v5235 * max(max(v5369, ((v5249 - v5364) + 0f)), 0f));
																				v5377 = (((v5378 * v5378) + (v5379 * v5379)) + (v5380 * v5380));
																			}
																			v5375 = v5377;
																		}
																		v5373 = v5375;
																	}
																	let v5381 = pool_[v5354 * 4u + 8u];
																	let v5382 = pool_[v5354 * 4u + 9u];
																	let v5383 = pool_[v5354 * 4u + 10u];
																	let v5384 = pool_[v5354 * 4u + 11u];
																	let v5385 = pool_[v5354 * 4u + 12u];
																	let v5386 = bitcast<f32>(v5385);
																	let v5387 = pool_[v5354 * 4u + 13u];
																	let v5388 = bitcast<f32>(v5387);
																	let v5389 = pool_[v5354 * 4u + 14u];
																	let v5390 = bitcast<f32>(v5389);
																	let v5391 = pool_[v5354 * 4u + 15u];
																	let v5392 = (v5391 | (v5384 << 3u));
																	let v5393 = (bitcast<f32>(v5381) - v5247);
																	let v5394 = (bitcast<f32>(v5382) - v5248);
																	let v5395 = (bitcast<f32>(v5383) - v5249);
																	let v5396 = (v5386 - v5247);
																	let v5397 = (v5388 - v5248);
																	let v5398 = (v5390 - v5249);
																	var v5399 = 3e+38f;
																	if (!(((max((v5237 * v5393), (v5237 * v5396)) + max((v5238 * v5394), (v5238 * v5397))) + max((v5239 * v5395), (v5239 * v5398))) <= v5183)) {
																		var v5400 = v5287;
																		if v5286 {
																			v5400 = (!(((max((v5240 * v5393), (v5240 * v5396)) + max((v5241 * v5394), (v5241 * v5397))) + max((v5242 * v5395), (v5242 * v5398))) <= v5288));
																		}
																		var v5401 = 3e+38f;
																		if v5400 {
																			var v5402 = v5290;
																			if v5289 {
																				v5402 = (!(((max((v5243 * v5393), (v5243 * v5396)) + max((v5244 * v5394), (v5244 * v5397))) + max((v5245 * v5395), (v5245 * v5398))) <= v5291));
																			}
																			var v5403 = 3e+38f;
																			if v5402 {
																				let v5404 = (v5232 * max(max(v5393, ((v5247 - v5386) + 0f)), 0f));
																				let v5405 = (v5233 * max(max(v5394, ((v5248 - v5388) + 0f)), 0f));
																				let v5406 = (v5235 * max(max(v5395, ((v5249 - v5390) + 0f)), 0f));
																				v5403 = (((v5404 * v5404) + (v5405 * v5405)) + (v5406 * v5406));
																			}
																			v5401 = v5403;
																		}
																		v5399 = v5401;
																	}
																	let v5407 = (v5373 <= v5399);
																	let v5408 = select(v5373, v5399, v5407);
																	let v5409 = select(v5392, v5366, v5407);
																	let v5410 = select(v5399, v5373, v5407);
																	var v5411 = f32();
																	var v5412 = true;
																	if (!(v5408 < v5328)) {
																		v5411 = min(v5408, v5352);
																		v5412 = false;
																	}
																	var v5413 = v5411;
																	var v5414 = v5351;
																	if v5412 {
																		stack[v5351 * 2u] = select(v5366, v5392, v5407);
																		stack[v5351 * 2u + 1u] = bitcast<u32>(v5408);
																		v5413 = v5352;
																		v5414 = (v5351 + 1u);
																	}
																	let v5415 = (v5410 < v5328);
																	let v5416 = (v5409 & 7u);
																	if (!(v5415 & (v5416 == 0u))) {
																		v5345 = v5413;
																		v5346 = v5414;
																		v5347 = v5415;
																		v5348 = v5416;
																		v5349 = v5409;
																		v5350 = v5410;
																		break;
																	}
																	else {
																		v5342 = v5414;
																		v5343 = v5413;
																		v5344 = v5409;
																		continue;
																	}
																}
																v5336 = v5350;
																v5337 = v5349;
																v5338 = v5345;
																v5339 = v5346;
																v5340 = v5347;
																v5341 = v5348;
															}
															var v5417 = f32();
															var v5418 = true;
															if (!v5340) {
																v5417 = min(v5336, v5338);
																v5418 = false;
															}
															var v5419 = v5322;
															var v5420 = v5323;
															var v5421 = v5324;
															var v5422 = v5325;
															var v5423 = v5326;
															var v5424 = v5327;
															var v5425 = v5328;
															var v5426 = v5329;
															var v5427 = v5417;
															if v5418 {
																var v5428 = v5329;
																var v5429 = v5328;
																var v5430 = v5327;
																var v5431 = v5326;
																var v5432 = v5325;
																var v5433 = v5324;
																var v5434 = v5323;
																var v5435 = v5322;
																if (v5341 != 0u) {
																	let v5436 = (v5337 >> 3u);
																	let v5437 = colliders_[v3797];
																	var v5438 = 0u;
																	var v5439 = v5328;
																	var v5440 = v5327;
																	var v5441 = v5326;
																	var v5442 = v5325;
																	var v5443 = v5324;
																	var v5444 = v5323;
																	var v5445 = v5322;
																	var v5446 = bool();
																	var v5447 = u32();
																	var v5448 = bool();
																	var v5449 = f32();
																	var v5450 = f32();
																	var v5451 = f32();
																	var v5452 = f32();
																	loop {
																		let v5453 = v5438;
																		let v5454 = v5439;
																		let v5455 = v5440;
																		let v5456 = v5441;
																		let v5457 = v5442;
																		let v5458 = v5443;
																		let v5459 = v5444;
																		let v5460 = v5445;
																		let v5461 = (v5453 + v5436);
																		let v5462 = (v5461 * 3u);
																		let v5463 = v5437.z + v5462;
																		let v5464 = pool_[v5463 * 4u];
																		let v5465 = bitcast<f32>(v5464);
																		let v5466 = pool_[v5463 * 4u + 1u];
																		let v5467 = bitcast<f32>(v5466);
																		let v5468 = pool_[v5463 * 4u + 2u];
																		let v5469 = bitcast<f32>(v5468);
																		let v5470 = pool_[v5463 * 4u + 4u];
																		let v5471 = bitcast<f32>(v5470);
																		let v5472 = pool_[v5463 * 4u + 5u];
																		let v5473 = bitcast<f32>(v5472);
																		let v5474 = pool_[v5463 * 4u + 6u];
																		let v5475 = bitcast<f32>(v5474);
																		let v5476 = pool_[v5463 * 4u + 8u];
																		let v5477 = bitcast<f32>(v5476);
																		let v5478 = pool_[v5463 * 4u + 9u];
																		let v5479 = bitcast<f32>(v5478);
																		let v5480 = pool_[v5463 * 4u + 10u];
																		let v5481 = bitcast<f32>(v5480);
																		var v5482 = v5465;
																		var v5483 = v5467;
																		var v5484 = v5469;
																		var v5485 = v5471;
																		var v5486 = v5473;
																		var v5487 = v5475;
																		var v5488 = v5477;
																		var v5489 = v5479;
																		var v5490 = v5481;
																		if v5284 {
																			let v5491 = colliders_[v3797 + 2u];
																			let v5492 = v5491.x + v5462;
																			let v5493 = pool_[v5492 * 4u];
																			let v5494 = pool_[v5492 * 4u + 1u];
																			let v5495 = pool_[v5492 * 4u + 2u];
																			let v5496 = pool_[v5492 * 4u + 4u];
																			let v5497 = pool_[v5492 * 4u + 5u];
																			let v5498 = pool_[v5492 * 4u + 6u];
																			let v5499 = pool_[v5492 * 4u + 8u];
																			let v5500 = pool_[v5492 * 4u + 9u];
																			let v5501 = pool_[v5492 * 4u + 10u];
																			v5482 = (v5465 - (v5246 * bitcast<f32>(v5493)));
																			v5483 = (v5467 - (v5246 * bitcast<f32>(v5494)));
																			v5484 = (v5469 - (v5246 * bitcast<f32>(v5495)));
																			v5485 = (v5471 - (v5246 * bitcast<f32>(v5496)));
																			v5486 = (v5473 - (v5246 * bitcast<f32>(v5497)));
																			v5487 = (v5475 - (v5246 * bitcast<f32>(v5498)));
																			v5488 = (v5477 - (v5246 * bitcast<f32>(v5499)));
																			v5489 = (v5479 - (v5246 * bitcast<f32>(v5500)));
																			v5490 = (v5481 - (v5246 * bitcast<f32>(v5501)));
																		}
																		let v5502 = (v5482 - v5247);
																		let v5503 = (v5483 - v5248);
																		let v5504 = (v5484 - v5249);
																		let v5505 = (v5485 - v5247);
																		let v5506 = (v5486 - v5248);
																		let v5507 = (v5487 - v5249);
																		let v5508 = (v5488 - v5247);
																		let v5509 = (v5489 - v5248);
																		let v5510 = (v5490 - v5249);
																		let v5511 = max(max((((v5237 * v5502) + (v5238 * v5503)) + (v5239 * v5504)), (((v5237 * v5505) + (v5238 * v5506)) + (v5239 * v5507))), (((v5237 * v5508) + (v5238 * v5509)) + (v5239 * v5510)));
																		var v5512 = v5460;
																		var v5513 = v5459;
																		var v5514 = v5458;
																		var v5515 = v5457;
																		var v5516 = v5456;
																		var v5517 = v5455;
																		var v5518 = v5454;
																		if (!(v5511 <= v5183)) {
																			var v5519 = v5287;
																			if v5286 {
																				let v5520 = max(max((((v5240 * v5502) + (v5241 * v5503)) + (v5242 * v5504)), (((v5240 * v5505) + (v5241 * v5506)) + (v5242 * v5507))), (((v5240 * v5508) + (v5241 * v5509)) + (v5242 * v5510)));
																				v5519 = (!(v5520 <= v5288));
																			}
																			var v5521 = v5454;
																			var v5522 = v5455;
																			var v5523 = v5456;
																			var v5524 = v5457;
																			var v5525 = v5458;
																			var v5526 = v5459;
																			var v5527 = v5460;
																			if v5519 {
																				var v5528 = v5290;
																				if v5289 {
																					let v5529 = max(max((((v5243 * v5502) + (v5244 * v5503)) + (v5245 * v5504)), (((v5243 * v5505) + (v5244 * v5506)) + (v5245 * v5507))), (((v5243 * v5508) + (v5244 * v5509)) + (v5245 * v5510)));
																					v5528 = (!(v5529 <= v5291));
																				}
																				var v5530 = v5454;
																				var v5531 = v5455;
																				var v5532 = v5456;
																				var v5533 = v5457;
																				var v5534 = v5458;
																				var v5535 = v5459;
																				var v5536 = v5460;
																				if v5528 {
																					let v5537 = (v5232 * max(max(min(min(v5502, v5505), v5508), (0f - max(max(v5502, v5505), v5508))), 0f));
																					let v5538 = (v5233 * max(max(min(min(v5503, v5506), v5509), (0f - max(max(v5503, v5506), v5509))), 0f));
																					let v5539 = (v5235 * max(max(min(min(v5504, v5507), v5510), (0f - max(max(v5504, v5507), v5510))), 0f));
																					var v5540 = v5454;
																					var v5541 = v5455;
																					var v5542 = v5456;
																					var v5543 = v5457;
																					var v5544 = v5458;
																					var v5545 = v5459;
																					var v5546 = v5460;
																					if (!((((v5537 * v5537) + (v5538 * v5538)) + (v5539 * v5539)) >= v5454)) {
																						let v5547 = (((v5210 * v5502) + (v5213 * v5503)) + (v5217 * v5504));
																						let v5548 = (((v5211 * v5502) + (v5215 * v5503)) + (v5218 * v5504));
																						let v5549 = (((v5212 * v5502) + (v5216 * v5503)) + (v5220 * v5504));
																						let v5550 = (((v5210 * v5505) + (v5213 * v5506)) + (v5217 * v5507));
																						let v5551 = (((v5211 * v5505) + (v5215 * v5506)) + (v5218 * v5507));
																						let v5552 = (((v5212 * v5505) + (v5216 * v5506)) + (v5220 * v5507));
																						let v5553 = (((v5210 * v5508) + (v5213 * v5509)) + (v5217 * v5510));
																						let v5554 = (((v5211 * v5508) + (v5215 * v5509)) + (v5218 * v5510));
																						let v5555 = (((v5212 * v5508) + (v5216 * v5509)) + (v5220 * v5510));
																						let v5556 = (v5550 - v5547);
																						let v5557 = (v5551 - v5548);
																						let v5558 = (v5552 - v5549);
																						let v5559 = (v5553 - v5550);
																						let v5560 = (v5554 - v5551);
																						let v5561 = (v5555 - v5552);
																						let v5562 = (v5547 - v5553);
																						let v5563 = (v5548 - v5554);
																						let v5564 = (v5549 - v5555);
																						let v5565 = ((v5557 * v5561) - (v5558 * v5560));
																						let v5566 = ((v5558 * v5559) - (v5556 * v5561));
																						let v5567 = ((v5556 * v5560) - (v5557 * v5559));
																						let v5568 = inverseSqrt((((v5567 * v5567) + ((v5565 * v5565) + (v5566 * v5566))) + 1e-30f));
																						let v5569 = (v5565 * v5568);
																						let v5570 = (v5566 * v5568);
																						let v5571 = (v5567 * v5568);
																						let v5572 = ((v5549 * v5571) + ((v5547 * v5569) + (v5548 * v5570)));
																						let v5573 = (-v5572);
																						var v5574 = v5454;
																						var v5575 = v5455;
																						var v5576 = v5456;
																						var v5577 = v5457;
																						var v5578 = v5458;
																						var v5579 = v5459;
																						var v5580 = v5460;
																						if (!((v5572 * v5572) >= v5454)) {
																							let v5581 = ((((((v5547 * v5557) - (v5548 * v5556)) * v5571) + ((((v5548 * v5558) - (v5549 * v5557)) * v5569) + (((v5549 * v5556) - (v5547 * v5558)) * v5570))) > 0f) & (((((v5550 * v5560) - (v5551 * v5559)) * v5571) + ((((v5551 * v5561) - (v5552 * v5560)) * v5569) + (((v5552 * v5559) - (v5550 * v5561)) * v5570))) > 0f));
																							let v5582 = ((((((v5553 * v5563) - (v5554 * v5562)) * v5571) + ((((v5554 * v5564) - (v5555 * v5563)) * v5569) + (((v5555 * v5562) - (v5553 * v5564)) * v5570))) > 0f) & v5581);
																							var v5583 = f32();
																							var v5584 = f32();
																							var v5585 = f32();
																							var v5586 = false;
																							var v5587 = true;
																							if (!v5582) {
																								let v5588 = min(max(((-((v5549 * v5558) + ((v5547 * v5556) + (v5548 * v5557)))) / (((v5558 * v5558) + ((v5556 * v5556) + (v5557 * v5557))) + 1e-36f)), 0f), 1f);
																								let v5589 = (v5547 + (v5556 * v5588));
																								let v5590 = (v5548 + (v5557 * v5588));
																								let v5591 = (v5549 + (v5558 * v5588));
																								let v5592 = min(max(((-((v5552 * v5561) + ((v5550 * v5559) + (v5551 * v5560)))) / (((v5561 * v5561) + ((v5559 * v5559) + (v5560 * v5560))) + 1e-36f)), 0f), 1f);
																								let v5593 = (v5550 + (v5559 * v5592));
																								let v5594 = (v5551 + (v5560 * v5592));
																								let v5595 = (v5552 + (v5561 * v5592));
																								let v5596 = (((v5591 * v5591) + ((v5589 * v5589) + (v5590 * v5590))) < ((v5595 * v5595) + ((v5593 * v5593) + (v5594 * v5594))));
																								let v5597 = select(v5593, v5589, v5596);
																								let v5598 = select(v5594, v5590, v5596);
																								let v5599 = select(v5595, v5591, v5596);
																								let v5600 = min(max(((-((v5555 * v5564) + ((v5553 * v5562) + (v5554 * v5563)))) / (((v5564 * v5564) + ((v5562 * v5562) + (v5563 * v5563))) + 1e-36f)), 0f), 1f);
																								let v5601 = (v5553 + (v5562 * v5600));
																								let v5602 = (v5554 + (v5563 * v5600));
																								let v5603 = (v5555 + (v5564 * v5600));
																								let v5604 = (((v5599 * v5599) + ((v5597 * v5597) + (v5598 * v5598))) < ((v5603 * v5603) + ((v5601 * v5601) + (v5602 * v5602))));
																								let v5605 = select(v5601, v5597, v5604);
																								let v5606 = select(v5602, v5598, v5604);
																								let v5607 = select(v5603, v5599, v5604);
																								v5583 = (-v5607);
																								v5584 = (-v5606);
																								v5585 = (-v5605);
																								v5586 = (((v5607 * v5607) + ((v5605 * v5605) + (v5606 * v5606))) < v5454);
																								v5587 = false;
																							}
																							var v5608 = v5583;
																							var v5609 = v5584;
																							var v5610 = v5585;
																							var v5611 = v5586;
																							if v5587 {
																								v5608 = (v5571 * v5573);
																								v5609 = (v5570 * v5573);
																								v5610 = (v5569 * v5573);
																								v5611 = true;
																							}
																							var v5612 = v5454;
																							var v5613 = v5455;
																							var v5614 = v5456;
																							var v5615 = v5457;
																							var v5616 = v5458;
																							var v5617 = v5459;
																							var v5618 = v5460;
																							if v5611 {
																								var v5619 = v5454;
																								var v5620 = v5455;
																								var v5621 = v5456;
																								var v5622 = v5457;
																								var v5623 = v5458;
																								var v5624 = v5459;
																								var v5625 = v5460;
																								if (!((v4163 - (((v4165 * v5610) + (v4166 * v5609)) + (v4167 * v5608))) <= v5184)) {
																									var v5626 = v5287;
																									if v5286 {
																										v5626 = (!((v5206 - (((v5205 * v5610) + (v5204 * v5609)) + (v5203 * v5608))) <= v5292));
																									}
																									var v5627 = v5454;
																									var v5628 = v5455;
																									var v5629 = v5456;
																									var v5630 = v5457;
																									var v5631 = v5458;
																									var v5632 = v5459;
																									var v5633 = v5460;
																									if v5626 {
																										var v5634 = v5290;
																										if v5289 {
																											v5634 = (!((v5202 - (((v5201 * v5610) + (v5200 * v5609)) + (v5199 * v5608))) <= v5293));
																										}
																										var v5635 = v5454;
																										var v5636 = v5455;
																										var v5637 = v5456;
																										var v5638 = v5457;
																										var v5639 = v5458;
																										var v5640 = v5459;
																										var v5641 = v5460;
																										if v5634 {
																											let v5642 = (((v5569 * v5610) + (v5570 * v5609)) + (v5571 * v5608));
																											var v5643 = 0f;
																											if v5116 {
																												let v5644 = (v5285 != (v5642 > 0f));
																												let v5645 = colliders_[v3797 + 1u];
																												var v5646 = 0f;
																												var v5647 = 0u;
																												var v5648 = f32();
																												loop {
																													let v5649 = v5646;
																													let v5650 = v5647;
																													let v5651 = (v5650 + v5462);
																													let v5652 = (v5650 + 1u);
																													let v5653 = (v5652 == 3u);
																													let v5654 = (select(v5652, 0u, v5653) + v5462);
																													let v5655 = v5437.z + v5654;
																													let v5656 = pool_[v5655 * 4u];
																													let v5657 = pool_[v5655 * 4u + 1u];
																													let v5658 = pool_[v5655 * 4u + 2u];
																													let v5659 = v5437.z + v5651;
																													let v5660 = pool_[v5659 * 4u];
																													let v5661 = pool_[v5659 * 4u + 1u];
																													let v5662 = pool_[v5659 * 4u + 2u];
																													let v5663 = (bitcast<f32>(v5656) - bitcast<f32>(v5660));
																													let v5664 = (bitcast<f32>(v5657) - bitcast<f32>(v5661));
																													let v5665 = (bitcast<f32>(v5658) - bitcast<f32>(v5662));
																													let v5666 = v5645.x * 4u + v5651;
																													let v5667 = pool_[v5666];
																													let v5668 = v5645.x * 4u + v5654;
																													let v5669 = pool_[v5668];
																													let v5670 = ((v5663 * f32(i32((u32(i32((v5667 << 22u)) >> 22u) - u32(i32((v5669 << 22u)) >> 22u))))) + (v5664 * f32(i32((u32(i32((v5667 << 12u)) >> 22u) - u32(i32((v5669 << 12u)) >> 22u))))));
																													let v5671 = ((v5665 * f32(i32((u32(i32((v5667 << 2u)) >> 22u) - u32(i32((v5669 << 2u)) >> 22u))))) + v5670);
																													let v5672 = max(v5649, (select((-v5671), v5671, v5644) / (((((v5663 * v5663) + (v5664 * v5664)) + (v5665 * v5665)) * 512f) + 1e-36f)));
																													if v5653 {
																														v5648 = v5672;
																														break;
																													}
																													else {
																														v5646 = v5672;
																														v5647 = v5652;
																														continue;
																													}
																												}
																												v5643 = v5648;
																											}
																											let v5673 = ((v5212 * v5571) + ((v5210 * v5569) + (v5211 * v5570)));
																											let v5674 = ((v5216 * v5571) + ((v5213 * v5569) + (v5215 * v5570)));
																											let v5675 = ((v5220 * v5571) + ((v5217 * v5569) + (v5218 * v5570)));
																											let v5676 = (v5642 < 0f);
																											let v5677 = abs(v5642);
																											let v5678 = select(0f, (v5643 * 2f), (!(v5643 <= (v5115 * sqrt(((v5675 * v5675) + ((v5673 * v5673) + (v5674 * v5674))))))));
																											let v5679 = ((v4167 * v5571) + ((v4165 * v5569) + (v4166 * v5570)));
																											let v5680 = select(v5679, (-v5679), v5676);
																											var v5681 = v5454;
																											var v5682 = v5455;
																											var v5683 = v5456;
																											var v5684 = v5457;
																											var v5685 = v5458;
																											var v5686 = v5459;
																											var v5687 = v5460;
																											if select((!(v5677 >= v4163)), true, (!(v5680 > v5181))) {
																												let v5688 = (v5185 - v5610);
																												let v5689 = (v5186 - v5609);
																												let v5690 = (v5187 - v5608);
																												let v5691 = ((((v5223 * v5688) + (v5227 * v5689)) + (v5231 * v5690)) * v5678);
																												let v5692 = ((((v5222 * v5688) + (v5226 * v5689)) + (v5230 * v5690)) * v5678);
																												let v5693 = ((((v5221 * v5688) + (v5225 * v5689)) + (v5228 * v5690)) * v5678);
																												var v5694 = v5454;
																												var v5695 = v5455;
																												var v5696 = v5456;
																												var v5697 = v5457;
																												var v5698 = v5458;
																												var v5699 = v5459;
																												var v5700 = v5460;
																												if (!((2f - (v5680 * 2f)) < ((v5691 * v5691) + ((v5693 * v5693) + (v5692 * v5692))))) {
																													var v5701 = true;
																													if v5286 {
																														let v5702 = ((v5203 * v5571) + ((v5205 * v5569) + (v5204 * v5570)));
																														let v5703 = select(v5702, (-v5702), v5676);
																														var v5704 = false;
																														if select((!(v5677 >= v5206)), true, (!(v5703 > v5181))) {
																															let v5705 = (v5294 - v5610);
																															let v5706 = (v5295 - v5609);
																															let v5707 = (v5296 - v5608);
																															let v5708 = ((((v5223 * v5705) + (v5227 * v5706)) + (v5231 * v5707)) * v5678);
																															let v5709 = ((((v5222 * v5705) + (v5226 * v5706)) + (v5230 * v5707)) * v5678);
																															let v5710 = ((((v5221 * v5705) + (v5225 * v5706)) + (v5228 * v5707)) * v5678);
																															v5704 = (!((2f - (v5703 * 2f)) < ((v5708 * v5708) + ((v5710 * v5710) + (v5709 * v5709)))));
																														}
																														v5701 = v5704;
																													}
																													var v5711 = v5454;
																													var v5712 = v5455;
																													var v5713 = v5456;
																													var v5714 = v5457;
																													var v5715 = v5458;
																													var v5716 = v5459;
																													var v5717 = v5460;
																													if v5701 {
																														var v5718 = true;
																														if v5289 {
																															let v5719 = ((v5199 * v5571) + ((v5201 * v5569) + (v5200 * v5570)));
																															let v5720 = select(v5719, (-v5719), v5676);
																															var v5721 = false;
																															if select((!(v5677 >= v5202)), true, (!(v5720 > v5181))) {
																																let v5722 = (v5297 - v5610);
																																let v5723 = (v5298 - v5609);
																																let v5724 = (v5299 - v5608);
																																let v5725 = ((((v5223 * v5722) + (v5227 * v5723)) + (v5231 * v5724)) * v5678);
																																let v5726 = ((((v5222 * v5722) + (v5226 * v5723)) + (v5230 * v5724)) * v5678);
																																let v5727 = ((((v5221 * v5722) + (v5225 * v5723)) + (v5228 * v5724)) * v5678);
																																v5721 = (!((2f - (v5720 * 2f)) < ((v5725 * v5725) + ((v5727 * v5727) + (v5726 * v5726)))));
																															}
																															v5718 = v5721;
																														}
																														var v5728 = v5454;
																														var v5729 = v5455;
																														var v5730 = v5456;
																														var v5731 = v5457;
																														var v5732 = v5458;
																														var v5733 = v5459;
																														var v5734 = v5460;
																														if v5718 {
																															let v5735 = (((v5610 * v5610) + (v5609 * v5609)) + (v5608 * v5608));
																															let v5736 = (v5735 > 1e-24f);
																															v5728 = v5735;
																															v5729 = select(v5569, v5610, v5736);
																															v5730 = select(v5570, v5609, v5736);
																															v5731 = select(v5571, v5608, v5736);
																															v5732 = true;
																															v5733 = v5461;
																															v5734 = ((v5642 * v5642) < (v5735 * 0.9999f));
																														}
																														v5711 = v5728;
																														v5712 = v5729;
																														v5713 = v5730;
																														v5714 = v5731;
																														v5715 = v5732;
																														v5716 = v5733;
																														v5717 = v5734;
																													}
																													v5694 = v5711;
																													v5695 = v5712;
																													v5696 = v5713;
																													v5697 = v5714;
																													v5698 = v5715;
																													v5699 = v5716;
																													v5700 = v5717;
																												}
																												v5681 = v5694;
																												v5682 = v5695;
																												v5683 = v5696;
																												v5684 = v5697;
																												v5685 = v5698;
																												v5686 = v5699;
																												v5687 = v5700;
																											}
																											v5635 = v5681;
																											v5636 = v5682;
																											v5637 = v5683;
																											v5638 = v5684;
																											v5639 = v5685;
																											v5640 = v5686;
																											v5641 = v5687;
																										}
																										v5627 = v5635;
																										v5628 = v5636;
																										v5629 = v5637;
																										v5630 = v5638;
																										v5631 = v5639;
																										v5632 = v5640;
																										v5633 = v5641;
																									}
																									v5619 = v5627;
																									v5620 = v5628;
																									v5621 = v5629;
																									v5622 = v5630;
																									v5623 = v5631;
																									v5624 = v5632;
																									v5625 = v5633;
																								}
																								v5612 = v5619;
																								v5613 = v5620;
																								v5614 = v5621;
																								v5615 = v5622;
																								v5616 = v5623;
																								v5617 = v5624;
																								v5618 = v5625;
																							}
																							v5574 = v5612;
																							v5575 = v5613;
																							v5576 = v5614;
																							v5577 = v5615;
																							v5578 = v5616;
																							v5579 = v5617;
																							v5580 = v5618;
																						}
																						v5540 = v5574;
																						v5541 = v5575;
																						v5542 = v5576;
																						v5543 = v5577;
																						v5544 = v5578;
																						v5545 = v5579;
																						v5546 = v5580;
																					}
																					v5530 = v5540;
																					v5531 = v5541;
																					v5532 = v5542;
																					v5533 = v5543;
																					v5534 = v5544;
																					v5535 = v5545;
																					v5536 = v5546;
																				}
																				v5521 = v5530;
																				v5522 = v5531;
																				v5523 = v5532;
																				v5524 = v5533;
																				v5525 = v5534;
																				v5526 = v5535;
																				v5527 = v5536;
																			}
																			v5512 = v5527;
																			v5513 = v5526;
																			v5514 = v5525;
																			v5515 = v5524;
																			v5516 = v5523;
																			v5517 = v5522;
																			v5518 = v5521;
																		}
																		let v5737 = (v5453 + 1u);
																		if (v5737 == v5341) {
																			v5446 = v5512;
																			v5447 = v5513;
																			v5448 = v5514;
																			v5449 = v5515;
																			v5450 = v5516;
																			v5451 = v5517;
																			v5452 = v5518;
																			break;
																		}
																		else {
																			v5438 = v5737;
																			v5439 = v5518;
																			v5440 = v5517;
																			v5441 = v5516;
																			v5442 = v5515;
																			v5443 = v5514;
																			v5444 = v5513;
																			v5445 = v5512;
																			continue;
																		}
																	}
																	v5428 = true;
																	v5429 = v5452;
																	v5430 = v5451;
																	v5431 = v5450;
																	v5432 = v5449;
																	v5433 = v5448;
																	v5434 = v5447;
																	v5435 = v5446;
																}
																v5419 = v5435;
																v5420 = v5434;
																v5421 = v5433;
																v5422 = v5432;
																v5423 = v5431;
																v5424 = v5430;
																v5425 = v5429;
																v5426 = v5428;
																v5427 = v5338;
															}
															let v5738 = (!v5419);
															var v5739 = u32();
															var v5740 = u32();
															var v5741 = f32();
															var v5742 = true;
															if (v5339 != 0u) {
																let v5743 = (v5339 + 4294967295u);
																let v5744 = stack[v5743 * 2u];
																let v5745 = stack[v5743 * 2u + 1u];
																v5739 = v5743;
																v5740 = v5744;
																v5741 = bitcast<f32>(v5745);
																v5742 = false;
															}
															if v5742 {
																v5312 = v5419;
																v5313 = v5420;
																v5314 = v5421;
																v5315 = v5422;
																v5316 = v5423;
																v5317 = v5424;
																v5318 = v5425;
																v5319 = v5426;
																v5320 = v5427;
																v5321 = v5738;
																break;
															}
															else {
																v5300 = v5419;
																v5301 = v5420;
																v5302 = v5421;
																v5303 = v5422;
																v5304 = v5423;
																v5305 = v5424;
																v5306 = v5425;
																v5307 = v5426;
																v5308 = v5741;
																v5309 = v5740;
																v5310 = v5427;
																v5311 = v5739;
																continue;
															}
														}
														let v5746 = select(select(max(sqrt(v5320), v5113), v5113, v5319), sqrt(v5318), v5314);
														let v5747 = inverseSqrt((((v5315 * v5315) + ((v5316 * v5316) + (v5317 * v5317))) + 1e-30f));
														let v5748 = (v5317 * v5747);
														let v5749 = (v5316 * v5747);
														let v5750 = (v5315 * v5747);
														var v5751 = v5208;
														var v5752 = u32();
														var v5753 = f32();
														var v5754 = f32();
														var v5755 = f32();
														var v5756 = f32();
														var v5757 = true;
														if (v5746 < v5113) {
															var v5758 = true;
															if (v5117 & v5312) {
																let v5759 = (v5746 * 0.25f);
																let v5760 = (v5746 - v5759);
																let v5761 = (v3842 - (v5760 * v5748));
																let v5762 = (v3843 - (v5760 * v5749));
																let v5763 = (v3844 - (v5760 * v5750));
																let v5764 = (v5759 * 0.95f);
																let v5765 = ((v5228 * v5763) + ((v5221 * v5761) + (v5225 * v5762)));
																let v5766 = ((v5230 * v5763) + ((v5222 * v5761) + (v5226 * v5762)));
																let v5767 = ((v5231 * v5763) + ((v5223 * v5761) + (v5227 * v5762)));
																let v5768 = (v5232 * max(max((v5254 - v5765), ((v5765 - v5261) + 0f)), 0f));
																let v5769 = (v5233 * max(max((v5256 - v5766), ((v5766 - v5263) + 0f)), 0f));
																let v5770 = (v5235 * max(max((v5258 - v5767), ((v5767 - v5265) + 0f)), 0f));
																var v5771 = false;
																var v5772 = (v5764 * v5764);
																var v5773 = false;
																var v5774 = ((v5770 * v5770) + ((v5768 * v5768) + (v5769 * v5769)));
																var v5775 = v5267;
																var v5776 = 3e+38f;
																var v5777 = 0u;
																var v5778 = bool();
																var v5779 = f32();
																var v5780 = bool();
																var v5781 = f32();
																loop {
																	let v5782 = v5771;
																	let v5783 = v5772;
																	let v5784 = v5773;
																	let v5785 = v5774;
																	let v5786 = v5775;
																	let v5787 = v5776;
																	let v5788 = v5777;
																	let v5789 = (v5785 < v5783);
																	let v5790 = (v5786 & 7u);
																	var v5791 = v5785;
																	var v5792 = v5786;
																	var v5793 = v5787;
																	var v5794 = v5788;
																	var v5795 = v5789;
																	var v5796 = v5790;
																	if (v5789 & (v5790 == 0u)) {
																		var v5797 = v5788;
																		var v5798 = v5787;
																		var v5799 = v5786;
																		var v5800 = f32();
																		var v5801 = u32();
																		var v5802 = bool();
																		var v5803 = u32();
																		var v5804 = u32();
																		var v5805 = f32();
																		loop {
																			let v5806 = v5797;
																			let v5807 = v5798;
																			let v5808 = v5799;
																			let v5809 = v5252 + (v5808 >> 3u) * 2u;
																			let v5810 = pool_[v5809 * 4u];
																			let v5811 = pool_[v5809 * 4u + 1u];
																			let v5812 = pool_[v5809 * 4u + 2u];
																			let v5813 = pool_[v5809 * 4u + 3u];
																			let v5814 = pool_[v5809 * 4u + 4u];
																			let v5815 = pool_[v5809 * 4u + 5u];
																			let v5816 = pool_[v5809 * 4u + 6u];
																			let v5817 = pool_[v5809 * 4u + 7u];
																			let v5818 = (v5817 | (v5813 << 3u));
																			let v5819 = (v5232 * max(max((bitcast<f32>(v5810) - v5765), ((v5765 - bitcast<f32>(v5814)) + 0f)), 0f));
																			let v5820 = (v5233 * max(max((bitcast<f32>(v5811) - v5766), ((v5766 - bitcast<f32>(v5815)) + 0f)), 0f));
																			let v5821 = (v5235 * max(max((bitcast<f32>(v5812) - v5767), ((v5767 - bitcast<f32>(v5816)) + 0f)), 0f));
																			let v5822 = (((v5819 * v5819) + (v5820 * v5820)) + (v5821 * v5821));
																			let v5823 = pool_[v5809 * 4u + 8u];
																			let v5824 = pool_[v5809 * 4u + 9u];
																			let v5825 = pool_[v5809 * 4u + 10u];
																			let v5826 = pool_[v5809 * 4u + 11u];
																			let v5827 = pool_[v5809 * 4u + 12u];
																			let v5828 = pool_[v5809 * 4u + 13u];
																			let v5829 = pool_[v5809 * 4u + 14u];
																			let v5830 = pool_[v5809 * 4u + 15u];
																			let v5831 = (v5830 | (v5826 << 3u));
																			let v5832 = (v5232 * max(max((bitcast<f32>(v5823) - v5765), ((v5765 - bitcast<f32>(v5827)) + 0f)), 0f));
																			let v5833 = (v5233 * max(max((bitcast<f32>(v5824) - v5766), ((v5766 - bitcast<f32>(v5828)) + 0f)), 0f));
																			let v5834 = (v5235 * max(max((bitcast<f32>(v5825) - v5767), ((v5767 - bitcast<f32>(v5829)) + 0f)), 0f));
																			let v5835 = (((v5832 * v5832) + (v5833 * v5833)) + (v5834 * v5834));
																			let v5836 = (v5822 <= v5835);
																			let v5837 = select(v5822, v5835, v5836);
																			let v5838 = select(v5831, v5818, v5836);
																			let v5839 = select(v5835, v5822, v5836);
																			var v5840 = f32();
																			var v5841 = true;
																			if (!(v5837 < v5783)) {
																				v5840 = min(v5837, v5807);
																				v5841 = false;
																			}
																			var v5842 = v5840;
																			var v5843 = v5806;
																			if v5841 {
																				stack[v5806 * 2u] = select(v5818, v5831, v5836);
																				stack[v5806 * 2u + 1u] = bitcast<u32>(v5837);
																				v5842 = v5807;
																				v5843 = (v5806 + 1u);
																			}
																			let v5844 = (v5839 < v5783);
																			let v5845 = (v5838 & 7u);
																			if (!(v5844 & (v5845 == 0u))) {
																				v5800 = v5842;
																				v5801 = v5843;
																				v5802 = v5844;
																				v5803 = v5845;
																				v5804 = v5838;
																				v5805 = v5839;
																				break;
																			}
																			else {
																				v5797 = v5843;
																				v5798 = v5842;
																				v5799 = v5838;
																				continue;
																			}
																		}
																		v5791 = v5805;
																		v5792 = v5804;
																		v5793 = v5800;
																		v5794 = v5801;
																		v5795 = v5802;
																		v5796 = v5803;
																	}
																	var v5846 = f32();
																	var v5847 = true;
																	if (!v5795) {
																		v5846 = min(v5791, v5793);
																		v5847 = false;
																	}
																	var v5848 = v5782;
																	var v5849 = v5783;
																	var v5850 = v5784;
																	var v5851 = v5846;
																	if v5847 {
																		var v5852 = v5784;
																		var v5853 = v5783;
																		var v5854 = v5782;
																		if (v5796 != 0u) {
																			let v5855 = (v5792 >> 3u);
																			let v5856 = colliders_[v3797];
																			var v5857 = 0u;
																			var v5858 = v5783;
																			var v5859 = v5782;
																			var v5860 = bool();
																			var v5861 = f32();
																			loop {
																				let v5862 = v5857;
																				let v5863 = v5858;
																				let v5864 = v5859;
																				let v5865 = ((v5862 + v5855) * 3u);
																				let v5866 = v5856.z + v5865;
																				let v5867 = pool_[v5866 * 4u];
																				let v5868 = bitcast<f32>(v5867);
																				let v5869 = pool_[v5866 * 4u + 1u];
																				let v5870 = bitcast<f32>(v5869);
																				let v5871 = pool_[v5866 * 4u + 2u];
																				let v5872 = bitcast<f32>(v5871);
																				let v5873 = pool_[v5866 * 4u + 4u];
																				let v5874 = bitcast<f32>(v5873);
																				let v5875 = pool_[v5866 * 4u + 5u];
																				let v5876 = bitcast<f32>(v5875);
																				let v5877 = pool_[v5866 * 4u + 6u];
																				let v5878 = bitcast<f32>(v5877);
																				let v5879 = pool_[v5866 * 4u + 8u];
																				let v5880 = bitcast<f32>(v5879);
																				let v5881 = pool_[v5866 * 4u + 9u];
																				let v5882 = bitcast<f32>(v5881);
																				let v5883 = pool_[v5866 * 4u + 10u];
																				let v5884 = bitcast<f32>(v5883);
																				var v5885 = v5868;
																				var v5886 = v5870;
																				var v5887 = v5872;
																				var v5888 = v5874;
																				var v5889 = v5876;
																				var v5890 = v5878;
																				var v5891 = v5880;
																				var v5892 = v5882;
																				var v5893 = v5884;
																				if v5284 {
																					let v5894 = colliders_[v3797 + 2u];
																					let v5895 = v5894.x + v5865;
																					let v5896 = pool_[v5895 * 4u];
																					let v5897 = pool_[v5895 * 4u + 1u];
																					let v5898 = pool_[v5895 * 4u + 2u];
																					let v5899 = pool_[v5895 * 4u + 4u];
																					let v5900 = pool_[v5895 * 4u + 5u];
																					let v5901 = pool_[v5895 * 4u + 6u];
																					let v5902 = pool_[v5895 * 4u + 8u];
																					let v5903 = pool_[v5895 * 4u + 9u];
																					let v5904 = pool_[v5895 * 4u + 10u];
																					v5885 = (v5868 - (v5246 * bitcast<f32>(v5896)));
																					v5886 = (v5870 - (v5246 * bitcast<f32>(v5897)));
																					v5887 = (v5872 - (v5246 * bitcast<f32>(v5898)));
																					v5888 = (v5874 - (v5246 * bitcast<f32>(v5899)));
																					v5889 = (v5876 - (v5246 * bitcast<f32>(v5900)));
																					v5890 = (v5878 - (v5246 * bitcast<f32>(v5901)));
																					v5891 = (v5880 - (v5246 * bitcast<f32>(v5902)));
																					v5892 = (v5882 - (v5246 * bitcast<f32>(v5903)));
																					v5893 = (v5884 - (v5246 * bitcast<f32>(v5904)));
																				}
																				let v5905 = (v5885 - v5765);
																				let v5906 = (v5886 - v5766);
																				let v5907 = (v5887 - v5767);
																				let v5908 = (v5888 - v5765);
																				let v5909 = (v5889 - v5766);
																				let v5910 = (v5890 - v5767);
																				let v5911 = (v5891 - v5765);
																				let v5912 = (v5892 - v5766);
																				let v5913 = (v5893 - v5767);
																				let v5914 = (v5232 * max(max(min(min(v5905, v5908), v5911), (0f - max(max(v5905, v5908), v5911))), 0f));
																				let v5915 = (v5233 * max(max(min(min(v5906, v5909), v5912), (0f - max(max(v5906, v5909), v5912))), 0f));
																				let v5916 = (v5235 * max(max(min(min(v5907, v5910), v5913), (0f - max(max(v5907, v5910), v5913))), 0f));
																				var v5917 = v5864;
																				var v5918 = v5863;
																				if (!((((v5914 * v5914) + (v5915 * v5915)) + (v5916 * v5916)) >= v5863)) {
																					let v5919 = (((v5210 * v5905) + (v5213 * v5906)) + (v5217 * v5907));
																					let v5920 = (((v5211 * v5905) + (v5215 * v5906)) + (v5218 * v5907));
																					let v5921 = (((v5212 * v5905) + (v5216 * v5906)) + (v5220 * v5907));
																					let v5922 = (((v5210 * v5908) + (v5213 * v5909)) + (v5217 * v5910));
																					let v5923 = (((v5211 * v5908) + (v5215 * v5909)) + (v5218 * v5910));
																					let v5924 = (((v5212 * v5908) + (v5216 * v5909)) + (v5220 * v5910));
																					let v5925 = (((v5210 * v5911) + (v5213 * v5912)) + (v5217 * v5913));
																					let v5926 = (((v5211 * v5911) + (v5215 * v5912)) + (v5218 * v5913));
																					let v5927 = (((v5212 * v5911) + (v5216 * v5912)) + (v5220 * v5913));
																					let v5928 = (v5922 - v5919);
																					let v5929 = (v5923 - v5920);
																					let v5930 = (v5924 - v5921);
																					let v5931 = (v5925 - v5922);
																					let v5932 = (v5926 - v5923);
																					let v5933 = (v5927 - v5924);
																					let v5934 = (v5919 - v5925);
																					let v5935 = (v5920 - v5926);
																					let v5936 = (v5921 - v5927);
																					let v5937 = ((v5929 * v5933) - (v5930 * v5932));
																					let v5938 = ((v5930 * v5931) - (v5928 * v5933));
																					let v5939 = ((v5928 * v5932) - (v5929 * v5931));
																					let v5940 = inverseSqrt((((v5939 * v5939) + ((v5937 * v5937) + (v5938 * v5938))) + 1e-30f));
																					let v5941 = (v5937 * v5940);
																					let v5942 = (v5938 * v5940);
																					let v5943 = (v5939 * v5940);
																					let v5944 = ((v5921 * v5943) + ((v5919 * v5941) + (v5920 * v5942)));
																					let v5945 = (-v5944);
																					var v5946 = v5863;
																					var v5947 = v5864;
																					if (!((v5944 * v5944) >= v5863)) {
																						let v5948 = ((((((v5919 * v5929) - (v5920 * v5928)) * v5943) + ((((v5920 * v5930) - (v5921 * v5929)) * v5941) + (((v5921 * v5928) - (v5919 * v5930)) * v5942))) > 0f) & (((((v5922 * v5932) - (v5923 * v5931)) * v5943) + ((((v5923 * v5933) - (v5924 * v5932)) * v5941) + (((v5924 * v5931) - (v5922 * v5933)) * v5942))) > 0f));
																						let v5949 = ((((((v5925 * v5935) - (v5926 * v5934)) * v5943) + ((((v5926 * v5936) - (v5927 * v5935)) * v5941) + (((v5927 * v5934) - (v5925 * v5936)) * v5942))) > 0f) & v5948);
																						var v5950 = f32();
																						var v5951 = f32();
																						var v5952 = f32();
																						var v5953 = false;
																						var v5954 = true;
																						if (!v5949) {
																							let v5955 = min(max(((-((v5921 * v5930) + ((v5919 * v5928) + (v5920 * v5929)))) / (((v5930 * v5930) + ((v5928 * v5928) + (v5929 * v5929))) + 1e-36f)), 0f), 1f);
																							let v5956 = (v5919 + (v5928 * v5955));
																							let v5957 = (v5920 + (v5929 * v5955));
																							let v5958 = (v5921 + (v5930 * v5955));
																							let v5959 = min(max(((-((v5924 * v5933) + ((v5922 * v5931) + (v5923 * v5932)))) / (((v5933 * v5933) + ((v5931 * v5931) + (v5932 * v5932))) + 1e-36f)), 0f), 1f);
																							let v5960 = (v5922 + (v5931 * v5959));
																							let v5961 = (v5923 + (v5932 * v5959));
																							let v5962 = (v5924 + (v5933 * v5959));
																							let v5963 = (((v5958 * v5958) + ((v5956 * v5956) + (v5957 * v5957))) < ((v5962 * v5962) + ((v5960 * v5960) + (v5961 * v5961))));
																							let v5964 = select(v5960, v5956, v5963);
																							let v5965 = select(v5961, v5957, v5963);
																							let v5966 = select(v5962, v5958, v5963);
																							let v5967 = min(max(((-((v5927 * v5936) + ((v5925 * v5934) + (v5926 * v5935)))) / (((v5936 * v5936) + ((v5934 * v5934) + (v5935 * v5935))) + 1e-36f)), 0f), 1f);
																							let v5968 = (v5925 + (v5934 * v5967));
																							let v5969 = (v5926 + (v5935 * v5967));
																							let v5970 = (v5927 + (v5936 * v5967));
																							let v5971 = (((v5966 * v5966) + ((v5964 * v5964) + (v5965 * v5965))) < ((v5970 * v5970) + ((v5968 * v5968) + (v5969 * v5969))));
																							let v5972 = select(v5968, v5964, v5971);
																							let v5973 = select(v5969, v5965, v5971);
																							let v5974 = select(v5970, v5966, v5971);
																							v5950 = (-v5974);
																							v5951 = (-v5973);
																							v5952 = (-v5972);
																							v5953 = (((v5974 * v5974) + ((v5972 * v5972) + (v5973 * v5973))) < v5863);
																							v5954 = false;
																						}
																						var v5975 = v5950;
																						var v5976 = v5951;
																						var v5977 = v5952;
																						var v5978 = v5953;
																						if v5954 {
																							v5975 = (v5943 * v5945);
																							v5976 = (v5942 * v5945);
																							v5977 = (v5941 * v5945);
																							v5978 = true;
																						}
																						var v5979 = v5863;
																						var v5980 = v5864;
																						if v5978 {
																							v5979 = (((v5977 * v5977) + (v5976 * v5976)) + (v5975 * v5975));
																							v5980 = true;
																						}
																						v5946 = v5979;
																						v5947 = v5980;
																					}
																					v5917 = v5947;
																					v5918 = v5946;
																				}
																				let v5981 = (v5862 + 1u);
																				if (v5981 == v5796) {
																					v5860 = v5917;
																					v5861 = v5918;
																					break;
																				}
																				else {
																					v5857 = v5981;
																					v5858 = v5918;
																					v5859 = v5917;
																					continue;
																				}
																			}
																			v5852 = true;
																			v5853 = v5861;
																			v5854 = v5860;
																		}
																		v5848 = v5854;
																		v5849 = v5853;
																		v5850 = v5852;
																		v5851 = v5793;
																	}
																	var v5982 = u32();
																	var v5983 = u32();
																	var v5984 = f32();
																	var v5985 = true;
																	if (v5794 != 0u) {
																		let v5986 = (v5794 + 4294967295u);
																		let v5987 = stack[v5986 * 2u];
																		let v5988 = stack[v5986 * 2u + 1u];
																		v5982 = v5986;
																		v5983 = v5987;
																		v5984 = bitcast<f32>(v5988);
																		v5985 = false;
																	}
																	if v5985 {
																		v5778 = v5848;
																		v5779 = v5849;
																		v5780 = v5850;
																		v5781 = v5851;
																		break;
																	}
																	else {
																		v5771 = v5848;
																		v5772 = v5849;
																		v5773 = v5850;
																		v5774 = v5984;
																		v5775 = v5983;
																		v5776 = v5851;
																		v5777 = v5982;
																		continue;
																	}
																}
																v5758 = (!(select(select(max(sqrt(v5781), v5764), v5764, v5780), sqrt(v5779), v5778) < v5764));
															}
															var v5989 = v5208;
															if v5758 {
																var v5990 = u32();
																var v5991 = u32();
																var v5992 = f32();
																var v5993 = f32();
																var v5994 = f32();
																var v5995 = f32();
																var v5996 = f32();
																var v5997 = f32();
																var v5998 = f32();
																var v5999 = u32();
																var v6000 = false;
																var v6001 = true;
																if v3291 {
																	let v6002 = colliders_[v3797 + 19u];
																	let v6003 = bitcast<f32>(v6002.z);
																	let v6004 = bitcast<f32>(v6002.w);
																	let v6005 = colliders_[v3797 + 20u];
																	let v6006 = bitcast<f32>(v6005.x);
																	let v6007 = bitcast<f32>(v6005.y);
																	let v6008 = bitcast<f32>(v6005.z);
																	let v6009 = bitcast<f32>(v6005.w);
																	let v6010 = colliders_[v3797 + 21u];
																	let v6011 = bitcast<f32>(v6010.x);
																	let v6012 = bitcast<f32>(v6010.y);
																	let v6013 = bitcast<f32>(v6010.z);
																	let v6014 = (((v5748 * v6003) + (v5749 * v6007)) + (v5750 * v6011));
																	let v6015 = (((v5748 * v6004) + (v5749 * v6008)) + (v5750 * v6012));
																	let v6016 = (((v5748 * v6006) + (v5749 * v6009)) + (v5750 * v6013));
																	let v6017 = (((v6003 * 0f) + (v6007 * 0f)) + (v6011 * 0f));
																	let v6018 = (((v6004 * 0f) + (v6008 * 0f)) + (v6012 * 0f));
																	let v6019 = (((v6006 * 0f) + (v6009 * 0f)) + (v6013 * 0f));
																	let v6020 = ((v5313 << 12u) | v3796);
																	var v6021 = 0u;
																	var v6022 = true;
																	if (v5208 != 0u) {
																		let v6023 = (v5746 * v6014);
																		let v6024 = (v5746 * v6015);
																		let v6025 = (v5746 * v6016);
																		var v6026 = 0u;
																		var v6027 = bool();
																		var v6028 = u32();
																		loop {
																			let v6029 = v6026;
																			let v6030 = v6029 * 2u;
																			let v6031 = stack[v6030 * 4u + 67u];
																			let v6032 = bitcast<f32>(v6031);
																			var v6033 = u32();
																			var v6034 = true;
																			var v6035 = v6029;
																			var v6036 = true;
																			if (v6032 <= v5746) {
																				let v6037 = stack[v6030 * 4u + 64u];
																				let v6038 = stack[v6030 * 4u + 65u];
																				let v6039 = stack[v6030 * 4u + 66u];
																				var v6040 = u32();
																				var v6041 = false;
																				var v6042 = true;
																				if (!((v6032 - ((v6025 * bitcast<f32>(v6039)) + ((v6023 * bitcast<f32>(v6037)) + (v6024 * bitcast<f32>(v6038))))) <= (abs(v6032) * 0.3f))) {
																					let v6043 = (v6029 + 1u);
																					v6040 = v6043;
																					v6041 = true;
																					v6042 = (v6043 == v5208);
																				}
																				v6033 = v6040;
																				v6034 = v6041;
																				v6035 = v5208;
																				v6036 = v6042;
																			}
																			if v6036 {
																				v6027 = v6034;
																				v6028 = v6035;
																				break;
																			}
																			else {
																				v6026 = v6033;
																				continue;
																			}
																		}
																		v6021 = v6028;
																		v6022 = v6027;
																	}
																	var v6044 = v5208;
																	var v6045 = u32();
																	var v6046 = f32();
																	var v6047 = f32();
																	var v6048 = f32();
																	var v6049 = f32();
																	var v6050 = f32();
																	var v6051 = f32();
																	var v6052 = f32();
																	var v6053 = u32();
																	var v6054 = false;
																	if v6022 {
																		var v6055 = v6021;
																		var v6056 = v6020;
																		var v6057 = v6019;
																		var v6058 = v6018;
																		var v6059 = v6017;
																		var v6060 = v5746;
																		var v6061 = v6016;
																		var v6062 = v6015;
																		var v6063 = v6014;
																		if (v6021 < v5208) {
																			let v6064 = (abs(v5746) * 0.3f);
																			var v6065 = v6021;
																			var v6066 = v6021;
																			var v6067 = v6020;
																			var v6068 = v6019;
																			var v6069 = v6018;
																			var v6070 = v6017;
																			var v6071 = v5746;
																			var v6072 = v6016;
																			var v6073 = v6015;
																			var v6074 = v6014;
																			var v6075 = f32();
																			var v6076 = f32();
																			var v6077 = f32();
																			var v6078 = f32();
																			var v6079 = f32();
																			var v6080 = f32();
																			var v6081 = f32();
																			var v6082 = u32();
																			var v6083 = u32();
																			loop {
																				let v6084 = v6065;
																				let v6085 = v6066;
																				let v6086 = v6067;
																				let v6087 = v6068;
																				let v6088 = v6069;
																				let v6089 = v6070;
																				let v6090 = v6071;
																				let v6091 = v6072;
																				let v6092 = v6073;
																				let v6093 = v6074;
																				let v6094 = v6084 * 2u;
																				let v6095 = stack[v6094 * 4u + 64u];
																				let v6096 = bitcast<f32>(v6095);
																				let v6097 = stack[v6094 * 4u + 65u];
																				let v6098 = bitcast<f32>(v6097);
																				let v6099 = stack[v6094 * 4u + 66u];
																				let v6100 = bitcast<f32>(v6099);
																				let v6101 = stack[v6094 * 4u + 67u];
																				let v6102 = bitcast<f32>(v6101);
																				var v6103 = v6093;
																				var v6104 = v6092;
																				var v6105 = v6091;
																				var v6106 = v6090;
																				var v6107 = v6089;
																				var v6108 = v6088;
																				var v6109 = v6087;
																				var v6110 = v6086;
																				var v6111 = v6085;
																				if (!((v5746 - ((v6016 * (v6100 * v6102)) + ((v6014 * (v6096 * v6102)) + (v6015 * (v6098 * v6102))))) <= v6064)) {
																					let v6112 = stack[v6094 * 4u + 71u];
																					let v6113 = stack[v6094 * 4u + 70u];
																					let v6114 = stack[v6094 * 4u + 69u];
																					let v6115 = stack[v6094 * 4u + 68u];
																					let v6116 = v6085 * 2u;
																					stack[v6116 * 4u + 64u] = bitcast<u32>(v6093);
																					stack[v6116 * 4u + 65u] = bitcast<u32>(v6092);
																					stack[v6116 * 4u + 66u] = bitcast<u32>(v6091);
																					stack[v6116 * 4u + 67u] = bitcast<u32>(v6090);
																					stack[v6116 * 4u + 68u] = bitcast<u32>(v6089);
																					stack[v6116 * 4u + 69u] = bitcast<u32>(v6088);
																					stack[v6116 * 4u + 70u] = bitcast<u32>(v6087);
																					stack[v6116 * 4u + 71u] = v6086;
																					v6103 = v6096;
																					v6104 = v6098;
																					v6105 = v6100;
																					v6106 = v6102;
																					v6107 = bitcast<f32>(v6115);
																					v6108 = bitcast<f32>(v6114);
																					v6109 = bitcast<f32>(v6113);
																					v6110 = v6112;
																					v6111 = (v6085 + 1u);
																				}
																				let v6117 = (v6084 + 1u);
																				if (v6117 == v5208) {
																					v6075 = v6103;
																					v6076 = v6104;
																					v6077 = v6105;
																					v6078 = v6106;
																					v6079 = v6107;
																					v6080 = v6108;
																					v6081 = v6109;
																					v6082 = v6110;
																					v6083 = v6111;
																					break;
																				}
																				else {
																					v6065 = v6117;
																					v6066 = v6111;
																					v6067 = v6110;
																					v6068 = v6109;
																					v6069 = v6108;
																					v6070 = v6107;
																					v6071 = v6106;
																					v6072 = v6105;
																					v6073 = v6104;
																					v6074 = v6103;
																					continue;
																				}
																			}
																			v6055 = v6083;
																			v6056 = v6082;
																			v6057 = v6081;
																			v6058 = v6080;
																			v6059 = v6079;
																			v6060 = v6078;
																			v6061 = v6077;
																			v6062 = v6076;
																			v6063 = v6075;
																		}
																		v6044 = v6055;
																		v6045 = v6056;
																		v6046 = v6057;
																		v6047 = v6058;
																		v6048 = v6059;
																		v6049 = v6060;
																		v6050 = v6061;
																		v6051 = v6062;
																		v6052 = v6063;
																		v6053 = v6055;
																		v6054 = (v6055 < 4u);
																	}
																	v5990 = v6044;
																	v5991 = v6045;
																	v5992 = v6046;
																	v5993 = v6047;
																	v5994 = v6048;
																	v5995 = v6049;
																	v5996 = v6050;
																	v5997 = v6051;
																	v5998 = v6052;
																	v5999 = v6053;
																	v6000 = v6054;
																	v6001 = false;
																}
																var v6118 = v5990;
																var v6119 = v5991;
																var v6120 = v5992;
																var v6121 = v5993;
																var v6122 = v5994;
																var v6123 = v5995;
																var v6124 = v5996;
																var v6125 = v5997;
																var v6126 = v5998;
																var v6127 = v5999;
																var v6128 = v6000;
																if v6001 {
																	let v6129 = colliders_[v3797 + 1u];
																	let v6130 = (v5313 * 3u);
																	let v6131 = v6129.x * 4u + v6130;
																	let v6132 = pool_[v6131];
																	let v6133 = pool_[v6131 + 1u];
																	let v6134 = pool_[v6131 + 2u];
																	let v6135 = ((v6133 | v6132) | v6134);
																	var v6136 = v5750;
																	var v6137 = v5749;
																	var v6138 = v5748;
																	var v6139 = v5746;
																	if ((v6135 & 1073741823u) != 0u) {
																		let v6140 = colliders_[v3797];
																		let v6141 = (v3844 - (v5746 * v5750));
																		let v6142 = (v3843 - (v5746 * v5749));
																		let v6143 = (v3842 - (v5746 * v5748));
																		let v6144 = v6140.z + v6130;
																		let v6145 = pool_[v6144 * 4u];
																		let v6146 = bitcast<f32>(v6145);
																		let v6147 = pool_[v6144 * 4u + 1u];
																		let v6148 = bitcast<f32>(v6147);
																		let v6149 = pool_[v6144 * 4u + 2u];
																		let v6150 = bitcast<f32>(v6149);
																		let v6151 = ((((v5210 * v6146) + (v5213 * v6148)) + (v5217 * v6150)) - v6143);
																		let v6152 = ((((v5211 * v6146) + (v5215 * v6148)) + (v5218 * v6150)) - v6142);
																		let v6153 = ((((v5212 * v6146) + (v5216 * v6148)) + (v5220 * v6150)) - v6141);
																		stack[0u] = bitcast<u32>(v6151);
																		stack[1u] = bitcast<u32>(v6152);
																		stack[2u] = bitcast<u32>(v6153);
																		let v6154 = pool_[v6144 * 4u + 4u];
																		let v6155 = bitcast<f32>(v6154);
																		let v6156 = pool_[v6144 * 4u + 5u];
																		let v6157 = bitcast<f32>(v6156);
																		let v6158 = pool_[v6144 * 4u + 6u];
																		let v6159 = bitcast<f32>(v6158);
																		let v6160 = ((((v5210 * v6155) + (v5213 * v6157)) + (v5217 * v6159)) - v6143);
																		let v6161 = ((((v5211 * v6155) + (v5215 * v6157)) + (v5218 * v6159)) - v6142);
																		let v6162 = ((((v5212 * v6155) + (v5216 * v6157)) + (v5220 * v6159)) - v6141);
																		stack[3u] = bitcast<u32>(v6160);
																		stack[4u] = bitcast<u32>(v6161);
																		stack[5u] = bitcast<u32>(v6162);
																		let v6163 = pool_[v6144 * 4u + 8u];
																		let v6164 = bitcast<f32>(v6163);
																		let v6165 = pool_[v6144 * 4u + 9u];
																		let v6166 = bitcast<f32>(v6165);
																		let v6167 = pool_[v6144 * 4u + 10u];
																		let v6168 = bitcast<f32>(v6167);
																		let v6169 = ((((v5210 * v6164) + (v5213 * v6166)) + (v5217 * v6168)) - v6143);
																		let v6170 = ((((v5211 * v6164) + (v5215 * v6166)) + (v5218 * v6168)) - v6142);
																		let v6171 = ((((v5212 * v6164) + (v5216 * v6166)) + (v5220 * v6168)) - v6141);
																		stack[6u] = bitcast<u32>(v6169);
																		stack[7u] = bitcast<u32>(v6170);
																		stack[8u] = bitcast<u32>(v6171);
																		let v6172 = (v6160 - v6151);
																		let v6173 = (v6161 - v6152);
																		let v6174 = (v6162 - v6153);
																		let v6175 = (v6169 - v6151);
																		let v6176 = (v6170 - v6152);
																		let v6177 = (v6171 - v6153);
																		let v6178 = ((v6173 * v6177) - (v6174 * v6176));
																		let v6179 = ((v6174 * v6175) - (v6172 * v6177));
																		let v6180 = ((v6172 * v6176) - (v6173 * v6175));
																		var v6181 = 1f;
																		if v5312 {
																			let v6182 = inverseSqrt((((v6180 * v6180) + ((v6178 * v6178) + (v6179 * v6179))) + 1e-30f));
																			v6181 = ((v5750 * (v6180 * v6182)) + ((v5748 * (v6178 * v6182)) + (v5749 * (v6179 * v6182))));
																		}
																		var v6183 = v5748;
																		var v6184 = v5749;
																		var v6185 = v5750;
																		if v5312 {
																			let v6186 = inverseSqrt((((v6180 * v6180) + ((v6178 * v6178) + (v6179 * v6179))) + 1e-30f));
																			let v6187 = select(1f, (-1f), (v6181 < 0f));
																			v6183 = (v6187 * (v6178 * v6186));
																			v6184 = (v6187 * (v6179 * v6186));
																			v6185 = (v6187 * (v6180 * v6186));
																		}
																		let v6188 = (((v5210 * v6183) + (v5211 * v6184)) + (v5212 * v6185));
																		let v6189 = (((v5213 * v6183) + (v5215 * v6184)) + (v5216 * v6185));
																		let v6190 = (((v5217 * v6183) + (v5218 * v6184)) + (v5220 * v6185));
																		let v6191 = (v6155 - v6146);
																		let v6192 = (v6157 - v6148);
																		let v6193 = (v6159 - v6150);
																		let v6194 = (v6164 - v6146);
																		let v6195 = (v6166 - v6148);
																		let v6196 = (v6168 - v6150);
																		let v6197 = sqrt(((v6190 * v6190) + ((v6188 * v6188) + (v6189 * v6189))));
																		let v6198 = select(v6197, (-v6197), (((((v6191 * v6195) - (v6192 * v6194)) * v6190) + ((((v6192 * v6196) - (v6193 * v6195)) * v6188) + (((v6193 * v6194) - (v6191 * v6196)) * v6189))) < 0f));
																		let v6199 = (v6198 * 0.001953125f);
																		let v6200 = (1f / (((v6178 * v6183) + (v6179 * v6184)) + (v6180 * v6185)));
																		let v6201 = min(min(v5232, v5233), v5235);
																		let v6202 = max(max((((v5210 * v5210) + (v5211 * v5211)) + (v5212 * v5212)), (((v5213 * v5213) + (v5215 * v5215)) + (v5216 * v5216))), (((v5217 * v5217) + (v5218 * v5218)) + (v5220 * v5220)));
																		let v6203 = ((!(v6201 == 0f)) & ((v6201 * v6201) > (v6202 * 0.6f)));
																		var v6204 = 0u;
																		var v6205 = f32();
																		var v6206 = f32();
																		var v6207 = f32();
																		var v6208 = f32();
																		var v6209 = f32();
																		var v6210 = f32();
																		var v6211 = f32();
																		var v6212 = f32();
																		var v6213 = u32();
																		loop {
																			let v6214 = v6204;
																			let v6215 = v6205;
																			let v6216 = v6206;
																			let v6217 = v6207;
																			let v6218 = v6208;
																			var v6219 = u32();
																			var v6220 = v6218;
																			var v6221 = v6217;
																			var v6222 = v6216;
																			var v6223 = v6215;
																			var v6224 = true;
																			if (v6214 != 3u) {
																				let v6225 = (v6214 + 1u);
																				let v6226 = v6131 + v6214;
																				let v6227 = pool_[v6226];
																				let v6228 = f32(i32(u32(i32((v6227 << 22u)) >> 22u)));
																				let v6229 = f32(i32(u32(i32((v6227 << 12u)) >> 22u)));
																				let v6230 = f32(i32(u32(i32((v6227 << 2u)) >> 22u)));
																				let v6231 = (v6199 * ((v5223 * v6230) + ((v5221 * v6228) + (v5222 * v6229))));
																				let v6232 = (v6199 * ((v5227 * v6230) + ((v5225 * v6228) + (v5226 * v6229))));
																				let v6233 = (v6199 * ((v5231 * v6230) + ((v5228 * v6228) + (v5230 * v6229))));
																				let v6234 = v6214 * 3u;
																				stack[v6234 + 9u] = bitcast<u32>(v6231);
																				stack[v6234 + 10u] = bitcast<u32>(v6232);
																				stack[v6234 + 11u] = bitcast<u32>(v6233);
																				let v6235 = select(v6203, true, (!(((v6233 * v6233) + ((v6231 * v6231) + (v6232 * v6232))) > 0.09f)));
																				let v6236 = (!v6235);
																				var v6237 = v5746;
																				var v6238 = v5748;
																				var v6239 = v5749;
																				var v6240 = v5750;
																				if v6235 {
																					let v6241 = ((v6214 + 2u) % 3u) * 3u;
																					let v6242 = stack[v6241];
																					let v6243 = stack[v6241 + 1u];
																					let v6244 = stack[v6241 + 2u];
																					let v6245 = select(v6225, 0u, (v6225 == 3u)) * 3u;
																					let v6246 = stack[v6245];
																					let v6247 = bitcast<f32>(v6246);
																					let v6248 = stack[v6245 + 1u];
																					let v6249 = bitcast<f32>(v6248);
																					let v6250 = stack[v6245 + 2u];
																					let v6251 = bitcast<f32>(v6250);
																					let v6252 = (bitcast<f32>(v6242) - v6247);
																					let v6253 = (bitcast<f32>(v6243) - v6249);
																					let v6254 = (bitcast<f32>(v6244) - v6251);
																					let v6255 = (v6200 * ((v6184 * v6254) - (v6185 * v6253)));
																					let v6256 = (v6200 * ((v6185 * v6252) - (v6183 * v6254)));
																					let v6257 = (v6200 * ((v6183 * v6253) - (v6184 * v6252)));
																					let v6258 = v6214 * 3u;
																					stack[v6258 + 18u] = bitcast<u32>(v6255);
																					stack[v6258 + 19u] = bitcast<u32>(v6256);
																					stack[v6258 + 20u] = bitcast<u32>(v6257);
																					local1[v6214] = bitcast<u32>((-((v6251 * v6257) + ((v6247 * v6255) + (v6249 * v6256)))));
																					v6237 = v6215;
																					v6238 = v6216;
																					v6239 = v6217;
																					v6240 = v6218;
																				}
																				v6219 = v6225;
																				v6220 = v6240;
																				v6221 = v6239;
																				v6222 = v6238;
																				v6223 = v6237;
																				v6224 = v6236;
																			}
																			if v6224 {
																				v6209 = v6220;
																				v6210 = v6221;
																				v6211 = v6222;
																				v6212 = v6223;
																				v6213 = v6214;
																				break;
																			}
																			else {
																				v6204 = v6219;
																				v6205 = v6223;
																				v6206 = v6222;
																				v6207 = v6221;
																				v6208 = v6220;
																				continue;
																			}
																		}
																		var v6259 = v6209;
																		var v6260 = v6210;
																		var v6261 = v6211;
																		var v6262 = v6212;
																		if (v6213 > 2u) {
																			var v6263 = 0u;
																			var v6264 = 0f;
																			var v6265 = 0f;
																			var v6266 = 0f;
																			var v6267 = 0f;
																			var v6268 = f32();
																			var v6269 = f32();
																			var v6270 = f32();
																			var v6271 = f32();
																			loop {
																				let v6272 = v6263;
																				let v6273 = v6264;
																				let v6274 = v6265;
																				let v6275 = v6266;
																				let v6276 = v6267;
																				let v6277 = (v6272 + 1u);
																				let v6278 = (v6277 == 3u);
																				let v6279 = select(v6277, 0u, v6278);
																				let v6280 = v6272 * 3u;
																				let v6281 = stack[v6280];
																				let v6282 = stack[v6280 + 1u];
																				let v6283 = stack[v6280 + 2u];
																				let v6284 = v6279 * 3u;
																				let v6285 = stack[v6284];
																				let v6286 = stack[v6284 + 1u];
																				let v6287 = stack[v6284 + 2u];
																				let v6288 = (bitcast<f32>(v6281) - bitcast<f32>(v6285));
																				let v6289 = (bitcast<f32>(v6282) - bitcast<f32>(v6286));
																				let v6290 = (bitcast<f32>(v6283) - bitcast<f32>(v6287));
																				let v6291 = v6272 * 3u;
																				let v6292 = stack[v6291 + 9u];
																				let v6293 = stack[v6291 + 10u];
																				let v6294 = stack[v6291 + 11u];
																				let v6295 = v6279 * 3u;
																				let v6296 = stack[v6295 + 9u];
																				let v6297 = stack[v6295 + 10u];
																				let v6298 = stack[v6295 + 11u];
																				let v6299 = (((v6288 * (bitcast<f32>(v6292) - bitcast<f32>(v6296))) + (v6289 * (bitcast<f32>(v6293) - bitcast<f32>(v6297)))) + (v6290 * (bitcast<f32>(v6294) - bitcast<f32>(v6298))));
																				let v6300 = ((v6299 * 0.5f) * min(max((4f - ((abs(v6299) * 4f) / (sqrt((((v6288 * v6288) + (v6289 * v6289)) + (v6290 * v6290))) * 0.7f))), 0f), 1f));
																				let v6301 = local1[v6272];
																				let v6302 = bitcast<f32>(v6301);
																				let v6303 = local1[v6279];
																				let v6304 = bitcast<f32>(v6303);
																				let v6305 = (v6273 + ((v6302 * v6304) * v6300));
																				let v6306 = v6272 * 3u;
																				let v6307 = stack[v6306 + 18u];
																				let v6308 = stack[v6306 + 19u];
																				let v6309 = stack[v6306 + 20u];
																				let v6310 = v6279 * 3u;
																				let v6311 = stack[v6310 + 18u];
																				let v6312 = stack[v6310 + 19u];
																				let v6313 = stack[v6310 + 20u];
																				let v6314 = (v6274 + (((v6304 * bitcast<f32>(v6307)) + (v6302 * bitcast<f32>(v6311))) * v6300));
																				let v6315 = (v6275 + (((v6304 * bitcast<f32>(v6308)) + (v6302 * bitcast<f32>(v6312))) * v6300));
																				let v6316 = (v6276 + (((v6304 * bitcast<f32>(v6309)) + (v6302 * bitcast<f32>(v6313))) * v6300));
																				if v6278 {
																					v6268 = v6305;
																					v6269 = v6314;
																					v6270 = v6315;
																					v6271 = v6316;
																					break;
																				}
																				else {
																					v6263 = v6277;
																					v6264 = v6305;
																					v6265 = v6314;
																					v6266 = v6315;
																					v6267 = v6316;
																					continue;
																				}
																			}
																			var v6317 = v5750;
																			var v6318 = v5749;
																			var v6319 = v5748;
																			var v6320 = v5746;
																			if (!(v6268 >= 0f)) {
																				let v6321 = min(max((((v6268 * 2f) / v139) + 2f), 0f), 1f);
																				let v6322 = ((v6185 * v6271) + ((v6184 * v6270) + (v6183 * v6269)));
																				let v6323 = (v6183 - ((v6269 - (v6183 * v6322)) * v6321));
																				let v6324 = (v6184 - ((v6270 - (v6184 * v6322)) * v6321));
																				let v6325 = (v6185 - ((v6271 - (v6185 * v6322)) * v6321));
																				let v6326 = inverseSqrt((((v6325 * v6325) + ((v6323 * v6323) + (v6324 * v6324))) + 1e-30f));
																				v6317 = (v6325 * v6326);
																				v6318 = (v6324 * v6326);
																				v6319 = (v6323 * v6326);
																				v6320 = (v5746 + (abs(v6181) * min((-v6268), v139)));
																			}
																			v6259 = v6317;
																			v6260 = v6318;
																			v6261 = v6319;
																			v6262 = v6320;
																		}
																		v6136 = v6259;
																		v6137 = v6260;
																		v6138 = v6261;
																		v6139 = v6262;
																	}
																	var v6327 = u32();
																	var v6328 = u32();
																	var v6329 = f32();
																	var v6330 = f32();
																	var v6331 = f32();
																	var v6332 = f32();
																	var v6333 = f32();
																	var v6334 = f32();
																	var v6335 = f32();
																	var v6336 = u32();
																	var v6337 = v6000;
																	var v6338 = true;
																	if v5321 {
																		let v6339 = colliders_[v3797];
																		let v6340 = v6339.z + v6130;
																		let v6341 = ((v5212 * v5750) + ((v5210 * v5748) + (v5211 * v5749)));
																		let v6342 = ((v5216 * v5750) + ((v5213 * v5748) + (v5215 * v5749)));
																		let v6343 = ((v5220 * v5750) + ((v5217 * v5748) + (v5218 * v5749)));
																		let v6344 = pool_[v6340 * 4u];
																		let v6345 = bitcast<f32>(v6344);
																		let v6346 = pool_[v6340 * 4u + 1u];
																		let v6347 = bitcast<f32>(v6346);
																		let v6348 = pool_[v6340 * 4u + 2u];
																		let v6349 = bitcast<f32>(v6348);
																		let v6350 = pool_[v6340 * 4u + 4u];
																		let v6351 = pool_[v6340 * 4u + 5u];
																		let v6352 = pool_[v6340 * 4u + 6u];
																		let v6353 = (bitcast<f32>(v6350) - v6345);
																		let v6354 = (bitcast<f32>(v6351) - v6347);
																		let v6355 = (bitcast<f32>(v6352) - v6349);
																		let v6356 = pool_[v6340 * 4u + 8u];
																		let v6357 = pool_[v6340 * 4u + 9u];
																		let v6358 = pool_[v6340 * 4u + 10u];
																		let v6359 = (bitcast<f32>(v6356) - v6345);
																		let v6360 = (bitcast<f32>(v6357) - v6347);
																		let v6361 = (bitcast<f32>(v6358) - v6349);
																		let v6362 = (((v6343 * ((v6353 * v6360) - (v6354 * v6359))) + ((v6341 * ((v6354 * v6361) - (v6355 * v6360))) + (v6342 * ((v6355 * v6359) - (v6353 * v6361))))) < 0f);
																		var v6363 = 0f;
																		var v6364 = 0u;
																		var v6365 = f32();
																		loop {
																			let v6366 = v6363;
																			let v6367 = v6364;
																			let v6368 = (v6367 + v6130);
																			let v6369 = (v6367 + 1u);
																			let v6370 = (v6369 == 3u);
																			let v6371 = (select(v6369, 0u, v6370) + v6130);
																			let v6372 = v6339.z + v6371;
																			let v6373 = pool_[v6372 * 4u];
																			let v6374 = pool_[v6372 * 4u + 1u];
																			let v6375 = pool_[v6372 * 4u + 2u];
																			let v6376 = v6339.z + v6368;
																			let v6377 = pool_[v6376 * 4u];
																			let v6378 = pool_[v6376 * 4u + 1u];
																			let v6379 = pool_[v6376 * 4u + 2u];
																			let v6380 = (bitcast<f32>(v6373) - bitcast<f32>(v6377));
																			let v6381 = (bitcast<f32>(v6374) - bitcast<f32>(v6378));
																			let v6382 = (bitcast<f32>(v6375) - bitcast<f32>(v6379));
																			let v6383 = v6129.x * 4u + v6368;
																			let v6384 = pool_[v6383];
																			let v6385 = v6129.x * 4u + v6371;
																			let v6386 = pool_[v6385];
																			let v6387 = ((v6380 * f32(i32((u32(i32((v6384 << 22u)) >> 22u) - u32(i32((v6386 << 22u)) >> 22u))))) + (v6381 * f32(i32((u32(i32((v6384 << 12u)) >> 22u) - u32(i32((v6386 << 12u)) >> 22u))))));
																			let v6388 = ((v6382 * f32(i32((u32(i32((v6384 << 2u)) >> 22u) - u32(i32((v6386 << 2u)) >> 22u))))) + v6387);
																			let v6389 = max(v6366, (select(v6388, (-v6388), v6362) / (((((v6380 * v6380) + (v6381 * v6381)) + (v6382 * v6382)) * 512f) + 1e-36f)));
																			if v6370 {
																				v6365 = v6389;
																				break;
																			}
																			else {
																				v6363 = v6389;
																				v6364 = v6369;
																				continue;
																			}
																		}
																		let v6390 = colliders_[v3797 + 25u];
																		var v6391 = v5208;
																		var v6392 = u32();
																		var v6393 = f32();
																		var v6394 = f32();
																		var v6395 = f32();
																		var v6396 = f32();
																		var v6397 = f32();
																		var v6398 = f32();
																		var v6399 = f32();
																		var v6400 = u32();
																		var v6401 = v6000;
																		if (!(bitcast<f32>(v6390.y) > 0f)) {
																			let v6402 = (v6365 / sqrt(((v6343 * v6343) + ((v6341 * v6341) + (v6342 * v6342)))));
																			let v6403 = select(0f, (-sqrt(v6402)), ((v104 * v6402) > 0.25f));
																			let v6404 = (v5750 * v6403);
																			let v6405 = (v5749 * v6403);
																			let v6406 = (v5748 * v6403);
																			let v6407 = colliders_[v3797 + 26u];
																			let v6408 = (v136 * bitcast<f32>(v6407.y));
																			let v6409 = (v136 * bitcast<f32>(v6407.z));
																			let v6410 = (v136 * bitcast<f32>(v6407.w));
																			let v6411 = select((v6410 * 1e+06f), v6410, v137);
																			let v6412 = (v6139 + (v104 * min((((((v6408 + v6409) + v6411) * 0.7853982f) / (((v6408 * v6411) + ((v6408 * v6409) + (v6409 * v6411))) + 1e-20f)) * 0.03f), 0.1f)));
																			let v6413 = colliders_[v3797 + 19u];
																			let v6414 = bitcast<f32>(v6413.z);
																			let v6415 = bitcast<f32>(v6413.w);
																			let v6416 = colliders_[v3797 + 20u];
																			let v6417 = bitcast<f32>(v6416.x);
																			let v6418 = bitcast<f32>(v6416.y);
																			let v6419 = bitcast<f32>(v6416.z);
																			let v6420 = bitcast<f32>(v6416.w);
																			let v6421 = colliders_[v3797 + 21u];
																			let v6422 = bitcast<f32>(v6421.x);
																			let v6423 = bitcast<f32>(v6421.y);
																			let v6424 = bitcast<f32>(v6421.z);
																			let v6425 = (((v6138 * v6414) + (v6137 * v6418)) + (v6136 * v6422));
																			let v6426 = (((v6138 * v6415) + (v6137 * v6419)) + (v6136 * v6423));
																			let v6427 = (((v6138 * v6417) + (v6137 * v6420)) + (v6136 * v6424));
																			let v6428 = (((v6406 * v6414) + (v6405 * v6418)) + (v6404 * v6422));
																			let v6429 = (((v6406 * v6415) + (v6405 * v6419)) + (v6404 * v6423));
																			let v6430 = (((v6406 * v6417) + (v6405 * v6420)) + (v6404 * v6424));
																			let v6431 = ((v5313 << 12u) | v3796);
																			var v6432 = 0u;
																			var v6433 = true;
																			if (v5208 != 0u) {
																				let v6434 = (!((((v6428 * v6428) + (v6429 * v6429)) + (v6430 * v6430)) == 0f));
																				let v6435 = (v6425 * v6412);
																				let v6436 = (v6426 * v6412);
																				let v6437 = (v6427 * v6412);
																				var v6438 = 0u;
																				var v6439 = bool();
																				var v6440 = u32();
																				loop {
																					let v6441 = v6438;
																					let v6442 = v6441 * 2u;
																					let v6443 = stack[v6442 * 4u + 67u];
																					let v6444 = bitcast<f32>(v6443);
																					var v6445 = u32();
																					var v6446 = true;
																					var v6447 = v6441;
																					var v6448 = true;
																					if (v6444 <= v6412) {
																						let v6449 = stack[v6442 * 4u + 64u];
																						let v6450 = bitcast<f32>(v6449);
																						let v6451 = stack[v6442 * 4u + 65u];
																						let v6452 = bitcast<f32>(v6451);
																						let v6453 = stack[v6442 * 4u + 66u];
																						let v6454 = bitcast<f32>(v6453);
																						let v6455 = (((v6425 * v6450) + (v6426 * v6452)) + (v6427 * v6454));
																						var v6456 = bool();
																						var v6457 = false;
																						var v6458 = true;
																						if v6434 {
																							var v6459 = bool();
																							var v6460 = false;
																							if (!(v6455 > 0.48f)) {
																								v6459 = ((v6444 - ((v6437 * v6454) + ((v6435 * v6450) + (v6436 * v6452)))) <= (abs(v6444) * 0.3f));
																								v6460 = true;
																							}
																							v6456 = v6459;
																							v6457 = v6460;
																							v6458 = false;
																						}
																						var v6461 = v6456;
																						var v6462 = v6457;
																						if v6458 {
																							v6461 = (v6455 > 0.95f);
																							v6462 = true;
																						}
																						var v6463 = u32();
																						var v6464 = v6458;
																						var v6465 = true;
																						if v6462 {
																							var v6466 = u32();
																							var v6467 = false;
																							var v6468 = true;
																							if (!v6461) {
																								let v6469 = (v6441 + 1u);
																								v6466 = v6469;
																								v6467 = true;
																								v6468 = (v6469 == v5208);
																							}
																							v6463 = v6466;
																							v6464 = v6467;
																							v6465 = v6468;
																						}
																						v6445 = v6463;
																						v6446 = v6464;
																						v6447 = v5208;
																						v6448 = v6465;
																					}
																					if v6448 {
																						v6439 = v6446;
																						v6440 = v6447;
																						break;
																					}
																					else {
																						v6438 = v6445;
																						continue;
																					}
																				}
																				v6432 = v6440;
																				v6433 = v6439;
																			}
																			var v6470 = v5208;
																			var v6471 = u32();
																			var v6472 = f32();
																			var v6473 = f32();
																			var v6474 = f32();
																			var v6475 = f32();
																			var v6476 = f32();
																			var v6477 = f32();
																			var v6478 = f32();
																			var v6479 = u32();
																			var v6480 = v6000;
																			if v6433 {
																				var v6481 = v6432;
																				var v6482 = v6431;
																				var v6483 = v6430;
																				var v6484 = v6429;
																				var v6485 = v6428;
																				var v6486 = v6412;
																				var v6487 = v6427;
																				var v6488 = v6426;
																				var v6489 = v6425;
																				if (v6432 < v5208) {
																					let v6490 = (abs(v6412) * 0.3f);
																					var v6491 = v6432;
																					var v6492 = v6432;
																					var v6493 = v6431;
																					var v6494 = v6430;
																					var v6495 = v6429;
																					var v6496 = v6428;
																					var v6497 = v6412;
																					var v6498 = v6427;
																					var v6499 = v6426;
																					var v6500 = v6425;
																					var v6501 = f32();
																					var v6502 = f32();
																					var v6503 = f32();
																					var v6504 = f32();
																					var v6505 = f32();
																					var v6506 = f32();
																					var v6507 = f32();
																					var v6508 = u32();
																					var v6509 = u32();
																					loop {
																						let v6510 = v6491;
																						let v6511 = v6492;
																						let v6512 = v6493;
																						let v6513 = v6494;
																						let v6514 = v6495;
																						let v6515 = v6496;
																						let v6516 = v6497;
																						let v6517 = v6498;
																						let v6518 = v6499;
																						let v6519 = v6500;
																						let v6520 = v6510 * 2u;
																						let v6521 = stack[v6520 * 4u + 64u];
																						let v6522 = bitcast<f32>(v6521);
																						let v6523 = stack[v6520 * 4u + 65u];
																						let v6524 = bitcast<f32>(v6523);
																						let v6525 = stack[v6520 * 4u + 66u];
																						let v6526 = bitcast<f32>(v6525);
																						let v6527 = stack[v6520 * 4u + 67u];
																						let v6528 = bitcast<f32>(v6527);
																						let v6529 = stack[v6520 * 4u + 68u];
																						let v6530 = bitcast<f32>(v6529);
																						let v6531 = stack[v6520 * 4u + 69u];
																						let v6532 = bitcast<f32>(v6531);
																						let v6533 = stack[v6520 * 4u + 70u];
																						let v6534 = bitcast<f32>(v6533);
																						let v6535 = stack[v6520 * 4u + 71u];
																						let v6536 = (((v6425 * v6522) + (v6426 * v6524)) + (v6427 * v6526));
																						var v6537 = bool();
																						var v6538 = false;
																						var v6539 = true;
																						if (!((((v6530 * v6530) + (v6532 * v6532)) + (v6534 * v6534)) == 0f)) {
																							var v6540 = bool();
																							var v6541 = false;
																							if (!(v6536 > 0.48f)) {
																								v6540 = ((v6412 - ((v6427 * (v6526 * v6528)) + ((v6425 * (v6522 * v6528)) + (v6426 * (v6524 * v6528))))) <= v6490);
																								v6541 = true;
																							}
																							v6537 = v6540;
																							v6538 = v6541;
																							v6539 = false;
																						}
																						var v6542 = v6537;
																						var v6543 = v6538;
																						if v6539 {
																							v6542 = (v6536 > 0.95f);
																							v6543 = true;
																						}
																						var v6544 = v6519;
																						var v6545 = v6518;
																						var v6546 = v6517;
																						var v6547 = v6516;
																						var v6548 = v6515;
																						var v6549 = v6514;
																						var v6550 = v6513;
																						var v6551 = v6512;
																						var v6552 = v6511;
																						if v6543 {
																							var v6553 = v6511;
																							var v6554 = v6512;
																							var v6555 = v6513;
																							var v6556 = v6514;
																							var v6557 = v6515;
																							var v6558 = v6516;
																							var v6559 = v6517;
																							var v6560 = v6518;
																							var v6561 = v6519;
																							if (!v6542) {
																								let v6562 = v6511 * 2u;
																								stack[v6562 * 4u + 64u] = bitcast<u32>(v6519);
																								stack[v6562 * 4u + 65u] = bitcast<u32>(v6518);
																								stack[v6562 * 4u + 66u] = bitcast<u32>(v6517);
																								stack[v6562 * 4u + 67u] = bitcast<u32>(v6516);
																								stack[v6562 * 4u + 68u] = bitcast<u32>(v6515);
																								stack[v6562 * 4u + 69u] = bitcast<u32>(v6514);
																								stack[v6562 * 4u + 70u] = bitcast<u32>(v6513);
																								stack[v6562 * 4u + 71u] = v6512;
																								v6553 = (v6511 + 1u);
																								v6554 = v6535;
																								v6555 = v6534;
																								v6556 = v6532;
																								v6557 = v6530;
																								v6558 = v6528;
																								v6559 = v6526;
																								v6560 = v6524;
																								v6561 = v6522;
																							}
																							v6544 = v6561;
																							v6545 = v6560;
																							v6546 = v6559;
																							v6547 = v6558;
																							v6548 = v6557;
																							v6549 = v6556;
																							v6550 = v6555;
																							v6551 = v6554;
																							v6552 = v6553;
																						}
																						let v6563 = (v6510 + 1u);
																						if (v6563 == v5208) {
																							v6501 = v6544;
																							v6502 = v6545;
																							v6503 = v6546;
																							v6504 = v6547;
																							v6505 = v6548;
																							v6506 = v6549;
																							v6507 = v6550;
																							v6508 = v6551;
																							v6509 = v6552;
																							break;
																						}
																						else {
																							v6491 = v6563;
																							v6492 = v6552;
																							v6493 = v6551;
																							v6494 = v6550;
																							v6495 = v6549;
																							v6496 = v6548;
																							v6497 = v6547;
																							v6498 = v6546;
																							v6499 = v6545;
																							v6500 = v6544;
																							continue;
																						}
																					}
																					v6481 = v6509;
																					v6482 = v6508;
																					v6483 = v6507;
																					v6484 = v6506;
																					v6485 = v6505;
																					v6486 = v6504;
																					v6487 = v6503;
																					v6488 = v6502;
																					v6489 = v6501;
																				}
																				v6470 = v6481;
																				v6471 = v6482;
																				v6472 = v6483;
																				v6473 = v6484;
																				v6474 = v6485;
																				v6475 = v6486;
																				v6476 = v6487;
																				v6477 = v6488;
																				v6478 = v6489;
																				v6479 = v6481;
																				v6480 = (v6481 < 4u);
																			}
																			v6391 = v6470;
																			v6392 = v6471;
																			v6393 = v6472;
																			v6394 = v6473;
																			v6395 = v6474;
																			v6396 = v6475;
																			v6397 = v6476;
																			v6398 = v6477;
																			v6399 = v6478;
																			v6400 = v6479;
																			v6401 = v6480;
																		}
																		v6327 = v6391;
																		v6328 = v6392;
																		v6329 = v6393;
																		v6330 = v6394;
																		v6331 = v6395;
																		v6332 = v6396;
																		v6333 = v6397;
																		v6334 = v6398;
																		v6335 = v6399;
																		v6336 = v6400;
																		v6337 = v6401;
																		v6338 = false;
																	}
																	var v6564 = v6327;
																	var v6565 = v6328;
																	var v6566 = v6329;
																	var v6567 = v6330;
																	var v6568 = v6331;
																	var v6569 = v6332;
																	var v6570 = v6333;
																	var v6571 = v6334;
																	var v6572 = v6335;
																	var v6573 = v6336;
																	var v6574 = v6337;
																	if v6338 {
																		let v6575 = colliders_[v3797];
																		var v6576 = f32();
																		var v6577 = f32();
																		var v6578 = f32();
																		var v6579 = f32();
																		var v6580 = f32();
																		var v6581 = f32();
																		var v6582 = f32();
																		var v6583 = f32();
																		var v6584 = f32();
																		var v6585 = f32();
																		var v6586 = f32();
																		var v6587 = f32();
																		var v6588 = f32();
																		var v6589 = true;
																		if ((v6135 & 1073741824u) != 0u) {
																			let v6590 = (v5746 * v5748);
																			let v6591 = (v5746 * v5749);
																			let v6592 = (v5746 * v5750);
																			let v6593 = v6575.z + v6130;
																			let v6594 = pool_[v6593 * 4u];
																			let v6595 = bitcast<f32>(v6594);
																			let v6596 = pool_[v6593 * 4u + 1u];
																			let v6597 = bitcast<f32>(v6596);
																			let v6598 = pool_[v6593 * 4u + 2u];
																			let v6599 = bitcast<f32>(v6598);
																			let v6600 = pool_[v6593 * 4u + 4u];
																			let v6601 = bitcast<f32>(v6600);
																			let v6602 = pool_[v6593 * 4u + 5u];
																			let v6603 = bitcast<f32>(v6602);
																			let v6604 = pool_[v6593 * 4u + 6u];
																			let v6605 = bitcast<f32>(v6604);
																			let v6606 = pool_[v6593 * 4u + 8u];
																			let v6607 = bitcast<f32>(v6606);
																			let v6608 = pool_[v6593 * 4u + 9u];
																			let v6609 = bitcast<f32>(v6608);
																			let v6610 = pool_[v6593 * 4u + 10u];
																			let v6611 = bitcast<f32>(v6610);
																			var v6612 = v6595;
																			var v6613 = v6597;
																			var v6614 = v6599;
																			var v6615 = v6601;
																			var v6616 = v6603;
																			var v6617 = v6605;
																			var v6618 = v6607;
																			var v6619 = v6609;
																			var v6620 = v6611;
																			if v5284 {
																				let v6621 = colliders_[v3797 + 2u];
																				let v6622 = v6621.x + v6130;
																				let v6623 = pool_[v6622 * 4u];
																				let v6624 = pool_[v6622 * 4u + 1u];
																				let v6625 = pool_[v6622 * 4u + 2u];
																				let v6626 = pool_[v6622 * 4u + 4u];
																				let v6627 = pool_[v6622 * 4u + 5u];
																				let v6628 = pool_[v6622 * 4u + 6u];
																				let v6629 = pool_[v6622 * 4u + 8u];
																				let v6630 = pool_[v6622 * 4u + 9u];
																				let v6631 = pool_[v6622 * 4u + 10u];
																				v6612 = (v6595 - (v5246 * bitcast<f32>(v6623)));
																				v6613 = (v6597 - (v5246 * bitcast<f32>(v6624)));
																				v6614 = (v6599 - (v5246 * bitcast<f32>(v6625)));
																				v6615 = (v6601 - (v5246 * bitcast<f32>(v6626)));
																				v6616 = (v6603 - (v5246 * bitcast<f32>(v6627)));
																				v6617 = (v6605 - (v5246 * bitcast<f32>(v6628)));
																				v6618 = (v6607 - (v5246 * bitcast<f32>(v6629)));
																				v6619 = (v6609 - (v5246 * bitcast<f32>(v6630)));
																				v6620 = (v6611 - (v5246 * bitcast<f32>(v6631)));
																			}
																			let v6632 = (v3844 - v6592);
																			let v6633 = (v3843 - v6591);
																			let v6634 = (v3842 - v6590);
																			let v6635 = ((((v5210 * v6612) + (v5213 * v6613)) + (v5217 * v6614)) - v6634);
																			let v6636 = ((((v5211 * v6612) + (v5215 * v6613)) + (v5218 * v6614)) - v6633);
																			let v6637 = ((((v5212 * v6612) + (v5216 * v6613)) + (v5220 * v6614)) - v6632);
																			let v6638 = ((((v5210 * v6615) + (v5213 * v6616)) + (v5217 * v6617)) - v6634);
																			let v6639 = ((((v5211 * v6615) + (v5215 * v6616)) + (v5218 * v6617)) - v6633);
																			let v6640 = ((((v5212 * v6615) + (v5216 * v6616)) + (v5220 * v6617)) - v6632);
																			let v6641 = ((((v5210 * v6618) + (v5213 * v6619)) + (v5217 * v6620)) - v6634);
																			let v6642 = ((((v5211 * v6618) + (v5215 * v6619)) + (v5218 * v6620)) - v6633);
																			let v6643 = ((((v5212 * v6618) + (v5216 * v6619)) + (v5220 * v6620)) - v6632);
																			let v6644 = (v5746 * 0.01f);
																			var v6645 = v6637;
																			var v6646 = v6636;
																			var v6647 = v6635;
																			if (i32(v6132) <= i32(4294967295u)) {
																				let v6648 = (v6638 - v6635);
																				let v6649 = (v6639 - v6636);
																				let v6650 = (v6640 - v6637);
																				let v6651 = inverseSqrt((((v6650 * v6650) + ((v6648 * v6648) + (v6649 * v6649))) + 1e-30f));
																				let v6652 = (v6648 * v6651);
																				let v6653 = (v6649 * v6651);
																				let v6654 = (v6650 * v6651);
																				v6645 = ((v6635 * v6653) - (v6636 * v6652));
																				v6646 = ((v6637 * v6652) - (v6635 * v6654));
																				v6647 = ((v6636 * v6654) - (v6637 * v6653));
																			}
																			var v6655 = 0u;
																			if ((v6132 & 1073741824u) != 0u) {
																				v6655 = u32((sqrt(((v6645 * v6645) + ((v6646 * v6646) + (v6647 * v6647)))) < v6644));
																			}
																			var v6656 = v6640;
																			var v6657 = v6639;
																			var v6658 = v6638;
																			if (i32(v6133) <= i32(4294967295u)) {
																				let v6659 = (v6641 - v6638);
																				let v6660 = (v6642 - v6639);
																				let v6661 = (v6643 - v6640);
																				let v6662 = inverseSqrt((((v6661 * v6661) + ((v6659 * v6659) + (v6660 * v6660))) + 1e-30f));
																				let v6663 = (v6659 * v6662);
																				let v6664 = (v6660 * v6662);
																				let v6665 = (v6661 * v6662);
																				v6656 = ((v6638 * v6664) - (v6639 * v6663));
																				v6657 = ((v6640 * v6663) - (v6638 * v6665));
																				v6658 = ((v6639 * v6665) - (v6640 * v6664));
																			}
																			var v6666 = v6655;
																			if ((v6133 & 1073741824u) != 0u) {
																				v6666 = (v6655 | u32((sqrt(((v6656 * v6656) + ((v6657 * v6657) + (v6658 * v6658)))) < v6644)));
																			}
																			var v6667 = v6643;
																			var v6668 = v6642;
																			var v6669 = v6641;
																			if (i32(v6134) <= i32(4294967295u)) {
																				let v6670 = (v6635 - v6641);
																				let v6671 = (v6636 - v6642);
																				let v6672 = (v6637 - v6643);
																				let v6673 = inverseSqrt((((v6672 * v6672) + ((v6670 * v6670) + (v6671 * v6671))) + 1e-30f));
																				let v6674 = (v6670 * v6673);
																				let v6675 = (v6671 * v6673);
																				let v6676 = (v6672 * v6673);
																				v6667 = ((v6641 * v6675) - (v6642 * v6674));
																				v6668 = ((v6643 * v6674) - (v6641 * v6676));
																				v6669 = ((v6642 * v6676) - (v6643 * v6675));
																			}
																			var v6677 = v6666;
																			if ((v6134 & 1073741824u) != 0u) {
																				v6677 = (v6666 | u32((sqrt(((v6667 * v6667) + ((v6668 * v6668) + (v6669 * v6669)))) < v6644)));
																			}
																			var v6678 = v5750;
																			var v6679 = v5749;
																			var v6680 = v5748;
																			var v6681 = v5746;
																			if (v6677 != 0u) {
																				let v6682 = (v6638 - v6635);
																				let v6683 = (v6639 - v6636);
																				let v6684 = (v6640 - v6637);
																				let v6685 = (v6641 - v6635);
																				let v6686 = (v6642 - v6636);
																				let v6687 = (v6643 - v6637);
																				let v6688 = ((v6683 * v6687) - (v6684 * v6686));
																				let v6689 = ((v6684 * v6685) - (v6682 * v6687));
																				let v6690 = ((v6682 * v6686) - (v6683 * v6685));
																				let v6691 = inverseSqrt((((v6690 * v6690) + ((v6688 * v6688) + (v6689 * v6689))) + 1e-30f));
																				let v6692 = (v6688 * v6691);
																				let v6693 = (v6689 * v6691);
																				let v6694 = (v6690 * v6691);
																				let v6695 = ((v6592 * v6694) + ((v6590 * v6692) + (v6591 * v6693)));
																				let v6696 = (v6590 - (v6692 * v6695));
																				let v6697 = (v6591 - (v6693 * v6695));
																				let v6698 = (v6592 - (v6694 * v6695));
																				let v6699 = (v6590 + (v6696 * 2f));
																				let v6700 = (v6591 + (v6697 * 2f));
																				let v6701 = (v6592 + (v6698 * 2f));
																				let v6702 = (v6590 + (v6696 * 8f));
																				let v6703 = (v6591 + (v6697 * 8f));
																				let v6704 = (v6592 + (v6698 * 8f));
																				let v6705 = inverseSqrt((((v6704 * v6704) + ((v6702 * v6702) + (v6703 * v6703))) + 1e-30f));
																				v6678 = (v6705 * v6704);
																				v6679 = (v6705 * v6703);
																				v6680 = (v6705 * v6702);
																				v6681 = sqrt(((v6701 * v6701) + ((v6699 * v6699) + (v6700 * v6700))));
																			}
																			v6576 = v6678;
																			v6577 = v6679;
																			v6578 = v6680;
																			v6579 = v6681;
																			v6580 = v6595;
																			v6581 = v6597;
																			v6582 = v6599;
																			v6583 = v6601;
																			v6584 = v6603;
																			v6585 = v6605;
																			v6586 = v6607;
																			v6587 = v6609;
																			v6588 = v6611;
																			v6589 = false;
																		}
																		var v6706 = v6588;
																		var v6707 = v6587;
																		var v6708 = v6586;
																		var v6709 = v6585;
																		var v6710 = v6584;
																		var v6711 = v6583;
																		var v6712 = v6582;
																		var v6713 = v6581;
																		var v6714 = v6580;
																		var v6715 = v6579;
																		var v6716 = v6578;
																		var v6717 = v6577;
																		var v6718 = v6576;
																		if v6589 {
																			let v6719 = v6575.z + v6130;
																			let v6720 = pool_[v6719 * 4u];
																			let v6721 = pool_[v6719 * 4u + 1u];
																			let v6722 = pool_[v6719 * 4u + 2u];
																			let v6723 = pool_[v6719 * 4u + 4u];
																			let v6724 = pool_[v6719 * 4u + 5u];
																			let v6725 = pool_[v6719 * 4u + 6u];
																			let v6726 = pool_[v6719 * 4u + 8u];
																			let v6727 = pool_[v6719 * 4u + 9u];
																			let v6728 = pool_[v6719 * 4u + 10u];
																			v6706 = bitcast<f32>(v6728);
																			v6707 = bitcast<f32>(v6727);
																			v6708 = bitcast<f32>(v6726);
																			v6709 = bitcast<f32>(v6725);
																			v6710 = bitcast<f32>(v6724);
																			v6711 = bitcast<f32>(v6723);
																			v6712 = bitcast<f32>(v6722);
																			v6713 = bitcast<f32>(v6721);
																			v6714 = bitcast<f32>(v6720);
																			v6715 = v5746;
																			v6716 = v5748;
																			v6717 = v5749;
																			v6718 = v5750;
																		}
																		let v6729 = ((v6139 - v5746) + v6715);
																		var v6730 = v6714;
																		var v6731 = v6713;
																		var v6732 = v6712;
																		var v6733 = v6711;
																		var v6734 = v6710;
																		var v6735 = v6709;
																		var v6736 = v6708;
																		var v6737 = v6707;
																		var v6738 = v6706;
																		if v5284 {
																			let v6739 = colliders_[v3797 + 2u];
																			let v6740 = v6739.x + v6130;
																			let v6741 = pool_[v6740 * 4u];
																			let v6742 = pool_[v6740 * 4u + 1u];
																			let v6743 = pool_[v6740 * 4u + 2u];
																			let v6744 = pool_[v6740 * 4u + 4u];
																			let v6745 = pool_[v6740 * 4u + 5u];
																			let v6746 = pool_[v6740 * 4u + 6u];
																			let v6747 = pool_[v6740 * 4u + 8u];
																			let v6748 = pool_[v6740 * 4u + 9u];
																			let v6749 = pool_[v6740 * 4u + 10u];
																			v6730 = (v6714 - (v5246 * bitcast<f32>(v6741)));
																			v6731 = (v6713 - (v5246 * bitcast<f32>(v6742)));
																			v6732 = (v6712 - (v5246 * bitcast<f32>(v6743)));
																			v6733 = (v6711 - (v5246 * bitcast<f32>(v6744)));
																			v6734 = (v6710 - (v5246 * bitcast<f32>(v6745)));
																			v6735 = (v6709 - (v5246 * bitcast<f32>(v6746)));
																			v6736 = (v6708 - (v5246 * bitcast<f32>(v6747)));
																			v6737 = (v6707 - (v5246 * bitcast<f32>(v6748)));
																			v6738 = (v6706 - (v5246 * bitcast<f32>(v6749)));
																		}
																		let v6750 = (v6733 - v6730);
																		let v6751 = (v6734 - v6731);
																		let v6752 = (v6735 - v6732);
																		let v6753 = (v6736 - v6733);
																		let v6754 = (v6737 - v6734);
																		let v6755 = (v6738 - v6735);
																		let v6756 = (v6730 - v6736);
																		let v6757 = (v6731 - v6737);
																		let v6758 = (v6732 - v6738);
																		let v6759 = (((v5210 * v6750) + (v5213 * v6751)) + (v5217 * v6752));
																		let v6760 = (((v5211 * v6750) + (v5215 * v6751)) + (v5218 * v6752));
																		let v6761 = (((v5212 * v6750) + (v5216 * v6751)) + (v5220 * v6752));
																		let v6762 = inverseSqrt((((v6761 * v6761) + ((v6759 * v6759) + (v6760 * v6760))) + 1e-30f));
																		let v6763 = (v6762 * v6759);
																		let v6764 = (v6762 * v6760);
																		let v6765 = (v6762 * v6761);
																		var v6766 = v5748;
																		var v6767 = v5749;
																		var v6768 = v5750;
																		if (abs(((v5750 * v6765) + ((v5748 * v6763) + (v5749 * v6764)))) < 0.001f) {
																			v6766 = ((v5749 * v6765) - (v5750 * v6764));
																			v6767 = ((v5750 * v6763) - (v5748 * v6765));
																			v6768 = ((v5748 * v6764) - (v5749 * v6763));
																		}
																		let v6769 = (((v5210 * v6753) + (v5213 * v6754)) + (v5217 * v6755));
																		let v6770 = (((v5211 * v6753) + (v5215 * v6754)) + (v5218 * v6755));
																		let v6771 = (((v5212 * v6753) + (v5216 * v6754)) + (v5220 * v6755));
																		let v6772 = inverseSqrt((((v6771 * v6771) + ((v6769 * v6769) + (v6770 * v6770))) + 1e-30f));
																		let v6773 = (v6772 * v6769);
																		let v6774 = (v6772 * v6770);
																		let v6775 = (v6772 * v6771);
																		var v6776 = v6766;
																		var v6777 = v6767;
																		var v6778 = v6768;
																		if (abs(((v5750 * v6775) + ((v5748 * v6773) + (v5749 * v6774)))) < 0.001f) {
																			v6776 = ((v5749 * v6775) - (v5750 * v6774));
																			v6777 = ((v5750 * v6773) - (v5748 * v6775));
																			v6778 = ((v5748 * v6774) - (v5749 * v6773));
																		}
																		let v6779 = (((v5210 * v6756) + (v5213 * v6757)) + (v5217 * v6758));
																		let v6780 = (((v5211 * v6756) + (v5215 * v6757)) + (v5218 * v6758));
																		let v6781 = (((v5212 * v6756) + (v5216 * v6757)) + (v5220 * v6758));
																		let v6782 = inverseSqrt((((v6781 * v6781) + ((v6779 * v6779) + (v6780 * v6780))) + 1e-30f));
																		let v6783 = (v6782 * v6779);
																		let v6784 = (v6782 * v6780);
																		let v6785 = (v6782 * v6781);
																		var v6786 = v6776;
																		var v6787 = v6777;
																		var v6788 = v6778;
																		if (abs(((v5750 * v6785) + ((v5748 * v6783) + (v5749 * v6784)))) < 0.001f) {
																			v6786 = ((v5749 * v6785) - (v5750 * v6784));
																			v6787 = ((v5750 * v6783) - (v5748 * v6785));
																			v6788 = ((v5748 * v6784) - (v5749 * v6783));
																		}
																		let v6789 = inverseSqrt(max(v5746, 1e-09f));
																		let v6790 = colliders_[v3797 + 25u];
																		var v6791 = v5208;
																		var v6792 = u32();
																		var v6793 = f32();
																		var v6794 = f32();
																		var v6795 = f32();
																		var v6796 = f32();
																		var v6797 = f32();
																		var v6798 = f32();
																		var v6799 = f32();
																		var v6800 = u32();
																		var v6801 = v6337;
																		if (!(bitcast<f32>(v6790.y) > 0f)) {
																			let v6802 = (v6788 * v6789);
																			let v6803 = (v6787 * v6789);
																			let v6804 = (v6786 * v6789);
																			let v6805 = colliders_[v3797 + 26u];
																			let v6806 = (v136 * bitcast<f32>(v6805.y));
																			let v6807 = (v136 * bitcast<f32>(v6805.z));
																			let v6808 = (v136 * bitcast<f32>(v6805.w));
																			let v6809 = select((v6808 * 1e+06f), v6808, v137);
																			let v6810 = (v6729 + (v104 * min((((((v6806 + v6807) + v6809) * 0.7853982f) / (((v6806 * v6809) + ((v6806 * v6807) + (v6807 * v6809))) + 1e-20f)) * 0.03f), 0.1f)));
																			let v6811 = colliders_[v3797 + 19u];
																			let v6812 = bitcast<f32>(v6811.z);
																			let v6813 = bitcast<f32>(v6811.w);
																			let v6814 = colliders_[v3797 + 20u];
																			let v6815 = bitcast<f32>(v6814.x);
																			let v6816 = bitcast<f32>(v6814.y);
																			let v6817 = bitcast<f32>(v6814.z);
																			let v6818 = bitcast<f32>(v6814.w);
																			let v6819 = colliders_[v3797 + 21u];
																			let v6820 = bitcast<f32>(v6819.x);
																			let v6821 = bitcast<f32>(v6819.y);
																			let v6822 = bitcast<f32>(v6819.z);
																			let v6823 = (((v6716 * v6812) + (v6717 * v6816)) + (v6718 * v6820));
																			let v6824 = (((v6716 * v6813) + (v6717 * v6817)) + (v6718 * v6821));
																			let v6825 = (((v6716 * v6815) + (v6717 * v6818)) + (v6718 * v6822));
																			let v6826 = (((v6804 * v6812) + (v6803 * v6816)) + (v6802 * v6820));
																			let v6827 = (((v6804 * v6813) + (v6803 * v6817)) + (v6802 * v6821));
																			let v6828 = (((v6804 * v6815) + (v6803 * v6818)) + (v6802 * v6822));
																			let v6829 = ((v5313 << 12u) | v3796);
																			var v6830 = 0u;
																			var v6831 = true;
																			if (v5208 != 0u) {
																				let v6832 = (!((((v6826 * v6826) + (v6827 * v6827)) + (v6828 * v6828)) == 0f));
																				let v6833 = (v6823 * v6810);
																				let v6834 = (v6824 * v6810);
																				let v6835 = (v6825 * v6810);
																				var v6836 = 0u;
																				var v6837 = bool();
																				var v6838 = u32();
																				loop {
																					let v6839 = v6836;
																					let v6840 = v6839 * 2u;
																					let v6841 = stack[v6840 * 4u + 67u];
																					let v6842 = bitcast<f32>(v6841);
																					var v6843 = u32();
																					var v6844 = true;
																					var v6845 = v6839;
																					var v6846 = true;
																					if (v6842 <= v6810) {
																						let v6847 = stack[v6840 * 4u + 64u];
																						let v6848 = bitcast<f32>(v6847);
																						let v6849 = stack[v6840 * 4u + 65u];
																						let v6850 = bitcast<f32>(v6849);
																						let v6851 = stack[v6840 * 4u + 66u];
																						let v6852 = bitcast<f32>(v6851);
																						let v6853 = (((v6823 * v6848) + (v6824 * v6850)) + (v6825 * v6852));
																						var v6854 = bool();
																						var v6855 = false;
																						var v6856 = true;
																						if v6832 {
																							var v6857 = bool();
																							var v6858 = false;
																							if (!(v6853 > 0.48f)) {
																								v6857 = ((v6842 - ((v6835 * v6852) + ((v6833 * v6848) + (v6834 * v6850)))) <= (abs(v6842) * 0.3f));
																								v6858 = true;
																							}
																							v6854 = v6857;
																							v6855 = v6858;
																							v6856 = false;
																						}
																						var v6859 = v6854;
																						var v6860 = v6855;
																						if v6856 {
																							v6859 = (v6853 > 0.95f);
																							v6860 = true;
																						}
																						var v6861 = u32();
																						var v6862 = v6856;
																						var v6863 = true;
																						if v6860 {
																							var v6864 = u32();
																							var v6865 = false;
																							var v6866 = true;
																							if (!v6859) {
																								let v6867 = (v6839 + 1u);
																								v6864 = v6867;
																								v6865 = true;
																								v6866 = (v6867 == v5208);
																							}
																							v6861 = v6864;
																							v6862 = v6865;
																							v6863 = v6866;
																						}
																						v6843 = v6861;
																						v6844 = v6862;
																						v6845 = v5208;
																						v6846 = v6863;
																					}
																					if v6846 {
																						v6837 = v6844;
																						v6838 = v6845;
																						break;
																					}
																					else {
																						v6836 = v6843;
																						continue;
																					}
																				}
																				v6830 = v6838;
																				v6831 = v6837;
																			}
																			var v6868 = v5208;
																			var v6869 = u32();
																			var v6870 = f32();
																			var v6871 = f32();
																			var v6872 = f32();
																			var v6873 = f32();
																			var v6874 = f32();
																			var v6875 = f32();
																			var v6876 = f32();
																			var v6877 = u32();
																			var v6878 = v6337;
																			if v6831 {
																				var v6879 = v6830;
																				var v6880 = v6829;
																				var v6881 = v6828;
																				var v6882 = v6827;
																				var v6883 = v6826;
																				var v6884 = v6810;
																				var v6885 = v6825;
																				var v6886 = v6824;
																				var v6887 = v6823;
																				if (v6830 < v5208) {
																					let v6888 = (abs(v6810) * 0.3f);
																					var v6889 = v6830;
																					var v6890 = v6830;
																					var v6891 = v6829;
																					var v6892 = v6828;
																					var v6893 = v6827;
																					var v6894 = v6826;
																					var v6895 = v6810;
																					var v6896 = v6825;
																					var v6897 = v6824;
																					var v6898 = v6823;
																					var v6899 = f32();
																					var v6900 = f32();
																					var v6901 = f32();
																					var v6902 = f32();
																					var v6903 = f32();
																					var v6904 = f32();
																					var v6905 = f32();
																					var v6906 = u32();
																					var v6907 = u32();
																					loop {
																						let v6908 = v6889;
																						let v6909 = v6890;
																						let v6910 = v6891;
																						let v6911 = v6892;
																						let v6912 = v6893;
																						let v6913 = v6894;
																						let v6914 = v6895;
																						let v6915 = v6896;
																						let v6916 = v6897;
																						let v6917 = v6898;
																						let v6918 = v6908 * 2u;
																						let v6919 = stack[v6918 * 4u + 64u];
																						let v6920 = bitcast<f32>(v6919);
																						let v6921 = stack[v6918 * 4u + 65u];
																						let v6922 = bitcast<f32>(v6921);
																						let v6923 = stack[v6918 * 4u + 66u];
																						let v6924 = bitcast<f32>(v6923);
																						let v6925 = stack[v6918 * 4u + 67u];
																						let v6926 = bitcast<f32>(v6925);
																						let v6927 = stack[v6918 * 4u + 68u];
																						let v6928 = bitcast<f32>(v6927);
																						let v6929 = stack[v6918 * 4u + 69u];
																						let v6930 = bitcast<f32>(v6929);
																						let v6931 = stack[v6918 * 4u + 70u];
																						let v6932 = bitcast<f32>(v6931);
																						let v6933 = stack[v6918 * 4u + 71u];
																						let v6934 = (((v6823 * v6920) + (v6824 * v6922)) + (v6825 * v6924));
																						var v6935 = bool();
																						var v6936 = false;
																						var v6937 = true;
																						if (!((((v6928 * v6928) + (v6930 * v6930)) + (v6932 * v6932)) == 0f)) {
																							var v6938 = bool();
																							var v6939 = false;
																							if (!(v6934 > 0.48f)) {
																								v6938 = ((v6810 - ((v6825 * (v6924 * v6926)) + ((v6823 * (v6920 * v6926)) + (v6824 * (v6922 * v6926))))) <= v6888);
																								v6939 = true;
																							}
																							v6935 = v6938;
																							v6936 = v6939;
																							v6937 = false;
																						}
																						var v6940 = v6935;
																						var v6941 = v6936;
																						if v6937 {
																							v6940 = (v6934 > 0.95f);
																							v6941 = true;
																						}
																						var v6942 = v6917;
																						var v6943 = v6916;
																						var v6944 = v6915;
																						var v6945 = v6914;
																						var v6946 = v6913;
																						var v6947 = v6912;
																						var v6948 = v6911;
																						var v6949 = v6910;
																						var v6950 = v6909;
																						if v6941 {
																							var v6951 = v6909;
																							var v6952 = v6910;
																							var v6953 = v6911;
																							var v6954 = v6912;
																							var v6955 = v6913;
																							var v6956 = v6914;
																							var v6957 = v6915;
																							var v6958 = v6916;
																							var v6959 = v6917;
																							if (!v6940) {
																								let v6960 = v6909 * 2u;
																								stack[v6960 * 4u + 64u] = bitcast<u32>(v6917);
																								stack[v6960 * 4u + 65u] = bitcast<u32>(v6916);
																								stack[v6960 * 4u + 66u] = bitcast<u32>(v6915);
																								stack[v6960 * 4u + 67u] = bitcast<u32>(v6914);
																								stack[v6960 * 4u + 68u] = bitcast<u32>(v6913);
																								stack[v6960 * 4u + 69u] = bitcast<u32>(v6912);
																								stack[v6960 * 4u + 70u] = bitcast<u32>(v6911);
																								stack[v6960 * 4u + 71u] = v6910;
																								v6951 = (v6909 + 1u);
																								v6952 = v6933;
																								v6953 = v6932;
																								v6954 = v6930;
																								v6955 = v6928;
																								v6956 = v6926;
																								v6957 = v6924;
																								v6958 = v6922;
																								v6959 = v6920;
																							}
																							v6942 = v6959;
																							v6943 = v6958;
																							v6944 = v6957;
																							v6945 = v6956;
																							v6946 = v6955;
																							v6947 = v6954;
																							v6948 = v6953;
																							v6949 = v6952;
																							v6950 = v6951;
																						}
																						let v6961 = (v6908 + 1u);
																						if (v6961 == v5208) {
																							v6899 = v6942;
																							v6900 = v6943;
																							v6901 = v6944;
																							v6902 = v6945;
																							v6903 = v6946;
																							v6904 = v6947;
																							v6905 = v6948;
																							v6906 = v6949;
																							v6907 = v6950;
																							break;
																						}
																						else {
																							v6889 = v6961;
																							v6890 = v6950;
																							v6891 = v6949;
																							v6892 = v6948;
																							v6893 = v6947;
																							v6894 = v6946;
																							v6895 = v6945;
																							v6896 = v6944;
																							v6897 = v6943;
																							v6898 = v6942;
																							continue;
																						}
																					}
																					v6879 = v6907;
																					v6880 = v6906;
																					v6881 = v6905;
																					v6882 = v6904;
																					v6883 = v6903;
																					v6884 = v6902;
																					v6885 = v6901;
																					v6886 = v6900;
																					v6887 = v6899;
																				}
																				v6868 = v6879;
																				v6869 = v6880;
																				v6870 = v6881;
																				v6871 = v6882;
																				v6872 = v6883;
																				v6873 = v6884;
																				v6874 = v6885;
																				v6875 = v6886;
																				v6876 = v6887;
																				v6877 = v6879;
																				v6878 = (v6879 < 4u);
																			}
																			v6791 = v6868;
																			v6792 = v6869;
																			v6793 = v6870;
																			v6794 = v6871;
																			v6795 = v6872;
																			v6796 = v6873;
																			v6797 = v6874;
																			v6798 = v6875;
																			v6799 = v6876;
																			v6800 = v6877;
																			v6801 = v6878;
																		}
																		v6564 = v6791;
																		v6565 = v6792;
																		v6566 = v6793;
																		v6567 = v6794;
																		v6568 = v6795;
																		v6569 = v6796;
																		v6570 = v6797;
																		v6571 = v6798;
																		v6572 = v6799;
																		v6573 = v6800;
																		v6574 = v6801;
																	}
																	v6118 = v6564;
																	v6119 = v6565;
																	v6120 = v6566;
																	v6121 = v6567;
																	v6122 = v6568;
																	v6123 = v6569;
																	v6124 = v6570;
																	v6125 = v6571;
																	v6126 = v6572;
																	v6127 = v6573;
																	v6128 = v6574;
																}
																var v6962 = v6118;
																if v6128 {
																	let v6963 = v6127 * 2u;
																	stack[v6963 * 4u + 64u] = bitcast<u32>(v6126);
																	stack[v6963 * 4u + 65u] = bitcast<u32>(v6125);
																	stack[v6963 * 4u + 66u] = bitcast<u32>(v6124);
																	stack[v6963 * 4u + 67u] = bitcast<u32>(v6123);
																	stack[v6963 * 4u + 68u] = bitcast<u32>(v6122);
																	stack[v6963 * 4u + 69u] = bitcast<u32>(v6121);
																	stack[v6963 * 4u + 70u] = bitcast<u32>(v6120);
																	stack[v6963 * 4u + 71u] = v6119;
																	v6962 = (v6127 + 1u);
																}
																v5989 = v6962;
															}
															var v6964 = v5203;
															var v6965 = v5204;
															var v6966 = v5205;
															var v6967 = v5206;
															if (v5207 == 1u) {
																v6964 = v5750;
																v6965 = v5749;
																v6966 = v5748;
																v6967 = v5746;
															}
															let v6968 = (v5207 + 1u);
															v5751 = v5989;
															v5752 = v6968;
															v5753 = v6967;
															v5754 = v6966;
															v5755 = v6965;
															v5756 = v6964;
															v5757 = (v6968 == 4u);
														}
														if v5757 {
															v5198 = v5751;
															break;
														}
														else {
															v5188 = v5750;
															v5189 = v5749;
															v5190 = v5748;
															v5191 = v5746;
															v5192 = v5756;
															v5193 = v5755;
															v5194 = v5754;
															v5195 = v5753;
															v5196 = v5752;
															v5197 = v5751;
															continue;
														}
													}
													v5114 = v5198;
												}
												v4172 = v5114;
											}
											let v6969 = colliders_[v3797 + 22u];
											let v6970 = colliders_[v3797 + 23u];
											let v6971 = bitcast<f32>(v6970.y);
											let v6972 = bitcast<f32>(v6970.z);
											let v6973 = bitcast<f32>(v6970.w);
											let v6974 = colliders_[v3797 + 21u];
											let v6975 = (v3293 - bitcast<f32>(v6974.w));
											let v6976 = (v3294 - bitcast<f32>(v6969.x));
											let v6977 = (v3295 - bitcast<f32>(v6969.y));
											let v6978 = (bitcast<f32>(v6969.z) + ((v6972 * v6977) - (v6973 * v6976)));
											let v6979 = (bitcast<f32>(v6969.w) + ((v6973 * v6975) - (v6971 * v6977)));
											let v6980 = (bitcast<f32>(v6970.x) + ((v6971 * v6976) - (v6972 * v6975)));
											let v6981 = colliders_[v3797 + 2u];
											let v6982 = (bitcast<f32>(v6981.z) + (sqrt(((v6980 * v6980) + ((v6978 * v6978) + (v6979 * v6979)))) * 2f));
											let v6983 = colliders_[v3797 + 24u];
											let v6984 = (v4163 - (v29 * v6982));
											let v6985 = min(v3793, v6984);
											let v6986 = min(v3795, (v6984 - select(3e+38f, (v138 * v6982), (v6983.w == 4294967295u))));
											let v6987 = (v3792 + 1u);
											if (v6987 == v3784) {
												v3789 = v6985;
												v3790 = v6986;
												v3791 = v4172;
												break;
											}
											else {
												v3785 = v6987;
												v3786 = v6985;
												v3787 = v4172;
												v3788 = v6986;
												continue;
											}
										}
										v3781 = v3789;
										v3782 = v3791;
										v3783 = v3790;
									}
									let v6988 = (v3317 + 8u);
									if (v3321 <= v6988) {
										v3309 = v3781;
										v3310 = v3782;
										v3311 = v3783;
										v3312 = v3322;
										break;
									}
									else {
										v3304 = (v3313 + 4294967288u);
										v3305 = v3783;
										v3306 = v3782;
										v3307 = v3781;
										v3308 = v6988;
										continue;
									}
								}
								let v6989 = select(v3309, min(v3311, v3312), (v3311 > v3296));
								if (v3310 != 0u) {
									let v6990 = (v3310 & 1u);
									var v6991 = 0u;
									var v6992 = true;
									if (v3310 != 1u) {
										let v6993 = (v3310 & 4294967294u);
										let v6994 = v19 + v156 * 2u;
										var v6995 = 0u;
										loop {
											let v6996 = v6995;
											let v6997 = v6996 * 2u;
											let v6998 = v6994 + (v6996 * v20) * 2u;
											let v6999 = stack[v6997 * 4u + 64u];
											let v7000 = stack[v6997 * 4u + 65u];
											let v7001 = stack[v6997 * 4u + 66u];
											let v7002 = stack[v6997 * 4u + 67u];
											let v7003 = stack[v6997 * 4u + 68u];
											let v7004 = stack[v6997 * 4u + 69u];
											let v7005 = stack[v6997 * 4u + 70u];
											let v7006 = stack[v6997 * 4u + 71u];
											contacts_[v6998] = vec4u(v6999, v7000, v7001, v7002);
											let v7007 = (v6996 | 1u);
											let v7008 = v7007 * 2u;
											let v7009 = v6994 + (v7007 * v20) * 2u;
											let v7010 = stack[v7008 * 4u + 64u];
											let v7011 = stack[v7008 * 4u + 65u];
											let v7012 = stack[v7008 * 4u + 66u];
											let v7013 = stack[v7008 * 4u + 67u];
											let v7014 = stack[v7008 * 4u + 68u];
											let v7015 = stack[v7008 * 4u + 69u];
											let v7016 = stack[v7008 * 4u + 70u];
											let v7017 = stack[v7008 * 4u + 71u];
											contacts_[v6998 + 1u] = vec4u(v7003, v7004, v7005, v7006);
											contacts_[v7009] = vec4u(v7010, v7011, v7012, v7013);
											let v7018 = (v6996 + 2u);
											contacts_[v7009 + 1u] = vec4u(v7014, v7015, v7016, v7017);
											if (v7018 == v6993) {
												break;
											}
											else {
												v6995 = v7018;
												continue;
											}
										}
										v6991 = v6993;
										v6992 = (v6990 != 0u);
									}
									if v6992 {
										let v7019 = v6991 * 2u;
										let v7020 = v19 + (v6991 * v20) * 2u;
										let v7021 = v7020 + v156 * 2u;
										let v7022 = stack[v7019 * 4u + 64u];
										let v7023 = stack[v7019 * 4u + 65u];
										let v7024 = stack[v7019 * 4u + 66u];
										let v7025 = stack[v7019 * 4u + 67u];
										let v7026 = stack[v7019 * 4u + 68u];
										let v7027 = stack[v7019 * 4u + 69u];
										let v7028 = stack[v7019 * 4u + 70u];
										let v7029 = stack[v7019 * 4u + 71u];
										contacts_[v7021] = vec4u(v7022, v7023, v7024, v7025);
										contacts_[v7021 + 1u] = vec4u(v7026, v7027, v7028, v7029);
									}
								}
								let v7030 = v17 * 2u + v156;
								nearby_[v7030] = vec2u(v3310, bitcast<u32>(v6989));
								v3287 = false;
							}
							if v3287 {
								let v7031 = v17 * 2u + v156;
								nearby_[v7031] = vec2u(0u, 4284592614u);
							}
						}
					}
				}
				let v7032 = (v154 + v1);
				let v7033 = state_[v7 + 1u];
				if (v7032 >= v7033.y) {
					break;
				}
				else {
					v153 = v7032;
					continue;
				}
			}
		}
	}
}
